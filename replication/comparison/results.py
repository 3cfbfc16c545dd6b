"""All that a comparison has found, as flat tables at full precision."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from replication.comparison.attempt import FAITHFUL, Attempt
from replication.comparison.experiments import ComparedData, ComparedExperiment
from replication.dataset.sheets import write_csv
from replication.errors import ReplicationError
from replication.runner.setup import Setup
from replication.tables.scores import SCORES
from replication.tables.scoring import Scoring, scores_of
from replication.tables.tally import defined

if TYPE_CHECKING:
    import pandas as pd

_Rows = Iterator[tuple[object, ...]]

_PORT_KEYS = (
    "experiment", "port", "agreement", "classifier", "setting", "same", "predictions",
    "max_probability_difference", "only_weka_right", "only_port_right", "mcnemar_p", "seconds",
    "weka_seconds",
)  # fmt: skip


class StepRow(NamedTuple):
    experiment: int
    step: int
    change: str
    agreement: float
    same: int
    predictions: int
    moved: int | None
    """How many predictions differ from those of the step before."""
    max_probability_difference: float | None
    accuracy: float | None
    classifier: str
    gain: float | None
    """How many more predictions are now Weka's; for a numeric class, the fall in `mean_difference`."""
    mean_difference: float | None
    scikit_learn_alone: bool


class DifferingRow(NamedTuple):
    experiment: int
    port: str
    row: int
    fold: int
    actual: str | float | None
    weka_predicted: str | float | None
    port_predicted: str | float | None
    weka_p_positive: float | None
    port_p_positive: float | None
    place: str
    text: str


@dataclass(frozen=True, eq=False)
class Comparison:
    """`ports`, `steps` and `rows` are the three CSV files as DataFrames."""

    setup: Setup
    datasets: tuple[ComparedData, ...]

    @property
    def ports(self) -> pd.DataFrame:
        return self._frame("comparison")

    @property
    def steps(self) -> pd.DataFrame:
        return self._frame("comparison-steps")

    @property
    def rows(self) -> pd.DataFrame:
        return self._frame("comparison-rows")

    def below(self, least: float) -> list[str]:
        """The user's ports, or with none the faithful ones, that agree on less than the share `least`."""
        return [
            f"Experiment {compared.experiment.no}, {port.name}: {agreement.same:,} of {agreement.total:,} "
            "predictions are Weka's."
            for data in self.datasets
            for compared, port in data.ports
            if (port.is_own if self._has_own_ports else port.name == FAITHFUL)
            if (agreement := compared.agreements[port]).share < least
        ]

    def unchecked(self) -> list[int]:
        """The experiments that `below` would check by their faithful port, and that have none."""
        if self._has_own_ports:
            return []
        left_out = []
        for data in self.datasets:
            checked = [compared.experiment.no for compared, port in data.ports if port.name == FAITHFUL]
            left_out += [no for no in data.picked if no not in checked]
        return list(dict.fromkeys(left_out))

    def code(self, experiment: int = 1, port: str = FAITHFUL) -> str:
        """A program that runs an experiment's `"usual"` or `"faithful"` port, on its first data set."""
        for data in self.datasets:
            for compared in data.experiments:
                if compared.experiment.no == experiment and port in (programs := data.code(compared)):
                    return programs[port]
        raise ReplicationError(f"Experiment {experiment} was not compared with a {port} port of ours.")

    def csv_files(self) -> dict[str, str]:
        return {f"{stem}.csv": write_csv(*self._flat(stem)) for stem in self._tables()}

    def __repr__(self) -> str:
        return f"<Comparison of {self.setup.study.title!r}: ports, steps, rows>"

    @property
    def _has_own_ports(self) -> bool:
        return any(port.is_own for data in self.datasets for _, port in data.ports)

    def _tables(self) -> dict[str, tuple[tuple[str, ...], Callable[[ComparedData], _Rows]]]:
        scores = [score.name for score in scores_of(self.setup.study, self.setup.analyses[0])]
        keys = (*_PORT_KEYS, *scores, *(f"weka_{name}" for name in scores), "noise_floor", "mean_difference")
        return {
            "comparison": (keys, _port_rows),
            "comparison-steps": (StepRow._fields, step_rows),
            "comparison-rows": (DifferingRow._fields, differing_rows),
        }

    def _flat(self, stem: str) -> tuple[tuple[str, ...], _Rows]:
        keys, rows_of = self._tables()[stem]
        if len(self.datasets) == 1:
            return keys, rows_of(self.datasets[0])
        named = ((data.analysis.dataset, *row) for data in self.datasets for row in rows_of(data))
        return ("dataset", *keys), named

    def _frame(self, stem: str) -> pd.DataFrame:
        import pandas as pd

        keys, rows = self._flat(stem)
        return pd.DataFrame(list(rows), columns=list(keys))


def attempt_scores(attempt: Attempt, data: ComparedData) -> list[float | None]:
    scoring = Scoring.of(data.analysis)
    return [attempt.score(score, scoring) for score in scores_of(data.analysis.study, data.analysis)]


def _port_rows(data: ComparedData) -> _Rows:
    for compared, port in data.ports:
        found, experiment = compared.agreements[port], compared.experiment
        yield (
            experiment.no, port.name, found.share, experiment.name, experiment.setting, found.same,
            found.total, found.largest_difference, found.only_weka_right, found.only_port_right,
            found.mcnemar_p, port.seconds, compared.weka.seconds,
            *attempt_scores(port, data), *attempt_scores(compared.weka, data),
            compared.noise_floor, found.mean_difference,
        )  # fmt: skip


def step_rows(data: ComparedData) -> Iterator[StepRow]:
    for compared in data.experiments:
        yield from experiment_steps(data, compared)


def experiment_steps(data: ComparedData, compared: ComparedExperiment) -> Iterator[StepRow]:
    scoring, regression = Scoring.of(data.analysis), data.analysis.is_regression
    for at, step in compared.steps.items():
        assert compared.ladder
        found, moved, gain = compared.agreements[step], None, None
        if before := compared.steps.get(at - 1):
            earlier = compared.agreements[before]
            moved = len(step.predictions.differences(before.predictions))
            closer = (earlier.mean_difference or 0) - (found.mean_difference or 0)
            gain = closer if regression else found.same - earlier.same
        yield StepRow(
            compared.experiment.no, at, step.name, found.share, found.same, found.total, moved,
            found.largest_difference, None if regression else step.score(SCORES["accuracy"], scoring),
            compared.experiment.label, gain, found.mean_difference,
            compared.ladder.steps[at].scikit_learn_alone,
        )  # fmt: skip


def differing_rows(
    data: ComparedData, most: Callable[[Attempt], int | None] = lambda _: None
) -> Iterator[DifferingRow]:
    """In order of row, and no more of a port's than `most` says."""
    read, positive = cache(data.analysis.prepared.describe_row), data.analysis.positive
    target = data.analysis.data.class_attribute
    for compared, port in data.ports:
        weka = compared.weka.predictions
        for entry in compared.agreements[port].differing[: most(port)].tolist():
            row = int(weka.rows[entry])
            codes = weka.actual[entry], weka.predicted[entry], port.predictions.predicted[entry]
            actual, by_weka, by_port = map(target.decoded, codes)
            weka_chance, port_chance = (
                defined(side.probabilities[entry, positive]) if target.labels else None
                for side in (compared.weka, port)
            )
            yield DifferingRow(
                compared.experiment.no, port.name, row + 1, int(weka.folds[entry]) + 1, actual,
                by_weka, by_port, weka_chance, port_chance, *read(row),
            )  # fmt: skip
