"""How well Weka agrees with itself under another seed, about the most that other random numbers can."""

from collections.abc import Sequence
from dataclasses import replace

from replication.runner.analysis import Analysis
from replication.runner.engines import Learner
from replication.runner.timed_tasks import NextSeed
from replication.study.command import WekaCommand


def reseeded_learners(analysis: Analysis, numbers: Sequence[int]) -> dict[int, Learner]:
    """For those experiments whose classifier has a seed, the same classifier with the next one."""
    learners = {
        no: analysis.learners[no] for no in numbers if not _ignores_seed(analysis.learners[no].command)
    }
    tasks = [NextSeed(learner, analysis.data) for learner in learners.values()]
    answers = analysis.runner.run(tasks, "Looking for seeds")
    return {
        no: replace(learner, command=_with_seed(learner.command, *answer.value))
        for (no, learner), answer in zip(learners.items(), answers, strict=True)
        if answer.value
    }


def _ignores_seed(command: WekaCommand) -> bool:
    """These have one that they never draw on, so another would only cost time, or draw Weka's warning."""
    if command.short_name == "LibSVM":
        return "-B" not in command.options
    if command.short_name in ("J48", "PART"):
        return "-R" not in command.options
    reweights = "-W" not in command.options or command.names("J48") or command.names("DecisionStump")
    return command.short_name == "AdaBoostM1" and reweights and "-Q" not in command.options


def _with_seed(command: WekaCommand, flag: str, seed: str) -> WekaCommand:
    if flag in command.own_options:
        return command.with_option(flag, seed)
    return replace(command, options=(flag, seed, *command.options))
