"""scikit-learn's own classifiers behind the ports' interface: the lower rungs of each ladder."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from scipy.special import softmax
from sklearn.base import BaseEstimator, clone
from sklearn.compose import ColumnTransformer
from sklearn.dummy import DummyClassifier
from sklearn.impute import SimpleImputer
from sklearn.naive_bayes import CategoricalNB, GaussianNB
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import MinMaxScaler, OneHotEncoder, StandardScaler
from sklearn.utils.validation import has_fit_parameter

from replication.ports.base import Model, Port
from replication.ports.rows import Floats, Ints, Mask, Training, filled, normalised, sums

Coding = Literal["one-hot", "half one-hot", "binary", "index"]
Scaling = Literal["standard", "min-max", "none"]


class Stock(Port):
    """A scikit-learn classifier after the usual imputing (mode or mean), coding and scaling.

    "half one-hot" makes a mismatch add 1 to a squared distance, and "binary" gives an attribute with
    two values one column. A classifier with no probabilities gives 0 or 1; one with no `sample_weight`
    is not given any.
    """

    def __init__(
        self, estimator: BaseEstimator, *, coding: Coding = "one-hot", scaling: Scaling = "none"
    ) -> None:
        self.estimator = estimator
        self.coding = coding
        self.scaling = scaling

    def learn(self, training: Training) -> Model:
        estimator = clone(self.estimator) if np.ptp(training.classes) else DummyClassifier()
        weighted = has_fit_parameter(estimator, "sample_weight") and (training.weights != 1).any()
        pipeline = Pipeline([("prepare", self._preparation(training)), ("classify", estimator)])
        weights = {"classify__sample_weight": training.weights} if weighted else {}
        return _Fitted(pipeline.fit(training.values, training.classes, **weights), training.n_classes)

    def _preparation(self, training: Training) -> ColumnTransformer:
        encoder = OneHotEncoder(
            categories=[np.arange(size, dtype=float) for size in training.sizes[training.nominal]],
            drop="if_binary" if self.coding == "binary" else None,
            sparse_output=False,
        )
        scaler = {"standard": StandardScaler(), "min-max": MinMaxScaler(), "none": "passthrough"}[
            self.scaling
        ]
        nominal = make_pipeline(
            _imputer("most_frequent"), "passthrough" if self.coding == "index" else encoder
        )
        numeric = make_pipeline(_imputer("mean"), scaler)
        return ColumnTransformer(
            [("nominal", nominal, training.nominal), ("numeric", numeric, ~training.nominal)],
            transformer_weights={"nominal": 0.5**0.5} if self.coding == "half one-hot" else None,
        )


def _imputer(strategy: str) -> SimpleImputer:
    return SimpleImputer(strategy=strategy, keep_empty_features=True)


@dataclass(frozen=True)
class _Fitted:
    pipeline: Pipeline
    n_classes: int

    def distribution(self, values: Floats) -> Floats:
        if not hasattr(self.pipeline, "predict_proba"):
            return np.asarray(np.eye(self.n_classes)[self.pipeline.predict(values)])
        return _widened(self.pipeline.predict_proba(values), self.pipeline.classes_, self.n_classes)


def _widened(distribution: Floats, present: Ints, n_classes: int) -> Floats:
    """A column for every declared class."""
    wide = np.zeros((len(distribution), n_classes))
    wide[:, present] = distribution
    return wide


class Filled(Port):
    """A port that is never shown a missing value: each is replaced by the training mode or mean."""

    def __init__(self, estimator: Port) -> None:
        self.estimator = estimator

    def learn(self, training: Training) -> Model:
        fill = training.fill()
        return _Filling(self.estimator.learn(replace(training, values=filled(training.values, fill))), fill)


@dataclass(frozen=True, eq=False)
class _Filling:
    model: Model
    fill: Floats

    def distribution(self, values: Floats) -> Floats:
        return self.model.distribution(filled(values, self.fill))


class MixedNB(Port):
    """CategoricalNB on the nominal columns times GaussianNB on the numeric ones, for complete rows."""

    def __init__(self, *, smooth_prior: bool = False) -> None:
        self.smooth_prior = smooth_prior

    def learn(self, training: Training) -> Model:
        present = np.unique(training.classes)
        prior = sums(training.classes, training.weights, training.n_classes)[present] + self.smooth_prior
        # GaussianNB divides by zero when no column varies.
        varying = ~training.nominal & (np.ptp(training.values, axis=0) > 0)
        parts = [
            (columns, part.fit(training.values[:, columns], training.classes, training.weights))
            for columns, part in [
                (
                    training.nominal,
                    CategoricalNB(min_categories=training.sizes[training.nominal], fit_prior=False),
                ),
                (varying, GaussianNB(priors=np.full(len(present), 1 / len(present)))),
            ]
            if columns.any()
        ]
        return _Mixture(parts, prior, present, training.n_classes)


@dataclass(frozen=True, eq=False)
class _Mixture:
    parts: list[tuple[Mask, BaseEstimator]]
    prior: Floats
    present: Ints
    n_classes: int

    def distribution(self, values: Floats) -> Floats:
        logs = np.zeros((len(values), len(self.present)))
        for columns, part in self.parts:
            logs += part.predict_joint_log_proba(values[:, columns])
        return _widened(normalised(softmax(logs, axis=1) * self.prior), self.present, self.n_classes)
