"""C4.5's two ways of cutting a grown tree back."""

import math

import numpy as np
from scipy.special import ndtri

from replication.ports.rows import TOLERANCE, Floats, Training, class_weights, sums
from replication.ports.tree import Tree, Visits, at_root

_COLLAPSE_SLACK = 1e-3
_PRUNING_SLACK = 0.1 + TOLERANCE


def collapse(tree: Tree) -> None:
    """Make a leaf of every subtree that does not lower the training error."""
    as_leaf = tree.weights.sum(axis=1) - tree.weights.max(axis=1)
    as_subtree = as_leaf.copy()
    for nodes, children, parents in reversed(list(tree.levels())):
        as_subtree[nodes] = sums(parents, as_subtree[children], len(nodes))
    tree.branches[as_subtree >= as_leaf - _COLLAPSE_SLACK] = 0


class Pruner:
    """From the bottom up, puts a leaf or its largest branch in a subtree's place if that is about as good."""

    def __init__(self, tree: Tree, training: Training, *, confidence: float, raising: bool) -> None:
        self.tree, self.training, self.raising = tree, training, raising
        self.confidence = float(np.float32(confidence))  # Weka holds it in single precision
        self.z = float(ndtri(1 - self.confidence))
        self.errors: dict[int, float] = {}  # estimated, for each subtree already pruned

    def prune(self) -> None:
        pending = [(0, at_root(self.training.weights), False)]
        while pending:
            node, visits, children_pruned = pending.pop()
            if children_pruned:
                if self._cut_back(node, visits):
                    pending.append((node, visits, False))
            elif self.tree.branches[node]:
                pending.append((node, visits, True))
                if inner := [child for child in self.tree.children(node) if self.tree.branches[child]]:
                    below = self.tree.step(self.training.values, visits, training=True)
                    pending += [(child, below.where(below.nodes == child), False) for child in inner]

    def _cut_back(self, node: int, visits: Visits) -> bool:
        """Whether a branch was raised, so that the node must be pruned again."""
        tree, children = self.tree, self.tree.children(node)
        weights = tree.weights[children.start : children.stop].tolist()
        as_leaf = self._estimate(tree.weights[node].tolist())
        as_subtree, largest, most = 0.0, children.start, 0.0
        for child, by_class in zip(children, weights, strict=True):
            as_subtree += self.errors[child] if tree.branches[child] else self._estimate(by_class)
            if most - sum(by_class) < TOLERANCE:  # among equals, the last
                largest, most = child, sum(by_class)
        as_branch = as_leaf if self.raising else math.inf
        if self.raising and tree.branches[largest]:
            ends = tree.leaves(self.training.values, visits.at(largest), training=True)
            leaves, leaf_of_visit = np.unique(ends.nodes, return_inverse=True)
            by_leaf = self._weigh(ends._replace(nodes=leaf_of_visit), len(leaves))
            as_branch = sum(map(self._estimate, by_leaf.tolist()))
        if as_leaf - min(as_subtree, as_branch) < _PRUNING_SLACK:
            tree.branches[node] = 0
        elif as_branch - as_subtree < _PRUNING_SLACK:
            self._raise(largest, node, visits)
            return True
        self.errors[node] = as_subtree
        return False

    def _raise(self, child: int, node: int, visits: Visits) -> None:
        tree = self.tree
        for array in (tree.branches, tree.first_child, tree.column, tree.threshold):
            array[node] = array[child]
        tree.branches[child] = 0  # its children have one parent, whose classes an empty leaf takes
        below = np.array([node])
        for level in tree.descend(self.training.values, visits, training=True):
            tree.weights[below] = self._weigh(level, len(tree.branches))[below]
            below, _ = tree.all_children(below)
        while len(below):  # what no row reaches any more
            tree.weights[below] = 0
            below, _ = tree.all_children(below)

    def _weigh(self, visits: Visits, nodes: int) -> Floats:
        classes = self.training.classes[visits.rows]
        return class_weights(visits.nodes, classes, visits.weights, (nodes, self.training.n_classes))

    def _estimate(self, by_class: list[float]) -> float:
        total = sum(by_class)
        return self._upper_limit(total, total - max(by_class)) if total >= TOLERANCE else 0.0

    def _upper_limit(self, total: float, wrong: float) -> float:
        """The upper confidence limit of the errors: exact for none, Wilson's from one, linear between."""
        if wrong < 1:
            flawless = total * (1 - math.pow(self.confidence, 1 / total))
            if wrong == 0:
                return flawless
            return flawless + wrong * (self._upper_limit(total, 1) - flawless)
        if wrong + 0.5 >= total:
            return max(total, wrong)
        rate, z = (wrong + 0.5) / total, self.z
        margin = z * math.sqrt(rate * (1 - rate) / total + (z / total / 2) ** 2)
        return total * (rate + z * z / (2 * total) + margin) / (1 + z * z / total)
