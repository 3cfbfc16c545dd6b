"""Where each mention stands in its story, and which nominal each pronoun points to."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal

from replication.errors import suggest
from replication.messages import Message
from replication.names import fold
from replication.pronouns.corpus.labels import NO_ANTECEDENT
from replication.pronouns.corpus.model import WINDOW, Mention, Sentence, Story

Status = Literal["linked", "no antecedent", "unlinked", "out of window", "forward", "dangling"]

_MAX_SUGGESTIONS = 20
"""Finding the nearest id compares it with every other, so only a story's first dangling links get one."""


@dataclass(frozen=True, slots=True, eq=False)
class Placed:
    """A mention in its story. Its last word gives its position."""

    mention: Mention
    sentence: Sentence
    sentence_index: int
    position: int
    """Words and null pronouns from the start of the story, this one included."""

    @property
    def text(self) -> str:
        return self.sentence.text(self.mention.start, self.mention.stop)

    @property
    def before(self) -> str:
        """Its sentence up to it, with any space between."""
        return "".join(token.form + token.gap for token in self.sentence.tokens[: self.mention.start])

    @property
    def after(self) -> str:
        """The rest of its sentence, with any space between."""
        stop = self.mention.stop
        return self.sentence.tokens[stop - 1].gap + self.sentence.text(stop)

    @property
    def is_null(self) -> bool:
        return (
            self.mention.stop - self.mention.start == 1 and self.sentence.tokens[self.mention.start].is_null
        )

    @property
    def entity(self) -> str | None:
        return self.mention.entity and fold(self.mention.entity)


@dataclass(frozen=True, slots=True, eq=False)
class PronounLink:
    pronoun: Placed
    antecedent: Placed | None
    """Set when the status is `linked` or `out of window`."""
    status: Status
    problem: str | None = None
    """What is wrong and how to mend it, unless the status is `linked` or `no antecedent`."""


@dataclass(frozen=True, slots=True, eq=False)
class LinkedStory:
    story: Story
    nominals: tuple[Placed, ...]
    """In order of position; of two that end on one word, the inner one is the later."""
    links: tuple[PronounLink, ...]
    """One for each pronoun, in order of position."""


def link(story: Story) -> LinkedStory:
    """A pronoun's antecedent is the nearest earlier nominal of its entity, unless it names another."""
    mentions = _place(story)
    nominals = tuple(placed for placed in mentions if not placed.mention.is_pronoun)
    entities = {nominal.entity for nominal in nominals if nominal.entity}
    named: dict[str, list[Placed]] = {}
    for nominal in nominals:
        if nominal.mention.name:
            named.setdefault(fold(nominal.mention.name), []).append(nominal)
    latest: dict[str | None, Placed] = {}
    links = []
    dangling = 0
    for placed in mentions:
        if not placed.mention.is_pronoun:
            latest[placed.entity] = placed
        elif placed.mention.antecedent:
            links.append(_by_name(placed, placed.mention.antecedent, named))
        else:
            links.append(_by_entity(placed, latest.get(placed.entity), entities, dangling < _MAX_SUGGESTIONS))
            dangling += links[-1].status == "dangling"
    return LinkedStory(story, nominals, tuple(links))


def count_unlinked(stories: Iterable[Story]) -> int:
    """How many third-person pronouns are not linked yet."""
    return sum(mention.is_unlinked for story in stories for _, mention in story.mentions())


def unlinked_note(count: int) -> str:
    """What to tell whoever makes pairs of stories with that many."""
    return Message(
        "Pronouns left out of the pairs because they are not linked yet: {count:,}. "
        "`replication corpus check` lists them.",
        count=count,
    )


def _place(story: Story) -> list[Placed]:
    mentions: list[Placed] = []
    words = 0
    for index, sentence in enumerate(story.sentences):
        before = list(accumulate((token.is_word for token in sentence.tokens), initial=words))
        mentions += [Placed(mention, sentence, index, before[mention.stop]) for mention in sentence.mentions]
        words = before[-1]
    # A nominal that ends on a pronoun's own word is not earlier than the pronoun.
    return sorted(
        mentions, key=lambda placed: (placed.position, not placed.mention.is_pronoun, placed.mention.start)
    )


def _by_entity(pronoun: Placed, nearest: Placed | None, entities: set[str], suggesting: bool) -> PronounLink:
    if pronoun.mention.is_unlinked:
        problem = (
            f"{pronoun.text!r} is not linked yet, so it gives no pairs. For its '?', write its antecedent's "
            "entity id, or '-' if it has none."
        )
        return PronounLink(pronoun, None, "unlinked", problem)
    if pronoun.mention.no_antecedent or pronoun.entity is None:
        return PronounLink(pronoun, None, "no antecedent")
    if nearest:
        return _reaching(pronoun, nearest)
    if pronoun.mention.person != 3:  # a narrator or a listener need not be named
        return PronounLink(pronoun, None, "no antecedent")
    what = f"{pronoun.text!r} belongs to the entity {pronoun.mention.entity!r}"
    otherwise = f"If it has no antecedent, add antecedent={NO_ANTECEDENT}."
    if pronoun.entity in entities:
        return PronounLink(pronoun, None, "forward", f"{what}, whose first nominal comes later. {otherwise}")
    cure = f"{suggest(pronoun.entity, sorted(entities))} " if entities and suggesting else ""
    return PronounLink(pronoun, None, "dangling", f"{what}, which no nominal has. {cure}{otherwise}")


def _by_name(pronoun: Placed, name: str, named: dict[str, list[Placed]]) -> PronounLink:
    what = f"{pronoun.text!r} names the antecedent {name!r}"
    bearers = named.get(fold(name), [])
    if len(bearers) != 1:
        problem = f"{what}, but {len(bearers)} nominals have name={name}. Give that name to exactly one."
        return PronounLink(pronoun, None, "dangling", problem)
    if bearers[0].entity != pronoun.entity:
        problem = f"{what}, which is of another entity. Give both one id."
        return PronounLink(pronoun, None, "dangling", problem)
    if bearers[0].position >= pronoun.position:
        return PronounLink(pronoun, None, "forward", f"{what}, which comes later. Name an earlier nominal.")
    return _reaching(pronoun, bearers[0])


def _reaching(pronoun: Placed, antecedent: Placed) -> PronounLink:
    back = pronoun.sentence_index - antecedent.sentence_index
    if back <= WINDOW:
        return PronounLink(pronoun, antecedent, "linked")
    problem = f"{pronoun.text!r} is {back} sentences after its antecedent; the window is {WINDOW}."
    return PronounLink(pronoun, antecedent, "out of window", problem)
