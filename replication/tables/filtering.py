"""What filters and attribute selection did: the size of a leak, and the attributes that were chosen."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from replication.errors import ReplicationError
from replication.messages import Message
from replication.names import find
from replication.runner.analysis import Analysis
from replication.study.command import WekaCommand
from replication.tables.kind import (
    NUMBER,
    ExperimentTable,
    Names,
    NotRunError,
    RowNames,
    TableKind,
    UnavailableError,
)
from replication.tables.resampling import Measured
from replication.tables.scores import SCORES
from replication.tables.scoring import Scoring, scores_of
from replication.tables.table import Column, Share
from replication.tables.tally import Tally

_LEAK_FREE = "_leak_free"


class Leaks(ExperimentTable):
    """The scores as the study gets them, beside those with the filters that can leak inside the folds."""

    name, title, section, predicts = "leaks", "Scores with and without the leak", "Scores", True

    @property
    def applies(self) -> bool:
        return super().applies and self.analysis.leak_free is not None

    @cached_property
    def leak_free(self) -> Analysis:
        if (other := self.analysis.leak_free) is None:
            raise UnavailableError("no filter that can leak comes before the split")
        try:
            if other.predictions:
                return other
            reason = next(iter(other.not_run.values()))
        except ReplicationError as error:
            reason = str(error)
        raise UnavailableError(f"the filters cannot run inside the folds: {reason.rstrip('.')}")

    def require(self) -> None:
        _ = self.leak_free

    def columns(self) -> Sequence[Column]:
        columns = []
        for own in (score.column for score in scores_of(self.study, self.given)):
            heading = Message("{score} without it", score=Message(own.heading))
            columns += [own, replace(own, key=own.key + _LEAK_FREE, heading=heading)]
        return columns

    def cell(self, row: str, column: str) -> Measured:
        score, no = SCORES[column.removesuffix(_LEAK_FREE)], self.running(row)
        if column in SCORES or not score.suits(regression=self.is_regression):
            return self.scored(score, self.tally(no))
        if no in self.leak_free.not_run:
            raise NotRunError(self.leak_free.not_run[no].rstrip("."))
        return Measured(Scoring.of(self.leak_free).value(score, Tally(self.leak_free.predictions[no])))

    def notes(self) -> Sequence[str]:
        entry = self.analysis.source.entry
        moved = entry.filters[len(self.leak_free.source.entry.filters) :]
        note = (
            "Run before the split, a supervised filter sees the test rows' classes, and resampling changes "
            "which rows are tested. Without the leak, each training set alone goes into: {filters}."
        )
        return [Message(note, filters=", ".join(WekaCommand.parse(text).short_name for text in moved))]


class SelectedAttributes(TableKind):
    """For each of the study's selectors, the attributes that it ranks or that it ever chooses."""

    name, title, section = "attributes", "Attribute selection", "Features"
    keys = (Column("selector", "No."), Column("attribute", "Attribute"))
    row_names = Names((), rf"{NUMBER}=.+", "such as 1=age")

    @property
    def applies(self) -> bool:
        return bool(self.study.selectors)

    def rows(self) -> Sequence[RowNames]:
        rows = []
        for no, found in self.analysis.selected.items():
            places = [
                -times if math.isnan(rank) else rank
                for times, rank in zip(found.times, found.rank, strict=True)
            ]
            order = sorted((at for at, place in enumerate(places) if abs(place) > 0), key=places.__getitem__)
            rows += [(no, found.names[at]) for at in order]
        return rows

    def columns(self) -> Sequence[Column]:
        figures = [Column("merit", "Merit", "number", (-math.inf, math.inf)), Column("rank", "Rank", "count")]
        if any(selector.cross_validate for selector in self.study.selectors):
            figures.insert(1, Column("merit_deviation", "±", "number"))
            figures.append(Column("rank_deviation", "±", "count"))
        return [Column("chosen", "Chosen, %", "percent"), *figures]

    def cell(self, row: str, column: str) -> Measured:
        no, _, name = row.partition("=")
        if (found := self.analysis.selected.get(int(no))) is None:
            raise NotRunError(f"the study has no selector {no}")
        if (position := find(name, found.names)) is None:
            raise UnavailableError(f"the data has no attribute {name!r}")
        value = getattr(found, "times" if column == "chosen" else column)[position]
        if math.isnan(value):
            raise UnavailableError(f"selector {no} gives no {column}")
        if column == "chosen":
            return Measured.of_share(Share(value, found.searches), "searches")
        return Measured(value)

    def notes(self) -> Sequence[str]:
        once = "{no}: {evaluator} with {search}, on all the rows."
        folded = "{no}: {evaluator} with {search}, on each training set."
        return [
            Message(
                folded if own.cross_validate else once, no=own.no, evaluator=own.evaluator, search=own.search
            )
            for own in self.study.selectors
        ]
