"""A corpus as a source of rows: one for each pair of a pronoun and a candidate."""

import logging
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from replication.dataset.folds import Rows
from replication.dataset.model import Dataset
from replication.errors import ReplicationError
from replication.messages import Message
from replication.pronouns.assumptions import assumptions_of
from replication.pronouns.corpus.links import Placed, count_unlinked, unlinked_note
from replication.pronouns.corpus.load import load_corpus
from replication.pronouns.corpus.model import Corpus
from replication.pronouns.features.resolution import Flags, between_flags, nearest_flags
from replication.pronouns.features.rows import PairData, pair_data
from replication.runner.analysis import Analysis
from replication.runner.source import Groups, Source
from replication.study.model import BUNDLED, DataEntry, Study
from replication.tables.kind import UnavailableError
from replication.tables.provenance import missing_values_note

_log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False, kw_only=True)
class CorpusSource(Source):
    row_heading = "[Candidate] and {pronoun}; Ø is an unspoken pronoun"

    corpus: Corpus

    @cached_property
    def pairs(self) -> PairData:
        return pair_data(self.corpus, assumptions_of(self.study))

    def rows(self) -> Dataset:
        if len(np.unique(self.pairs.data.classes)) < 2:
            raise ReplicationError(
                f"{self.corpus.name}: gives no positive and negative pairs. Link pronouns to their "
                "antecedents, or add stories."
            )
        return self.pairs.data

    @cached_property
    def kept(self) -> Flags:
        if assumptions_of(self.study).negatives == "between":
            return between_flags(self.pairs.pronouns)
        return super().kept

    def allows(self, assumption: str, reading: str) -> bool:
        return (assumption, reading) == ("negatives", "between") or super().allows(assumption, reading)

    @property
    def groups(self) -> Groups:
        return Groups("stories", self.pairs.story_of_row[self.used], len(self.corpus.stories))

    def baselines(self) -> dict[str, Rows]:
        """The nearest of all candidates. Of those kept, it would too often be the antecedent."""
        is_nearest = nearest_flags(self.pairs.pronouns)[self.used]
        return {"nearest": np.where(is_nearest, 0, 1)}  # `positive` is declared first

    def open_assumptions(self, tables: Collection[str]) -> set[str]:
        found = {"fragments", "distance", "positives", "agreement_filter"}
        if "resolution" in tables:
            found |= {"resolution_predictions", "no_positive"}
        if self.study.evaluation.method == "cross-validation" and len(set(self.groups.of_row.tolist())) > 1:
            found.add("folds")
        return found

    def summary(self) -> str:
        return Message(
            "Corpus: {name} ({stories} stories, {pronouns:,} pronouns, {pairs:,} pairs). A pair is a pronoun "
            "and an earlier noun, and is positive if that noun is the pronoun's antecedent.",
            name=self.corpus.name, stories=len(self.corpus.stories), pronouns=len(self.pairs.pronouns),
            pairs=len(self.all_rows),
        )  # fmt: skip

    def remarks(self) -> list[str]:
        remarks: list[str] = []
        if not self.kept.all():
            remarks.append("The thesis describes no such step.")
        if unlinked := count_unlinked(self.corpus.stories):
            remarks.append(unlinked_note(unlinked))
        if foreign := sum(story.is_foreign for story in self.corpus.stories):
            text = "{count} of the stories are not in Turkish, and were read without its lexicon and rules."
            remarks.append(Message(text, count=foreign))
        return [*remarks, *missing_values_note(self.all_rows)]

    def caveat(self) -> str:
        return (
            "The bundled stories are model-written and model-labelled, and are not the thesis's corpus, "
            "which is lost. These results illustrate the method; they neither confirm nor refute the "
            "printed figures."
        )

    def describe_row(self, row: int) -> tuple[str, str]:
        paired, pair = self.pairs.pair_of_row[self.used[row]]
        place = f"{paired.story.name}, line {paired.pronoun.sentence.line}"
        return place, _in_sentences(pair.candidate, paired.pronoun)


def _in_sentences(candidate: Placed, pronoun: Placed) -> str:
    """`[Tilki] kargayı gördü. {Ø} Ona seslendi.`, with … for any sentences between the two."""
    marks = (pronoun, "{", "}"), (candidate, "[", "]")
    sentences = {placed.sentence_index: placed.sentence for placed in (candidate, pronoun)}
    texts = []
    for index, sentence in sentences.items():
        forms = [token.form for token in sentence.tokens]
        for placed, opening, closing in marks:
            if placed.sentence_index == index:
                forms[placed.mention.start] = opening + forms[placed.mention.start]
                forms[placed.mention.stop - 1] += closing
        texts.append(sentence.written_as(forms))
    return (" … " if pronoun.sentence_index - candidate.sentence_index > 1 else " ").join(texts)


def noted_corpus(path: str | Path | None) -> Corpus:
    """The corpus, with what was derived, skipped or not linked yet told to the user."""
    corpus = load_corpus(path)
    for note in corpus.notes:
        _log.info("%s", note)
    if unlinked := count_unlinked(corpus.stories):
        _log.warning("%s", unlinked_note(unlinked))
    return corpus


def read_corpus_source(entry: DataEntry, study: Study, folder: Path) -> CorpusSource:
    corpus = noted_corpus(None if entry.corpus == BUNDLED else folder / str(entry.corpus))
    return CorpusSource(
        entry=entry, study=study, files=corpus.files, is_stand_in=corpus.has_bundled_stories, corpus=corpus
    )


def pairs_of(analysis: Analysis, otherwise: str = "and this is a data file") -> PairData:
    """All the pairs, even those that `negatives` drops: they are the rows of `analysis.on_every_row`."""
    if not isinstance(analysis.source, CorpusSource):
        raise UnavailableError(Message("it needs a corpus, {otherwise}", otherwise=Message(otherwise)))
    return analysis.source.pairs
