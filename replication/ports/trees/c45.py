"""Growing a C4.5 tree (Quinlan 1993, 1996): the best gain ratio among the tests of average gain or more."""

import math
from typing import NamedTuple

import numpy as np

from replication.ports.compiled import entry_point, inner
from replication.ports.elementary import log
from replication.ports.rows import TOLERANCE, Floats, Ints, Mask, Records
from replication.ports.trees import impurity
from replication.ports.trees.impurity import LN_2, CutRules, line_sum, x_log_x
from replication.ports.trees.nodes import NO_ROOM, Routing, branch_of, plant, send_down
from replication.ports.trees.visits import sort_by

TEST = np.dtype([("valid", "?"), ("gain", "f8"), ("ratio", "f8"), ("threshold", "f8"), ("known", "f8")])
"""The best test of one column, with the weight of the rows that have a value in it."""

_SMALLEST_GAP = 1e-5
_GAIN_SLACK = 1e-3
_LARGEST_SIDE_ASKED = 25.0


class Growth(NamedTuple):
    min_leaf: float
    binary: bool
    charge_for_cuts: bool


@entry_point
def grow(
    columns: Floats,
    sizes: Ints,
    averaged: Mask,
    targets: Floats,
    weights: Floats,
    growth: Growth,
    routing: Routing,
    tests: Records,
    by_class: Floats,
    by_branch: Floats,
    table: Floats,
    scratch: Floats,
    nodes: Records,
    cells: Floats,
    visits: Records,
) -> int:
    """Level by level. `tests`, `by_class` and `by_branch` have a line for each column."""
    free = plant(nodes, 0, visits, targets, weights)
    node, count = 0, 1
    while node < count:
        this = nodes[node]
        here = visits[this.start : this.stop]
        this.branches, this.weight = 0, weigh(here, cells[node])
        if (
            2 * growth.min_leaf - this.weight <= TOLERANCE
            and errors_of(cells[node], this.weight) >= TOLERANCE
        ):
            for column in range(len(columns)):
                _try_column(
                    here, columns[column], sizes[column], this.weight, growth, tests[column],
                    by_class[column], by_branch[column], table, scratch,
                )  # fmt: skip
            best = _best_test(tests, averaged)
            if best >= 0:
                this.column, this.nominal, this.threshold = best, sizes[best] > 0, tests[best].threshold
                this.branches = sizes[best] if math.isnan(this.threshold) else 2
                this.first_child, this.weight = count, tests[best].known
                count += this.branches
                if count > len(nodes):
                    return NO_ROOM
                impurity.copy_lines(by_class[best : best + 1], cells[node : node + 1])
                free = branch_out(
                    nodes, node, cells[node], by_branch[best], visits, free, columns[best], routing
                )
                if free == NO_ROOM:
                    return NO_ROOM
        node += 1
    return count


@inner
def weigh(here: Records, by_class: Floats) -> float:
    for label in range(len(by_class)):
        by_class[label] = 0.0
    total = 0.0
    for place in range(len(here)):
        by_class[np.uintp(here[place].target)] += here[place].weight
        total += here[place].weight
    return total


@inner
def leading_class(by_class: Floats) -> int:
    """A later class must lead by more than the tolerance."""
    leader, record = 0, 0.0
    for label in range(len(by_class)):
        if by_class[label] - record > TOLERANCE:
            leader, record = label, by_class[label]
    return leader


@inner
def errors_of(by_class: Floats, total: float) -> float:
    return total - by_class[leading_class(by_class)]  # type: ignore[no-any-return]


@inner
def tally(
    here: Records,
    column: Floats,
    nominal: bool,
    threshold: float,
    slack: float,
    by_class: Floats,
    by_branch: Floats,
) -> float:
    """The weight of the rows that have a value: by class, by branch and, returned, in all."""
    for label in range(len(by_class)):
        by_class[label] = 0.0
    for branch in range(len(by_branch)):
        by_branch[branch] = 0.0
    total = 0.0
    for place in range(len(here)):
        visit = here[place]
        value = column[np.uintp(visit.row)]
        if not math.isnan(value):
            by_class[np.uintp(visit.target)] += visit.weight
            by_branch[np.uintp(branch_of(value, nominal, threshold, slack))] += visit.weight
            total += visit.weight
    return total


@inner
def branch_out(
    nodes: Records,
    node: int,
    by_class: Floats,
    by_branch: Floats,
    visits: Records,
    free: int,
    column: Floats,
    routing: Routing,
) -> int:
    """Add the rows that lack the value to the node's tally, and send all its rows down."""
    this = nodes[node]
    children = nodes[this.first_child : this.first_child + this.branches]
    for branch in range(len(children)):
        children[branch].share = (
            1 / len(children) if this.weight < TOLERANCE else by_branch[branch] / this.weight
        )
    for place in range(this.start, this.stop):
        visit = visits[place]
        if math.isnan(column[visit.row]):
            by_class[np.uintp(visit.target)] += visit.weight
            this.weight += visit.weight
            for branch in range(len(children)):
                by_branch[branch] += children[branch].share * visit.weight
    for branch in range(len(children)):
        children[branch].share = by_branch[branch] / this.weight
    return send_down(nodes, node, visits, free, column, routing)


