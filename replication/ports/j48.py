"""C4.5 (Quinlan 1993) as Weka's J48 grows and prunes it."""

import numpy as np

from replication.ports.base import Port, PortError, require
from replication.ports.pruning import Pruner, collapse
from replication.ports.rows import TOLERANCE, Floats, Training, class_weights
from replication.ports.splits import Splitter
from replication.ports.tree import Tree, Visits, at_root


class J48(Port):
    """A tree with a branch for each nominal value, chosen by gain ratio.

    A test needs two branches of weight `min_leaf` or more. Subtrees that do not lower the training
    error are collapsed even when not `pruned`. Pruning is pessimistic, at `confidence`, and with
    `subtree_raising` may put a node's largest branch in its place. A row that lacks a tested value
    goes down every branch, with its weight shared out.
    """

    def __init__(
        self,
        *,
        pruned: bool = True,
        confidence: float = 0.25,
        min_leaf: int = 2,
        subtree_raising: bool = True,
    ) -> None:
        self.pruned = pruned
        self.confidence = confidence
        self.min_leaf = min_leaf
        self.subtree_raising = subtree_raising

    def learn(self, training: Training) -> Tree:
        merged = training.merged()
        return self.grow(self.splitter(merged), merged)

    def splitter(self, training: Training) -> Splitter:
        """The part of the work that does not depend on the weights, which boosting does once."""
        require("min_leaf", self.min_leaf, at_least=1, whole=True)
        require("confidence", self.confidence, at_least=TOLERANCE)
        if self.confidence > 0.5:
            raise PortError(f"confidence must be at most 0.5; got {self.confidence!r}.")
        return Splitter(training, self.min_leaf)

    def grow(self, splitter: Splitter, training: Training) -> Tree:
        tree = _grown(splitter, training)
        collapse(tree)
        if self.pruned:
            Pruner(tree, training, confidence=self.confidence, raising=self.subtree_raising).prune()
        return tree


def _grown(splitter: Splitter, training: Training) -> Tree:
    """Level by level. Within the loop, nodes are numbered from the start of their own level."""
    visits, nodes, done = at_root(training.weights), 1, 0
    levels: list[Tree] = []
    branches = np.where(training.nominal, training.sizes, 2)
    while nodes:
        classes = training.classes[visits.rows]
        weights = class_weights(visits.nodes, classes, visits.weights, (nodes, training.n_classes))
        level = _leaves(weights)
        totals = weights.sum(axis=1)
        is_open = (2 * splitter.min_leaf - totals <= TOLERANCE) & (totals - weights.max(axis=1) >= TOLERANCE)
        opened = is_open.nonzero()[0]
        if len(opened):
            visits = visits.where(is_open[visits.nodes].nonzero()[0])
            among_open = Visits(visits.rows, (is_open.cumsum() - 1)[visits.nodes], visits.weights)
            tests = splitter.choose(among_open, totals[opened])
            for column in set(tests.columns[splitter.numeric[tests.columns]].tolist()):
                cuts = tests.columns == column
                tests.thresholds[cuts] = splitter.observed(tests.thresholds[cuts], column)
            split = opened[tests.nodes]
            level.branches[split], level.column[split] = branches[tests.columns], tests.columns
            level.threshold[split] = tests.thresholds
            level.first_child = level.branches.cumsum() - level.branches
            visits = visits.where(level.branches[visits.nodes].nonzero()[0])
            visits = level.step(training.values, visits, training=True)
        done += nodes
        level.first_child += done
        levels.append(level)
        nodes = int(level.branches.sum())
    return Tree(*map(np.concatenate, zip(*(vars(level).values() for level in levels), strict=True)))


def _leaves(weights: Floats) -> Tree:
    branches, first_child, column = np.zeros((3, len(weights)), dtype=np.intp)
    return Tree(branches, first_child, column, np.full(len(weights), np.nan), weights)
