"""Resolving a story's pronouns with a classifier trained on other stories."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from replication.bridge.builds import answers_as_classic, bundled
from replication.bridge.classic import find_classic
from replication.dataset.coding import joined
from replication.dataset.folds import Split
from replication.errors import ReplicationError
from replication.pronouns.annotation.linking import (
    mentions_by_span,
    span_of,
    with_entity,
    with_links,
    with_mentions,
)
from replication.pronouns.assumptions import assumptions_of
from replication.pronouns.corpus.links import Placed
from replication.pronouns.corpus.model import Corpus, Mention, Story
from replication.pronouns.corpus.turkish import plain
from replication.pronouns.features.resolution import choose
from replication.pronouns.features.rows import PairData, pair_data
from replication.runner.choice import choose_engine
from replication.runner.engines import Engine, Learner, StandInEngine, WekaEngine
from replication.runner.execute import Runner
from replication.runner.options import Options
from replication.runner.predictions import Predictions, Trial, predict
from replication.study.model import Experiment, Study, load_study

_log = logging.getLogger(__name__)

DEFAULT_EXPERIMENT = 1
"""It resolves the most pronouns of the bundled stories, and runs on the bundled Weka."""

_RUN_OF_WORDS = 5
_SHARED_RUNS_IN_A_COPY = 0.3


@dataclass(frozen=True, slots=True)
class ChosenAntecedent:
    pronoun: Placed
    antecedent: Placed | None
    p_positive: float | None
    """The classifier's probability for the chosen pair."""
    candidates: int


class Resolver:
    """One of the thesis's experiments, and the corpus that it learns from."""

    def __init__(self, corpus: Corpus, experiment: int = DEFAULT_EXPERIMENT) -> None:
        study = load_study()
        self.experiment = study.experiment(experiment)
        self.training = pair_data(corpus, assumptions_of(study))
        # The thesis cuts fragments at true links, and may spare true pairs from the filter.
        self._blind = assumptions_of(study).leak_free()
        self._runs = [_runs_of_words(story) for story in corpus.stories]
        self.learner: Learner = _engine(study, self.experiment).learner(
            self.experiment.weka_command, self.training.data, svm_coding=study.assumptions.svm_coding
        )

    def copies_of(self, story: Story) -> list[int]:
        """The corpus's stories that are this one, in whole or in part, whatever their names and labels."""
        own = _runs_of_words(story)
        return [
            index
            for index, runs in enumerate(self._runs)
            if len(own & runs) >= _SHARED_RUNS_IN_A_COPY * min(len(own), len(runs))
        ]

    def resolve(self, stories: Sequence[Story]) -> list[list[ChosenAntecedent]]:
        """For each story, a choice for each pronoun, by a classifier that never saw that story."""
        unlinked = (story.map_mentions(_without_link) for story in stories)
        queries = [pair_data(Corpus(story.name, (story,)), self._blind) for story in unlinked]
        trials = [self._trial(query) for query in queries if len(query.data)]
        # More workers would only start more JVMs.
        runner = Runner(jobs=1) if len(trials) == 1 else Runner()
        predicted = iter(predict(runner, trials, f"Training experiment {self.experiment.no}"))
        return [_choices(query, next(predicted) if len(query.data) else None) for query in queries]

    def _trial(self, query: PairData) -> Trial:
        (story,) = query.corpus.stories
        others = np.flatnonzero(~np.isin(self.training.story_of_row, self.copies_of(story)))
        training = self.training.data.take(others)
        if len(np.unique(training.classes)) < 2:
            raise ReplicationError(
                f"{self.training.corpus.name}: apart from {story.name!r} itself, it lacks positive or "
                "negative pairs to learn from. Use a corpus with more linked stories."
            )
        data = joined(training, query.data)
        return Trial(self.learner, data, [Split(np.arange(len(others)), np.arange(len(others), len(data)))])


def _engine(study: Study, experiment: Experiment) -> Engine:
    if answers_as_classic(experiment.weka_command):  # nothing needs fetching
        return WekaEngine(find_classic() or bundled())
    engine = choose_engine(study, Options())
    if isinstance(engine, StandInEngine):
        _log.warning("%s Its port stands in.", engine.reason)
    return engine


def _without_link(mention: Mention) -> Mention:
    """A pronoun is given no antecedent, since one that is not linked yet would get no candidates."""
    return replace(with_entity(mention, None), link_pending=False, name=None, number_waiver=None)


def _runs_of_words(story: Story) -> set[tuple[str, ...]]:
    tokens = (token for sentence in story.sentences for token in sentence.tokens)
    words = [plain(token.form) for token in tokens if token.is_word and not token.is_null]
    starts = range(max(len(words) - _RUN_OF_WORDS, 0) + 1)
    return {tuple(words[start : start + _RUN_OF_WORDS]) for start in starts}


def _choices(query: PairData, predicted: Predictions | None) -> list[ChosenAntecedent]:
    if predicted is None:
        return [ChosenAntecedent(paired.pronoun, None, None, 0) for paired in query.pronouns]
    positive = predicted.labels.index("positive")
    pairs = (pair for _, pair in query.pair_of_row)
    probability = dict(zip(pairs, predicted.distributions[:, positive].tolist(), strict=True))
    chosen = choose(query.pronouns, predicted.predicted == positive)
    return [
        ChosenAntecedent(paired.pronoun, pair.candidate, probability[pair], len(paired.pairs))
        if pair
        else ChosenAntecedent(paired.pronoun, None, None, len(paired.pairs))
        for paired, pair in zip(query.pronouns, chosen, strict=True)
    ]


def with_proposals(story: Story, choices: Sequence[ChosenAntecedent]) -> tuple[Story, int]:
    """The story with a proposed link for the pronouns that are not linked yet, and how many got one."""
    mentions = mentions_by_span(story)
    links = {}
    for choice in choices:
        span = span_of(choice.pronoun)
        if choice.antecedent and mentions[span].link_pending:
            links[span] = span_of(choice.antecedent)
            mentions[span] = replace(mentions[span], proposed=True)
    return with_links(with_mentions(story, mentions), links), len(links)