@inner
def _try_column(
    here: Records,
    column: Floats,
    size: int,
    total: float,
    growth: Growth,
    test: np.record,
    by_class: Floats,
    by_branch: Floats,
    table: Floats,
    scratch: Floats,
) -> None:
    test.valid, test.gain, test.ratio, test.threshold = False, 0.0, 0.0, math.nan
    if size == 0:
        _try_cuts(here, column, total, growth, test, table[:2], scratch)
    else:
        impurity.count_values(table[:size], here, column, False)
        if growth.binary:
            _try_values(table[: size + 1], total, growth.min_leaf, test, scratch[:2])
        elif _two_large_branches(table[:size], growth.min_leaf):
            test.valid, test.gain = True, _gain(table[:size], total)
            test.ratio = _ratio(table[:size], total, test.gain)
    if test.ratio > TOLERANCE:
        # Now, since the next numeric column will put the rows in another order.
        branches = by_branch[: size if math.isnan(test.threshold) else 2]
        nominal = size > 0
        test.known = tally(here, column, nominal, test.threshold, impurity.TINY, by_class, branches)
        if size == 0:
            test.known = by_branch[0] + by_branch[1]
        elif growth.binary:
            by_branch[1] = test.known - by_branch[0]


@inner
def _try_values(by_value: Floats, total: float, min_leaf: float, test: np.record, table: Floats) -> None:
    """One value against the rest."""
    impurity.total_up(by_value)
    for value in range(len(by_value) - 1):
        impurity.one_against_rest(by_value, value, table)
        if _two_large_branches(table, min_leaf):
            gain = _gain(table, total)
            ratio = _ratio(table, total, gain)
            test.valid = True
            if value == 0 or ratio - test.ratio > TOLERANCE:
                test.gain, test.ratio, test.threshold = gain, ratio, value


@inner
def _try_cuts(
    here: Records,
    column: Floats,
    total: float,
    growth: Growth,
    test: np.record,
    table: Floats,
    scratch: Floats,
) -> None:
    known = here[: sort_by(here, column)]
    impurity.clear(table)
    impurity.add_rows(table, 1, known, False)
    weight = line_sum(table, 1)
    side = 0.1 * weight / table.shape[1]
    side = growth.min_leaf if side - growth.min_leaf < TOLERANCE else min(side, _LARGEST_SIDE_ASKED)
    if 2 * side - len(known) > TOLERANCE:  # rows, not weight, must allow two sides
        return
    rules = CutRules(_SMALLEST_GAP, side - TOLERANCE, TOLERANCE, 0.0, TOLERANCE * total / weight)
    before = impurity.entropy_before(table, TOLERANCE)
    place, gain, candidates = impurity.best_entropy_cut(known, table, scratch, before, rules)
    gain *= weight / total
    if place and growth.charge_for_cuts:
        gain -= log(float(candidates)) / LN_2 / total
    if place and gain >= TOLERANCE:
        below, above = known[place - 1].key, known[place].key
        test.threshold = below if (below + above) / 2 == above else (below + above) / 2
        test.valid, test.gain, test.ratio = True, gain, _ratio(table, total, gain)


@inner
def _two_large_branches(table: Floats, min_leaf: float) -> bool:
    large = 0
    for line in range(len(table)):
        large += min_leaf - line_sum(table, line) < TOLERANCE
    return large > 1


@inner
def _gain(table: Floats, total: float) -> float:
    """Scaled by the share of the weight whose value is known."""
    known = 0.0
    for line in range(len(table)):
        known += line_sum(table, line)
    saved = impurity.entropy_before(table, TOLERANCE) - impurity.entropy_after(table, TOLERANCE)
    gain = saved * known / total
    return 0.0 if abs(gain) * known < TOLERANCE else gain


@inner
def _ratio(table: Floats, total: float, gain: float) -> float:
    """The rows that lack the value count as a branch of their own."""
    nats, unknown = x_log_x(total, TOLERANCE), total
    for line in range(len(table)):
        weight = line_sum(table, line)
        nats -= x_log_x(weight, TOLERANCE)
        unknown -= weight
    bits = (nats - x_log_x(unknown, TOLERANCE)) / LN_2
    return 0.0 if abs(bits) < TOLERANCE else gain * total / bits


@inner
def _best_test(tests: Records, averaged: Mask) -> int:
    total_gain, counted = 0.0, 0
    for column in range(len(tests)):
        if tests[column].valid and averaged[column]:
            total_gain += tests[column].gain
            counted += 1
    best, record = -1, 0.0
    for column in range(len(tests) if counted else 0):
        test = tests[column]
        if test.gain >= total_gain / counted - _GAIN_SLACK and test.ratio - record > TOLERANCE:
            best, record = column, test.ratio
    return best


@entry_point
def move_to_observed(nodes: Records, columns: Floats, sorted_columns: Floats, slack: float) -> None:
    """Move each numeric threshold down to a value that the training data holds."""
    for node in range(len(nodes)):
        test = nodes[node]
        if not test.branches or test.nominal:
            continue
        cut, levels = test.threshold, sorted_columns[test.column]
        test.threshold = _last_within(levels, cut, slack)
        if test.threshold == 0 or _last_within(levels, test.threshold, 0.0) > test.threshold - 2 * slack:
            # Among values that count as equal, such as 0 and -0, Weka's scan keeps whichever comes first.
            test.threshold = -math.inf
            for row in range(columns.shape[1]):
                value = columns[test.column, row]
                if value - test.threshold > slack and value - cut < slack:
                    test.threshold = value


@inner
def _last_within(levels: Floats, limit: float, slack: float) -> float:
    """The largest of the sorted `levels` that exceeds `limit` by less than `slack`."""
    low, high = -1, len(levels)
    while high - low > 1:
        middle = (low + high) >> 1
        low, high = (middle, high) if levels[middle] - limit < slack else (low, middle)
    return levels[low] if low >= 0 else -math.inf


@entry_point
def leading_classes(distribution: Floats, chosen: Ints) -> None:
    for row in range(len(chosen)):
        chosen[row] = leading_class(distribution[row])
