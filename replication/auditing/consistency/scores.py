"""The five scores, and what a printed row says about the true positives.

Fix a matrix's margins: n instances, p of them positive, k predicted positive. One cell, tp, then settles
the rest, and every score is a rising straight line in tp. So each printed score is a lower and an upper
bound on tp, and the search is over margins alone.

The formulas use only +, -, * and tests for zero, and are homogeneous. They therefore serve both for
numbers and for the packed polynomials of `patches`.
"""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import NamedTuple

from replication.auditing.consistency.printed import Interval

SCORES = ("accuracy", "precision", "recall", "f_measure", "kappa")

Margins = tuple[int, int, int]  # n, p, k
Line = tuple[int, int, int]  # score = (slope * tp + offset) / divisor


class Matrix(NamedTuple):
    """A two-class confusion matrix, in the order in which Weka prints it."""

    tp: int
    fn: int
    fp: int
    tn: int

    @classmethod
    def of(cls, margins: Margins, tp: int) -> "Matrix":
        n, p, k = margins
        return cls(tp, p - tp, k - tp, n - p - k + tp)

    @property
    def instances(self) -> int:
        return sum(self)

    @property
    def positives(self) -> int:
        return self.tp + self.fn


def _accuracy(n: int, p: int, k: int) -> Line:
    return 2, n - p - k, n


# An undefined precision, recall or F is 0, as in Weka up to 3.6. Its numerator is 0 too, so `or n` will do.
def _precision(n: int, p: int, k: int) -> Line:
    return 1, 0, k or n


def _recall(n: int, p: int, k: int) -> Line:
    return 1, 0, p or n


def _f_measure(n: int, p: int, k: int) -> Line:
    return 2, 0, (p + k) or n


def _kappa(n: int, p: int, k: int) -> Line:
    if chance_errors := p * (n - k) + k * (n - p):
        return 2 * n, -2 * p * k, chance_errors
    return n, n * (n - p), n * n  # Chance agreement is 1: tp = p, and Weka's kappa is 1.


def _by_class_size(n: int, p: int, k: int, factor: int, positive: int, negative: int) -> Line:
    """The mean of factor * tp / positive and factor * tn / negative, weighted by p and n - p."""
    of_tp, of_tn = factor * p * negative, factor * (n - p) * positive
    return of_tp + of_tn, of_tn * (n - p - k), n * positive * negative


def _weighted_precision(n: int, p: int, k: int) -> Line:
    return _by_class_size(n, p, k, 1, k or n, (n - k) or n)


def _weighted_f_measure(n: int, p: int, k: int) -> Line:
    return _by_class_size(n, p, k, 2, (p + k) or n, (2 * n - p - k) or n)


class Formula(NamedTuple):
    line: Callable[[int, int, int], Line]
    degree: int  # of the slope, as a polynomial in the margins


_POSITIVE_CLASS = {
    "accuracy": Formula(_accuracy, 0),
    "precision": Formula(_precision, 0),
    "recall": Formula(_recall, 0),
    "f_measure": Formula(_f_measure, 0),
    "kappa": Formula(_kappa, 1),
}
_WEIGHTED = _POSITIVE_CLASS | {
    "precision": Formula(_weighted_precision, 2),
    "recall": Formula(_accuracy, 0),
    "f_measure": Formula(_weighted_f_measure, 2),
}


class Bound(NamedTuple):
    """tp is at least, or at most, numerator / denominator."""

    numerator: int
    denominator: int
    degree: int = 0  # of the denominator; the numerator's is one more
    strict: bool = False


_Term = tuple[Formula, int, int, int, int, bool, bool]  # an interval, unpacked for speed


class ScoreBounds:
    """Printed scores, as bounds on tp."""

    def __init__(self, intervals: Mapping[str, Interval], weighted: bool) -> None:
        self.intervals = intervals
        self.weighted = weighted
        formulas = _WEIGHTED if weighted else _POSITIVE_CLASS
        self._terms: list[_Term] = [
            (formulas[name], *low.as_integer_ratio(), *high.as_integer_ratio(), low_open, high_open)
            for name, (low, high, low_open, high_open) in intervals.items()
        ]
        self.degree = max((formulas[name].degree for name in intervals), default=0)
        self.bits = max(
            (end.denominator.bit_length() for i in intervals.values() for end in i[:2]), default=1
        )

    def only(self, names: tuple[str, ...]) -> "ScoreBounds":
        return ScoreBounds({name: self.intervals[name] for name in names}, self.weighted)

    def sharpened(self, instances: int | None, positives: int | None) -> "ScoreBounds | None":
        """The row with each share of a known count narrowed to whole numbers; None if one has none."""
        intervals = dict(self.intervals)
        for name, total in (("accuracy", instances), ("recall", instances if self.weighted else positives)):
            if total and name in intervals:
                if not (counts := intervals[name].counts(total)):
                    return None
                intervals[name] = Interval(Fraction(counts[0], total), Fraction(counts[-1], total))
        return ScoreBounds(intervals, self.weighted)

    def bounds(self, n: int, p: int, k: int) -> tuple[list[Bound], list[Bound]]:
        """The lower and the upper bounds on tp. The first two of each say that no cell is negative."""
        lower, upper = [Bound(0, 1), Bound(p + k - n, 1)], [Bound(p, 1), Bound(k, 1)]
        for (line, degree), low, low_unit, high, high_unit, low_open, high_open in self._terms:
            slope, offset, divisor = line(n, p, k)
            lower.append(Bound(low * divisor - low_unit * offset, low_unit * slope, degree, low_open))
            upper.append(Bound(high * divisor - high_unit * offset, high_unit * slope, degree, high_open))
        return lower, upper

    def true_positives(self, n: int, p: int, k: int) -> range:
        """The whole numbers within `bounds`. This is the inner loop, so it stops at the first misfit."""
        first, last = max(0, p + k - n), min(p, k)
        for (line, _), low, low_unit, high, high_unit, low_open, high_open in self._terms:
            if first > last:
                break
            slope, offset, divisor = line(n, p, k)
            least = -((low_unit * offset - low * divisor - low_open) // (low_unit * slope))
            most = (high * divisor - high_unit * offset - high_open) // (high_unit * slope)
            first, last = (least if least > first else first), (most if most < last else last)
        return range(first, last + 1)

    def scaled_matrix(self, n: int, p: int, k: int) -> Matrix | None:
        """A fitting matrix whose margins are some multiple of these."""
        lower, upper = self.bounds(n, p, k)
        if any(a * d > c * b for a, b, _, _ in lower for c, d, _, _ in upper):
            return None
        least = max(Fraction(bound.numerator, bound.denominator) for bound in lower)
        most = min(Fraction(bound.numerator, bound.denominator) for bound in upper)
        tp, scale = ((least + most) / 2).as_integer_ratio()
        margins = n * scale, p * scale, k * scale
        return Matrix.of(margins, tp) if tp in self.true_positives(*margins) else None
