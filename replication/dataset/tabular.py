"""A sheet of text as a data set: which columns are numeric, and the order of the others' values."""

import logging
import math
import re
from collections.abc import Mapping, Sequence

import numpy as np

from replication.dataset.model import Attribute, Dataset
from replication.dataset.numbers import decimal_mark, readings
from replication.dataset.sheets import Sheet
from replication.dataset.table_shape import MANY_ROWS, MISSING, require_no_notes, require_table
from replication.errors import ReplicationError, suggest
from replication.names import fold, position_of

_log = logging.getLogger(__name__)

_MISSING_NUMBER = {"na", "n/a", "#n/a", "nan", "null", "none", "-", "–", "—"}
"""Labels like any other, except among numbers."""
MAX_NUMBERED_CLASSES = 30
_QUANTITY = re.compile(
    r"-?[%$€£₺] ?-?[\d.,]+|-?[\d.,]+ ?(?:[%$€£₺]|TL)"
    r"|(?:\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4})(?:[ T][\d:.]+)?"
)

_Cells = dict[str, int]
"""A column's distinct cells, in order of appearance, each with its first line."""


def from_sheet(sheet: Sheet, *, class_name: str | None, declared: Mapping[str, Sequence[str]]) -> Dataset:
    """Labels take the `declared` order; in other columns, as in Weka, the order in which they appear."""
    require_table(sheet)
    class_index = position_of(class_name, sheet.header, sheet.source) if class_name else len(sheet.header) - 1
    require_no_notes(sheet, class_index)
    orders = {fold(name): (name, labels) for name, labels in declared.items()}
    columns = [_distinct_cells(sheet, index) for index in range(len(sheet.header))]
    numbers = [{cell: _readings(sheet, cell) for cell in cells} for cells in columns]
    numeric = [_is_numeric(sheet, index, each) for index, each in enumerate(numbers)]
    mark = decimal_mark(each for column in np.flatnonzero(numeric) for each in numbers[column].values())
    attributes, values = [], np.empty((len(sheet.rows), len(columns)))
    for index, (heading, cells) in enumerate(zip(sheet.header, columns, strict=True)):
        name, order = orders.get(fold(heading), (heading, ()))
        if {fold(label) for label in order} & {fold(cell) for cell in cells}:
            labels, codes = _declared_codes(sheet, name, cells, order)
        elif numeric[index] and not (index == class_index and _are_class_numbers(cells)):
            labels, codes = (), _numeric_codes(sheet, name, cells, numbers[index], mark)
        else:
            if index != class_index:
                _refuse_quantities(sheet, name, cells)
            labels, codes = _observed_codes(sheet, name, cells)
        attributes.append(Attribute(name, "nominal" if labels else "numeric", labels))
        values[:, index] = [codes.get(row[index], math.nan) for _, row in sheet.rows]
    for index in np.flatnonzero(np.isnan(values).all(axis=1))[:1]:
        # Kept, such a row (units, say) would shift every fold.
        raise ReplicationError(
            f"{sheet.source}, line {sheet.rows[index][0]}: holds no value. Remove the row."
        )
    return Dataset(sheet.source, tuple(attributes), values, np.ones(len(values)), class_index)


def _distinct_cells(sheet: Sheet, index: int) -> _Cells:
    cells: _Cells = {}
    for line, row in sheet.rows:
        if row[index] not in MISSING:
            cells.setdefault(row[index], line)
    return cells


def _readings(sheet: Sheet, cell: str) -> dict[str, float]:
    return dict.fromkeys(".,", float(cell)) if cell in sheet.stored_numbers else readings(cell)


def _is_numeric(sheet: Sheet, index: int, numbers: dict[str, dict[str, float]]) -> bool:
    """Many numbers and a few other cells make a numeric column with typos, not a nominal one."""
    count = sum(map(bool, numbers.values()))
    others = {cell for cell, values in numbers.items() if not values and fold(cell) not in _MISSING_NUMBER}
    if not count or count >= 5 * len(others):
        return count > 0
    # Few different numbers, such as 0 and 1, may still fill nearly every row.
    cells = [row[index] for _, row in sheet.rows]
    return sum(bool(numbers.get(cell)) for cell in cells) >= MANY_ROWS * sum(cell in others for cell in cells)


def _are_class_numbers(cells: _Cells) -> bool:
    return len(cells) <= MAX_NUMBERED_CLASSES and all(cell.lstrip("+-").isdecimal() for cell in cells)


def _numeric_codes(
    sheet: Sheet, name: str, cells: _Cells, numbers: dict[str, dict[str, float]], file_mark: str | None
) -> dict[str, float]:
    mark = decimal_mark(numbers.values()) or file_mark
    codes = {}
    for cell, values in numbers.items():
        place = f"{sheet.source}, line {cells[cell]}: {cell!r} in the numeric column {name!r}"
        if len(set(values.values())) == 1:
            codes[cell] = next(iter(values.values()))
        elif values:
            # With nothing to prove the mark, only a point in a file without semicolons is safe to assume.
            if mark is None and ("," in cell or sheet.separator == ";"):
                raise ReplicationError(
                    f"{place} could be {min(values.values()):g} or {max(values.values()):g}. Drop the "
                    "thousands separators, or write one decimal with a fourth digit."
                )
            codes[cell] = values[mark or "."]
        elif fold(cell) in _MISSING_NUMBER:
            _log.info("%s is read as a missing value.", place)
        else:
            raise ReplicationError(
                f"{place} is not a number. Correct it; if these are labels, declare them in a study."
            )
    return codes


def _declared_codes(
    sheet: Sheet, name: str, cells: _Cells, order: Sequence[str]
) -> tuple[tuple[str, ...], dict[str, float]]:
    codes: dict[str, float] = {}
    for cell, line in cells.items():
        matches = [index for index, label in enumerate(order) if fold(label) == fold(cell)]
        if cell not in order and len(matches) != 1:
            raise ReplicationError(
                f"{sheet.source}, line {line}: {cell!r} is not a value of {name!r}. {suggest(cell, order)}"
            )
        codes[cell] = order.index(cell) if cell in order else matches[0]
    return tuple(order), codes


def _refuse_quantities(sheet: Sheet, name: str, cells: _Cells) -> None:
    """As labels, 5% and 6% would be as unlike as 5% and 90%."""
    known = [cell for cell in cells if fold(cell) not in _MISSING_NUMBER]
    if known and all(_QUANTITY.fullmatch(cell) for cell in known):
        raise ReplicationError(
            f"{sheet.source}, line {cells[known[0]]}: {name!r} holds dates or amounts such as {known[0]!r}. "
            "Write plain numbers; if these are labels, declare them in a study."
        )


def _observed_codes(sheet: Sheet, name: str, cells: _Cells) -> tuple[tuple[str, ...], dict[str, float]]:
    spellings: dict[str, str] = {}
    for cell, line in cells.items():
        if (first := spellings.setdefault(cell.casefold(), cell)) != cell:
            raise ReplicationError(
                f"{sheet.source}, line {line}: {name!r} has both {first!r} and {cell!r}. Spell them alike, "
                "or declare the column's values in a study."
            )
    return tuple(cells), {cell: index for index, cell in enumerate(cells)}
