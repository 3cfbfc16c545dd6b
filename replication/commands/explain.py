"""`replication explain`."""

import json
import logging
from dataclasses import replace
from pathlib import Path
from typing import Unpack

from replication.commands.typed import typed_setup
from replication.errors import ReplicationError
from replication.explaining.explanation import Explanation, explanation
from replication.explaining.subject import Subject
from replication.files import write_atomically
from replication.folders import cache_folder
from replication.names import position_of
from replication.report.document import Block
from replication.report.folder import publish, require_usable
from replication.report.outputs import document_files
from replication.runner.options import Keywords, Options
from replication.runner.setup import Setup, prepare
from replication.tables.provenance import about_data, opening

_log = logging.getLogger(__name__)

_RECORD = "explain.json"
_RECORD_VERSION = 1


def explain(
    no: int | None = None,
    study: str | Path | None = None,
    *,
    command: str | None = None,
    folds: int | None = None,
    dataset: str | None = None,
    pronoun: int | str | None = None,
    out: str | Path | None = None,
    **keywords: Unpack[Keywords],
) -> Explanation:
    """Show what one classifier does, learns and scores, and how to get its numbers from Weka directly.

    Parameters
    ----------
    no : The number of an experiment of the study.
    study : A study file. By default, the one that comes with the package.
    command : A Weka command line to explain on `data`, in place of `no` and a study.
    folds : The number of folds for `command`. By default, 10.
    dataset : One of the study's several data sets. By default, the first.
    pronoun : One to follow through a corpus: its number, counted from 1, or the word.
    out : A folder for the explanation, the ARFF, the model and its pictures. With none, the ARFF that
        the commands read goes to the cache folder.
    **keywords : See `Keywords`.

    >>> explain(data="small.arff", command="J48").model.splitlines()[0]
    'J48 pruned tree'
    """
    options = Options.given(study, **keywords)
    if out is not None:
        require_usable(Path(out), _RECORD)
    setup = _setup(options, no, command, folds)
    no = 1 if no is None else no
    names = [entry.name for entry in setup.study.data]
    at = 0 if dataset is None else position_of(dataset, names, f"{setup.study_path}: the list of data sets")
    subject = Subject(setup.analyses[at], setup.study.experiment(no))
    followed: list[Block] = []
    if pronoun is not None:
        if not setup.study.extension:
            raise ReplicationError("`pronoun` (--pronoun) needs a corpus. Leave it out.")
        followed += setup.study.extension.follow(subject.analysis, no, pronoun)
    folder, files = cache_folder() / "arff" if out is None else Path(out).absolute(), subject.arff_files()
    arffs = [folder / name for name in files]
    label = subject.experiment.label
    title = f"{label} on {setup.study.title}" if command else f"Experiment {no}: {label}"
    told = (
        [about_data(subject.analysis)] if command else opening(replace(setup, analyses=(subject.analysis,)))
    )
    found = explanation(subject, arffs, title, told, followed=followed)
    if out is None:
        for name, text in files.items():
            write_atomically(folder / name, text)
    else:
        files |= document_files(found.illustrated, "explain") | {"model.txt": found.model}
        publish(folder, files, _RECORD, _record_text)
        _log.info("Wrote %d files to %s.", len(files) + 1, out)
    return found


def _setup(options: Options, no: int | None, command: str | None, folds: int | None) -> Setup:
    if (no is None) == (command is None):
        raise ReplicationError(
            "Give either an experiment's number, or a Weka command as `command` (-c) with `data` (--data)."
        )
    if command is not None:
        return typed_setup(options, command, folds=folds)
    if folds is not None:
        raise ReplicationError("`folds` (--folds) goes with `command` (-c). A study states its own.")
    return prepare(options)


def _record_text(hashes: dict[str, str]) -> str:
    return json.dumps({"format": _RECORD_VERSION, "outputs": hashes}, indent=1) + "\n"
