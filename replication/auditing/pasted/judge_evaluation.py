"""Running a pasted evaluation again, and deciding what a miss means."""

from dataclasses import replace
from itertools import product

from replication.auditing.pasted import guesses
from replication.auditing.pasted.fitting import DataFit, fit_data
from replication.auditing.pasted.leaks import leak_of, repeated_rows
from replication.auditing.pasted.model import PastedEvaluation
from replication.auditing.pasted.recovery import OF_THE_TREE, Recovery, Rerun
from replication.auditing.pasted.relation import split_relation
from replication.auditing.pasted.settings import Reruns, Setting
from replication.auditing.pasted.spread import SeedSpread, chance_of_match, over_seeds, spread_of
from replication.auditing.pasted.verdicts import (
    OUT_OF_TIME,
    UNKNOWN_RELEASE,
    ResultVerdict,
    agreement,
    misses,
    shortening_notes,
)
from replication.errors import ReplicationError
from replication.study.command import WekaCommand

_SEEDS_AFTER_MATCH, _SEEDS_AFTER_MISS = 10, 30
_OPTIMISED = ("Logistic", "MultilayerPerceptron")
_RELATIVE, _AREAS = {"rae", "rrse"}, {"roc_area", "prc_area"}


def judge_evaluation(
    result: PastedEvaluation, reruns: Reruns, *, searches: bool, spread: bool
) -> ResultVerdict:
    """Raises ReplicationError if nothing can be run. `spread` asks for the seeds even after a plain match."""
    supplied = reruns.supplied
    if result.run.mode == "test" and not supplied.test:
        raise ReplicationError("The text was tested on a file of its own. Give it as `test` (--test).")
    schemes = guesses.schemes(result.run, supplied)
    filters = [*map(str, split_relation(result.run.relation or "")[1]), *supplied.filters]
    varies = guesses.varies_with_release([*schemes, *filters])
    releases = guesses.releases(result.habits, reruns.named_release, varies=varies)
    fit = fit_data(result, reruns, releases)
    plans = guesses.plans(result, supplied, fit.rows)
    test = str(supplied.test) if plans[0][1].method == "test-set" else None
    part = result.run.mode == "training part"
    bases = []
    for (weight, entry), (chance, release), (place, scheme) in product(
        fit.entries, releases, enumerate(schemes)
    ):
        setting = Setting(entry.changed(test=test), release, schemes=((1, scheme),), on_training_part=part)
        bases.append((weight * chance * 0.7**place, setting))
    recovery, budget = Recovery(result, reruns), supplied.budget if searches else 0
    recovery.search(bases, plans, budget=budget)
    if not (recovery.closest and recovery.first):
        raise recovery.errors[0]
    if all(check.quantity.name in ("total", "ignored") for check in recovery.closest.checks):
        raise ReplicationError("It has no score that can be recomputed.")
    if not recovery.closest.differences:
        return _matched(recovery.closest, recovery, budget if spread or recovery.tried > 1 else 0)
    if recovery.closest.is_near or _release_explains(recovery.closest):
        return _nearly_matched(recovery.closest, recovery)
    # Of several files or commands that the auditor gave, the first is no likelier than the others.
    shown = recovery.closest if supplied.has_choices else recovery.first
    return _missed(shown, recovery.closest, recovery, fit, budget, varies=varies)


def _described(rerun: Rerun, recovery: Recovery) -> ResultVerdict:
    compared = {check.quantity for check in rerun.checks}
    notes = shortening_notes(rerun.checks)
    if passed_over := [str(quantity) for quantity in recovery.result.numbers if quantity not in compared]:
        notes.append(f"Not compared: {', '.join(passed_over)}.")
    return ResultVerdict(
        problems=misses(rerun.checks), notes=tuple(notes), checks=tuple(rerun.checks),
        settings=(rerun.setting,), tried=recovery.tried,
    )  # fmt: skip


def _how(rerun: Rerun) -> str:
    analysis, run = rerun.prepared.analysis, rerun.prepared.result.run
    is_stated = run.scheme and not run.scheme_guessed
    command = analysis.learners[1].command
    options = () if rerun.setting.schemes[0][1] == run.scheme else command.options
    scheme = "" if is_stated else f"as {WekaCommand(command.short_name, options)} "
    if not split_relation(run.relation or "")[1]:
        scheme += "".join(
            f"after {WekaCommand.parse(text).short_name} " for text in rerun.setting.entry.filters
        )
    return f"{scheme}with {rerun.setting.method()} on Weka {analysis.build.version}"


