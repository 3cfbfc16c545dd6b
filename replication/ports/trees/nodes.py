"""Trees held in arrays: sending training rows down them, and asking them about new rows."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from replication.ports.base import Model
from replication.ports.compiled import entry_point, inner
from replication.ports.rows import Floats, Header, Ints, Records, Training
from replication.ports.trees.visits import VISIT, put

NODE = np.dtype(
    [
        ("column", "i4"),
        ("branches", "i4"),  # a leaf has none
        ("first_child", "i4"),  # a node's children are consecutive
        ("parent", "i4"),
        ("depth", "i4"),
        ("nominal", "?"),
        ("threshold", "f8"),  # for a nominal column, the one value on the first branch, or NaN for one each
        ("share", "f8"),  # of the parent's weight; what a row that lacks the parent's value brings here
        ("weight", "f8"),
        ("start", "i8"),  # while learning, where its visits are
        ("stop", "i8"),
        ("errors", "f8"),  # while pruning
    ],
    align=True,
)
NO_ROOM = -1


class Routing(NamedTuple):
    """How a kind of tree sends rows down and answers."""

    slack: float
    """A number takes the first branch if it exceeds the threshold by less than this."""
    floor: float
    """A node with less weight than this is empty, and a branch with no larger a share gets no rows."""
    laplace: float = 0.0
    """Added to the weight of each class."""
    weigh_on_return: bool = False
    """Whether shares multiply the answers coming up, or the row going down. Only the rounding differs."""


@dataclass(frozen=True, eq=False)
class Trees(Model):
    """One tree or several. The distribution is the sum of theirs."""

    header: Header
    nodes: Records
    cells: Floats
    """For each node, a line as in `impurity`."""
    roots: Ints
    routing: Routing

    def distribution(self, values: Floats) -> Floats:
        answers = np.zeros((len(values), max(len(self.header.class_labels), 1)))
        self.add_answers(values, answers)
        return answers

    def add_answers(self, values: Floats, answers: Floats) -> None:
        height = int(self.nodes["depth"].max()) + 2
        forks, sums, scales = np.empty(height, np.intp), np.empty((height, answers.shape[1])), np.ones(height)
        _answer(self.nodes, self.cells, self.roots, self.routing, values, answers, forks, sums, scales)

    def children(self, node: int) -> range:
        first = int(self.nodes["first_child"][node])
        return range(first, first + int(self.nodes["branches"][node]))


def cell_count(training: Training) -> int:
    return training.n_classes or 3


def with_room(
    training: Training, trees: int, build: Callable[[Records, Floats, Records], int]
) -> tuple[Records, Floats]:
    """The nodes and cells that `build` makes. It returns their number, or NO_ROOM to be given more room."""
    rows = len(training.targets)
    node_room, visit_room = trees * (2 * rows + 64) + int(training.sizes.max()), 24 * rows + 64
    while True:
        nodes, cells = np.empty(node_room, NODE), np.empty((node_room, cell_count(training)))
        if (count := build(nodes, cells, np.empty(visit_room, VISIT))) != NO_ROOM:
            nodes.resize(count, refcheck=False)
            cells.resize((count, cells.shape[1]), refcheck=False)
            return nodes, cells
        node_room, visit_room = 4 * node_room, 4 * visit_room


@inner
def plant(nodes: Records, root: int, visits: Records, targets: Floats, weights: Floats) -> int:
    """Make a root of the rows that have a class and a weight, and return their number."""
    count = 0
    for row in range(len(targets)):
        if not math.isnan(targets[row] + weights[row]):
            put(visits, count, row, targets[row], weights[row])
            count += 1
    node = nodes[root]
    node.parent, node.depth, node.share, node.start, node.stop = root, 0, 1.0, 0, count
    return count


@inner
def branch_of(value: float, nominal: bool, threshold: float, slack: float) -> int:
    if not nominal:
        return 0 if value - threshold < slack else 1
    if math.isnan(threshold):
        return int(value)
    return 0 if value == threshold else 1


@inner
def send_down(nodes: Records, node: int, visits: Records, free: int, column: Floats, routing: Routing) -> int:
    """Copy a node's visits to its children, whose shares are set, from `free` on. Returns the new `free`."""
    test = nodes[node]
    children = nodes[test.first_child : test.first_child + test.branches]
    here = visits[test.start : test.stop]
    free = _reserve(children, here, column, test.nominal, test.threshold, routing, free)
    if free > len(visits):
        return NO_ROOM
    for branch in range(len(children)):
        children[branch].parent, children[branch].depth = node, test.depth + 1
    for place in range(len(here)):
        visit = here[place]
        value = column[visit.row]
        if not math.isnan(value):
            child = children[branch_of(value, test.nominal, test.threshold, routing.slack)]
            put(visits, child.stop, visit.row, visit.target, visit.weight)
            child.stop += 1
            continue
        for branch in range(len(children)):
            child = children[branch]
            if child.share > routing.floor:
                put(visits, child.stop, visit.row, visit.target, child.share * visit.weight)
                child.stop += 1
    return free


