import json
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Option

from replication.cli import options
from replication.errors import ReplicationError

if TYPE_CHECKING:
    from replication.commands.evaluate import Evaluated


def register(app: typer.Typer) -> None:
    app.command("evaluate")(_evaluate)


@options.shared("class_name", "regression", "encoding", *options.WORK)
def _evaluate(
    given: options.Given,
    data: Annotated[Path, typer.Argument(help="A data file: ARFF, CSV, xlsx, or another that Weka opens.")],
    commands: Annotated[
        list[str] | None,
        Option("--classifier", "-c", metavar="COMMAND", help="A Weka command line. Repeatable."),
    ] = None,
    filters: Annotated[
        list[str] | None, Option("--filter", metavar="FILTER", help="A Weka filter to run first. Repeatable.")
    ] = None,
    folds: Annotated[int | None, Option(help="The number of folds. By default, 10.")] = None,
    split: Annotated[
        float | None, Option(metavar="PERCENT", help="Train on this share; test on the rest.")
    ] = None,
    test: Annotated[Path | None, Option(metavar="FILE", help="Test on this file.")] = None,
    on_training: Annotated[bool, Option("--on-training", help="Test on the training rows.")] = False,
    leave_one_out: Annotated[bool, Option("--leave-one-out", help="Make a fold of each row.")] = False,
    preserve_order: Annotated[bool, Option("--preserve-order", help="Split without shuffling.")] = False,
    repeats: Annotated[int, Option(help="Make so many runs, and print the Experimenter's table.")] = 1,
    seed: Annotated[int, Option(help="The seed of the folds or the split.")] = 1,
    model: Annotated[bool, Option("--model", help="Print the learned model too.")] = False,
    evaluator: Annotated[
        str | None, Option(metavar="COMMAND", help="Select attributes with this, in place of -c.")
    ] = None,
    search: Annotated[
        str | None, Option(metavar="COMMAND", help="The search that goes with --evaluator.")
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Train and test any Weka classifiers on any data file, or select its attributes.

    Example: replication evaluate iris.arff -c "weka.classifiers.trees.J48 -C 0.25" -c NaiveBayes
    """
    from replication.commands.evaluate import evaluate, select_attributes
    from replication.report.terminal import plain_lines, table_text

    given |= {"filters": filters or (), "folds": folds, "seed": seed}
    if evaluator:
        if commands or split or test or leave_one_out or preserve_order or model or repeats != 1:
            raise ReplicationError(
                "--evaluator takes --search, --filter, --folds and --seed, and no classifier."
            )
        selected = select_attributes(data, evaluator, search, **given)
        # JSON has no NaN.
        plain = json.loads(json.dumps(selected._asdict()), parse_constant=lambda _: None)
        print(json.dumps(plain, ensure_ascii=False) if as_json else plain_lines(selected.text))
        return
    if search or not commands:
        raise ReplicationError("Give a classifier with -c, or else --evaluator and its --search.")
    results = evaluate(
        data, commands, split=split, test=test, on_training=on_training, leave_one_out=leave_one_out,
        preserve_order=preserve_order, repeats=repeats, **given,
    )  # fmt: skip
    if as_json:
        print(json.dumps([_plain(result, model) for result in results], ensure_ascii=False))
    elif comparison := results[0].comparison:
        if model:
            print(*(plain_lines(result.model) for result in results), sep="\n")
        print(table_text(comparison), end="")
    else:
        print(*(result.text(model=model) for result in results), sep="\n\n\n")


def _plain(result: "Evaluated", model: bool) -> dict[str, Any]:
    plain = {part.name: getattr(result, part.name) for part in fields(result) if part.repr}
    return {**plain, "model": result.model} if model else plain
