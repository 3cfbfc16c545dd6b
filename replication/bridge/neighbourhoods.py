"""A shortcut for subset searches: sparing IBk the training rows that cannot be among the nearest.

Rows that differ in a nominal feature are at least 1 apart. So a row with k rows nearer than 1 has all its
neighbours among those that share its nominal values, and IBk answers the same when it is given only these.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from replication.dataset.folds import Rows, Split
from replication.dataset.model import Dataset

_IBK = "weka.classifiers.lazy.IBk"
_BLOCK_ROWS = 150
_WORTH_IT = 300
"""With fewer distinct rows than this, handing over the blocks costs more than it saves."""


def plain_neighbour_count(classifier: Any, train: Dataset) -> int | None:
    """k, for an IBk that differs from the default in nothing else, on complete rows of weight 1."""
    if classifier.getClass().getName() != _IBK:
        return None
    default = type(classifier)()
    default.setKNN(classifier.getKNN())
    kinds = {attribute.kind for attribute in train.attributes}
    complete = (
        np.isfinite(train.values).all() and np.all(train.weights == 1) and kinds <= {"nominal", "numeric"}
    )
    return (
        int(classifier.getKNN())
        if complete and list(default.getOptions()) == list(classifier.getOptions())
        else None
    )


def blocks(train: Dataset, subset: tuple[int, ...], k: int) -> Iterator[Split]:
    """Every row is tested in one block, whose training rows hold all its neighbours."""
    numeric = [column for column in subset if train.attributes[column].kind == "numeric"]
    cell = train.distinct([column for column in subset if column not in numeric])[1]
    first, twin = train.distinct(subset)
    enclosed = np.bincount(twin)[twin] >= k
    numbers = train.values[:, numeric]
    if len(numeric) == 1:
        # Scaled to its range, one number puts two rows 1 apart only if they are at opposite ends.
        inner = (numbers.min() < numbers[:, 0]) & (numbers[:, 0] < numbers.max())
        enclosed |= np.bincount(cell, inner)[cell] >= k
    enclosed &= len(first) >= _WORTH_IT
    if not enclosed.all():
        yield Split(np.arange(len(train)), np.flatnonzero(~enclosed))
    # The rows at each end of a range keep the scaling what it is on the whole.
    ends: Rows = np.concatenate([numbers.argmin(axis=0), numbers.argmax(axis=0)])
    needed = np.bincount(cell, enclosed) > 0
    block = np.where(needed, (np.bincount(cell) * needed).cumsum() // _BLOCK_ROWS, -1)[cell]
    for number in np.unique(block[enclosed]):
        yield Split(
            np.union1d(np.flatnonzero(block == number), ends), np.flatnonzero(enclosed & (block == number))
        )
