"""A document as one HTML file that loads nothing, or as a piece of HTML for a notebook."""

import re
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from markupsafe import Markup, escape

from replication import __version__
from replication.messages import Language, rendered, say
from replication.report.cells import label_and_title
from replication.report.document import Document, Figure, Findings, Inset, Link, Section
from replication.report.layout import lay_out
from replication.tables.table import Table

if TYPE_CHECKING:
    from jinja2 import Environment

_TEMPLATES = Path(__file__).parent / "templates"
_HANDLERS = {
    "onclick": "history.replaceState([...document.links].indexOf(event.target.closest('a')), '')",
    "onpopstate": "setTimeout(() => document.links[event.state]?.focus())",
}
"""After Back, a browser leaves the keyboard where the link led. These return it to the link."""


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["kind"] = lambda block: type(block).__name__
    return environment


@dataclass
class _Writer:
    """What the templates ask of one document."""

    lang: Language
    is_linked: bool
    _ids: Counter[str] = field(default_factory=Counter)

    def words(self, text: str) -> Markup:
        """Translated, with its links."""
        return Markup(rendered(text, self.lang, escape=escape, finish=self._linked))

    def _linked(self, text: str, done: str) -> str:
        if self.is_linked and isinstance(text, Link):
            return Markup('<a href="#{}">{}</a>').format(text.anchor, done)
        return done

    def id(self, name: str) -> Markup:
        """The attribute. Only the first to ask gets the name as it is."""
        self._ids[name] += 1
        unique = name if self._ids[name] == 1 else f"{name}--{self._ids[name]}"
        return Markup(' id="{}"').format(unique) if self.is_linked else Markup()

    def contents(self, section: Section) -> Iterator[tuple[str, str, str]]:
        """The anchor, label and title of each numbered table and figure, and of each group of verdicts."""
        for block in section.blocks:
            if isinstance(block, Table) and block.is_in_paper and not block.axis:
                yield f"table-{block.name}", *label_and_title(block, self.lang)
            elif isinstance(block, Figure) and block.label:
                yield block.name, say(block.label, self.lang), say(block.title, self.lang)
            elif isinstance(block, Findings) and block.rule:
                yield block.id, say(block.heading, self.lang), ""

    def width(self, figure: Figure) -> str:
        found = re.search(r'width="([\d.]+pt)"', figure.svg)
        return found[1] if found else "100%"


def _style(name: str) -> str:
    return (_TEMPLATES / name).read_text(encoding="utf-8")


def _render(template: str, document: Document, writer: _Writer, **values: object) -> str:
    environment, translated = _environment(), partial(say, lang=writer.lang)
    return environment.get_template(template).render(
        document=document,
        writer=writer,
        words=writer.words,
        say=translated,
        lay_out=partial(lay_out, lang=writer.lang),
        inset=lambda block: environment.from_string(block.template).render(block.values, say=translated),
        **values,
    )


def page(document: Document, lang: Language = "en") -> str:
    insets = dict.fromkeys(block.style for block in document.blocks if isinstance(block, Inset))
    digests = (b64encode(sha256(code.encode()).digest()).decode() for code in _HANDLERS.values())
    return _render(
        "page.html",
        document,
        _Writer(lang, is_linked=True),
        version=__version__,
        style="".join((_style("blocks.css"), _style("page.css"), *insets)),
        handlers=_HANDLERS,
        allowed=" ".join(f"'sha256-{digest}'" for digest in digests),
    )


def fragment(document: Document) -> str:
    """For `_repr_html_`. It has no ids and no links, and its style reaches nothing else in the notebook."""
    style = _style("blocks.css").replace(":root", "&")
    return _render("fragment.html", document, _Writer("en", is_linked=False), style=style)
