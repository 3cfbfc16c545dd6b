"""C4.5's choice of a test (Quinlan 1993, 1996), made for all the nodes of a level at once."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from replication.ports.rows import TOLERANCE, Floats, Ints, Training, renumbered, sums
from replication.ports.tree import Visits

_SMALLEST_GAP = 1e-5
_GAIN_SLACK = 1e-3
_LARGEST_MINIMUM = 25


class Tests(NamedTuple):
    """The nodes that split, and how."""

    nodes: Ints
    columns: Ints
    thresholds: Floats


@dataclass(frozen=True, eq=False)
class _Scores:
    """One entry per node and column. A test that is not allowed has a gain of NaN."""

    gain: Floats
    split_information: Floats
    cut: Floats


class Splitter:
    """Works on cells: the rows at one node that have one value in one column, weighed by class."""

    def __init__(self, training: Training, min_leaf: int) -> None:
        self.training, self.min_leaf = training, min_leaf
        found = [np.unique(column, return_inverse=True) for column in training.values.T]
        widths = np.array([len(levels) for levels, _ in found])
        # A slot is one value of one column; a column's missing value, if it has any, is its last slot.
        self.starts = np.concatenate([[0], widths.cumsum()])
        self.slots = np.array([ranks for _, ranks in found]).T + self.starts[:-1]
        self.slots = np.ascontiguousarray(self.slots)
        self.slot_value = np.concatenate([levels for levels, _ in found])
        self.slot_column = np.arange(len(widths)).repeat(widths)
        self.slot_known = ~np.isnan(self.slot_value)
        self.numeric = ~training.nominal
        # Attributes with very many values stay out of the average gain, unless all are like that.
        few_values = self.numeric | (0.3 * training.counts.sum() - training.sizes > TOLERANCE)
        self.averaged = few_values if few_values.any() else ~few_values

    def choose(self, visits: Visits, totals: Floats) -> Tests:
        """The best gain ratio among tests of average gain or more. `totals` is each node's weight."""
        scores = self._scores(visits, totals)
        gain = scores.gain.reshape(len(totals), -1)
        counted = ~np.isnan(gain) & self.averaged
        number = counted.sum(axis=1)
        average = np.where(counted, gain, 0).sum(axis=1) / np.where(number, number, np.nan)
        information = scores.split_information.reshape(gain.shape)
        eligible = (gain >= average[:, None] - _GAIN_SLACK) & (information >= TOLERANCE)
        ratio = np.divide(
            gain * totals[:, None], information, out=np.zeros_like(gain), where=eligible
        ).ravel()
        best = first_best(ratio, np.arange(len(totals)).repeat(gain.shape[1]), len(totals))
        nodes, columns = np.divmod(best, gain.shape[1])
        return Tests(nodes, columns, scores.cut[best])

    def observed(self, cuts: Floats, column: int) -> Floats:
        """Each cut moved down to a value that the training data holds."""
        levels = self.slot_value[self.starts[column] : self.starts[column + 1]]
        return np.asarray(levels[np.searchsorted(levels, cuts + TOLERANCE).clip(1) - 1])

    def _scores(self, visits: Visits, totals: Floats) -> _Scores:
        n_slots, n_columns, n_classes = len(self.slot_value), len(self.numeric), self.training.n_classes
        keys = self.slots.take(visits.rows, axis=0)
        keys += (visits.nodes * n_slots)[:, None]
        found, cell = renumbered(keys.ravel(), len(totals) * n_slots)
        offsets = (self.training.classes[visits.rows] * len(found)).repeat(n_columns)
        cells = sums(cell + offsets, visits.weights.repeat(n_columns), n_classes * len(found))
        cells = cells.reshape(n_classes, -1)
        node, slot = np.divmod(found, n_slots)
        complete = self.slot_known.all()
        if not complete:
            cells *= self.slot_known[slot]
        column = self.slot_column[slot]
        test, size = node * n_columns + column, len(totals) * n_columns
        weight, total = cells.sum(axis=0), totals.repeat(n_columns)

        by_class = np.array([sums(test, row, size) for row in cells])
        known = by_class.sum(axis=0)
        before = _xlogx(known) - _xlogx(by_class).sum(axis=0)
        whole = _xlogx(total) - _xlogx(total - known)
        spread = sums(test, _xlogx(weight), size)
        after = spread - sums(test, _xlogx(cells).sum(axis=0), size)
        gain = _gain(before - after, known, total)
        gain[sums(test, self.min_leaf - weight < TOLERANCE, size) < 2] = np.nan
        scores = _Scores(gain, whole - spread, np.full(size, np.nan))
        if not self.numeric.any():
            return scores

        gain.reshape(-1, n_columns)[:, self.numeric] = np.nan
        minimum = 0.1 * known / n_classes
        minimum = np.where(
            minimum - self.min_leaf < TOLERANCE, self.min_leaf, minimum.clip(max=_LARGEST_MINIMUM)
        )
        counts = self.training.counts[visits.rows]
        if complete:
            rows = sums(visits.nodes, counts, len(totals)).repeat(n_columns)
        else:
            rows = sums(test, sums(cell, counts.repeat(n_columns), len(found)) * self.slot_known[slot], size)
        minimum[2 * minimum - rows > TOLERANCE] = np.inf  # rows, not weight, must allow two sides

        ordered = self.numeric[column].nonzero()[0]
        test, value, cells = test[ordered], self.slot_value[slot[ordered]], cells.take(ordered, axis=1)
        running = cells.cumsum(axis=1)
        below = running - (running - cells).take(test.searchsorted(test), axis=1)
        left, least = below.sum(axis=0), minimum[test] - TOLERANCE
        allowed = (left > least) & (known[test] - left > least)
        cuts = (allowed[:-1] & (value[:-1] + _SMALLEST_GAP < value[1:])).nonzero()[0]
        test, below, left = test[cuts], below.take(cuts, axis=1), left[cuts]
        spread = _xlogx(left) + _xlogx(known[test] - left)
        after = spread - (_xlogx(below) + _xlogx(by_class.take(test, axis=1) - below)).sum(axis=0)
        gains = _gain(before[test] - after, known[test], total[test])
        best = first_best(gains, test, size)
        chosen = test[best]
        # Release 8 of C4.5 charges for the choice among the candidate cuts.
        net = gains[best] - np.log2(np.bincount(test)[chosen]) / total[chosen]
        gain[chosen] = np.where(net < TOLERANCE, np.nan, net)
        scores.split_information[chosen] = whole[chosen] - spread[best]
        scores.cut[chosen] = (value[cuts[best]] + value[cuts[best] + 1]) / 2
        return scores


