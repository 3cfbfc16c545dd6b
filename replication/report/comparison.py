"""A comparison of Weka with its ports, as sections of a report."""

from collections.abc import Iterator

from replication.comparison.attempt import FAITHFUL, USUAL, Attempt
from replication.comparison.experiments import ComparedData, ComparedExperiment
from replication.comparison.results import Comparison, attempt_scores, differing_rows, experiment_steps
from replication.messages import Message
from replication.names import joined
from replication.report.comparison_figure import agreement_figure
from replication.report.document import Block, Code, Document, Section
from replication.tables.provenance import opening, signature
from replication.tables.scores import SCORES
from replication.tables.scoring import scores_of
from replication.tables.table import Absent, Cell, Column, Share, Table, Unit

_NO, _PORT = Column("experiment", "No."), Column("port", "Port")
_CLASSIFIER, _SAME = Column("classifier", "Classifier"), Column("agreement", "Same as Weka, %", "share")
_PROBABILITY_GAP = Column("max_probability_difference", "Largest Δp", "score")
_MEAN_GAP = Column("mean_difference", "Mean difference", "number")
_NONE = Absent("–")

_PORTS = (
    "The ports run on Weka's folds, with each training set in Weka's order. The usual port is what a "
    "scikit-learn user would write; the faithful one follows Weka's algorithm."
)
_AGREEMENT = (
    "Δp is the difference between two probabilities of one row and class. Only right: the rows that Weka "
    "alone, and the port alone, classifies correctly. The exact McNemar test on those asks whether the "
    "accuracies differ; a high p does not mean that the predictions agree."
)
_NUMBERS = (
    "Two predicted numbers are the same if they differ by less than 0.001%. Differences are in their unit."
)
_TIMES = (
    "CPU seconds to train and predict, summed over the folds and kept with cached answers. Starting Java, "
    "imports, compiling and handing over the data are left out; a port's own coding and scaling count."
)
_STEPS = (
    "Each step keeps those above it, so what it is worth depends on their order. Gain: how much nearer to "
    "Weka it comes than the step before. Where scikit-learn alone cannot take a step, replication.ports does."
)
_CODE = {USUAL: "The usual port:", FAITHFUL: "The faithful port:"}


def comparison_document(comparison: Comparison) -> Document:
    setup = comparison.setup
    sections = comparison_sections(comparison, for_terminal=False)
    return Document("Weka beside scikit-learn", tuple(opening(setup)), sections, setup.study.title)


def comparison_sections(
    comparison: Comparison, *, for_terminal: bool, figure: str = "comparison-agreement"
) -> tuple[Section, ...]:
    """The terminal has no figure or code, and fewer of the rows that differ. `figure` names its file."""
    agreement: list[Block] = [_PORTS]
    steps: list[Block] = []
    code: list[Block] = []
    rows: list[Block] = []
    for data in comparison.datasets:
        if not data.experiments:
            agreement += [f"{data.analysis.dataset}: {note}" for note in data.notes]
            continue
        table = _agreement_table(data)
        agreement += [*_noise_floors(data), table]
        if not for_terminal and not data.analysis.is_regression:
            agreement.append(agreement_figure(data, table, figure))
        if not for_terminal:
            code += _code(data)
        agreement.append(_scores_table(data))
        if any(compared.steps for compared in data.experiments):
            steps.append(_steps_table(data))
        rows.append(_rows_table(data, *((1, 3) if for_terminal else (5, 20))))
    parts = (
        ("agreement", "How far the ports agree with Weka", agreement),
        ("steps", "Why they differ", steps),
        ("code", "The code to copy", code),
        ("rows", "The rows that differ", rows),
    )
    return tuple(
        Section(f"comparison-{name}", title, tuple(blocks)) for name, title, blocks in parts if blocks
    )


def _signed(
    data: ComparedData,
    name: str,
    title: str,
    columns: list[Column],
    rows: list[tuple[Cell, ...]],
    *notes: str,
) -> Table:
    own = data.analysis
    return Table(
        name, title, tuple(columns), tuple(rows), signature(own), tuple(filter(None, notes)), own.dataset
    )


def _named(
    compared: ComparedExperiment, attempts: tuple[Attempt | None, ...]
) -> Iterator[tuple[Attempt, tuple[Cell, ...]]]:
    for at, attempt in enumerate(filter(None, attempts)):
        name = "Weka" if attempt is compared.weka else attempt.name
        yield attempt, (compared.experiment.no, "" if at else compared.experiment.label, name)


def _or_dash(value: float | str | None) -> Cell:
    return _NONE if value is None else value


def _title(data: ComparedData, compared: ComparedExperiment) -> str:
    return joined(f"{compared.experiment.no}. {compared.experiment.label}", data.analysis.dataset, by=", ")


