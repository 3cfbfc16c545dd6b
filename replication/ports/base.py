"""What every port shares: scikit-learn's interface outside, Weka's view of the data inside."""

import re
import warnings
from collections.abc import Hashable, Sequence
from contextlib import AbstractContextManager
from functools import cache
from numbers import Integral, Real
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import issparse
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.metrics import r2_score
from sklearn.utils import check_consistent_length, column_or_1d
from sklearn.utils.validation import check_is_fitted, validate_data
from threadpoolctl import ThreadpoolController  # type: ignore[import-untyped]

from replication.dataset.model import require_within_limits
from replication.ports import frames
from replication.ports.frames import Features, Labels, PortError
from replication.ports.rows import Floats, Header, Ints, Training, compact
from replication.study.releases import Behaviours, behaviours

CURRENT_SERIES = "3.9"
"""That of the bundled Weka. A port with no `weka` follows its last release."""


class Model:
    """What a port has learnt."""

    def distribution(self, values: Floats) -> Floats:
        """For each row, a probability for each class in declared order, or the one predicted number."""
        raise NotImplementedError

    def choices(self, values: Floats, distribution: Floats) -> Ints:
        """The classes that the model names when asked for one, which is how boosting asks it."""
        return np.asarray(distribution.argmax(axis=1))


class WekaEstimator(BaseEstimator):  # type: ignore[misc]
    """Reads categorical, text and bool columns as nominal attributes, and NaN as a missing value."""

    weka: str | None = None
    _keeps_sparse_matrices = False

    def learn(self, training: Training) -> Model:
        """From rows of which some may have no class."""
        return self._learn(training.labelled())

    def _learn(self, training: Training) -> Model:
        raise NotImplementedError

    @property
    def _release(self) -> Behaviours:
        return habits_of(self.weka)

    def fit(self, X: Features, y: Labels, sample_weight: ArrayLike | None = None) -> Self:
        """Learn as Weka does.

        Parameters
        ----------
        X
            A DataFrame, an array or a sparse matrix.
        y
            Each row's class, which may be missing.
        sample_weight
            Weka's row weights.
        """
        self.model_ = self.learn(self.read_training(X, y, sample_weight))
        return self

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.sparse = True
        return tags

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "model_")

    def _targets(self, y: Labels) -> tuple[Sequence[object], Floats]:
        raise NotImplementedError

    def read_training(self, X: Features, y: Labels, sample_weight: ArrayLike | None) -> Training:
        """The rows as Weka holds them. This notes their columns and classes, as `fit` does."""
        values = self._read(X, reset=True)
        rows, width = values.shape
        if y is None:
            raise PortError(f"{type(self).__name__} requires y to be passed, but the target y is None.")
        noted: dict[Hashable, int] = X.attrs if isinstance(X, pd.DataFrame) else {}
        self._has_weka_data = frames.CLASS_POSITION in noted or self._has_nominal()
        class_labels, targets = self._targets(y)
        if len(targets) != rows:
            raise PortError(f"X has {rows} rows and y has {len(targets)}. Give a class for each row.")
        weights = frames.row_weights(sample_weight, rows)
        if not weights[~np.isnan(targets)].any():
            raise PortError("Every row has zero weight or no class. Give at least one row to learn from.")
        labels = [[] if declared is None else declared.tolist() for declared in self.categories_]
        position = noted.get(frames.CLASS_POSITION, frames.LAST)
        names = getattr(self, "feature_names_in_", [f"x{column}" for column in range(width)])
        header = Header(names, labels, class_labels, min(position, width))
        sizes = np.array([len(declared) for declared in labels], dtype=np.intp)
        return Training(header, values, sizes, targets, weights, frames.sparse_rows(X, rows))

    def _distribution(self, X: Features) -> Floats:
        check_is_fitted(self)
        return self.model_.distribution(self._read(X, reset=False))

    def _read(self, X: Features, *, reset: bool) -> Floats:
        X = frames.as_frame(X)
        if not isinstance(X, pd.DataFrame):
            return self._read_array(X, reset=reset)
        validate_data(self, X, reset=reset, skip_check_array=True)
        if X.empty:
            raise PortError(f"X has shape {X.shape}. Give at least one row and one column.")
        numbers_only = all(isinstance(dtype, np.dtype) and dtype.kind in "iuf" for dtype in X.dtypes)
        columns = [] if numbers_only and (reset or not self._has_nominal()) else list(X.items())
        if reset:
            declared = [frames.declared_values(name, column) for name, column in columns]
            self.categories_: list[pd.Index[Any] | None] = declared or [None] * X.shape[1]
        if columns:
            pairs = zip(columns, self.categories_, strict=True)
            values = np.column_stack([frames.cell_numbers(column, known) for (_, column), known in pairs])
        else:
            values = X.to_numpy(dtype=float)
        if (infinite := np.isinf(values)).any():
            name = X.columns[int(infinite.any(axis=0).argmax())]
            raise PortError(f"Column {name!r} holds infinity. Use NaN for a missing value.")
        return compact(values)

    def _read_array(self, X: Features, *, reset: bool) -> Floats:
        array = validate_data(
            self, X, reset=reset, dtype=float, accept_sparse="csr", ensure_all_finite="allow-nan"
        )
        if reset:
            self.categories_ = [None] * array.shape[1]
        elif self._has_nominal():
            raise PortError("The training data had nominal columns. Give X as a DataFrame too.")
        if not issparse(array):
            return compact(array)
        if self._keeps_sparse_matrices:
            return array  # type: ignore[no-any-return]
        require_within_limits("X", rows=array.shape[0], attributes=array.shape[1])
        return compact(array.toarray())

    def _has_nominal(self) -> bool:
        return any(declared is not None for declared in self.categories_)


