"""`replication resolve`."""

import logging
import re
from dataclasses import dataclass
from pathlib import Path

from replication.errors import ReplicationError
from replication.files import read_text
from replication.overwriting import write_files
from replication.pronouns.annotation.resolve import (
    DEFAULT_EXPERIMENT,
    ChosenAntecedent,
    Resolver,
    with_proposals,
)
from replication.pronouns.annotation.success import Success, score
from replication.pronouns.corpus.links import Placed
from replication.pronouns.corpus.load import is_corefud
from replication.pronouns.corpus.model import Story
from replication.pronouns.corpus.story_format import MAX_STORY_BYTES, SUFFIX, format_story, parse_story
from replication.pronouns.source import noted_corpus

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Words:
    text: str
    sentence: int
    """Counted from 1."""
    word: int
    """The last word's place in the story, counted from 1, null pronouns included."""


@dataclass(frozen=True, slots=True)
class ResolvedPronoun:
    pronoun: Words
    context: str
    """Its sentence, with the pronoun in brackets."""
    antecedent: Words | None
    p_positive: float | None
    candidates: int
    reason: str | None
    """Why it got no antecedent."""


@dataclass(frozen=True, slots=True)
class Resolved:
    experiment: int
    classifier: str
    engine: str
    corpus: str
    has_bundled_stories: bool
    """The training corpus has model-written and model-labelled stories."""
    pronouns: tuple[ResolvedPronoun, ...]
    success: tuple[Success, ...]
    """Against the true links; empty where there are none."""
    counted: str | None
    """Which pronouns `success` counts."""


def resolve(
    file: str | Path | None = None,
    *,
    experiment: int = DEFAULT_EXPERIMENT,
    corpus: str | Path | None = None,
    out: str | Path | None = None,
    lexicon: str | Path | None = None,
) -> Resolved:
    """Give each pronoun of a raw text or a story its nearest candidate classified positive, or none.

    Parameters
    ----------
    file : The text or story. With none, each story of the corpus is resolved in turn from the others, and
        only `success` is given.
    experiment : Which of the thesis's classifiers chooses.
    corpus : What it is trained on, less any copy of the story. By default, the bundled stories.
    out : A new story file to hold the choices as proposals.
    lexicon : A file of nouns that adds to the bundled ones.

    >>> _ = Path("tale.txt").write_text("Tilki ormana gitti. Orada uyudu.")
    >>> resolve("tale.txt", experiment=3).classifier
    'Naive Bayes (normal distribution)'
    """
    if out is not None and file is None:
        raise ReplicationError("`out` (--out) needs a file to resolve.")
    story = None if file is None else _read(Path(file), lexicon)
    training = noted_corpus(corpus)
    resolver = Resolver(training, experiment)
    stories = [story] if story else training.stories
    choices = resolver.resolve(stories)
    if story:
        for index in resolver.copies_of(story):
            _log.info(
                "Left %s out of the training corpus, since it is this story.", training.stories[index].name
            )
        if out is not None:
            write_files({Path(out): format_story(with_proposals(story, choices[0])[0])})
    success, counted = score(stories, choices)
    pronouns = [mention for _, mention in story.mentions() if mention.is_pronoun] if story else []
    if any(pronoun.proposed and pronoun.entity for pronoun in pronouns):
        _log.info("Some links are only proposed, so the choices are not scored against them.")
        success = ()
    return Resolved(
        experiment,
        resolver.experiment.label,
        resolver.learner.engine.label,
        training.name,
        training.has_bundled_stories,
        tuple(map(_resolved, choices[0])) if story else (),
        success,
        counted if success else None,
    )


def _read(path: Path, lexicon: str | Path | None) -> Story:
    if is_corefud(path):
        raise ReplicationError(
            f"{path}: is CorefUD. Make stories of it with `replication corpus convert` first."
        )
    text = read_text(path, limit=MAX_STORY_BYTES)
    if path.suffix.lower() == SUFFIX or re.match(r"(?i)\s*format\s*:\s*story\b", text):
        return parse_story(text, name=path.stem, path=path)
    from replication.pronouns.annotation.draft import draft_text
    from replication.pronouns.corpus.lexicon import load_lexicon

    _log.info("%s is raw text, so its mentions and null pronouns are unconfirmed proposals.", path)
    return draft_text(text, name=path.stem, lexicon=load_lexicon(lexicon), source=path).story


def _words(placed: Placed) -> Words:
    return Words(placed.text, placed.sentence_index + 1, placed.position)


def _resolved(choice: ChosenAntecedent) -> ResolvedPronoun:
    pronoun = choice.pronoun
    context = f"{pronoun.before}[{pronoun.text}]{pronoun.after}".rstrip()
    if choice.antecedent:
        reason = None
    elif pronoun.mention.person != 3:
        reason = "first or second person"
    else:
        reason = "no positive candidate" if choice.candidates else "no candidate"
    antecedent = _words(choice.antecedent) if choice.antecedent else None
    return ResolvedPronoun(_words(pronoun), context, antecedent, choice.p_positive, choice.candidates, reason)
