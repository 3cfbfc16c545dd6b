"""Which pictures a run's report has of its predictions and models."""

from collections.abc import Iterator

import numpy as np

from replication.messages import Language, Message, sentences
from replication.names import joined
from replication.report.cell_words import experiment_words
from replication.report.document import Block, Gallery, Section
from replication.report.pictures import ABOUT_CURVES, ABOUT_DOTS, predicted_against_actual, threshold_curves
from replication.report.tree import ABOUT_TREE, parse_tree, tree_figure
from replication.runner.analysis import Analysis
from replication.tables.classification import Scores
from replication.tables.provenance import signature
from replication.tables.results import Results
from replication.tables.scores import SCORES
from replication.tables.tally import Tally

MAX_DATA_SETS = 4
MAX_CURVES = 12
MAX_SCATTERS = 4
MAX_TREE_NODES = 40


def pictures_section(results: Results, lang: Language) -> Section:
    """Drawing takes longer than a cached run, so a run of some tables only must ask for `figures`."""
    catalogue, analyses = results.catalogues[0], results.setup.analyses
    is_whole = set(catalogue.parts(results.setup.study.tables)) <= set(results.parts)
    blocks: list[Block] = []
    if catalogue.kinds[Scores.name].is_asked and (is_whole or "figures" in results.parts):
        for analysis in (analysis for analysis in analyses[:MAX_DATA_SETS] if analysis.learners):
            if analysis.dataset:
                blocks.append(Message("On {data}:", data=analysis.dataset))
            blocks += pictures_of(analysis, lang)
        if len(analyses) > MAX_DATA_SETS:
            blocks.append(Message("Only the first {count} data sets are drawn.", count=MAX_DATA_SETS))
    return Section("pictures", "Pictures", tuple(blocks))


def pictures_of(analysis: Analysis, lang: Language) -> list[Block]:
    return [*_of_predictions(analysis, lang), *_tree(analysis, lang)]


def _of_predictions(analysis: Analysis, lang: Language) -> Iterator[Block]:
    predictions, signed = analysis.predictions, signature(analysis)
    loss = SCORES["rmse" if analysis.is_regression else "error_rate"].formula
    ranked = sorted(predictions, key=lambda no: np.nan_to_num(loss(Tally(predictions[no])), nan=np.inf))
    names = {no: experiment_words(analysis.study, no) for no in ranked}
    for no in set(analysis.ported) & set(names):
        names[no] = Message("{setting} [port]", setting=names[no])
    if analysis.is_regression:
        figures = (
            predicted_against_actual(
                predictions[no], _name(f"predicted-{no}", analysis), title=names[no], lang=lang
            )
            for no in sorted(ranked[:MAX_SCATTERS])
        )
        yield sentences(ABOUT_DOTS, _some(MAX_SCATTERS, ranked))
        yield Gallery(tuple(figures), signed)
        return
    has_two_classes = len(analysis.data.class_attribute.labels) == 2
    most = MAX_CURVES if has_two_classes else 1
    yield sentences(ABOUT_CURVES, _some(most, ranked))
    yield threshold_curves(
        {names[no]: predictions[no] for no in sorted(ranked[:most])},
        _name("curves", analysis),
        positive=analysis.positive if has_two_classes else None,
        lang=lang,
        signature=signed,
    )


def _some(shown: int, every: list[int]) -> str | None:
    if shown >= len(every):
        return None
    if shown == 1:
        return "Only the classifier with the least error is drawn."
    return Message("Only the {shown} classifiers with the least error are drawn.", shown=shown)


def _tree(analysis: Analysis, lang: Language) -> Iterator[Block]:
    """That of the first J48 that runs on Weka."""
    for no, learner in analysis.learners.items():
        if learner.command.short_name == "J48" and learner.engine.needs():
            title = Message("The tree of {subject}", subject=experiment_words(analysis.study, no))
            nodes = parse_tree(analysis.model_and_graph(no)[1] or "")
            labels = analysis.data.class_attribute.labels
            yield Message(ABOUT_TREE, rows=analysis.training_rows or len(analysis.data))
            yield tree_figure(nodes, _name("tree", analysis), labels, title, most=MAX_TREE_NODES, lang=lang)
            return


def _name(what: str, analysis: Analysis) -> str:
    return joined("picture", what, analysis.dataset, by="-")
