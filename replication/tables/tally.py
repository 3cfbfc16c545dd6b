"""Predictions summed up into what scores are made of: once, for each fold, or for each resample."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from replication.dataset.folds import Rows
from replication.dataset.model import Floats
from replication.runner.predictions import Predictions


def ratio(numerator: ArrayLike, denominator: ArrayLike) -> Floats:
    """NaN where the denominator is 0."""
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(np.equal(denominator, 0), np.nan, np.divide(numerator, denominator))


def defined(value: float | Floats) -> float | None:
    return None if np.isnan(value) else float(value)


@dataclass(frozen=True, eq=False)
class Confusion:
    """The diagonal and the sums of a confusion matrix. The last axis runs over the classes."""

    hits: Floats
    actual: Floats
    predicted: Floats
    classified: Floats
    total: Floats
    """With the rows that were left unclassified, which are outside the matrix."""

    @classmethod
    def of_matrix(cls, matrix: Floats) -> Self:
        """Rows are actual classes."""
        total = matrix.sum(axis=(-2, -1))
        return cls(np.diagonal(matrix, 0, -2, -1), matrix.sum(axis=-1), matrix.sum(axis=-2), total, total)

    @cached_property
    def false_positives(self) -> Floats:
        return self.predicted - self.hits

    @cached_property
    def false_negatives(self) -> Floats:
        return self.actual - self.hits

    @cached_property
    def true_negatives(self) -> Floats:
        return self.classified[..., None] - self.predicted - self.actual + self.hits


@dataclass(frozen=True, eq=False)
class Tally:
    """With `groups`, every sum has a first axis over the groups; with `draws` too, over the resamples."""

    predictions: Predictions
    groups: Rows | None = None
    """Each entry's group, from 0."""
    draws: Floats | None = None
    """Resamples by groups: how often each group was drawn."""
    counts_unclassified: bool = False
    """As in early releases, means are over all rows with a class, though some got no prediction."""
    _known: dict[object, Floats] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def by_fold(self) -> Self:
        return replace(self, groups=self.predictions.folds)

    def computed(self, formula: "Callable[[Tally], Floats]") -> Floats:
        """`formula(self)`, worked out once for all the classes and cells that need it."""
        if formula not in self._known:
            self._known[formula] = formula(self)
        return self._known[formula]

    @cached_property
    def confusion(self) -> Confusion:
        """Rows with a missing class do not count."""
        actual, predicted = self.predictions.actual, self.predictions.predicted
        right = self.sum_by_class(np.where(actual == predicted, actual, np.nan))
        are, said = (
            self.sum_by_class(np.where(self._scored, codes, np.nan)) for codes in (actual, predicted)
        )
        return Confusion(right, are, said, self.sum(1), self.total)

    @cached_property
    def _scored(self) -> NDArray[np.bool_]:
        return ~np.isnan(self.predictions.actual + self.predictions.predicted)

    @cached_property
    def total(self) -> Floats:
        """The weight of the rows that have a class."""
        return self.sum_by_class(0 * self.predictions.actual, size=1)[..., 0]

    @cached_property
    def divisor(self) -> Floats:
        """What turns a `sum` into a mean."""
        return self.total if self.counts_unclassified else self.sum(1)

    @cached_property
    def matrix(self) -> Floats:
        size, own = len(self.predictions.labels), self.predictions
        cells = self.sum_by_class(own.actual * size + own.predicted, size=size * size)
        return cells.reshape(*cells.shape[:-1], size, size)

    def sum(self, values: Floats | int) -> Floats:
        """The weighted sum over the entries that have both a class and a prediction."""
        return self.sum_by_class(np.where(self._scored, 0, np.nan), values, size=1)[..., 0]

    def sum_by_class(self, codes: Floats, values: Floats | int = 1, *, size: int = 0) -> Floats:
        """For each code below `size`, the weighted sum over its entries. NaN is no code."""
        return self._resampled(self._by_group(codes, values, size or len(self.predictions.labels)))

    def _by_group(self, codes: Floats, values: Floats | int, size: int) -> Floats:
        groups = np.zeros(len(codes), dtype=np.intp) if self.groups is None else self.groups
        known, shape = ~np.isnan(codes), (groups.max(initial=0) + 1, size)
        cells, weights = groups[known] * size + codes[known].astype(int), self.predictions.weights * values
        return np.bincount(cells, weights[known], shape[0] * size).astype(float).reshape(shape)

    def _resampled(self, by_group: Floats) -> Floats:
        if self.draws is not None:
            return np.tensordot(self.draws[:, : len(by_group)], by_group, axes=1)
        return by_group[0] if self.groups is None else by_group

    def areas(self, area: Callable[[NDArray[Any], NDArray[Any]], Floats]) -> Floats:
        """For each class, `area` of its own rows' weight and the others', at each probability.

        The probabilities rise along the last axis. As in Weka, a row with a missing class counts as one of
        another class.
        """
        own = self.predictions
        is_folded = self.groups is not None and self.draws is None
        curves = self.groups if self.groups is not None and is_folded else np.zeros_like(own.rows)
        found = []
        for index, probabilities in enumerate(own.distributions.T):
            ranks, is_own = _ranks_within(curves, probabilities), own.actual == index
            shape = curves.max(initial=0) + 1, ranks.max(initial=0) + 1
            cells, size = curves * shape[1] + ranks, shape[0] * shape[1]
            sides = (
                [np.bincount(cells, weights * side, size).reshape(shape) for side in (is_own, ~is_own)]
                for weights in self._weightings()
            )
            found.append(np.concatenate([area(ours, others) for ours, others in sides]))
        return np.transpose(found)[0] if self.groups is None else np.transpose(found)

    def _weightings(self) -> Iterable[Floats]:
        weights = self.predictions.weights
        return [weights] if self.draws is None else (weights * drawn[self.groups] for drawn in self.draws)


def _ranks_within(groups: Rows, values: Floats) -> Rows:
    """How many distinct smaller values there are in each entry's own group."""
    overall = np.unique(values, return_inverse=True)[1]
    keys, places = np.unique(groups * len(values) + overall, return_inverse=True)
    return places - np.searchsorted(keys, groups * len(values))


class Guesses(Tally):
    """What is expected of guessing each class as often as the predictions' one distribution says."""

    @cached_property
    def matrix(self) -> Floats:
        own = self.predictions
        sizes = self._by_group(own.actual, 1, len(own.labels))
        if self.groups is None:
            return np.asarray(sizes[0, :, None] * own.distributions[0])
        guessed = Guesses(own).confusion.predicted  # each group gets its share of the whole's guesses
        return self._resampled(sizes[..., None] * guessed / guessed.sum())

    @cached_property
    def confusion(self) -> Confusion:
        return Confusion.of_matrix(self.matrix)


def of_matrix(matrix: Floats, unclassified: float = 0) -> Tally:
    """A printed confusion matrix, for the scores that need no more.

    Each cell is one weighted entry. A last entry, which has no answer, stands for the unclassified rows.
    """
    actual, predicted = np.nonzero(matrix)
    size, weights = len(matrix), np.r_[matrix[actual, predicted], unclassified]
    answers = np.vstack([np.eye(size)[predicted], np.zeros(size)])
    labels, zeros = tuple(map(str, range(size))), np.zeros(len(weights), dtype=np.intp)
    priors = np.full((1, size), np.nan)
    return Tally(Predictions(labels, zeros, zeros, np.r_[actual, 0.0], answers, weights, priors))
