"""A document as one HTML file, which loads nothing and runs no script."""

from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from replication import __version__
from replication.report.document import Document
from replication.report.language import say
from replication.report.layout import lay_out

if TYPE_CHECKING:
    from jinja2 import Template

_TEMPLATES = Path(__file__).parent / "templates"


@cache
def _template() -> "Template":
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
    return environment.get_template("page.html")


def page(document: Document, lang: str = "en") -> str:
    return _template().render(
        document=document,
        lang=lang,
        version=__version__,
        style=(_TEMPLATES / "page.css").read_text(encoding="utf-8"),
        say=partial(say, lang=lang),
        lay_out=partial(lay_out, lang=lang),
    )
