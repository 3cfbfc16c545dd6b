"""How often `resolve` is right, beside the baseline that takes the nearest candidate."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

from replication.names import fold
from replication.pronouns.annotation.linking import mention_at, span_of
from replication.pronouns.annotation.resolve import ChosenAntecedent
from replication.pronouns.assumptions import CorpusAssumptions
from replication.pronouns.corpus.links import Placed
from replication.pronouns.corpus.model import Story
from replication.pronouns.features.pairs import PairedPronoun, pair_pronouns
from replication.pronouns.features.resolution import accounting, choose, group_members, nearest_flags


@dataclass(frozen=True, slots=True)
class Success:
    """Counts over one group of the third-person pronouns that have an antecedent in the window."""

    group: str
    pronouns: int
    answered: int
    right: int
    """The antecedent itself was chosen."""
    right_entity: int
    """The antecedent, or another mention of its entity."""
    nearest_right: int
    nearest_right_entity: int


def score(
    stories: Sequence[Story], choices: Sequence[Sequence[ChosenAntecedent]]
) -> tuple[tuple[Success, ...], str]:
    """A row for each group that has pronouns, and which pronouns are counted."""
    pronouns = pair_pronouns(stories, CorpusAssumptions(fragments="story"))
    nearest = choose(pronouns, nearest_flags(pronouns))
    chosen = [choice.antecedent for own in choices for choice in own]
    outcomes: list[tuple[bool, ...] | None] = []
    for paired, ours, baseline in zip(pronouns, chosen, nearest, strict=True):
        if paired.is_counted:
            by_nearest = _judged(paired, baseline.candidate if baseline else None)
            outcomes.append((ours is not None, *_judged(paired, ours), *by_nearest))
        else:
            outcomes.append(None)
    rows = []
    for group, members in group_members(pronouns).items():
        if counted := [outcome for outcome in compress(outcomes, members) if outcome]:
            rows.append(Success(group, len(counted), *map(sum, zip(*counted, strict=True))))
    return tuple(rows), accounting(pronouns)


def _judged(paired: PairedPronoun, chosen: Placed | None) -> tuple[bool, bool]:
    """Whether the choice is the antecedent, and whether it is of the antecedent's entity."""
    truth = paired.link.antecedent
    if chosen is None or truth is None:
        return False, False
    span = span_of(chosen)
    entity = mention_at(paired.story, span).entity  # a classifier chooses in a copy without entities
    is_antecedent = span == span_of(truth)
    return is_antecedent, is_antecedent or (entity is not None and fold(entity) == truth.entity)
