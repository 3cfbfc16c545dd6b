"""The thesis's three baselines (p. 38), as predictions like any other."""

from dataclasses import replace

import numpy as np

from replication.dataset.model import Floats
from replication.runner.analysis import Analysis
from replication.runner.predictions import Predictions
from replication.tables.metrics import Confusion
from replication.tables.resolution import nearest_flags

BASELINES = {"majority": "majority class", "random": "random, expected value", "nearest": "nearest candidate"}


def baselines(analysis: Analysis) -> dict[str, Predictions]:
    """`nearest` needs a corpus. The entries of `random` are cells of its expected matrix, not rows."""
    data, splits = analysis.data, analysis.splits
    certain = np.eye(len(data.class_attribute.labels))
    train = data.take(np.unique(np.concatenate([split.train for split in splits[:2]])))
    sizes = np.array([train.weights[train.classes == index].sum() for index in range(len(certain))])
    majority = Predictions.from_folds(
        data, splits, [np.tile(certain[sizes.argmax()], (len(split.test), 1)) for split in splits]
    )
    found = {"majority": majority, "random": _expected(majority, sizes / sizes.sum())}
    if analysis.pairs:
        # A corpus declares `positive` first.
        says = np.where(nearest_flags(analysis.pairs.pronouns), 0, 1)
        found["nearest"] = replace(majority, distributions=certain[says[majority.rows]])
    return found


def _expected(tested: Predictions, shares: Floats) -> Predictions:
    actual, guessed = np.divmod(np.arange(len(shares) ** 2), len(shares))
    weights = Confusion.of(tested).actual[actual] * shares[guessed]
    zeros = np.zeros_like(actual)
    return Predictions(
        tested.labels, zeros, zeros, actual.astype(float), np.eye(len(shares))[guessed], weights
    )
