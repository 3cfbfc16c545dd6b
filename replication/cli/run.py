import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from replication.cli import options


def register(app: typer.Typer) -> None:
    app.command("run")(_run)


def _run(
    study: options.StudyFile = None,
    corpus: options.CorpusPath = None,
    data: options.DataFile = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the results go.")] = Path("results"),
    only: Annotated[
        str | None,
        typer.Option(
            metavar="LIST",
            help="Some of: 5.2, 5.3, classes, versions, leak-free, 5.4, 5.5, 6.1, 6.2, 6.3, "
            "figures, audit, ports.",
        ),
    ] = None,
    seed: options.Seed = None,
    assume: options.Assume = None,
    class_name: options.ClassName = None,
    positive: options.Positive = None,
    weka: options.Weka = None,
    libsvm: options.Libsvm = None,
    engine: options.EngineName = "weka",
    stock: Annotated[bool, typer.Option("--stock", help="Let Weka's own classes do everything.")] = False,
    lang: options.Language = "en",
    jobs: options.Jobs = None,
    no_cache: options.NoCache = False,
    heap: options.Heap = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Run a study on real Weka and write its tables and report.

    Example: replication run --only 5.3 --assume distance=candidates
    """
    from replication.commands.run import run
    from replication.report.terminal import paragraph, table_text
    from replication.tables.table import Table

    def show(block: str | Table) -> None:
        try:
            if isinstance(block, str):
                print(paragraph(block), end="\n\n", flush=True)
            elif not block.id.startswith("figure-"):
                print(table_text(block), flush=True)
        except BrokenPipeError:  # the reader has seen enough, but the files are still wanted
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    run(
        study, corpus=corpus, data=data, out=out, only=only, seed=seed, assume=options.assignments(assume),
        class_name=class_name, positive=positive, weka=weka, libsvm=libsvm, engine=engine, stock=stock,
        lang=lang, jobs=jobs, cache=not no_cache, heap=heap, scheduler=scheduler, show=show,
    )  # fmt: skip
