"""C-SVC as Weka's LibSVM wrapper runs it, on the copy of LIBSVM inside scikit-learn."""

import warnings
from dataclasses import replace
from functools import cached_property
from itertools import combinations
from typing import Literal

import numpy as np
from scipy.spatial.distance import cdist
from sklearn import config_context
from sklearn.exceptions import ConvergenceWarning
from sklearn.svm import SVC

from replication.ports.base import Port, require, require_choice
from replication.ports.rows import Floats, Ints, Training, chunks, distinct, filled, one_hot

SvmCoding = Literal["index", "one-hot"]

# LIBSVM stops within `tolerance` of the optimum, so two routes to it end a little apart. A decision
# value within this many tolerances of zero is only trusted from the route that Weka takes.
DOUBT = 30


class CSVC(Port):
    """A support vector classifier on unscaled rows; `predict_proba` gives 0 or 1, as Weka does.

    Missing values are filled from the training rows. With `coding="index"` (Weka 3.5.6) a nominal value
    is its position in the declaration; with `"one-hot"` (3.6 and later) each value has a column, and an
    attribute with two values has one. `gamma=0` means 1 / the last coded column, counted from 1, that
    holds anything but zero. Weights only affect the filling of missing values.
    """

    def __init__(
        self,
        *,
        kernel: Literal["linear", "rbf"] = "rbf",
        cost: float = 1.0,
        gamma: float = 0.0,
        tolerance: float = 0.001,
        coding: SvmCoding = "index",
    ) -> None:
        self.kernel = kernel
        self.cost = cost
        self.gamma = gamma
        self.tolerance = tolerance
        self.coding = coding

    def learn(self, training: Training) -> "_Machine":
        require_choice("kernel", self.kernel, ("linear", "rbf"))
        require_choice("coding", self.coding, ("index", "one-hot"))
        require("cost", self.cost, at_least=1e-12)
        require("gamma", self.gamma, at_least=0)
        require("tolerance", self.tolerance, at_least=1e-12)
        return _Machine(training, self)


class _Machine:
    def __init__(self, training: Training, settings: CSVC) -> None:
        self.fill, self.n_classes = training.fill(), training.n_classes
        self.sizes = training.sizes if settings.coding == "one-hot" else np.zeros_like(training.sizes)
        self.kernel, self.cost, self.tolerance = settings.kernel, settings.cost, settings.tolerance
        rows = self._coded(training.values)
        # LIBSVM numbers classes as it meets them, which steers its solver and breaks its ties.
        present, first = np.unique(training.classes, return_index=True)
        self.met = present[np.argsort(first)]
        number = np.zeros(self.n_classes, dtype=np.intp)
        number[self.met] = np.arange(len(self.met))
        self.training = replace(training, values=rows, classes=number[training.classes])
        used = np.flatnonzero(rows.any(axis=0))
        self.gamma = settings.gamma or 1 / (used[-1] + 1 if len(used) else 1)
        self.quick: SVC | None = None
        if len(self.met) > 1:
            merged = self.training.merged()
            if len(merged.classes) < 0.6 * len(rows):
                self.quick = self._solved(merged)
            else:
                _ = self.exact

    @cached_property
    def exact(self) -> SVC:
        """Every row in Weka's order, so the solver takes Weka's steps."""
        return self._solved(self.training)

    def distribution(self, values: Floats) -> Floats:
        first, group = distinct(values)
        winners = self._winners(self._coded(values[first]))
        return np.eye(self.n_classes)[self.met[winners][group]]

    def _coded(self, values: Floats) -> Floats:
        return one_hot(filled(values, self.fill), self.sizes)

    def _solved(self, training: Training) -> SVC:
        """A row that stands for several has their cost together, which leaves the optimum where it was."""
        steps = max(10_000_000, 100 * len(training.classes))  # LIBSVM's own limit
        solver = SVC(kernel=self.kernel, C=self.cost, gamma=self.gamma, tol=self.tolerance, max_iter=steps)
        solver.random_state = 0  # unused without probabilities, but the default draws from NumPy's generator
        with config_context(assume_finite=True, skip_parameter_validation=True), warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)
            return solver.fit(training.values, training.classes, sample_weight=training.counts)

    def _winners(self, rows: Floats) -> Ints:
        winners = np.zeros(len(rows), dtype=np.intp)
        if len(self.met) == 1:
            return winners
        if self.quick is not None:
            winners, margins = self._votes(self.quick, rows)
            if margins.min() > DOUBT * self.tolerance:
                return winners
        winners, margins = self._votes(self.exact, rows)
        # At zero the order of summation decides, so LIBSVM itself is asked.
        if (level := margins < 1e-6).any():
            winners[level] = self.exact.predict(rows[level])
        return winners

    def _votes(self, solver: SVC, rows: Floats) -> tuple[Ints, Floats]:
        """Each row's class by one vote per pair of classes, and its least distance from a decision value of 0."""
        classes = np.repeat(np.arange(len(self.met)), solver.n_support_)
        pairs = np.array(list(combinations(range(len(self.met)), 2)))
        coefficients = np.column_stack(
            [
                solver.dual_coef_[other - 1] * (classes == one) + solver.dual_coef_[one] * (classes == other)
                for one, other in pairs
            ]
        )
        decisions = self._weighted_kernel(rows, solver.support_vectors_, coefficients) + solver.intercept_
        if len(self.met) == 2:  # scikit-learn turns the sign round for two classes
            return (decisions[:, 0] >= 0).astype(np.intp), np.abs(decisions[:, 0])
        chosen = np.where(decisions > 0, pairs[:, 0], pairs[:, 1])
        votes = np.column_stack([(chosen == label).sum(axis=1) for label in range(len(self.met))])
        return votes.argmax(axis=1), np.abs(decisions).min(axis=1)

    def _weighted_kernel(self, rows: Floats, vectors: Floats, coefficients: Floats) -> Floats:
        if self.kernel == "linear":
            return rows @ (vectors.T @ coefficients)
        total = np.empty((len(rows), coefficients.shape[1]))
        for part in chunks(len(rows), len(vectors)):
            exponents = cdist(rows[part], vectors, "sqeuclidean")
            exponents *= -self.gamma
            total[part] = np.exp(exponents, out=exponents) @ coefficients
        return total
