"""Sequential minimal optimisation (Platt 1998) with two thresholds (Keerthi and others 2001, modification 1).

The solver stops near the optimum, not at it, so only Weka's own sequence of steps gives Weka's answers.
"""

import math
from typing import NamedTuple

import numpy as np

from replication.ports.compiled import entry_point, inlined, inner
from replication.ports.elementary import exp
from replication.ports.rows import Floats, Ints, Records, dot, dot_products, power

POINT = np.dtype([("sign", "f8"), ("cost", "f8"), ("alpha", "f8"), ("error", "f8")])
CACHED = np.dtype([("key", "i8"), ("value", "f8")])
STATE = np.dtype(
    [("up", "f8"), ("low", "f8"), ("up_at", "i8"), ("low_at", "i8"), ("free", "i8"), ("support", "i8")]
)
"""The two thresholds with the points that set them, and the lengths of the two lists of points."""


class Kernel(NamedTuple):
    radial: bool
    gamma: float
    exponent: float
    offset: float
    product_first: bool
    """In which order the radial kernel sums a squared distance."""

    @property
    def linear(self) -> bool:
        return not self.radial and self.exponent == 1 and self.offset == 0


class KernelRows(NamedTuple):
    """Of one pair of classes: a row for each point."""

    rows: Floats
    norms: Floats
    """Squared."""
    kernel: Kernel
    cache: Records
    """Its length is a power of two."""


@inner
def _from_product(kernel: Kernel, product: float, norm: float, other_norm: float) -> float:
    if kernel.radial:
        if kernel.product_first:
            return exp(kernel.gamma * (2 * product - norm - other_norm))
        return exp(-kernel.gamma * (norm - 2 * product + other_norm))
    return power(product + kernel.offset, kernel.exponent)


@inner
def _computed(pair: KernelRows, row: int, other: int) -> float:
    product = dot(pair.rows[row], pair.rows[other])
    return _from_product(pair.kernel, product, pair.norms[row], pair.norms[other])


@inlined
def _kernel(pair: KernelRows, row: int, other: int) -> float:
    """As in Weka, a pair keeps the value of whichever order is asked first. The last bit can differ."""
    key = (max(row, other) * (max(row, other) + 1) >> 1) + min(row, other) + 1
    cached = pair.cache[np.uintp(key & (len(pair.cache) - 1))]
    if cached.key != key:
        cached.key, cached.value = key, _computed(pair, row, other)
    return cached.value  # type: ignore[no-any-return]


@entry_point
def solve(
    pair: KernelRows,
    points: Records,
    tolerance: float,
    epsilon: float,
    plane: Floats,
    free: Ints,
    support: Ints,
    states: Records,
) -> float:
    """Set each point's `alpha` and return the threshold. `plane` is empty unless the kernel is linear."""
    state = states[0]
    state.up, state.low, state.free, state.support = -1.0, 1.0, 0, 0
    for place in range(len(points)):
        points[place].alpha, points[place].error = 0.0, -points[place].sign
        if points[place].sign > 0:
            state.up_at = place
        else:
            state.low_at = place
    changed, whole_pass = False, True
    while changed or whole_pass:
        changed = False
        for place in range(len(points)):
            point = points[place]
            if not _is_free(point):
                if not whole_pass:
                    continue
                point.error = _output(pair, points, place, plane, support[: state.support]) - point.sign
                _offer(state, point, place)
            partner = _partner(state, point, tolerance)
            if partner >= 0 and _step(pair, points, partner, place, epsilon, plane, free, support, state):
                changed = True
            if not whole_pass and state.up > state.low - 2 * tolerance:
                changed = False
                break
        whole_pass = not whole_pass and not changed
    return (state.low + state.up) / 2  # type: ignore[no-any-return]


@inner
def _is_free(point: np.record) -> bool:
    return 0 < point.alpha < point.cost  # type: ignore[no-any-return]


@inner
def _bounds_from_above(point: np.record) -> bool:
    """For a point at a bound: whether its error is an upper limit of the threshold."""
    return (point.sign > 0) == (point.alpha == 0)  # type: ignore[no-any-return]


@inner
def _offer(state: np.record, point: np.record, place: int) -> None:
    free, above = _is_free(point), _bounds_from_above(point)
    if (free or above) and point.error < state.up:
        state.up, state.up_at = point.error, place
    if (free or not above) and point.error > state.low:
        state.low, state.low_at = point.error, place