def _noise_floors(data: ComparedData) -> Iterator[str]:
    for compared in data.experiments:
        if not compared.reseeded or not len((own := compared.agreements[compared.reseeded]).differing):
            continue
        if data.analysis.is_regression:
            yield Message(
                "{name}: under another seed, Weka's own predictions move by {gap} on average. A port that "
                "draws other random numbers cannot be expected to come much nearer than that.",
                name=_title(data, compared),
                gap=f"{own.mean_difference:.3g}",
            )
        else:
            yield Message(
                "{name}: under another seed, Weka agrees with itself on only {same} of {total} predictions "
                "({share}%). A port that draws other random numbers cannot be expected to do much better.",
                name=_title(data, compared),
                same=f"{own.same:,}",
                total=f"{own.total:,}",
                share=f"{100 * own.share:.1f}",
            )


def _agreement_table(data: ComparedData) -> Table:
    rows: list[tuple[Cell, ...]] = []
    for compared in data.experiments:
        for port, names in _named(compared, (*compared.ports, compared.reseeded)):
            found = compared.agreements[port]
            details: tuple[Cell, ...] = (found.mean_difference,)
            if (p := found.mcnemar_p) is not None:
                details = f"{found.only_weka_right} : {found.only_port_right}", "<0.001" if p < 0.001 else p
            rows.append(
                (*names, Share(found.same, found.total), _or_dash(found.largest_difference), *details)
            )
    if data.analysis.is_regression:
        gaps, notes = [Column("max_difference", "Largest difference", "number"), _MEAN_GAP], [_NUMBERS]
    else:
        tests = Column("only_right", "Only right", "count"), Column("mcnemar_p", "McNemar p", "score")
        gaps, notes = [_PROBABILITY_GAP, *tests], [_AGREEMENT]
        if data.analysis.study.evaluation.repeats > 1:
            notes.append("The test takes the first repetition only.")
    columns = [_NO, _CLASSIFIER, _PORT, _SAME, *gaps]
    return _signed(data, "comparison", "Agreement with Weka", columns, rows, *notes, *data.notes)


def _scores_table(data: ComparedData) -> Table:
    rows = [
        (*names, *attempt_scores(attempt, data), _or_dash(attempt.seconds))
        for compared in data.experiments
        for attempt, names in _named(compared, (compared.weka, compared.reseeded, *compared.ports))
    ]
    scores = (score.column for score in scores_of(data.analysis.study, data.analysis))
    columns = [_NO, _CLASSIFIER, Column("port", "Run on"), *scores, Column("seconds", "Seconds", "score")]
    return _signed(data, "comparison-scores", "Scores and times", columns, rows, _TIMES)


def _steps_table(data: ComparedData) -> Table:
    regression = data.analysis.is_regression
    rows: list[tuple[Cell, ...]] = []
    for compared in data.experiments:
        steps = list(experiment_steps(data, compared))
        largest = max((step.gain or 0 for step in steps), default=0)
        for step in steps:
            gain = "–" if step.gain is None else f"{step.gain:+.3g}" if regression else f"{step.gain:+,}"
            rows.append(
                (
                    step.experiment,
                    step.classifier if step is steps[0] else "",
                    step.change,
                    Share(step.same, step.predictions),
                    Message("{gain}, the largest", gain=gain) if step.gain == largest > 0 else gain,
                    "yes" if step.scikit_learn_alone else "no",
                    step.mean_difference if regression else step.accuracy,
                )
            )
    columns = [_NO, _CLASSIFIER, Column("change", "Change"), _SAME, Column("gain", "Gain")]
    columns.append(Column("scikit_learn_alone", "scikit-learn alone"))
    columns.append(_MEAN_GAP if regression else SCORES["accuracy"].column)
    title = "From the usual port to the faithful one, a change at a time"
    return _signed(data, "comparison-steps", title, columns, rows, _STEPS)


def _code(data: ComparedData) -> Iterator[Block]:
    for compared in data.experiments:
        yield Message("{name}. In Weka:", name=_title(data, compared))
        yield Code(str(data.analysis.learners[compared.experiment.no].command))
        for port, program in data.code(compared).items():
            yield from (_CODE[port], Code(program))


def _rows_table(data: ComparedData, of_usual: int, of_others: int) -> Block:
    total = sum(len(compared.agreements[port].differing) for compared, port in data.ports)
    if not total:
        return f"No prediction on {data.analysis.dataset or 'this data'} differs from Weka's."
    rows: list[tuple[Cell, ...]] = [
        (
            *(row.experiment, row.port, row.row),
            *map(_or_dash, (row.actual, row.weka_predicted, row.port_predicted)),
            f"{row.text} ({row.place})" if row.place else row.text,
        )
        for row in differing_rows(data, lambda port: of_usual if port.name == USUAL else of_others)
    ]
    answers = {"actual": "Actual", "weka_predicted": "Weka says", "port_predicted": "Port says"}
    unit: Unit = "number" if data.analysis.is_regression else "text"
    columns = [
        *(_NO, _PORT, Column("row", "Row", "count")),
        *(Column(key, heading, unit) for key, heading in answers.items()),
        Column("text", data.analysis.source.row_heading),
    ]
    note = f"{len(rows):,} of {total:,}: the first of each port. comparison-rows.csv has them all."
    title = "Predictions that differ"
    return _signed(data, "comparison-rows", title, columns, rows, note if len(rows) < total else "")
