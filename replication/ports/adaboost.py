"""AdaBoost.M1 (Freund and Schapire 1996), by reweighting."""

from collections.abc import Hashable, Sequence
from copy import copy
from dataclasses import dataclass, replace

import numpy as np

from replication.ports import java
from replication.ports.base import Model, OrderedPort, Port, require, require_seed
from replication.ports.elementary import log
from replication.ports.frames import PortError
from replication.ports.rows import TOLERANCE, Floats, Training, normalised, running_sum
from replication.ports.trees.forest import RandomForest, RandomTree
from replication.ports.trees.stump import DecisionStump


class AdaBoostM1(OrderedPort):
    """Models that vote, each learnt with more weight on the rows that the one before got wrong.

    That weight is multiplied by (1 − e)/e, where e is the weighted error, and all weights are scaled back to
    the same total. A round with no error, or an error of 0.5 or more, ends the boosting and is kept only if
    it is the first. Models vote with ln((1 − e)/e), and the probabilities are the softmax of the votes.

    Parameters
    ----------
    estimator
        `-W`: one of these ports; by default a `DecisionStump`.
    iterations
        `-I`: the most rounds.
    seed
        `-S`, from which the seeds of a `RandomTree` or a `RandomForest` are drawn.
    class_order
        The classes in declared order, where `y` is not categorical.
    weka
        The release to follow, also for an `estimator` that names none; by default the current one.

    Examples
    --------
    >>> X, y = [[1], [2], [3], [4], [5], [6]], list("aabbaa")
    >>> "".join(AdaBoostM1().fit(X, y).predict(X))
    'aabbaa'
    """

    def __init__(
        self,
        estimator: Port | None = None,
        *,
        iterations: int = 10,
        seed: int = 1,
        class_order: Sequence[Hashable] | None = None,
        weka: str | None = None,
    ) -> None:
        self.estimator = estimator
        self.iterations = iterations
        self.seed = seed
        self.class_order = class_order
        self.weka = weka

    def _learn(self, training: Training) -> Model:
        require("iterations", self.iterations, at_least=1, whole=True)
        require_seed(self.seed)
        base = DecisionStump() if self.estimator is None else copy(self.estimator)
        if not isinstance(base, Port):
            raise PortError(f"estimator must be a classifier from replication.ports; got {base!r}.")
        base.weka = base.weka or self.weka
        models: list[Model] = []
        votes: list[float] = []
        classes = training.classes
        for seed in java.drawn_seeds(self.seed, self.iterations).tolist():
            if isinstance(base, RandomTree | RandomForest):
                base.seed = seed
            model, weights = base.learn(training), training.weights
            distribution, total = model.distribution(training.values), running_sum(weights)
            # Weka measures the error by the strict maximum, but reweights by the model's own choice.
            error = running_sum(weights[distribution.argmax(axis=1) != classes]) / total
            if not TOLERANCE <= error <= 0.5 - TOLERANCE:
                break
            models.append(model)
            votes.append(log((1 - error) / error))
            wrong = model.choices(training.values, distribution) != classes
            raised = np.where(wrong, weights * ((1 - error) / error), weights)
            training = replace(training, weights=raised * total / running_sum(raised))
        if len(models) > 1:
            return _Committee(models, votes, training.n_classes)
        return models[0] if models else model


@dataclass(frozen=True)
class _Committee(Model):
    models: list[Model]
    votes: list[float]
    n_classes: int

    def distribution(self, values: Floats) -> Floats:
        totals, rows = np.zeros((len(values), self.n_classes)), np.arange(len(values))
        for model, vote in zip(self.models, self.votes, strict=True):
            totals[rows, model.choices(values, model.distribution(values))] += vote
        return normalised(np.exp(totals - totals.max(axis=1, keepdims=True)))
