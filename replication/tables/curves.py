"""Scores against the amount of data, and against one option."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from replication.dataset.folds import JavaRandom, Rows
from replication.dataset.model import Dataset
from replication.messages import Message, capitalised
from replication.runner.predictions import Trial, predict
from replication.runner.splits import make_splits
from replication.study.model import LearningCurve, Sweep
from replication.tables.kind import Names, NotRunError, RowNames, TableKind, UnavailableError
from replication.tables.resampling import Measured
from replication.tables.scores import SCORES
from replication.tables.table import Column, Table
from replication.tables.tally import Tally


def nested_subsets(data: Dataset, *, steps: int, seed: int) -> list[Rows]:
    """Each holds the one before it and the same share of every class; the last is all the rows."""
    shuffled = JavaRandom(seed).shuffled(np.arange(len(data)))
    classes = np.nan_to_num(data.classes, nan=-1)[shuffled] if data.class_attribute.labels else 0 * shuffled
    groups = [shuffled[classes == code] for code in np.unique(classes)]
    return [
        np.sort(np.concatenate([group[: round(len(group) * step / steps)] for group in groups]))
        for step in range(1, steps + 1)
    ]


class _Curve(TableKind):
    section, part, axis = "Curves", "figures", "Score"

    def columns(self) -> Sequence[Column]:
        names = (
            ("correlation", "rae", "rrse")
            if self.is_regression
            else ("accuracy", "precision", "recall", "f_measure")
        )
        return [SCORES[name].column for name in names]

    def other_columns(self) -> Sequence[Column]:
        return [score.column for score in SCORES.values()]


class LearningCurveTable(_Curve):
    """A reference names the point that is nearest to a percentage of the data."""

    name, keys = "learning-curve", (Column("rows", "Rows", "count"),)
    row_names = Names((), r"(100|[1-9]?[0-9])%", "such as 75%")

    @property
    def _plan(self) -> LearningCurve:
        if self.study.learning_curve is None or self.study.evaluation.method != "cross-validation":
            raise UnavailableError("it needs cross-validation and a [learning_curve] in the study")
        return self.study.learning_curve

    @property
    def title(self) -> str:  # type: ignore[override]
        experiment = self.study.experiment(self._plan.experiment)
        template = "{name} ({detail})" if experiment.setting else "{name}"
        name = Message(template, name=experiment.name, detail=Message(experiment.setting))
        return Message("{experiment} against the amount of data", experiment=name)

    @cached_property
    def _points(self) -> list[tuple[int, Tally]]:
        """Each subset's size, and the predictions made by cross-validating within it."""
        analysis, evaluation = self.analysis, self.study.evaluation
        learner = analysis.learners[self.running(self._plan.experiment)]
        whole = analysis.source.groups if self.study.assumptions.keeps_groups_whole else None
        subsets, trials = [], []
        for rows in nested_subsets(analysis.data, steps=self._plan.steps, seed=evaluation.seed):
            data = analysis.data.take(rows)
            groups = whole._replace(of_row=whole.of_row[rows]) if whole else None
            if len(rows) >= evaluation.folds and (groups is None or len(set(groups.of_row)) > 1):
                subsets.append(rows)
                trials.append(Trial(learner, data, make_splits(data, evaluation, groups=groups)))
        found = zip(subsets, predict(analysis.runner, trials, "Learning curve"), strict=True)
        return [(len(rows), Tally(replace(own, rows=rows[own.rows]))) for rows, own in found]

    def rows(self) -> Sequence[RowNames]:
        return [(size,) for size, _ in self._points]

    def cell(self, row: str, column: str) -> Measured:
        wanted = self._points[-1][0] * int(row[:-1]) / 100 if row.endswith("%") else int(row)
        return self.scored(SCORES[column], min(self._points, key=lambda point: abs(point[0] - wanted))[1])


class SweepTable(_Curve):
    name, keys = "sweep", (Column("value", "Value"),)
    row_names = Names((), r"-?[0-9]{1,9}(\.[0-9]+)?", "such as 11")

    @property
    def _plan(self) -> Sweep:
        if self.study.sweep is None:
            raise UnavailableError("it needs a [sweep] in the study")
        return self.study.sweep

    @property
    def title(self) -> str:  # type: ignore[override]
        experiment = self.study.experiment(self._plan.experiment)
        return Message("{experiment} against {option}", experiment=experiment.name, option=self._meaning)

    @property
    def _meaning(self) -> Message:
        plan = self._plan
        return Message(plan.meaning) if plan.meaning else Message("its option {option}", option=plan.option)

    @cached_property
    def _points(self) -> dict[float, Tally]:
        analysis, plan = self.analysis, self._plan
        command = self.study.experiment(self.running(plan.experiment)).weka_command
        learners = [analysis.learner(command.with_option(plan.option, str(value))) for value in plan.values]
        trials = [Trial(learner, analysis.data, analysis.splits) for learner in learners]
        found = predict(analysis.runner, trials, f"Varying {plan.option}")
        return dict(zip(plan.values, map(Tally, found), strict=True))

    def rows(self) -> Sequence[RowNames]:
        return [(value,) for value in self._points]

    def cell(self, row: str, column: str) -> Measured:
        if float(row) not in self._points:
            raise NotRunError(f"the study's sweep has no value {row}")
        return self.scored(SCORES[column], self._points[float(row)])

    def table(self) -> Table:
        table = super().table()
        plan = self._plan
        heading = capitalised(plan.meaning or Message("value of the option {option}", option=plan.option))
        return replace(table, columns=(Column("value", heading), *table.columns[1:]))
