"""BFGS's estimate of the Hessian, kept as L·D·Lᵀ (Gill and others 1974, methods C1 and C2)."""

import math
import sys
from typing import NamedTuple

from replication.ports.compiled import inner
from replication.ports.rows import Floats, add_multiple

NEGLIGIBLE = math.sqrt(sys.float_info.epsilon)


class Factors(NamedTuple):
    columns: Floats
    """Of L, each as a row. The diagonal is 1 and is not stored."""
    diagonal: Floats
    spare: Floats


@inner
def forget(factors: Factors) -> None:
    for place in range(len(factors.diagonal)):
        factors.diagonal[place] = 1.0
        for below in range(place + 1, len(factors.diagonal)):
            factors.columns[place, below] = 0.0


@inner
def _eliminate(factors: Factors, vector: Floats, place: int, gain: float) -> None:
    """Take one column out of what is left of the vector, and correct the column by the rest."""
    pivot, column, rest = vector[place], factors.columns[place, place + 1 :], vector[place + 1 :]
    for below in range(len(rest)):
        rest[below] -= pivot * column[below]
        column[below] += gain * rest[below]


@inner
def add_square(factors: Factors, vector: Floats, weight: float) -> None:
    """Add weight · vector · vectorᵀ, for a positive weight. The vector is used up."""
    for place in range(len(vector)):
        pivot, before = vector[place], factors.diagonal[place]
        after = factors.diagonal[place] = before + weight * pivot * pivot
        _eliminate(factors, vector, place, pivot * weight / after)
        weight *= before / after


@inner
def remove_square(factors: Factors, vector: Floats, weight: float) -> None:
    """The same for a negative weight, in a way that keeps the diagonal positive."""
    columns, diagonal, solved = factors
    for place in range(len(vector)):
        solved[place] = vector[place]
    left = 0.0
    for place in range(len(vector)):
        add_multiple(solved[place + 1 :], -solved[place], columns[place, place + 1 :])
        left += solved[place] * solved[place] / diagonal[place]
    damped = weight / (1 + math.sqrt(max(1 + weight * left, 0.0)))
    for place in range(len(vector)):
        share = vector[place] * vector[place] / diagonal[place]
        kept, left = 1 + damped * share, max(left - share, 0.0)
        least = NEGLIGIBLE if place < len(vector) - 1 else 0.0
        ratio = kept * kept + max(damped * damped * share * left, least)
        diagonal[place] *= ratio
        _eliminate(factors, vector, place, weight * vector[place] / diagonal[place])
        root = math.sqrt(ratio)
        weight /= ratio
        damped *= (1 + root) / (root * (kept + root))


@inner
def solve(factors: Factors, vector: Floats) -> None:
    """Multiply the vector by the inverse."""
    for place in range(len(vector)):
        column, rest = factors.columns[place, place + 1 :], vector[place + 1 :]
        scale = factors.diagonal[place]
        pivot = vector[place] = vector[place] / scale
        for below in range(len(rest)):
            rest[below] -= column[below] * scale * pivot
    for place in range(len(vector) - 1, -1, -1):
        total, column, rest = vector[place], factors.columns[place, place + 1 :], vector[place + 1 :]
        for below in range(len(rest)):
            total -= column[below] * rest[below]
        vector[place] = total