def _matched(rerun: Rerun, recovery: Recovery, budget: float) -> ResultVerdict:
    seeds = over_seeds(rerun, _SEEDS_AFTER_MATCH, budget)
    found = replace(_described(rerun, recovery), spread=spread_of(seeds))
    if recovery.tried > 1:
        note = f"That was found by trying {recovery.tried} settings."
        chance = chance_of_match(seeds, recovery.tried) if seeds else None
        if chance is not None:
            odds = f"1 in {float(f'{1 / chance:.1g}'):,.0f}" if 0 < chance < 0.1 else f"{chance:.0%}"
            note += f" The chance that one of them would match by accident is about {odds}."
        found = replace(found, chance=chance, notes=(note, *found.notes))
        if chance and chance > 0.5:
            summary = f"Undecided. It matches {_how(rerun)}, but so few digits match by chance."
            return replace(found, summary=summary)
    summary = f"Reproduced {_how(rerun)}: {agreement(rerun.checks)}."
    leak, repeated = leak_of(rerun), repeated_rows(rerun)
    if leak and leak.scores:
        name, (leaky, sealed) = next(iter(leak.scores.items()))
        style = ".2%" if name == "accuracy" else ".4f"
        before, after = f"{leaky:{style}}", f"{sealed:{style}}"
        if before != after:
            summary += f" But {name} {before} becomes {after} without the leak."
    return replace(found, verdict="reproduced", summary=summary, leak=leak, repeated_rows=repeated)


def _release_explains(rerun: Rerun) -> bool:
    """Whether only scores differ that releases, or programs that call them, compute in several ways."""
    names = [check.quantity.name.removeprefix("weighted_") for check in rerun.differences]
    agreeing = {check.quantity.name for check in rerun.checks if not check.differs}
    return len(names) > 1 and set(names) <= _RELATIVE | _AREAS and {"mae", "rmse"} <= agreeing


def _drifts(rerun: Rerun) -> bool:
    """Whether only last digits differ, of a scheme whose optimiser magnifies rounding errors."""
    command = rerun.prepared.analysis.learners[1].command
    return any(map(command.names, _OPTIMISED)) and all(
        check.quantity.name in _RELATIVE and abs(check.value - check.pasted.value) < 5e-5
        for check in rerun.differences
    )


def _nearly_matched(rerun: Rerun, recovery: Recovery) -> ResultVerdict:
    found = replace(_described(rerun, recovery), leak=leak_of(rerun), repeated_rows=repeated_rows(rerun))
    outcome = f"The run is found, {_how(rerun)}, but only {agreement(rerun.checks)}."
    if _release_explains(rerun) or _drifts(rerun):
        doubt = "releases, programs that call Weka and machines differ slightly in these scores"
        return found.missed(outcome, [doubt])
    if recovery.out_of_time:
        return found.missed(outcome, [OUT_OF_TIME])
    if len(rerun.differences) > 1 and not rerun.is_telling:
        return replace(found, summary=f"Undecided. It comes close {_how(rerun)}: {agreement(rerun.checks)}.")
    return found.missed(outcome, ())


def _missed(
    first: Rerun, closest: Rerun, recovery: Recovery, fit: DataFit, budget: float, *, varies: bool
) -> ResultVerdict:
    seeds = over_seeds(first, _SEEDS_AFTER_MISS, budget)
    closest, spread = min([closest, *seeds], key=lambda rerun: len(rerun.differences)), spread_of(seeds)
    found = replace(_described(first, recovery), spread=spread)
    releases = ", ".join(recovery.releases)
    notes = [f"Settings tried: {recovery.tried}, on Weka {releases}."]
    if closest is not first:
        example = closest.differences[0]
        notes.append(
            f"The closest is {_how(closest)}, where {agreement(closest.checks)}: "
            f"{example.quantity} is {example.found} there, not {example.pasted}."
        )
    found = replace(found, notes=(*notes, *found.notes))
    outcome = f"No setting gives every number; {_how(first)}, {agreement(first.checks)}."
    doubts = [*fit.doubts, *_doubts(first, recovery, spread, varies=varies)]
    if not doubts and spread and spread.holds_it:
        outcome += " It may still be true, of a seed that was not tried or of the rows in another order."
    return found.missed(outcome, doubts)


def _doubts(first: Rerun, recovery: Recovery, spread: SeedSpread | None, *, varies: bool) -> list[str]:
    """Why a true result might have been missed."""
    result, supplied = recovery.result, recovery.reruns.supplied
    run = result.run
    is_far = spread is not None and spread.is_far and not supplied.has_choices
    is_old = not guesses.releases_that_print(result.habits)
    sizes = [sum(row) for row in result.matrix or ()]
    ours = first.predictions.actual
    tests_all = first.plan.method != "percentage-split" and (first.predictions.weights == 1).all()
    has_other_classes = tests_all and any(
        (ours == first.prepared.classes[label]).sum() != size
        for label, size in zip(result.labels, sizes, strict=False)
    )
    reasons = {
        "the data has other class sizes than the text's matrix": has_other_classes,
        "the tree learned from all the data differs too, as it would on other data": any(
            check.quantity.name in OF_THE_TREE for check in first.differences
        ),
        "the scheme and its options are only inferred": (run.scheme is None or run.scheme_guessed)
        and not supplied.commands,
        "the text does not give its test mode": not (
            run.mode or supplied.folds or supplied.percent or supplied.test
        ),
        "the text does not say which attribute is the class": first.prepared.analysis.is_regression
        and not (supplied.class_name or run.class_name or run.class_number)
        and not is_far,
        "other text stands between its parts": result.interrupted,
        "it was evaluated with costs": run.cost_sensitive,
        OUT_OF_TIME: recovery.out_of_time and not is_far,
        UNKNOWN_RELEASE: (varies or is_old) and not recovery.reruns.named_release and not is_far,
    }
    return [reason for reason, holds in reasons.items() if holds]
