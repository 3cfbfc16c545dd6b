"""What a run's report holds, and in which order."""

from collections.abc import Iterator, Sequence

from replication.folders import cache_folder
from replication.report.document import Block, Document, Gallery, Section
from replication.report.figures import figure
from replication.report.language import say
from replication.report.method import assumptions_section, reproduction_section
from replication.report.misses import misses
from replication.runner.analysis import Analysis
from replication.runner.cache import Cache
from replication.tables.metrics import Confusion
from replication.tables.provenance import signature
from replication.tables.results import Results, opening
from replication.tables.table import Cell, Column, Table, tally

MAX_MATRIX_CLASSES = 30

_SECTIONS = {
    "Experiments": ("5.2",),
    "Classification": ("5.3", "5.3-leak-free", "5.3-versions", "5.3-classes"),
    "Confusion matrices": (),
    "Curves": ("figure-5.1", "figure-5.3"),
    "Features": ("5.4", "5.5"),
    "Resolution": ("6.1", "6.1-training", "6.1-out-of-fold", "6.1-leak-free"),
    "Distributions": ("6.2", "6.3", "figure-6.1", "figure-6.2"),
}
"""Each section's tables, by id."""


def run_document(
    results: Results, leading: Sequence[Section], trailing: Sequence[Section], lang: str
) -> Document:
    setup = results.setup
    sections = [*leading]
    for title, ids in _SECTIONS.items():
        blocks = tuple(block for each in setup.analyses for block in _blocks(results, each, title, ids, lang))
        sections.append(Section(title.lower().replace(" ", "-"), title, blocks))
    sections += [
        *trailing,
        _absent(results),
        assumptions_section(results),
        reproduction_section(results, lang),
    ]
    filled = tuple(section for section in sections if section.blocks)
    return Document(setup.study.title, tuple(opening(setup)), filled, setup.study.citation)


def _blocks(
    results: Results, analysis: Analysis, title: str, ids: Sequence[str], lang: str
) -> Iterator[Block]:
    dataset = analysis.input.source.name * (len(results.setup.analyses) > 1)
    tables = [each for name in ids for each in results.tables if (each.id, each.dataset) == (name, dataset)]
    if title == "Confusion matrices" and {"5.3", "classes"} & set(results.parts):
        yield _matrices(analysis, dataset, lang)
    if title == "Resolution" and tables:
        yield (
            "Each pronoun is resolved to its nearest candidate classified positive. In report.html, a "
            "percentage links to the pronouns that were missed, each with the number of its sentence."
        )
    for table in tables:
        is_figure = table.id.startswith("figure-")
        if is_figure:
            yield figure(table, lang, Cache(cache_folder() / "figures") if analysis.runner.cache else None)
        if table.published or not is_figure:
            yield table
    if title == "Resolution" and tables:
        yield misses(analysis, tables)


def _matrices(analysis: Analysis, dataset: str, lang: str) -> Block:
    labels = analysis.data.class_attribute.labels
    if len(labels) > MAX_MATRIX_CLASSES:
        return (
            f"{len(labels)} classes are too many to show. `replication evaluate --json` gives the matrices."
        )
    columns = (Column("actual", "Actual"), *(Column(f"as {label}", label, "count") for label in labels))
    tables = []
    for no, predictions in analysis.predictions.items():
        experiment, matrix = analysis.study.experiment(no), Confusion.of(predictions).matrix
        setting = f", {say(experiment.setting, lang, 'setting')}" * bool(experiment.setting)
        rows: list[tuple[Cell, ...]] = [
            (label, *map(tally, counts)) for label, counts in zip(labels, matrix, strict=True)
        ]
        tables.append(
            Table(
                f"confusion-{no}", f"{no}. {experiment.name}{setting}", columns, tuple(rows), dataset=dataset
            )
        )
    return Gallery(tuple(tables), signature(analysis))


def _absent(results: Results) -> Section:
    texts = list(map(str, results.skipped))
    if unasked := [part for part in results.setup.study.tables if part not in results.parts]:
        texts.append(f"Left out by --only: {', '.join(unasked)}.")
    return Section("absent", "Not in this report", tuple(texts))
