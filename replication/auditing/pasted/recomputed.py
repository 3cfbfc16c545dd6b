"""Every number of Weka's summary, class table and matrix, from predictions, set beside a text's."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from replication.auditing.pasted.numbers import Match, Numbers, PastedNumber, Quantity
from replication.runner.predictions import Predictions
from replication.tables.scores import SCORES
from replication.tables.scoring import Scoring
from replication.tables.tally import Tally, ratio

Values = dict[Quantity, tuple[float, ...]]
"""For each quantity, what Weka may print. An undefined score has several: releases print 0 or `?` for it."""

_COVERED = 0.95


@dataclass(frozen=True)
class NumberCheck:
    """A pasted number beside the value that it should have."""

    quantity: Quantity
    pasted: PastedNumber
    value: float
    match: Match

    @property
    def differs(self) -> bool:
        return self.match == "differs"

    @property
    def found(self) -> str:
        return self.pasted.like(self.value)


def number_checks(numbers: Numbers, values: Values) -> list[NumberCheck]:
    """For those of the numbers whose quantity has a value."""
    checks = []
    for quantity, pasted in numbers.items():
        own = [
            NumberCheck(quantity, pasted, value, pasted.match(value)) for value in values.get(quantity, ())
        ]
        if own:
            checks.append(next((check for check in own if not check.differs), own[0]))
    return checks


def evaluation_values(predictions: Predictions, numbers: Numbers, classes: Mapping[str, int]) -> Values:
    """The values of the quantities in `numbers`. `classes` gives each label's position."""
    tally = Tally(predictions)
    counts = _counts(tally)
    values: Values = {}
    for quantity in numbers:
        name = "recall" if quantity.name == "tp_rate" else quantity.name.replace("_tp_rate", "_recall")
        if name == "count":
            values[quantity] = (float(tally.matrix[classes[quantity.row], classes[quantity.column]]),)
        elif name in counts:
            values[quantity] = (counts[name],)
        elif name in SCORES and SCORES[name].suits(regression=not predictions.labels):
            values[quantity] = _printable(name, tally, classes.get(quantity.row, 0))
        elif name in ("coverage", "region_size") and predictions.labels:
            values[quantity] = (_regions(tally)[name],)
    return values


def _printable(name: str, tally: Tally, position: int) -> tuple[float, ...]:
    later = float(Scoring(position).printed(SCORES[name], tally))
    may_be_undefined = math.isnan(later)
    if name.endswith("f_measure"):
        # Some releases take F to be undefined where precision and recall are both 0.
        hits, actual = tally.confusion.hits, tally.confusion.actual
        may_be_undefined |= hits[position] == 0 if name == "f_measure" else (hits[actual > 0] == 0).any()
    if not may_be_undefined:
        return (later,)
    return later, float(Scoring(position, undefined_is_zero=True).printed(SCORES[name], tally)), math.nan


def _counts(tally: Tally) -> dict[str, float]:
    total, answered = float(tally.total), float(tally.sum(1))
    counts = {
        "total": total,
        "ignored": float(tally.predictions.weights.sum()) - total,
        "unclassified": total - answered,
        "unclassified_rate": float(ratio(total - answered, total)),
    }
    if tally.predictions.labels:
        correct = float(tally.confusion.hits.sum())
        counts |= {"correct": correct, "incorrect": answered - correct}
    return counts


def _regions(tally: Tally) -> dict[str, float]:
    """A row's region is its likeliest classes, as many as hold 95% of the probability."""
    distributions, actual = tally.predictions.distributions, tally.predictions.actual
    likeliest = np.argsort(distributions, axis=1, kind="stable")[:, ::-1]
    reached = np.take_along_axis(distributions, likeliest, axis=1).cumsum(axis=1) >= _COVERED
    inside = np.c_[np.ones(len(actual), dtype=bool), ~reached[:, :-1]]
    covered = (inside & (likeliest == actual[:, None])).any(axis=1)
    return {
        "coverage": float(ratio(tally.sum(covered), tally.total)),
        "region_size": float(ratio(tally.sum(inside.mean(axis=1)), tally.total)),
    }
