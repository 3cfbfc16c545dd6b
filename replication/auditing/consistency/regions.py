"""Sets of margins that the search can probe, rule out or halve."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from replication.auditing.consistency.patches import Pair, Patch
from replication.auditing.consistency.scores import Margins, Matrix, ScoreBounds

SCAN_POINTS = 48  # Trying this many margins one by one costs about as much as two more proofs.


class MatrixRun(NamedTuple):
    """The fitting matrices that share their margins."""

    margins: Margins
    true_positives: range

    def matrices(self) -> Iterator[Matrix]:
        return (Matrix.of(self.margins, tp) for tp in self.true_positives)


class Axis(NamedTuple):
    """Ascending whole numbers. An endless axis has every number from its one value up."""

    values: Sequence[int]
    endless: bool = False

    def halves(self) -> tuple["Axis", "Axis"]:
        if self.endless:
            start = self.values[0]
            return Axis(range(start, 4 * start)), Axis([4 * start], endless=True)
        middle = len(self.values) // 2
        return Axis(self.values[:middle]), Axis(self.values[middle:])

    def ends(self) -> tuple[tuple[int, int], tuple[int, int]]:
        """The first and last value, each as a numerator and a denominator, so that infinity is 1/0."""
        return (self.values[0], 1), ((1, 0) if self.endless else (self.values[-1], 1))


@dataclass(frozen=True)
class Box:
    """Whole-number margins, given one count.

    `predicted` runs over k. With `known_total`, `count` is n and `other` runs over p. Otherwise `count` is
    p, `other` runs over n - k, and n must be from `fewest` to `most`.
    """

    known_total: bool
    count: int
    predicted: Axis
    other: Axis
    fewest: int = 1
    most: int | None = None

    def _margins(self, k: int, other: int, unit: int = 1) -> Margins:
        return (self.count, other, k) if self.known_total else (k + other, self.count * unit, k)

    def _allows(self, smallest: int, largest: int) -> bool:
        return largest >= self.fewest and (self.most is None or smallest <= self.most)

    @property
    def first(self) -> Margins:
        return self._margins(self.predicted.values[0], self.other.values[0])

    @property
    def last(self) -> Margins:
        return self._margins(self.predicted.values[-1], self.other.values[-1])

    @property
    def endless(self) -> bool:
        return self.predicted.endless or self.other.endless

    @property
    def scannable(self) -> bool:
        return not self.endless and len(self.predicted.values) * len(self.other.values) <= SCAN_POINTS

    def patch(self, row: ScoreBounds) -> Patch:
        ends = list(product(self.other.ends(), self.predicted.ends()))
        corners = [self._margins(k * v, other * u, u * v) for (other, v), (k, u) in ends]
        return Patch(row, corners, [bool(u * v) for (_, v), (_, u) in ends])

    def open_pairs(self, row: ScoreBounds, pairs: list[Pair]) -> list[Pair] | None:
        first, last = self.first, self.last
        if not self._allows(first[0], max(self.fewest, last[0]) if self.endless else last[0]):
            return None
        patch = self.patch(row)
        undecided = patch.open_pairs(pairs)
        if undecided is not None and not self.known_total and first[0] > first[1]:
            # Far out, tp's bounds hardly move, and may never take in a whole number.
            tp = min(bound.numerator // bound.denominator for bound in row.bounds(*first)[1])
            if 0 <= tp <= self.count and patch.traps(tp):
                return None
        return undecided

    def probes(self, row: ScoreBounds) -> tuple[int, list[MatrixRun]]:
        """How many margins were tried, and what fits: all of a scannable box, or else its middle."""
        axes = self.predicted.values, self.other.values
        points = product(*axes) if self.scannable else [tuple(axis[len(axis) // 2] for axis in axes)]
        margins = [self._margins(k, other) for k, other in points]
        runs = [
            MatrixRun(at, fitting)
            for at in margins
            if (self.known_total or self._allows(at[0], at[0])) and (fitting := row.true_positives(*at))
        ]
        return len(margins), runs

    def splits(self) -> list[list["Box"]]:
        """Its two halves, cut across the axis along which the scores change more."""

        def reach(axis: Axis, across: Axis) -> float:
            if axis.endless:
                scale = self.count + across.values[-1] + 1
                return scale / (scale + axis.values[0])
            return (len(axis.values) - 1) / (self.count + axis.values[-1] + 1)

        if reach(self.predicted, self.other) >= reach(self.other, self.predicted):
            return [[replace(self, predicted=half) for half in self.predicted.halves()]]
        return [[replace(self, other=half) for half in self.other.halves()]]


def _sum(a: Margins, b: Margins) -> Margins:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


def _kind(margins: Margins) -> tuple[bool, ...]:
    """Which margins are empty, and so which scores are undefined."""
    n, p, k = margins
    return p == 0, p == n, k == 0, k == n


@dataclass(frozen=True)
class Shapes:
    """Margins of every size whose proportions lie in a quadrilateral, with p / n from `low` to `high`.

    Only those of one kind belong to it: the kind of its centre. Its corners have the same n.
    """

    corners: tuple[Margins, Margins, Margins, Margins]
    low: Fraction
    high: Fraction
    lean: int = 0  # how many more times it was halved the first way than the second

    scannable = False

    @property
    def _centre(self) -> Margins:
        a, b, c, d = self.corners
        return _sum(_sum(a, b), _sum(c, d))

    def _shares_meet(self, n: int, least: int, most: int) -> bool:
        low, high = self.low, self.high
        return most * low.denominator >= low.numerator * n and least * high.denominator <= high.numerator * n

    def open_pairs(self, row: ScoreBounds, pairs: list[Pair]) -> list[Pair] | None:
        positives = [p for _, p, _ in self.corners]
        if not self._shares_meet(self.corners[0][0], min(positives), max(positives)):
            return None
        kind = _kind(self._centre)
        return Patch(row, self.corners, [_kind(at) == kind for at in self.corners]).open_pairs(pairs)

    def probes(self, row: ScoreBounds) -> tuple[int, list[MatrixRun]]:
        """The centre, and two corners: some rows fit only on the diagonal p = k, which is a side."""
        for n, p, k in (self._centre, self.corners[0], self.corners[3]):
            if self._shares_meet(n, p, p) and (matrix := row.scaled_matrix(n, p, k)):
                margins = matrix.instances, matrix.positives, matrix.tp + matrix.fp
                return 24, [MatrixRun(margins, range(matrix.tp, matrix.tp + 1))]
        return 24, []

    def splits(self) -> list[list["Shapes"]]:
        """The ways to halve it, the one that keeps it squarer first."""
        a, b, c, d = self.corners
        aa, bb, cc, dd = (_sum(corner, corner) for corner in self.corners)
        ab, cd, ac, bd = _sum(a, b), _sum(c, d), _sum(a, c), _sum(b, d)
        ways = []
        if (a, c) != (b, d):
            ways.append((1, [(aa, ab, cc, cd), (ab, bb, cd, dd)]))
        if (a, b) != (c, d):
            ways.append((-1, [(aa, bb, ac, bd), (ac, bd, cc, dd)]))
        return [
            [Shapes(corners, self.low, self.high, self.lean + way) for corners in halves]
            for way, halves in (reversed(ways) if self.lean > 0 else ways)
        ]


Region = Box | Shapes
