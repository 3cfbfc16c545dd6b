"""Weka's own support vector classifier."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

import numpy as np

from replication.dataset.folds import JavaRandom
from replication.ports import smo_solver
from replication.ports.base import Model, OrderedPort, require, require_choice, require_seed
from replication.ports.rows import Floats, Ints, Training, compact, filled, moments, normalised, one_hot
from replication.ports.smo_solver import CACHED, POINT, STATE, Kernel, KernelRows

Scaling = Literal["min-max", "standard", "none"]
SCALINGS: tuple[Scaling, ...] = ("min-max", "standard", "none")
"""In the order of Weka's `-N`."""

_CACHE_BITS = 22
_CHUNK_CELLS = 1 << 18


class SMO(OrderedPort):
    """A machine for each pair of classes, on filled, one-hot coded and scaled rows.

    The probabilities are the shares of the machines' votes. A row's weight multiplies its cost.

    Parameters
    ----------
    kernel
        `"poly"` is PolyKernel, (x·y)^`exponent`, and `"rbf"` is RBFKernel, exp(−`gamma`·|x − y|²).
    exponent, lower_order
        PolyKernel's `-E`, and its `-L`, which adds 1 to x·y.
    gamma
        RBFKernel's `-G`.
    cost
        `-C`.
    scaling
        `-N` 0, 1 or 2.
    tolerance, epsilon
        `-L` and `-P`.
    seed
        `-W`, for the order in which the solver visits the rows.
    class_order
        The classes in declared order, where `y` is not categorical.
    weka
        The release to follow.

    Examples
    --------
    >>> SMO(cost=10).fit([[0], [1], [4], [5]], list("aabb")).predict([[2], [3]]).tolist()
    ['a', 'b']
    """

    def __init__(
        self,
        *,
        kernel: Literal["poly", "rbf"] = "poly",
        exponent: float = 1.0,
        lower_order: bool = False,
        gamma: float = 0.01,
        cost: float = 1.0,
        scaling: Scaling = "min-max",
        tolerance: float = 0.001,
        epsilon: float = 1e-12,
        seed: int = 1,
        class_order: Sequence[Hashable] | None = None,
        weka: str | None = None,
    ) -> None:
        self.kernel = kernel
        self.exponent = exponent
        self.lower_order = lower_order
        self.gamma = gamma
        self.cost = cost
        self.scaling = scaling
        self.tolerance = tolerance
        self.epsilon = epsilon
        self.seed = seed
        self.class_order = class_order
        self.weka = weka

    def _learn(self, training: Training) -> Model:
        require_choice("kernel", self.kernel, ("poly", "rbf"))
        require_choice("scaling", self.scaling, SCALINGS)
        for name in ("exponent", "gamma", "epsilon"):
            require(name, getattr(self, name), at_least=0)
        for name in ("cost", "tolerance"):
            require(name, getattr(self, name), at_least=1e-12)
        require_seed(self.seed)
        if not training.weights.all():
            training = training.take(training.weights > 0)
        coder = _Coder(training, self.scaling)
        rows = coder.coded(training.values)
        shape = float(self.gamma), float(self.exponent), float(self.lower_order)
        kernel = Kernel(self.kernel == "rbf", *shape, self._release.rbf_sums_product_first)
        random = JavaRandom(int(self.seed))
        members = [np.flatnonzero(training.targets == label) for label in range(training.n_classes)]
        machines = []
        for first, second in combinations(range(training.n_classes), 2):
            order = random.shuffled(np.concatenate([members[first], members[second]]))
            if len(order):
                machines.append(self._solved(rows, kernel, training, order, first, second))
        return _Machines(coder, rows, kernel, machines, training.n_classes)

    def _solved(
        self, rows: Floats, kernel: Kernel, training: Training, order: Ints, first: int, second: int
    ) -> "_Pair":
        points, signs = np.zeros(len(order), POINT), np.where(training.targets[order] == second, 1.0, -1.0)
        points["sign"], points["cost"] = signs, self.cost * training.weights[order]
        plane = np.zeros(rows.shape[1] if kernel.linear else 0)
        threshold, supporting = -signs[0], np.arange(0)  # with one class present, the vote goes to it
        if (signs != signs[0]).any():
            cache = np.zeros(1 << min((len(order) ** 2 // 2).bit_length(), _CACHE_BITS), CACHED)
            kernel_rows = KernelRows(rows[order], _norms(rows[order]), kernel, cache)
            (free, support), state = np.empty((2, len(order)), dtype=np.intp), np.empty(1, STATE)
            limits = float(self.tolerance), float(self.epsilon)
            threshold = smo_solver.solve(kernel_rows, points, *limits, plane, free, support, state)
            supporting = support[: state["support"][0]][::-1]  # Weka sums from the newest
        return _Pair(
            first, second, threshold, plane, order[supporting], (signs * points["alpha"])[supporting]
        )


class _Coder:
    def __init__(self, training: Training, scaling: Scaling) -> None:
        self.fill, self.sizes = training.fill(), training.sizes
        rows = one_hot(filled(training.values, self.fill), self.sizes)
        self.origins, self.units = np.zeros(rows.shape[1]), np.ones(rows.shape[1])
        if scaling == "min-max":
            self.origins = rows.min(axis=0)
            ranges = rows.max(axis=0) - self.origins
            self.units = np.where(ranges > 0, ranges, np.inf)  # a constant column is 0 in any row
        elif scaling == "standard":
            self.origins, deviations = moments(rows, training.weights)
            self.units = np.where(deviations > 0, deviations, 1)

    def coded(self, values: Floats) -> Floats:
        return (one_hot(filled(values, self.fill), self.sizes) - self.origins) / self.units


def _norms(rows: Floats) -> Floats:
    return np.square(rows).cumsum(axis=1)[:, -1].copy()


@dataclass(frozen=True, eq=False)
class _Pair:
    first: int
    second: int
    threshold: float
    plane: Floats
    support: Ints
    coefficients: Floats


class _Machines(Model):
    def __init__(
        self, coder: _Coder, rows: Floats, kernel: Kernel, pairs: list[_Pair], n_classes: int
    ) -> None:
        self.coder, self.kernel, self.pairs, self.n_classes = coder, kernel, pairs, n_classes
        # A linear machine is its plane, taken as one support vector. The others share their vectors.
        if self.kernel.linear or not pairs:
            self.kept = np.arange(0)
            vectors = np.array([pair.plane for pair in pairs]).reshape(len(pairs), rows.shape[1])
        else:
            self.kept = np.unique(np.concatenate([pair.support for pair in pairs]))
            vectors = rows[self.kept]
        self.vectors, self.norms = compact(vectors.T), _norms(vectors)

    def distribution(self, values: Floats) -> Floats:
        if not self.pairs:
            return np.ones((len(values), 1))
        rows, step = self.coder.coded(values), max(_CHUNK_CELLS // max(len(self.norms), 1), 1)
        return np.vstack([self._votes(rows[start : start + step]) for start in range(0, len(rows), step)])

    def _votes(self, rows: Floats) -> Floats:
        kernels, votes = np.empty((len(rows), len(self.norms))), np.zeros((len(rows), self.n_classes))
        smo_solver.kernel_matrix(rows, _norms(rows), self.vectors, self.norms, self.kernel, kernels)
        for place, pair in enumerate(self.pairs):
            if self.kernel.linear:
                outputs = kernels[:, place]
            else:
                terms = kernels[:, np.searchsorted(self.kept, pair.support)] * pair.coefficients
                outputs = terms.cumsum(axis=1)[:, -1] if len(pair.support) else np.zeros(len(rows))
            for_second = outputs > pair.threshold
            votes[:, pair.second] += for_second
            votes[:, pair.first] += ~for_second
        return normalised(votes)
