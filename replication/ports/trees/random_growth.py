"""Growing trees that try a few columns, drawn at random, at each node; and drawing their samples."""

import math
from typing import NamedTuple

import numpy as np

from replication.ports.compiled import entry_point, inlined
from replication.ports.java import next_below, next_fraction, seeded
from replication.ports.rows import TOLERANCE, Floats, Ints, Records
from replication.ports.trees import impurity
from replication.ports.trees.impurity import SQUARES, SUM, TINY, WEIGHT, CutRules, line_weight
from replication.ports.trees.nodes import NO_ROOM, Routing, plant, send_down
from replication.ports.trees.ranking import RankedColumns, sort_by_rank

ROUTING = Routing(slack=0.0, floor=TINY, weigh_on_return=True)


class RandomGrowth(NamedTuple):
    features: int
    min_leaf: float
    min_variance: float
    max_depth: int
    random_ties: bool
    numeric_class: bool
    cut_rules: CutRules = CutRules()
    routing: Routing = ROUTING


@entry_point
def grow(
    columns: Floats,
    ranking: RankedColumns,
    sizes: Ints,
    targets: Floats,
    samples: Floats,
    seeds: Ints,
    growth: RandomGrowth,
    roots: Ints,
    window: Ints,
    table: Floats,
    shares: Floats,
    scratch: Floats,
    nodes: Records,
    cells: Floats,
    visits: Records,
) -> int:
    """A tree for each line of `samples`, which weighs the rows, with NaN for those left out.

    Depth first, since the order of the random draws matters.
    """
    count = 0
    for tree in range(len(seeds)):
        if count + 1 + len(table) > len(nodes):
            return NO_ROOM
        node = roots[tree] = count
        count += 1
        state, free = seeded(seeds[tree]), plant(nodes, node, visits, targets, samples[tree])
        for column in range(len(window)):
            window[column] = column
        impurity.clear(cells[node:count])
        impurity.add_rows(cells, node, visits[:free], growth.numeric_class)
        least_variance = 0.0
        if growth.numeric_class:
            least_variance = growth.min_variance * (
                impurity.squared_error(cells[node:count]) / cells[node, WEIGHT]
            )
        while node >= 0:
            this = nodes[node]
            here = visits[this.start : this.stop]
            this.branches, this.weight = (
                0,
                line_weight(cells, node, growth.numeric_class) if len(here) else 0.0,
            )
            if _is_open(this, here, cells[node], least_variance, growth, scratch[:1]):
                if count + len(table) > len(nodes):
                    return NO_ROOM
                state = _choose_test(
                    this, here, columns, ranking, sizes, state, growth, window, table, shares, scratch,
                    nodes[count:], cells[count:],
                )  # fmt: skip
            if this.branches:
                this.first_child = count
                free = send_down(nodes, node, visits, free, columns[this.column], growth.routing)
                if free == NO_ROOM:
                    return NO_ROOM
                node, count = count, count + this.branches
            else:
                node, free = _next_node(nodes, node)
    return count


@inlined
def _next_node(nodes: Records, node: int) -> tuple[int, int]:
    """The next sibling of the node or of an ancestor, or -1; and where the visits still needed end."""
    while nodes[node].depth:
        parent = nodes[nodes[node].parent]
        last = parent.first_child + parent.branches - 1
        if node < last:
            return node + 1, nodes[last].stop
        node = nodes[node].parent
    return -1, 0


@inlined
def _is_open(
    this: np.record,
    here: Records,
    by_class: Floats,
    least_variance: float,
    growth: RandomGrowth,
    line: Floats,
) -> bool:
    if len(here) == 0 or this.weight < 2 * growth.min_leaf or 0 < growth.max_depth <= this.depth:
        return False
    if growth.numeric_class:
        impurity.clear(line)
        impurity.add_rows(line, 0, here, growth.numeric_class)
        return not impurity.squared_error(line) / this.weight < least_variance
    most = 0.0
    for label in range(len(by_class)):
        most = max(most, by_class[label])
    return this.weight - most >= TOLERANCE  # type: ignore[no-any-return]


@inlined
def _choose_test(
    this: np.record,
    here: Records,
    columns: Floats,
    ranking: RankedColumns,
    sizes: Ints,
    state: int,
    growth: RandomGrowth,
    window: Ints,
    table: Floats,
    shares: Floats,
    scratch: Floats,
    children: Records,
    child_cells: Floats,
) -> int:
    """Draw columns until enough have been tried and one gains something. Returns the generator's state."""
    best_gain, untried = -math.inf, len(window)
    while untried and (len(window) - untried < growth.features or best_gain <= TOLERANCE):
        state, drawn = next_below(state, untried)
        untried -= 1
        column = window[drawn]
        window[drawn], window[untried] = window[untried], column
        branches = sizes[column] or 2
        lines, values = table[:branches], columns[column]
        if sizes[column]:
            first_missing = impurity.count_values(lines, here, values, growth.numeric_class)
        else:
            first_missing = sort_by_rank(here, values, ranking.ranks[column], ranking.by_rank, ranking.marks)
        gain, threshold = _try_column(
            here, first_missing, values, sizes[column], growth, lines, shares, scratch
        )
        if gain > best_gain or (gain == best_gain and column < this.column and not growth.random_ties):
            best_gain, this.column, this.nominal, this.threshold = gain, column, sizes[column] > 0, threshold
            this.branches = branches if gain > TOLERANCE else 0
            impurity.copy_lines(lines, child_cells)
            for branch in range(branches):
                children[branch].share = shares[branch]
    return state


