"""The same rows, with their values coded in another way."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from replication.dataset.folds import Rows
from replication.dataset.model import Attribute, Dataset, Floats, sparseness
from replication.errors import ReplicationError

MAX_NUMBERED_CLASSES = 30


def fill_values(values: Floats, nominal: ArrayLike, weights: Floats) -> Floats:
    """Each column's weighted mode (the first, on a tie) if nominal, else its mean; 0 if it has no value."""
    fills, missing = np.zeros(values.shape[1]), np.isnan(values)
    if not len(values):
        return fills
    cells, counts = np.where(missing, 0, values), np.where(missing, 0, weights[:, None])
    # So that the last bit agrees with Weka's, sums go in row order, and two are taken off the whole weight.
    whole = weights.cumsum()[-1]
    known = np.subtract.reduce(weights[:, None] - counts, axis=0, initial=whole)
    np.divide((cells * counts).cumsum(axis=0)[-1], known, out=fills, where=known > 1e-6)
    steps = np.repeat(weights, 2)
    for index in np.flatnonzero(nominal).tolist():
        by_value = np.bincount(cells[:, index].astype(int), counts[:, index])
        steps[::2] = np.where(values[:, index] == 0, -weights, 0)
        by_value[0] = np.subtract.reduce(steps, initial=whole)
        fills[index] = by_value.argmax()
    return fills


def filled(data: Dataset, train: Rows) -> Dataset:
    """Missing features replaced by what the training rows with a class suggest."""
    missing = np.isnan(data.values)
    missing[:, data.class_index] = False
    if not missing.any():
        return data
    known = data.take(train[~np.isnan(data.classes[train])])
    nominal = [attribute.kind != "numeric" for attribute in data.attributes]
    fills = fill_values(known.values, nominal, known.weights)
    return replace(data, values=np.where(missing, fills, data.values))


def index_coded(data: Dataset) -> Dataset:
    """Nominal features as the numbers 0, 1, 2…, which is how Weka 3.5.6 handed them to libsvm."""
    attributes = tuple(
        Attribute(column.name, "numeric")
        if column.kind == "nominal" and index != data.class_index
        else column
        for index, column in enumerate(data.attributes)
    )
    return replace(data, attributes=attributes)


def normalised(data: Dataset, train: Rows) -> Dataset:
    """Numeric features scaled as Weka's Normalize scales them, by the training rows that have a class."""
    known, values = data.values[train[~np.isnan(data.classes[train])]], data.values.copy()
    for index in data.feature_indices:
        if (attribute := data.attributes[index]).kind == "date":
            raise ReplicationError(
                f"{data.name}: the date {attribute.name!r} cannot be scaled. Make it numeric."
            )
        if attribute.kind == "numeric":
            low, high = known[:, index].min(), known[:, index].max()
            values[:, index] = (values[:, index] - low) / (high - low) if high > low else 0
    return replace(data, values=values)


def with_numbered_classes(data: Dataset) -> Dataset:
    """A numeric class of few whole numbers made nominal, in rising order as by Weka's NumericToNominal."""
    known = ~np.isnan(data.classes)
    numbers = np.unique(data.classes[known]) + 0.0  # never "-0"
    whole = np.isfinite(numbers).all() and np.all(numbers == np.round(numbers))
    if data.class_attribute.kind != "numeric" or not whole or not 0 < len(numbers) <= MAX_NUMBERED_CLASSES:
        return data
    attributes, values = list(data.attributes), data.values.copy()
    labels = tuple(f"{number:.0f}" for number in numbers.tolist())
    attributes[data.class_index] = replace(data.class_attribute, kind="nominal", labels=labels)
    values[known, data.class_index] = np.searchsorted(numbers, data.classes[known])
    return replace(data, attributes=tuple(attributes), values=values)


def alphabetical(data: Dataset) -> Dataset:
    """Each nominal feature's values in alphabetical order."""
    attributes, values = list(data.attributes), data.values.copy()
    for index in data.feature_indices:
        if (attribute := attributes[index]).kind == "nominal":
            attributes[index] = replace(attribute, labels=tuple(sorted(attribute.labels, key=str.casefold)))
            values[:, index] = _recoded(values[:, index], attribute.labels, attributes[index].labels)
    return replace(data, attributes=tuple(attributes), values=values)


def joined(first: Dataset, second: Dataset) -> Dataset:
    """The rows of two data sets whose attributes have the same names and kinds."""
    attributes, values = list(first.attributes), second.values.copy()
    for index, (ours, theirs) in enumerate(zip(first.attributes, second.attributes, strict=True)):
        if ours.kind != "numeric":
            attributes[index] = replace(ours, labels=tuple(dict.fromkeys(ours.labels + theirs.labels)))
            values[:, index] = _recoded(values[:, index], theirs.labels, attributes[index].labels)
    return replace(
        first,
        attributes=tuple(attributes),
        values=np.vstack([first.values, values]),
        weights=np.concatenate([first.weights, second.weights]),
        sparse=sparseness(np.concatenate([first.sparse_rows, second.sparse_rows])),
    )


def _recoded(codes: Floats, old: Sequence[str], new: Sequence[str]) -> Floats:
    position = {label: index for index, label in enumerate(new)}
    lookup = np.array([*(position[label] for label in old), np.nan])
    return np.asarray(lookup[np.nan_to_num(codes, nan=-1).astype(int)])
