"""Edits that shift tokens: null pronouns, and where sentences end."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from replication.errors import ReplicationError
from replication.pronouns.annotation.editor.edits import Edited, is_null
from replication.pronouns.annotation.linking import Span, mention_at, span_of
from replication.pronouns.corpus.links import link
from replication.pronouns.corpus.model import NULL, Mention, Sentence, Story, Token

_OPENING_MARKS = frozenset("“‘«„([")
_CLOSING_MARKS = frozenset((*"”’»)].,;:!?…", "..."))
_STRAIGHT_QUOTES = frozenset("\"'")


def insert_null(story: Story, span: Span) -> Edited:
    """A null subject, the commonest kind, before the selection."""
    null = Mention(0, 0, None, "nominative", "subject", pronoun_type="personal", link_pending=True)
    return _with_null(story, span.sentence, story.sentences[span.sentence], span.start, null)


def move_null(story: Story, span: Span, step: int) -> Edited:
    """If the move gives it another antecedent, it is to be confirmed again."""
    sentence = story.sentences[span.sentence]
    if not is_null(story, span):
        raise ReplicationError("Only a null pronoun can move. Select one.")
    if not 0 <= span.start + step < len(sentence.tokens):
        raise ReplicationError("A null pronoun stays in its sentence. Remove it, and insert another.")
    rest, null = _without_null(sentence, span.start), mention_at(story, span)
    moved = _with_null(story, span.sentence, rest, span.start + step, null)
    if _antecedent_number(*moved) == _antecedent_number(story, span):
        return moved
    return _with_null(story, span.sentence, rest, span.start + step, replace(null, proposed=True))


def _antecedent_number(story: Story, pronoun: Span) -> int | None:
    linked = link(story)
    antecedent = next(own.antecedent for own in linked.links if span_of(own.pronoun) == pronoun)
    return linked.nominals.index(antecedent) if antecedent else None


def remove_null(story: Story, span: Span) -> Edited:
    sentence = story.sentences[span.sentence]
    if not is_null(story, span):
        raise ReplicationError("Written words are removed with “Edit as text”.")
    if len(sentence.tokens) == 1:
        raise ReplicationError("This is the whole sentence. Join it to another first.")
    start = min(span.start, len(sentence.tokens) - 2)
    shorter = _spliced(story, span.sentence, 1, [_without_null(sentence, span.start)])
    return shorter, Span(span.sentence, start, start + 1)


def split(story: Story, span: Span) -> Edited:
    """Start a new sentence at the selection, with the quotation marks that open it."""
    sentence, at = story.sentences[span.sentence], span.start
    while at and not sentence.tokens[at - 1].space_after and _opens(sentence.tokens, at - 1):
        at -= 1
    if at == 0 or any(mention.start < at < mention.stop for mention in sentence.mentions):
        raise ReplicationError("A sentence cannot be split at its start or inside a mention.")
    before = tuple(mention for mention in sentence.mentions if mention.start < at)
    after = _shifted((mention for mention in sentence.mentions if mention.start >= at), -at)
    halves = [
        replace(sentence, tokens=sentence.tokens[:at], mentions=before),
        Sentence(sentence.tokens[at:], after, sentence.line),
    ]
    return _spliced(story, span.sentence, 1, halves), Span(span.sentence + 1, span.start - at, span.stop - at)


def join(story: Story, span: Span) -> Edited:
    """Add the next sentence to this one."""
    if span.sentence + 1 == len(story.sentences):
        raise ReplicationError("This is the last sentence, so there is none to join to it.")
    first, second = story.sentences[span.sentence : span.sentence + 2]
    if second.starts_paragraph or second.comments:
        what = "paragraph break" if second.starts_paragraph else "comment"
        raise ReplicationError(
            f"A {what} stands before the next sentence. To join them, remove it with “Edit as text” first."
        )
    is_glued = _opens(first.tokens, len(first.tokens) - 1) or _closes(second.tokens[0])
    whole = replace(
        first,
        tokens=(*first.tokens[:-1], replace(first.tokens[-1], space_after=not is_glued), *second.tokens),
        mentions=first.mentions + _shifted(second.mentions, len(first.tokens)),
    )
    return _spliced(story, span.sentence, 2, [whole]), span


def _opens(tokens: Sequence[Token], index: int) -> bool:
    """Whether the token is a mark that belongs to the word after it."""
    if tokens[index].form in _STRAIGHT_QUOTES:
        return index == 0 or tokens[index - 1].space_after or tokens[index - 1].form == ":"
    return tokens[index].form in _OPENING_MARKS


def _closes(first: Token) -> bool:
    """Whether a sentence's first token is a mark that belongs to the word before it."""
    return first.form in _CLOSING_MARKS or (first.form in _STRAIGHT_QUOTES and first.space_after)


def _with_null(story: Story, index: int, sentence: Sentence, at: int, null: Mention) -> Edited:
    # It takes over the gap before it, so that no written word is parted from its comma.
    after = sentence.tokens[at : at + 1]
    is_glued = bool(at and after and not sentence.tokens[at - 1].space_after and not after[0].is_word)
    tokens = (*sentence.tokens[:at], Token(NULL, not is_glued, is_null=True), *sentence.tokens[at:])
    mentions = [
        replace(mention, start=mention.start + (mention.start >= at), stop=mention.stop + (mention.stop > at))
        for mention in sentence.mentions
    ]
    longer = replace(sentence, tokens=tokens, mentions=(*mentions, replace(null, start=at, stop=at + 1)))
    return _spliced(story, index, 1, [longer]), Span(index, at, at + 1)


def _without_null(sentence: Sentence, at: int) -> Sentence:
    tokens = [*sentence.tokens[:at], *sentence.tokens[at + 1 :]]
    if 0 < at < len(tokens) and tokens[at - 1].is_word and tokens[at].is_word:
        tokens[at - 1] = replace(tokens[at - 1], space_after=True)
    mentions = tuple(
        replace(mention, start=mention.start - (mention.start > at), stop=mention.stop - (mention.stop > at))
        for mention in sentence.mentions
        if (mention.start, mention.stop) != (at, at + 1)
    )
    return replace(sentence, tokens=tuple(tokens), mentions=mentions)


def _shifted(mentions: Iterable[Mention], by: int) -> tuple[Mention, ...]:
    return tuple(replace(mention, start=mention.start + by, stop=mention.stop + by) for mention in mentions)


def _spliced(story: Story, index: int, count: int, sentences: list[Sentence]) -> Story:
    return replace(story, sentences=(*story.sentences[:index], *sentences, *story.sentences[index + count :]))
