"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from replication.errors import ReplicationError

StudyFile = Annotated[
    Path | None, Argument(metavar="[STUDY]", help="A study file. By default, the thesis's.")
]
CorpusPath = Annotated[
    Path | None,
    Option("--corpus", help="Stories or CorefUD, a file or a folder, in place of the study's data."),
]
DataFile = Annotated[
    Path | None, Option("--data", help="An ARFF, CSV or xlsx file in place of the study's data.")
]
ClassName = Annotated[
    str | None, Option("--class", metavar="NAME", help="The class attribute. By default, the last.")
]
Positive = Annotated[
    str | None, Option("--positive", metavar="LABEL", help="The class that precision, recall and F are of.")
]
Seed = Annotated[int | None, Option("--seed", help="The seed of the folds. By default, the study's.")]
Assume = Annotated[
    list[str] | None,
    Option("--assume", metavar="NAME=READING", help="Another reading of an assumption. Repeatable."),
]
Weka = Annotated[str | None, Option("--weka", metavar="bundled|classic|JAR", help="The Weka to run.")]
Libsvm = Annotated[
    Path | None, Option("--libsvm", metavar="JAR", help="libsvm's jar, to go with --weka JAR.")
]
EngineName = Annotated[
    str,
    Option("--engine", metavar="weka|ports", help="Real Weka, or the faithful ports, which need no Java."),
]
Jobs = Annotated[int | None, Option("--jobs", help="Worker processes. By default one a core, up to 8.")]
NoCache = Annotated[bool, Option("--no-cache", help="Neither read nor write the cache of results.")]
Heap = Annotated[str | None, Option("--heap", metavar="SIZE", help="Each worker's Java heap, such as 4g.")]
Scheduler = Annotated[str | None, Option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")]
Language = Annotated[Literal["en", "tr"], Option("--lang", help="The language of the reports' headings.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]


def assignments(
    texts: list[str] | None, option: str = "--assume", form: str = "NAME=READING"
) -> dict[str, str]:
    found: dict[str, str] = {}
    for text in texts or ():
        name, equals, value = (part.strip() for part in text.partition("="))
        if not equals:
            raise ReplicationError(f"{option} takes {form}, but it got {text!r}.")
        if found.setdefault(name, value) != value:
            raise ReplicationError(f"{option} gives {name} twice. Keep one.")
    return found
