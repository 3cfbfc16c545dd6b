from pathlib import Path
from typing import Annotated

import typer

from replication.cli import options


def register(app: typer.Typer) -> None:
    app.command("explain")(_explain)


def _explain(
    no: Annotated[int, typer.Argument(metavar="NO", help="The experiment's number.")],
    study: options.StudyFile = None,
    corpus: options.CorpusPath = None,
    data: options.DataFile = None,
    dataset: Annotated[
        str | None, typer.Option(metavar="NAME", help="One of the study's data sets. By default, the first.")
    ] = None,
    pronoun: Annotated[
        str | None,
        typer.Option(metavar="N|WORD", help="Follow the corpus's N-th pronoun, or the first written so."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Also write the ARFF, the model, its tree and a page.")
    ] = None,
    seed: options.Seed = None,
    assume: options.Assume = None,
    class_name: options.ClassName = None,
    positive: options.Positive = None,
    weka: options.Weka = None,
    libsvm: options.Libsvm = None,
    jobs: options.Jobs = None,
    no_cache: options.NoCache = False,
    heap: options.Heap = None,
) -> None:
    """Explain one experiment, and how to get its numbers from Weka directly.

    Example: replication explain 8 --pronoun 5
    """
    from replication.commands.explain import explain
    from replication.report.terminal import document_text

    found = explain(
        no, study, corpus=corpus, data=data, dataset=dataset, pronoun=pronoun, out=out, seed=seed,
        assume=options.assignments(assume), class_name=class_name, positive=positive, weka=weka,
        libsvm=libsvm, jobs=jobs, cache=not no_cache, heap=heap,
    )  # fmt: skip
    print(document_text(found.document), end="")
