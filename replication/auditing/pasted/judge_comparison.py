"""Running a table of the Experimenter's again: its means, and its marks by its own test."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from replication.auditing.pasted import guesses
from replication.auditing.pasted.fitting import filter_chains
from replication.auditing.pasted.model import ComparisonRow, PastedComparison
from replication.auditing.pasted.numbers import Quantity
from replication.auditing.pasted.recomputed import NumberCheck, Values, number_checks
from replication.auditing.pasted.relation import split_relation
from replication.auditing.pasted.settings import Reruns, Setting
from replication.auditing.pasted.verdicts import (
    OUT_OF_TIME,
    UNKNOWN_RELEASE,
    WORST_FIRST,
    ResultVerdict,
    TextVerdict,
    agreement,
    in_doubt,
    misses,
)
from replication.errors import ReplicationError
from replication.study.model import DataEntry, Evaluation
from replication.tables.scores import SCORES
from replication.tables.significance import compare_folds

_BY_CLASS = {
    "true_positive_rate": "recall", "false_positive_rate": "fp_rate", "ir_precision": "precision",
    "ir_recall": "recall", "f_measure": "f_measure", "matthews_correlation": "mcc",
    "area_under_roc": "roc_area", "area_under_prc": "prc_area",
}  # fmt: skip
_MEASURES = {
    "percent_correct": "accuracy", "percent_incorrect": "error_rate", "percent_unclassified": "unclassified",
    "kappa_statistic": "kappa", "mean_absolute_error": "mae", "root_mean_squared_error": "rmse",
    "relative_absolute_error": "rae", "root_relative_squared_error": "rrse",
    "correlation_coefficient": "correlation", **_BY_CLASS,
    **{f"weighted_avg_{measure}": f"weighted_{name}" for measure, name in _BY_CLASS.items()},
}  # fmt: skip
_PERCENTAGES = ("accuracy", "error_rate", "unclassified", "rae", "rrse")
_MARK_WORDS = {"v": "marked v", "*": "marked *", "": "unmarked"}


@dataclass(frozen=True)
class _RowRun:
    setting: Setting
    checks: tuple[NumberCheck, ...]
    wrong_marks: tuple[str, ...]
    marks: int
    missed: frozenset[int]
    """The schemes with a number that differs."""
    seconds: dict[int, float]
    not_run: dict[int, str]

    @property
    def faults(self) -> int:
        return len(misses(self.checks)) + len(self.wrong_marks)

    @property
    def is_mostly_right(self) -> bool:
        """ZeroR gives nearly the same however the rows are split, so it is no evidence."""
        telling = [
            no for no, command in self.setting.schemes if no in self.seconds and "ZeroR" not in command
        ]
        right = [no for no in telling if no not in self.missed]
        return not self.missed or (bool(right) and 2 * len(right) >= len(telling))


def judge_comparison(table: PastedComparison, reruns: Reruns) -> ResultVerdict:
    """Raises ReplicationError if nothing can be run."""
    measure = table.measure or "Percent_correct"
    if measure.lower() not in _MEASURES:
        raise ReplicationError(f"The table is of {measure}, which is not a score that can be recomputed.")
    given = dict(zip(table.columns, reruns.supplied.commands, strict=False))
    schemes = tuple(
        (no, command) for no in table.columns if (command := table.schemes.get(no) or given.get(no))
    )
    if not schemes:
        raise ReplicationError("The text has no key to its schemes. Give them as `commands` (-c), in order.")
    judge = _TableJudge(table, reruns, _MEASURES[measure.lower()], schemes)
    runs, notes, problems = [], [], []
    verdicts: list[TextVerdict] = []
    for row in table.rows:
        try:
            run, doubts = judge.row(row)
        except ReplicationError as error:
            notes.append(f"Line {row.line} is not run. {error}")
            verdicts.append("undecided")
            continue
        runs.append(run)
        problems += [*misses(run.checks), *run.wrong_marks]
        left_out = {no: "The key lacks it." for no in table.columns if no not in dict(schemes)} | run.not_run
        notes += [f"Line {row.line}: ({no}) is not run. {reason}" for no, reason in left_out.items()]
        if run.faults and doubts:
            notes.append(f"Line {row.line} differs. {in_doubt(doubts)}")
        if run.faults:
            verdicts.append("undecided" if doubts else "not reproduced")
        else:
            verdicts.append("undecided" if left_out else "reproduced")
    if not runs:
        raise ReplicationError(" ".join(notes[:3]))
    checks = tuple(check for run in runs for check in run.checks)
    marks, wrong = sum(run.marks for run in runs), sum(len(run.wrong_marks) for run in runs)
    setting, verdict = runs[0].setting, min(verdicts, key=WORST_FIRST.index)
    test = "corrected t-test" if setting.plan.corrected else "plain paired t-test"
    summary = (
        f"{verdict.capitalize()}. Rows reproduced: {verdicts.count('reproduced')} of {len(table.rows)}. With "
        f"{setting.method()} on Weka {setting.release}, {agreement(checks)}"
    )
    summary += f", and {marks - wrong} of {marks} marks by the {test} at {table.level:g}." if marks else "."
    return ResultVerdict(
        verdict=verdict, summary=summary, problems=tuple(problems), notes=tuple(notes), checks=checks,
        settings=tuple(run.setting for run in runs), tried=judge.tried,
    )  # fmt: skip


def _conditions(setting: Setting) -> str:
    return f"{setting.entry!r} {setting.method()}"


@dataclass
class _TableJudge:
    table: PastedComparison
    reruns: Reruns
    score: str
    schemes: tuple[tuple[int, str], ...]
    tried: int = 0
    seconds: float = 0
    found: Setting | None = None
    """What suited an earlier row, and so probably suits the next."""
    means: dict[tuple[int, str], dict[str, float]] = field(default_factory=dict)
    """By a scheme's number and the data and plan, what each release gave."""

    def row(self, row: ComparisonRow) -> tuple[_RowRun, list[str]]:
        """The closest run, and why a miss may not be the text's fault."""
        entries, doubts = self._entries(row)
        releases = [version for _, version in guesses.releases({}, self.reruns.named_release, varies=True)]
        plans = self._plans(row.count)
        start = Setting(entries[0], releases[0], plans[0], self.schemes)
        if self.found and self.found.plan in plans:
            start = replace(self.found, entry=entries[0].changed(positive=self.found.entry.positive))
        best = self._run(row, start)
        self.seconds = 0  # the budget is for searching
        if not best.is_mostly_right:
            others = (replace(start, entry=entry, plan=plan) for plan in plans for entry in entries)
            best = self._improved(row, best, chain.from_iterable(map(self._rescored, others)))
        if best.faults:
            best = self._improved(row, best, self._rescored(best.setting))
        if best.missed:
            likely = [best.setting.plan] if best.is_mostly_right else plans[:3]
            others = (
                replace(best.setting, release=version, plan=plan) for version in releases for plan in likely
            )
            best = self._improved(row, best, others)
        if best.is_mostly_right:
            self.found, doubts = best.setting, []
        elif best.missed:
            doubts.append("a table does not say how the rows were split")
        if self.seconds > self.reruns.supplied.budget:
            doubts.append(OUT_OF_TIME)
        elif not self.reruns.named_release and self._release_may_explain(best):
            doubts.append(UNKNOWN_RELEASE)
        return best, doubts

    def _release_may_explain(self, run: _RowRun) -> bool:
        """False only if several releases ran each scheme that missed, and all gave the same."""
        given = (list(self.means[no, _conditions(run.setting)].values()) for no in run.missed)
        return any(len(means) < 2 or not np.allclose(means, means[0], rtol=1e-6) for means in given)

    def _entries(self, row: ComparisonRow) -> tuple[list[DataEntry], list[str]]:
        name, files = row.name.strip("'"), self.reruns.files
        is_cut = 0 < self.table.name_width <= len(row.name)
        class_name, doubts = self.reruns.supplied.class_name, []
        if is_cut:
            chosen = [file for file, data in files.items() if data.relation.startswith(name)]
            doubts.append("the data set's name is cut short")
        else:
            chosen = [
                file
                for file, data in files.items()
                if name.startswith(data.relation)
                and split_relation(name)[0] == split_relation(data.relation)[0]
            ]
            chosen.sort(key=lambda file: -len(files[file].relation))
        if not chosen and len(self.table.rows) == 1 and "-weka." not in name:
            chosen, doubts = list(files), [f"the text's data is called {name!r}, unlike the file's"]
        if not chosen and is_cut:
            raise ReplicationError(f"The name {name!r} is cut short, and no file's relation starts so.")
        if not chosen:
            names = ", ".join(Path(file).name for file in files)
            raise ReplicationError(f"None of {names} is called {name!r}.")
        entries, releases = [], guesses.releases({}, self.reruns.named_release, varies=False)
        for file in chosen:
            filters = () if is_cut else next(filter_chains(name, files[file]))
            entry = self.reruns.entry(file, filters=filters, **{"class": class_name})
            labels = self.reruns.data(entry, releases).class_attribute.labels
            # The Experimenter's scores by class are of the first class, unless it is told otherwise.
            entries.append(entry.changed(positive=self.reruns.supplied.positive or next(iter(labels), None)))
        return entries, doubts

    def _plans(self, count: int) -> list[Evaluation]:
        """The runs and folds that give this many scores."""
        supplied, table = self.reruns.supplied, self.table
        counts = [count]
        if count % 5 and self.score not in _PERCENTAGES:
            # Folds in which a score is undefined are not counted.
            counts.insert(0, 100 if count > 10 else 10)
        folded: list[dict[str, Any]] = [
            {"folds": folds, "repeats": whole // folds}
            for whole in counts
            for folds in ([supplied.folds] if supplied.folds else (10, 5, 2, 3, 4, 20, count))
            if folds > 1 and whole % folds == 0
        ]
        split: list[dict[str, Any]] = [
            {"method": "random-splits", "train_percent": percent, "repeats": count}
            for percent in ([supplied.percent] if supplied.percent else (66, 70, 80, 90, 75, 50))
        ]
        if supplied.percent:
            ways = split
        elif supplied.folds and folded:
            ways = folded
        else:
            ways = [*folded[:2], split[0], *folded[2:], *split[1:]]
        common = Evaluation().changed(
            pooling="averaged", scores=[self.score], baseline=self.schemes[0][0], significance=table.level,
            corrected=table.corrected is not False, seed=1 if supplied.seed is None else supplied.seed,
        )  # fmt: skip
        return [common.changed(**way) for way in ways if 1 <= way["repeats"] <= 1000]

    def _rescored(self, setting: Setting) -> Iterator[Setting]:
        """The setting, and those that need no new predictions: another positive class, or the other test."""
        yield setting
        if SCORES[self.score].by_class and not self.reruns.supplied.positive:
            for label in self.reruns.analysis(setting).data.class_attribute.labels[1:]:
                yield replace(setting, entry=setting.entry.changed(positive=label))
        if self.table.corrected is None:
            yield replace(setting, plan=setting.plan.changed(corrected=False))

    def _improved(self, row: ComparisonRow, best: _RowRun, settings: Iterator[Setting]) -> _RowRun:
        """A setting is dropped if the two quickest schemes that missed miss again. One may be a misprint."""
        for setting in settings:
            if not best.faults or self.seconds > self.reruns.supplied.budget:
                break
            if setting == best.setting:
                continue
            with suppress(ReplicationError):
                commands = dict(self.schemes)
                quickest = sorted(best.missed, key=lambda no: ("ZeroR" in commands[no], best.seconds[no]))
                if quickest and all(self._misses(row, setting, no) for no in quickest[:2]):
                    continue
                other = self._run(row, setting)
                if other.faults < best.faults and len(other.not_run) <= len(best.not_run):
                    best = other
        return best

    def _misses(self, row: ComparisonRow, setting: Setting, no: int) -> bool:
        scheme = no, dict(self.schemes)[no]
        alone = replace(setting, schemes=(scheme,), plan=setting.plan.changed(baseline=no))
        return bool(self._run(row, alone).missed)

    def _run(self, row: ComparisonRow, setting: Setting) -> _RowRun:
        analysis, score, base = self.reruns.analysis(setting), SCORES[self.score], self.table.columns[0]
        if not score.suits(regression=analysis.is_regression):
            raise ReplicationError(
                f"{score.name} does not suit a {analysis.data.class_attribute.kind} class."
            )
        if not analysis.learners:
            raise ReplicationError(next(iter(analysis.not_run.values())))
        unit, wrong, marks = 100 if score.name in _PERCENTAGES else 1, [], 0
        values: Values = {}
        for no in analysis.learners:
            cell = compare_folds(analysis, score, no, base if base in analysis.learners else no)
            self.means.setdefault((no, _conditions(setting)), {})[setting.release] = cell.mean
            for name, value in (("mean", cell.mean), ("deviation", cell.deviation)):
                values[Quantity(name, row.name, f"({no})")] = (value * unit,)
            if no != base and base in analysis.learners:
                marks += 1
                if cell.mark != row.marks[no]:
                    wrong.append(
                        f"Line {row.line}: ({no}) on {row.name} is {_MARK_WORDS[row.marks[no]]}, but "
                        f"its test gives p = {cell.p:.3f}, so it should be {_MARK_WORDS[cell.mark]}."
                    )
        checks = number_checks(row.numbers, values)
        missed = frozenset(int(check.quantity.column.strip("()")) for check in checks if check.differs)
        seconds = {no: predictions.seconds for no, predictions in analysis.predictions.items()}
        self.tried, self.seconds = self.tried + 1, self.seconds + sum(seconds.values())
        return _RowRun(setting, tuple(checks), tuple(wrong), marks, missed, seconds, analysis.not_run)
