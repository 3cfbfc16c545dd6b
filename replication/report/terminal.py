"""Tables as plain text."""

import re
import textwrap
from collections.abc import Iterator

from tabulate import tabulate

from replication.names import joined
from replication.report.cells import caption, cell_text, column_key, visible
from replication.report.document import Block, Code, Document, Findings, Section
from replication.tables.table import Table

_WIDTH = 110
_CELL_WIDTH = 44
_SHORT = 15


def printable(text: str) -> str:
    """A label must not be able to steer the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)


def plain_lines(text: str) -> str:
    """As `printable`, for a text of several lines, such as Weka's."""
    return "\n".join(map(printable, text.expandtabs().split("\n")))


def _filled(text: str, width: int) -> str:
    return textwrap.fill(printable(text), width, break_on_hyphens=False, break_long_words=False)


def paragraph(text: str, indent: str = "") -> str:
    return textwrap.indent(_filled(text, _WIDTH - len(indent)), indent)


def is_printed(table: Table, *, asked: bool) -> bool:
    """Unless it is `asked` for, a run prints only the scores and the paper's short tables of numbers."""
    is_short = len(table.rows) <= _SHORT
    if asked:
        return is_short or not table.axis
    if table.dataset or table.axis:
        return False
    has_numbers = any(column.unit != "text" for column in table.columns)
    return table.kind in ("scores", "overview") or (table.is_in_paper and has_numbers and is_short)


def table_text(table: Table) -> str:
    columns = visible(table)
    rows = [
        [_filled(cell_text(row[at], column.unit), _CELL_WIDTH) for at, column in columns]
        for row in table.rows
    ]
    grid = tabulate(
        rows,
        [printable(column.heading) for _, column in columns],
        disable_numparse=True,
        colalign=["left" if column.unit == "text" else "right" for _, column in columns] if rows else None,
    )
    lines = [
        printable(caption(table)),
        grid,
        *map(paragraph, (column_key(table), *table.notes)),
        table.signature,
    ]
    return "\n".join(filter(None, lines)) + "\n"


def section_text(section: Section) -> str:
    blocks = (text for block in section.blocks for text in _texts(block))
    return "\n".join((f"{printable(section.title)}\n", *blocks))


def _texts(block: Block) -> Iterator[str]:
    match block:
        case str():
            yield f"{paragraph(block)}\n"
        case Code():
            yield f"{plain_lines(block.text)}\n"
        case Table():
            yield table_text(block)
        case Findings():
            if block.rule:
                yield paragraph(f"{block.heading}. {block.rule}") + "\n"
            for own in block.findings:
                claim = paragraph(f"{own.text} [{own.id}, {own.place}]", "  ")
                evidence = paragraph(joined(own.reading, own.evidence), "      ")
                yield joined(claim, evidence, by="\n") + "\n"


def document_text(document: Document) -> str:
    head = "\n".join(map(printable, filter(None, (document.title, document.subtitle))))
    opening = (f"{paragraph(text)}\n" for text in document.opening)
    return "\n".join(
        (f"{head}\n", *opening, *(f"== {section_text(section)}" for section in document.sections))
    )
