"""`replication evaluate`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from replication.bridge.attribute_selection import Selected
from replication.commands.typed import typed_entry, typed_experiments, typed_plan, typed_study
from replication.errors import ReplicationError
from replication.report.weka_text import classifier_text
from replication.runner.analysis import Analysis
from replication.runner.choice import engine_for, tools_of
from replication.runner.options import Options, WorkKeywords
from replication.runner.predictions import Predictions
from replication.runner.setup import read_data
from replication.study.command import WekaCommand
from replication.study.model import Selector
from replication.tables.classification import ByClass, Scores
from replication.tables.scores import SCORES
from replication.tables.significance import ComparisonTable
from replication.tables.table import Table, tally_of
from replication.tables.tally import defined

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Evaluated:
    """Scores pooled over the folds, or, of repeated runs, averaged over them. An undefined one is None.

    Those by class follow `labels`. For a numeric class these are empty, and `scores` has the rest.
    """

    command: str
    weka: str
    class_name: str
    labels: list[str]
    accuracy: float | None
    kappa: float | None
    confusion: list[list[float]]
    """Rows are actual classes."""
    precision: list[float | None]
    recall: list[float | None]
    f_measure: list[float | None]
    roc_area: list[float | None]
    scores: dict[str, float | None]
    """Every score that suits the class, by name."""
    signature: str
    table: Table = field(repr=False, compare=False)
    """The scores by class, or those of a numeric class."""
    predictions: Predictions = field(repr=False, compare=False)
    _analysis: Analysis = field(repr=False, compare=False)
    _no: int = field(repr=False, compare=False)

    @cached_property
    def model(self) -> str:
        """What the classifier learns from all the training data, as Weka prints it."""
        return self._analysis.model(self._no)

    @cached_property
    def comparison(self) -> Table | None:
        """Of repeated runs, the Experimenter's table of all the commands against the first."""
        kind = ComparisonTable(self._analysis.study, self._analysis)
        return kind.across([kind]) if len(self._analysis.study.evaluation.seeds) > 1 else None

    def text(self, *, model: bool = False) -> str:
        """What the Explorer would print, with the model if asked, and what a filter's leak is worth."""
        return classifier_text(self._analysis, self._no, model=model)

    def _repr_html_(self) -> str:
        return Evaluations([self])._repr_html_()


class Evaluations(list[Evaluated]):
    """A list that a notebook shows as tables and pictures."""

    def _repr_html_(self) -> str:
        from replication.report.evaluation import evaluation_document
        from replication.report.page import fragment

        return fragment(evaluation_document([(one._analysis, one._no) for one in self]))


def evaluate(
    data: str | Path | pd.DataFrame,
    commands: str | Sequence[str],
    *,
    filters: str | Sequence[str] = (),
    folds: int | None = None,
    split: float | None = None,
    test: str | Path | None = None,
    on_training: bool = False,
    leave_one_out: bool = False,
    preserve_order: bool = False,
    repeats: int = 1,
    seed: int = 1,
    class_name: str | None = None,
    regression: bool = False,
    encoding: str | None = None,
    **keywords: Unpack[WorkKeywords],
) -> Evaluations:
    """Train and test Weka classifiers, as the Explorer would. By default, in ten folds.

    Parameters
    ----------
    data : A data file or a DataFrame.
    commands : Weka command lines. Each runs on the bundled Weka, or on the classic one if only that has it.
    filters : Weka filters to run first, in turn, on all the rows.
    folds : Cross-validate in so many folds. Give at most one of this and the next four.
    split : Train on this percentage of the rows, and test on the rest.
    test : Test on this file.
    on_training : Test on the training rows.
    leave_one_out : Cross-validate with a fold for each row.
    preserve_order : Do not shuffle the rows before a `split`.
    repeats : Run the folds or the split so many times, as the Experimenter does.
    seed : That of the folds or the split, or of their first run.
    class_name, regression, encoding : As in `Keywords`.
    **keywords : See `WorkKeywords`.

    >>> evaluate("small.arff", "ZeroR")[0].kappa
    0.0
    >>> evaluate("small.arff", "IBk", filters="Normalize", split=75)[0].predictions.rows.size
    10
    """
    methods = {
        "cross-validation": folds is not None,
        "percentage-split" if repeats == 1 else "random-splits": split is not None,
        "test-set": test is not None,
        "training-set": on_training,
        "leave-one-out": leave_one_out,
    }
    chosen = [method for method, is_given in methods.items() if is_given]
    if len(chosen) > 1:
        raise ReplicationError(f"Choose one way to test, not {' and '.join(chosen)}.")
    stated = {"method": next(iter(chosen), None), "folds": folds, "train_percent": split}
    plan = typed_plan(**stated, preserve_order=preserve_order, repeats=repeats, seed=seed)
    options = Options.of_work(
        keywords, data=data, class_name=class_name, regression=regression, encoding=encoding
    )
    entry, experiments = typed_entry(options, filters, test=test and str(test)), typed_experiments(commands)
    if not experiments:
        raise ReplicationError("There is nothing to evaluate. Give a Weka command such as J48.")
    beside = tools_of([entry], [])
    engines = [engine_for([experiment.weka_command], options, beside) for experiment in experiments]
    if repeats > 1 and len(set(engines)) > 1:
        raise ReplicationError(
            "These commands need different Wekas. To compare them, name one as `weka` (--weka)."
        )
    found: dict[int, Evaluated] = {}
    source, runner = None, options.runner()
    for engine in dict.fromkeys(engines):
        own = (experiment for experiment, its in zip(experiments, engines, strict=True) if its == engine)
        study = typed_study(engine, entry, plan, experiment=(*own,))
        source = (
            replace(source, study=study) if source else read_data(entry, study, options, Path(), trusted=True)
        )
        analysis = Analysis(source, engine, runner)
        for reason in analysis.not_run.values():
            raise ReplicationError(f"{source.data.name}: {reason}")
        kind = (Scores if analysis.is_regression else ByClass)(study, analysis)
        table = kind.table()
        found |= {no: _evaluated(kind, table, no) for no in analysis.learners}
    return Evaluations(found[no] for no in sorted(found))


