"""Filled sheets, each shaped like one of the tables. Its header says which."""

import csv
import io
import logging
import re
from collections.abc import Iterator, Mapping
from itertools import pairwise

from replication.auditing.cells import PublishedCell, is_blank, read_number
from replication.dataset.sheets import Sheet
from replication.errors import ReplicationError, suggest
from replication.names import bare, find
from replication.tables.catalogue import Catalogue
from replication.tables.classification import WEIGHTED
from replication.tables.kind import Reference, TableKind, UnavailableError

_log = logging.getLogger(__name__)

DATA_COLUMN = "data"
_ALIASES = {
    "no": "experiment", "dataset": DATA_COLUMN, "f": "fmeasure", "f1": "fmeasure", "auc": "rocarea",
    "weightedf": "weightedfmeasure", "informationgain": "infogain", "weightedavg": bare(WEIGHTED),
    "tprate": "recall",
}  # fmt: skip
_REMARKS = ("", "classifier", "setting", "page", "note")
_NUMBER = re.compile(r"[-−+% ]*[0-9.,]*[0-9] ?%?")


def _key(name: str) -> str:
    key = bare(re.sub(r"(?<=[0-9])[.,]0$", "", name))  # experiment 1.0 is not experiment 10
    return _ALIASES.get(key, key)


def kind_of(sheet: Sheet, catalogue: Catalogue) -> TableKind | None:
    headings = set(map(_key, sheet.header))

    def fit(kind: TableKind) -> tuple[int, int]:
        return len(headings & set(map(_key, kind.readable))), len(kind.keys)

    printable = (kind for kind in catalogue.kinds.values() if kind.has_sheet)
    keyed = (kind for kind in printable if {key.key for key in kind.keys} <= headings)
    return max(keyed, key=fit, default=None)


def require_quoted_commas(sheet: Sheet, text: str) -> None:
    """A bare `0,82` typed into a blank CSV file would read as two cells, with only an empty one to spare."""
    reader = csv.reader(io.StringIO(text), skipinitialspace=True)
    widths = {}
    for cells in reader:
        widths[reader.line_num] = len(cells)
    header = max(width for line, width in widths.items() if not sheet.rows or line < sheet.rows[0][0])
    for line, cells in sheet.rows:
        joined = map(",".join, pairwise(cells[1:]))
        if widths[line] > header and any(re.fullmatch(r"%?[0-9]+,[0-9]+%?", pair) for pair in joined):
            raise ReplicationError(
                f"{sheet.source}, line {line}: has more cells than the header. Put a number with a decimal "
                'comma in quotes, as in "0,82", or use a point.'
            )


def sheet_cells(sheet: Sheet, catalogues: Mapping[str, Catalogue]) -> list[PublishedCell]:
    """`catalogues` are those of each data set; the only one of a study has the empty name."""
    entries = list(_entries(sheet, catalogues))

    def read(percent: bool | None) -> list[PublishedCell]:
        cells = []
        for text, reference, place, dataset in entries:
            as_share = percent if reference.column.is_share else None
            printed = read_number(text, reference, catalogues[dataset], place, percent=as_share)
            cells.append(PublishedCell(reference, printed, place, dataset))
        return cells

    # A score is never 0.4%, but a share may be: there the whole sheet decides.
    cells = read(None)
    shares = [cell.printed for cell in cells if cell.reference.column.is_share]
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


def _entries(sheet: Sheet, catalogues: Mapping[str, Catalogue]) -> Iterator[tuple[str, Reference, str, str]]:
    headings = list(map(_key, sheet.header))
    own = {name: kind for name, catalogue in catalogues.items() if (kind := kind_of(sheet, catalogue))}
    first, known_rows = next(iter(own.values())), {name: _known_rows(kind) for name, kind in own.items()}
    columns = _columns(sheet, first)
    previous = ""
    for line, cells in sheet.rows:
        place = f"{sheet.source}, line {line}"
        names = [cells[headings.index(key.key)] for key in first.keys]
        if len(names) > 1:  # a group's name is often written once, in a merged cell
            names[0] = previous = names[0] or previous
        if filled := [(cells[at], column) for at, column in columns.items() if not is_blank(cells[at])]:
            given = cells[headings.index(DATA_COLUMN)] if DATA_COLUMN in headings else ""
            dataset = _dataset(given, list(catalogues), place)
            row = _row(names, own[dataset], known_rows[dataset], place)
            for text, column in filled:
                yield text, own[dataset].reference(row, column), place, dataset


def _columns(sheet: Sheet, kind: TableKind) -> dict[int, str]:
    """The value columns, by position. One that holds only remarks may have any name."""
    known = {_key(name): name for name in kind.readable}
    # A run's own CSV has the counts behind each share.
    behind = [key + part for key in known for part in ("count", "total")]
    others = {*(key.key for key in kind.keys), DATA_COLUMN, *_REMARKS, *behind}
    columns = {}
    for at, heading in enumerate(sheet.header):
        if _key(heading) in known:
            columns[at] = known[_key(heading)]
        elif _key(heading) not in others and any(_NUMBER.fullmatch(cells[at]) for _, cells in sheet.rows):
            raise ReplicationError(
                f"{sheet.source}: Table {kind.id} has no column {heading!r}. "
                f"{suggest(heading, kind.readable)}"
            )
    return columns


def _dataset(given: str, names: list[str], place: str) -> str:
    if names == [""]:
        return ""
    if (position := find(given, names)) is not None:
        return names[position]
    raise ReplicationError(
        f"{place}: the column {DATA_COLUMN!r} must name a data set, not {given!r}. {suggest(given, names)}"
    )


def _known_rows(kind: TableKind) -> dict[str, list[str]] | None:
    """Each row's name, and what it is matched by. None if only the data can say, and there is none."""
    try:
        rows = {*kind.rows(), *((word,) for word in kind.row_names.words if len(kind.keys) == 1)}
    except UnavailableError:
        return None
    return {"=".join(map(str, row)): [_key(str(name)) for name in row] for row in sorted(rows, key=str)}


def _row(names: list[str], kind: TableKind, known: dict[str, list[str]] | None, place: str) -> str:
    if kind.keys[0].key == "experiment":
        names = [names[0].removesuffix(".0").rstrip("."), *names[1:]]
    given = "=".join(names)
    if known is None:
        kind.row_names.require(given, f"row of Table {kind.id} ({place})")
    if known is None or given in known:
        return given
    alike = [row for row, keys in known.items() if keys == list(map(_key, names))]
    if len(alike) != 1:
        raise ReplicationError(f"{place}: Table {kind.id} has no row {given!r}. {suggest(given, known)}")
    return alike[0]
