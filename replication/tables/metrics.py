"""Scores from confusion matrices. An undefined score is NaN here, and None in a table; never 0."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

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
    """Row weights by actual and predicted class. A last column holds the rows left unclassified.

    Leading axes are kept, so one object can hold a matrix for each fold, story or resample.
    """

    counts: Floats

    @classmethod
    def of(cls, predictions: Predictions, groups: ArrayLike | None = None) -> "Confusion":
        """One matrix, or one for each group number from 0 up. Rows with a missing class do not count."""
        size = len(predictions.labels)
        group = np.zeros(len(predictions.rows), dtype=int) if groups is None else np.asarray(groups)
        counts = np.zeros((group.max(initial=0) + 1, size, size + 1))
        known = ~np.isnan(predictions.actual)
        actual, predicted = predictions.actual[known], np.nan_to_num(predictions.predicted[known], nan=size)
        np.add.at(
            counts, (group[known], actual.astype(int), predicted.astype(int)), predictions.weights[known]
        )
        return cls(counts[0] if groups is None else counts)

    @property
    def matrix(self) -> Floats:
        return self.counts[..., :-1]

    @property
    def hits(self) -> Floats:
        return np.diagonal(self.matrix, axis1=-2, axis2=-1)

    @property
    def actual(self) -> Floats:
        return np.asarray(self.matrix.sum(axis=-1))

    @property
    def predicted(self) -> Floats:
        return np.asarray(self.matrix.sum(axis=-2))

    def four_counts(self, positive: int) -> tuple[float, float, float, float]:
        """TP, FP, FN and TN of a single matrix."""
        hits, predicted, actual = (float(each[positive]) for each in (self.hits, self.predicted, self.actual))
        return hits, predicted - hits, actual - hits, float(self.matrix.sum()) - predicted - actual + hits

    @property
    def accuracy(self) -> Floats:
        return ratio(self.hits.sum(axis=-1), self.counts.sum(axis=(-2, -1)))

    @property
    def kappa(self) -> Floats:
        """(observed − chance agreement) / (1 − chance); as in Weka, 1 when chance agreement is 1."""
        total = self.actual.sum(axis=-1)
        chance = (self.actual * self.predicted).sum(axis=-1)
        kappa = ratio(self.hits.sum(axis=-1) * total - chance, total**2 - chance)
        return np.where((total > 0) & np.isnan(kappa), 1.0, kappa)

    @property
    def precision(self) -> Floats:
        """For each class; undefined for one that is never predicted."""
        return ratio(self.hits, self.predicted)

    @property
    def recall(self) -> Floats:
        """For each class; undefined for one that never occurs."""
        return ratio(self.hits, self.actual)

    @property
    def f_measure(self) -> Floats:
        """2PR / (P + R) for each class; undefined where either is, and 0 where both are 0."""
        undefined = (self.actual == 0) | (self.predicted == 0)
        return np.where(undefined, np.nan, ratio(2 * self.hits, self.actual + self.predicted))


def roc_areas(predictions: Predictions) -> Floats:
    """For each class, the chance that a row of it outranks a row of another; a tie counts half.

    As in Weka, a row with a missing class counts as one of another class.
    """
    areas = []
    for index, probabilities in enumerate(predictions.distributions.T):
        rank = np.unique(probabilities, return_inverse=True)[1]
        own = np.bincount(rank, predictions.weights * (predictions.actual == index))
        other = np.bincount(rank, predictions.weights * (predictions.actual != index))
        areas.append(ratio(own @ (other.cumsum() - other / 2), own.sum() * other.sum()))
    return np.array(areas)
