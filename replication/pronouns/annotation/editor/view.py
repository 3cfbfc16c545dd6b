"""All that the page shows of a story."""

from dataclasses import dataclass, replace

from replication.errors import ReplicationError
from replication.pronouns.annotation.linking import Span, span_of
from replication.pronouns.assumptions import CorpusAssumptions
from replication.pronouns.corpus.check import MORPHOLOGY_CURE, Kind, Problem, check_story
from replication.pronouns.corpus.labels import format_labels
from replication.pronouns.corpus.links import Status
from replication.pronouns.corpus.model import WINDOW, Mention, Token
from replication.pronouns.corpus.story_format import parse_story
from replication.pronouns.features.pairs import PairedPronoun, pair_pronouns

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
class PairView:
    candidate: Span
    distance: int
    positive: bool
    kept: bool


@dataclass(frozen=True, slots=True)
class MentionView:
    span: Span
    labels: Mention
    tags: str
    status: Status | None
    """Of a pronoun's link."""
    antecedent: Span | None
    pairs: list[PairView]
    """The nearest first."""


@dataclass(frozen=True, slots=True)
class SentenceView:
    line: int
    tokens: tuple[Token, ...]
    starts_paragraph: bool
    mentions: list[MentionView]
    """In the order in which they open."""


@dataclass(frozen=True, slots=True)
class ProblemView:
    kind: Kind
    span: Span
    advice: str


@dataclass(frozen=True, slots=True)
class View:
    text: str
    """The story as it would be saved. The page sends it back with each edit; the server keeps nothing."""
    title: str | None
    sentences: list[SentenceView]
    problems: list[ProblemView]
    """Without the proposals, which their mentions show."""


def view(name: str, text: str) -> View:
    """Of the story file that has this name and text."""
    story = parse_story(text, name=name)
    if not story.sentences:
        raise ReplicationError(f"{name}: has no sentence. Add one after an empty line.")
    pronouns = {span_of(paired.pronoun): paired for paired in pair_pronouns([story], CorpusAssumptions())}
    sentences = []
    for index, sentence in enumerate(story.sentences):
        mentions = []
        for mention in sorted(sentence.mentions, key=lambda mention: (mention.start, -mention.stop)):
            span = Span(index, mention.start, mention.stop)
            mentions.append(_mention(span, mention, pronouns.get(span)))
        sentences.append(SentenceView(sentence.line, sentence.tokens, sentence.starts_paragraph, mentions))
    problems = [_problem(problem) for problem in check_story(story) if problem.kind != "proposed"]
    return View(text, story.header.get("title"), sentences, problems)


def _problem(problem: Problem) -> ProblemView:
    advice = ADVICE[problem.kind]
    if problem.kind == "morphology":
        advice = problem.message.removesuffix(MORPHOLOGY_CURE) + advice
    return ProblemView(problem.kind, Span(problem.sentence_index, problem.start, problem.stop), advice)


def _mention(span: Span, mention: Mention, paired: PairedPronoun | None) -> MentionView:
    bare = replace(mention, name=None, antecedent=None, no_antecedent=False, proposed=False)
    _, *tags = format_labels(replace(bare, number_waiver=None, morphology_waiver=None)).split()
    shown = " ".join(tag for tag in tags if tag != "personal")
    if paired is None:
        return MentionView(span, mention, shown, None, None, [])
    pairs = [
        PairView(span_of(pair.candidate), pair.distance, pair.positive, kept)
        for kept, group in ((True, paired.pairs), (False, paired.dropped))
        for pair in reversed(group)
    ]
    pairs.sort(key=lambda pair: pair.distance)
    antecedent = span_of(paired.link.antecedent) if paired.link.antecedent else None
    return MentionView(span, mention, shown, paired.link.status, antecedent, pairs)
