"""AdaBoost.M1 (Freund and Schapire 1996), by reweighting."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from replication.ports.base import Model, OrderedPort, Port, PortError, require
from replication.ports.j48 import J48
from replication.ports.rows import TOLERANCE, Floats, Ints, Training, normalised


class AdaBoostM1(OrderedPort):
    """Boosts `estimator`, one of these ports: by default an unpruned J48, where Weka has a stump.

    After each of at most `iterations` rounds, the weight of misclassified rows is multiplied by
    (1 − e)/e, where e is the weighted error, and all are scaled back to the same total. A round with
    no error, or an error of 0.5 or more, ends the boosting and is kept only if it is the first. Models
    vote with ln((1 − e)/e), and the probabilities are the softmax of the votes.

    `class_order` declares the classes where `y` cannot, as in `cross_val_predict(method="predict_proba")`.
    """

    def __init__(
        self,
        estimator: Port | None = None,
        *,
        iterations: int = 10,
        class_order: Sequence[Hashable] | None = None,
    ) -> None:
        self.estimator = estimator
        self.iterations = iterations
        self.class_order = class_order

    def learn(self, training: Training) -> Model:
        require("iterations", self.iterations, at_least=1, whole=True)
        base = J48(pruned=False) if self.estimator is None else self.estimator
        if not isinstance(base, Port):
            raise PortError(f"estimator must be a classifier from replication.ports; got {base!r}.")
        learn: Callable[[Training], Model] = base.learn
        if isinstance(base, J48):
            training = training.merged()  # copies of a row are always reweighted alike
            learn = partial(base.grow, base.splitter(training))
        models: list[Model] = []
        votes: list[float] = []
        for _ in range(self.iterations):
            model, weights = learn(training), training.weights
            distribution = model.distribution(training.values)
            # Weka measures the error by the strict maximum, but reweights by the tree's own choice.
            error = weights[distribution.argmax(axis=1) != training.classes].sum() / weights.sum()
            wrong = _choice(distribution) != training.classes
            if not TOLERANCE <= error <= 0.5 - TOLERANCE:
                break
            models.append(model)
            votes.append(math.log((1 - error) / error))
            raised = np.where(wrong, weights * ((1 - error) / error), weights)
            training = replace(training, weights=raised * weights.sum() / raised.sum())
        if len(models) > 1:
            return _Committee(models, votes, training.n_classes)
        return models[0] if models else model


@dataclass(frozen=True)
class _Committee:
    models: list[Model]
    votes: list[float]
    n_classes: int

    def distribution(self, values: Floats) -> Floats:
        totals, rows = np.zeros((len(values), self.n_classes)), np.arange(len(values))
        for model, vote in zip(self.models, self.votes, strict=True):
            totals[rows, _choice(model.distribution(values))] += vote
        odds = np.exp(totals - totals.max(axis=1, keepdims=True))
        return normalised(odds)


def _choice(distribution: Floats) -> Ints:
    """The class that a tree names: a later class must lead by more than the tolerance."""
    choice, record = np.zeros(len(distribution), dtype=np.intp), distribution[:, 0]
    for label in range(1, distribution.shape[1]):
        better = distribution[:, label] - record > TOLERANCE
        choice[better], record = label, np.where(better, distribution[:, label], record)
    return choice
