"""What flatters a result even when it is reproduced: filters before the split, and repeated rows."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from replication.auditing.pasted.recovery import Rerun
from replication.auditing.pasted.relation import split_relation
from replication.bridge.filters import leaks
from replication.errors import ReplicationError
from replication.study.command import WekaCommand
from replication.tables.scores import SCORES
from replication.tables.scoring import Scoring
from replication.tables.tally import Tally


@dataclass(frozen=True)
class Leak:
    filters: tuple[str, ...]
    """The short names of those that saw the test rows."""
    scores: dict[str, tuple[float, float]]
    """Each score as published, and with the filters inside the split. Empty if they cannot be run there."""
    obstacle: str = ""


def leak_of(rerun: Rerun) -> Leak | None:
    if rerun.plan.method in ("training-set", "test-set") or rerun.setting.on_training_part:
        return None
    analysis = rerun.prepared.analysis
    entry, source = analysis.source.entry, analysis.source.data
    named = split_relation(rerun.prepared.result.run.relation or source.relation)[1]
    earlier = tuple(command.short_name for command in named if leaks(command))
    names = tuple(command.short_name for command in map(WekaCommand.parse, entry.filters) if leaks(command))
    if not names:
        return Leak(earlier, {}, f"{Path(source.name).name} has already been through it") if earlier else None
    sealed = analysis.varied("as recovered", study=rerun.setting.study()).leak_free
    assert sealed
    try:
        if sealed.not_run:
            raise ReplicationError(sealed.not_run[1])
        leaky, tight = Tally(rerun.predictions), Tally(sealed.predictions[1])
    except ReplicationError as error:
        return Leak(names, {}, str(error).rstrip("."))
    shown = (
        ("correlation", "rmse", "mae")
        if analysis.is_regression
        else ("accuracy", "kappa", "weighted_f_measure", "weighted_roc_area")
    )
    scoring = Scoring(0, undefined_is_zero=True)
    scores = {
        name: (scoring.value(SCORES[name], leaky), scoring.value(SCORES[name], tight)) for name in shown
    }
    return Leak(names, scores)


def repeated_rows(rerun: Rerun) -> int:
    """How many test rows have a twin, class and all, among the rows that their model was trained on."""
    if rerun.plan.method == "training-set" or rerun.setting.on_training_part:
        return 0
    source, data = rerun.prepared.analysis.source, rerun.prepared.analysis.data
    # Rows that only a filter such as Discretize has made alike are not repeated ones.
    if all(".attribute." in command for command in source.entry.filters) and len(source.data) == len(data):
        data = source.data
    first, group = data.distinct(range(len(data.attributes)))
    if len(first) == len(data):
        return 0
    return sum(
        int(np.isin(group[split.test], group[split.train]).sum())
        for split in rerun.prepared.splits(rerun.plan)
    )
