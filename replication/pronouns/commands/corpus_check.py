"""`replication corpus check`."""

import logging
from pathlib import Path

from replication.pronouns.corpus.check import Problem, check_story
from replication.pronouns.corpus.load import read_corpus

_log = logging.getLogger(__name__)


def corpus_check(corpus: str | Path | None = None) -> list[Problem]:
    """The problems of a corpus, by file and line; an empty list if it passes.

    Parameters
    ----------
    corpus : A story file, a CorefUD file or a folder of them. The default is the bundled corpus.

    >>> _ = Path("tale.story").write_text("format: story 2\\n\\n[O | ? nom subj personal] geldi.")
    >>> [(problem.line, problem.kind) for problem in corpus_check("tale.story")]
    [(3, 'unlinked')]
    """
    stories = read_corpus(corpus).stories
    if foreign := sum(story.is_foreign for story in stories):
        _log.warning(
            "Stories not in Turkish, so not checked for morphology or unlabelled words: %d.", foreign
        )
    return [problem for story in stories for problem in check_story(story)]
