"""Each experiment on Weka, on every step of its ladder, and on the user's ports."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from replication.comparison.agreement import Agreement
from replication.comparison.alignment import aligned
from replication.comparison.attempt import FAITHFUL, RESEEDED, USUAL, WEKA, Attempt
from replication.comparison.noise_floor import reseeded_learners
from replication.comparison.own_port import OwnPort
from replication.comparison.own_runs import run_own_ports
from replication.comparison.prediction_file import PredictionFile
from replication.errors import ReplicationError
from replication.runner.analysis import Analysis
from replication.runner.engines import Learner, PortEngine
from replication.runner.predictions import Predictions
from replication.runner.timed_tasks import TimedPredict
from replication.study.model import Experiment

if TYPE_CHECKING:
    from replication.ports import Step

_Run = tuple[Learner, int | None]
"""A learner, and the place of a port on its ladder; None for Weka."""


@dataclass(frozen=True)
class Ladder:
    learner: Learner
    """On the ports of the release that ran."""
    steps: list[Step]
    shortfall: str | None
    """Why there is only the usual port, if so."""

    @property
    def ends(self) -> dict[str, int]:
        return {USUAL: 0} if self.shortfall else {USUAL: 0, FAITHFUL: len(self.steps) - 1}


@dataclass(frozen=True, eq=False)
class ComparedExperiment:
    experiment: Experiment
    weka: Attempt
    ports: tuple[Attempt, ...]
    """The usual and the faithful port, if there are such, then the user's."""
    steps: dict[int, Attempt]
    """From the usual port, 0, to the faithful one, each named after what it changes."""
    ladder: Ladder | None
    reseeded: Attempt | None
    """Weka under another seed, if its classifier has one."""

    @cached_property
    def agreements(self) -> dict[Attempt, Agreement]:
        attempts = filter(None, (*self.ports, *self.steps.values(), self.reseeded))
        return {attempt: Agreement.between(self.weka, attempt) for attempt in attempts}

    @property
    def noise_floor(self) -> float | None:
        return self.agreements[self.reseeded].share if self.reseeded else None


@dataclass(frozen=True, eq=False)
class ComparedData:
    """All that was compared on one data set."""

    analysis: Analysis
    picked: tuple[int, ...]
    experiments: tuple[ComparedExperiment, ...]
    notes: tuple[str, ...]
    """What was left out or could not be checked, and why."""

    @property
    def ports(self) -> list[tuple[ComparedExperiment, Attempt]]:
        return [(compared, port) for compared in self.experiments for port in compared.ports]

    def code(self, compared: ComparedExperiment) -> dict[str, str]:
        """A program for the usual port and one for the faithful port, as far as they exist."""
        from replication.comparison.code import port_code

        if not (ladder := compared.ladder):
            return {}
        return {
            name: port_code(ladder.steps[at].estimator, self.analysis) for name, at in ladder.ends.items()
        }


def compare_data(
    analysis: Analysis,
    picked: Sequence[int],
    own_ports: Sequence[OwnPort],
    files: Mapping[str, PredictionFile],
    *,
    steps: bool,
) -> ComparedData:
    """The user's part comes first, so that a fault in it shows before the long work."""
    own = _own_attempts(analysis, own_ports, files)
    notes = [note for attempts in own.values() for attempt in attempts for note in attempt.notes]
    analysis.runner.warm_up(None)  # scikit-learn takes a second to load, here and in the worker
    ladders = _ladders(analysis, picked, notes, quiet=set(own))
    running = [no for no in picked if no in ladders or no in own]
    reseeded = reseeded_learners(analysis, running)
    on_weka = [
        (learner, None) for learner in (*(analysis.learners[no] for no in running), *reseeded.values())
    ]
    on_ports = [
        (ladder.learner, at)
        for ladder in ladders.values()
        for at in (range(len(ladder.steps)) if steps else ladder.ends.values())
    ]
    found = _timed(analysis, on_weka, "Running Weka") | _timed(analysis, on_ports, "Running the ports")

    def on_weka_as(name: str, learner: Learner) -> Attempt:
        predictions = found[learner, None]
        assert isinstance(predictions, Predictions)  # only a port answers with a failure
        return Attempt.from_distributions(name, predictions)

    experiments = []
    for no in running:
        ladder = ladders.get(no)
        climbed = _climbed(no, ladder, found, notes) if ladder else {}
        ends = ladder.ends if ladder else {}
        ports = [replace(climbed[at], name=name) for name, at in ends.items() if at in climbed]
        compared = ComparedExperiment(
            analysis.study.experiment(no),
            on_weka_as(WEKA, analysis.learners[no]),
            (*ports, *own.get(no, ())),
            climbed if steps and FAITHFUL in ends else {},
            ladder,
            on_weka_as(RESEEDED, reseeded[no]) if no in reseeded else None,
        )
        if compared.ports:
            experiments.append(compared)
    notes += _unfaithful(analysis, experiments)
    return ComparedData(analysis, tuple(picked), tuple(experiments), tuple(dict.fromkeys(notes)))


