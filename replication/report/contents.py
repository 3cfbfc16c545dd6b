"""What a run's report holds, and in which order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from replication.auditing.audit import Audit
from replication.auditing.paper import Paper
from replication.messages import Language, Message, say
from replication.names import joined
from replication.report.audit_files import with_published
from replication.report.audit_tables import audit_sections
from replication.report.document import Block, Document, Gallery, Section
from replication.report.figures import figure
from replication.report.headline import Standings, headline
from replication.report.method import assumptions_section, reproduction_section
from replication.report.run_pictures import pictures_section
from replication.runner.analysis import Analysis
from replication.runner.setup import Setup
from replication.tables.catalogue import Catalogue, Missing
from replication.tables.classification import ByClass, Experiments, Scores
from replication.tables.provenance import signature
from replication.tables.results import Results
from replication.tables.table import Cell, Column, Table, tally_of
from replication.tables.tally import Tally

MAX_MATRIX_CLASSES = 30


def run_document(
    results: Results, audit: Audit | None, paper: Paper | None, trailing: Sequence[Section], lang: Language
) -> Document:
    setup, kinds, sections = results.setup, results.catalogues[0].kinds, []
    for section in table_sections(results, lang):
        sections.append(section)
        if section.title == Scores.section and (kinds[Scores.name].is_asked or kinds[ByClass.name].is_asked):
            shown = (matrices(own, lang) for own in setup.analyses if not own.is_regression)
            sections.append(Section("confusion-matrices", "Confusion matrices", tuple(shown)))
    sections += [
        pictures_section(results, lang),
        *(audit_sections(audit, paper, results.catalogues, results.tables) if audit else ()),
        *trailing,
        _absent(results),
        assumptions_section(results),
        reproduction_section(results, lang),
    ]
    filled, picture = tuple(section for section in sections if section.blocks), Standings(results).bars()
    return Document(setup.study.title, (*headline(results, audit),), filled, setup.study.citation, picture)


def table_sections(results: Results, lang: Language) -> Iterator[Section]:
    for title in dict.fromkeys(kind.section for kind in results.catalogues[0].kinds.values()):
        yield Section(title.lower(), title, tuple(_blocks(results, title, lang)))


def cited_results(setup: Setup, paper: Paper, catalogues: Sequence[Catalogue]) -> Results:
    """The tables that an audit's claims and published cells refer to."""
    tables: list[Table] = []
    for catalogue in catalogues:
        own = paper.about(catalogue.dataset)
        cited = [cell for claim in own.claims for cell in (*claim.references, *claim.shown)]
        cited += [cell.reference for cell in own.cells]
        names = {cell.table for cell in cited if not isinstance(catalogue[cell], Missing)}
        kinds = (kind for kind in catalogue.kinds.values() if kind.name in names and kind.section)
        tables += (with_published(kind.table(), paper) for kind in kinds if not kind.spans_data_sets)
    return Results(setup, tuple(catalogues[0].asked or ()), tuple(catalogues), tuple(tables), ())


def _blocks(results: Results, section: str, lang: Language) -> Iterator[Block]:
    """Any table across the data sets, then those of each."""
    plugin, analyses = results.setup.study.extension, {own.dataset: own for own in results.setup.analyses}
    for dataset in dict.fromkeys(("", *analyses)):
        tables = [table for table in results.tables if (table.section, table.dataset) == (section, dataset)]
        for table in tables:
            if table.axis:
                yield figure(table, lang)
            if table.kind == Experiments.name and table.dataset:  # they are the same on every data set
                yield replace(table, dataset="", signature="")
                return
            if table.published or not table.axis:
                yield table
        if plugin and tables and dataset in analyses:
            yield from plugin.details(analyses[dataset], tables)


def matrices(analysis: Analysis, lang: Language) -> Block:
    labels = analysis.data.class_attribute.labels
    if len(labels) > MAX_MATRIX_CLASSES:
        return Message(
            "{count} classes are too many to show. `replication evaluate --json` gives the matrices.",
            count=len(labels),
        )
    columns = (
        Column("actual", "Actual"),
        *(Column(f"as {label}", label, "count", band="Predicted") for label in labels),
    )
    tables = []
    for no, predictions in analysis.predictions.items():
        experiment, matrix = analysis.study.experiment(no), Tally(predictions).matrix
        title = joined(f"{no}. {experiment.name}", say(experiment.setting, lang, "setting"), by=", ")
        rows: list[tuple[Cell, ...]] = [
            (label, *map(tally_of, counts)) for label, counts in zip(labels, matrix, strict=True)
        ]
        tables.append(Table(f"confusion-{no}", title, columns, tuple(rows), dataset=analysis.dataset))
    return Gallery(tuple(tables), signature(analysis))


def _absent(results: Results) -> Section:
    study, texts = results.setup.study, [skipped.message for skipped in results.skipped]
    unasked = (part for part in results.catalogues[0].parts(study.tables) if part not in results.parts)
    if names := ", ".join(study.labels.get(part, part) for part in unasked):
        texts.append(Message("Not asked for: {names}.", names=names))
    return Section("absent", "Not in this report", tuple(texts))
