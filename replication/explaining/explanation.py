"""All that `explain` finds, and the order in which it is told."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from replication.explaining.meaning import meanings
from replication.explaining.pronoun import follow
from replication.explaining.recipes import Recipe
from replication.explaining.subject import Subject
from replication.explaining.tree import MAX_DRAWN_NODES, parse_tree, tree_lines, tree_svg
from replication.report.document import Block, Code, Document, Figure, Section
from replication.tables.provenance import signature
from replication.tables.success import require_pairs
from replication.tables.table import Column, Table

MAX_SHOWN_LINES = 150


@dataclass(frozen=True)
class Explanation:
    no: int
    command: str
    weka: str
    arff: Path
    """The data as Weka gets it."""
    java_command: str | None
    """None if no Weka command gives the same numbers; `document` says why."""
    wrapper_script: str | None
    """None if python-weka-wrapper3's Weka does not."""
    output: str = field(repr=False)
    model: str = field(repr=False)
    document: Document = field(repr=False)


def explanation(
    subject: Subject, arffs: list[Path], opening: str, *, pronoun: int | None, drawn: bool
) -> Explanation:
    """`pronoun` counts from 0. A tree is `drawn` as SVG too only if that is asked for."""
    analysis, experiment, command = subject.analysis, subject.experiment, subject.learner.command
    data, evaluation = subject.coded, analysis.study.evaluation
    test = arffs[1] if len(arffs) > 1 else None
    recipe = Recipe(
        command, subject.build, evaluation, arffs[0], test, data.class_index, data.class_attribute.name,
        len(subject.splits[0].train),
    )  # fmt: skip
    output, model, dot = subject.printed()
    no_command = subject.why_no_command()
    no_wrapper = no_command or subject.why_no_wrapper()
    first_run = f" They are the first of the study's {evaluation.repeats} runs." * (evaluation.repeats > 1)
    pooled = " Weka pools the folds, where the study averages over them." * evaluation.is_averaged
    java = None if no_command else recipe.java_command()
    script = None if no_wrapper else recipe.wrapper_script()
    sections: dict[str, Iterable[Block]] = {
        "What it does": _meaning(subject),
        "The data": _data(subject, arffs),
    }
    if java:
        sections["In the Explorer"] = [Code("\n".join(recipe.explorer_steps()))]
        sections["With java"] = [Code(java)]
        sections["With python-weka-wrapper3"] = [
            Code(script) if script else f"The wrapper cannot match. {no_wrapper}"
        ]
    else:
        sections["Without this program"] = [f"No Weka command gives these numbers. {no_command}"]
    sections["Weka's output"] = [
        f"Weka's Evaluation prints this for the predictions.{first_run}{pooled}",
        Code(output),
    ]
    sections["The learned model"] = _model(subject, model, dot, drawn)
    if pronoun is not None:
        sections["One pronoun"] = _pronoun(subject, pronoun)
    told = tuple(
        Section(f"part-{at}", title, (*blocks,)) for at, (title, blocks) in enumerate(sections.items())
    )
    title = f"Experiment {experiment.no}: {experiment.label}"
    return Explanation(
        no=experiment.no,
        command=str(command),
        weka=subject.build.label,
        arff=arffs[0],
        java_command=java,
        wrapper_script=script,
        output=output,
        model=model,
        document=Document(title, (opening,), told, signature(analysis)),
    )


def _meaning(subject: Subject) -> Iterator[Block]:
    yield Code(str(subject.learner.command))
    columns = (Column("option", "Option"), Column("given", "Value"), Column("meaning", "Meaning"))
    for each in meanings(subject.learner.command, subject.build, subject.analysis.runner):
        yield each.about
        if rows := tuple((option.flag, option.value, option.meaning) for option in each.options):
            yield Table(f"options-{each.classifier}", f"Options of {each.classifier}", columns, rows)


def _data(subject: Subject, arffs: list[Path]) -> Iterator[Block]:
    yield "The ARFF has been written just as Weka gets it. --out DIR puts it in a folder of your choice."
    yield Code("\n".join(map(str, arffs)))
    if subject.learner.index_coded:
        yield (
            "It is index-coded: each nominal value is its position in the attribute's list, from 0, which is "
            "how Weka 3.5.6 handed it to libsvm. On the plain ARFF, a later Weka gives other numbers."
        )
    if subject.analysis.pairs:
        yield (
            "'replication arff CORPUS --out pairs.arff', with the same --assume options, writes the same "
            "rows, their index-coded twin pairs-index.arff, and a file that traces each row to its sentence."
        )


def _model(subject: Subject, model: str, dot: str | None, drawn: bool) -> Iterator[Block]:
    yield (
        f"Trained on all {len(subject.training_rows):,} rows, as the Explorer shows it. "
        + "Each fold has a model of its own, which may differ." * (len(subject.splits) > 1)
    ).strip()
    nodes = parse_tree(dot) if dot and subject.learner.command.short_name == "J48" else []
    lines = list(tree_lines(nodes)) if nodes else model.strip("\n").splitlines()
    if nodes:
        leaves = sum(not node.children for node in nodes)
        yield (
            f"Leaves: {leaves}. Size of the tree: {len(nodes)}. A leaf gives its class, then the training "
            "rows that reach it / those of another class."
        )
    if drawn and 0 < len(nodes) <= MAX_DRAWN_NODES:
        svg = tree_svg(nodes, "tree", subject.coded.class_attribute.labels)
        yield Figure("tree", f"The tree of experiment {subject.experiment.no}", svg)
    yield Code("\n".join(lines[:MAX_SHOWN_LINES]))
    if len(lines) > MAX_SHOWN_LINES:
        yield f"{len(lines) - MAX_SHOWN_LINES:,} more lines follow. With --out DIR, model.txt holds them all."


def _pronoun(subject: Subject, index: int) -> Iterator[Block]:
    assumptions = subject.analysis.study.assumptions
    pairs, predictions = require_pairs(subject.analysis), subject.resolving_predictions()
    yield from follow(pairs, index, predictions, no_positive=assumptions.no_positive)
    yield (
        "The votes are those of a model that was trained on these very rows."
        if assumptions.resolution_predictions == "training"
        else "Each vote is that of the fold's model that was not trained on the row."
    )
