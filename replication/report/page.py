"""A document as one HTML file, which loads nothing and runs no script."""

from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from replication import __version__
from replication.report.document import Document, Misses
from replication.report.language import say
from replication.report.layout import label_and_title, lay_out
from replication.tables.resolution import GROUPS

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
    lists = [block for block in document.blocks if isinstance(block, Misses)]
    picks = (pick for each in lists for pick in each.picks)
    return _template().render(
        links={(pick.table.name, pick.row, pick.column.key): pick.anchor for pick in picks},
        models=max((each.models for each in lists), default=0),
        groups=GROUPS[1:],
        label_and_title=partial(label_and_title, lang=lang),
        document=document,
        lang=lang,
        version=__version__,
        style=(_TEMPLATES / "page.css").read_text(encoding="utf-8"),
        say=partial(say, lang=lang),
        lay_out=partial(lay_out, lang=lang),
    )
