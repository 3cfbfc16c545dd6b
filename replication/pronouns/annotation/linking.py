"""Writing links into a story, whether a person or a classifier chose them."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from replication.errors import ReplicationError
from replication.names import fold
from replication.pronouns.corpus.labels import NO_ANTECEDENT
from replication.pronouns.corpus.links import Placed, link
from replication.pronouns.corpus.model import Mention, Story
from replication.pronouns.corpus.turkish import lower


class Span(NamedTuple):
    """`tokens[start:stop]` of a sentence. No two mentions share one."""

    sentence: int
    start: int
    stop: int


def span_of(placed: Placed) -> Span:
    return Span(placed.sentence_index, placed.mention.start, placed.mention.stop)


def mention_at(story: Story, span: Span) -> Mention:
    for mention in story.sentences[span.sentence].mentions:
        if (mention.start, mention.stop) == (span.start, span.stop):
            return mention
    raise ReplicationError("These words are not a mention. Mark them first.")


def mentions_by_span(story: Story) -> dict[Span, Mention]:
    return {
        Span(index, mention.start, mention.stop): mention
        for index, sentence in enumerate(story.sentences)
        for mention in sentence.mentions
    }


def with_mentions(story: Story, mentions: Mapping[Span, Mention]) -> Story:
    """The same words, with these mentions and no others."""
    grouped: list[list[Mention]] = [[] for _ in story.sentences]
    for span, mention in mentions.items():
        grouped[span.sentence].append(mention)
    pairs = zip(story.sentences, grouped, strict=True)
    return replace(story, sentences=tuple(replace(sentence, mentions=tuple(own)) for sentence, own in pairs))


def with_entity(mention: Mention, entity: str | None) -> Mention:
    """The mention in that entity, without the link that it had. A pronoun in none is not linked yet."""
    is_pending = mention.is_pronoun and entity is None
    return replace(mention, entity=entity, antecedent=None, no_antecedent=False, link_pending=is_pending)


def with_links(story: Story, links: Mapping[Span, Span]) -> Story:
    """Each key joins the entity of its nominal. If it is a pronoun, that nominal becomes its antecedent."""
    mentions = mentions_by_span(story)
    ids = {fold(mention.entity) for mention in mentions.values() if mention.entity}
    names = {
        fold(name) for mention in mentions.values() for name in (mention.name, mention.antecedent) if name
    }
    names.add(NO_ANTECEDENT)
    for source, target in links.items():
        entity = mentions[target].entity or _unused(story, target, ids)
        mentions[target] = replace(mentions[target], entity=entity)
        mentions[source] = with_entity(mentions[source], entity)
    # An entity id points to its nearest nominal, so any other needs a name.
    for own in link(with_mentions(story, mentions)).links:
        source = span_of(own.pronoun)
        if source in links and (own.antecedent is None or span_of(own.antecedent) != links[source]):
            target = links[source]
            name = mentions[target].name or _unused(story, target, names)
            mentions[target] = replace(mentions[target], name=name)
            mentions[source] = replace(mentions[source], antecedent=name)
    return with_mentions(story, mentions)


def _unused(story: Story, span: Span, taken: set[str]) -> str:
    """A new id or name, from the mention's last word. It is added to `taken`."""
    word = story.sentences[span.sentence].tokens[span.stop - 1].form
    stem = lower(re.split(r"\W", word)[0]) or "x"
    names = (stem if number == 1 else f"{stem}{number}" for number in count(1))
    name = next(name for name in names if fold(name) not in taken)
    taken.add(fold(name))
    return name
