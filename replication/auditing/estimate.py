"""How long the other readings will take, going by the study's own."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from replication.auditing.readings import AFTER_TRAINING, Reading, Settings
from replication.runner.cache import Answer
from replication.runner.execute import Runner
from replication.runner.progress import duration
from replication.runner.setup import Setup
from replication.runner.tasks import Task

_GROWTH = 2
"""Nearest neighbours and SVMs, which take most of the time, grow with the square of the rows."""
_SIZING = ("fragments", "agreement_filter")


@dataclass(frozen=True, kw_only=True)
class MeteredRunner(Runner):
    """Keeps what each batch of tasks took to compute, even if the answers now come from the cache."""

    seconds: dict[str, float] = field(default_factory=dict, init=False, repr=False, compare=False)

    def run(self, tasks: Sequence[Task], label: str, *, costs: Sequence[float] | None = None) -> list[Answer]:
        answers = super().run(tasks, label, costs=costs)
        self.seconds[label] = sum(answer.seconds for answer in answers)
        return answers


def estimate(
    setup: Setup,
    settings: Settings,
    readings: Sequence[Reading],
    runner: MeteredRunner,
    *,
    own_seconds: float,
) -> str:
    """`runner` has run the study's own reading, and judging it took this process `own_seconds`."""
    rows: dict[tuple[tuple[str, str], ...], int] = {(): sum(len(each.data) for each in setup.analyses)}
    trainings = {tuple(item for item in each.items() if item[0] not in AFTER_TRAINING) for each in readings}
    work = 0.0
    for training in trainings - {()}:
        sizing = tuple(item for item in training if item[0] in _SIZING)
        if sizing not in rows:
            rows[sizing] = sum(len(each.data) for each in settings.analyses(dict(sizing), runner))
        work += (rows[sizing] / rows[()]) ** _GROWTH
    seconds = work * sum(runner.seconds.values()) / runner.worker_count + own_seconds * len(readings)
    return (
        f"Sensitivity: {len(readings):,} readings of {', '.join(settings.choices)}. Estimated time: "
        f"{duration(seconds)} with {runner.worker_count} workers, less for whatever is in the cache."
    )
