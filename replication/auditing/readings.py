"""The settings that a paper leaves open, and the readings made from them."""

import logging
import math
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import product

from replication.bridge.builds import Build, bundled
from replication.bridge.classic import ClassicUnavailableError, classic
from replication.errors import ReplicationError
from replication.names import keyword
from replication.runner.analysis import Analysis
from replication.runner.engines import Engine, StandInEngine, WekaEngine
from replication.runner.execute import Runner
from replication.runner.setup import Setup

_log = logging.getLogger(__name__)

SEEDS = 10
MAX_READINGS = 25_000

Reading = dict[str, str]
"""The settings that differ from the study's own."""


class Settings:
    """`choices` holds each setting that can matter to this study, with its own choice first."""

    def __init__(self, setup: Setup, tables: Collection[str], vary: Iterable[str] | None = None) -> None:
        study, evaluation = setup.study, setup.study.evaluation
        self.after_training = study.assumptions.after_training
        """Readings that differ only in these settings share their cross-validation."""
        names = ["weka", "seed", *study.assumptions.readings()]
        wanted = names if vary is None else [keyword(name, names, "a setting to vary") for name in vary]
        self.setup, self.tables = setup, tables
        self._builds = _builds(setup.engine) if "weka" in wanted else {}
        # The lowest are the likeliest to have been used. Repeated cross-validation takes several a run.
        lowest = (1 + step * evaluation.repeats for step in range(SEEDS + 1))
        others = (seed for seed in lowest if abs(seed - evaluation.seed) >= evaluation.repeats)
        seeds = [evaluation.seed, *others][:SEEDS]
        choices = {"weka": list(self._builds), "seed": list(map(str, seeds))}
        sources = [analysis.source for analysis in setup.analyses]
        for name, readings in study.assumptions.readings().items():
            allowed = (choice for choice in readings if all(own.allows(name, choice) for own in sources))
            choices[name] = list(dict.fromkeys((getattr(study.assumptions, name), *allowed)))
        matter = {"weka"}.union(*(analysis.open_assumptions(tables) for analysis in setup.analyses))
        if evaluation.is_shuffled:
            matter.add("seed")
        self.choices = {
            name: choices[name]
            for name in sorted(names, key=self.after_training.__contains__)
            if name in wanted and name in matter and len(choices[name]) > 1
        }
        if not self.choices:
            raise ReplicationError(
                "None of these settings can matter to this study. Leave out `vary` (--vary)."
            )

    def readings(self, *, grid: bool) -> list[Reading]:
        """The study's own, then each setting changed alone, or else every combination."""
        if not grid:
            names = sorted(self.choices, key=lambda name: name not in self.after_training)
            return [{}, *({name: choice} for name in names for choice in self.choices[name][1:])]
        if (size := math.prod(map(len, self.choices.values()))) > MAX_READINGS:
            raise ReplicationError(
                f"The grid has {size:,} readings, over the limit of {MAX_READINGS:,}. Name fewer settings "
                f"as `vary` (--vary), out of {','.join(self.choices)}."
            )
        return [
            {
                name: choice
                for (name, own), choice in zip(self.choices.items(), chosen, strict=True)
                if choice != own[0]
            }
            for chosen in product(*self.choices.values())
        ]

    def training(self, reading: Reading) -> Reading:
        """The part of a reading that can change a prediction."""
        return {name: choice for name, choice in reading.items() if name not in self.after_training}

    def analyses(self, reading: Reading, runner: Runner) -> list[Analysis]:
        assumed = {name: choice for name, choice in reading.items() if name not in ("seed", "weka")}
        study = self.setup.study.assuming(assumed)
        study = study.seeded(int(reading["seed"])) if "seed" in reading else study
        engine = WekaEngine(self._builds[reading["weka"]]) if "weka" in reading else self.setup.engine
        return [
            Analysis(replace(analysis.source, study=study), engine, runner, label(reading))
            for analysis in self.setup.analyses
        ]


def label(reading: Mapping[str, str]) -> str:
    return ", ".join(f"{name}={choice}" for name, choice in reading.items()) or "as in the study"


def _builds(engine: Engine) -> dict[str, Build]:
    """The study's own, then the two that lie furthest apart. A published release goes by its version."""
    if not isinstance(engine, WekaEngine) or isinstance(engine, StandInEngine):
        return {}
    builds = {engine.build.version if engine.build.name == "published" else engine.build.name: engine.build}
    for name, find in (("bundled", bundled), ("classic", classic)):
        try:
            builds.setdefault(name, find())
        except ClassicUnavailableError as error:
            _log.warning("%s", error)
    return builds