def _ladders(
    analysis: Analysis, picked: Sequence[int], notes: list[str], *, quiet: set[int]
) -> dict[int, Ladder]:
    """Notes what has no port, except for the experiments in `quiet`, for which the user brought one."""
    from replication.runner import port_engine

    ladders = {}
    for no in picked:
        if no in analysis.not_run:
            notes.append(f"Experiment {no} is not compared. {analysis.not_run[no]}")
            continue
        build = analysis.learners[no].engine.needs()
        assert build
        learner = replace(analysis.learners[no], engine=PortEngine(build.version))
        try:
            ladders[no] = Ladder(learner, *port_engine.steps(learner, analysis.data))
            lack = ladders[no].shortfall and f"has only a usual port here. {ladders[no].shortfall}"
        except ReplicationError as error:
            lack = f"has no usual or faithful port here. {error}"
        if lack and no not in quiet:
            notes.append(f"Experiment {no} {lack}")
    return ladders


def _climbed(
    no: int, ladder: Ladder, found: Mapping[_Run, Predictions | str], notes: list[str]
) -> dict[int, Attempt]:
    """The steps that were run. Notes those that failed."""
    climbed = {}
    for at, step in enumerate(ladder.steps):
        outcome = found.get((ladder.learner, at))
        if isinstance(outcome, str):
            notes.append(
                f"Experiment {no} is shown without the step “{step.change}”, which failed: {outcome}"
            )
        elif outcome:
            climbed[at] = Attempt.from_distributions(step.change, outcome)
    return climbed


def _unfaithful(analysis: Analysis, experiments: Sequence[ComparedExperiment]) -> list[str]:
    return [
        f"The faithful port of experiment {compared.experiment.no} differs from "
        f"{analysis.learners[compared.experiment.no].engine.label} on {count:,} of the predictions. "
        "docs/ports.md has the known causes."
        for compared in experiments
        for port in compared.ports
        if port.name == FAITHFUL and (count := len(compared.agreements[port].differing))
    ]


def _own_attempts(
    analysis: Analysis, ports: Sequence[OwnPort], files: Mapping[str, PredictionFile]
) -> dict[int, list[Attempt]]:
    read = [
        (no, aligned(name, file.source, no, lines, analysis))
        for name, file in files.items()
        for (of, no), lines in file.lines.items()
        if of == analysis.dataset and no not in analysis.not_run
    ]
    for port in ports:
        if port.no in analysis.not_run:
            raise ReplicationError(f"{port}: has no Weka to be compared with. {analysis.not_run[port.no]}")
    own: dict[int, list[Attempt]] = {}
    for no, attempt in (
        *zip((port.no for port in ports), run_own_ports(analysis, ports), strict=True),
        *read,
    ):
        own.setdefault(no, []).append(attempt)
    return own


def _timed(analysis: Analysis, wanted: Sequence[_Run], label: str) -> dict[_Run, Predictions | str]:
    """For each run, its predictions or why it failed."""
    data, splits = analysis.data, analysis.splits
    tasks = [TimedPredict(learner, data, split, step) for split in splits for learner, step in wanted]
    answers = [answer.value for answer in analysis.runner.run(tasks, label)]
    found: dict[_Run, Predictions | str] = {}
    for at, run in enumerate(wanted):
        folds = answers[at :: len(wanted)]
        if failures := [fold for fold in folds if isinstance(fold, str)]:
            found[run] = failures[0]
        else:
            distributions = [np.array(rows, dtype=float) for rows, _ in folds]
            found[run] = Predictions.from_folds(
                data, splits, distributions, sum(seconds for _, seconds in folds)
            )
    return found
