"""Running the user's own ports on the study's folds."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from replication.comparison.attempt import Attempt
from replication.comparison.own_port import OwnPort
from replication.runner.analysis import Analysis
from replication.runner.pools import stop_workers

_CODED = (
    "takes only numbers, so missing values were filled in and nominal ones one-hot coded, with no scaling. "
    "Start a pipeline with an encoder to choose otherwise."
)
_UNWEIGHTED = "has no sample_weight in its fit, so it was trained without the data's row weights."


def run_own_ports(analysis: Analysis, ports: Sequence[OwnPort]) -> list[Attempt]:
    """On this machine, never cached, and in workers that do nothing else.

    A worker from before would hold an old import of the user's module, and one that lived on would carry
    whatever that module has changed into answers that are cached.
    """
    if not ports:
        return []
    from replication.comparison.own_estimator import OwnPredict

    runner = replace(analysis.runner, cache=False, scheduler=None)
    data, splits = analysis.data, analysis.splits
    stop_workers()
    try:
        # The first fold shows a fault at once, and settles how X is given to the others.
        firsts = runner.run(
            [OwnPredict(port, data, splits[0], 0, None) for port in ports], "Trying your ports"
        )
        tasks = [
            OwnPredict(port, data, splits[fold], fold, first.value.coded)
            for port, first in zip(ports, firsts, strict=True)
            for fold in range(1, len(splits))
        ]
        others = iter(runner.run(tasks, "Running your ports"))
    finally:
        stop_workers()
    attempts = []
    for port, first in zip(ports, firsts, strict=True):
        folds = [first.value, *(next(others).value for _ in splits[1:])]
        classes = np.concatenate([fold.classes for fold in folds])
        probabilities = np.vstack([fold.probabilities for fold in folds])
        notes = {_CODED: first.value.coded, _UNWEIGHTED: first.value.weights_ignored}
        attempts.append(
            replace(
                Attempt.from_classes(port.name, data, splits, classes, probabilities),
                seconds=sum(fold.seconds for fold in folds),
                notes=tuple(f"{port} {note}" for note, applies in notes.items() if applies),
            )
        )
    return attempts
