"""Weka's cross-validation folds for scikit-learn's model selection."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from sklearn.model_selection import BaseCrossValidator
from sklearn.utils import check_consistent_length

from replication.dataset.folds import cross_validation
from replication.ports.base import Features, Labels, PortError, require
from replication.ports.rows import Ints


class WekaKFold(BaseCrossValidator):  # type: ignore[misc]
    """The stratified folds that Weka makes for `seed`, with the rows of each set in Weka's order."""

    def __init__(self, n_splits: int = 10, *, seed: int = 1) -> None:
        require("n_splits", n_splits, at_least=2, whole=True)
        require("seed", seed, at_least=-(2**63), whole=True)
        self.n_splits = n_splits
        self.seed = seed

    def split(
        self, X: Features, y: Labels | None = None, groups: object = None
    ) -> Iterator[tuple[Ints, Ints]]:
        if y is None:
            raise PortError("Weka's folds are stratified by class. Give y.")
        check_consistent_length(X, y)
        classes, _ = pd.factorize(np.asarray(y, dtype=object).ravel())
        if len(classes) < self.n_splits:
            raise PortError(
                f"n_splits must be at most the number of rows, {len(classes)}; got {self.n_splits}."
            )
        for fold in cross_validation(classes, folds=self.n_splits, seed=int(self.seed)):
            yield fold.train, fold.test

    def get_n_splits(self, X: object = None, y: object = None, groups: object = None) -> int:
        return self.n_splits