def first_best(scores: Floats, groups: Ints, size: int) -> Ints:
    """Per group, the position where a scan ends that starts at 0 and moves only for a gain over TOLERANCE.

    `groups` is sorted. A group in which the scan never moves is left out.
    """
    top = np.zeros(size)
    np.maximum.at(top, groups, scores)
    short = top[groups] - scores
    near = ((short <= 2 * TOLERANCE) & (scores > TOLERANCE)).nonzero()[0]
    owner = groups[near]
    leading = np.ones(len(near), dtype=bool)
    leading[1:] = owner[1:] != owner[:-1]
    best = near[leading]
    # Only where scores creep up by about the tolerance does the scan have to be made step by step.
    for place in (short[best] > TOLERANCE).nonzero()[0]:
        record, group = 0.0, groups[best[place]]
        for position in range(*groups.searchsorted([group, group + 1])):
            if scores[position] - record > TOLERANCE:
                record, best[place] = scores[position], position
    return best


def _xlogx(weights: Floats) -> Floats:
    return weights * np.log2(np.where(weights < TOLERANCE, 1, weights))


def _gain(saved_bits: Floats, known: Floats, total: Floats) -> Floats:
    """Information gain per row, scaled by the share of rows whose value is known."""
    return np.where(np.abs(saved_bits) * known < TOLERANCE * total, 0, saved_bits / total)
