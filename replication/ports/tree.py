"""A decision tree held in arrays, through which many rows travel at once, a level at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from replication.ports.rows import TOLERANCE, Floats, Ints, Mask, sums


class Visits(NamedTuple):
    """Rows at nodes. A row that lacks a tested value goes down every branch, with part of its weight."""

    rows: Ints
    nodes: Ints
    weights: Floats

    def where(self, keep: Mask | Ints) -> "Visits":
        return Visits(self.rows[keep], self.nodes[keep], self.weights[keep])

    def at(self, node: int) -> "Visits":
        return Visits(self.rows, np.full(len(self.rows), node), self.weights)


def joined(parts: Iterable[Visits]) -> Visits:
    return Visits(*map(np.concatenate, zip(*parts, strict=True)))


def at_root(weights: Floats) -> Visits:
    return Visits(np.arange(len(weights)), np.zeros(len(weights), dtype=np.intp), weights)


@dataclass(eq=False)
class Tree:
    """Each array has one entry per node. Node 0 is the root, and a node's children are consecutive."""

    branches: Ints  # a leaf has none
    first_child: Ints
    column: Ints
    threshold: Floats  # NaN where the column is nominal
    weights: Floats  # of the training rows that reach the node, by class

    def children(self, node: int) -> range:
        return range(self.first_child[node], self.first_child[node] + self.branches[node])

    def all_children(self, nodes: Ints) -> tuple[Ints, Ints]:
        """Every child of `nodes`, and the position in `nodes` of its parent."""
        branches = self.branches[nodes]
        parents = np.arange(len(nodes)).repeat(branches)
        offsets = self.first_child[nodes] - (branches.cumsum() - branches)
        return offsets[parents] + np.arange(len(parents)), parents

    def levels(self) -> Iterator[tuple[Ints, Ints, Ints]]:
        """From the top: the inner nodes of a level, with `all_children` of them."""
        children = np.zeros(1, dtype=np.intp)
        while len(nodes := children[self.branches[children] > 0]):
            children, parents = self.all_children(nodes)
            yield nodes, children, parents

    def step(self, values: Floats, visits: Visits, *, training: bool) -> Visits:
        """Move visits from inner nodes to their children.

        A row that lacks the value is shared out as the other visits are, if `training`, and else as
        the training rows were.
        """
        tested = values[visits.rows, self.column[visits.nodes]]
        threshold = self.threshold[visits.nodes]
        branch = np.where(np.isnan(threshold), tested, tested - threshold >= TOLERANCE)
        missing = np.isnan(tested)
        if not missing.any():
            return Visits(
                visits.rows, self.first_child[visits.nodes] + branch.astype(np.intp), visits.weights
            )
        known, lacking = visits.where(~missing), visits.where(missing)
        known = known._replace(nodes=self.first_child[known.nodes] + branch[~missing].astype(np.intp))
        size = int((self.first_child + self.branches).max())
        reaching = sums(known.nodes, known.weights, size) if training else self.weights.sum(axis=1)
        children, parents = self.all_children(lacking.nodes)
        total = sums(parents, reaching[children], len(lacking.rows))[parents]
        even = 1 / self.branches[lacking.nodes][parents]
        shares = np.divide(reaching[children], total, out=even, where=total >= TOLERANCE)
        shared = Visits(lacking.rows[parents], children, lacking.weights[parents] * shares)
        shared = shared.where(shares > TOLERANCE if training else reaching[children] >= TOLERANCE)
        return joined([known, shared])

    def descend(self, values: Floats, visits: Visits, *, training: bool) -> Iterator[Visits]:
        """The visits at each level, from the given ones down to the leaves."""
        while True:
            yield visits
            inner = self.branches[visits.nodes].nonzero()[0]
            if not len(inner):
                return
            visits = self.step(values, visits.where(inner), training=training)

    def leaves(self, values: Floats, visits: Visits, *, training: bool) -> Visits:
        every = joined(self.descend(values, visits, training=training))
        return every.where(self.branches[every.nodes] == 0)

    def distribution(self, values: Floats) -> Floats:
        ends = self.leaves(values, at_root(np.ones(len(values))), training=False)
        shares = self._shares()[ends.nodes].T * ends.weights
        return np.column_stack([sums(ends.rows, share, len(values)) for share in shares])

    def _shares(self) -> Floats:
        """Each node's class distribution. A leaf that no training row reached has its parent's."""
        weights = self.weights.copy()
        inner = self.branches.nonzero()[0]
        children, parents = self.all_children(inner)
        empty = weights.sum(axis=1)[children] < TOLERANCE
        weights[children[empty]] = self.weights[inner[parents[empty]]]
        totals = weights.sum(axis=1, keepdims=True)
        return weights / np.where(totals > 0, totals, 1)
