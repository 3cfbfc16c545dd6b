"""`replication init`."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from replication.auditing.listing import command_key, file_key, is_listing, listed_rows
from replication.auditing.new_study import data_entry, study_text, usual_commands
from replication.auditing.paper import read_published
from replication.bridge.builds import bundled
from replication.bridge.classic import ClassicUnavailableError, classic
from replication.bridge.published import exists_somewhere
from replication.dataset.model import Dataset
from replication.errors import ReplicationError
from replication.files import paths_of
from replication.names import find, one_or_more, position_of
from replication.overwriting import write_files
from replication.runner.loading import load_data
from replication.study.command import WekaCommand
from replication.study.model import load_study


def init(
    data: str | Path | Sequence[str | Path],
    *,
    out: str | Path = "study.toml",
    commands: str | Sequence[str] = (),
    published: str | Path | None = None,
    class_name: str | None = None,
    positive: str | None = None,
    regression: bool = False,
    encoding: str | None = None,
    weka_version: str | None = None,
) -> Path:
    """Write a commented study for one or more data files, and return its path.

    Parameters
    ----------
    data : The paper's data files.
    out : The study file, which runs as it stands. A file with other content is never replaced.
    commands : The experiments' Weka commands. With none here or in `published`, a few usual ones.
    published : The paper's numbers. A list with a column `command` gives experiments too.
    class_name, positive, regression, encoding : As in `Keywords`.
    weka_version : The paper's Weka. By default, the bundled one's.

    >>> init("small.arff", commands=["J48", "IBk -K 3"]).name
    'study.toml'
    """
    if not (paths := paths_of(data)):
        raise ReplicationError("Name at least one data file.")
    target = Path(out) / "study.toml" if Path(out).is_dir() else Path(out)
    if len({_name(path).casefold() for path in paths}) < len(paths):
        raise ReplicationError(
            "Two data files have one name, which is what tells their results apart. Rename one."
        )
    datasets = [
        load_data(path, class_name=class_name, regression=regression, encoding=encoding) for path in paths
    ]
    given = [WekaCommand.parse(text) for text in one_or_more(commands)]
    given += _listed_commands(Path(published), paths) if published else []
    distinct: dict[tuple[str, ...], WekaCommand] = {}
    for command in given or usual_commands(datasets):
        distinct.setdefault(command_key(command), command)
    entries = [
        data_entry(_name(path), _relative(path, target), dataset, _positive(dataset, positive), encoding)
        for path, dataset in zip(paths, datasets, strict=True)
    ]
    text = study_text(
        datasets,
        entries,
        list(distinct.values()),
        title=f"A study of {', '.join(path.stem for path in paths)}",
        weka=weka_version or bundled().version,
        published=_relative(Path(published), target) if published else None,
    )
    content = text.encode(errors="replace")
    load_study(target, content=content)  # refuses what a run would
    for command in distinct.values():
        _require_known(command)
    write_files({target: content})
    return target


def _require_known(command: WekaCommand) -> None:
    """Without the classic build, a class that the bundled one lacks may still be right."""
    with suppress(ClassicUnavailableError):
        if (reason := bundled().lacks(command)) and classic() and not exists_somewhere(command):
            raise ReplicationError(reason)


def _listed_commands(published: Path, paths: Sequence[Path]) -> list[WekaCommand]:
    sheets, _ = read_published(published)
    rows = [row for sheet in sheets if is_listing(sheet) for row in listed_rows(sheet)]
    keys = {"", *(file_key(path.name) for path in paths)}
    commands = [row.command for row in rows if file_key(row.file) in keys]
    if rows and not commands:
        named = ", ".join(sorted({row.file for row in rows})[:20])
        raise ReplicationError(f"{published}: has no row about {paths[0].name}; it names {named}. Add one.")
    return commands


def _name(path: Path) -> str:
    return re.sub(r"[^\w.-]+", "-", path.stem)[:60]


def _positive(data: Dataset, positive: str | None) -> str | None:
    if not (labels := data.class_attribute.labels):
        return None
    if positive:
        return labels[position_of(positive, labels, f"{data.name}: the class")]
    return labels[find("positive", labels) or 0]


def _relative(path: Path, study: Path) -> str:
    folder = study.resolve().parent
    on_one_drive = path.resolve().drive == folder.drive
    whole = path.parent.resolve() / path.name  # a link keeps its own name, by which results are listed
    return Path(os.path.relpath(whole, folder) if on_one_drive else whole).as_posix()