class Port(ClassifierMixin, WekaEstimator):  # type: ignore[misc]
    """A classifier.

    The categories of a categorical `y` are the declared classes, present or not, and ties go to the
    first. `classes_` and the columns of `predict_proba` are sorted, as scikit-learn's tools assume.
    """

    def predict_proba(self, X: Features) -> Floats:
        return self._distribution(X)[:, np.argsort(self.declared_classes_)]

    def predict(self, X: Features) -> NDArray[Any]:
        best = self._distribution(X).argmax(axis=1)
        return np.asarray(self.declared_classes_[best])

    def score(self, X: Features, y: Labels, sample_weight: ArrayLike | None = None) -> float:
        """The accuracy over the rows that have a class."""
        actual, predicted, weights = _scored(y, self.predict(X), sample_weight)
        return float(np.average(actual == predicted, weights=weights))

    def _targets(self, y: Labels) -> tuple[Sequence[object], Floats]:
        self.declared_classes_, positions = self._declared_classes(y)
        self.classes_ = np.sort(self.declared_classes_)
        return self.declared_classes_.tolist(), positions

    def _declared_classes(self, y: Labels) -> tuple[NDArray[Any], Floats]:
        return frames.declared_classes(y)


class OrderedPort(Port):
    """A classifier whose model, not only its ties, depends on how the classes are declared."""

    class_order: Sequence[Hashable] | None

    def _declared_classes(self, y: Labels) -> tuple[NDArray[Any], Floats]:
        labels, positions = super()._declared_classes(y)
        if self.class_order is None:
            if isinstance(y, np.ndarray) and y.dtype.kind == "i" and self._has_weka_data:
                warnings.warn(
                    f"{type(self).__name__} depends on the names and order of the classes, and y has only "
                    "numbers, as in cross_val_predict(method='predict_proba'). For Weka's answers, set "
                    "class_order.",
                    stacklevel=5,
                )
            return labels, positions
        declared = np.asarray(self.class_order)
        if labels.dtype.kind == "i" and not set(labels) <= set(declared):
            # cross_val_predict(method="predict_proba") replaces each label by its place in sorted order.
            declared = np.argsort(np.argsort(declared))
        if len(set(declared)) < len(declared) or not set(labels) <= set(declared):
            raise PortError(
                f"class_order must list once each class in y, {labels.tolist()}; got {self.class_order!r}."
            )
        places = np.append(pd.Index(declared).get_indexer(pd.Index(labels)), np.nan)
        return declared, places[np.nan_to_num(positions, nan=-1).astype(np.intp)]

    def _targets(self, y: Labels) -> tuple[Sequence[object], Floats]:
        labels, positions = super()._targets(y)
        return labels if self.class_order is None else list(self.class_order), positions


class RegressionPort(RegressorMixin, WekaEstimator):  # type: ignore[misc]
    """A predictor of a numeric class."""

    def predict(self, X: Features) -> Floats:
        return self._distribution(X)[:, 0]

    def score(self, X: Features, y: Labels, sample_weight: ArrayLike | None = None) -> float:
        """R² over the rows that have a class."""
        actual, predicted, weights = _scored(y, self.predict(X), sample_weight)
        return float(r2_score(actual.astype(float), predicted, sample_weight=weights))

    def _targets(self, y: Labels) -> tuple[Sequence[object], Floats]:
        try:
            targets = np.array(column_or_1d(y, warn=True), dtype=float)
        except (TypeError, ValueError) as error:
            raise PortError(f"{type(self).__name__} needs one number for each row in y. {error}") from None
        if np.isinf(targets).any():
            raise PortError("y holds infinity. Use NaN for a missing value.")
        return (), targets


def _scored(
    y: Labels, predicted: NDArray[Any], sample_weight: ArrayLike | None
) -> tuple[NDArray[Any], NDArray[Any], Floats]:
    actual = np.asarray(y).ravel()
    check_consistent_length(actual, predicted)
    known = ~pd.isna(actual)
    return actual[known], predicted[known], frames.row_weights(sample_weight, len(actual))[known]


def habits_of(weka: str | None) -> Behaviours:
    if weka is not None and not (isinstance(weka, str) and re.fullmatch(r"3\.\d+(\.\d+)?", weka)):
        raise PortError(f"weka must be a release such as '3.8.6', or None for the current one; got {weka!r}.")
    return behaviours(weka or CURRENT_SERIES)


def require(name: str, given: object, *, at_least: float, below: float = np.inf, whole: bool = False) -> None:
    if not isinstance(given, Integral if whole else Real) or not at_least <= float(given) < below:
        kind = "a whole number" if whole else "a number"
        limit = f" and under {below}" if below < np.inf else ""
        raise PortError(f"{name} must be {kind}, {at_least} or more{limit}; got {given!r}.")


def require_seed(given: object) -> None:
    require("seed", given, at_least=-(2**31), below=2**31, whole=True)


def require_choice(name: str, given: object, allowed: Sequence[object]) -> None:
    if given not in allowed:
        raise PortError(f"{name} must be one of {', '.join(map(repr, allowed))}; got {given!r}.")


def one_thread() -> AbstractContextManager[object]:
    """The ports' matrices are small. On a busy machine, waiting threads cost many times the work."""
    limit: AbstractContextManager[object] = _thread_pools().limit(limits=1)
    return limit


@cache
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController()
