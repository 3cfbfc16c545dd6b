"""Training rows as Weka holds them, and the grouping of repeated rows that makes the ports fast."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from replication.dataset.coding import fill_values

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Mask = NDArray[np.bool_]

# Weka treats two numbers closer than this as equal.
TOLERANCE = 1e-6
# Matrices of one set of rows against another are worked through in pieces of this many cells.
CHUNK_CELLS = 1 << 16


@dataclass(frozen=True, eq=False)
class Training:
    """A nominal value or a class is its position in the declaration; a missing value is NaN."""

    values: Floats
    sizes: Ints  # per column, the number of declared values: none for a numeric column
    classes: Ints
    n_classes: int
    weights: Floats
    counts: Ints  # how many of the original rows each row stands for

    @property
    def nominal(self) -> Mask:
        return self.sizes > 0

    def fill(self) -> Floats:
        """Per column, what Weka puts in place of a missing value."""
        return np.asarray(fill_values(self.values, self.nominal, self.weights), dtype=float)

    def merged(self) -> Self:
        """Each distinct labelled row once, with the weight of all its copies."""
        first, group = distinct(np.column_stack([self.values, self.classes]))
        return replace(
            self,
            values=self.values[first],
            classes=self.classes[first],
            weights=sums(group, self.weights, len(first)),
            counts=sums(group, self.counts, len(first)).astype(np.intp),
        )


def sums(keys: Ints, weights: Floats | Ints, size: int) -> Floats:
    """The total weight of each key below `size`."""
    return np.bincount(keys, weights, size).astype(float, copy=False)


def class_weights(groups: Ints, classes: Ints, weights: Floats, shape: tuple[int, int]) -> Floats:
    """A table of weight by group and class."""
    return sums(groups * shape[1] + classes, weights, shape[0] * shape[1]).reshape(shape)


def renumbered(keys: Ints, size: int) -> tuple[Ints, Ints]:
    """The sorted distinct keys, which are below `size`, and each key's position among them."""
    if size > 16 * len(keys) + 1024:
        return np.unique(keys, return_inverse=True)
    present = np.zeros(size, dtype=bool)
    present[keys] = True
    found = present.nonzero()[0]
    position = np.empty(size, dtype=np.intp)
    position[found] = np.arange(len(found))
    return found, position[keys]


def distinct(values: Floats) -> tuple[Ints, Ints]:
    """One row number for each distinct row, and for every row the distinct row that it repeats."""
    keys, size = np.zeros(len(values), dtype=np.intp), 1
    for column in np.ascontiguousarray(values.T):
        top = column.max()
        if column.min() >= 0 and top < 1024 and ((codes := column.astype(np.intp)) == column).all():
            radix = int(top) + 1
        else:
            levels, codes = np.unique(column, return_inverse=True)
            radix = len(levels)
        keys, size = keys * radix + codes, size * radix
        if size > 1 << 30:
            found, keys = renumbered(keys, size)
            size = len(found)
    found, group = renumbered(keys, size)
    first = np.empty(len(found), dtype=np.intp)
    first[group] = np.arange(len(group))
    return first, group


def chunks(rows: int, columns: int) -> list[slice]:
    step = max(8, CHUNK_CELLS // max(columns, 1))
    return [slice(start, start + step) for start in range(0, rows, step)]


def normalised(weights: Floats) -> Floats:
    """Each row divided by its sum."""
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


def all_whole(values: Floats) -> bool:
    return bool((values == np.rint(values)).all())


def filled(values: Floats, fill: Floats) -> Floats:
    return np.where(np.isnan(values), fill, values)


def one_hot(values: Floats, sizes: Ints) -> Floats:
    """Weka's NominalToBinary: a column for each value, but one in all for an attribute with two values."""
    wide = sizes > 2
    widths = np.where(wide, sizes, 1)
    starts = np.cumsum(widths) - widths
    coded = np.zeros((len(values), int(widths.sum())))
    coded[:, starts[~wide]] = values[:, ~wide]
    coded[np.arange(len(values))[:, None], starts[wide] + values[:, wide].astype(np.intp)] = 1
    return coded
