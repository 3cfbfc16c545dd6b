"""Naive Bayes with normal or kernel estimates of numeric attributes (John and Langley 1995)."""

from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr

from replication.ports.base import Port
from replication.ports.rows import TOLERANCE, Floats, Ints, Training, chunks, class_weights, normalised, sums

_SMALLEST_FACTOR = 1e-75
_SINGLE_VALUE_PRECISION = 0.01
_KERNEL_ERROR = 0.01
_WALK_STEP = 64


class NaiveBayes(Port):
    """Naive Bayes that adds one to the count of every declared value and class, and skips missing values.

    Numbers are rounded to a precision p, the mean gap between distinct training values, and the
    likelihood is the mass within ±p/2: under one normal curve per class or, with `kernel` (Weka's
    `-K`), under one per training value. As in Weka 3.5.6 and 3.6, the kernel estimate does not round
    the value that it is asked about.
    """

    def __init__(self, *, kernel: bool = False) -> None:
        self.kernel = kernel

    def learn(self, training: Training) -> "_Product":
        factors: list[_Counts | _Densities] = []
        for column, size in zip(training.values.T, training.sizes, strict=True):
            known = ~np.isnan(column)
            seen = column[known], training.classes[known], training.weights[known]
            if size:
                factors.append(_Counts(*seen, shape=(size, training.n_classes)))
            else:
                factors.append(_Densities(*seen, n_classes=training.n_classes, kernel=self.kernel))
        prior = sums(training.classes, training.weights, training.n_classes) + 1
        return _Product(prior / prior.sum(), factors)


@dataclass(frozen=True, eq=False)
class _Product:
    prior: Floats
    factors: "list[_Counts | _Densities]"

    def distribution(self, values: Floats) -> Floats:
        product = np.tile(self.prior, (len(values), 1))
        for column, factor in zip(values.T, self.factors, strict=True):
            known = ~np.isnan(column)
            rows = slice(None) if known.all() else known
            product[rows] *= np.maximum(factor.likelihood(column[rows]), _SMALLEST_FACTOR)
            if product.min() < _SMALLEST_FACTOR:
                product[product.max(axis=1) < _SMALLEST_FACTOR] *= 1e75
        return normalised(product)


class _Counts:
    def __init__(self, codes: Floats, classes: Ints, weights: Floats, *, shape: tuple[int, int]) -> None:
        counts = class_weights(codes.astype(np.intp), classes, weights, shape) + 1
        self.shares: Floats = counts / counts.sum(axis=0)

    def likelihood(self, codes: Floats) -> Floats:
        return self.shares[codes.astype(np.intp)]


class _Densities:
    def __init__(
        self, numbers: Floats, classes: Ints, weights: Floats, *, n_classes: int, kernel: bool
    ) -> None:
        gaps = np.diff(np.unique(numbers))
        precision = float(np.cumsum(gaps)[-1]) / len(gaps) if len(gaps) else _SINGLE_VALUE_PRECISION
        estimate = _Kernels if kernel else _Normal
        members = [(classes == label) & (weights > 0) for label in range(n_classes)]
        self.estimates = [estimate(numbers[rows], weights[rows], precision) for rows in members]

    def likelihood(self, numbers: Floats) -> Floats:
        asked, inverse = np.unique(numbers, return_inverse=True)
        return np.column_stack([estimate.mass(asked) for estimate in self.estimates])[inverse]


class _Normal:
    def __init__(self, numbers: Floats, weights: Floats, precision: float) -> None:
        self.precision, self.mean, self.deviation = precision, 0.0, precision / 6
        if len(numbers):
            rounded = _rounded(numbers, precision)
            weight, total, squares = weights.sum(), (rounded * weights).sum(), (rounded**2 * weights).sum()
            self.mean = total / weight
            self.deviation = max(self.deviation, np.sqrt(abs(squares - self.mean * total) / weight))

    def mass(self, asked: Floats) -> Floats:
        return _mass(_rounded(asked, self.precision) - self.mean, self.precision, self.deviation)


class _Kernels:
    def __init__(self, numbers: Floats, weights: Floats, precision: float) -> None:
        self.precision = max(precision, TOLERANCE)
        self.centres, centre_of_row = np.unique(_rounded(numbers, self.precision), return_inverse=True)
        self.weights = sums(centre_of_row, weights, len(self.centres))
        self.total = float(weights.sum())
        spread = np.ptp(self.centres) / np.sqrt(self.total) if len(numbers) else 0
        self.width = max(float(spread), self.precision / 6)

    def mass(self, asked: Floats) -> Floats:
        if not len(self.centres):
            return _mass(asked, self.precision, self.width)
        mass, weight = np.zeros(len(asked)), np.zeros(len(asked))
        start = np.searchsorted(self.centres, asked)
        for part in chunks(len(asked), _WALK_STEP):
            self._walk(asked[part], start[part], 1, mass[part], weight[part])
            self._walk(asked[part], start[part] - 1, -1, mass[part], weight[part])
        return mass / self.total

    def _walk(self, asked: Floats, start: Ints, direction: int, mass: Floats, weight: Floats) -> None:
        """Add kernels to `mass` and `weight`, outward, until what is left could add under 1% of the sum."""
        live = np.arange(len(asked))
        steps = np.arange(min(_WALK_STEP, len(self.centres) + 1))
        while len(live):
            places = start[live, None] + direction * steps
            outside = (places < 0) | (places >= len(self.centres))
            centres = self.centres.take(places, mode="clip")
            weights = np.where(outside, 0, self.weights.take(places, mode="clip"))
            each = _mass(centres - asked[live, None], self.precision, self.width)
            masses = np.column_stack([mass[live], each * weights]).cumsum(axis=1)[:, 1:]
            passed = weight[live, None] + weights.cumsum(axis=1)
            stops = outside | (each * (self.total - passed) < masses * _KERNEL_ERROR)
            stopped = stops.any(axis=1)
            last = np.arange(len(live)), np.where(stopped, stops.argmax(axis=1), len(steps) - 1)
            mass[live], weight[live] = masses[last], passed[last]
            live, steps = live[~stopped], steps + len(steps)


def _rounded(numbers: Floats, precision: float) -> Floats:
    return np.rint(numbers / precision) * precision


def _mass(offset: Floats, precision: float, deviation: float) -> Floats:
    """The mass of a normal curve in the interval of width `precision` that is `offset` from its mean."""
    return np.asarray(ndtr((offset + precision / 2) / deviation) - ndtr((offset - precision / 2) / deviation))
