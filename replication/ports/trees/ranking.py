"""A quicker sort for forests, where it cannot change a bit of the result.

A bootstrap sample's weights are whole, and stay so unless a missing value divides a row. If the targets are
whole too, every sum is exact, and so is the same in whichever order rows with equal values are added. Then
each column can be ranked once for all the trees.
"""

from typing import NamedTuple

import numpy as np

from replication.ports.compiled import inlined
from replication.ports.rows import Floats, Ints, Records, Training, compact
from replication.ports.trees.visits import VISIT, put, sort_by

_BITS, _MODULUS = 32, 37
"""The powers of two below 2³² all leave different remainders when divided by 37."""
_BIT_BY_REMAINDER = np.zeros(_MODULUS, dtype=np.intp)
_BIT_BY_REMAINDER[[2**bit % _MODULUS for bit in range(_BITS)]] = range(_BITS)


class RankedColumns(NamedTuple):
    ranks: Ints
    """By column, each row's place in sorted order; empty where Weka's order of equal values matters."""
    by_rank: Records
    marks: Ints
    """A bit for each rank."""


def sums_are_exact(training: Training) -> bool:
    targets = np.nan_to_num(training.targets)
    fit_a_double = np.abs(targets).max() < (2**53 / len(targets)) ** 0.5
    return bool(fit_a_double and not (targets % 1).any() and not np.isnan(training.values).any())


def ranking_of(values: Floats) -> RankedColumns:
    ranks = compact(values.T).argsort().argsort()
    return RankedColumns(
        ranks, np.empty(len(values), VISIT), np.zeros(len(values) // _BITS + 1, dtype=np.intp)
    )


@inlined
def sort_by_rank(visits: Records, column: Floats, ranks: Ints, by_rank: Records, marks: Ints) -> int:
    """As `sort_by`, which is quicker for a few rows of very many."""
    if len(ranks) == 0 or len(marks) > 8 * len(visits):
        return sort_by(visits, column)
    for place in range(len(visits)):
        visit = visits[place]
        rank = ranks[np.uintp(visit.row)]
        put(by_rank, rank, visit.row, visit.target, visit.weight)
        marks[np.uintp(rank // _BITS)] |= 1 << (rank % _BITS)
    place = 0
    for word in range(len(marks)):
        while marks[word]:
            lowest = marks[word] & -marks[word]
            marks[word] ^= lowest
            visit = by_rank[np.uintp(word * _BITS + _BIT_BY_REMAINDER[np.uintp(lowest) % np.uintp(_MODULUS)])]
            put(visits, place, visit.row, visit.target, visit.weight)
            visits[place].key = column[np.uintp(visit.row)]
            place += 1
    return place
