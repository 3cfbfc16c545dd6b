"""Whether a sheet is one row of column names over rows of data, and nothing else."""

from collections import Counter
from itertools import pairwise

from replication.dataset.numbers import readings
from replication.dataset.sheets import Sheet
from replication.errors import ReplicationError

MISSING = {"", "?"}
MANY_ROWS = 20
"""Among so many, one row unlike all the others is taken for a slip."""


def require_table(sheet: Sheet) -> None:
    if len(sheet.header) < 2:
        raise ReplicationError(
            f"{sheet.source}: has one column. Separate columns with commas, semicolons, tabs or bars."
        )
    if "" in sheet.header:
        raise ReplicationError(
            f"{sheet.source}: column {sheet.header.index('') + 1} has no name. Name it, or remove it if it "
            "only numbers the rows."
        )
    _require_names(sheet)
    for name, count in Counter(sheet.header).items():
        if count > 1:
            raise ReplicationError(f"{sheet.source}: {count} columns are called {name!r}. Rename one.")


def _require_names(sheet: Sheet) -> None:
    """Taken for the header, a row of values would be lost, and a title would add one."""
    # Columns may be numbered 0, 1, 2, or named by rising numbers such as years.
    numbers = [int(name) for name in sheet.header if name.isdecimal() and len(name) < 20]
    steps = {later - earlier for earlier, later in pairwise(numbers)}
    for index, name in enumerate(sheet.header):
        recurs = any(row[index] == name for _, row in sheet.rows)
        if name.isdecimal():
            is_value = steps != {1} and (recurs or min(steps, default=1) < 1)
        else:
            is_value = recurs or bool(readings(name))
        if is_value:
            raise ReplicationError(
                f"{sheet.source}: the column name {name!r} looks like a value. The table needs one row of "
                "column names, at its top."
            )
    if len(sheet.rows) > MANY_ROWS:
        (line, first), *others = sheet.rows
        if not any(
            cell in MISSING or readings(cell) or any(row[index] == cell for _, row in others)
            for index, cell in enumerate(first)
        ):
            raise ReplicationError(
                f"{sheet.source}, line {line}: looks like a second row of column names. Keep one such row, "
                "and remove any title that is as wide as the table."
            )


def require_no_notes(sheet: Sheet, class_index: int) -> None:
    """A row may hold nothing but a class, if fuller rows have that class too."""
    classes = {row[class_index] for _, row in sheet.rows if sum(map(bool, row)) > 1} - {""}
    for line, row in sheet.rows:
        if len(row) > 2 and sum(map(bool, row)) == 1 and row[class_index] not in classes:
            raise ReplicationError(
                f"{sheet.source}, line {line}: has a single cell. Remove it if it is a note, or write ? for "
                "its missing values."
            )
