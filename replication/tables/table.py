"""A table as data, apart from how it is shown."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from replication.dataset.sheets import write_csv

if TYPE_CHECKING:
    import pandas as pd

Style = Literal["text", "count", "score", "gain", "percent", "share"]


@dataclass(frozen=True)
class Share:
    """A percentage with the counts behind it."""

    count: float
    total: float

    @property
    def percent(self) -> float | None:
        return 100 * self.count / self.total if self.total else None


@dataclass(frozen=True)
class Absent:
    """A value that was not computed. A value that is undefined is None."""

    text: str = "not run"


Cell = str | float | Share | Absent | None


@dataclass(frozen=True)
class Column:
    key: str
    """Its name in a CSV file or a DataFrame."""
    heading: str
    style: Style = "text"
    shown: bool = True
    """False for a column that only the CSV file and the DataFrame have."""


@dataclass(frozen=True)
class Table:
    id: str
    """`5.3`, `5.3-leak-free`…"""
    title: str
    columns: tuple[Column, ...]
    rows: tuple[tuple[Cell, ...], ...]
    signature: str = ""
    notes: tuple[str, ...] = ()
    dataset: str = ""
    """Set in a study of several data sets."""
    published: Mapping[tuple[int, int], str] = field(default_factory=dict)
    """What the paper printed, where that is known, by position of row and column."""

    @property
    def name(self) -> str:
        return f"{self.id}-{self.dataset}" if self.dataset else self.id

    def flat(self) -> tuple[list[str], list[list[str | float | None]]]:
        """Keys and plain values. A share is a percentage, with its `_count` and `_total` at the row's end."""
        shares = [index for index, column in enumerate(self.columns) if column.style == "share"]
        keys = [column.key for column in self.columns]
        keys += [f"{keys[index]}_{part}" for index in shares for part in ("count", "total")]
        rows = [
            [
                *map(plain, row),
                *(plain(getattr(row[at], part, None)) for at in shares for part in ("count", "total")),
            ]
            for row in self.rows
        ]
        return keys, rows

    def csv(self) -> str:
        return write_csv(*self.flat())

    def frame(self) -> pd.DataFrame:
        import pandas as pd

        keys, rows = self.flat()
        return pd.DataFrame(rows, columns=keys).set_index(keys[0])


def plain(cell: Cell) -> str | float | None:
    if isinstance(cell, Absent):
        return None
    return cell.percent if isinstance(cell, Share) else cell


def tally(weight: float) -> float:
    """A sum of row weights, as an int when it is whole."""
    return int(weight) if float(weight).is_integer() else float(weight)
