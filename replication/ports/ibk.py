"""Nearest neighbours (Aha, Kibler and Albert 1991) as Weka's IBk finds and counts them."""

import numpy as np

from replication.ports.base import Port, require
from replication.ports.rows import Floats, Ints, Training, chunks, class_weights, distinct, normalised, sums


class IBk(Port):
    """Euclidean nearest neighbours in which every row tied at the k-th distance votes.

    A nominal mismatch adds 1 to the squared distance, and numbers are min-max scaled. A missing value
    is as far away as it can be. A row votes with its weight, but counts as one of the `k` whatever
    its weight. Each class starts with 1/N of a vote.

    With `widen_ranges`, as in Weka, each row given to `predict` widens the ranges for itself and the
    rows after it in that call, so the order of the rows can matter.
    """

    def __init__(self, k: int = 1, *, widen_ranges: bool = True) -> None:
        self.k = k
        self.widen_ranges = widen_ranges

    def learn(self, training: Training) -> "_Neighbours":
        require("k", self.k, at_least=1, whole=True)
        return _Neighbours(training, self.k, self.widen_ranges)


class _Neighbours:
    def __init__(self, training: Training, k: int, widen_ranges: bool) -> None:
        first, group = distinct(training.values)
        self.values = training.values[first]
        self.sizes = training.sizes
        self.counts = sums(group, training.counts, len(first))
        self.votes = class_weights(
            group, training.classes, training.weights, (len(first), training.n_classes)
        )
        self.rows = int(self.counts.sum())
        self.k = min(k, self.rows)
        self.widen_ranges = widen_ranges

    def distribution(self, values: Floats) -> Floats:
        votes = np.full((len(values), self.votes.shape[1]), 1 / self.rows)
        numeric = self.sizes == 0
        seen = values[:, numeric] if self.widen_ranges else np.full_like(values[:, numeric], np.nan)
        low = np.fmin(np.fmin.accumulate(seen), np.fmin.reduce(self.values[:, numeric]))
        high = np.fmax(np.fmax.accumulate(seen), np.fmax.reduce(self.values[:, numeric]))
        low, width = np.nan_to_num(low), np.nan_to_num(high - low)
        widened = np.flatnonzero(((low[1:] != low[:-1]) | (width[1:] != width[:-1])).any(axis=1)) + 1
        for start, stop in zip([0, *widened], [*widened, len(values)], strict=True):
            both = np.vstack([self.values, values[start:stop]])
            numbers = both[:, numeric] - low[start]
            both[:, numeric] = numbers / np.where(width[start] > 0, width[start], np.inf)
            votes[start:stop] += self._votes(both)
        return normalised(votes)

    def _votes(self, both: Floats) -> Floats:
        """`both` holds the scaled training rows, then the scaled queries."""
        stored, queries = np.split(both, [len(self.values)])
        votes = np.zeros((len(queries), self.votes.shape[1]))
        searched = np.arange(len(queries))
        if len(queries) > 64:
            # A complete row with k copies in training has those copies as its neighbours.
            first, group = distinct(both)
            own, asked = np.split(group, [len(stored)])
            votes = np.column_stack([sums(own, column, len(first)) for column in self.votes.T])[asked]
            few = sums(own, self.counts, len(first))[asked] < self.k
            searched = np.flatnonzero(few | np.isnan(queries).any(axis=1))
        if len(searched):
            distances = _Distances(stored, self.sizes)
            for part in chunks(len(searched), len(stored)):
                votes[searched[part]] = self._nearest_votes(distances.squared(queries[searched[part]]))
        return votes

    def _nearest_votes(self, distances: Floats) -> Floats:
        if self.k == 1:
            return np.asarray((distances == distances.min(axis=1, keepdims=True)) @ self.votes)
        # The k nearest distinct rows hold at least k rows, so the k-th distance is at most theirs.
        last = min(self.k, distances.shape[1]) - 1
        bound = np.partition(distances, last, axis=1)[:, last, None]
        query, row = np.divmod(np.flatnonzero(distances <= bound), distances.shape[1])
        near = distances[query, row]
        order = np.lexsort((near, query))
        row, near = row[order], near[order]
        running = np.cumsum(self.counts[row])
        before = (running - self.counts[row])[np.searchsorted(query, np.arange(len(distances)))]
        within = near <= near[np.searchsorted(running, before + self.k)][query]
        query, row = query[within], row[within]
        return np.column_stack([sums(query, column[row], len(distances)) for column in self.votes.T])


class _Distances:
    """Sums squared differences in column order, since ties are found by exact equality."""

    def __init__(self, stored: Floats, sizes: Ints) -> None:
        self.columns = np.ascontiguousarray(stored.T)
        self.nominal = sizes > 0
        self.incomplete = [np.isnan(column).any() for column in self.columns]

    def squared(self, queries: Floats) -> Floats:
        total = np.zeros((len(queries), self.columns.shape[1]))
        for index, stored in enumerate(self.columns):
            asked = queries[:, index, None]
            if self.nominal[index]:
                total += asked != stored
                continue
            gap = asked - stored
            if self.incomplete[index] or np.isnan(asked).any():
                farthest = np.fmax(np.maximum(asked, 1 - asked), np.maximum(stored, 1 - stored))
                gap = np.where(np.isnan(gap), np.nan_to_num(farthest, nan=1), gap)
            total += np.square(gap, out=gap)
        return total
