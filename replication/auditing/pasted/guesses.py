"""What a text leaves unsaid: the releases, schemes and test modes that could have made it, likeliest first.

Each guess has a weight, which only orders the search. The first of each kind has the weight 1.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from replication.auditing.pasted.model import PastedEvaluation, RunInformation
from replication.auditing.pasted.settings import Supplied
from replication.bridge.builds import bundled
from replication.errors import ReplicationError
from replication.study.command import WekaCommand
from replication.study.model import Evaluation
from replication.study.releases import CLASSIC_VERSION, behaviours

Guess = TypeVar("Guess")
Weighted = list[tuple[float, Guess]]

MOST_SETTINGS = 200

_OTHER_RELEASES = (CLASSIC_VERSION, "3.8.1", "3.8.6", "3.7.10", "3.8.4", "3.7.13", "3.6.10")
"""Between them and the bundled one, they have every known difference that can be fetched."""
_NEARLY_ALIKE = ("ZeroR", "J48", "SMO", "NaiveBayes", "IBk", "JRip", "PART", "Remove")
_SEEDS = (*range(1, 11), 0, 42, 123, 100, 1234, 12345, 1000, *range(11, 42), *range(43, 100))
_FOLDS = {10: 1, 5: 0.5, 3: 0.1, 20: 0.1, 2: 0.05, 4: 0.05, 15: 0.05, 6: 0.02, 7: 0.02, 8: 0.02, 9: 0.02}
_PERCENTS = (66, 70, 80, 75, 90, 60, 50, 67, 65, 85)


def varies_with_release(commands: Iterable[str]) -> bool:
    """False only for what gives the same in every release from 3.4 on, but for a rare row."""
    parsed = map(WekaCommand.parse, commands)
    return any(
        command.short_name not in _NEARLY_ALIKE or (command.names("NaiveBayes") and "-K" in command.options)
        for command in parsed
    )


def releases_that_print(habits: Mapping[str, bool]) -> list[str]:
    """Those that lay their output out as the text does. There is none for a text from Weka 3.4."""
    return [
        version
        for version in (bundled().version, *_OTHER_RELEASES)
        if all(getattr(behaviours(version), name) == has for name, has in habits.items())
    ]


def releases(habits: Mapping[str, bool], named: str | None, *, varies: bool) -> Weighted[str]:
    if named:
        return [(1, named)]
    own, fitting = bundled().version, releases_that_print(habits) or [CLASSIC_VERSION]
    if varies:
        return [(0.8**place, version) for place, version in enumerate(dict.fromkeys([*fitting, own]))]
    # The bundled one needs no download, and will nearly always do.
    if own not in fitting:
        return [(1, own), (0.5, fitting[0])]
    return [(1, own), (0.1, fitting[1])]


def schemes(run: RunInformation, supplied: Supplied) -> list[str]:
    if run.scheme and not run.scheme_guessed:
        return [run.scheme]
    given = [bundled().completed(WekaCommand.parse(command)) for command in supplied.commands]
    found = list(map(str, given))
    if run.scheme:
        # A bare name that agrees with the model's title adds nothing to the options that the text prints.
        agrees = WekaCommand(WekaCommand.parse(run.scheme).class_name) in given
        found.insert(0 if agrees else len(found), run.scheme)
    if not found:
        raise ReplicationError("The text does not name the scheme. Give it as `commands` (-c).")
    return list(dict.fromkeys(found))


def plans(result: PastedEvaluation, supplied: Supplied, rows: int) -> Weighted[Evaluation]:
    """`rows` is how many the data has, once it is filtered."""
    run, tested = result.run, rows_tested(result)
    mode, folds, percent = run.mode, run.folds or supplied.folds, run.percent or supplied.percent
    if mode is None and (supplied.test or percent or folds):
        mode = "test" if supplied.test else "split" if percent else "cross-validation"
    if mode == "test":
        return [(1, Evaluation(method="test-set"))]
    if mode == "training":
        return [(1, Evaluation(method="training-set"))]
    stated_seed = supplied.seed if run.seed is None else run.seed
    seeds: Weighted[int | None] = [(1, stated_seed)]
    if stated_seed is None:
        seeds = [(0.2 / place if place else 1, seed) for place, seed in enumerate(_SEEDS)]
    if mode in ("split", "training part") or (mode is None and tested and tested < rows - 1):
        if mode == "training part" and tested:
            tested = rows - tested
        cut = _cut(percent, rows, tested)
        found = [(chance, {**cut, "seed": seed}) for chance, seed in seeds]
        found.append((0.3, {**cut, "preserve_order": True}))
    else:
        usual = {count: weight for count, weight in _FOLDS.items() if count <= rows}
        counts = {folds: 1} if folds else {rows: 0.01} | usual
        found = [
            (weight * chance, {"folds": count, "seed": seed})
            for count, weight in counts.items()
            for chance, seed in (seeds if count < rows else seeds[:1])
        ]
        if mode is None:
            found.append((0.4, {"method": "training-set"}))
    found.sort(key=lambda plan: -plan[0])
    return [(weight, Evaluation().changed(**fields)) for weight, fields in found[:MOST_SETTINGS]]


def rows_tested(result: PastedEvaluation) -> int | None:
    """How many rows the result says were tested, if that is a whole number."""
    values = {quantity.name: number.value for quantity, number in result.numbers.items()}
    parts = [values["total"]] if "total" in values else [sum(row) for row in result.matrix or ()]
    count = sum(parts) + values.get("ignored", 0)
    return int(count) if parts and float(count).is_integer() else None


def _cut(percent: float | None, rows: int, tested: int | None) -> dict[str, object]:
    """The percentage, rounded either way, that leaves this many rows to test."""
    percents: Sequence[float] = [percent] if percent else [*dict.fromkeys([*_PERCENTS, *range(1, 100)])]
    fitting = (
        (share, truncate)
        for share in percents
        for truncate in (False, True)
        if rows - math.floor(rows * share / 100 + (0 if truncate else 0.5)) == tested
    )
    # Percentages that cut at the same row give the same split.
    share, truncate = next(fitting, (percents[0], False))
    return {"method": "percentage-split", "train_percent": share, "truncate_split": truncate}
