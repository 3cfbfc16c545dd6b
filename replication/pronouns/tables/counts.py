"""What claims can ask about a corpus that needs no classifier: `corpus/pronouns/null`."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from replication.pronouns.features.pairs import PairedPronoun
from replication.pronouns.features.resolution import GROUPS, Flags, group_members
from replication.pronouns.source import pairs_of
from replication.pronouns.tables.distributions import PairTable
from replication.tables.kind import Names
from replication.tables.resampling import Measured
from replication.tables.table import Column

Count = Callable[[PairedPronoun], int]


def _positives(pronoun: PairedPronoun, *, dropped: bool = False) -> int:
    return sum(pair.positive for pair in (pronoun.pairs + pronoun.dropped if dropped else pronoun.pairs))


def _within(sentences: int) -> Count:
    def is_within(pronoun: PairedPronoun) -> bool:
        antecedent = pronoun.link.antecedent
        earliest = pronoun.pronoun.sentence_index - sentences
        return pronoun.is_counted and antecedent is not None and antecedent.sentence_index >= earliest

    return is_within


_SHARES: dict[str, tuple[Count, Count]] = {
    "single_candidate": (lambda paired: len(paired.pairs) == 1, lambda paired: bool(paired.pairs)),
    "same_sentence": (_within(0), lambda paired: paired.is_counted),
    "near": (_within(1), lambda paired: paired.is_counted),
    "positive_share": (_positives, lambda paired: len(paired.pairs)),
    "positives_per_negative": (_positives, lambda paired: len(paired.pairs) - _positives(paired)),
    "unfiltered_positives_per_negative": (
        lambda paired: _positives(paired, dropped=True),
        lambda paired: len(paired.pairs) + len(paired.dropped) - _positives(paired, dropped=True),
    ),
}
"""What each pronoun adds to the part, and to the whole."""

_COUNTS = ("stories", "pronouns", "longest_fragment", "beyond_window")


class CorpusCounts(PairTable):
    name, default_column, is_asked = "corpus", "total", True
    row_names = Names((*_COUNTS, "pronoun_share", *_SHARES))

    @cached_property
    def _members(self) -> dict[str, Flags]:
        return group_members(pairs_of(self.analysis).pronouns)

    def columns(self) -> Sequence[Column]:
        return [Column(group, group, "share") for group in GROUPS]

    def column(self, row: str, key: str) -> Column:
        own = super().column(row, key)
        if row in _COUNTS:
            return Column(key, key, "count")
        return Column(key, key, "share", (0, math.inf)) if row.endswith("per_negative") else own

    def cell(self, row: str, column: str) -> Measured:
        # A data file has these too.
        if row in ("positive_share", "positives_per_negative") and column == "total":
            data = self.analysis.data
            known = data.weights * ~np.isnan(data.classes)
            whole = known if row == "positive_share" else known - self.positives
            return self.bootstrap.share(self.positives, whole, self.bootstrap.unit_of_row)
        pairs, members = pairs_of(self.analysis), self._members[column]
        if row == "pronoun_share":
            return self.bootstrap.share(members, self._members["total"], pairs.story_of_pronoun)
        pronouns = [paired for paired, is_in in zip(pairs.pronouns, members, strict=True) if is_in]
        if row in _SHARES:
            part, total = (list(map(count, pronouns)) for count in _SHARES[row])
            return self.bootstrap.share(part, total, pairs.story_of_pronoun[members])
        counts = {
            "stories": len(pairs.corpus.stories),
            "pronouns": len(pronouns),
            "longest_fragment": max((len(paired.fragment) for paired in pronouns), default=0),
            "beyond_window": sum(paired.link.status == "out of window" for paired in pronouns),
        }
        return Measured(counts[row])
