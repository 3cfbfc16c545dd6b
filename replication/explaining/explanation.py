"""All that `explain` finds, and the order in which it is told."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from replication.explaining.meaning import meanings
from replication.explaining.recipes import Recipe
from replication.explaining.subject import Subject
from replication.names import joined
from replication.report.cells import cell_text
from replication.report.document import Block, Code, Document, Section
from replication.report.page import fragment
from replication.report.pictures import ABOUT_CURVES, ABOUT_DOTS, predicted_against_actual, threshold_curves
from replication.report.tree import ABOUT_TREE, Node, parse_tree, tree_figure, tree_lines
from replication.tables.provenance import signature
from replication.tables.scores import SCORES
from replication.tables.scoring import Scoring
from replication.tables.tally import Tally, defined

MAX_SHOWN_LINES = 150
_CASE = "case"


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
    """Without the pictures, which take longer than all the rest."""
    _draw: Callable[[], Section] = field(repr=False, compare=False)

    @cached_property
    def illustrated(self) -> Document:
        """The document with its pictures, which follow the answer on any one case."""
        sections = list(self.document.sections)
        sections.insert(1 if sections[0].id == _CASE else 0, self._draw())
        return replace(self.document, sections=tuple(sections))

    def _repr_html_(self) -> str:
        return fragment(self.illustrated)


def explanation(
    subject: Subject, arffs: list[Path], title: str, opening: Sequence[str], *, followed: Sequence[Block]
) -> Explanation:
    """`opening` tells of the data, and `followed` is what a plug-in tells of one item, the answer first."""
    command, evaluation = subject.learner.command, subject.analysis.study.evaluation
    recipe = Recipe(subject, *arffs)
    output, model, dot = subject.printed()
    tree = parse_tree(dot) if dot and command.short_name == "J48" else []
    no_command = subject.why_no_command()
    no_wrapper = no_command or subject.why_no_wrapper()
    first_run = evaluation.repeats > 1 and f"They are the first of the study's {evaluation.repeats} runs."
    pooled = evaluation.is_averaged and "Weka pools the folds, where the study averages over them."
    java = None if no_command else recipe.java_command()
    script = None if no_wrapper else recipe.wrapper_script()
    printed = joined("Weka's Evaluation prints this for the predictions.", first_run, pooled)
    meaning = meanings(command, subject.build, subject.analysis.runner)
    sections = [
        Section("meaning", "What it does", (Code(str(command)), *meaning)),
        Section("model", "The learned model", (*_model(subject, model, tree),)),
        Section("scores", "Weka's output", (printed, Code(output))),
        Section("data", "The data", (*_data(subject, arffs),)),
    ]
    if java:
        wrapped = Code(script) if script else f"The wrapper cannot match. {no_wrapper}"
        sections += [
            Section("explorer", "In the Explorer", (Code("\n".join(recipe.explorer_steps())),)),
            Section("java", "With java", (Code(java),)),
            Section("wrapper", "With python-weka-wrapper3", (wrapped,)),
        ]
    else:
        refusal = f"No Weka command gives these numbers. {no_command}"
        sections.append(Section("java", "Without this program", (refusal,)))
    if followed:
        answer, *steps = followed
        sections.insert(0, Section(_CASE, "One case", (*steps,)))
    else:
        answer = _result(subject)
    assert isinstance(answer, str)
    return Explanation(
        no=subject.experiment.no,
        command=str(command),
        weka=subject.build.label,
        arff=arffs[0],
        java_command=java,
        wrapper_script=script,
        output=output,
        model=model,
        document=Document(title, (answer, *opening), tuple(sections), signature(subject.analysis)),
        _draw=lambda: Section("pictures", "Pictures", (*_pictures(subject, tree),)),
    )


def _result(subject: Subject) -> str:
    analysis, tally = subject.analysis, Tally(subject.predictions)
    names = ("correlation", "mae") if analysis.is_regression else ("accuracy", "kappa")
    values = {SCORES[name].column: Scoring.of(analysis).value(SCORES[name], tally) for name in names}
    scores = (
        f"{column.heading} {cell_text(defined(value), column.unit)}" for column, value in values.items()
    )
    is_on_training = analysis.study.evaluation.method == "training-set"
    rows = "that it was trained on" if is_on_training else "that it was not trained on"
    return f"{subject.experiment.name}, tested on rows {rows}: {', '.join(scores)}."


def _pictures(subject: Subject, tree: list[Node]) -> Iterator[Block]:
    name, labels = subject.experiment.name, subject.coded.class_attribute.labels
    if tree:
        yield ABOUT_TREE.format(rows=len(subject.training_rows))
        yield tree_figure(tree, "tree", labels, f"The tree of {name}")
    if subject.analysis.is_regression:
        yield ABOUT_DOTS
        yield predicted_against_actual(subject.predictions, "predicted", title=name)
    else:
        yield ABOUT_CURVES
        yield threshold_curves({name: subject.predictions}, "curves")


def _data(subject: Subject, arffs: list[Path]) -> Iterator[Block]:
    yield "The steps and commands below read the data from here, written just as Weka gets it."
    yield Code("\n".join(map(str, arffs)))
    if subject.learner.index_coded:
        yield (
            "It is index-coded: each nominal value is its position in the attribute's list, from 0, which is "
            "how Weka 3.5.6 handed it to libsvm. On the plain ARFF, a later Weka gives other numbers."
        )


def _model(subject: Subject, model: str, tree: list[Node]) -> Iterator[Block]:
    yield joined(
        f"Trained on all {len(subject.training_rows):,} rows, as the Explorer shows it.",
        len(subject.splits) > 1 and "Each fold has a model of its own, which may differ.",
    )
    lines = list(tree_lines(tree)) if tree else model.strip("\n").splitlines()
    if tree:
        leaves = sum(not node.children for node in tree)
        yield (
            f"Leaves: {leaves}. Size of the tree: {len(tree)}. A leaf gives its class, then the training "
            "rows that reach it / those of another class."
        )
    yield Code("\n".join(lines[:MAX_SHOWN_LINES]))
    if len(lines) > MAX_SHOWN_LINES:
        yield f"{len(lines) - MAX_SHOWN_LINES:,} more lines are in an output folder's model.txt."
