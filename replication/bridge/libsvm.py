"""A shortcut for numeric data: libsvm itself, with the parameters that Weka's LibSVM gives it.

Weka leaves zeros out of each row, and copies rows that repeat. Full, shared rows give the very same sums,
since adding 0 is exact, in about half the time.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from replication.bridge.builds import LIBSVM
from replication.bridge.jvm import java
from replication.dataset.folds import Rows, Split
from replication.dataset.model import Dataset, Floats

_C_SVC = 0
_MOST_COLUMNS = 50
"""Wider rows are often mostly zeros, which Weka does better to leave out."""


def shortcut(classifier: Any, data: Dataset) -> Callable[[Split, Sequence[int]], Floats] | None:
    """Classifies a split's test rows by some columns. None unless Weka would pass the values on as is."""
    if classifier.getClass().getName() != LIBSVM or classifier.getNormalize():
        return None
    features = data.feature_indices
    numeric = 0 < len(features) <= _MOST_COLUMNS and all(
        data.attributes[at].kind == "numeric" for at in features
    )
    # Weka's gamma counts the class among the columns unless it is the last.
    plain = numeric and np.isfinite(data.values).all() and data.class_index == len(features)
    getter = classifier.getClass().getDeclaredMethod("getParameters")
    getter.setAccessible(True)
    parameters = getter.invoke(classifier)
    if not plain or parameters.svm_type != _C_SVC or parameters.probability:
        return None
    svm, node = java("libsvm.svm"), java("libsvm.svm_node")

    def classes(split: Split, columns: Sequence[int]) -> Floats:
        rows, group = _distinct_rows(data, tuple(columns))
        problem = java("libsvm.svm_problem")()
        problem.l, problem.y = len(split.train), data.classes[split.train]
        problem.x = node[:, :]([rows[index] for index in group[split.train].tolist()])
        used = np.flatnonzero(data.values[split.train][:, list(columns)].any(axis=0))
        parameters.gamma = classifier.getGamma() or (1 / (used[-1] + 1) if len(used) else np.inf)
        if refusal := svm.svm_check_parameter(problem, parameters):
            raise java("java.lang.IllegalArgumentException")(refusal)
        model = svm.svm_train(problem, parameters)
        tested, which = np.unique(group[split.test], return_inverse=True)
        return np.array([svm.svm_predict(model, rows[index]) for index in tested.tolist()], dtype=float)[
            which
        ]

    return classes


@lru_cache(maxsize=2)
def _distinct_rows(data: Dataset, columns: tuple[int, ...]) -> tuple[list[Any], Rows]:
    first, group = data.distinct(columns)
    row_type, places = java("libsvm.svm_node")[:], range(1, len(columns) + 1)
    return [
        row_type(list(map(_node, places, row))) for row in data.values[first][:, list(columns)].tolist()
    ], group


@lru_cache(maxsize=100_000)
def _node(index: int, value: float) -> Any:
    node = java("libsvm.svm_node")()
    node.index, node.value = index, value
    return node
