"""Running tasks: from the cache where possible, else on this machine or on a cluster."""

from __future__ import annotations

import logging
import re
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from replication.bridge.builds import Build
from replication.errors import RefusedCommandError, ReplicationError
from replication.folders import cache_folder
from replication.runner.cache import Answer, Cache, code_fingerprint
from replication.runner.pools import start_worker
from replication.runner.progress import progress
from replication.runner.workers import run_locally

if TYPE_CHECKING:  # workers can be started before NumPy has loaded
    from replication.runner.tasks import Task

_log = logging.getLogger(__name__)

_MOST_WARNINGS = 20
MAX_JOBS = 256
_MOST_JOBS_UNASKED = 8
"""Each worker has a JVM to start and keep in memory."""


@dataclass(frozen=True, kw_only=True)
class Runner:
    """`jobs` is the number of worker processes, `heap` each JVM's limit, `scheduler` a Dask address."""

    jobs: int | None = None
    cache: bool = True
    heap: str | None = None
    scheduler: str | None = None
    _answers: dict[str, Answer] = field(default_factory=dict, init=False, repr=False, compare=False)
    """This runner's own, so that no work is done twice even with the cache off."""
    seconds: dict[str, float] = field(default_factory=dict, init=False, repr=False, compare=False)
    """What each batch of tasks took to compute, by its label, even if the answers came from the cache."""
    warnings: list[str] = field(default_factory=list, init=False, repr=False, compare=False)
    """What Weka has warned of, each once, even if the answers came from the cache."""

    def __post_init__(self) -> None:
        if self.jobs is not None and not 1 <= self.jobs <= MAX_JOBS:
            raise ReplicationError(f"`jobs` (--jobs) must be from 1 to {MAX_JOBS}, but it is {self.jobs}.")
        if self.heap is not None and not re.fullmatch(r"[1-9]\d{0,5}[mMgG]", self.heap):
            raise ReplicationError(f"`heap` (--heap) must be a size such as 512m or 4g, not {self.heap!r}.")

    @property
    def worker_count(self) -> int:
        from loky import cpu_count

        return self.jobs or min(int(cpu_count()), _MOST_JOBS_UNASKED)

    def warm_up(self, build: Build | None) -> None:
        """Have a worker load this Weka, or else the ports, while the caller goes on."""
        if self.scheduler is None:
            start_worker((build, self.worker_count, self.heap))

    def run(self, tasks: Sequence[Task], label: str, *, costs: Sequence[float] | None = None) -> list[Answer]:
        """The answers in the tasks' order. `costs`, in any unit, puts long tasks first."""
        keys = [f"{code_fingerprint(ports=task.needs() is None)[:16]}/{task.key()}" for task in tasks]
        stored = Cache(cache_folder() / "results") if self.cache else None
        waiting: dict[str, tuple[Task, float]] = {}
        for key, task, cost in zip(keys, tasks, costs or [1.0] * len(tasks), strict=True):
            if answer := self._answers.get(key) or (stored and stored.get(key)):
                self._answers[key] = answer
            else:
                waiting[key] = task, max(cost, 1e-6)
        order = sorted(waiting, key=lambda key: -waiting[key][1])
        if order:
            with (
                progress(label, sum(cost for _, cost in waiting.values())) as advance,
                self._naming_other_releases(),
                closing(self._compute([waiting[key][0] for key in order])) as answers,
            ):
                for index, answer in answers:
                    self._answers[order[index]] = answer
                    if stored:
                        stored.put(order[index], answer)
                    advance(waiting[order[index]][1])
        self.seconds[label] = sum(self._answers[key].seconds for key in keys)
        self._pass_on(warning for key in keys for warning in self._answers[key].warnings)
        return [self._answers[key] for key in keys]

    @contextmanager
    def _naming_other_releases(self) -> Iterator[None]:
        try:
            yield
        except RefusedCommandError as error:
            from replication.runner.other_releases import releases_that_take

            takers = " and ".join(releases_that_take(error.args[1], jobs=self.worker_count, heap=self.heap))
            if not takers:
                raise ReplicationError(f"{error} Copy the command from the Explorer.") from None
            raise ReplicationError(
                f"{error} It is another release's command: Weka {takers} can run it. Name the release that "
                "wrote it as `weka` (--weka), or in the study."
            ) from None

    def _pass_on(self, warnings: Iterable[str]) -> None:
        for warning in warnings:
            if warning not in self.warnings and len(self.warnings) < _MOST_WARNINGS:
                self.warnings.append(warning)
                _log.warning("Weka says: %s", warning)

    def _compute(self, tasks: list[Task]) -> Generator[tuple[int, Answer]]:
        if self.scheduler is None:
            return run_locally(tasks, jobs=self.worker_count, heap=self.heap)
        from replication.runner.cluster import run_on_cluster

        return run_on_cluster(tasks, scheduler=self.scheduler, heap=self.heap)
