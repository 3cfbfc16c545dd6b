"""C-SVC as Weka's LibSVM wrapper runs it, on the copy of LIBSVM inside scikit-learn."""

import warnings
from dataclasses import replace
from functools import cached_property
from typing import Literal

import numpy as np
from scipy.spatial.distance import cdist
from sklearn import config_context
from sklearn.exceptions import ConvergenceWarning
from sklearn.svm import SVC

from replication.ports.base import Port, require, require_choice
from replication.ports.rows import (
    TOLERANCE,
    Floats,
    Ints,
    Training,
    all_whole,
    chunks,
    distinct,
    filled,
    one_hot,
)

SvmCoding = Literal["index", "one-hot"]

# LIBSVM stops near the optimum, not at it, so two routes end a little apart. A decision value this
# close to zero is only trusted from the route that Weka takes.
DOUBT = 0.03
# LIBSVM's own limit, which scikit-learn's copy lacks.
STEP_LIMIT = 10_000_000


class CSVC(Port):
    """A support vector classifier on unscaled rows; `predict_proba` gives 0 or 1, as Weka does.

    Missing values are filled from the training rows. With `coding="index"` (Weka 3.5.6) a nominal value
    is its position in the declaration; with `"one-hot"` (3.6 and later) each value has a column, and an
    attribute with two values has one. `gamma=0` means 1 / the last coded column, counted from 1, that
    holds anything but zero. Weights only affect the filling of missing values.

    With `merge_rows`, repeated rows are first solved as one row each, which has the same optimum and is
    far quicker. If any answer is then in doubt, the problem is solved again row by row, as Weka does.
    """

    def __init__(
        self,
        *,
        kernel: Literal["linear", "rbf"] = "rbf",
        cost: float = 1.0,
        gamma: float = 0.0,
        tolerance: float = 0.001,
        coding: SvmCoding = "index",
        merge_rows: bool = True,
    ) -> None:
        self.kernel = kernel
        self.cost = cost
        self.gamma = gamma
        self.tolerance = tolerance
        self.coding = coding
        self.merge_rows = merge_rows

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
        if self.kernel == "rbf" and not settings.gamma and not len(used):
            # Weka's gamma is then 1/0, every decision value is NaN, and the class met last wins.
            self.met = self.met[-1:]
        self.quick = self._solved_merged() if settings.merge_rows else None
        if self.quick is None and len(self.met) > 1:
            _ = self.exact  # it will be needed, so the time belongs to fit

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
        steps = max(STEP_LIMIT, 100 * len(training.classes))
        # The seed is unused without probabilities, but the default would draw on NumPy's global generator.
        solver = SVC(
            kernel=self.kernel,
            C=self.cost,
            gamma=self.gamma,
            tol=self.tolerance,
            max_iter=steps,
            random_state=0,
        )
        with config_context(assume_finite=True, skip_parameter_validation=True), warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)
            return solver.fit(training.values, training.classes, sample_weight=training.counts)

    def _solved_merged(self) -> SVC | None:
        """Only for the kind of problem on which DOUBT was measured: two classes, small whole numbers."""
        rows = self.training.values
        usual = len(self.met) == 2 and self.cost <= 1 and self.tolerance <= 0.001
        if not (usual and all_whole(rows) and np.abs(rows).max() <= 255):
            return None
        merged = self.training.merged()
        if len(merged.classes) > 0.6 * len(rows):
            return None
        solver = self._solved(merged)
        # With every multiplier at a bound the intercept is not unique, and rounding chooses it.
        multipliers = np.abs(solver.dual_coef_[0]) / self.cost
        slack = np.minimum(multipliers, merged.counts[solver.support_] - multipliers)
        return solver if slack.max() > 0.1 and solver.fit_status_ == 0 else None

    def _winners(self, rows: Floats) -> Ints:
        if len(self.met) == 1:
            return np.zeros(len(rows), dtype=np.intp)
        if len(self.met) > 2:
            return np.asarray(self.exact.predict(rows))
        if self.quick is not None and np.abs(rows).max() <= 2 * np.abs(self.training.values).max():
            decisions = self._decisions(self.quick, rows)
            if np.abs(decisions).min() > DOUBT:
                return (decisions > 0).astype(np.intp)
        decisions = self._decisions(self.exact, rows)
        winners = (decisions > 0).astype(np.intp)
        # At zero the order of summation decides, so LIBSVM itself is asked.
        if (level := np.abs(decisions) < TOLERANCE).any():
            winners[level] = self.exact.predict(rows[level])
        return winners

    def _decisions(self, solver: SVC, rows: Floats) -> Floats:
        """`solver.decision_function`, several times sooner."""
        vectors, coefficients = solver.support_vectors_, solver.dual_coef_[0]
        decisions = np.full(len(rows), float(solver.intercept_[0]))
        if self.kernel == "linear":
            decisions += rows @ (vectors.T @ coefficients)
            return decisions
        for part in chunks(len(rows), len(vectors)):
            exponents = cdist(rows[part], vectors, "sqeuclidean")
            exponents *= -self.gamma
            decisions[part] += np.exp(exponents, out=exponents) @ coefficients
        return decisions