def select_attributes(
    data: str | Path | pd.DataFrame,
    evaluator: str,
    search: str | None = None,
    *,
    filters: str | Sequence[str] = (),
    folds: int | None = None,
    seed: int = 1,
    class_name: str | None = None,
    regression: bool = False,
    encoding: str | None = None,
    **keywords: Unpack[WorkKeywords],
) -> Selected:
    """Choose or rank attributes, as the Explorer's Select attributes would.

    Parameters
    ----------
    data : A data file or a DataFrame.
    evaluator : A Weka command line, such as `"CfsSubsetEval"`.
    search : By default BestFirst for an evaluator of subsets, and Ranker for any other.
    filters : Weka filters to run first.
    folds, seed : Search on each training set of this cross-validation, and not once on all the rows.
    class_name, regression, encoding : As in `Keywords`.
    **keywords : See `WorkKeywords`.

    >>> sorted(select_attributes("small.arff", "InfoGainAttributeEval").rank[:-1])[:3]
    [1.0, 2.0, 3.0]
    """
    options = Options.of_work(
        keywords, data=data, class_name=class_name, regression=regression, encoding=encoding
    )
    usual = "BestFirst" if "subset" in WekaCommand.parse(evaluator).short_name.casefold() else "Ranker"
    selector = Selector.model_construct(
        no=1, evaluator=evaluator, search=search or usual, cross_validate=folds is not None
    )
    entry = typed_entry(options, filters)
    engine = engine_for([], options, tools_of([entry], [selector]))
    study = typed_study(engine, entry, typed_plan(folds=folds, seed=seed), selector=(selector,))
    source = read_data(entry, study, options, Path(), trusted=True)
    return Analysis(source, engine, options.runner()).selected[1]


def _evaluated(kind: ByClass | Scores, table: Table, no: int) -> Evaluated:
    analysis, tally, scoring = kind.analysis, kind.tally(no), kind.scoring
    labels = list(tally.predictions.labels)
    suited = (score for score in SCORES.values() if score.suits(regression=analysis.is_regression))
    scores = {score.name: defined(scoring.value(score, tally)) for score in suited}
    of_each_class = [replace(scoring, positive=code) for code in range(len(labels))]
    by_class = {
        name: [defined(own.value(SCORES[name], tally)) for own in of_each_class]
        for name in ("precision", "recall", "f_measure", "roc_area")
    }
    confusion = [list(map(tally_of, row)) for row in tally.matrix.tolist()] if labels else []
    command, rows = str(analysis.learners[no].command), tuple(row[1:] for row in table.rows if row[0] == no)
    return Evaluated(
        command, analysis.engine.label, analysis.data.class_attribute.name, labels,
        scores.get("accuracy"), scores.get("kappa"), confusion, **by_class,
        scores=scores, signature=table.signature, predictions=tally.predictions, _analysis=analysis, _no=no,
        table=replace(table, id=table.kind, title=command, columns=table.columns[1:], rows=rows, keys=1),
    )  # fmt: skip
