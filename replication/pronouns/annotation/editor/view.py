"""All that the page shows of a story."""

from dataclasses import dataclass, replace

from replication.errors import ReplicationError
from replication.pronouns.annotation.linking import Span, span_of
from replication.pronouns.assumptions import CorpusAssumptions
from replication.pronouns.corpus.check import MORPHOLOGY_CURE, Kind, Problem, check_story
from replication.pronouns.corpus.labels import format_labels
from replication.pronouns.corpus.model import WINDOW, Mention, Sentence
from replication.pronouns.corpus.story_format import parse_story
from replication.pronouns.features.pairs import PairedPronoun, pair_pronouns

Json = dict[str, object]
"""An object for the page, by the names that its scripts use."""

_RELINK = "Press “Link” and click its antecedent, or press “No antecedent”."
ADVICE: dict[Kind, str] = {
    "unlinked": f"It gives no pairs yet. {_RELINK}",
    "dangling": f"Its link leads to no nominal. {_RELINK}",
    "forward": f"Its antecedent comes after it. {_RELINK}",
    "out of window": f"Its antecedent is over {WINDOW} sentences back. {_RELINK}",
    "number": "Its antecedent has another number. Correct one, or press “Link” or “Waive number”.",
    "marked twice": "A mention inside it marks the same thing. Select one of the two, and press “Remove”.",
    "morphology": "Choose another case or number, or press “Waive form”.",
    "unlabelled": "This noun or pronoun has no labels. Press “Mark”.",
}
"""`corpus check` says what to write in the file. Here a problem names the page's buttons instead."""


@dataclass(frozen=True, slots=True)
class View:
    text: str
    """The story as it would be saved. The page sends it back with each edit; the server keeps nothing."""
    title: str | None
    sentences: list[Json]
    problems: list[Json]
    """Without the proposals, which their mentions show."""


def view(name: str, text: str) -> View:
    """Of the story file that has this name and text."""
    story = parse_story(text, name=name)
    if not story.sentences:
        raise ReplicationError(f"{name}: has no sentence. Add one after an empty line.")
    pronouns = {span_of(paired.pronoun): paired for paired in pair_pronouns([story], CorpusAssumptions())}
    sentences = [_sentence(index, sentence, pronouns) for index, sentence in enumerate(story.sentences)]
    problems = [_problem(problem) for problem in check_story(story) if problem.kind != "proposed"]
    return View(text, story.header.get("title"), sentences, problems)


def _sentence(index: int, sentence: Sentence, pronouns: dict[Span, PairedPronoun]) -> Json:
    """Its mentions are in the order in which they open."""
    mentions = []
    for mention in sorted(sentence.mentions, key=lambda mention: (mention.start, -mention.stop)):
        span = Span(index, mention.start, mention.stop)
        link = _link(pronouns.get(span))
        mentions.append({"span": span, "labels": mention, "tags": _tags(mention), **link})
    return {
        "line": sentence.line,
        "tokens": sentence.tokens,
        "starts_paragraph": sentence.starts_paragraph,
        "mentions": mentions,
    }


def _problem(problem: Problem) -> Json:
    advice = ADVICE[problem.kind]
    if problem.kind == "morphology":
        advice = problem.message.removesuffix(MORPHOLOGY_CURE) + advice
    span = Span(problem.sentence_index, problem.start, problem.stop)
    return {"kind": problem.kind, "span": span, "advice": advice}


def _tags(mention: Mention) -> str:
    bare = replace(mention, name=None, antecedent=None, no_antecedent=False, proposed=False)
    _, *tags = format_labels(replace(bare, number_waiver=None, morphology_waiver=None)).split()
    return " ".join(tag for tag in tags if tag != "personal")


def _link(paired: PairedPronoun | None) -> Json:
    """A pronoun's link, and its pairs with the nearest first. A nominal has neither."""
    if paired is None:
        return {"status": None, "antecedent": None, "pairs": []}
    kept = set(paired.pairs)
    latest_first = [*reversed(paired.pairs), *reversed(paired.dropped)]
    pairs = [
        {
            "candidate": span_of(pair.candidate),
            "distance": pair.distance,
            "positive": pair.positive,
            "kept": pair in kept,
        }
        for pair in sorted(latest_first, key=lambda pair: pair.distance)
    ]
    antecedent = span_of(paired.link.antecedent) if paired.link.antecedent else None
    return {"status": paired.link.status, "antecedent": antecedent, "pairs": pairs}
