"""`replication check`."""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from replication.cli.options import EXIT_STATUS, AsJson

if TYPE_CHECKING:
    from replication.auditing.consistency import RowVerdict


def _as_json(result: "RowVerdict") -> str:
    content = {
        "consistent": result.consistent,
        "verdict": result.verdict,
        "matrices": [matrix._asdict() for matrix in result.matrices],
        "count": result.count,
        "ranges": result.ranges._asdict() if result.ranges else None,
        "conflict": result.conflict,
    }
    return json.dumps(content, indent=2)


def _lines(result: "RowVerdict", instances: int | None, weighted: bool) -> Iterator[str]:
    yield f"Verdict: {result.verdict}."
    if result.consistent is None:
        yield "Give more scores, --instances or --positives, or fewer decimals."
    elif not result.consistent:
        size = " at any total" if instances is None else ""
        yield f"Smallest set of scores that is impossible{size}: {', '.join(result.conflict)}."
        yield "Scores averaged over folds, or from more than two classes, need not fit any one matrix."
        if not weighted and {"precision", "recall", "f_measure"} & set(result.conflict):
            yield "If these come from Weka's 'Weighted Avg.' line, add --weighted."
    else:
        shown = len(result.matrices)
        yield f"\nMatrices ({shown} of {result.count:,}):" if result.count else "\nExamples:"
        table = [("TP", "FN", "FP", "TN", "total"), *((*matrix, sum(matrix)) for matrix in result.matrices)]
        width = 2 + max(len(str(cell)) for line in table for cell in line)
        yield from ("".join(f"{cell:>{width}}" for cell in line) for line in table)
        if result.ranges and result.count != shown:
            yield "\nRanges:" if result.count else "\nEvery fitting matrix lies within:"
            for name, (low, high) in zip((*table[0][:4], "positives", "total"), result.ranges, strict=True):
                yield f"  {name:<11}{low}" + (f" to {high}" if high > low else "")


def check(
    accuracy: Annotated[str | None, typer.Option(metavar="X", help="Accuracy, as printed.")] = None,
    precision: Annotated[str | None, typer.Option(metavar="X", help="Precision, as printed.")] = None,
    recall: Annotated[str | None, typer.Option(metavar="X", help="Recall, as printed.")] = None,
    f_measure: Annotated[str | None, typer.Option(metavar="X", help="F-measure, as printed.")] = None,
    kappa: Annotated[str | None, typer.Option(metavar="X", help="Cohen's kappa, as printed.")] = None,
    instances: Annotated[
        int | None, typer.Option(metavar="N", help="Size of the data set, if known.")
    ] = None,
    positives: Annotated[int | None, typer.Option(metavar="N", help="Actual positives, if known.")] = None,
    weighted: Annotated[
        bool, typer.Option("--weighted", help="Precision, recall and F are Weka's weighted averages.")
    ] = False,
    truncated: Annotated[bool, typer.Option("--truncated", help="Digits were cut off, not rounded.")] = False,
    as_json: AsJson = False,
) -> None:
    """Check whether any confusion matrix gives these printed scores.

    Keep trailing zeros: 0.70 says more than 0.7. 0,823, 82.3%, %82,3 and 82.3 all mean 0.823.
    Exits 1 when it is proved that no pooled two-class matrix fits, and 3 when that is undecided.

    Example: replication check --accuracy 82.3 --precision 0.74 --recall 0.70 --instances 1000
    """
    from replication.auditing.consistency import SCORES, Printed
    from replication.commands.check import check as check_scores

    result = check_scores(
        accuracy=accuracy,
        precision=precision,
        recall=recall,
        f_measure=f_measure,
        kappa=kappa,
        instances=instances,
        positives=positives,
        weighted=weighted,
        truncated=truncated,
    )
    if as_json:
        print(_as_json(result))
    else:
        given = zip(SCORES, (accuracy, precision, recall, f_measure, kappa), strict=True)
        print("Scores:", ", ".join(f"{name} {Printed.parse(text)}" for name, text in given if text))
        print(*_lines(result, instances, weighted), sep="\n")
    verdict = {True: "agrees", False: "disagrees", None: "undecided"}[result.consistent]
    raise typer.Exit(EXIT_STATUS[verdict])


def register(app: typer.Typer) -> None:
    app.command()(check)
