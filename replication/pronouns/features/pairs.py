"""Fragments, candidates and the agreement filter."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass

from replication.errors import ReplicationError
from replication.pronouns.assumptions import CorpusAssumptions
from replication.pronouns.corpus.links import LinkedStory, Placed, PronounLink, link
from replication.pronouns.corpus.model import WINDOW, Story

MAX_PAIRS = 2_000_000

_LEFT_OUT = {
    "unlinked": "not linked yet",
    "forward": "antecedent comes later",
    "out of window": "beyond the window",
}


@dataclass(frozen=True, slots=True, eq=False)
class Pair:
    candidate: Placed
    distance: int
    agrees: bool
    positive: bool


@dataclass(frozen=True, slots=True, eq=False)
class PairedPronoun:
    story: Story
    link: PronounLink
    pairs: tuple[Pair, ...]
    """Those that pass the filter, in the order of the text: the last is the nearest."""
    dropped: tuple[Pair, ...]
    fragment: range
    """The sentences, counted from 0, that candidates were drawn from."""

    @property
    def pronoun(self) -> Placed:
        return self.link.pronoun

    @property
    def left_out_because(self) -> str | None:
        """Why resolution success does not count this pronoun; None if it does."""
        if self.pronoun.mention.person != 3:
            return "first or second person"
        return None if self.link.status == "linked" else _LEFT_OUT.get(self.link.status, "no antecedent")

    @property
    def is_counted(self) -> bool:
        return self.left_out_because is None

    @property
    def is_lost(self) -> bool:
        """It is counted, but the filter left it no positive pair."""
        return self.is_counted and not any(pair.positive for pair in self.pairs)


def pair_pronouns(stories: Iterable[Story], assumptions: CorpusAssumptions) -> list[PairedPronoun]:
    """Every pronoun, with each earlier nominal of its fragment that lies within the window.

    A pronoun that is not linked yet gets no pairs, since its antecedent would pass for a negative example.
    Apart from that, with `fragments="story"` and `agreement_filter="all"` only `Pair.positive` depends on the
    links.
    """
    paired = []
    total = 0
    for story in stories:
        linked = link(story)
        whole = [range(len(story.sentences))]
        runs = fragments(linked) if assumptions.fragments == "shortest" else whole
        fragment_of = [run for run in runs for _ in run]
        for own in linked.links:
            pronoun = _pair(linked, own, fragment_of[own.pronoun.sentence_index], assumptions)
            paired.append(pronoun)
            if (total := total + len(pronoun.pairs) + len(pronoun.dropped)) > MAX_PAIRS:
                place = story.place(own.pronoun.sentence)
                raise ReplicationError(f"{place}: the corpus passes {MAX_PAIRS:,} pairs. Use fewer stories.")
    return paired


def fragments(linked: LinkedStory) -> list[range]:
    """The shortest runs of sentences that no pronoun–antecedent link crosses."""
    reach = list(range(len(linked.story.sentences)))
    for own in linked.links:
        if own.antecedent:
            source = own.antecedent.sentence_index
            reach[source] = max(reach[source], own.pronoun.sentence_index)
    runs: list[range] = []
    start = last = 0
    for index, reached in enumerate(reach):
        last = max(last, reached)
        if last == index:
            runs.append(range(start, index + 1))
            start = index + 1
    return runs


def _pair(
    linked: LinkedStory, own: PronounLink, fragment: range, assumptions: CorpusAssumptions
) -> PairedPronoun:
    if own.status == "unlinked":
        return PairedPronoun(linked.story, own, (), (), fragment)
    pronoun = own.pronoun
    earliest = max(fragment.start, pronoun.sentence_index - WINDOW)
    first = bisect_left(linked.nominals, earliest, key=lambda nominal: nominal.sentence_index)
    stop = bisect_left(linked.nominals, pronoun.position, key=lambda nominal: nominal.position)
    entity = pronoun.entity if assumptions.positives == "entity" and own.antecedent else None
    kept: list[Pair] = []
    dropped: list[Pair] = []
    for index, candidate in enumerate(linked.nominals[first:stop], start=first):
        distance = {
            "words": pronoun.position - candidate.position,
            "candidates": stop - index,
            "sentences": pronoun.sentence_index - candidate.sentence_index,
        }[assumptions.distance]
        positive = candidate is own.antecedent or (entity is not None and candidate.entity == entity)
        agrees = pronoun.mention.agrees_with(candidate.mention)
        spared = positive and assumptions.agreement_filter == "negatives"
        passes = pronoun.mention.person == 3 and (agrees or spared)
        (kept if passes else dropped).append(Pair(candidate, distance, agrees, positive))
    return PairedPronoun(linked.story, own, tuple(kept), tuple(dropped), fragment)