@inner
def _output(pair: KernelRows, points: Records, row: int, plane: Floats, support: Ints) -> float:
    if len(plane):
        return dot(plane, pair.rows[row])
    total = 0.0
    for newest in range(len(support) - 1, -1, -1):
        place = support[newest]
        total += points[place].sign * points[place].alpha * _kernel(pair, row, place)
    return total


@inner
def _partner(state: np.record, point: np.record, tolerance: float) -> int:
    """The point with which this one breaks the conditions of the optimum most, or -1."""
    under, over = state.low - point.error, point.error - state.up
    with_low = under > over if _is_free(point) else _bounds_from_above(point)
    if (under if with_low else over) <= 2 * tolerance:
        return -1
    return state.low_at if with_low else state.up_at  # type: ignore[no-any-return]


@inner
def _best_alpha(one: np.record, two: np.record, curvature: float, epsilon: float) -> float:
    """For the second point, along the line that keeps the pair's signed sum."""
    if one.sign != two.sign:
        lowest, highest = max(0.0, two.alpha - one.alpha), min(two.cost, one.cost + two.alpha - one.alpha)
    else:
        lowest, highest = max(0.0, one.alpha + two.alpha - one.cost), min(two.cost, one.alpha + two.alpha)
    if lowest >= highest:
        return two.alpha  # type: ignore[no-any-return]
    slope = two.sign * (one.error - two.error)
    if curvature < 0:
        return min(max(two.alpha - slope / curvature, lowest), highest)
    lead = (highest - lowest) * (slope + curvature * ((highest + lowest) / 2 - two.alpha))
    return highest if lead > epsilon else lowest if lead < -epsilon else two.alpha


@inner
def _step(
    pair: KernelRows,
    points: Records,
    first: int,
    second: int,
    epsilon: float,
    plane: Floats,
    free: Ints,
    support: Ints,
    state: np.record,
) -> bool:
    one, two = points[first], points[second]
    own_one, own_two = _kernel(pair, first, first), _kernel(pair, second, second)
    between = _kernel(pair, first, second)
    new_two = _best_alpha(one, two, 2 * between - own_one - own_two, epsilon)
    if first == second or not abs(new_two - two.alpha) > epsilon * (new_two + two.alpha + epsilon):
        return False
    new_one = min(max(one.alpha + one.sign * two.sign * (two.alpha - new_two), 0.0), one.cost)
    change_one, change_two = one.sign * (new_one - one.alpha), two.sign * (new_two - two.alpha)
    for place, alpha in ((first, new_one), (second, new_two)):
        point = points[place]
        was_free, was_support, point.alpha = _is_free(point), point.alpha > 0, alpha
        state.free = _listed(free, state.free, place, was_free, _is_free(point))
        state.support = _listed(support, state.support, place, was_support, alpha > 0)
    for column in range(len(plane)):
        plane[column] += change_one * pair.rows[first, column]
        plane[column] += change_two * pair.rows[second, column]
    one.error += change_one * own_one + change_two * between
    two.error += change_one * between + change_two * own_two
    state.up, state.low = math.inf, -math.inf
    for newest in range(state.free - 1, -1, -1):
        place = free[newest]
        point = points[place]
        if place != first and place != second:
            from_one = change_one * _kernel(pair, first, place)
            point.error += from_one + change_two * _kernel(pair, second, place)
        _offer(state, point, place)
    _offer(state, one, first)
    _offer(state, two, second)
    return True


@inner
def _listed(places: Ints, length: int, place: int, was_listed: bool, belongs: bool) -> int:
    """Keep a list in order of arrival, which breaks ties. Returns its new length."""
    if belongs and not was_listed:
        places[length] = place
        return length + 1
    if was_listed and not belongs:
        carried = -1
        for position in range(length - 1, -1, -1):
            carried, places[position] = places[position], carried
            if carried == place:
                return length - 1
    return length


@entry_point
def kernel_matrix(
    rows: Floats, norms: Floats, vectors: Floats, vector_norms: Floats, kernel: Kernel, matrix: Floats
) -> None:
    """`vectors` is by columns."""
    for row in range(len(rows)):
        dot_products(rows[row], vectors, matrix[row])
        for vector in range(len(vector_norms)):
            matrix[row, vector] = _from_product(kernel, matrix[row, vector], norms[row], vector_norms[vector])
