"""Training rows as Weka holds them, and the ways in which Weka's classifiers recode them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from replication.dataset.coding import fill_values
from replication.ports.compiled import entry_point, inner

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Mask = NDArray[np.bool_]
Records = NDArray[Any]

TOLERANCE = 1e-6
"""Weka treats two numbers closer than this as equal."""


@dataclass(frozen=True, eq=False)
class Header:
    """What an ARFF file declares."""

    names: Sequence[object]
    labels: Sequence[Sequence[object]]
    """Each column's declared values; none for a numeric column."""
    class_labels: Sequence[object]
    """None are declared for a numeric class."""
    class_position: int
    """How many columns come before the class. Forests' seeds and LibSVM's gamma depend on it."""


@dataclass(frozen=True, eq=False)
class Training:
    """A nominal value or a class is its position in the declaration; a missing one is NaN."""

    header: Header
    values: Floats
    sizes: Ints
    """Each column's number of declared values, which is 0 for a numeric one."""
    targets: Floats
    weights: Floats
    sparse: Mask
    """The rows that Weka holds in sparse form, and so prints in another way."""

    @property
    def nominal(self) -> Mask:
        return self.sizes > 0

    @property
    def n_classes(self) -> int:
        return len(self.header.class_labels)

    @property
    def classes(self) -> Ints:
        return self.targets.astype(np.intp)

    @property
    def columns(self) -> Floats:
        return compact(self.values.T)

    def take(self, rows: Ints | Mask) -> Self:
        return replace(
            self,
            values=self.values[rows],
            targets=self.targets[rows],
            weights=self.weights[rows],
            sparse=self.sparse[rows],
        )

    def labelled(self) -> Self:
        """Without the rows whose class is missing."""
        missing = np.isnan(self.targets)
        return self.take(~missing) if missing.any() else self

    def fill(self) -> Floats:
        """For each column, what Weka puts in place of a missing value."""
        return np.asarray(fill_values(self.values, self.nominal, self.weights), dtype=float)


def compact(values: Floats) -> Floats:
    """Writable and in C order, since numba would compile its loops again for any other kind of array."""
    if values.flags.c_contiguous and values.flags.writeable:
        return values
    return np.array(values, order="C")


def running_sum(values: Floats) -> float:
    """Added one by one, as Java does. NumPy's `sum` adds in pairs, and can differ in the last bit."""
    return float(values.cumsum()[-1]) if len(values) else 0.0


def normalised(weights: Floats) -> Floats:
    """Each row divided by its running sum."""
    return np.asarray(weights / weights.cumsum(axis=1)[:, -1:])


def filled(values: Floats, fill: Floats) -> Floats:
    return np.where(np.isnan(values), fill, values)


def one_hot(values: Floats, sizes: Ints) -> Floats:
    """Weka's NominalToBinary: a column for each value, but one in all for an attribute with two values."""
    wide = sizes > 2
    if not wide.any():
        return compact(values)
    widths = np.where(wide, sizes, 1)
    starts = np.cumsum(widths) - widths
    coded = np.zeros((len(values), int(widths.sum())))
    coded[:, starts[~wide]] = values[:, ~wide]
    coded[np.arange(len(values))[:, None], starts[wide] + values[:, wide].astype(np.intp)] = 1
    return coded


def moments(values: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """Each column's weighted mean and sample deviation, which is 0 if the column is constant."""
    means, variances = np.zeros((2, values.shape[1]))
    _moments(compact(values), weights, means, variances)
    return means, np.sqrt(variances)


@entry_point
def _moments(values: Floats, weights: Floats, means: Floats, variances: Floats) -> None:
    """The variance by Welford's updates, which is how Weka rounds it."""
    for column in range(len(means)):
        total = weighted = squares = 0.0
        running_mean = values[0, column]
        for row in range(len(values)):
            value, weight = values[row, column], weights[row]
            total, weighted = total + weight, weighted + weight * value
            step = weight * (value - running_mean)
            running_mean += step / total if total else 0.0
            squares += step * (value - running_mean)
        means[column] = weighted / total
        variances[column] = max(squares / (total - 1), 0.0) if total > 1 else 0.0


@inner
def dot(first: Floats, second: Floats) -> float:
    total = 0.0
    for place in range(len(first)):
        total += first[place] * second[place]
    return total


@inner
def add_multiple(target: Floats, factor: float, source: Floats) -> None:
    for place in range(len(target)):
        target[place] += factor * source[place]


@inner
def dot_products(row: Floats, columns: Floats, products: Floats) -> None:
    """Of `row` with as many of the rows stored by `columns` as `products` holds, summed in column order."""
    for other in range(len(products)):
        products[other] = 0.0
    for column in range(len(row)):
        value = row[column]
        if value != 0:
            for other in range(len(products)):
                products[other] += value * columns[column, other]


@inner
def power(base: float, exponent: float) -> float:
    """As in Java, a root of a negative number is NaN."""
    if exponent == 1:
        return base
    return base * base if exponent == 2 else math.pow(base, exponent)
