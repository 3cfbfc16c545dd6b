"""What Weka, or one port, answered in one experiment."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from replication.dataset.folds import Split
from replication.dataset.model import Dataset, Floats
from replication.runner.predictions import Predictions
from replication.tables.scores import Score
from replication.tables.scoring import Scoring
from replication.tables.tally import Tally, defined

WEKA, USUAL, FAITHFUL, RESEEDED = "weka", "usual", "faithful", "Weka, another seed"


@dataclass(frozen=True, eq=False)
class Attempt:
    """Classes and probabilities are kept apart, since a port's class need not be its most probable one."""

    name: str
    predictions: Predictions
    probabilities: Floats
    """For each entry of `predictions` and each class; NaN where the port did not say."""
    seconds: float | None
    """None for predictions that were made elsewhere."""
    notes: tuple[str, ...] = ()

    @classmethod
    def from_distributions(cls, name: str, predictions: Predictions) -> "Attempt":
        return cls(name, predictions, predictions.distributions, predictions.seconds)

    @classmethod
    def from_classes(
        cls, name: str, data: Dataset, splits: Sequence[Split], classes: Floats, probabilities: Floats
    ) -> "Attempt":
        """Both arrays run through the test sets in order. A class of NaN is a row left unclassified.

        For a numeric class, `classes` holds the predicted numbers, and `probabilities` is not looked at.
        """
        if not data.class_attribute.labels:
            numbers = Predictions.from_folds(data, splits, [classes[:, None]])
            return cls(name, numbers, numbers.distributions, None)
        votes = (classes[:, None] == np.arange(len(data.class_attribute.labels))).astype(float)
        in_row_order = Predictions.from_folds(data, splits, [probabilities]).distributions
        return cls(name, Predictions.from_folds(data, splits, [votes]), in_row_order, None)

    @property
    def is_own(self) -> bool:
        """Of a port, whether it is the user's."""
        return self.name not in (USUAL, FAITHFUL)

    def score(self, score: Score, scoring: Scoring) -> float | None:
        """None also where the score needs probabilities that the port did not give."""
        if score.needs == "matrix":
            return defined(scoring.value(score, Tally(self.predictions)))
        if np.isnan(self.probabilities[:, scoring.positive] if score.by_class else self.probabilities).any():
            return None
        return defined(
            scoring.value(score, Tally(replace(self.predictions, distributions=self.probabilities)))
        )
