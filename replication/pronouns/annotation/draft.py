"""From raw Turkish text to a story in which every label is proposed."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from replication.errors import ReplicationError
from replication.pronouns.annotation.clauses import Gap, find_subjects
from replication.pronouns.annotation.phrases import Phrase, find_phrases
from replication.pronouns.annotation.sentences import quotations, split_text
from replication.pronouns.annotation.tagger import Tagger
from replication.pronouns.annotation.words import THIRD_SINGULAR, Word
from replication.pronouns.corpus.lexicon import Lexicon, load_lexicon
from replication.pronouns.corpus.model import NULL, Mention, SemanticType, Sentence, Story, Token
from replication.pronouns.corpus.story_format import MAX_SENTENCES, format_story, parse_story

MAX_TEXT_CHARACTERS = 2_000_000
MAX_TOKEN_CHARACTERS = 1_000
MOST_COMMON_TYPE: SemanticType = "physical"
"""For a noun outside the lexicon. Word neighbours do no better: see benchmarks/neighbours.py."""


@dataclass(frozen=True, slots=True)
class Draft:
    story: Story
    words: tuple[tuple[Word, ...], ...]
    """For each sentence, the chosen parse of each written token; null pronouns have none."""


def draft_text(text: str, *, name: str, lexicon: Lexicon | None = None, source: Path | None = None) -> Draft:
    """Every mention is marked as proposed. Nominals of one lemma share an entity; pronouns are not linked."""
    header, sentences = _checked_split(text, source or name)
    tagger = Tagger(lexicon or load_lexicon())
    words = tuple(tuple(tagger.tag(sentence.tokens)) for sentence in sentences)
    story = Story(name, tuple(map(_labelled, sentences, words)), header)
    # Parsing it back gives each sentence its line, and shows that the file will load.
    return Draft(parse_story(format_story(story), name=name), words)


def _checked_split(text: str, name: str | Path) -> tuple[Mapping[str, str], list[Sentence]]:
    if len(text) > MAX_TEXT_CHARACTERS:
        raise ReplicationError(f"{name}: is over {MAX_TEXT_CHARACTERS:,} characters. Split the text.")
    if re.search(r"(?im)^format\s*:\s*story\s+\d", text[:2000]):
        raise ReplicationError(f"{name}: is a story file already. Give raw text.")
    header, sentences = split_text(text)
    if not sentences:
        raise ReplicationError(f"{name}: holds no sentence. Give a file of Turkish text.")
    if len(sentences) > MAX_SENTENCES:
        raise ReplicationError(f"{name}: has over {MAX_SENTENCES:,} sentences. Split the text.")
    longest = max((token.form for sentence in sentences for token in sentence.tokens), key=len)
    if len(longest) > MAX_TOKEN_CHARACTERS:
        raise ReplicationError(
            f"{name}: has a word of {len(longest):,} characters, {longest[:20]}…. Remove it."
        )
    return header, sentences


def _labelled(sentence: Sentence, words: tuple[Word, ...]) -> Sentence:
    phrases = find_phrases(words)
    gaps = find_subjects(words, phrases, quotations(sentence.tokens))
    # A main clause's subject comes before that of the clause inside it, and both before a possessor.
    gaps.sort(key=lambda gap: gap.case != "nominative")
    gaps += [
        Gap(phrase.opening, "genitive", "object", phrase.null_possessor)
        for phrase in phrases
        if phrase.null_possessor
    ]
    tokens: list[Token] = []
    mentions: list[Mention] = []
    moved: list[int] = []
    for index, token in enumerate(sentence.tokens):
        for gap in gaps:
            if gap.before == index:
                mentions.append(_null(gap, len(tokens)))
                tokens.append(Token(NULL, is_null=True))
        moved.append(len(tokens))
        tokens.append(token)
    mentions += [_mention(phrase, moved[phrase.start], moved[phrase.stop - 1] + 1) for phrase in phrases]
    return replace(sentence, tokens=tuple(tokens), mentions=tuple(mentions))


def _null(gap: Gap, at: int) -> Mention:
    person, number = gap.agreement
    null = Mention(at, at + 1, None, gap.case, gap.role, person=person, number=number, proposed=True)
    return replace(null, pronoun_type="personal", link_pending=True)


def _mention(phrase: Phrase, start: int, stop: int) -> Mention:
    head = phrase.head
    person, number = head.agreement or THIRD_SINGULAR
    mention = Mention(start, stop, None, head.case, phrase.role, person=person, number=number, proposed=True)
    if head.pronoun_type:
        return replace(mention, pronoun_type=head.pronoun_type, link_pending=True)
    kind = _semantic_type(head)
    is_referring = head.pos == "Noun" and not head.is_finite and kind not in ("time", "abstract")
    entity = re.sub(r"\W", "", head.lemma) if is_referring else None
    return replace(mention, semantic_type=kind, entity=entity or None)


def _semantic_type(word: Word) -> SemanticType:
    if word.is_name and word.known_type in (None, "abstract"):
        return "place" if word.case == "locative" else "human"
    if word.known_type:
        return word.known_type
    if word.has("Ness"):
        return "abstract"
    if word.has("Agt"):
        return "human"
    return "time" if word.parse and word.parse.kind == "Time" else MOST_COMMON_TYPE
