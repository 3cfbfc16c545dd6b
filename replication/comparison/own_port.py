"""The user's own port: how it is named, and running it on the study's folds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from replication.comparison.attempt import Attempt
from replication.errors import ReplicationError
from replication.runner.analysis import Analysis
from replication.runner.workers import stop_workers

_CODED = (
    "takes only numbers, so missing values were filled in and nominal ones one-hot coded, with no scaling. "
    "Start a pipeline with an encoder to choose otherwise."
)
_UNWEIGHTED = "has no sample_weight in its fit, so it was trained without the data's row weights."


@dataclass(frozen=True, eq=False)
class OwnPort:
    no: int
    name: str
    factory: object
    """`MODULE:FACTORY`, or from Python the factory or the estimator itself."""
    folder: Path
    """Where imports look first."""
    file: Path | None = None
    """The module, if it is a single file of the user's."""

    @classmethod
    def given(cls, no: int, factory: object) -> "OwnPort":
        if not isinstance(factory, str):
            return cls(no, getattr(factory, "__name__", type(factory).__name__) + "()", factory, Path.cwd())
        port = cls(no, factory, factory, Path.cwd())
        is_path = port.module.endswith(".py") or Path(port.module).name != port.module
        if not (port.module and port.attribute.isidentifier()):
            raise ReplicationError(
                f"--port takes NO=MODULE:FACTORY, such as 1=mine:make, but got {no}={factory}."
            )
        file = Path(port.module.removesuffix(".py") + ".py").expanduser().absolute()
        if file.is_file():
            return replace(port, folder=file.parent, file=file)
        if is_path:
            raise ReplicationError(f"{port}: {file} is no file. Check the path.")
        return port

    @property
    def module(self) -> str:
        return self.name.rpartition(":")[0]

    @property
    def attribute(self) -> str:
        return self.name.rpartition(":")[2]

    def __str__(self) -> str:
        return f"The port {self.no}={self.name}"


def run_own_ports(analysis: Analysis, ports: Sequence[OwnPort]) -> list[Attempt]:
    """On this machine, never cached, and in workers that do nothing else.

    A worker from before would hold an old import of the user's module, and one that lived on would carry
    whatever that module has changed into answers that are cached.
    """
    if not ports:
        return []
    from replication.comparison.own_estimator import OwnPredict

    runner, data, splits = (
        replace(analysis.runner, cache=False, scheduler=None),
        analysis.data,
        analysis.splits,
    )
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
        notes = [_CODED] * first.value.coded + [_UNWEIGHTED] * first.value.weights_ignored
        attempts.append(
            replace(
                Attempt.from_classes(port.name, data, splits, classes, probabilities),
                seconds=sum(fold.seconds for fold in folds),
                notes=tuple(f"{port} {note}" for note in notes),
            )
        )
    return attempts