@inlined
def _try_column(
    here: Records,
    first_missing: int,
    column: Floats,
    size: int,
    growth: RandomGrowth,
    table: Floats,
    shares: Floats,
    scratch: Floats,
) -> tuple[float, float]:
    """The gain and the threshold, once a nominal column is counted in `table`, or a numeric one sorted.

    `table` and `shares` are left as the test divides the rows.
    """
    numeric_class, threshold, totals = growth.numeric_class, math.nan, scratch[-1:]
    if size:
        if numeric_class:
            _sum_lines(table, totals)
    else:
        known = here[:first_missing]
        impurity.clear(table)
        impurity.add_rows(table, 1, known, numeric_class)
        if numeric_class:
            _sum_lines(table, totals)
            place = impurity.best_error_cut(known, table)[0]
        else:
            before = impurity.entropy_before(table, TINY)
            place = impurity.best_entropy_cut(known, table, scratch, before, growth.cut_rules)[0]
        if place:
            below, above = known[place - 1].key, known[place].key
            threshold = above if (above + below) / 2 <= below else (above + below) / 2
    _set_shares(table, shares, numeric_class)
    if numeric_class:
        _share_out_numbers(here[first_missing:], table, shares, totals)
        return impurity.squared_error(totals) - impurity.squared_error(table), threshold
    for place in range(first_missing, len(here)):
        visit = here[place]
        for line in range(len(table) if math.isnan(column[visit.row]) else 0):
            table[line, np.uintp(visit.target)] += shares[line] * visit.weight
    return impurity.entropy_before(table, TINY) - impurity.entropy_after(table, TINY), threshold


@inlined
def _sum_lines(table: Floats, totals: Floats) -> None:
    impurity.clear(totals)
    for line in range(len(table)):
        for cell in range(table.shape[1]):
            totals[0, cell] += table[line, cell]


@inlined
def _set_shares(table: Floats, shares: Floats, numeric_class: bool) -> None:
    total = 0.0
    for line in range(len(table)):
        shares[line] = line_weight(table, line, numeric_class)
        total += shares[line]
    for line in range(len(table)):
        shares[line] = (
            1 / len(table) if total < (TINY if numeric_class else TOLERANCE) else shares[line] / total
        )


@inlined
def _share_out_numbers(visits: Records, table: Floats, shares: Floats, totals: Floats) -> None:
    """Weka takes every row from the first missing value on, so in a nominal column some count twice."""
    for place in range(len(visits)):
        target, weight = visits[place].target, visits[place].weight
        for line in range(len(table)):
            table[line, SUM] += shares[line] * target * weight
            table[line, SQUARES] += shares[line] * target * target * weight
            table[line, WEIGHT] += shares[line] * weight
        impurity.add_row(totals, 0, target, weight, True)


@entry_point
def alias_table(limits: Floats, aliases: Ints, queue: Ints) -> None:
    """Walker's table (1977) for drawing rows by weight. `limits` come as weights whose mean is 1."""
    rows, light, heavy = len(limits), 0, len(limits)
    for row in range(rows):
        if limits[row] < 1:
            queue[light], light = row, light + 1
        else:
            queue[heavy - 1], heavy = row, heavy - 1
    for place in range(rows - 1 if light else 0):
        if heavy == rows:
            break
        row, donor = queue[place], queue[heavy]
        aliases[row] = donor
        limits[donor] += limits[row] - 1
        if limits[donor] < 1:
            heavy += 1
    for row in range(rows):
        limits[row] += row


@entry_point
def draw_samples(limits: Floats, aliases: Ints, first_seed: int, samples: Floats) -> None:
    """Count how often each row is drawn, with replacement, for each tree."""
    rows = len(limits)
    for tree in range(len(samples)):
        state = seeded(int(np.int32(first_seed + tree)))
        for _ in range(rows):
            state, fraction = next_fraction(state)
            row = int(rows * fraction)
            samples[tree, row if rows * fraction < limits[row] else aliases[row]] += 1
        for row in range(rows):
            samples[tree, row] = samples[tree, row] or math.nan


@entry_point
def draw_seeding_rows(samples: Floats, targets: Floats, seeds: Ints, chosen: Ints) -> None:
    """For each tree, the row of its sample whose text goes into its seed, or -1 if the sample has none."""
    for tree in range(len(seeds)):
        present = 0
        for row in range(len(targets)):
            present += not math.isnan(samples[tree, row] + targets[row])
        to_pass = next_below(seeded(seeds[tree]), present)[1] if present else -1
        row = -1
        while to_pass >= 0:
            row += 1
            to_pass -= not math.isnan(samples[tree, row] + targets[row])
        chosen[tree] = row
