"""Whether a text's numbers agree with each other. This needs no data and no Weka."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from replication.auditing.pasted.model import (
    PastedComparison,
    PastedEvaluation,
    PastedResult,
    PastedSelection,
)
from replication.auditing.pasted.numbers import Numbers, Quantity
from replication.auditing.pasted.recomputed import evaluation_values, number_checks
from replication.tables.tally import of_matrix

_OF_THE_MATRIX = (
    "correct", "incorrect", "total", "accuracy", "error_rate", "unclassified_rate", "kappa", "tp_rate",
    "fp_rate", "precision", "recall", "f_measure", "mcc",
)  # fmt: skip


class CrossCheck(NamedTuple):
    """One pasted figure, held against others."""

    line: int
    holds: bool
    complaint: str
    """What is wrong, if it does not hold."""


def cross_checks(result: PastedResult) -> list[CrossCheck]:
    """Every check that the text allows, in order of lines.

    Parameters
    ----------
    result : One of those that `read_results` finds.

    Examples
    --------
    >>> from replication.auditing.pasted.read import read_results
    >>> (result,) = read_results("Kappa statistic 0.168\\n7 2 | a = yes\\n3 2 | b = no")
    >>> cross_checks(result)[0].complaint
    'kappa is 0.168, but the confusion matrix gives 0.186'
    """
    match result:
        case PastedEvaluation():
            checks = [*_against_matrix(result), *_between_scores(result)]
        case PastedSelection():
            checks = list(_of_selection(result))
        case PastedComparison():
            checks = list(_of_comparison(result))
    return sorted(checks, key=lambda check: check.line)


def _whole_matrix(result: PastedEvaluation) -> list[list[float]] | None:
    """The matrix, unless weights have made its cells rounded ones."""
    names = ("count", "total", "correct", "incorrect")
    counts = [number for quantity, number in result.numbers.items() if quantity.name in names]
    return result.matrix if all(count.value.is_integer() for count in counts) else None


def _against_matrix(result: PastedEvaluation) -> Iterator[CrossCheck]:
    if not (matrix := _whole_matrix(result)):
        return
    numbers = {
        quantity: number
        for quantity, number in result.numbers.items()
        if quantity.name.removeprefix("weighted_") in _OF_THE_MATRIX
    }
    unclassified = result.numbers.get(Quantity("unclassified"))
    predictions = of_matrix(np.array(matrix), unclassified.value if unclassified else 0).predictions
    positions = {label: position for position, label in enumerate(result.labels)}
    for check in number_checks(numbers, evaluation_values(predictions, numbers, positions)):
        complaint = f"{check.quantity} is {check.pasted}, but the confusion matrix gives {check.found}"
        yield CrossCheck(check.pasted.line, not check.differs, complaint)


def _follows(
    numbers: Numbers,
    target: Quantity,
    sources: list[Quantity],
    formula: Callable[..., float],
    *,
    exact: bool = False,
) -> Iterator[CrossCheck]:
    """Whether `target` can be the formula of `sources`, in each of which the formula must be monotonic."""
    if not all(
        quantity in numbers and math.isfinite(numbers[quantity].value) for quantity in (target, *sources)
    ):
        return
    given = [numbers[quantity] for quantity in sources]
    spans = [(number.value,) if exact and number.value.is_integer() else number.ends for number in given]
    try:
        reach = [formula(*corner) for corner in product(*spans)]
        middle = formula(*(number.value for number in given))
    except ZeroDivisionError:
        return
    pasted, (low, high) = numbers[target], numbers[target].ends
    holds = low <= max(reach) + 1e-9 and min(reach) - 1e-9 <= high
    if len(reach) == 1:
        holds = pasted.match(middle) != "differs"
    stated = " and ".join(f"{quantity} {numbers[quantity]}" for quantity in sources)
    yield CrossCheck(
        pasted.line, holds, f"{target} is {pasted}, but from {stated} it is {pasted.like(middle)}"
    )


def _between_scores(result: PastedEvaluation) -> Iterator[CrossCheck]:
    numbers, total = result.numbers, Quantity("total")
    yield from _error_bounds(result)
    if matrix := _whole_matrix(result):
        yield from _weighted_areas(result, [sum(row) for row in matrix])
        return
    for count, share in (("correct", "accuracy"), ("incorrect", "error_rate")):
        yield from _follows(
            numbers, Quantity(share), [Quantity(count), total], lambda part, whole: part / whole, exact=True
        )
    parts = [Quantity(name) for name in ("correct", "incorrect", "unclassified")]
    # Without the lines above and below it, that of the unclassified may have been cut out too.
    if Quantity("kappa") in numbers and Quantity("mae") in numbers:
        given = parts if parts[2] in numbers else parts[:2]
        yield from _follows(numbers, total, given, lambda *counts: sum(counts), exact=True)
    for label in result.labels:
        precision, recall = Quantity("precision", label), Quantity("recall", label)
        yield from _follows(numbers, Quantity("tp_rate", label), [recall], lambda same: same)
        yield from _follows(
            numbers, Quantity("f_measure", label), [precision, recall], lambda p, r: 2 * p * r / (p + r)
        )


def _weighted_areas(result: PastedEvaluation, sizes: list[float]) -> Iterator[CrossCheck]:
    for name in ("roc_area", "prc_area"):
        weighted = result.numbers.get(Quantity(f"weighted_{name}"))
        rows = [
            (size, result.numbers.get(Quantity(name, label)))
            for size, label in zip(sizes, result.labels, strict=True)
            if size
        ]
        areas = [(size, area) for size, area in rows if area and math.isfinite(area.value)]
        if weighted and math.isfinite(weighted.value) and areas and len(areas) == len(rows):
            low, high = (sum(size * area.ends[end] for size, area in areas) / sum(sizes) for end in (0, 1))
            holds = weighted.ends[0] <= high + 1e-9 and low - 1e-9 <= weighted.ends[1]
            complaint = (
                f"weighted_{name} is {weighted}, but the classes' give {weighted.like((low + high) / 2)}"
            )
            yield CrossCheck(weighted.line, holds, complaint)


def _error_bounds(result: PastedEvaluation) -> Iterator[CrossCheck]:
    mae, rmse = (result.numbers.get(Quantity(name)) for name in ("mae", "rmse"))
    if not (mae and rmse and math.isfinite(mae.value + rmse.value)):
        return
    complaint = f"mae is {mae} and rmse is {rmse}, but a mean error cannot exceed the root mean squared one"
    yield CrossCheck(mae.line, mae.ends[0] <= rmse.ends[1], complaint)
    if Quantity("kappa") in result.numbers:
        complaint = f"rmse is {rmse} and mae is {mae}, but for probabilities its square cannot exceed the mae"
        yield CrossCheck(rmse.line, rmse.ends[0] ** 2 <= mae.ends[1], complaint)


def _of_selection(result: PastedSelection) -> Iterator[CrossCheck]:
    if result.selected is not None:
        count = result.numbers[Quantity("selected")]
        complaint = f"{count} attributes are said to be selected, but {len(result.selected)} are listed"
        yield CrossCheck(count.line, count.value == len(result.selected), complaint)
    rows = [(quantity, number) for quantity, number in result.numbers.items() if quantity.row]
    if "Ranker" in (result.run.search or ""):  # other searches rank in the order in which they add
        for (_, above), (quantity, below) in pairwise(row for row in rows if row[0].name == "merit"):
            complaint = f"{quantity} is {below}, but it is ranked below {above}"
            yield CrossCheck(below.line, not below.value > above.value, complaint)
    for quantity, times in rows:
        if quantity.name == "folds_selected" and (folds := result.run.folds):
            share = result.numbers[Quantity("share_selected", quantity.row)]
            complaint = f"attribute {quantity.row} is in {times} of {folds} folds, which is not {share}"
            yield CrossCheck(times.line, share.match(times.value / folds) != "differs", complaint)


def _of_comparison(result: PastedComparison) -> Iterator[CrossCheck]:
    for row in result.rows:
        means = {
            column: row.numbers.get(Quantity("mean", row.name, f"({column})")) for column in result.columns
        }
        base = means[result.columns[0]]
        for column, mark in row.marks.items():
            if mark and base and (mean := means[column]):
                backwards = mean.value < base.value if mark == "v" else mean.value > base.value
                complaint = f"({column}) on {row.name} is marked {mark}, but has {mean} to the base's {base}"
                yield CrossCheck(row.line, not backwards, complaint)
    for column, tally in result.tallies.items():
        marks = [row.marks[column] for row in result.rows]
        counted = marks.count("v"), marks.count(""), marks.count("*")
        # Rows may have been cut out of the table.
        holds = all(seen <= stated for seen, stated in zip(counted, tally, strict=True))
        complaint = "({}) is tallied as {}/{}/{}, but its marks are {}/{}/{}".format(column, *tally, *counted)
        is_too_many = result.datasets and sum(tally) > result.datasets
        yield CrossCheck(result.tally_line, holds and not is_too_many, complaint)
