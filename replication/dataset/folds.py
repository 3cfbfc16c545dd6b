"""The rows that Weka puts in each training and test set, in Weka's order, with no JVM."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

Rows = NDArray[np.intp]


@dataclass(frozen=True, eq=False)
class Split:
    """Row numbers, from 0. Their order matters to VotedPerceptron, LibSVM and IBk."""

    train: Rows
    test: Rows


class JavaRandom:
    """The linear congruential generator that the Java specification gives for `java.util.Random`."""

    _MULTIPLIER = 0x5DEECE66D
    _MASK = (1 << 48) - 1

    def __init__(self, seed: int) -> None:
        self._state = (seed ^ self._MULTIPLIER) & self._MASK

    def next_int(self, bound: int) -> int:
        while True:
            self._state = (self._state * self._MULTIPLIER + 11) & self._MASK
            bits = self._state >> 17
            if bound & (bound - 1) == 0:
                return (bound * bits) >> 31
            # The last, incomplete run of `bound` values is redrawn, to keep the draw uniform.
            if bits - bits % bound + bound <= 1 << 31:
                return bits % bound

    def shuffled(self, rows: ArrayLike) -> Rows:
        order = np.asarray(rows).tolist()
        for last in range(len(order) - 1, 0, -1):
            other = self.next_int(last + 1)
            order[last], order[other] = order[other], order[last]
        return np.array(order, dtype=np.intp)


def _grouped_by_class(rows: Rows, classes: list[float]) -> Rows:
    order = rows.tolist()
    end = 0
    while end < len(order):
        current = classes[order[end]]
        end += 1
        for position in range(end, len(order)):
            if classes[order[position]] == current:
                order[end], order[position] = order[position], order[end]
                end += 1
    return np.array(order, dtype=np.intp)


def cross_validation(classes: ArrayLike, *, folds: int, seed: int) -> list[Split]:
    """Weka's stratified folds. `classes` holds a number per row; NaN is a class of its own."""
    codes = np.nan_to_num(np.asarray(classes, dtype=float), nan=-1).tolist()
    random = JavaRandom(seed)
    order = _grouped_by_class(random.shuffled(np.arange(len(codes))), codes)
    tests = [order[fold::folds] for fold in range(folds)]
    trains = [np.concatenate(tests[:fold] + tests[fold + 1 :]) for fold in range(folds)]
    return [Split(random.shuffled(train), test) for train, test in zip(trains, tests, strict=True)]


def percentage_split(rows: int, *, percent: float, seed: int) -> Split:
    """Weka's `-split-percentage`: shuffle once, and train on the first `percent` of the rows."""
    order = JavaRandom(seed).shuffled(np.arange(rows))
    cut = math.floor(rows * percent / 100 + 0.5)
    return Split(order[:cut], order[cut:])


def grouped_cross_validation(groups: ArrayLike, *, folds: int, seed: int) -> list[Split]:
    """Folds that keep each group (a story) whole. With fewer groups than folds, each group is a fold."""
    names, group_of_row = np.unique(np.asarray(groups), return_inverse=True)
    folds = min(folds, len(names))
    random = JavaRandom(seed)
    fold_of_row = (random.shuffled(np.arange(len(names))) % folds)[group_of_row]
    return [
        Split(random.shuffled(np.flatnonzero(fold_of_row != fold)), np.flatnonzero(fold_of_row == fold))
        for fold in range(folds)
    ]
