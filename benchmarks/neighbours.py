"""Whether word neighbours tell a noun's semantic type better than the most common type does.

python benchmarks/neighbours.py [TEXTS]
"""

import sys
from collections import Counter

from replication.pronouns.annotation.neighbours import Metric, WordSpace
from replication.pronouns.commands.neighbours import read_sentences
from replication.pronouns.corpus.lexicon import load_lexicon
from replication.pronouns.corpus.model import SemanticType

VOTERS = 5


def leave_one_noun_out(space: WordSpace, metric: Metric) -> tuple[int, int, int]:
    """The lexicon's nouns in these texts; how many the most common type gets right; and the neighbours.

    Each noun in turn loses its type, and takes the one that most of its nearest typed nouns have.
    """
    types = {noun: kind for noun in sorted(space.nouns) if (kind := load_lexicon().semantic_type(noun))}
    vectors = {noun: space.vector(noun) for noun in types}
    totals = Counter(types.values())
    by_majority = by_neighbours = 0
    for noun, kind in types.items():
        votes = Counter(types[other] for _, other in space.nearest(noun, vectors, metric)[:VOTERS])
        by_majority += _winner(totals - Counter([kind])) == kind
        by_neighbours += _winner(votes) == kind
    return len(types), by_majority, by_neighbours


def _winner(votes: Counter[SemanticType]) -> SemanticType | None:
    return max(votes, key=votes.__getitem__, default=None)


if __name__ == "__main__":
    space = WordSpace(read_sentences(sys.argv[1] if len(sys.argv) > 1 else None), load_lexicon())
    for metric in ("cosine", "euclidean"):
        nouns, by_majority, by_neighbours = leave_one_noun_out(space, metric)
        print(
            f"{space.sentences} sentences, {nouns} nouns: most common type {by_majority / nouns:.1%}, "
            f"{metric} neighbours {by_neighbours / nouns:.1%}"
        )
