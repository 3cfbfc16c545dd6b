"""What a person can do to a story's labels. Each edit gives a new story, and what to select in it."""

from dataclasses import replace
from typing import Literal

from pydantic import BaseModel, ConfigDict

from replication.errors import ReplicationError
from replication.pronouns.annotation.draft import draft_text
from replication.pronouns.annotation.linking import (
    Span,
    mention_at,
    mentions_by_span,
    with_entity,
    with_links,
    with_mentions,
)
from replication.pronouns.corpus.check import COORDINATORS
from replication.pronouns.corpus.labels import NAME
from replication.pronouns.corpus.model import (
    Case,
    Mention,
    Number,
    PronounType,
    Role,
    SemanticType,
    Sentence,
    Story,
)
from replication.pronouns.corpus.turkish import plain

Edited = tuple[Story, Span]


class Labels(BaseModel):
    """Only the fields that are given change."""

    model_config = ConfigDict(extra="forbid")

    entity: str | None = None
    case: Case | None = None
    role: Role | None = None
    semantic_type: SemanticType | None = None
    pronoun_type: PronounType | None = None
    person: Literal[1, 2, 3] = 3
    number: Number | None = None
    number_waiver: str | None = None
    morphology_waiver: str | None = None


def require_span(story: Story, span: Span) -> None:
    exists = 0 <= span.sentence < len(story.sentences)
    if not exists or not 0 <= span.start < span.stop <= len(story.sentences[span.sentence].tokens):
        raise ReplicationError("Those words are not in the story. Select others.")


def is_null(story: Story, span: Span) -> bool:
    return span.stop - span.start == 1 and story.sentences[span.sentence].tokens[span.start].is_null


def _put(story: Story, span: Span, mention: Mention) -> Edited:
    return with_mentions(story, {**mentions_by_span(story), span: mention}), span


def mark(story: Story, span: Span) -> Edited:
    """Make the words a mention. If their noun has one already, that one is widened or narrowed to them."""
    sentence, mentions = story.sentences[span.sentence], mentions_by_span(story)
    if span in mentions:
        return story, span
    last = sentence.tokens[span.stop - 1]
    if last.is_null or not last.is_word:
        raise ReplicationError("A mention ends on a written word. Select up to one.")
    mention = _drafted(last.form, span)
    if old := _same_noun(sentence, mention):
        del mentions[Span(span.sentence, old.start, old.stop)]
        like = old if old.stop == span.stop else mention  # the last word gives case and number
        mention = replace(old, start=span.start, stop=span.stop, case=like.case, number=like.number)
    elif _is_group(sentence, mention):
        like = next((inner for inner in sentence.mentions if inner.stop == span.stop), mention)
        mention = Mention(
            span.start, span.stop, None, like.case, like.role, like.semantic_type, number="plural"
        )
    if any(mention.crosses(other) for at, other in mentions.items() if at.sentence == span.sentence):
        raise ReplicationError("Mentions may nest, but not cross. Select all of the other mention, or none.")
    return with_mentions(story, {**mentions, span: mention}), span


def _drafted(word: str, span: Span) -> Mention:
    """A mention over `span`, with the labels that `draft` gives its last word."""
    (sentence,) = draft_text(word, name="word").story.sentences
    written = (mention for mention in sentence.mentions if not sentence.tokens[mention.start].is_null)
    like = next(written, Mention(0, 0, None, "nominative", "object"))
    return replace(like, start=span.start, stop=span.stop, entity=None, proposed=False)


def _written_inside(sentence: Sentence, outer: Mention) -> list[Mention]:
    inside = filter(outer.holds, sentence.mentions)
    return [inner for inner in inside if not sentence.tokens[inner.stop - 1].is_null]


def _is_group(sentence: Sentence, mention: Mention) -> bool:
    """Whether it is a coordination, as *tilki ile karga* and *tilkiyle karga* are. Each conjunct stays."""
    words = [plain(token.form) for token in sentence.tokens[mention.start : mention.stop]]
    conjuncts = [inner for inner in _written_inside(sentence, mention) if inner.stop < mention.stop]
    if any(word in COORDINATORS for word in words):
        return bool(conjuncts) or (mention in sentence.mentions and mention.number == "plural")
    return any(inner.case == "instrumental" for inner in conjuncts)


def _same_noun(sentence: Sentence, new: Mention) -> Mention | None:
    """The mention that ends on the same word, or else the start of a name: *[Nasreddin] Hoca*."""
    is_group = _is_group(sentence, new)
    for old in sentence.mentions:
        if old.stop == new.stop and _is_group(sentence, old) == is_group:
            return old
    match _written_inside(sentence, new):
        case [old] if old.case == "nominative" and old.is_pronoun == new.is_pronoun and not is_group:
            return old
    return None


def unmark(story: Story, span: Span) -> Edited:
    """The labels go, and the words stay."""
    if is_null(story, span):
        raise ReplicationError("A null pronoun cannot stand without labels. Remove it whole.")
    mention_at(story, span)
    others = {at: mention for at, mention in mentions_by_span(story).items() if at != span}
    return with_mentions(story, others), span


def label(story: Story, span: Span, labels: Labels) -> Edited:
    story, _ = mark(story, span)
    given = labels.model_dump(exclude_unset=True)
    old = mention_at(story, span)
    mention = replace(old, **given)
    if labels.entity is not None and not NAME.fullmatch(labels.entity):
        raise ReplicationError(f"{labels.entity[:60]!r} is not an entity id. Use one word.")
    if "semantic_type" in given:
        if is_null(story, span):
            raise ReplicationError("A null pronoun takes a pronoun type, not a semantic type.")
        mention = with_entity(replace(mention, pronoun_type=None, person=3), mention.entity)
    elif mention.is_pronoun and not old.is_pronoun:
        mention = with_entity(replace(mention, semantic_type=None, name=None), None)
    if "entity" in given and (labels.entity is None or labels.entity != old.entity):
        mention = with_entity(mention, mention.entity)
    return _put(story, span, mention)


def link_to(story: Story, span: Span, target: Span) -> Edited:
    """Words that are not yet a mention become one."""
    require_span(story, target)
    story, _ = mark(story, target)
    if mention_at(story, target).is_pronoun or target == span:
        raise ReplicationError("A link ends at a nominal other than itself. Choose one, or “Cancel link”.")
    if mention_at(story, span).is_pronoun and (target.sentence, target.stop) >= (span.sentence, span.stop):
        raise ReplicationError(
            "An antecedent comes before its pronoun. If none does, choose “No antecedent”."
        )
    return with_links(story, {span: target}), span


def no_antecedent(story: Story, span: Span) -> Edited:
    mention = mention_at(story, span)
    if not mention.is_pronoun:
        raise ReplicationError("Only a pronoun has an antecedent. Select one.")
    return _put(story, span, replace(with_entity(mention, None), link_pending=False, no_antecedent=True))


def confirm(story: Story, span: Span) -> Edited:
    return _put(story, span, replace(mention_at(story, span), proposed=False))


def confirm_sentence(story: Story, span: Span) -> Edited:
    mentions = {
        at: replace(mention, proposed=False) if at.sentence == span.sentence else mention
        for at, mention in mentions_by_span(story).items()
    }
    return with_mentions(story, mentions), span
