"""A report as data, which the Markdown, HTML and terminal writers each show in their own way."""

from dataclasses import dataclass

from replication.tables.table import Column, Table


@dataclass(frozen=True)
class Figure:
    name: str
    """Its file is `name.svg`."""
    title: str
    svg: str
    signature: str = ""


@dataclass(frozen=True)
class Code:
    text: str


@dataclass(frozen=True)
class Gallery:
    """Small tables that stand side by side where there is room."""

    tables: tuple[Table, ...]
    signature: str = ""


@dataclass(frozen=True)
class Quote:
    """A mention in its sentence."""

    sentence: int
    before: str
    mention: str
    after: str


@dataclass(frozen=True)
class Choice:
    """A wrong answer, and the models that gave it."""

    models: tuple[int, ...]
    chosen: Quote | None
    lost_to_filter: bool


@dataclass(frozen=True)
class Missed:
    number: int
    """Its place among the corpus's pronouns, as `explain --pronoun` takes it."""
    story: str
    groups: tuple[str, ...]
    pronoun: Quote
    antecedent: Quote
    choices: tuple[Choice, ...]


@dataclass(frozen=True)
class Pick:
    """A cell of Table 6.1 that has misses."""

    table: Table
    row: int
    column: Column
    model: int
    missed: int
    total: int

    @property
    def anchor(self) -> str:
        return f"missed-{self.table.name}-{self.table.rows[self.row][0]}-{self.column.key}"


@dataclass(frozen=True)
class Misses:
    """Only the HTML page shows these. A model is a row of Table 6.1 or of a companion, counted from 0."""

    models: int
    picks: tuple[Pick, ...]
    pronouns: tuple[Missed, ...]
    is_cut: bool


Block = str | Table | Figure | Code | Gallery | Misses
"""A string is a paragraph of plain text."""


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class Document:
    title: str
    opening: tuple[str, ...]
    """Which data was used; always shown first."""
    sections: tuple[Section, ...]
    subtitle: str = ""

    @property
    def blocks(self) -> list[Block]:
        return [block for section in self.sections for block in section.blocks]
