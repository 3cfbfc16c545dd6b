"""Question (c): does a conclusion hold on this data?"""

import math
from dataclasses import dataclass, replace
from typing import Literal, get_args

import numpy as np

from replication.auditing.claims import Claim, Inequality
from replication.messages import Message
from replication.tables.catalogue import Catalogue, Missing
from replication.tables.kind import Reference
from replication.tables.resampling import Measured, count_text
from replication.tables.scores import SCORES
from replication.tables.significance import compare_folds

MIN_CASES = 30
TAIL = 0.025

Verdict = Literal["holds", "too close to call", "untestable", "not run", "fails"]
_BEST_FIRST: tuple[Verdict, ...] = get_args(Verdict)


@dataclass(frozen=True)
class Compared:
    """One comparison. It is met when `margin` is positive, and `low` to `high` is the margin's interval."""

    comparison: str
    verdict: Verdict
    is_met: bool | None = None
    """As measured, with no regard to chance."""
    left: float | None = None
    right: float | None = None
    margin: float | None = None
    low: float | None = None
    high: float | None = None
    counts: str = ""
    reason: str = ""
    """Why there is no verdict, or no interval; or the t-test that gave the interval."""

    @property
    def is_by_t_test(self) -> bool:
        return bool(self.reason) and self.low is not None


@dataclass(frozen=True)
class Tested:
    deciding: Compared
    """The comparison on which the verdict turns."""
    is_met: bool | None
    comparisons: tuple[Compared, ...]


def tested(claim: Claim, catalogue: Catalogue) -> Tested:
    """A claim holds if each of its tests does, and a test if as many comparisons hold as it needs."""
    # Any one of several comparisons could sink the claim by chance, so they share the risk (Bonferroni).
    upper_tail = TAIL / sum(needed for needed, _ in claim.tests)
    deciding, met, every = [], [], []
    for needed, inequalities in claim.tests:
        tails = TAIL / (len(inequalities) - needed + 1), upper_tail
        own = [_compared(inequality, catalogue, tails) for inequality in inequalities]
        deciding.append(sorted(own, key=_rank)[needed - 1])
        met.append(_is_met(needed, own))
        every += own
    is_met = False if False in met else None if None in met else True
    return Tested(max(deciding, key=_rank), is_met, tuple(every))


def _rank(compared: Compared) -> tuple[int, float]:
    return _BEST_FIRST.index(compared.verdict), -(compared.margin or 0)


def _is_met(needed: int, compared: list[Compared]) -> bool | None:
    if sum(one.is_met is True for one in compared) >= needed:
        return True
    return None if sum(one.is_met is not False for one in compared) >= needed else False


def _compared(comparison: Inequality, catalogue: Catalogue, tails: tuple[float, float]) -> Compared:
    sides: list[Measured] = []
    for side in (comparison.left, comparison.right):
        found = catalogue[side] if isinstance(side, Reference) else Measured(side)
        if isinstance(found, Missing):
            return Compared(str(comparison), found.verdict, reason=found.reason)
        if math.isnan(found.value):
            undefined = Message("{cell} is undefined ({counts})", cell=str(side), counts=found.counts)
            return Compared(str(comparison), "untestable", reason=undefined)
        sides.append(found)
    left, right = sides
    margin = comparison.margin(left.value - right.value)
    is_met = comparison.is_met(margin)
    counts = " against ".join(dict.fromkeys(side.counts for side in sides if side.counts))
    values = float(left.value), float(right.value), float(margin)
    plain = Compared(str(comparison), "untestable", is_met, *values, counts=counts)
    if folded := _by_t_test(comparison, catalogue, plain):
        return folded
    if comparison.significant:
        reason = 'a mark needs two experiments\' means over folds: state `repeats`, or `pooling = "averaged"`'
        return replace(plain, is_met=None, reason=reason)
    cases = min((side.cases for side in sides if side.cases is not None), default=MIN_CASES)
    if cases < MIN_CASES:
        template = "it rests on {cases} cases, fewer than {least}"
        return replace(plain, reason=Message(template, cases=count_text(cases), least=MIN_CASES))
    if left.resamples is None and right.resamples is None:
        return replace(plain, verdict="holds" if is_met else "fails", reason="a count, with no interval")
    bootstrap = catalogue.bootstrap
    if bootstrap.units_with_rows < 2:
        reason = Message("an interval needs two {units} or more", units=Message(bootstrap.over))
        return replace(plain, reason=reason)
    drawn = [side.value if side.resamples is None else side.resamples for side in sides]
    reach = bootstrap.reach(np.asarray(drawn[0] - drawn[1]), tails)
    if comparison.left.column.is_fraction:
        # Resamples of 30 out of 30 do not vary, yet a rate this high could have gone unseen in so few cases.
        reach = np.maximum(reach, -np.log(tails) / cases)
    below, above = reach.tolist()
    return _within(comparison, plain, float(margin - below), float(margin + above))


def _within(comparison: Inequality, plain: Compared, low: float, high: float) -> Compared:
    """The verdict, given the margin's interval."""
    verdict: Verdict = "too close to call"
    if comparison.is_met(low) or round(high, 12) < 0:
        verdict = "holds" if plain.is_met else "fails"
    return replace(plain, verdict=verdict, low=low, high=high)


def _by_t_test(comparison: Inequality, catalogue: Catalogue, plain: Compared) -> Compared | None:
    """Two experiments' means over folds are compared by the paper's own test; None for anything else.

    Resampling rows would leave out how much the learned models vary, and call too much significant.
    """
    analysis, left, right = catalogue.analysis, comparison.left, comparison.right
    if not (analysis and isinstance(right, Reference) and plain.margin is not None):
        return None
    if not (plan := analysis.study.evaluation).is_averaged:
        return None
    are_experiments = all(side.table == "scores" and side.row.isdigit() for side in (left, right))
    if not (are_experiments and left.column.key == right.column.key and left.column.key in SCORES):
        return None
    found = compare_folds(analysis, SCORES[left.column.key], int(left.row), int(right.row))
    if found.folds < 2:
        return None
    test = Message("corrected resampled t-test" if plan.corrected else "plain paired t-test")
    counts = Message("{test} over {folds} folds, p = {p}", test=test, folds=found.folds, p=f"{found.p:.3f}")
    stated = replace(plain, counts=counts, reason=counts)
    judged = _within(comparison, stated, plain.margin - found.reach, plain.margin + found.reach)
    if comparison.significant and judged.verdict != "holds":
        return replace(judged, verdict="fails", is_met=False)
    return judged
