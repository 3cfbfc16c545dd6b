"""Per-row predictions, from which every score follows, whoever made them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from replication.dataset.folds import Rows, Split
from replication.dataset.model import Dataset, Floats
from replication.dataset.sheets import write_csv
from replication.runner.execute import Runner
from replication.runner.tasks import Learner, Predict


@dataclass(frozen=True, eq=False)
class Predictions:
    """One entry for each time that a row was tested, in order of row, then fold. All count from 0."""

    labels: tuple[str, ...]
    rows: Rows
    folds: Rows
    actual: Floats
    """An index into `labels`; NaN where the class is missing."""
    distributions: Floats
    weights: Floats
    seconds: float = 0.0
    """Spent training and predicting, summed over the folds."""

    @classmethod
    def from_folds(
        cls, data: Dataset, splits: Sequence[Split], distributions: Sequence[Floats], seconds: float = 0.0
    ) -> "Predictions":
        rows = np.concatenate([split.test for split in splits])
        folds = np.repeat(np.arange(len(splits)), [len(split.test) for split in splits])
        labels, tested = data.class_attribute.labels, data.take(rows)
        unsorted = cls(labels, rows, folds, tested.classes, np.vstack(distributions), tested.weights, seconds)
        return unsorted.take(np.argsort(rows, kind="stable"))

    @cached_property
    def predicted(self) -> Floats:
        """The first most probable class; NaN where the classifier gave none any probability."""
        return np.where(self.distributions.max(axis=1) > 0, self.distributions.argmax(axis=1), np.nan)

    def differences(self, other: "Predictions") -> Rows:
        """The entries for which `other`, made on the same folds, predicts another class."""
        return np.flatnonzero(~np.isclose(self.predicted, other.predicted, equal_nan=True))

    def take(self, entries: Rows | NDArray[np.bool_]) -> "Predictions":
        return replace(
            self,
            rows=self.rows[entries],
            folds=self.folds[entries],
            actual=self.actual[entries],
            distributions=self.distributions[entries],
            weights=self.weights[entries],
        )


def predictions_csv(by_experiment: Mapping[int, Predictions], positive: int) -> str:
    """Rows and folds count from 1. A missing class, or no prediction, is an empty cell."""

    def labels(predictions: Predictions, codes: Floats) -> list[str]:
        return [predictions.labels[int(code)] if code == code else "" for code in codes.tolist()]

    rows = (
        (no, *row)
        for no, each in by_experiment.items()
        for row in zip(
            (each.rows + 1).tolist(),
            (each.folds + 1).tolist(),
            labels(each, each.actual),
            labels(each, each.predicted),
            each.distributions[:, positive].tolist(),
            strict=True,
        )
    )
    return write_csv(("experiment", "row", "fold", "actual", "predicted", "p_positive"), rows)


@dataclass(frozen=True, eq=False)
class Trial:
    """One learner, trained and tested on each split of one data set."""

    learner: Learner
    data: Dataset
    splits: Sequence[Split]


def predict(runner: Runner, trials: Sequence[Trial], label: str) -> list[Predictions]:
    # Fold by fold, so that a faulty command shows at once and the work left is an even mix.
    slots = sorted((fold, at) for at, trial in enumerate(trials) for fold in range(len(trial.splits)))
    tasks = [Predict(trials[at].learner, trials[at].data, trials[at].splits[fold]) for fold, at in slots]
    answers = dict(zip(slots, runner.run(tasks, label), strict=True))
    found = []
    for at, trial in enumerate(trials):
        own = [answers[fold, at] for fold in range(len(trial.splits))]
        distributions = [np.array(answer.value, dtype=float) for answer in own]
        seconds = sum(answer.seconds for answer in own)
        found.append(Predictions.from_folds(trial.data, trial.splits, distributions, seconds))
    return found
