"""Minimising the logistic loss by BFGS, with the line search of Dennis and Schnabel (1983, A6.3.1).

Where classes can be separated, the tiny default penalty puts the minimum far out along a flat valley. Weka
stops on the way there, so its answers depend on the last bit of its step lengths and its tests for stopping.
"""

import math
import sys
from typing import NamedTuple

from replication.ports import curvature
from replication.ports.compiled import entry_point, inner
from replication.ports.curvature import NEGLIGIBLE, Factors
from replication.ports.logistic_loss import Loss, evaluate
from replication.ports.rows import Floats, dot

STEPS_PER_ROUND = 200
"""After these the curvature is forgotten, and the search starts afresh from where it is."""

_ENOUGH_DECREASE, _ENOUGH_FLATTENING = 1e-4, 0.9
_SHORTEST_STEP, _EPSILON = 1e-6, sys.float_info.epsilon


class Ray(NamedTuple):
    start: Floats
    start_gradient: Floats
    direction: Floats
    point: Floats
    gradient: Floats
    """At the point."""


class _Goal(NamedTuple):
    """Where a line search starts, and the lengths that it may try."""

    value: float
    slope: float
    shortest: float
    longest: float


@inner
def _probe(loss: Loss, line: Ray, length: float) -> tuple[float, float]:
    """Move the point so far along the line, and return the loss and its slope there."""
    for place in range(len(line.point)):
        line.point[place] = line.start[place] + length * line.direction[place]
    return evaluate(loss, line.point, line.gradient), dot(line.gradient, line.direction)


@entry_point
def descend(loss: Loss, line: Ray, factors: Factors, steps: int, may_overshoot: bool) -> bool:
    """One round of at most `steps`, from `line.start`, which ends as the result. True if it converged.

    With `may_overshoot`, a lengthened step is taken once the loss is flat there, even if it has risen.
    """
    start, start_gradient, direction, point, gradient = line
    curvature.forget(factors)
    value = _probe(loss, line, 0.0)[0]
    farthest = 100 * max(math.sqrt(dot(gradient, gradient)), len(start))
    for _ in range(steps):
        for place in range(len(start)):
            start_gradient[place], direction[place] = gradient[place], -gradient[place]
        curvature.solve(factors, direction)
        goal = _goal(line, value, farthest)
        if not (goal.slope < -NEGLIGIBLE and goal.shortest < _SHORTEST_STEP / NEGLIGIBLE):
            return True
        value = _search(loss, line, goal, may_overshoot)
        move, change, moved, steepest = point, direction, 0.0, 0.0  # neither is needed again in this step
        for place in range(len(start)):
            steepest = max(steepest, abs(gradient[place]) * max(abs(direction[place]), 1.0))
            move[place], start[place] = point[place] - start[place], point[place]
            change[place] = gradient[place] - start_gradient[place]
            moved = max(moved, abs(move[place]) / max(abs(start[place]), 1.0))
        bend = dot(move, change)
        if not min(moved, steepest / max(abs(value), 1.0), abs(bend)) >= NEGLIGIBLE:
            return True
        if bend >= max(NEGLIGIBLE * math.sqrt(dot(move, move)) * math.sqrt(dot(change, change)), NEGLIGIBLE):
            curvature.add_square(factors, change, 1 / bend)
            curvature.remove_square(factors, start_gradient, 1 / goal.slope)
    return False


@inner
def _goal(line: Ray, value: float, farthest: float) -> _Goal:
    """This shortens a direction that goes beyond the farthest move."""
    longest, reach = farthest / math.sqrt(dot(line.direction, line.direction)), 0.0
    for place in range(len(line.start)):
        line.direction[place] *= min(longest, 1.0)
        reach = max(reach, abs(line.direction[place]) / max(abs(line.start[place]), 1.0))
    return _Goal(value, dot(line.gradient, line.direction), _SHORTEST_STEP / reach, max(longest, 1.0))


@inner
def _has_fallen(goal: _Goal, length: float, value: float) -> bool:
    return value <= goal.value + _ENOUGH_DECREASE * length * goal.slope


@inner
def _is_flat(goal: _Goal, slope: float) -> bool:
    return slope >= _ENOUGH_FLATTENING * goal.slope


@inner
def _search(loss: Loss, line: Ray, goal: _Goal, may_overshoot: bool) -> float:
    """Move the point to where the loss has fallen and flattened enough, and return the loss there."""
    length, far, far_value, first_value = 1.0, 0.0, 0.0, math.inf
    while True:
        value, slope = _probe(loss, line, length)
        if math.isinf(value) and length > 2 * _EPSILON:
            length, first_value = length / 2, math.inf
            continue
        if _has_fallen(goal, length, value):
            break
        if not length >= goal.shortest:  # give up, but keep the whole step if that was any better
            _probe(loss, line, 1.0 if first_value < goal.value else 0.0)
            return value if first_value < goal.value else goal.value
        if length == 1:
            first_value = value
        shorter = _backtracked(length, value - goal.value, far, far_value - goal.value, goal.slope)
        length, far, far_value = max(shorter, 0.1 * length), length, value
    if _is_flat(goal, slope):
        return value
    if far:
        return _narrowed(loss, line, goal, (length, value, slope), (far, far_value))

    near, near_value = 1.0, goal.value
    while length < goal.longest and _has_fallen(goal, length, value):
        near, near_value, length = length, value, min(2 * length, goal.longest)
        value, far_slope = _probe(loss, line, length)
        if may_overshoot or _has_fallen(goal, length, value):
            slope = far_slope
        if _is_flat(goal, slope):
            return value
    return _narrowed(loss, line, goal, (near, near_value, slope), (length, value))


@inner
def _backtracked(length: float, rise: float, earlier: float, earlier_rise: float, slope: float) -> float:
    """The minimum of the parabola through the first trial, or of the cubic through the last two."""
    if not earlier:
        return -0.5 * length * slope / (rise / length - slope)
    excess, earlier_excess = rise - length * slope, earlier_rise - earlier * slope
    area, earlier_area = length * length, earlier * earlier
    cubic = (excess / area - earlier_excess / earlier_area) / (length - earlier)
    square = (length * earlier_excess / earlier_area - earlier * excess / area) / (length - earlier)
    if cubic == 0:
        return min(-slope / (2 * square), length / 2)
    return min((math.sqrt(max(square * square - 3 * cubic * slope, 0.0)) - square) / (3 * cubic), length / 2)


@inner
def _narrowed(
    loss: Loss, line: Ray, goal: _Goal, near_end: tuple[float, float, float], far_end: tuple[float, float]
) -> float:
    """Between a length at which the loss is still too steep and one at which it has not fallen enough."""
    (near, near_value, slope), (far, far_value) = near_end, far_end
    span = far - near
    while span >= goal.shortest:
        step = max(-0.5 * slope * span * span / (far_value - near_value - slope * span), 0.2 * span)
        length, step = (far, span) if near + step >= far else (near + step, step)
        value, new_slope = _probe(loss, line, length)
        if not _has_fallen(goal, length, value):
            span, far_value = step, value
        elif _is_flat(goal, new_slope):
            return value
        else:
            near, near_value, slope, span = length, value, new_slope, span - step
    _probe(loss, line, near)
    return near_value
