"""The pairs of a corpus as a data set, with each row traced to its sentence."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np

from replication.dataset.coding import alphabetical
from replication.dataset.folds import Rows
from replication.dataset.model import Attribute, Dataset
from replication.dataset.sheets import write_csv
from replication.pronouns.assumptions import CorpusAssumptions
from replication.pronouns.corpus.model import Corpus
from replication.pronouns.features.pairs import Pair, PairedPronoun, pair_pronouns
from replication.pronouns.features.vectors import COLUMNS, vector

_TRACE_COLUMNS = (
    "row", "story", "sentence", "line", "pronoun", "pronoun_word", "candidate_sentence", "candidate",
    "candidate_word", "class", "text",
)  # fmt: skip


@dataclass(frozen=True, eq=False)
class PairData:
    """The rows of `data` are the pairs of `pronouns`, in order."""

    corpus: Corpus
    pronouns: tuple[PairedPronoun, ...]
    data: Dataset

    @cached_property
    def pair_of_row(self) -> list[tuple[PairedPronoun, Pair]]:
        return [(paired, pair) for paired in self.pronouns for pair in paired.pairs]

    @cached_property
    def pronoun_of_row(self) -> Rows:
        return np.repeat(np.arange(len(self.pronouns)), [len(paired.pairs) for paired in self.pronouns])

    @cached_property
    def story_of_pronoun(self) -> Rows:
        index = {story.name: number for number, story in enumerate(self.corpus.stories)}
        return np.array([index[paired.story.name] for paired in self.pronouns], dtype=np.intp)

    @property
    def story_of_row(self) -> Rows:
        return self.story_of_pronoun[self.pronoun_of_row]

    def trace_csv(self, kept: Iterable[bool]) -> str:
        """A line for each pair that is `kept`. All count from 1, and words from the start of the story."""
        lines, previous = [], None
        for row, (paired, pair) in enumerate(compress(self.pair_of_row, kept), start=1):
            pronoun, candidate = paired.pronoun, pair.candidate
            of_pronoun = pronoun.sentence_index + 1, pronoun.sentence.line, pronoun.text, pronoun.position
            of_candidate = candidate.sentence_index + 1, candidate.text, candidate.position
            label = "positive" if pair.positive else "negative"
            text = "" if paired is previous else pronoun.sentence.text()
            lines.append((row, paired.story.name, *of_pronoun, *of_candidate, label, text))
            previous = paired
        return write_csv(_TRACE_COLUMNS, lines)


def pair_data(corpus: Corpus, assumptions: CorpusAssumptions) -> PairData:
    pronouns = tuple(pair_pronouns(corpus.stories, assumptions))
    vectors = [vector(paired.pronoun, pair) for paired in pronouns for pair in paired.pairs]
    attributes = tuple(
        Attribute(name, "nominal", labels) if labels else Attribute(name, "numeric")
        for name, labels in COLUMNS.items()
    )
    values = np.empty((len(vectors), len(attributes)))
    for index, cells in enumerate(zip(*vectors, strict=True)):
        codes = {label: code for code, label in enumerate(attributes[index].labels)}
        values[:, index] = [codes.get(cell, np.nan) for cell in cells] if codes else cells
    data = Dataset(corpus.name, attributes, values, np.ones(len(values)), len(attributes) - 1)
    is_sorted = assumptions.value_order == "alphabetical"
    return PairData(corpus, pronouns, alphabetical(data) if is_sorted else data)
