"""The verdict on one pasted result: first on its own arithmetic, then, if there is data, on a rerun."""

from dataclasses import replace

from replication.auditing.pasted.judge_comparison import judge_comparison
from replication.auditing.pasted.judge_evaluation import judge_evaluation
from replication.auditing.pasted.judge_selection import judge_selection
from replication.auditing.pasted.model import (
    PastedComparison,
    PastedEvaluation,
    PastedResult,
    PastedSelection,
)
from replication.auditing.pasted.possible import cross_checks
from replication.auditing.pasted.relation import split_relation
from replication.auditing.pasted.settings import Reruns
from replication.auditing.pasted.verdicts import ResultVerdict
from replication.errors import ReplicationError
from replication.names import joined


def judge(result: PastedResult, reruns: Reruns, *, spread: bool = False) -> ResultVerdict:
    """`spread` asks for the spread over seeds even where the verdict does not need it."""
    checks = cross_checks(result)
    broken = tuple(f"Line {check.line}: {check.complaint}." for check in checks if not check.holds)
    if reruns.files:
        found = _rerun(result, reruns, searches=not broken, spread=spread)
    elif checks:
        passed = f"the numbers pass all {len(checks):,} checks against each other"
        found = ResultVerdict(verdict="possible", summary=f"Possible: {passed}. Nothing was run.")
    else:
        found = ResultVerdict(summary="Undecided. With no data, these numbers allow no check.")
    if broken and found.verdict != "reproduced":
        # A rerun that found the very run says best which of two numbers at odds is the wrong one.
        problems = found.problems if 0 < len(found.problems) <= 2 else broken
        found = replace(found, problems=problems, notes=(), spread=None)
        if isinstance(result, PastedEvaluation) and result.interrupted and problems is broken:
            summary = "Undecided. Its parts disagree, but have text between them, and may be of two runs."
            found = replace(found, verdict="undecided", summary=summary)
        else:
            summary = "Impossible: the numbers contradict each other."
            found = replace(found, verdict="impossible", summary=summary)
    return replace(found, line=result.line, title=_title(result))


def _rerun(result: PastedResult, reruns: Reruns, *, searches: bool, spread: bool) -> ResultVerdict:
    try:
        match result:
            case PastedEvaluation():
                return judge_evaluation(result, reruns, searches=searches, spread=spread)
            case PastedSelection():
                return judge_selection(result, reruns)
            case PastedComparison():
                return judge_comparison(result, reruns)
    except ReplicationError as error:
        return ResultVerdict(summary=f"Undecided, as it was not run. {error}")


def _title(result: PastedResult) -> str:
    if isinstance(result, PastedComparison):
        return joined("The Experimenter's table", result.measure, by=" of ")
    run = result.run
    command = run.evaluator or run.scheme
    scheme = command.split()[0].rpartition(".")[2] if command else "A result"
    name, filters = split_relation(run.relation or "")
    names = ", ".join(dict.fromkeys(command.short_name for command in filters))
    return joined(joined(joined(scheme, name, by=" on "), names, by=" after "), run.mode, by=", ")
