"""Can the rows of one table come from one data set?"""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from math import lcm

from replication.auditing.consistency.datasets import DataSets
from replication.auditing.consistency.rows import (
    DECIDING,
    RowVerdict,
    Scores,
    decide,
    judge_row,
    read_counts,
    read_row,
)
from replication.auditing.consistency.scores import Matrix, ScoreBounds
from replication.auditing.consistency.search import Budget
from replication.errors import ReplicationError

_ONE_QUESTION = DECIDING // 12


@dataclass(frozen=True)
class TableVerdict:
    """`consistent` is True (see `matrices`), False (proved impossible) or None (undecided).

    rows: each row's verdict on its own.
    matrices: one for each row, all with the same total and positives. With no count known they only
        prove the point, and may be enormous.
    conflict: the rows that are impossible alone, or else rows that cannot share a data set.
    """

    consistent: bool | None
    rows: Mapping[str, RowVerdict]
    matrices: Mapping[str, Matrix]
    conflict: tuple[str, ...] = ()

    @property
    def verdict(self) -> str:
        if self.consistent is None:
            return (
                "undecided: no shared data set was found, and none was ruled out, within the search's limit"
            )
        if self.consistent:
            return "pooled two-class matrices of one data set fit every row"
        if self.rows[self.conflict[0]].consistent is False:
            return f"no pooled two-class matrix fits {', '.join(self.conflict)}"
        return f"no pooled two-class matrices of one data set fit {', '.join(self.conflict)} together"


class _Sharing:
    """Halves the possible data sets until one suits every row, or each part is ruled out by some row."""

    def __init__(self, rows: Mapping[str, ScoreBounds], data: DataSets, budget: Budget) -> None:
        self._rows, self._budget = rows, budget
        self._order = list(rows)
        self.blamed: set[str] = set()
        self.matrices: dict[str, Matrix] = {}
        self.consistent = self._search(data)

    def _fit(self, data: DataSets, known: Mapping[str, Matrix]) -> tuple[dict[str, Matrix], str | None]:
        """Matrices for the rows, as far as the first row that is impossible, and that row's name."""
        found = {name: matrix for name, matrix in known.items() if data.holds(matrix)}
        for name in [name for name in self._order if name not in found]:
            answer = decide(self._rows[name], data, self._budget.part(_ONE_QUESTION))
            if answer.impossible:
                # A row that rules out one part is the likeliest to rule out the next.
                self._order.sort(key=name.__ne__)
                return found, name
            if answer.matrix:
                found[name] = answer.matrix
        return found, None

    def _search(self, everything: DataSets) -> bool | None:
        waiting: deque[tuple[DataSets, Mapping[str, Matrix]]] = deque([(everything, {})])
        tried: set[DataSets] = set()
        proved = True
        while waiting and not self._budget.spent:
            data, known = waiting.popleft()
            found, misfit = self._fit(data, known)
            if misfit is not None:
                self.blamed.add(misfit)
                continue
            if found and (one := data.like(next(found[n] for n in self._order if n in found))) not in tried:
                tried.add(one)
                if len(matrices := self._fit(one, {})[0]) == len(self._rows):
                    self.matrices = matrices
                    return True
            halves = data.halves()
            proved = proved and bool(halves)
            waiting.extend((half, found) for half in halves)
        return False if proved and not waiting else None


def _fewest(rows: Mapping[str, ScoreBounds], data: DataSets, blamed: set[str]) -> tuple[str, ...]:
    """Drop each row without which the rest still conflict."""
    budget = Budget(DECIDING * len(blamed))
    for name in [name for name in rows if name in blamed]:
        if name in blamed and len(blamed) > 2:
            rest = {other: row for other, row in rows.items() if other in blamed - {name}}
            if (sharing := _Sharing(rest, data, budget.part(DECIDING))).consistent is False:
                blamed = sharing.blamed
    return tuple(name for name in rows if name in blamed)


def check_table(
    rows: Mapping[str, Scores],
    *,
    instances: int | None = None,
    positives: int | None = None,
    weighted: bool = False,
    truncated: bool = False,
) -> TableVerdict:
    """Does each row have a confusion matrix, all with the same total and the same positives?

    Parameters
    ----------
    rows : Each row's scores, as `check_row` takes them, under the row's name.
    instances, positives, weighted, truncated : As for `check_row`.

    Examples
    --------
    >>> check_table({"J48": {"recall": "0.778"}, "IBk": {"recall": "0.875"}}, instances=14).conflict
    ('J48', 'IBk')
    """
    data = read_counts(instances, positives)
    read = {}
    for name, scores in rows.items():
        try:
            read[name] = read_row(scores, weighted=weighted, truncated=truncated)
        except ReplicationError as error:
            raise ReplicationError(f"Row {name}: {error}") from error
    if not read:
        raise ReplicationError("There is nothing to check. Give at least one row.")
    alone = {name: judge_row(row, data, details=False) for name, row in read.items()}
    if impossible := tuple(name for name, verdict in alone.items() if verdict.consistent is False):
        return TableVerdict(False, alone, {}, impossible)
    sharing = _Sharing(read, data, Budget(DECIDING * len(read)))
    if sharing.consistent is False:
        return TableVerdict(False, alone, {}, _fewest(read, data, sharing.blamed))
    if not sharing.consistent:
        return TableVerdict(None, alone, {})
    found = sharing.matrices
    total = lcm(*(matrix.instances for matrix in found.values()))
    scaled = {name: Matrix(*(cell * total // found[name].instances for cell in found[name])) for name in rows}
    return TableVerdict(True, alone, scaled)
