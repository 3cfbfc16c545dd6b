"""Worker processes on this machine. They outlive a call, so the next finds its JVM warm."""

import atexit
import os
import signal
import threading
import time
from collections.abc import Generator, Sequence
from concurrent.futures import Future, as_completed
from typing import Any

from replication.bridge import jvm
from replication.bridge.builds import Build
from replication.errors import ReplicationError
from replication.folders import cache_folder
from replication.runner.cache import Answer
from replication.runner.tasks import Task

_IDLE_SECONDS = 60
_ATTEMPTS = 3

_pools: dict[tuple[Build | None, int, str | None], Any] = {}
_pools_lock = threading.Lock()


def _prepare_worker(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops its workers

    def leave_with_parent() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    if os.name == "posix":
        threading.Thread(target=leave_with_parent, daemon=True).start()


def _answer(task: Task, build: Build | None) -> Answer:
    if build:
        jvm.start(build)
    started = time.perf_counter()
    return Answer(task.compute(), time.perf_counter() - started)


def _pool(build: Build | None, jobs: int, heap: str | None) -> Any:
    from loky import ProcessPoolExecutor

    with _pools_lock:
        if (build, jobs, heap) not in _pools:
            environment = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
            # loky would take a growing Java heap for a leak, and restart the worker.
            environment["LOKY_MAX_MEMORY_LEAK_SIZE"] = str(10**15)
            if build:
                environment |= jvm.worker_environment(heap=heap, weka_home=str(cache_folder() / "wekafiles"))
            _pools[build, jobs, heap] = ProcessPoolExecutor(
                jobs,
                timeout=_IDLE_SECONDS,
                initializer=_prepare_worker,
                initargs=(os.getpid(),),
                env=environment,
            )
        return _pools[build, jobs, heap]


@atexit.register
def stop_workers() -> None:
    """End every worker now. Idle ones also end by themselves, after a minute."""
    with _pools_lock:
        while _pools:
            _pools.popitem()[1].shutdown(kill_workers=True)


def run_locally(tasks: Sequence[Task], *, jobs: int, heap: str | None) -> Generator[tuple[int, Answer]]:
    """Each task's position and answer, as they finish. One build runs at a time, in the tasks' order."""
    for build in dict.fromkeys(task.needs() for task in tasks):
        waiting = {index: task for index, task in enumerate(tasks) if task.needs() == build}
        yield from _run_on(build, waiting, jobs, heap)


def answer_in_worker(task: Task, build: Build | None, *, jobs: int, heap: str | None) -> Answer:
    """One task, for a cluster's worker, which keeps the jars of `build` in a place of its own."""
    ((_, answer),) = _run_on(build, {0: task}, jobs, heap)
    return answer


def _run_on(
    build: Build | None, waiting: dict[int, Task], jobs: int, heap: str | None
) -> Generator[tuple[int, Answer]]:
    from loky import BrokenProcessPool

    for _ in range(_ATTEMPTS):
        try:
            pool = _pool(build, jobs, heap)
            futures: dict[Future[Answer], int] = {
                pool.submit(_answer, task, build): at for at, task in waiting.items()
            }
            for future in as_completed(futures):
                yield futures[future], future.result()
                del waiting[futures[future]]
            return
        except BrokenProcessPool:
            stop_workers()
        except BaseException:
            stop_workers()
            raise
    raise ReplicationError(
        f"A worker process died {_ATTEMPTS} times. If the system ran out of memory, use fewer workers "
        "(--jobs) or a smaller --heap; otherwise `replication doctor` looks for why."
    )
