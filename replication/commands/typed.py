"""Commands that the user typed, as a study with no file. They are no stranger's, so they skip the guard."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from replication.errors import ReplicationError
from replication.names import one_or_more
from replication.runner.analysis import Analysis
from replication.runner.choice import engine_for
from replication.runner.engines import WekaEngine
from replication.runner.options import Options
from replication.runner.setup import Setup, read_data
from replication.study.model import VERSION, DataEntry, Evaluation, Experiment, Study


class _SetupWithoutStudyFile(Setup):
    @property
    def files(self) -> dict[Path, str]:
        source = self.analyses[0].source
        return {**source.files, **source.commands.hashes}


def typed_setup(options: Options, commands: str | Sequence[str], *, folds: int | None) -> Setup:
    """The commands are numbered from 1, and run on the Weka that `evaluate` would choose."""
    if options.study or options.corpus or options.assume:
        raise ReplicationError("`commands` (-c) stand in place of a study, its corpus and its assumptions.")
    if not options.data:
        raise ReplicationError("`commands` (-c) need `data` (--data): a data file or a DataFrame.")
    experiments = typed_experiments(commands)
    engine = engine_for([experiment.weka_command for experiment in experiments], options)
    entry, plan = typed_entry(options, positive=options.positive), typed_plan(folds=folds, seed=options.seed)
    title = options.data.name if options.frame is None else "DataFrame"
    study = typed_study(engine, entry, plan, title=title, experiment=experiments)
    analysis = Analysis(read_data(entry, study, options, Path(), trusted=True), engine, options.runner())
    for reason in analysis.not_run.values():
        raise ReplicationError(f"{analysis.data.name}: {reason}")
    return _SetupWithoutStudyFile(options, study, options.data, "", engine, (analysis,))


def typed_experiments(commands: str | Sequence[str]) -> tuple[Experiment, ...]:
    numbered = enumerate(one_or_more(commands), 1)
    return tuple(Experiment.model_construct(no=no, command=text) for no, text in numbered)


def typed_entry(options: Options, filters: str | Sequence[str] = (), **stated: object) -> DataEntry:
    stated |= {"class": options.class_name, "regression": options.regression, "encoding": options.encoding}
    entry = DataEntry(file=str(options.data)).changed(**stated)
    return entry.model_copy(update={"filters": one_or_more(filters)})


def typed_plan(**stated: object) -> Evaluation:
    return Evaluation().changed(**{key: value for key, value in stated.items() if value is not None})


def typed_study(
    engine: WekaEngine, entry: DataEntry, plan: Evaluation, title: str = "", **work: Any
) -> Study:
    return Study(
        format=VERSION, title=title, weka=engine.build.version, data=(entry,), evaluation=plan, **work
    )
