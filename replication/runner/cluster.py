"""The same tasks on a dask.distributed cluster. Data and jars travel with them: no disk is shared."""

import multiprocessing
from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import Any

from replication.bridge.builds import Build, bundled
from replication.errors import ReplicationError
from replication.files import read_bytes, write_atomically
from replication.folders import cache_folder
from replication.runner.cache import Answer, code_fingerprint
from replication.runner.tasks import Task
from replication.runner.workers import answer_in_worker

_CONNECT_SECONDS = 10
_WAIT_FOR_WORKER_SECONDS = 60


def run_on_cluster(
    tasks: Sequence[Task], *, scheduler: str, heap: str | None
) -> Generator[tuple[int, Answer]]:
    """Each task's position and answer, as they finish. Dask gives a lost worker's tasks to the others."""
    try:
        import distributed
    except ImportError:
        raise ReplicationError('--scheduler needs Dask: pip install ".[cluster]"') from None
    try:
        client = distributed.Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ReplicationError(f"{scheduler}: no Dask scheduler answers ({error}). Start one.") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_WAIT_FOR_WORKER_SECONDS)
            positions = _submit(client, tasks, heap)
            for future in distributed.as_completed(positions, loop=client.loop):
                yield positions[future], future.result()
        except ReplicationError:
            raise
        except Exception as error:  # Dask has many ways to say that the cluster broke
            raise ReplicationError(
                f"{scheduler}: the cluster failed ({error!r}). It needs a worker with this package. "
                "Run again to resume."
            ) from error


def _submit(client: Any, tasks: Sequence[Task], heap: str | None) -> dict[Any, int]:
    # As results of tasks, not scattered data, the jars can be sent again if their worker is lost.
    jars: dict[Build | None, Any] = {
        build: client.submit(tuple, [read_bytes(jar) for jar in build.jars])
        for build in {task.needs() for task in tasks}
        if build and build.name != "bundled"
    }
    return {
        client.submit(
            _answer,
            _Parcel(task, code_fingerprint(ports=task.needs() is None), heap),
            jars.get(task.needs()),
            pure=False,
            priority=-position,
        ): position
        for position, task in enumerate(tasks)
    }


class _Parcel:
    """Not a dataclass, since Dask would take one apart in search of futures."""

    def __init__(self, task: Task, fingerprint: str, heap: str | None) -> None:
        self.task, self.fingerprint, self.heap = task, fingerprint, heap


def _answer(parcel: _Parcel, jars: tuple[bytes, ...] | None) -> Answer:
    from distributed import get_worker

    worker, build = get_worker(), parcel.task.needs()
    other_weka = build and jars is None and build != bundled()
    if other_weka or parcel.fingerprint != code_fingerprint(ports=build is None):
        raise ReplicationError(
            f"The worker {worker.address} has another version of this package or its libraries, and could "
            "give other answers. Install the same versions everywhere."
        )
    if build:
        build = bundled() if jars is None else _stored(build, jars)
    # Dask makes its workers daemons, which may not start the processes that our JVMs live in.
    multiprocessing.current_process().daemon = False
    return answer_in_worker(parcel.task, build, jobs=worker.state.nthreads, heap=parcel.heap)


def _stored(build: Build, jars: tuple[bytes, ...]) -> Build:
    paths = tuple(cache_folder() / "jars" / f"{digest}.jar" for digest in build.hashes)
    for path, content in zip(paths, jars, strict=True):
        if not path.exists() or path.stat().st_size != len(content):
            write_atomically(path, content)
    return replace(build, jars=paths)
