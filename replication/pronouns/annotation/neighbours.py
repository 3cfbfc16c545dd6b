"""Count vectors over lemmas, and the words that lie nearest to a word."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal
from unicodedata import normalize

from replication.errors import ReplicationError, suggest
from replication.pronouns.annotation.tagger import Tagger
from replication.pronouns.annotation.words import Word
from replication.pronouns.corpus.lexicon import Lexicon
from replication.pronouns.corpus.model import Sentence, Token
from replication.pronouns.corpus.morphology import analyse
from replication.pronouns.corpus.turkish import plain

Metric = Literal["cosine", "euclidean"]
Vector = Mapping[str, int]
"""Context lemma → shared sentences. Zeros are left out."""


def distance(one: Vector, other: Vector, metric: Metric) -> float | None:
    """Euclidean: |a − b|. Cosine: 1 − a·b / (|a| |b|), which is undefined (None) for a vector of zeros."""
    product = sum(count * other.get(lemma, 0) for lemma, count in one.items())
    first, second = (sum(count * count for count in vector.values()) for vector in (one, other))
    if metric == "euclidean":
        return math.sqrt(first + second - 2 * product)
    return 1 - math.sqrt(product * product / (first * second)) if first and second else None


class WordSpace:
    """Which nouns, verbs and adjectives each sentence holds, by lemma: *fincanda* counts as *fincan*."""

    def __init__(self, sentences: Iterable[Sentence], lexicon: Lexicon) -> None:
        self._tagger = Tagger(lexicon)
        self._sentences_with: dict[str, list[set[str]]] = defaultdict(list)
        self.nouns: set[str] = set()
        self.sentences = 0
        for sentence in sentences:
            words = self._tagger.tag([token for token in sentence.tokens if not token.is_null])
            lemmas = {plain(word.lemma) for word in words if _has_content(word)}
            self.nouns |= {plain(word.lemma) for word in words if _has_content(word) and word.is_noun}
            self.sentences += 1
            for lemma in lemmas:
                self._sentences_with[lemma].append(lemmas)
        self.lemmas = sorted(self._sentences_with)

    def lemma_of(self, form: str) -> str:
        """The lemma under which a word, inflected or not, was counted."""
        # In an ASCII locale, the Turkish letters of an argument arrive as escaped bytes.
        form = normalize("NFC", form.encode(errors="surrogateescape").decode(errors="replace"))
        likeliest = self._tagger.tag([Token(form)])[0].lemma
        for lemma in map(plain, (form, likeliest, *(parse.lemma for parse in analyse(form)))):
            if lemma in self._sentences_with:
                return lemma
        cure = suggest(plain(likeliest), self.lemmas) if self.lemmas else "Give some Turkish text."
        raise ReplicationError(f"{form!r} is no noun, verb or adjective of these texts. {cure}")

    def vector(self, lemma: str, context: Sequence[str] | None = None) -> Vector:
        """How many sentences the lemma shares with each context word but itself; by default, all lemmas."""
        shared = Counter(other for sentence in self._sentences_with[lemma] for other in sentence - {lemma})
        return shared if context is None else {other: shared[other] for other in context if shared[other]}

    def nearest(self, lemma: str, vectors: Mapping[str, Vector], metric: Metric) -> list[tuple[float, str]]:
        """The other lemmas of `vectors`, nearest first, and in alphabetical order where they tie."""
        distances = ((distance(vectors[lemma], vector, metric), other) for other, vector in vectors.items())
        return sorted((far, other) for far, other in distances if far is not None and other != lemma)


def _has_content(word: Word) -> bool:
    return (word.is_verbal or word.pos in ("Noun", "Adj")) and not word.pronoun_type
