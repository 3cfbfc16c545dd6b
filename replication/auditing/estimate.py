"""How long the other readings will take, going by the study's own."""

from collections.abc import Sequence

from replication.auditing.readings import Reading, Settings
from replication.runner.progress import duration

_GROWTH = 2
"""Nearest neighbours and SVMs, which take most of the time, grow with the square of the rows."""


def estimate(settings: Settings, readings: Sequence[Reading], *, own_seconds: float) -> str:
    """The study's own reading has been run, and judging it took this process `own_seconds`."""
    setup = settings.setup
    runner = setup.analyses[0].runner
    own_rows = sum(len(analysis.data) for analysis in setup.analyses)
    rows: dict[tuple[tuple[str, str], ...], int] = {(): own_rows}
    trainings = {tuple(settings.training(reading).items()) for reading in readings}
    work = 0.0
    for training in trainings - {()}:
        sizing = tuple(item for item in training if item[0] in setup.study.assumptions.resizing)
        if sizing not in rows:
            rows[sizing] = sum(len(analysis.data) for analysis in settings.analyses(dict(sizing), runner))
        work += (rows[sizing] / own_rows) ** _GROWTH
    seconds = work * sum(runner.seconds.values()) / runner.worker_count + own_seconds * len(readings)
    return (
        f"Sensitivity: {len(readings):,} readings of {', '.join(settings.choices)}. Estimated time: "
        f"{duration(seconds)} with {runner.worker_count} workers, less for whatever is in the cache."
    )
