"""What every port shares: scikit-learn's interface outside, Weka's view of the data inside."""

import warnings
from collections.abc import Hashable, Sequence
from functools import cache
from numbers import Integral, Real
from typing import Any, Protocol, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import check_array, column_or_1d
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data
from threadpoolctl import ThreadpoolController  # type: ignore[import-untyped]

from replication.errors import ReplicationError
from replication.ports.rows import Floats, Ints, Training

Features = pd.DataFrame | ArrayLike
Labels = pd.Categorical | ArrayLike


class PortError(ReplicationError, ValueError):
    """Bad data or a bad parameter: a ValueError, as scikit-learn expects."""


class Model(Protocol):
    def distribution(self, values: Floats) -> Floats:
        """For each row, a probability for each class in declared order."""


class Port(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """A classifier that reads categorical columns as nominal attributes and NaN as missing.

    The categories of a categorical `y` are the declared classes, present or not, and ties go to the
    first. `classes_` and the columns of `predict_proba` are sorted, as scikit-learn's tools assume.
    """

    def learn(self, training: Training) -> Model:
        raise NotImplementedError

    def fit(self, X: Features, y: Labels, sample_weight: ArrayLike | None = None) -> Self:
        values = self._read(X, reset=True)
        labels, classes = self._declared_classes(y)
        if len(classes) != len(values):
            raise PortError(f"X has {len(values)} rows and y has {len(classes)}. Give a class for each row.")
        weights = _weights(sample_weight, len(values))
        known = classes >= 0  # Weka leaves out rows whose class is missing
        if not known.all():
            values, classes, weights = values[known], classes[known], weights[known]
        if not weights.any():
            raise PortError("Every row has zero weight or no class. Give at least one row to learn from.")
        sizes = np.array([0 if names is None else len(names) for names in self.categories_], dtype=np.intp)
        self.declared_classes_ = labels
        self.classes_ = np.sort(labels)
        training = Training(values, sizes, classes, len(labels), weights, np.ones_like(classes))
        with _thread_pools().limit(limits=1):
            self.model_ = self.learn(training)
        return self

    def predict_proba(self, X: Features) -> Floats:
        return self._distribution(X)[:, np.argsort(self.declared_classes_)]

    def predict(self, X: Features) -> NDArray[Any]:
        best = self._distribution(X).argmax(axis=1)
        return np.asarray(self.declared_classes_[best])

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        return tags

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "model_")

    def _distribution(self, X: Features) -> Floats:
        check_is_fitted(self)
        with _thread_pools().limit(limits=1):
            return self.model_.distribution(self._read(X, reset=False))

    def _declared_classes(self, y: Labels) -> tuple[NDArray[Any], Ints]:
        if isinstance(y, pd.DataFrame) and y.shape[1] == 1:
            y = y.iloc[:, 0]
        if isinstance(getattr(y, "dtype", None), pd.CategoricalDtype):
            declared = pd.Categorical(y)  # type: ignore[arg-type]
            return declared.categories.to_numpy(), declared.codes.astype(np.intp)
        labels = column_or_1d(y, warn=True)
        check_classification_targets(labels)
        return np.unique(labels, return_inverse=True)

    def _read(self, X: Features, *, reset: bool) -> Floats:
        if not isinstance(X, pd.DataFrame):
            array: Floats = validate_data(self, X, reset=reset, dtype=float, ensure_all_finite="allow-nan")
            if reset:
                self.categories_: list[pd.Index | None] = [None] * array.shape[1]
            elif any(names is not None for names in self.categories_):
                raise PortError("The training data had categorical columns. Give X as a DataFrame too.")
            return array
        validate_data(self, X, reset=reset, skip_check_array=True)
        if X.empty:
            raise PortError(f"X has shape {X.shape}. Give at least one row and one column.")
        if reset:
            self.categories_ = [_categories(name, dtype) for name, dtype in X.dtypes.items()]
        columns = zip(X.items(), self.categories_, strict=True)
        return np.array([_numbers(column, names) for (_, column), names in columns]).T


