import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from replication.cli import options

if TYPE_CHECKING:
    from replication.commands.evaluate import Evaluated


def register(app: typer.Typer) -> None:
    app.command("evaluate")(_evaluate)


def _evaluate(
    data: Annotated[Path, typer.Argument(help="An ARFF, CSV or xlsx file.")],
    commands: Annotated[
        list[str],
        typer.Option("--classifier", "-c", metavar="COMMAND", help="A Weka command line. Repeatable."),
    ],
    folds: Annotated[int, typer.Option(help="The number of folds.")] = 10,
    seed: Annotated[int, typer.Option(help="The seed of the folds.")] = 1,
    class_name: options.ClassName = None,
    weka: options.Weka = None,
    libsvm: options.Libsvm = None,
    as_json: options.AsJson = False,
    jobs: options.Jobs = None,
    no_cache: options.NoCache = False,
    heap: options.Heap = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Cross-validate any Weka classifiers on any data file.

    Example: replication evaluate iris.arff -c "weka.classifiers.trees.J48 -C 0.25" -c NaiveBayes
    """
    from replication.commands.evaluate import evaluate

    results = evaluate(
        data, commands, folds=folds, seed=seed, class_name=class_name, weka=weka, libsvm=libsvm, jobs=jobs,
        cache=not no_cache, heap=heap, scheduler=scheduler,
    )  # fmt: skip
    if as_json:
        plain = [
            {key: value for key, value in vars(each).items() if key != "predictions"} for each in results
        ]
        print(json.dumps(plain, ensure_ascii=False))
    else:
        print("\n".join(map(_text, results)), end="")


def _text(result: "Evaluated") -> str:
    from replication.report.cells import cell_text
    from replication.report.terminal import table_text
    from replication.tables.table import Column, Table

    scores = [Column(heading, heading, "score") for heading in ("Precision", "Recall", "F", "ROC area")]
    counts = [Column(label, f"as {label}", "count") for label in result.labels]
    by_class = zip(
        result.labels, result.precision, result.recall, result.f_measure, result.roc_area, strict=True
    )
    rows = tuple((*row, *matrix_row) for row, matrix_row in zip(by_class, result.confusion, strict=True))
    percent = None if result.accuracy is None else 100 * result.accuracy
    summary = (
        f"Correctly classified: {cell_text(percent, 'gain')}%. Kappa: {cell_text(result.kappa, 'gain')}."
    )
    columns = (Column("class", result.class_name), *scores, *counts)
    return table_text(Table("evaluation", result.command, columns, rows, result.signature, (summary,)))
