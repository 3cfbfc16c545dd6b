"""A corpus's counts beside those that the thesis printed for its own."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files

from replication.commands.corpus_stats import CorpusStats


@dataclass(frozen=True, slots=True)
class Figure:
    name: str
    value: str
    thesis: str | None
    """As printed; None where the thesis gives no figure."""
    pages: str | None


def beside_thesis(stats: CorpusStats) -> list[Figure]:
    def percent(part: int, whole: int, digits: int) -> str:
        return f"{part / whole:.{digits}%}" if whole else "undefined"

    ours = {
        "stories": stats.stories,
        "sentences": stats.sentences,
        "words": stats.words,
        "nominals": stats.nominals,
        "pronouns": stats.pronouns,
        "overt pronouns": stats.overt,
        "null pronouns": stats.null,
        "null share": percent(stats.null, stats.pronouns, 1),
        **{f"{name} share": percent(count, stats.pronouns, 1) for name, count in stats.types.items()},
        "longest fragment, in sentences": stats.longest_fragment,
        "pairs": stats.pairs,
        "positive pairs": stats.positives,
        "positives per negative, before the filter": percent(
            stats.unfiltered_positives, stats.unfiltered_pairs - stats.unfiltered_positives, 0
        ),
        "positives per negative, after the filter": percent(
            stats.positives, stats.pairs - stats.positives, 0
        ),
    }
    printed = tomllib.loads((files("weka_configs") / "corpus-figures.toml").read_text("utf-8"))["figures"]
    return [
        Figure(name, str(value), printed.get(name, {}).get("printed"), printed.get(name, {}).get("pages"))
        for name, value in ours.items()
    ]
