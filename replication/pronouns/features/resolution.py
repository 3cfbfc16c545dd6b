"""From classified pairs to resolved pronouns."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from replication.messages import Message, sentences
from replication.pronouns.corpus.model import PRONOUN_TYPES
from replication.pronouns.features.pairs import Pair, PairedPronoun
from replication.pronouns.features.rows import PairData
from replication.pronouns.features.vectors import OVERTNESS, overtness

Flags = NDArray[np.bool_]

GROUPS = ("total", *OVERTNESS, *PRONOUN_TYPES)


def choose(
    pronouns: Sequence[PairedPronoun], says_positive: Flags, *, or_nearest: bool = False
) -> list[Pair | None]:
    """Each pronoun's nearest candidate classified positive. `says_positive` has one flag for each pair."""
    flags = iter(says_positive.tolist())
    chosen = []
    for pronoun in pronouns:
        positives = [pair for pair in pronoun.pairs if next(flags)] or (pronoun.pairs if or_nearest else ())
        chosen.append(positives[-1] if positives else None)
    return chosen


def nearest_flags(pronouns: Sequence[PairedPronoun]) -> Flags:
    """The nearest-candidate baseline: one flag for each pair, set on each pronoun's last."""
    return np.array([pair is paired.pairs[-1] for paired in pronouns for pair in paired.pairs], dtype=bool)


def between_flags(pronouns: Sequence[PairedPronoun]) -> Flags:
    """One flag for each pair, set on the positives and on candidates between an antecedent and its pronoun.

    That is how Soon, Ng and Lim (2001) chose training pairs. A pronoun with no positive pair keeps none.
    """
    flags: list[bool] = []
    for paired in pronouns:
        is_past_antecedent = False
        for pair in paired.pairs:
            flags.append(pair.positive or is_past_antecedent)
            is_past_antecedent |= pair.candidate is paired.link.antecedent
    return np.array(flags, dtype=bool)


@dataclass(frozen=True, eq=False)
class Resolution:
    """One entry for each pronoun of the corpus."""

    chosen: list[Pair | None]
    counted: Flags
    correct: Flags
    """Set only where `counted` is."""


def resolve(pairs: PairData, says_positive: Flags, *, no_positive: str) -> Resolution:
    """A pronoun whose antecedent was lost to the filter is a miss under every reading of `no_positive`."""
    chosen = choose(pairs.pronouns, says_positive, or_nearest=no_positive == "nearest")
    counted = np.array([paired.is_counted for paired in pairs.pronouns], dtype=bool)
    if no_positive == "left-out":
        counted &= [bool(pair) or paired.is_lost for pair, paired in zip(chosen, pairs.pronouns, strict=True)]
    return Resolution(chosen, counted, counted & [pair is not None and pair.positive for pair in chosen])


def group_members(pronouns: Sequence[PairedPronoun]) -> dict[str, Flags]:
    """For each of `GROUPS`, which pronouns belong to it."""
    own = [("total", overtness(paired.pronoun), paired.pronoun.mention.pronoun_type) for paired in pronouns]
    return {group: np.array([group in groups for groups in own], dtype=bool) for group in GROUPS}


def accounting(pronouns: Sequence[PairedPronoun]) -> str:
    """Which pronouns are counted, and why the others are not."""
    reasons = Counter(paired.left_out_because for paired in pronouns)
    counted = reasons.pop(None, 0)
    lost = sum(paired.is_lost for paired in pronouns)
    left_out = (sentences(reason, str(count), by=", ") for reason, count in reasons.most_common())
    return Message(
        "{counted} of {total} pronouns are third-person with an antecedent in the window; {lost} of those "
        "lost it to the agreement filter and are misses. Left out: {left_out}.",
        counted=counted, total=len(pronouns), lost=lost,
        left_out=sentences(*left_out, by="; ") or Message("none"),
    )  # fmt: skip