@inner
def _reserve(
    children: Records,
    here: Records,
    column: Floats,
    nominal: bool,
    threshold: float,
    routing: Routing,
    free: int,
) -> int:
    missing = 0
    for branch in range(len(children)):
        children[branch].stop = 0
    for place in range(len(here)):
        value = column[here[place].row]
        if math.isnan(value):
            missing += 1
        else:
            children[branch_of(value, nominal, threshold, routing.slack)].stop += 1
    for branch in range(len(children)):
        child = children[branch]
        count = child.stop + (missing if child.share > routing.floor else 0)
        child.start = child.stop = free
        free += count
    return free


@entry_point
def _answer(
    nodes: Records,
    cells: Floats,
    roots: Ints,
    routing: Routing,
    values: Floats,
    answers: Floats,
    forks: Ints,
    sums: Floats,
    scales: Floats,
) -> None:
    """A row forks where it lacks a value. `forks[level]` is the branch being followed at that fork."""
    width = answers.shape[1]
    for tree in range(len(roots)):
        for row in range(len(values)):
            level, node, scale = 0, roots[tree], 1.0
            while True:
                node, forked = _descend(nodes, node, values[row], routing)
                if forked:
                    level += 1
                    forks[level], scales[level] = nodes[node].first_child, scale
                    for label in range(width):
                        sums[level, label] = 0.0
                else:
                    total = nodes[node].weight + routing.laplace * width
                    for label in range(width):
                        sums[level + 1, label] = scale * ((cells[node, label] + routing.laplace) / total)
                    level = _climb(nodes, routing, forks, sums, level)
                    if level == 0:
                        break
                node = forks[level]
                scale = 1.0 if routing.weigh_on_return else nodes[node].share * scales[level]
            for label in range(width):
                answers[row, label] += sums[1, label]


@inner
def _descend(nodes: Records, node: int, row: Floats, routing: Routing) -> tuple[int, bool]:
    """To the node that answers, or to one whose value the row lacks. A parent answers for an empty node."""
    while True:
        test = nodes[node]
        if test.weight < routing.floor:
            return test.parent, False
        if test.branches == 0:
            return node, False
        if math.isnan(row[test.column]):
            return node, True
        node = test.first_child + branch_of(row[test.column], test.nominal, test.threshold, routing.slack)


@inner
def _climb(nodes: Records, routing: Routing, forks: Ints, sums: Floats, level: int) -> int:
    """Add the answer in `sums[level + 1]` to its fork, and return the deepest fork with a branch left."""
    while level:
        branch = nodes[forks[level]]
        if branch.weight >= routing.floor:
            share = branch.share if routing.weigh_on_return else 1.0
            for label in range(sums.shape[1]):
                sums[level, label] += share * sums[level + 1, label]
        forks[level] += 1
        if forks[level] < nodes[branch.parent].first_child + nodes[branch.parent].branches:
            break
        level -= 1
    return level
