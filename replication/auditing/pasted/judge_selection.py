"""Running a pasted attribute selection again."""

import math
import time
from dataclasses import replace
from itertools import product

from replication.auditing.pasted import guesses
from replication.auditing.pasted.fitting import fit_data
from replication.auditing.pasted.lines import text_lines
from replication.auditing.pasted.model import PastedSelection, RunInformation
from replication.auditing.pasted.numbers import Quantity
from replication.auditing.pasted.recomputed import Values, number_checks
from replication.auditing.pasted.selections import read_selections
from replication.auditing.pasted.settings import Reruns, Setting
from replication.auditing.pasted.verdicts import ResultVerdict, agreement, misses
from replication.errors import ReplicationError
from replication.study.model import Evaluation


def judge_selection(result: PastedSelection, reruns: Reruns) -> ResultVerdict:
    """Raises ReplicationError if nothing can be run."""
    run, supplied = result.run, reruns.supplied
    selector = _selector(result)
    plan = Evaluation(method="training-set")
    if run.mode == "cross-validation":
        seed = 1 if run.seed is None else run.seed
        plan = Evaluation().changed(folds=run.folds or supplied.folds or 10, seed=seed)
    releases = guesses.releases({}, reruns.named_release, varies=True)
    fit = fit_data(result, reruns, releases)
    found: list[ResultVerdict] = []
    errors, started = [], time.monotonic()
    for (_, entry), (_, release) in sorted(
        product(fit.entries, releases), key=lambda pair: -pair[0][0] * pair[1][0]
    ):
        try:
            found.append(_rerun(result, reruns, Setting(entry, release, plan, selector=selector)))
        except ReplicationError as error:
            errors.append(error)
        if found and (not found[-1].problems or time.monotonic() - started > supplied.budget):
            break
    if not found:
        raise errors[0]
    best = replace(min(found, key=lambda verdict: len(verdict.problems)), tried=len(found))
    how = f"with {best.settings[0].method()} on Weka {best.settings[0].release}"
    if not best.problems:
        return replace(best, verdict="reproduced", summary=f"Reproduced {how}: {agreement(best.checks)}.")
    outcome = f"Of {len(found)} settings the closest is {how}, where {agreement(best.checks)}."
    doubts = list(fit.doubts)
    if not reruns.named_release:
        doubts.append("the text's release is not known (`weka`, --weka)")
    if not (run.evaluator and run.search):
        doubts.append("the evaluator, the search and their options are only inferred")
    # One number among several that agree is a misprint, unless the rows themselves are in doubt.
    is_misprint = not fit.doubts and len(best.problems) == 1 and len(best.checks) > 3
    return best.missed(outcome, () if is_misprint else doubts)


def _selector(result: PastedSelection) -> tuple[str, str]:
    evaluator = result.run.evaluator or result.described.get("evaluator")
    search = result.run.search or result.described.get("search")
    if not (evaluator and search):
        raise ReplicationError("The text does not name the evaluator and the search. Paste its header too.")
    if not result.run.search and search.endswith("Ranker") and result.selected:
        search += f" -N {len(result.selected)}"
    return evaluator, search


def _rerun(result: PastedSelection, reruns: Reruns, setting: Setting) -> ResultVerdict:
    """Weka's own text is read as the pasted one was."""
    printed = reruns.analysis(setting).selected[1].text
    ours = next(read_selections(text_lines(printed), RunInformation()), PastedSelection(0, RunInformation()))
    values: Values = dict.fromkeys(result.numbers, (math.nan,))
    values |= {quantity: (number.value,) for quantity, number in ours.numbers.items()}
    checks = number_checks(result.numbers, values)
    problems = misses(checks)
    if result.selected is not None and set(result.selected) != set(ours.selected or ()):
        theirs, own = (",".join(map(str, selected or ())) for selected in (result.selected, ours.selected))
        line = result.numbers[Quantity("selected")].line
        problems += (f"Line {line}: the selected attributes are {theirs}, and we obtain {own}.",)
    return ResultVerdict(problems=problems, checks=tuple(checks), settings=(setting,))
