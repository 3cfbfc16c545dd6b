"""`replication neighbours`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from replication.errors import ReplicationError, suggest
from replication.files import read_text
from replication.names import one_or_more
from replication.pronouns.annotation.draft import MAX_TEXT_CHARACTERS
from replication.pronouns.annotation.neighbours import Metric, WordSpace
from replication.pronouns.annotation.sentences import split_text
from replication.pronouns.corpus.lexicon import load_lexicon
from replication.pronouns.corpus.load import COREFUD_SUFFIX, read_corpus
from replication.pronouns.corpus.model import SemanticType, Sentence
from replication.pronouns.corpus.story_format import SUFFIX

_LABELLED = (SUFFIX, COREFUD_SUFFIX)
_RAW = (".txt", ".md")


@dataclass(frozen=True, slots=True)
class Neighbour:
    lemma: str
    distance: float
    semantic_type: SemanticType | None
    """From the lexicon."""
    vector: dict[str, int]
    """Context word → sentences shared with it. Zeros are left out, unless the context words were named."""


@dataclass(frozen=True, slots=True)
class Neighbours:
    word: Neighbour
    neighbours: list[Neighbour]
    metric: Metric
    context: list[str]
    sentences: int


def neighbours(
    word: str,
    *,
    corpus: str | Path | None = None,
    context: Sequence[str] | None = None,
    metric: Metric = "cosine",
    top: int = 10,
    lexicon: str | Path | None = None,
) -> Neighbours:
    """The `top` lemmas whose count vectors lie nearest to that of `word`.

    Parameters
    ----------
    corpus : A file or a folder of stories, CorefUD, text or Markdown. By default, the bundled stories.
    context : A vector holds the number of sentences that a lemma shares with each of these words. By
        default they are every noun, verb and adjective.
    metric : `"cosine"` or `"euclidean"`.
    lexicon : A file of nouns that adds to the bundled ones.

    >>> neighbours("tilkiyi", top=3).word.lemma
    'tilki'
    """
    if metric not in get_args(Metric):
        raise ReplicationError(f"{metric!r} is not a metric. {suggest(metric, get_args(Metric))}")
    if top < 1 or not word.strip():
        raise ReplicationError("name a word, and ask for one neighbour or more.")
    nouns = load_lexicon(lexicon)
    space = WordSpace(read_sentences(corpus), nouns)
    lemma = space.lemma_of(word.strip())
    context_words = " ".join(one_or_more(context or ())).replace(",", " ").split()
    named = list(dict.fromkeys(map(space.lemma_of, context_words))) or None
    vectors = {other: space.vector(other, named) for other in space.lemmas}
    if metric == "cosine" and not vectors[lemma]:
        raise ReplicationError(
            f"{lemma!r} shares no sentence with the context words, so it has no cosine. Name others, or use "
            "the `metric` (--metric) euclidean."
        )

    def described(far: float, near: str) -> Neighbour:
        counts = {other: vectors[near].get(other, 0) for other in named or sorted(vectors[near])}
        return Neighbour(near, far, nouns.semantic_type(near), counts)

    nearest = [described(*found) for found in space.nearest(lemma, vectors, metric)[:top]]
    return Neighbours(described(0.0, lemma), nearest, metric, named or space.lemmas, space.sentences)


def read_sentences(corpus: str | Path | None) -> Iterator[Sentence]:
    """Labels play no part, so raw text will do as well as a corpus."""
    files: list[Path | None] = [None if corpus is None else Path(corpus)]
    if corpus is not None and Path(corpus).is_dir():
        listed = (file for file in sorted(Path(corpus).iterdir()) if file.name[0] != ".")
        files = [file for file in listed if file.suffix.lower() in _LABELLED + _RAW]
    if not files:
        raise ReplicationError(
            f"{corpus}: holds no {', '.join(_LABELLED + _RAW)} file. Name a folder that does."
        )
    for file in files:
        if file is None or file.suffix.lower() in _LABELLED:
            yield from (sentence for story in read_corpus(file).stories for sentence in story.sentences)
        else:
            yield from split_text(read_text(file, limit=2 * MAX_TEXT_CHARACTERS))[1]
