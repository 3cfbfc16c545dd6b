"""How a result varies over seeds, and so how much a match, or a miss, means."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from replication.auditing.pasted.numbers import PastedNumber, Quantity
from replication.auditing.pasted.recovery import Rerun

_FEWEST_SEEDS = 5
_HEADLINES = ("accuracy", "correlation", "rmse", "mae", "kappa", "correct")
_SEPARATE = ("count", "correct", "accuracy", "mae", "rmse", "correlation", "roc_area")
"""The numbers that are not just another's multiple, as the relative errors nearly are."""


@dataclass(frozen=True)
class SeedSpread:
    score: str
    pasted: PastedNumber
    values: tuple[float, ...]
    """With the seeds from 1 up."""

    @property
    def holds_it(self) -> bool:
        return min(self.values) <= self.pasted.ends[1] and self.pasted.ends[0] <= max(self.values)

    @property
    def is_far(self) -> bool:
        """Whether the figure lies further from our mean than a change of release would take it."""
        distance = abs(self.pasted.value - np.mean(self.values))
        return bool(distance > max(6 * np.std(self.values, ddof=1), 0.05 * abs(self.pasted.value)))


def over_seeds(rerun: Rerun, most: int, budget: float) -> list[Rerun]:
    """The same setting with as many seeds as the budget allows; none if that is too few to say anything."""
    count = int(min(most, budget / max(rerun.predictions.seconds, 1e-3)))
    if not rerun.plan.is_shuffled or count < _FEWEST_SEEDS:
        return []
    return rerun.prepared.run(
        [rerun.plan.changed(seed=seed) for seed in range(1, count + 1)], "Varying the seed"
    )


def _series(reruns: Sequence[Rerun]) -> dict[Quantity, tuple[PastedNumber, list[float]]]:
    found: dict[Quantity, tuple[PastedNumber, list[float]]] = {}
    for check in (check for rerun in reruns for check in rerun.checks):
        found.setdefault(check.quantity, (check.pasted, []))[1].append(check.value)
    return {name: pair for name, pair in found.items() if np.isfinite([pair[0].value, *pair[1]]).all()}


def spread_of(reruns: Sequence[Rerun]) -> SeedSpread | None:
    series = _series(reruns)
    for name in _HEADLINES:
        if Quantity(name) in series:
            pasted, values = series[Quantity(name)]
            return SeedSpread(name, pasted, tuple(values))
    return None


def chance_of_match(reruns: Sequence[Rerun], tried: int) -> float:
    """Roughly how likely it is that one of `tried` wrong settings would give every number. It errs high.

    A setting must get as many rows right, and then also hit the one other number that varies most once that
    count is known. Each is taken to be normal over seeds, with the text's figure at its peak.
    """
    series = {name: pair for name, pair in _series(reruns).items() if name.name in _SEPARATE}
    hits = np.array([(rerun.predictions.predicted == rerun.predictions.actual).sum() for rerun in reruns])
    has_count = any(name.name in ("count", "correct", "accuracy") for name in series)
    chance, width = 1.0, 1.0
    if has_count:
        if Quantity("accuracy") in series and Quantity("correct") not in series:
            width = max(1, series[Quantity("accuracy")][0].step * len(reruns[0].predictions.rows))
        chance = _peak(width, hits.std(ddof=1))
    basis = np.c_[np.ones(len(hits)), hits] if has_count else np.ones((len(hits), 1))
    others = []
    for pasted, values in series.values():
        residuals = values - basis @ np.linalg.lstsq(basis, values, rcond=None)[0]
        others.append(_peak(pasted.step, residuals.std(ddof=basis.shape[1])))
    return 1 - (1 - chance * min(others, default=1)) ** tried


def _peak(width: float, deviation: float) -> float:
    """The chance that a normal value falls within a span of this width about its mean."""
    return math.erf(width / (2 * math.sqrt(2) * deviation)) if deviation > 0 else 1.0
