"""Running tasks in this machine's worker processes, in batches."""

from __future__ import annotations

import time
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Future, wait
from typing import TYPE_CHECKING

from replication.bridge import jvm
from replication.bridge.builds import Build
from replication.bridge.diagnosis import weka_warnings
from replication.errors import ReplicationError
from replication.runner import pools
from replication.runner.cache import Answer

if TYPE_CHECKING:
    from replication.runner.tasks import Task

_GRACE_SECONDS = 0.3
_ATTEMPTS = 3
_LARGEST_BATCH = 24
_FEW_TASKS = 20
"""For more than these, all the workers start at once."""


def _answer(task: Task, build: Build | None) -> Answer:
    if build:
        jvm.start(build)
        jvm.error_stream().reset()
    started = time.perf_counter()
    value = task.compute()
    return Answer(
        value, time.perf_counter() - started, weka_warnings(task.expected_warnings) if build else ()
    )


def _answers(tasks: Sequence[Task], build: Build | None) -> list[Answer]:
    return [_answer(task, build) for task in tasks]


def batches(positions: Sequence[int], workers: int) -> Iterator[Sequence[int]]:
    """Neighbouring tasks share their data and rows, which then travel and are converted once.

    Each worker still gets many batches, and the last are small, so that all finish together.
    """
    largest, start = min(len(positions) // (25 * workers), _LARGEST_BATCH), 0
    while left := len(positions) - start:
        size = max(min(largest, left // (3 * workers)), 1)
        yield positions[start : start + size]
        start += size


def run_locally(tasks: Sequence[Task], *, jobs: int, heap: str | None) -> Generator[tuple[int, Answer]]:
    """Each task's position and answer, as they finish. One build runs at a time, in the tasks' order."""
    for build in dict.fromkeys(task.needs() for task in tasks):
        waiting = {index: task for index, task in enumerate(tasks) if task.needs() == build}
        yield from _run_on(build, waiting, jobs, heap)


def answers_in_worker(
    tasks: Sequence[Task], build: Build | None, *, jobs: int, heap: str | None
) -> list[Answer]:
    """One batch, for a cluster's worker, which keeps the jars of `build` in a place of its own."""
    return [answer for _, answer in _run_on(build, dict(enumerate(tasks)), jobs, heap, whole=True)]


def _run_on(
    build: Build | None, waiting: dict[int, Task], jobs: int, heap: str | None, *, whole: bool = False
) -> Generator[tuple[int, Answer]]:
    from loky import BrokenProcessPool

    key = build, jobs, heap
    for _ in range(_ATTEMPTS):
        futures: dict[Future[list[Answer]], Sequence[int]] = {}
        try:
            parts = [list(waiting)] if whole else list(batches(list(waiting), jobs))
            calls = (([waiting[position] for position in batch], build) for batch in parts)
            pool, submitted = pools.submit(key, _answers, calls)
            futures = dict(zip(submitted, parts, strict=True))
            if whole or len(waiting) > _FEW_TASKS:
                pool.admit_all()
            for future in pool.finishing(futures):
                for position, answer in zip(futures[future], future.result(), strict=True):
                    yield position, answer
                    del waiting[position]
            return
        except BrokenProcessPool:
            pools.stop_pool(key)
        except BaseException as error:
            # After a refusal the warm JVMs are kept, unless they are still at work that nobody awaits.
            if not isinstance(error, ReplicationError) or wait(futures, timeout=_GRACE_SECONDS).not_done:
                pools.stop_pool(key)
            raise
    raise ReplicationError(
        f"A worker process died {_ATTEMPTS} times. If the system ran out of memory, use fewer `jobs` "
        "(--jobs) or a smaller `heap` (--heap); otherwise `replication doctor` looks for why."
    )
