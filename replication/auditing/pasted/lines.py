"""Weka's own lines, freed from the Markdown, HTML or comment signs that they were pasted into."""

import html
import re
from typing import NamedTuple

MAX_LINE = 20_000
"""A longer line holds nothing that is read here: it is a model's, or another program's."""

_TAG = re.compile(r"</?(?:pre|code|p|div|span|b|i|u|em|strong|tt|font|li|blockquote)\b[^<>\n]{0,200}>", re.I)
_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_BREAK = re.compile(r"<br\s?/?>", re.I)
_ENTITY = re.compile(r"&#?\w{1,8};")
_MARGIN = re.compile(r"(?:(?:>+|#+|%+|//+|[-*+](?= )) ?)*")
_PLAIN = {
    "\u2212": "-",
    "\u2013": "-",
    "\xa0": " ",
    "\u200b": "",
    "\ufeff": "",
    "`": "",
    "**": "",
    "\\*": "*",
}


class TextLine(NamedTuple):
    number: int
    text: str
    """With single spaces."""
    spaced: str
    """With the spaces that it had, which a command or a name may depend on."""
    cells: str
    """Without the bars and ampersands that part a table's cells in Markdown and LaTeX."""

    @property
    def row(self) -> str:
        """A label may hold a bar, so those are dropped only from a line that ends as a table's row does."""
        return self.cells if self.text.endswith(("|", "\\\\")) else self.text


def bare(text: str) -> str:
    """A name or label as it is left on a line of its own."""
    return _unquoted(" ".join(_plain(text).split()))


def _plain(text: str) -> str:
    # Only entities that are closed: a class called `R&notD` is not to be changed.
    text = _ENTITY.sub(lambda found: html.unescape(found[0]), text)
    for typographic, plain in _PLAIN.items():
        text = text.replace(typographic, plain)
    return text


def _unquoted(text: str) -> str:
    return _MARGIN.sub("", text, count=1).strip()


def text_lines(text: str) -> list[TextLine]:
    """The lines that are not blank, numbered from 1.

    >>> pasted = "> **Kappa statistic**&nbsp;  0.5<br># a b &lt;-- classified as"
    >>> [line.text for line in text_lines(pasted)]
    ['Kappa statistic 0.5', 'a b <-- classified as']
    """
    lines = []
    for number, whole in enumerate(_plain(_TAG.sub("", _COLOUR.sub("", text))).split("\n"), start=1):
        for part in _BREAK.split(whole):
            if len(part) <= MAX_LINE and (spaced := _unquoted(part.strip())):
                words = spaced.split()
                cells = spaced.removesuffix("\\\\").replace("|", " ").replace(" & ", " ").split()
                lines.append(TextLine(number, " ".join(words), spaced, " ".join(cells)))
    return lines
