"""The voted perceptron (Freund and Schapire 1999)."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit

from replication.dataset.folds import JavaRandom
from replication.ports.base import OrderedPort, PortError, require
from replication.ports.rows import Floats, Ints, Training, all_whole, chunks, filled, one_hot

_BLOCK = 96


class VotedPerceptron(OrderedPort):
    """Two classes, kernel (x·y + 1)^`exponent`, on filled, one-hot coded, unscaled rows.

    The rows are shuffled once by Java's generator with `seed`. Training ends after `iterations` passes
    or `max_alterations` mistakes. A score of 0 means the second class. Each perceptron on the way votes
    once for every row that it lasted, and the probability is the logistic function of the total;
    without `voting` the last one decides alone. Weights only affect the filling of missing values.

    `class_order` declares the classes where `y` cannot, as in `cross_val_predict(method="predict_proba")`.
    """

    def __init__(
        self,
        *,
        exponent: float = 1.0,
        iterations: int = 1,
        max_alterations: int = 10_000,
        seed: int = 1,
        voting: bool = True,
        class_order: Sequence[Hashable] | None = None,
    ) -> None:
        self.exponent = exponent
        self.iterations = iterations
        self.max_alterations = max_alterations
        self.seed = seed
        self.voting = voting
        self.class_order = class_order

    def learn(self, training: Training) -> "_Perceptrons":
        require("exponent", self.exponent, at_least=0)
        require("iterations", self.iterations, at_least=1, whole=True)
        require("max_alterations", self.max_alterations, at_least=1, whole=True)
        require("seed", self.seed, at_least=-(2**63), whole=True)
        if training.n_classes != 2:
            raise PortError(
                f"Only binary classification is supported. VotedPerceptron was given {training.n_classes} "
                "class(es); use another classifier."
            )
        return _Perceptrons(training, self)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = False
        return tags


class _Perceptrons:
    def __init__(self, training: Training, settings: VotedPerceptron) -> None:
        self.fill, self.sizes, self.exponent = training.fill(), training.sizes, settings.exponent
        self.whole = all_whole(filled(training.values, self.fill))
        order = np.tile(_shuffled(len(training.classes), int(settings.seed)), settings.iterations)
        rows, signs = self._coded(training.values), 2.0 * training.classes - 1
        steps = self._mistakes(rows, signs, order, settings.max_alterations)
        self.rows, self.signs = rows[order[steps]], signs[order[steps]]
        end = steps[-1] + 1 if len(steps) == settings.max_alterations else len(order)
        # The first is the empty perceptron. One that never errs gets no vote.
        self.lasted = np.diff([0, *steps, end]) * float(len(steps) > 0)
        if not settings.voting:
            self.lasted[:-1] = 0

    def distribution(self, values: Floats) -> Floats:
        rows = self._coded(values)
        against, whole = np.empty(len(rows)), self.whole and all_whole(rows)
        for part in chunks(len(rows), len(self.rows)):
            scores = self._kernel(rows[part], self.rows, whole=whole)
            scores *= self.signs
            against[part] = (scores.cumsum(axis=1, out=scores) < 0) @ self.lasted[1:]
        second = expit(self.lasted.sum() - 2 * against)
        return np.column_stack([1 - second, second])

    def _coded(self, values: Floats) -> Floats:
        """A last column of ones adds the kernel's 1."""
        return np.column_stack([one_hot(filled(values, self.fill), self.sizes), np.ones(len(values))])

    def _kernel(self, left: Floats, right: Floats, *, whole: bool) -> Floats:
        # Where a score is 0 but for rounding, the order of summation decides. A sparse product sums in
        # column order, as Weka does; whole numbers give the same sum in any order.
        products: Floats = (left if whole else csr_array(left)) @ right.T
        if self.exponent != 1:
            with np.errstate(invalid="ignore"):  # as in Weka, a root of a negative number is NaN
                products **= self.exponent
        return products

    def _mistakes(self, rows: Floats, signs: Floats, order: Ints, limit: int) -> list[int]:
        """The steps of the pass at which the current perceptron is wrong."""
        steps: list[int] = []
        for start in range(0, len(order), _BLOCK):
            block = order[start : start + _BLOCK]
            sources = np.concatenate([order[steps], block])
            changes = self._kernel(rows[sources], rows[block], whole=self.whole)
            changes *= signs[sources, None]
            scores, changes = changes[: len(steps)].sum(axis=0), changes[len(steps) :]
            current = scores.data  # single numbers are read fastest through the buffer
            for place, first_class in enumerate((signs[block] < 0).tolist()):
                if (current[place] < 0) != first_class:
                    scores += changes[place]
                    steps.append(start + place)
                    if len(steps) == limit:
                        return steps
        return steps


@lru_cache(maxsize=16)
def _shuffled(rows: int, seed: int) -> Ints:
    return JavaRandom(seed).shuffled(np.arange(rows))
