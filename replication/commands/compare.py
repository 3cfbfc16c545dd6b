"""`replication compare`."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Unpack

from replication.commands.typed import typed_setup
from replication.comparison.attempt import FAITHFUL, USUAL, WEKA
from replication.comparison.experiments import compare_data
from replication.comparison.export import export_files
from replication.comparison.own_port import OwnPort
from replication.comparison.prediction_file import PredictionFile, read_predictions
from replication.comparison.results import Comparison
from replication.errors import ReplicationError
from replication.files import paths_of, read_bytes
from replication.report.comparison import comparison_document
from replication.report.folder import publish, require_usable
from replication.report.outputs import document_files
from replication.report.page import fragment
from replication.runner.manifest import frame_files, make_manifest
from replication.runner.options import Keywords, Options
from replication.runner.setup import Setup, prepare
from replication.study.model import Study
from replication.tables.catalogue import catalogues_of
from replication.tables.provenance import opening

_log = logging.getLogger(__name__)

RECORD = "comparison.json"
EXPORT_RECORD = "folds.json"


class ShownComparison(Comparison):
    """A comparison that a notebook shows as its report."""

    def _repr_html_(self) -> str:
        return fragment(comparison_document(self))


def compare(
    study: str | Path | None = None,
    *,
    commands: str | Sequence[str] = (),
    folds: int | None = None,
    out: str | Path | None = None,
    experiments: str | Iterable[int] | None = None,
    ports: Mapping[int, object] | Iterable[tuple[int, object]] = (),
    predictions: str | Path | Iterable[str | Path] = (),
    steps: bool = True,
    show: Callable[[str], None] | None = None,
    **keywords: Unpack[Keywords],
) -> Comparison:
    """Run each experiment on real Weka and on its ports, on the same folds.

    Parameters
    ----------
    study : A study file. By default, the one that comes with the package.
    commands : Weka command lines, numbered from 1, to run on `data` in place of a study.
    folds : With `commands`, the number of folds. By default 10.
    out : A folder for the report. With none, nothing is written.
    experiments : Their numbers. By default, all.
    ports : Your own, by experiment: `"MODULE:FACTORY"`, a function that returns an estimator, or one.
    predictions : CSV or xlsx files of predictions that were made elsewhere.
    steps : False leaves out the steps between the usual port and the faithful one.
    show : Is told which data is used, before the work starts. Without it, what was left out is logged.
    **keywords : See `Keywords`.

    >>> ports = compare(data="small.arff", commands="NaiveBayes", steps=False).ports
    >>> float(ports.set_index("port").agreement["faithful"])
    1.0
    """
    options = Options.given(study, **keywords)
    own = _own_ports(ports.items() if isinstance(ports, Mapping) else ports)
    if options.engine == "ports":
        raise ReplicationError("A comparison needs real Weka. Leave out `engine`.")
    if out is not None:
        require_usable(Path(out), RECORD)
    setup = _setup(options, commands, folds)
    catalogues_of(setup)  # refuses an unknown score
    picked = _picked(setup.study, experiments, own)
    files = _prediction_files(predictions, setup.study, picked)
    inputs = {file.path: file.digest for file in files.values()}
    inputs |= {port.file: sha256(read_bytes(port.file)).hexdigest() for port in own if port.file}
    if show:
        for text in opening(setup):
            show(text)
    found = tuple(compare_data(analysis, picked, own, files, steps=steps) for analysis in setup.analyses)
    notes = dict.fromkeys(note for data in found for note in data.notes)
    if not any(data.experiments for data in found):
        raise ReplicationError(
            f"Nothing can be compared. {' '.join(list(notes)[:3])} "
            "Give your own `ports` (--port) or `predictions` (--predictions)."
        )
    if not show:  # whoever shows the report shows its notes
        for note in notes:
            _log.warning("%s", note)
    comparison = ShownComparison(setup, found)
    if out is not None:
        written = comparison.csv_files() | document_files(comparison_document(comparison), "comparison")
        _publish(setup, Path(out), written, RECORD, inputs, picked)
    return comparison


def export_folds(
    folder: str | Path,
    study: str | Path | None = None,
    *,
    commands: str | Sequence[str] = (),
    folds: int | None = None,
    **keywords: Unpack[Keywords],
) -> list[str]:
    """Write the data and the folds that `compare` uses, and return which data that is."""
    require_usable(Path(folder), EXPORT_RECORD)
    options = Options.given(study, **keywords)
    setup = _setup(options if commands else options.without_weka(), commands, folds)
    files = {name: text for analysis in setup.analyses for name, text in export_files(analysis).items()}
    _publish(setup, Path(folder), files, EXPORT_RECORD, {}, ())
    return opening(setup)


def _setup(options: Options, commands: str | Sequence[str], folds: int | None) -> Setup:
    if commands:
        return typed_setup(options, commands, folds=folds)
    if folds is not None:
        raise ReplicationError("`folds` (--folds) goes with `commands` (-c). A study states its own.")
    return prepare(options, ports_may_stand_in=False)


def _own_ports(given: Iterable[tuple[int, object]]) -> list[OwnPort]:
    ports: dict[tuple[int, str], OwnPort] = {}
    for no, factory in given:
        port = OwnPort.given(no, factory)
        if ports.setdefault((no, port.name), port) is not port:
            raise ReplicationError(f"{port} is given twice. Keep one, or give each a name of its own.")
    return list(ports.values())


def _picked(study: Study, given: str | Iterable[int] | None, own: Sequence[OwnPort]) -> list[int]:
    """In the study's order. An experiment that the user has a port for is always among them."""
    numbers = [experiment.no for experiment in study.experiments]
    if isinstance(given, str):
        words = given.replace(",", " ").split()
        if not words or not all(word.isdecimal() and len(word) < 10 for word in words):
            raise ReplicationError(
                f"`experiments` (--experiments) takes numbers, such as 1,7, but it got {given!r}."
            )
        given = map(int, words)
    wanted = {
        study.experiment(no).no for no in (*(numbers if given is None else given), *(p.no for p in own))
    }
    if not wanted:
        raise ReplicationError("No experiment is picked. Name at least one.")
    return [no for no in numbers if no in wanted]


def _prediction_files(
    given: str | Path | Iterable[str | Path], study: Study, picked: Sequence[int]
) -> dict[str, PredictionFile]:
    """By the name that the tables use: the file's own, unless that could be taken for another port's."""
    paths = list(dict.fromkeys(paths_of(given)))
    names = [WEKA, USUAL, FAITHFUL, *(path.name for path in paths)]
    return {
        path.name if names.count(path.name) == 1 else f"file {path}": read_predictions(path, study, picked)
        for path in paths
    }


def _publish(
    setup: Setup,
    folder: Path,
    files: dict[str, str],
    name: str,
    inputs: Mapping[Path, str],
    picked: Sequence[int],
) -> None:
    record = make_manifest(setup, (), folder, inputs)
    record = record.model_copy(update={"engines": {no: record.engines[no] for no in picked}})
    publish(folder, frame_files(setup) | files, name, record.text)
    _log.info("Wrote %s to %s.", ", ".join([*files, name]), folder)
