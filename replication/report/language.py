"""Headings and labels in the report's language. Paragraphs and notes stay in English."""

import re
import tomllib
from functools import cache
from pathlib import Path

from replication.errors import ReplicationError

LANGUAGES = ("en", "tr")


@cache
def _turkish() -> dict[str, dict[str, str]]:
    return tomllib.loads((Path(__file__).parent / "turkish.toml").read_text(encoding="utf-8"))


def say(text: str, lang: str, group: str = "headings") -> str:
    """`text` in `lang`, or as it is if its `group` of turkish.toml does not know it."""
    if lang not in LANGUAGES:
        raise ReplicationError(f"--lang must be {' or '.join(LANGUAGES)}, but it is {lang!r}.")
    if lang == "en":
        return text
    words = _turkish().get(group, {})
    if text in words:
        return words[text]
    for english, turkish in words.items():
        if "{}" in english and (
            found := re.fullmatch("(.+)".join(map(re.escape, english.split("{}"))), text)
        ):
            return turkish.format(*(words.get(part, part) for part in found.groups()))
    return text
