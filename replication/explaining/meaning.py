"""What a classifier does, and what each of its options means."""

import re
import tomllib
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from replication.bridge.builds import Build
from replication.runner.execute import Runner
from replication.runner.text_tasks import Manual
from replication.study.command import WekaCommand
from replication.tables.table import Column, Table

_FLAG = re.compile(r"-[A-Za-z][\w-]*")
_UNKNOWN = "Weka's help does not describe it."
_COLUMNS = Column("option", "Option"), Column("given", "Value"), Column("meaning", "Meaning")


def meanings(command: WekaCommand, build: Build, runner: Runner) -> Iterator[str | Table]:
    """A paragraph and a table of options for the classifier, then for each base classifier within it."""
    ours = tomllib.loads((Path(__file__).parent / "classifiers.toml").read_text(encoding="utf-8"))
    layers = list(_layers(command))
    manuals = runner.run([Manual(build, layer) for layer in layers], "Reading Weka's help")
    for layer, manual in zip(layers, manuals, strict=True):
        about, flags = manual.value
        texts = {name: f"In Weka's words: {text}" for name, text in {"about": about, **flags}.items() if text}
        texts |= ours.get(layer.short_name, {})
        yield texts.get("about", _UNKNOWN)
        if rows := tuple(
            (flag, value, texts.get(flag, _UNKNOWN)) for flag, value in _flags_and_values(layer)
        ):
            yield Table(f"options-{layer.short_name}", f"Options of {layer.short_name}", _COLUMNS, rows)


def _layers(command: WekaCommand) -> Iterator[WekaCommand]:
    yield command
    base = dict(_flags_and_values(command)).get("-W", "")
    if base.startswith("weka.classifiers.") and " " not in base:
        yield from _layers(WekaCommand(base, command.options[len(command.own_options) + 1 :]))


def _flags_and_values(command: WekaCommand) -> Iterator[tuple[str, str]]:
    """A switch has an empty value."""
    for word, following in pairwise((*command.own_options, "")):
        if _FLAG.fullmatch(word):
            yield word, "" if _FLAG.fullmatch(following) else following
