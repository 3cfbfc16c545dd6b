"""A shortcut for subset searches: libsvm itself, with the parameters that Weka's LibSVM gives it.

Weka leaves zeros out of each row, and copies rows that repeat. Full, shared rows give the very same sums,
since adding 0 is exact, in about half the time.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from replication.bridge.builds import LIBSVM
from replication.bridge.jvm import java
from replication.dataset.model import Dataset

_C_SVC = 0


def error_counter(classifier: Any, train: Dataset) -> Callable[[tuple[int, ...]], float] | None:
    """A subset's errors on the training rows; None unless Weka would hand the values on as they are."""
    if classifier.getClass().getName() != LIBSVM or classifier.getNormalize():
        return None
    numeric = all(train.attributes[column].kind == "numeric" for column in train.feature_indices)
    # Weka's gamma counts the class among the columns unless it is the last.
    plain = numeric and np.isfinite(train.values).all() and train.class_index == len(train.attributes) - 1
    getter = classifier.getClass().getDeclaredMethod("getParameters")
    getter.setAccessible(True)
    parameters = getter.invoke(classifier)
    if not plain or parameters.svm_type != _C_SVC or parameters.probability:
        return None
    svm, node = java("libsvm.svm"), java("libsvm.svm_node")
    problem = java("libsvm.svm_problem")()
    problem.l, problem.y = len(train), np.ascontiguousarray(train.classes)

    def errors(subset: tuple[int, ...]) -> float:
        first, group = train.distinct(subset)
        values, row_type = train.values[first][:, list(subset)], node[:]
        rows = [row_type(list(map(_node, range(1, len(subset) + 1), row))) for row in values.tolist()]
        problem.x = node[:, :]([rows[index] for index in group.tolist()])
        last_used = np.flatnonzero(values.any(axis=0)).max(initial=0) + 1
        parameters.gamma = classifier.getGamma() or 1 / last_used
        model = svm.svm_train(problem, parameters)
        predicted = np.array([svm.svm_predict(model, row) for row in rows])
        return float(train.weights[predicted[group] != train.classes].sum())

    return errors


@lru_cache(maxsize=100_000)
def _node(index: int, value: float) -> Any:
    node = java("libsvm.svm_node")()
    node.index, node.value = index, value
    return node
