"""Whether a CoNLL-U file is in Turkish. The format has no field that says so."""

import re
from itertools import islice
from pathlib import Path

from replication.pronouns.corpus.lexicon import load_lexicon

_WORD = re.compile(r"^\d+\t([^\t\n]*)\t([^\t\n]*)\t", re.MULTILINE)
_RELEASED_NAME = re.compile(r"[a-z]{2,3}_[a-z0-9]+-(coref)?ud-")
_TURKISH_LETTER = re.compile("[ıİğĞşŞ]")
_WORDS_SAMPLED = 5_000
_LEAST_SHARE = 0.1
_SHORTEST_TELLING_NOUN = 5
"""Shorter ones, such as *kar* and *fal*, are words of other languages too."""


def is_turkish(text: str, path: Path) -> bool:
    """A released corpus has its language in its name (`tr_itcc-corefud-dev`); otherwise the words tell."""
    name = path.name.lower()
    if name.startswith("tr_"):
        return True
    if _RELEASED_NAME.match(name):
        return False
    telling = [_is_plainly_turkish(*word.groups()) for word in islice(_WORD.finditer(text), _WORDS_SAMPLED)]
    return sum(telling) >= _LEAST_SHARE * len(telling)


def _is_plainly_turkish(form: str, lemma: str) -> bool:
    if _TURKISH_LETTER.search(form):
        return True
    return len(lemma) >= _SHORTEST_TELLING_NOUN and load_lexicon().semantic_type(lemma) is not None
