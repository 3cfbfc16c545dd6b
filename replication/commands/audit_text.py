"""`replication audit`, given text that Weka printed."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, Unpack

from replication.auditing.pasted.judge import judge
from replication.auditing.pasted.model import PastedResult
from replication.auditing.pasted.read import read_results
from replication.auditing.pasted.settings import Reruns, Supplied
from replication.auditing.pasted.verdicts import ResultVerdict
from replication.bridge.filters import PACKAGE
from replication.errors import ReplicationError
from replication.files import paths_of, read_text
from replication.names import one_or_more
from replication.report.document import Document
from replication.report.pasted import pasted_document, pasted_json
from replication.runner.choice import in_full
from replication.runner.options import Options, WorkKeywords
from replication.study.file_options import CommandFolder
from replication.study.model import Evaluation

_log = logging.getLogger(__name__)

MAX_TEXT_BYTES = 20_000_000
_STEM = "verdicts"
_RECORD = f"{_STEM}.json"

Paths = str | Path | Sequence[str | Path]


@dataclass(frozen=True)
class AuditedText:
    results: tuple[ResultVerdict, ...]
    """One for each result in the texts, in order."""

    @property
    def verdict(self) -> Literal["agrees", "disagrees", "undecided"]:
        found = {result.verdict for result in self.results}
        if found & {"impossible", "not reproduced"}:
            return "disagrees"
        return "undecided" if "undecided" in found else "agrees"

    def document(self, *, figures: bool = False) -> Document:
        return pasted_document(self.results, figures=figures)

    def _repr_html_(self) -> str:
        from replication.report.page import fragment

        return fragment(self.document(figures=True))

    def json(self, **more: object) -> str:
        return pasted_json(self.verdict, self.results, **more)


def audit_text(
    results: Paths,
    data: Paths = (),
    *,
    test: str | Path | None = None,
    commands: str | Sequence[str] = (),
    filters: str | Sequence[str] = (),
    folds: int | None = None,
    split: float | None = None,
    seed: int | None = None,
    class_name: str | None = None,
    positive: str | None = None,
    encoding: str | None = None,
    budget: float = Supplied.budget,
    out: str | Path | None = None,
    **keywords: Unpack[WorkKeywords],
) -> AuditedText:
    """Give a verdict on every result in text that Weka printed.

    Parameters
    ----------
    results : Files with what the Explorer, the command line or the Experimenter printed, whole or in part.
    data : The files that the results may be of. With none, the numbers are only checked against each other.
    test : The test file, for a result that had one.
    commands : The schemes to try, for results that do not name theirs.
    filters : A chain of filters to try, for results whose text names none.
    folds, split, seed : The test mode, for results that do not state it. `split` is a percentage.
    class_name : The class attribute. By default it is worked out from the text.
    positive : The class that the Experimenter's precision, recall and F are of. By default, any.
    encoding : The data files', such as `"cp1252"`.
    budget : Seconds to spend, for each result, on searching for what was not stated.
    out : A folder for the report, and for each result as a study. With none, nothing is written.
    **keywords : See `WorkKeywords`. With `weka`, no other release is tried.

    >>> _ = Path("result.txt").write_text("Scheme: weka.classifiers.rules.ZeroR\\nKappa statistic 0")
    >>> audit_text("result.txt", "small.arff").results[0].verdict
    'reproduced'
    """
    options = Options.of_work(keywords, encoding=encoding)
    stated = {"folds": folds, "train_percent": split, "seed": seed}
    Evaluation().changed(**{name: value for name, value in stated.items() if value is not None})
    if not budget >= 0:
        raise ReplicationError(f"`budget` (--budget) must be 0 seconds or more, but it is {budget}.")
    if not (texts := {path: _results_in(path) for path in paths_of(results)}):
        raise ReplicationError("`results` names no file. Give one with text that Weka printed.")
    if test and not data:
        raise ReplicationError("`test` (--test) goes with the training data, as `data` (--data).")
    if out is not None:
        from replication.report.folder import require_usable

        require_usable(Path(out), _RECORD)
    chain = tuple(map(str, in_full(one_or_more(filters), PACKAGE)))
    supplied = Supplied(
        paths_of(data), Path(test) if test else None, one_or_more(commands), folds, split, seed, class_name,
        positive, budget, chain,
    )  # fmt: skip
    reruns, verdicts = Reruns(supplied, options), []
    for path, found in texts.items():
        reruns.folder = CommandFolder(path.parent)
        verdicts += [
            replace(judge(result, reruns, spread=out is not None), file=str(path)) for result in found
        ]
    audited = AuditedText(tuple(verdicts))
    if out is not None:
        _write(audited, Path(out))
    return audited


def _results_in(path: Path) -> list[PastedResult]:
    if found := read_results(read_text(path, limit=MAX_TEXT_BYTES)):
        return found
    raise ReplicationError(
        f"{path}: holds no result that Weka printed. Paste its summary, its attribute selection or the "
        "Experimenter's table. If this is data, give it as `data` (--data); a study's name ends in .toml."
    )


def _write(audited: AuditedText, folder: Path) -> None:
    # Imported late: a verdict in the terminal should not wait for the libraries that write pages.
    from replication.auditing.pasted.equivalent import study_files
    from replication.report.folder import publish
    from replication.report.outputs import document_files

    files = document_files(audited.document(figures=True), _STEM)
    for place, result in enumerate(audited.results, start=1):
        files |= study_files(result, f"study-{place}" if len(audited.results) > 1 else "study", folder)
    publish(folder, files, _RECORD, lambda hashes: audited.json(outputs=hashes))
    _log.info("Wrote %d files to %s.", len(files) + 1, folder)
