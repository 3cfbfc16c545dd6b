"""The corrected resampled t-test (Nadeau and Bengio 2003), as Weka's Experimenter uses it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from replication.dataset.model import Floats
from replication.runner.analysis import Analysis
from replication.tables.scores import SCORES
from replication.tables.scoring import Scoring
from replication.tables.significance import corrected_t
from replication.tables.tally import Tally


@dataclass(frozen=True)
class FoldScores:
    """One cross-validation's score on each fold, for each experiment."""

    scores: dict[int, Floats]
    test_rows: float
    """By weight, as Weka counts them."""
    training_rows: int

    @classmethod
    def of(cls, analysis: Analysis, score: str) -> "FoldScores":
        scoring, splits = Scoring.of(analysis), analysis.splits
        tallies = {no: Tally(predictions).by_fold for no, predictions in analysis.predictions.items()}
        return cls(
            {no: scoring.printed(SCORES[score], tally) for no, tally in tallies.items()},
            float(next(iter(tallies.values())).total.sum()),
            sum(len(split.train) for split in splits),
        )


@dataclass(frozen=True)
class TTest:
    dataset: str
    score: str
    first: int
    second: int
    folds: int
    difference: float
    """The first experiment's mean less the second's."""
    t: float | None
    """None if the difference is the same on every fold."""
    p: float
    holm_p: float
    """Corrected for the number of pairs of experiments."""


def t_tests(runs: Sequence[FoldScores], score: str, dataset: str = "") -> list[TTest]:
    """Between every two experiments, over the folds of all runs in which both have a score."""
    test_share = sum(run.test_rows for run in runs) / sum(run.training_rows for run in runs)
    tests = []
    for first, second in combinations(runs[0].scores, 2):
        differences = np.concatenate([run.scores[first] - run.scores[second] for run in runs])
        differences = differences[~np.isnan(differences)]
        if len(differences) > 1:
            t, p = corrected_t(differences, test_share)
            tests.append(
                TTest(dataset, score, first, second, len(differences), float(differences.mean()), t, p, p)
            )
    highest = 0.0
    for rank, at in enumerate(sorted(range(len(tests)), key=lambda at: tests[at].p)):
        highest = max(highest, min(tests[at].p * (len(tests) - rank), 1.0))
        tests[at] = replace(tests[at], holm_p=highest)
    return tests
