from pathlib import Path
from typing import Annotated

import typer

from replication.cli import options


def register(app: typer.Typer) -> None:
    app.command("verify")(_verify)


def _verify(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The output folder of a run.")],
    weka: options.Weka = None,
    libsvm: options.Libsvm = None,
    jobs: options.Jobs = None,
    heap: options.Heap = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Make a run again from its manifest, without the cache, and say what differs.

    Example: replication verify results
    """
    from replication.commands.verify import verify
    from replication.report.terminal import printable

    result = verify(folder, weka=weka, libsvm=libsvm, jobs=jobs, heap=heap, scheduler=scheduler)
    for line in (*result.notes, *result.differences):
        print(printable(str(line)))
    if not result.identical:
        print(f"{folder} differs from a new run.")
        raise typer.Exit(1)
    print(f"identical: the inputs, the Weka, the options and all {result.files} output files of {folder}.")
