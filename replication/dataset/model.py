"""A data set as Weka holds it: a number for every cell."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import TYPE_CHECKING, Literal

import numpy as np
from numpy.typing import NDArray

from replication.dataset.folds import Rows
from replication.dataset.grouping import equal_rows
from replication.errors import ReplicationError

if TYPE_CHECKING:
    import pandas as pd

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Kind = Literal["numeric", "nominal", "string", "date", "relational"]

MAX_ROWS = 2_000_000
MAX_ATTRIBUTES = 50_000
MAX_CELLS = 50_000_000

LEFT_OUT = "\0"
"""The label of a string, date or bag that a sparse row leaves out. Releases differ in what that means."""


def require_within_limits(source: object, *, rows: int, attributes: int, cells: int = 0) -> None:
    """`cells` is a count of them that is known before the shape is."""
    sizes = {"rows": (rows, MAX_ROWS), "attributes": (attributes, MAX_ATTRIBUTES)}
    for unit, (size, limit) in {**sizes, "cells": (max(cells, rows * attributes), MAX_CELLS)}.items():
        if size > limit:
            raise ReplicationError(f"{source}: is over the limit of {limit:,} {unit}. Use a sample of it.")


def sparseness(flags: Flags) -> bool | Flags:
    """`Dataset.sparse` for rows of which these are sparse."""
    return flags if flags.any() and not flags.all() else bool(flags.any())


@dataclass(frozen=True)
class Attribute:
    name: str
    kind: Kind
    labels: tuple[str, ...] = ()
    """What the cells of any but a numeric column index. Dates and bags stay text, for Weka to read."""
    date_format: str | None = None
    members: tuple[Attribute, ...] = ()
    """The attributes of a relational attribute's bags."""
    weight: float = 1.0

    def decoded(self, cell: float) -> str | float | None:
        """The label or the number that a cell stands for; None if it is missing."""
        if math.isnan(cell):
            return None
        return self.labels[int(cell)] if self.labels else float(cell)


@dataclass(frozen=True, eq=False)
class Dataset:
    name: str
    attributes: tuple[Attribute, ...]
    values: Floats
    """Rows by attributes; NaN is a missing value."""
    weights: Floats
    class_index: int
    sparse: bool | Flags = False
    """Whether the rows are sparse; a flag for each if only some are. Some learners seed on a row's text."""
    relation: str = ""
    """What Weka calls the data. It is not in the digest."""

    def __len__(self) -> int:
        return len(self.values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dataset) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    @property
    def class_attribute(self) -> Attribute:
        return self.attributes[self.class_index]

    @property
    def classes(self) -> Floats:
        return self.values[:, self.class_index]

    @property
    def feature_indices(self) -> list[int]:
        return [index for index in range(len(self.attributes)) if index != self.class_index]

    @property
    def sparse_rows(self) -> Flags:
        return np.broadcast_to(self.sparse, len(self))

    @cached_property
    def digest(self) -> str:
        """A hash of everything that a classifier can see, whatever file it came from."""
        sparse = self.sparse_rows
        content = sha256(repr((self.attributes, self.class_index, bool(sparse.any()))).encode())
        content.update(self.values.astype("<f8").tobytes())
        content.update(self.weights.astype("<f8").tobytes())
        if sparse.any() and not sparse.all():
            content.update(sparse.tobytes())
        return content.hexdigest()

    def take(self, rows: Rows) -> Dataset:
        sparse = self.sparse if isinstance(self.sparse, bool) else self.sparse[rows]
        return replace(self, values=self.values[rows], weights=self.weights[rows], sparse=sparse)

    def distinct(self, columns: Sequence[int]) -> tuple[Rows, Rows]:
        """Rows grouped by their values in `columns`: each group's first row, and each row's group."""
        return equal_rows(self.values[:, list(columns)])

    def features(self, columns: Sequence[int] | None = None) -> pd.DataFrame:
        """All but the class, or the given columns.

        Nominal ones are categoricals in declared order. Strings, dates and bags are text.
        """
        import pandas as pd

        frame: dict[str, object] = {}
        for index in self.feature_indices if columns is None else columns:
            attribute, cells = self.attributes[index], self.values[:, index]
            if attribute.kind == "numeric":
                frame[attribute.name] = cells.copy()
                continue
            codes = np.nan_to_num(cells, nan=-1).astype(int)
            if attribute.kind == "nominal":
                frame[attribute.name] = pd.Categorical.from_codes(codes, pd.Index(attribute.labels))
            else:
                frame[attribute.name] = np.array([*attribute.labels, None], dtype=object)[codes]
        return pd.DataFrame(frame, index=pd.RangeIndex(len(self)), copy=False)
