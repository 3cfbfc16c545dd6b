"""How well a test separates the rows at a node.

A table has a line for each branch. For a nominal class its cells are the weights of the classes; for a
numeric class they are Σwy, Σwy² and Σw.
"""

import math
from typing import NamedTuple

import numpy as np

from replication.ports.compiled import inlined, inner
from replication.ports.elementary import log
from replication.ports.rows import TOLERANCE, Floats, Records

SUM, SQUARES, WEIGHT = range(3)
LN_2 = math.log(2)
TINY = math.ulp(0.0)
"""`x < TINY` is `x <= 0`."""
SCRATCH_LINES = 6

_WHOLE_X_LOG_X = np.array([0.0, *(whole * log(float(whole)) for whole in range(1, 2048))])


class CutRules(NamedTuple):
    """Which cuts of a numeric column count. The defaults allow any, and take the strictly best."""

    smallest_gap: float = 0.0
    smallest_side: float = -math.inf
    floor: float = TINY
    """A weight under this counts as none."""
    gain_to_beat: float = -math.inf
    margin: float = 0.0
    """By how much a later cut must be better."""


@inlined
def x_log_x(weight: float, floor: float) -> float:
    if weight < floor:
        return 0.0
    if weight < len(_WHOLE_X_LOG_X) and int(weight) == weight:
        return _WHOLE_X_LOG_X[np.uintp(weight)]  # type: ignore[no-any-return]
    return weight * log(weight)


@inlined
def line_sum(table: Floats, line: int) -> float:
    total = 0.0
    for cell in range(table.shape[1]):
        total += table[line, cell]
    return total


@inlined
def line_weight(table: Floats, line: int, numeric_class: bool) -> float:
    return table[line, WEIGHT] if numeric_class else line_sum(table, line)


@inlined
def clear(table: Floats) -> None:
    for line in range(len(table)):
        for cell in range(table.shape[1]):
            table[line, cell] = 0.0


@inlined
def copy_lines(source: Floats, target: Floats) -> None:
    for line in range(len(source)):
        for cell in range(source.shape[1]):
            target[line, cell] = source[line, cell]


@inlined
def add_row(table: Floats, line: int, target: float, weight: float, numeric_class: bool) -> None:
    if numeric_class:
        table[line, SUM] += target * weight
        table[line, SQUARES] += target * target * weight
        table[line, WEIGHT] += weight
    else:
        table[np.uintp(line), np.uintp(target)] += weight


@inlined
def add_rows(table: Floats, line: int, visits: Records, numeric_class: bool) -> None:
    if not numeric_class:
        for place in range(len(visits)):
            add_row(table, line, visits[place].target, visits[place].weight, False)
        return
    # In local variables, since a sum kept in the table would wait for memory at every row.
    total, squares, weight = table[line, SUM], table[line, SQUARES], table[line, WEIGHT]
    for place in range(len(visits)):
        visit = visits[place]
        total += visit.target * visit.weight
        squares += visit.target * visit.target * visit.weight
        weight += visit.weight
    table[line, SUM], table[line, SQUARES], table[line, WEIGHT] = total, squares, weight


@inner
def count_values(table: Floats, visits: Records, column: Floats, numeric_class: bool) -> int:
    """A line for each nominal value. Returns the place of the first row that has none."""
    clear(table)
    first_missing = len(visits)
    for place in range(len(visits)):
        visit = visits[place]
        value = column[np.uintp(visit.row)]
        if math.isnan(value):
            first_missing = min(first_missing, place)
        else:
            add_row(table, int(value), visit.target, visit.weight, numeric_class)
    return first_missing


@inner
def one_against_rest(by_value: Floats, value: int, table: Floats) -> None:
    """`by_value` has a last line with the totals."""
    for cell in range(table.shape[1]):
        table[0, cell] = by_value[value, cell]
        table[1, cell] = by_value[-1, cell] - by_value[value, cell]


@inner
def total_up(table: Floats) -> None:
    """Make the last line the sum of the others."""
    for cell in range(table.shape[1]):
        total = 0.0
        for line in range(len(table) - 1):
            total += table[line, cell]
        table[-1, cell] = total


