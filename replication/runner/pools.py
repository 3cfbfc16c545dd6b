"""Worker processes on this machine. They outlive a call, so the next finds its JVM warm."""

import multiprocessing.process
import multiprocessing.util
import os
import signal
import threading
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import Future, as_completed
from contextlib import suppress
from importlib import import_module
from typing import Any, TypeVar

from replication.bridge import jvm
from replication.bridge.builds import Build
from replication.errors import ReplicationError
from replication.folders import cache_folder

_IDLE_SECONDS = 60
_SECONDS_ALONE = 1.5
"""So much work is left to one worker. A second JVM would barely be warm by then, and would slow the first."""
_MOST_POOLS = 4
"""Each build has a pool of its own, and each of its workers a JVM in memory."""

PoolKey = tuple[Build | None, int, str | None]
"""The Weka, the number of workers, and each one's heap."""
Result = TypeVar("Result")


class Pool:
    """A worker needs a ticket to take work, and at first there is only one."""

    def __init__(self, build: Build | None, jobs: int, heap: str | None) -> None:
        from loky import ProcessPoolExecutor
        from loky.backend import get_context

        environment = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
        # loky would take a growing Java heap for a leak, and restart the worker.
        environment["LOKY_MAX_MEMORY_LEAK_SIZE"] = str(10**15)
        if build:
            environment |= jvm.worker_environment(heap=heap, weka_home=str(cache_folder() / "wekafiles"))
        # The workers of multiprocessing.Pool and of Dask are daemons, which may not start processes, lest
        # these outlive them. Ours leave with their parent.
        multiprocessing.current_process().daemon = False
        # Unlike atexit, this also runs when a child process ends, and before it waits for its own children.
        multiprocessing.util.Finalize(None, stop_workers, exitpriority=100)
        self._tickets, self._summons = get_context().Semaphore(1), get_context().Semaphore(0)
        self._held_back, self._seconds_alone = jobs - 1, _SECONDS_ALONE
        self.executor = ProcessPoolExecutor(
            jobs, timeout=_IDLE_SECONDS, env=environment,
            initializer=_prepare_worker, initargs=(os.getpid(), self._tickets, self._summons, build),
        )  # fmt: skip

    def admit_all(self) -> None:
        with _lock:
            while self._held_back:
                self._held_back -= 1
                self._summons.release()
                self._tickets.release()

    def finishing(self, futures: Collection[Future[Result]]) -> Iterator[Future[Result]]:
        """As they finish. Once the first worker has been waited for long enough, the others join it."""
        left, started = set(futures), time.monotonic()
        try:
            for future in as_completed(futures, timeout=self._seconds_alone):
                left.remove(future)
                yield future
        except TimeoutError:
            self.admit_all()
            yield from as_completed(left)
        self._seconds_alone -= time.monotonic() - started


_pools: dict[PoolKey, Pool] = {}
"""The one used last comes last."""
_lock = threading.Lock()


def _forget_pools() -> None:
    """A forked child has its parent's pools, but not the threads that serve them."""
    global _lock
    _lock = threading.Lock()
    _pools.clear()
    # Or it would try, at its exit, to wait for its parent's workers.
    vars(multiprocessing.process)["_children"].clear()


if os.name == "posix":
    os.register_at_fork(after_in_child=_forget_pools)


def _load(build: Build | None) -> None:
    with suppress(ReplicationError):  # it comes again with the first task
        if build:
            jvm.start(build)
        else:
            import_module("replication.runner.port_engine")


def _prepare_worker(parent: int, tickets: Any, summons: Any, build: Build | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops its workers

    def leave_with_parent() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    if os.name == "posix":
        threading.Thread(target=leave_with_parent, daemon=True).start()
    if not tickets.acquire(block=False):
        tickets.acquire()
        if summons.acquire(block=False):  # else the ticket is that of a worker that left for want of work
            _load(build)  # first, or it would hold up a task that a warm worker could do
    multiprocessing.util.Finalize(None, tickets.release, exitpriority=0)


def submit(
    key: PoolKey, work: Callable[..., Result], calls: Iterable[tuple[object, ...]]
) -> tuple[Pool, list[Future[Result]]]:
    """One future for each tuple of arguments."""
    with _lock:
        pool = _pools[key] = _pools.pop(key) if key in _pools else Pool(*key)
        if len(_pools) > _MOST_POOLS:
            _pools.pop(next(iter(_pools))).executor.shutdown(wait=False)
        return pool, [pool.executor.submit(work, *arguments) for arguments in calls]


def start_worker(key: PoolKey) -> None:
    """Without waiting for it."""
    submit(key, _load, [key[:1]])


def stop_pool(key: PoolKey) -> None:
    with _lock:
        if pool := _pools.pop(key, None):
            pool.executor.shutdown(kill_workers=True)


def stop_workers() -> None:
    """End every worker now. Idle ones also end by themselves, after a minute."""
    for key in list(_pools):
        stop_pool(key)
