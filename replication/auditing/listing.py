"""Published results as a list, one row for each file and Weka command, with the figures that Weka prints."""

import logging
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import PureWindowsPath

from replication.auditing.cells import PublishedCell, is_blank, read_number
from replication.dataset.sheets import Sheet
from replication.errors import ReplicationError, suggest
from replication.names import bare, fold
from replication.study.command import WekaCommand
from replication.tables.catalogue import Catalogue
from replication.tables.kind import Reference
from replication.tables.scores import SCORES

_log = logging.getLogger(__name__)

_COLUMNS = ("file", "command", "percent_correct", *SCORES, "confusion", "confusion_rows_are_actual", "note")


@dataclass(frozen=True)
class Listed:
    place: str
    file: str
    """Empty in a list that names no files."""
    command: WekaCommand
    figures: Mapping[str, str]


def is_listing(sheet: Sheet) -> bool:
    return "command" in map(bare, sheet.header) and "experiment" not in map(bare, sheet.header)


def file_key(path: str) -> str:
    """`data\\Iris.arff`, `iris.csv` and `iris` are one data set."""
    return re.sub(r"\.(arff|csv|tsv|xlsx)$", "", fold(PureWindowsPath(path).name))


def command_key(command: WekaCommand) -> tuple[str, ...]:
    """`J48` is `weka.classifiers.trees.J48`, and `0.250` is `0.25`."""

    def plain(word: str) -> str:
        if re.fullmatch(r"[0-9]*\.?[0-9]+", word):
            return repr(float(word))
        return word if word.startswith("-") else word.rpartition(".")[2].casefold()

    return tuple(map(plain, command.words()))


def listed_rows(sheet: Sheet) -> Iterator[Listed]:
    known = {bare(name): name for name in _COLUMNS}
    for heading in sheet.header:
        if bare(heading) not in known:
            raise ReplicationError(
                f"{sheet.source}: has the column {heading!r}. {suggest(heading, _COLUMNS)}"
            )
    names = [known[bare(heading)] for heading in sheet.header]
    for line, cells in sheet.rows:
        place = f"{sheet.source}, line {line}"
        row = {name: cell for name, cell in zip(names, cells, strict=True) if not is_blank(cell)}
        row.pop("note", None)
        try:
            command = WekaCommand.parse(row.pop("command", ""))
        except ReplicationError as error:
            raise ReplicationError(f"{place}: {error}") from None
        yield Listed(place, row.pop("file", ""), command, row)


def listing_cells(
    sheet: Sheet, files: Mapping[str, str], catalogues: Mapping[str, Catalogue]
) -> Iterator[PublishedCell]:
    """`files` maps each `file_key` to a data set's name. Rows about other files are passed over."""
    rows, study = list(listed_rows(sheet)), next(iter(catalogues.values())).study
    named = {**files, "": ""} if len(study.data) == 1 else files
    ours = [row for row in rows if file_key(row.file) in named]
    if others := sorted({row.file or "no file" for row in rows if file_key(row.file) not in named}):
        if not ours:
            raise ReplicationError(
                f"{sheet.source}: no row is about the study's data; they name {', '.join(others[:20])}. "
                "Correct the column `file`."
            )
        _log.info("%s: passing over the rows about %s.", sheet.source, ", ".join(others[:20]))
    numbers = {command_key(listed.weka_command): str(listed.no) for listed in reversed(study.experiments)}
    for row in ours:
        if (no := numbers.get(command_key(row.command))) is None:
            raise ReplicationError(
                f"{row.place}: the study has no experiment `{row.command}`. Add it, or remove the row."
            )
        dataset = named[file_key(row.file)]
        catalogue = catalogues[dataset]
        for name, text in row.figures.items():
            if name.startswith("confusion"):
                figures = _matrix(text, no, row.place, catalogue)
            else:
                column = name.replace("percent_correct", "accuracy")
                figures = {catalogue.kinds["scores"].reference(no, column): text}
            percent = True if name == "percent_correct" else None
            for reference, figure in figures.items():
                printed = read_number(figure, reference, catalogue, row.place, percent=percent)
                yield PublishedCell(reference, printed, row.place, dataset)


def _matrix(text: str, no: str, place: str, catalogue: Catalogue) -> dict[Reference, str]:
    rows = [row.split() for row in re.split(r"[;\n]", text) if row.strip()]
    size = len(catalogue.analysis.data.class_attribute.labels) if catalogue.analysis else len(rows)
    if len(rows) != size or any(len(row) != size for row in rows):
        raise ReplicationError(
            f"{place}: the confusion matrix {text[:60]!r} must have {size} rows of {size} counts. Write the "
            "rows, one for each actual class, as in `7 2;3 2`."
        )
    return {
        catalogue.kinds["confusion"].reference(no, f"{actual},{predicted}"): count
        for actual, row in enumerate(rows, start=1)
        for predicted, count in enumerate(row, start=1)
    }
