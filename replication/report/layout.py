"""A table laid out, ready for Markdown, HTML or LaTeX."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from replication.messages import Language, say
from replication.report.cells import caption, cell_anchor, cell_text, label_and_title, share_counts, visible
from replication.tables.scores import SCORES
from replication.tables.table import BASELINE, Absent, Share, Table, plain

_PROSE_LENGTH = 32
"""A column with a longer text may wrap."""
_MOST_SHARES_ON_A_LINE = 4
"""With more columns of percentages, their counts go below them."""
_GROUPING_KEYS = ("dataset", "experiment", "assumption", "table")


@dataclass(frozen=True)
class Entry:
    text: str
    counts: str = ""
    """Those behind a percentage."""
    published: str = ""
    link: str = ""
    is_value: bool = True
    """False for a cell that is undefined or was not computed."""
    repeats: bool = False
    """A row head that is the same as the one above."""
    is_best: bool = False
    anchor: str = ""
    """By which a link reaches it."""
    verdict: str = ""
    """In English, if that is what it holds."""


@dataclass(frozen=True)
class Head:
    key: str
    text: str
    is_number: bool
    is_prose: bool
    detail: str


@dataclass(frozen=True)
class Line:
    entries: tuple[Entry, ...]
    starts_group: bool


@dataclass(frozen=True)
class Layout:
    label: str
    """`Table 2`; empty for a table with no number."""
    title: str
    caption: str
    bands: tuple[tuple[str, int], ...]
    """Headings over runs of columns, with their lengths; empty if no column has one."""
    heads: tuple[Head, ...]
    rows: tuple[Line, ...]
    counts_below: bool
    notes: tuple[str, ...]

    @property
    def naming(self) -> int:
        """How many of the first columns name a row: those before the first number."""
        return next((at for at, head in enumerate(self.heads) if head.is_number), 1)


def lay_out(table: Table, lang: Language = "en") -> Layout:
    columns = visible(table)
    first, first_column = columns[0]
    firsts = [row[first] for row in table.rows]
    grouped = (table.keys > 1 or first_column.key in _GROUPING_KEYS) and len(set(firsts)) < len(firsts)
    rows, best = [], set(_best_cells(table))
    for number in range(len(table.rows)):
        repeats = grouped and number > 0 and firsts[number] == firsts[number - 1]
        entries = tuple(
            replace(
                _entry(table, number, at, lang), repeats=repeats and at == first, is_best=(number, at) in best
            )
            for at, _ in columns
        )
        # Baselines have names, and the experiments below them numbers.
        after_baselines = isinstance(firsts[number], int) and isinstance(firsts[number - 1], str)
        rows.append(Line(entries, number > 0 and (not repeats if grouped else after_baselines)))
    heads = tuple(
        Head(
            column.key,
            say(column.heading, lang),
            column.unit != "text",
            column.unit == "text" and any(len(row.entries[at].text) > _PROSE_LENGTH for row in rows),
            say(column.detail, lang),
        )
        for at, (_, column) in enumerate(columns)
    )
    names = [say(column.band, lang) for _, column in columns]
    bands = tuple((name, len(list(run))) for name, run in groupby(names)) if any(names) else ()
    crowded = sum(column.unit == "share" for _, column in columns) > _MOST_SHARES_ON_A_LINE
    notes = [say(note, lang) for note in table.notes]
    if best:
        notes.append(say("Bold marks the best classifier by each score.", lang))
    captions = *label_and_title(table, lang), caption(table, lang)
    return Layout(*captions, bands, heads, tuple(rows), crowded, tuple(notes))


def _best_cells(table: Table) -> Iterator[tuple[int, int]]:
    """Where experiments are set against each other, down a column or along a row. Baselines do not count."""
    contests: list[tuple[int, list[tuple[int, int]]]] = []
    if table.keys == 1 and table.columns[0].key == "experiment" and table.kind:
        numbers = [number for number, row in enumerate(table.rows) if isinstance(row[0], int)]
        contests = [
            (column.direction, [(number, at) for number in numbers])
            for at, column in enumerate(table.columns)
        ]
    elif table.columns[0].key == "score" and table.kind:
        places = [at for at, column in enumerate(table.columns) if column.unit == "score"]
        contests = [
            (SCORES[str(row[0])].column.direction, [(number, at) for at in places])
            for number, row in enumerate(table.rows)
        ]
    for direction, cells in contests:
        values = {(number, at): plain(table.rows[number][at]) for number, at in cells if direction}
        merits = {
            place: direction * round(value, 12) for place, value in values.items() if isinstance(value, float)
        }
        if len(set(merits.values())) > 1:
            top = max(merits.values())
            yield from (place for place, merit in merits.items() if merit == top)


def _entry(table: Table, number: int, at: int, lang: Language) -> Entry:
    row, column = table.rows[number], table.columns[at]
    if at == 0 and BASELINE in row[1:2] and isinstance(row[0], str):
        return Entry("")  # the cells beside it name the baseline
    cell = row[at]
    if column.key == "score" and table.kind:
        return Entry(say(SCORES[str(cell)].heading, lang))
    shown = cell.percent if isinstance(cell, Share) else cell
    is_value = not (shown is None or isinstance(shown, Absent))
    text = cell_text(shown, column.unit)
    verdict = text if column.key == "verdict" else ""
    # A word may depend on its row: one feature's value need not be called as another's is.
    text = say(text, lang, str(row[0]), column.key) if is_value else say(text, lang)
    counts = share_counts(cell) if isinstance(cell, Share) else ""
    place = number, at
    is_citable = table.kind and column.unit != "text"
    return Entry(
        text, counts, table.published.get(place, ""), table.links.get(place, ""), is_value,
        anchor=cell_anchor(table.name, number, at) if is_citable else "", verdict=verdict,
    )  # fmt: skip
