"""A corpus's counts beside those that the thesis printed for its own."""

from typing import NamedTuple

from replication.auditing.claims import parse_claims
from replication.files import read_text
from replication.plugins import DEFAULT_STUDY
from replication.pronouns.commands.corpus_stats import CorpusStats
from replication.study.model import load_study
from replication.tables.catalogue import Catalogue


class CorpusCount(NamedTuple):
    name: str
    value: str
    thesis: str | None
    """As printed; None where the thesis gives no figure."""
    pages: str | None


def beside_thesis(stats: CorpusStats) -> list[CorpusCount]:
    source = DEFAULT_STUDY.parent / "claims.toml"
    printed = {
        reference: (text, claim.stated.pages)
        for claim in parse_claims(read_text(source), source, Catalogue(load_study()))
        for reference, text in claim.stated.printed.items()
    }

    def figure(name: str, value: int | str, claimed_as: str | None = None) -> CorpusCount:
        thesis, pages = printed[f"corpus/{claimed_as}"] if claimed_as else (None, None)
        return CorpusCount(name, str(value), thesis, pages)

    def per_negative(positives: int, pairs: int) -> str:
        return _percent(positives, pairs - positives, 0)

    return [
        figure("stories", stats.stories, "stories"),
        figure("sentences", stats.sentences),
        figure("words", stats.words),
        figure("nominals", stats.nominals),
        figure("pronouns", stats.pronouns, "pronouns"),
        figure("overt pronouns", stats.overt, "pronouns/overt"),
        figure("null pronouns", stats.null, "pronouns/null"),
        *(
            figure(f"{name} share", _percent(count, stats.pronouns, 1), f"pronoun_share/{name}")
            for name, count in (("null", stats.null), *stats.types.items())
        ),
        figure("longest fragment, in sentences", stats.longest_fragment, "longest_fragment"),
        figure("pronouns not linked yet", stats.unlinked),
        figure("pairs", stats.pairs),
        figure("positive pairs", stats.positives),
        figure(
            "positives per negative, before the filter",
            per_negative(stats.unfiltered_positives, stats.unfiltered_pairs),
            "unfiltered_positives_per_negative",
        ),
        figure(
            "positives per negative, after the filter",
            per_negative(stats.positives, stats.pairs),
            "positives_per_negative",
        ),
    ]


def _percent(part: int, whole: int, digits: int) -> str:
    return f"{part / whole:.{digits}%}" if whole else "undefined"