class OrderedPort(Port):
    """A port whose model, not only its ties, depends on the order in which classes are declared."""

    class_order: Sequence[Hashable] | None

    def _declared_classes(self, y: Labels) -> tuple[NDArray[Any], Ints]:
        labels, classes = super()._declared_classes(y)
        if self.class_order is None:
            recoded = isinstance(y, np.ndarray) and y.dtype.kind == "i"
            if recoded and any(names is not None for names in self.categories_):
                warnings.warn(
                    f"{type(self).__name__} depends on the declared order of the classes, and y has none, "
                    "as in cross_val_predict(method='predict_proba'). Sorted order is used; set class_order "
                    "to be sure.",
                    stacklevel=3,
                )
            return labels, classes
        declared = np.asarray(self.class_order)
        if labels.dtype.kind == "i" and not set(labels) <= set(declared):
            # cross_val_predict(method="predict_proba") replaces each label by its place in sorted order.
            declared = np.argsort(np.argsort(declared))
        if len(set(declared)) < len(declared) or not set(labels) <= set(declared):
            raise PortError(
                f"class_order must list once each class in y, {labels.tolist()}; got {self.class_order!r}."
            )
        places = pd.Index(declared).get_indexer(pd.Index(labels))
        return declared, np.where(classes < 0, classes, places[classes])


def require(name: str, given: object, *, at_least: float, whole: bool = False) -> None:
    if not isinstance(given, Integral if whole else Real) or not at_least <= float(given) < np.inf:
        kind = "a whole number" if whole else "a number"
        raise PortError(f"{name} must be {kind}, {at_least} or more; got {given!r}.")


def require_choice(name: str, given: object, allowed: Sequence[object]) -> None:
    if given not in allowed:
        raise PortError(f"{name} must be one of {', '.join(map(repr, allowed))}; got {given!r}.")


@cache
def _thread_pools() -> ThreadpoolController:
    """The ports' matrices are small. On a busy machine, waiting threads cost many times the work."""
    return ThreadpoolController()


def _categories(name: Hashable, dtype: Any) -> pd.Index | None:
    if not isinstance(dtype, pd.CategoricalDtype):
        return None
    if dtype.categories.empty:
        raise PortError(f"Column {name!r} has no categories. Declare its values, or drop it.")
    return dtype.categories


def _numbers(column: pd.Series, declared: pd.Index | None) -> Floats:
    given = column.array
    if declared is None:
        if given.dtype.kind not in "biuf":
            raise PortError(
                f"Column {column.name!r} holds {given.dtype}, where numbers are needed. For a nominal "
                "attribute, fit on pd.Categorical(column, categories=[…]), with the values in declared order."
            )
        numbers: Floats = column.to_numpy(dtype=float, na_value=np.nan)
        if np.isinf(numbers).any():
            raise PortError(f"Column {column.name!r} holds infinity. Use NaN for a missing value.")
        return numbers
    if isinstance(given, pd.Categorical) and given.categories.equals(declared):
        return np.where(given.codes < 0, np.nan, given.codes)
    codes = declared.get_indexer(pd.Index(column.astype(object)))
    if len(unknown := column[(codes < 0) & column.notna()]):
        raise PortError(
            f"Column {column.name!r} holds {unknown.iloc[0]!r}, which was not a category in training. "
            "Declare every value before splitting the data."
        )
    return np.where(codes < 0, np.nan, codes)


def _weights(sample_weight: ArrayLike | None, rows: int) -> Floats:
    if sample_weight is None:
        return np.ones(rows)
    plain = isinstance(sample_weight, np.ndarray)
    weights = np.array(sample_weight if plain else check_array(sample_weight, ensure_2d=False), dtype=float)
    if weights.shape != (rows,) or not np.isfinite(weights).all() or weights.min() < 0:
        raise PortError(f"sample_weight must hold one finite number, 0 or more, for each of the {rows} rows.")
    return weights
