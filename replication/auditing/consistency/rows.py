"""Is there a confusion matrix that gives one row of printed scores?"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import chain, combinations, islice
from numbers import Integral
from typing import NamedTuple

from replication.auditing.consistency.datasets import AnySize, DataSets, KnownPositives, KnownTotal
from replication.auditing.consistency.printed import Printed
from replication.auditing.consistency.ranges import Ranges, exact_ranges, outer_ranges
from replication.auditing.consistency.regions import MatrixRun
from replication.auditing.consistency.scores import SCORES, Matrix, ScoreBounds
from replication.auditing.consistency.search import Budget, RegionSearch
from replication.errors import ReplicationError, suggest

MAX_INSTANCES = 10**9
SHOWN = 5
# Budgets, in `Budget`'s steps.
DECIDING = 600_000
RELAXING = 40_000
EXPLAINING = 200_000
LISTING = 100_000
SMALL_TOTALS = 20_000

Scores = Mapping[str, Printed | str | float]


@dataclass(frozen=True)
class RowVerdict:
    """`consistent` is True (here is a matrix), False (proved impossible) or None (undecided).

    matrices: the first few that fit.
    count: how many fit, if all were listed.
    ranges: limits within which every fitting matrix lies, when there are any. They are reached if
        `count` is known, and may otherwise be a little wide.
    conflict: the smallest set of scores proved impossible together.
    """

    consistent: bool | None
    matrices: tuple[Matrix, ...] = ()
    count: int | None = None
    ranges: Ranges | None = None
    conflict: tuple[str, ...] = ()

    @property
    def verdict(self) -> str:
        if self.consistent is None:
            return "undecided: no matrix was found, and none was ruled out, within the search's limit"
        return "a pooled two-class matrix fits" if self.consistent else "no pooled two-class matrix fits"


class Decision(NamedTuple):
    matrix: Matrix | None = None
    impossible: bool = False


def read_row(scores: Scores, *, weighted: bool, truncated: bool) -> ScoreBounds:
    intervals = {}
    for name, given in scores.items():
        if name not in SCORES:
            raise ReplicationError(f"There is no score {name!r}. {suggest(name, SCORES)}")
        score = given if isinstance(given, Printed) else Printed.parse(given, truncated=truncated, name=name)
        least = -1 if name == "kappa" else 0
        if score.interval.high < least or score.interval.low > 1 or abs(score.value) > 1.000001:
            raise ReplicationError(
                f"{name} is {score.text}, but must be from {least} to 1, or from {100 * least}% to 100%."
            )
        intervals[name] = score.interval
    if not intervals:
        raise ReplicationError(f"There is nothing to check. Give at least one of: {', '.join(SCORES)}.")
    return ScoreBounds({name: intervals[name] for name in SCORES if name in intervals}, weighted)


def read_count(name: str, given: object, least: int, most: int = MAX_INSTANCES) -> int:
    if not isinstance(given, Integral) or not least <= int(given) <= most:
        raise ReplicationError(f"{name} must be a whole number from {least} to {most:,}, not {given!r}.")
    return int(given)


def read_counts(instances: int | None, positives: int | None) -> DataSets:
    if instances is None:
        if positives is None:
            return AnySize()
        p = read_count("positives", positives, 0)
        return KnownPositives(p, max(p, 1))
    n = read_count("instances", instances, 1)
    if positives is None:
        return KnownTotal(n, 0, n)
    p = read_count("positives", positives, 0, n)
    return KnownTotal(n, p, p)


def decide(printed: ScoreBounds, data: DataSets, budget: Budget) -> Decision:
    """One fitting matrix, or a proof that there is none, or neither if the budget runs out."""
    if (row := data.sharpen(printed)) is None:
        return Decision(impossible=True)
    wider = None if isinstance(data, AnySize) else data.relaxed()
    if wider and decide(row, wider, budget.part(min(RELAXING, budget.steps // 2))).impossible:
        return Decision(impossible=True)
    search = RegionSearch(row, data.regions(row), budget)
    for run in search:
        return Decision(next(run.matrices()))
    return Decision(impossible=search.complete)


def _conflict(row: ScoreBounds, data: DataSets) -> tuple[str, ...]:
    """The smallest proper subset of the scores that is proved impossible, if there is one."""
    budget = Budget(EXPLAINING)
    for size in range(1, len(row.intervals)):
        for names in combinations(row.intervals, size):
            if not budget.spent and decide(row.only(names), data, budget.part(EXPLAINING // 4)).impossible:
                return names
    return ()


def _first(runs: Iterable[MatrixRun]) -> tuple[Matrix, ...]:
    return tuple(islice(chain.from_iterable(run.matrices() for run in runs), SHOWN))


def _smaller(row: ScoreBounds, matrix: Matrix) -> tuple[Matrix, ...]:
    """Small matrices of about the same proportions, since one found for any size may have 30 digits."""
    total, positives, predicted = matrix.instances, matrix.positives, matrix.tp + matrix.fp
    nearest = (
        (n, (2 * n * positives + total) // (2 * total), (2 * n * predicted + total) // (2 * total))
        for n in range(1, SMALL_TOTALS)
    )
    return _first(MatrixRun(at, row.true_positives(*at)) for at in nearest) or (matrix,)


def _describe(printed: ScoreBounds, data: DataSets, matrix: Matrix) -> RowVerdict:
    row = data.sharpen(printed) or printed
    if isinstance(data, AnySize):
        return RowVerdict(True, _smaller(row, matrix))
    regions = list(data.regions(row))
    search = RegionSearch(row, regions, Budget(LISTING))
    runs = sorted(set(search), key=lambda run: run.margins)
    if search.complete:
        count = sum(len(run.true_positives) for run in runs)
        return RowVerdict(True, _first(runs), count, exact_ranges(runs))
    return RowVerdict(True, _first(runs) or (matrix,), ranges=outer_ranges(row, regions))


def judge_row(row: ScoreBounds, data: DataSets, *, details: bool) -> RowVerdict:
    answer = decide(row, data, Budget(DECIDING))
    if answer.matrix:
        return _describe(row, data, answer.matrix) if details else RowVerdict(True, (answer.matrix,))
    conflict = _conflict(row, data)
    if conflict or answer.impossible:
        return RowVerdict(False, count=0, conflict=conflict or tuple(row.intervals))
    return RowVerdict(None)


def check_row(
    scores: Scores,
    *,
    instances: int | None = None,
    positives: int | None = None,
    weighted: bool = False,
    truncated: bool = False,
    details: bool = True,
) -> RowVerdict:
    """Is there a whole-number two-class confusion matrix that gives these scores?

    Parameters
    ----------
    scores : Any of `SCORES`, by name. A `Printed` is taken as it is; text and floats are parsed.
    instances : The number of rows in the data set, if known.
    positives : How many of them have the positive class, if known.
    weighted : Precision, recall and F are Weka's weighted averages, not the positive class's.
    truncated : Text and floats were cut off, not rounded.
    details : False gives a fitting row just one matrix, which is quicker.

    Examples
    --------
    >>> check_row({"precision": "0.700", "recall": "0.778"}, instances=14).matrices
    (Matrix(tp=7, fn=2, fp=3, tn=2),)
    """
    row = read_row(scores, weighted=weighted, truncated=truncated)
    return judge_row(row, read_counts(instances, positives), details=details)
