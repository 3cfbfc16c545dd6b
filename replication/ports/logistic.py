"""Multinomial logistic regression with a ridge penalty (le Cessie and van Houwelingen 1992)."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np

from replication.ports.base import Model, OrderedPort, require
from replication.ports.curvature import Factors
from replication.ports.elementary import log
from replication.ports.frames import PortError
from replication.ports.logistic_loss import Loss
from replication.ports.logistic_solver import STEPS_PER_ROUND, Ray, descend
from replication.ports.rows import (
    Floats,
    Ints,
    Mask,
    Training,
    compact,
    filled,
    normalised,
    one_hot,
    running_sum,
)

MOST_COEFFICIENTS = 20_000
_MOST_DISTINCT = 99.0
"""In percent of the rows. A nominal attribute with more distinct values is taken for an identifier."""


class Logistic(OrderedPort):
    """On filled, one-hot coded and standardised rows. The last class is the reference, with a score of 0.

    Parameters
    ----------
    ridge
        `-R`: the penalty on the squares of the coefficients. scikit-learn's `C` is 1 / (2 · ridge).
    max_iterations
        `-M`; None goes on until the solver converges.
    standardise
        False is `-S`.
    class_order
        The classes in declared order, where `y` is not categorical.
    weka
        The release to follow.

    Examples
    --------
    >>> Logistic().fit([[0], [0], [0], [1], [1], [1]], list("aababb")).predict_proba([[0]]).round(3)
    array([[0.667, 0.333]])
    """

    def __init__(
        self,
        *,
        ridge: float = 1e-8,
        max_iterations: int | None = None,
        standardise: bool = True,
        class_order: Sequence[Hashable] | None = None,
        weka: str | None = None,
    ) -> None:
        self.ridge = ridge
        self.max_iterations = max_iterations
        self.standardise = standardise
        self.class_order = class_order
        self.weka = weka

    def _learn(self, training: Training) -> Model:
        require("ridge", self.ridge, at_least=0)
        if self.max_iterations is not None:
            require("max_iterations", self.max_iterations, at_least=0, whole=True)
        fill = training.fill()
        values = filled(training.values, fill)
        useful = _useful(values, training.sizes)
        coded = one_hot(values[:, useful], training.sizes[useful])
        means, deviations = _plain_moments(coded, training.weights)
        scaled = (deviations > 0) & bool(self.standardise)
        origins, units = np.where(scaled, means, 0), np.where(scaled, deviations, 1)
        found = self._solved(
            compact(np.column_stack([np.ones(len(coded)), (coded - origins) / units])), training
        )
        slopes = found[:, 1:] / units
        return _Odds(
            fill, useful, training.sizes[useful], slopes, found[:, 0] - (slopes * origins).sum(axis=1)
        )

    def _solved(self, rows: Floats, training: Training) -> Floats:
        classes, free_classes = training.classes, training.n_classes - 1
        size = free_classes * rows.shape[1]
        if size > MOST_COEFFICIENTS:
            raise PortError(
                f"Logistic would have {size:,} coefficients, and Weka's solver keeps a number for each pair "
                f"of them. The limit is {MOST_COEFFICIENTS:,}: select fewer attributes."
            )
        room = np.zeros((training.n_classes, len(rows))), np.empty((3, len(rows)))
        terms = training.weights, float(self.ridge), self._release.logistic_adds_logs
        loss = Loss(rows, compact(rows.T), classes, *terms, *room)
        line = Ray(*np.zeros((5, size)))
        counts = np.bincount(classes, minlength=training.n_classes)
        log_counts = np.array([log(count + 1.0) for count in counts.tolist()])
        line.start[:: rows.shape[1]] = log_counts[:-1] - log_counts[-1]
        factors = Factors(np.empty((size, size)), *np.empty((2, size)))
        steps = STEPS_PER_ROUND if self.max_iterations is None else int(self.max_iterations)
        may_overshoot = self._release.line_search_overshoots
        while not descend(loss, line, factors, steps, may_overshoot) and self.max_iterations is None:
            pass
        return line.start.reshape(free_classes, rows.shape[1])


def _plain_moments(values: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """Each column's mean and deviation from its sum of squares, which rounds otherwise than `moments`."""
    total, weighted = running_sum(weights), weights[:, None] * values
    means = weighted.cumsum(axis=0)[-1] / total
    squares = np.abs((weighted * values).cumsum(axis=0)[-1] - total * means * means)
    return means, np.sqrt(squares / (total - 1)) if total > 1 else np.zeros_like(means)


def _useful(values: Floats, sizes: Ints) -> Mask:
    """What Weka's RemoveUseless keeps."""
    useful: Mask = (values != values[0]).any(axis=0)
    for column in np.flatnonzero(sizes / len(values) * 100 > _MOST_DISTINCT):
        useful[column] &= len(np.unique(values[:, column])) / len(values) * 100 <= _MOST_DISTINCT
    return useful


@dataclass(frozen=True, eq=False)
class _Odds(Model):
    fill: Floats
    useful: Mask
    sizes: Ints
    slopes: Floats
    intercepts: Floats

    def distribution(self, values: Floats) -> Floats:
        rows = one_hot(filled(values, self.fill)[:, self.useful], self.sizes)
        scores = np.column_stack(
            [np.einsum("rc,kc->rk", rows, self.slopes) + self.intercepts, np.zeros(len(rows))]
        )
        return normalised(np.exp(scores - scores.max(axis=1, keepdims=True)))
