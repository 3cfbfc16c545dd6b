"""Filled sheets, each shaped like one of the tables. Its header says which."""

import csv
import io
import logging
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from replication.auditing.cells import PublishedCell, bare, is_blank, read_number
from replication.auditing.references import SOURCES, WEIGHTED, Reference
from replication.auditing.shapes import Shape
from replication.dataset.sheets import Sheet
from replication.errors import ReplicationError, suggest

_log = logging.getLogger(__name__)

DATA_COLUMN = "data"
_ALIASES = {
    "no": "experiment", "dataset": DATA_COLUMN, "f": "fmeasure", "f1": "fmeasure", "auc": "rocarea",
    "weightedf": "weightedfmeasure", "informationgain": "infogain", "weightedavg": bare(WEIGHTED),
}  # fmt: skip
_REMARKS = ("", "classifier", "setting", "page", "note")
_NUMBER = re.compile(r"[-−+% ]*[0-9.,]*[0-9] ?%?")


def _key(name: str) -> str:
    key = bare(re.sub(r"(?<=[0-9])[.,]0$", "", name))  # experiment 1.0 is not experiment 10
    return _ALIASES.get(key, key)


def shape_of(sheet: Sheet, shapes: Sequence[Shape]) -> Shape | None:
    headings = set(map(_key, sheet.header))

    def fit(shape: Shape) -> tuple[int, int]:
        return len(headings & set(map(_key, shape.readable))), len(shape.keys)

    return max((shape for shape in shapes if set(shape.keys) <= headings), key=fit, default=None)


def require_quoted_commas(sheet: Sheet, text: str) -> None:
    """A bare `0,82` typed into a blank CSV file would read as two cells, with only an empty one to spare."""
    reader = csv.reader(io.StringIO(text), skipinitialspace=True)
    widths = {}
    for cells in reader:
        widths[reader.line_num] = len(cells)
    header = max(width for line, width in widths.items() if not sheet.rows or line < sheet.rows[0][0])
    for line, cells in sheet.rows:
        joined = map(",".join, pairwise(cells[1:]))
        if widths[line] > header and any(re.fullmatch(r"%?[0-9]+,[0-9]+%?", each) for each in joined):
            raise ReplicationError(
                f"{sheet.source}, line {line}: has more cells than the header. Put a number with a decimal "
                'comma in quotes, as in "0,82", or use a point.'
            )


def sheet_cells(
    sheet: Sheet, shapes: Mapping[str, Sequence[Shape]], decimals: Mapping[str, int]
) -> list[PublishedCell]:
    """`shapes` are those of each data set; the only one of a study has the empty name."""
    entries = list(_entries(sheet, shapes))

    def read(percent: bool | None) -> list[PublishedCell]:
        return [
            PublishedCell(
                reference,
                read_number(
                    text, reference, decimals, place, percent=percent if reference.unit == "share" else None
                ),
                place,
                dataset,
            )
            for text, reference, place, dataset in entries
        ]

    # A score is never 0.4%, but a share may be: there the whole sheet decides.
    cells = read(None)
    shares = [cell.printed for cell in cells if cell.reference.unit == "share"]
    if any(share.percent and "%" not in share.text for share in shares):
        return read(True)
    if small := next((share for share in shares if share.value and not share.percent), None):
        if any(share.percent for share in shares):
            raise ReplicationError(
                f"{sheet.source}: beside percentages, {small} could be a fraction or a percentage. "
                "Give every share a percent sign."
            )
        _log.info("%s: no bare number is above 1, so they are read as fractions.", sheet.source)
    return cells


def _entries(
    sheet: Sheet, shapes: Mapping[str, Sequence[Shape]]
) -> Iterator[tuple[str, Reference, str, str]]:
    headings = list(map(_key, sheet.header))
    own = {name: shape for name, each in shapes.items() if (shape := shape_of(sheet, each))}
    first = next(iter(own.values()))
    columns = _columns(sheet, first)
    previous = ""
    for line, cells in sheet.rows:
        place = f"{sheet.source}, line {line}"
        names = [cells[headings.index(key)] for key in first.keys]
        if len(names) > 1:  # a group's name is often written once, in a merged cell
            names[0] = previous = names[0] or previous
        if filled := [(cells[at], column) for at, column in columns.items() if not is_blank(cells[at])]:
            given = cells[headings.index(DATA_COLUMN)] if DATA_COLUMN in headings else ""
            dataset = _dataset(given, list(shapes), place)
            row = _row(names, own[dataset], place)
            yield from (
                (text, Reference(first.table, row, column), place, dataset) for text, column in filled
            )


def _columns(sheet: Sheet, shape: Shape) -> dict[int, str]:
    """The value columns, by position. One that holds only remarks may have any name."""
    known = {_key(name): name for name in shape.readable}
    # A run's own CSV has the counts behind each share.
    behind = [key + part for key in known for part in ("count", "total")]
    others = {*shape.keys, DATA_COLUMN, *_REMARKS, *behind}
    columns = {}
    for at, heading in enumerate(sheet.header):
        if _key(heading) in known:
            columns[at] = known[_key(heading)]
        elif _key(heading) not in others and any(_NUMBER.fullmatch(cells[at]) for _, cells in sheet.rows):
            raise ReplicationError(
                f"{sheet.source}: Table {shape.table} has no column {heading!r}. "
                f"{suggest(heading, shape.readable)}"
            )
    return columns


def _dataset(given: str, names: list[str], place: str) -> str:
    if names == [""]:
        return ""
    for name in names:
        if name.casefold() == given.casefold():
            return name
    raise ReplicationError(
        f"{place}: the column {DATA_COLUMN!r} must name a data set, not {given!r}. {suggest(given, names)}"
    )


def _row(names: list[str], shape: Shape, place: str) -> str:
    if shape.keys[0] == "experiment":
        names = [names[0].removesuffix(".0").rstrip("."), *names[1:]]
    given = "=".join(names)
    if shape.rows is None:
        try:
            SOURCES[shape.table].rows.require(given, f"row of Table {shape.table}")
        except ReplicationError as error:
            raise ReplicationError(f"{place}: {error}") from None
        return given
    if tuple(names) in shape.rows:
        return given
    wanted = list(map(_key, names))
    alike = [row for row in shape.rows if list(map(_key, row)) == wanted]
    if len(alike) != 1:
        cure = suggest(given, ["=".join(row) for row in shape.rows])
        raise ReplicationError(f"{place}: Table {shape.table} has no row {given!r}. {cure}")
    return "=".join(alike[0])
