"""`replication explain`."""

import json
import logging
from collections.abc import Mapping
from pathlib import Path

from replication.errors import ReplicationError
from replication.explaining.explanation import Explanation, explanation
from replication.explaining.pronoun import find_pronoun
from replication.explaining.subject import Subject
from replication.files import write_atomically
from replication.folders import cache_folder
from replication.names import position_of
from replication.report.folder import publish, require_usable
from replication.report.outputs import document_files
from replication.runner.analysis import Analysis
from replication.runner.execute import Runner
from replication.runner.setup import Options, prepare
from replication.tables.provenance import UnavailableError
from replication.tables.results import opening
from replication.tables.success import require_pairs

_log = logging.getLogger(__name__)

_RECORD = "explain.json"
_RECORD_VERSION = 1


def explain(
    no: int,
    study: str | Path | None = None,
    *,
    corpus: str | Path | None = None,
    data: str | Path | None = None,
    dataset: str | None = None,
    pronoun: int | str | None = None,
    out: str | Path | None = None,
    seed: int | None = None,
    assume: Mapping[str, str] | None = None,
    class_name: str | None = None,
    positive: str | None = None,
    weka: str | Path | None = None,
    libsvm: str | Path | None = None,
    jobs: int | None = None,
    cache: bool = True,
    heap: str | None = None,
) -> Explanation:
    """Explain experiment `no` of a study, by default the thesis's. The data options are those of `run`.

    `dataset` names one of a study's several data sets; by default the first. `pronoun` is a number, counted
    from 1 through the corpus, or a word. The ARFF that the commands read goes to the cache folder, or with
    the explanation, the model and its tree, to `out`.
    """
    options = Options.given(
        study=study, corpus=corpus, data=data, seed=seed, assume=assume, class_name=class_name,
        positive=positive, weka=weka, libsvm=libsvm,
    )  # fmt: skip
    if out is not None:
        require_usable(Path(out), _RECORD)
    setup = prepare(options, Runner(jobs=jobs, cache=cache, heap=heap))
    names = [source.name for source in setup.study.data]
    at = 0 if dataset is None else position_of(dataset, names, f"{setup.study_path}: the list of data sets")
    subject = Subject(setup.analyses[at], setup.study.experiment(no))
    index = None if pronoun is None else _pronoun_index(subject.analysis, pronoun)
    folder, files = cache_folder() / "arff" if out is None else Path(out).absolute(), subject.arff_files()
    arffs = [folder / name for name in files]
    found = explanation(subject, arffs, opening(setup)[at], pronoun=index, drawn=out is not None)
    if out is None:
        for name, text in files.items():
            write_atomically(folder / name, text)
    else:
        files |= document_files(found.document, "explain") | {"model.txt": found.model}
        publish(folder, files, _RECORD, _record_text)
        _log.info("Wrote %d files to %s.", len(files) + 1, out)
    return found


def _pronoun_index(analysis: Analysis, pronoun: int | str) -> int:
    try:
        return find_pronoun(require_pairs(analysis).pronouns, pronoun)
    except UnavailableError as reason:
        raise ReplicationError(f"--pronoun cannot be followed: {reason}. Leave it out.") from None


def _record_text(hashes: dict[str, str]) -> str:
    return json.dumps({"format": _RECORD_VERSION, "outputs": hashes}, indent=1) + "\n"
