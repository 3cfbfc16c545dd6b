"""How far the verdicts depend on what the paper leaves open."""

import logging
import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

from replication.auditing.audit import verdicts
from replication.auditing.conclusions import Compared, Verdict
from replication.auditing.paper import Paper
from replication.auditing.readings import Reading, Settings, label
from replication.auditing.reproduction import CellVerdict
from replication.auditing.t_test import FoldScores, TTest, t_tests
from replication.errors import ReplicationError
from replication.names import qualified
from replication.tables.catalogue import Catalogue, Missing
from replication.tables.scoring import scores_of

_log = logging.getLogger(__name__)

JUDGED: tuple[Verdict, ...] = ("holds", "too close to call", "fails")


@dataclass(frozen=True)
class Conclusion:
    claim: str
    dataset: str
    is_met: bool | None
    deciding: Compared


@dataclass(frozen=True)
class Outcome:
    """What one reading gives."""

    reading: Reading
    conclusions: tuple[Conclusion, ...] = ()
    scores: dict[str, float | None] = field(default_factory=dict)
    """Each experiment's first score; with several data sets, under `NO (NAME)`."""
    compared: int = 0
    reproduced: int = 0
    distance: float | None = None
    """From the published cells: how far ours lie outside their rounding, on average."""
    problem: str = ""
    """Why it could not be run."""


@dataclass(frozen=True)
class Stability:
    claim: str
    dataset: str
    verdict: str
    """Under the study's own reading."""
    holds: int
    too_close: int
    fails: int
    met: int
    """Readings under which it is met as measured. Like the others, out of those that allow a verdict."""
    flips: tuple[str, ...]

    @property
    def judged(self) -> int:
        return self.holds + self.too_close + self.fails


@dataclass(frozen=True)
class Sensitivity:
    choices: dict[str, list[str]]
    score: str
    outcomes: tuple[Outcome, ...]
    """The study's own reading is the first."""
    claims: tuple[Stability, ...]
    t_tests: tuple[TTest, ...]

    @property
    def ranking(self) -> list[Outcome]:
        """The readings, from the nearest to the published cells. Empty unless the data is the original."""
        ranked = (outcome for outcome in self.outcomes if outcome.distance is not None)
        return sorted(ranked, key=lambda outcome: (outcome.distance, -outcome.reproduced))


def sensitivity(
    paper: Paper, settings: Settings, readings: Sequence[Reading], *, original: bool
) -> Sensitivity:
    setup, parts = settings.setup, settings.tables
    scores = [score.name for score in scores_of(setup.study, setup.analyses[0])]
    tested: list[str] = [scores[0], *(name for name in scores[1:] if name.endswith("f_measure"))]
    runner = setup.analyses[0].runner
    trained: Reading = {}
    outcomes: list[Outcome] = []
    folds: dict[tuple[str, str], list[FoldScores]] = {}
    for number, reading in enumerate(readings, start=1):
        _log.info("Reading %d of %d: %s.", number, len(readings), label(reading))
        training = settings.training(reading)
        if training != trained:  # a new runner lets go of the last reading's predictions
            runner, trained = replace(runner), training
        try:
            analyses = settings.analyses(reading, runner) if reading else setup.analyses
            every = [Catalogue(analysis.study, analysis, parts) for analysis in analyses]
            outcomes.append(_outcome(reading, paper, every, scores[0], original=original))
        except ReplicationError as error:
            if not reading:
                raise
            _log.warning("That reading is left out. %s", error)
            outcomes.append(Outcome(reading, problem=str(error)))
            continue
        if set(reading) <= {"seed"} and "scores" in parts:
            for analysis in analyses:
                for score in tested:
                    folds.setdefault((analysis.dataset, score), []).append(FoldScores.of(analysis, score))
    tests = (test for (dataset, score), runs in folds.items() for test in t_tests(runs, score, dataset))
    return Sensitivity(
        settings.choices, scores[0], tuple(outcomes), tuple(_stabilities(outcomes)), tuple(tests)
    )


def _outcome(
    reading: Reading, paper: Paper, every: Sequence[Catalogue], score: str, *, original: bool
) -> Outcome:
    cells, claims = verdicts(paper, every, original=original)
    conclusions = tuple(
        Conclusion(claim.id, claim.dataset, claim.is_met, claim.deciding)
        for claim in claims
        if claim.kind == "conclusion" and claim.deciding
    )
    scores = {}
    for catalogue in every:
        for experiment in catalogue.study.experiments:
            found = catalogue[catalogue.kinds["scores"].reference(str(experiment.no), score)]
            name = qualified(experiment.no, catalogue.dataset)
            scores[name] = None if isinstance(found, Missing) or math.isnan(found.value) else found.value
    by_name = {catalogue.dataset: catalogue for catalogue in every}
    gaps = [_gap(cell, by_name[cell.dataset]) for cell in cells if cell.is_judged]
    return Outcome(reading, conclusions, scores, len(gaps), gaps.count(0), fmean(gaps) if gaps else None)


def _gap(cell: CellVerdict, catalogue: Catalogue) -> float:
    """As a fraction: a count of predictions is taken as a share of all rows, any other amount of itself."""
    if cell.verdict == "reproduced":
        return 0.0
    if cell.difference is None:
        return 1.0
    kind = catalogue.kind(cell.cell.partition("/")[0])
    whole = max(abs(cell.published), 1) if cell.unit in ("count", "number") else 1
    if cell.unit == "count" and kind.predicts:
        whole = len(kind.analysis.data)
    return min((abs(cell.difference) - cell.tolerance) / whole, 1.0)


def _stabilities(outcomes: Sequence[Outcome]) -> Iterator[Stability]:
    for at, own in enumerate(outcomes[0].conclusions):
        found = {tuple(ran.reading.items()): ran.conclusions[at] for ran in outcomes if not ran.problem}
        judged = {
            key: claim.deciding.verdict for key, claim in found.items() if claim.deciding.verdict in JUDGED
        }
        counts = Counter(judged.values())
        holds, too_close, fails = (counts[verdict] for verdict in JUDGED)
        met = sum(bool(found[key].is_met) for key in judged)
        yield Stability(
            own.claim, own.dataset, own.deciding.verdict, holds, too_close, fails, met, _flips(judged)
        )


def _flips(verdicts: Mapping[tuple[tuple[str, str], ...], Verdict]) -> tuple[str, ...]:
    """Each reading is set beside those that have the study's own choice in one of its places."""
    tried: Counter[tuple[str, str]] = Counter()
    flipped: Counter[tuple[str, str, Verdict]] = Counter()
    for reading, verdict in verdicts.items():
        for change in reading:
            if before := verdicts.get(tuple(other for other in reading if other != change)):
                tried[change] += 1
                flipped[*change, verdict] += before != verdict
    choices: dict[tuple[str, Verdict], list[str]] = {}
    for (name, choice, verdict), count in (+flipped).items():
        how_often = tried[name, choice] > 1 and f"{count} of {tried[name, choice]}"
        choices.setdefault((name, verdict), []).append(qualified(choice, how_often))
    return tuple(f"{name}={', '.join(own)}: {verdict}" for (name, verdict), own in choices.items())