@inner
def entropy_before(table: Floats, floor: float) -> float:
    """Of the classes, in bits for each row."""
    nats = total = 0.0
    for label in range(table.shape[1]):
        weight = 0.0
        for line in range(len(table)):
            weight += table[line, label]
        nats -= x_log_x(weight, floor)
        total += weight
    return 0.0 if total < TOLERANCE else (nats + x_log_x(total, floor)) / (total * LN_2)


@inner
def entropy_after(table: Floats, floor: float) -> float:
    """Of the classes within the branches, in bits for each row."""
    nats = total = 0.0
    for line in range(len(table)):
        weight = 0.0
        for label in range(table.shape[1]):
            nats += x_log_x(table[line, label], floor)
            weight += table[line, label]
        nats -= x_log_x(weight, floor)
        total += weight
    return 0.0 if total < TOLERANCE else -nats / (total * LN_2)


@inlined
def _error(line: tuple[float, float, float]) -> float:
    total, squares, weight = line
    return squares - total * total / weight if weight > 0 else 0.0


@inlined
def squared_error(table: Floats) -> float:
    """About the branches' means."""
    error = 0.0
    for line in range(len(table)):
        error += _error((table[line, SUM], table[line, SQUARES], table[line, WEIGHT]))
    return error


@inner
def best_entropy_cut(
    known: Records, table: Floats, scratch: Floats, before: float, rules: CutRules
) -> tuple[int, float, int]:
    """The place of the first row above the best cut (0 if none), its gain, and the number of candidates.

    `known` is sorted. `table` comes with all those rows in line 1, and leaves as the best cut divides them.
    It may have a third line, which does not change.
    """
    running, terms = scratch[: len(table)], scratch[len(table) : 2 * len(table)]
    copy_lines(table, running)
    for line in range(len(table)):
        for label in range(table.shape[1]):
            terms[line, label] = math.nan  # stale: the logarithm is taken when it is needed
    best_place, best_gain, candidates = 0, rules.gain_to_beat, 0
    below, above = 0.0, line_sum(table, 1)
    for place in range(1, len(known)):
        moved = known[place - 1]
        cell = np.uintp(moved.target)
        running[0, cell] += moved.weight
        running[1, cell] -= moved.weight
        terms[0, cell] = terms[1, cell] = math.nan
        below, above = below + moved.weight, above - moved.weight
        if moved.key + rules.smallest_gap < known[place].key and min(below, above) > rules.smallest_side:
            candidates += 1
            for line in range(2):
                terms[line, cell] = x_log_x(running[line, cell], rules.floor)
            gain = before - _entropy_from_terms(running, terms, rules.floor)
            if gain - best_gain > rules.margin:
                best_place, best_gain = place, gain
                copy_lines(running, table)
    return best_place, best_gain, candidates


@inlined
def _entropy_from_terms(table: Floats, terms: Floats, floor: float) -> float:
    """`entropy_after`, with the logarithms of the cells that have not changed taken from `terms`."""
    nats = total = 0.0
    for line in range(len(table)):
        weight = 0.0
        for label in range(table.shape[1]):
            if math.isnan(terms[line, label]):
                terms[line, label] = x_log_x(table[line, label], floor)
            nats += terms[line, label]
            weight += table[line, label]
        nats -= x_log_x(weight, floor)
        total += weight
    return 0.0 if total < TOLERANCE else -nats / (total * LN_2)


@inlined
def best_error_cut(known: Records, table: Floats) -> tuple[int, float]:
    """As `best_entropy_cut`, for a numeric class: the place, and the squared error that is left."""
    below = best_below = (0.0, 0.0, 0.0)
    above = best_above = (table[1, SUM], table[1, SQUARES], table[1, WEIGHT])
    best_place, best_error, of_missing = 0, math.inf, squared_error(table[2:])
    for place in range(1, len(known)):
        moved = known[place - 1]
        weighted = moved.target * moved.weight
        squared = moved.target * weighted
        below = below[SUM] + weighted, below[SQUARES] + squared, below[WEIGHT] + moved.weight
        above = above[SUM] - weighted, above[SQUARES] - squared, above[WEIGHT] - moved.weight
        if moved.key < known[place].key:
            error = _error(below) + _error(above) + of_missing
            if error < best_error:
                best_place, best_error, best_below, best_above = place, error, below, above
    table[0, SUM], table[0, SQUARES], table[0, WEIGHT] = best_below
    table[1, SUM], table[1, SQUARES], table[1, WEIGHT] = best_above
    return best_place, best_error
