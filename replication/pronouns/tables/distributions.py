"""Tables 6.2 and 6.3 and Figures 6.1 and 6.2: what the pairs themselves look like."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import ClassVar

import numpy as np

from replication.dataset.model import Floats
from replication.messages import Message
from replication.names import find, fold
from replication.pronouns.assumptions import assumptions_of
from replication.pronouns.corpus.model import PRONOUN_TYPES
from replication.pronouns.features.resolution import Flags
from replication.pronouns.features.vectors import COLUMNS
from replication.pronouns.source import CorpusSource
from replication.pronouns.tables.resolution import group_column
from replication.runner.analysis import Analysis
from replication.tables.kind import Names, RowNames, TableKind, UnavailableError
from replication.tables.resampling import Measured, count_text
from replication.tables.table import Column, Table, tally_of

DESCRIBED = {
    name: labels
    for name, labels in COLUMNS.items()
    if labels and name not in ("overtness", "agreement", "class")
}


class PairTable(TableKind):
    """It needs no corpus, only data with the thesis's features. It describes all pairs, thinned or not."""

    @property
    def analysis(self) -> Analysis:
        return super().analysis.on_every_row

    asks_weka = False

    def feature(self, name: str) -> int:
        kind = "nominal" if COLUMNS[name] else "numeric"
        for index, attribute in enumerate(self.analysis.data.attributes):
            if (fold(attribute.name), attribute.kind) == (name, kind):
                return index
        raise UnavailableError(
            f"it needs the thesis's features, and the data has no {kind} attribute {name!r}"
        )

    def values(self, name: str) -> Floats:
        return self.analysis.data.values[:, self.feature(name)]

    def labels(self, name: str) -> Sequence[str]:
        """As the data has them, or failing that, as the thesis does."""
        try:
            return self.analysis.data.attributes[self.feature(name)].labels
        except UnavailableError:
            return COLUMNS[name] or ()

    def has(self, name: str, *labels: str) -> Flags:
        values, codes = self.values(name), [find(label, self.labels(name)) for label in labels]
        if None in codes:
            raise UnavailableError(f"the data's {name} has no value {labels[codes.index(None)]!r}")
        return np.isin(values, np.array(codes))

    @cached_property
    def positives(self) -> Floats:
        """Each row's weight, or 0 if it is not positive."""
        data = self.analysis.data
        return np.where(data.classes == self.analysis.positive, data.weights, 0)


class ByOvertness(PairTable):
    """A reference may sum a few rows: `antecedent_semantic_type=human+animal`."""

    name, title, section, has_sheet = "by-overtness", "Feature values by overtness, %", "Distributions", True
    keys = Column("feature", "Feature"), Column("value", "Value")
    by: ClassVar[str] = "overtness"
    row_names = Names(
        [f"{name}={label}" for name, labels in DESCRIBED.items() for label in labels],
        "|".join("{0}=({1})(\\+({1}))+".format(name, "|".join(labels)) for name, labels in DESCRIBED.items()),
    )

    def require(self) -> None:
        for name in (self.by, *DESCRIBED):
            self.feature(name)

    def rows(self) -> Sequence[RowNames]:
        return [(name, label) for name in DESCRIBED if name != self.by for label in self.labels(name)]

    def columns(self) -> Sequence[Column]:
        return list(map(group_column, self.labels(self.by)))

    def other_columns(self) -> Sequence[Column]:
        return list(map(group_column, COLUMNS[self.by] or ()))

    def cell(self, row: str, column: str) -> Measured:
        name, _, labels = row.partition("=")
        whole = self.positives * self.has(self.by, column) * ~np.isnan(self.values(name))
        return self.bootstrap.share(
            whole * self.has(name, *labels.split("+")), whole, self.bootstrap.unit_of_row
        )

    def notes(self) -> Sequence[str]:
        return ["Shares are of the positive pairs in which the feature is known."]


class ByPronounType(ByOvertness):
    name, title, by = "by-pronoun-type", "Feature values by pronoun type, %", "pronoun_type"


class ValueCounts(PairTable):
    """How many values a feature takes in the positive pairs of one pronoun type."""

    name, part, row_names = "values", ByPronounType.name, Names(tuple(DESCRIBED))

    def columns(self) -> Sequence[Column]:
        return [Column(name, name, "count") for name in PRONOUN_TYPES]

    def cell(self, row: str, column: str) -> Measured:
        weights = self.positives * self.has("pronoun_type", column) * ~np.isnan(self.values(row))
        found = set(self.values(row)[weights > 0].tolist())
        return Measured(len(found), f"in {count_text(weights.sum())} pairs", float(weights.sum()))


class Distances(PairTable):
    name, title = "distances", "Antecedents and other candidates by distance"
    section, part, axis = "Distributions", "figures", "Pairs"
    keys = (Column("distance", "Distance", "count"),)
    row_names = Names((), r"[0-9]{1,9}", "a distance")

    def series(self) -> Sequence[str]:
        return "antecedents", "others"

    def weights(self, series: str) -> Floats:
        if series == "antecedents":
            return self.positives
        data = self.analysis.data
        return (data.weights - self.positives) * ~np.isnan(data.classes)

    def require(self) -> None:
        self.feature("overtness")

    def rows(self) -> Sequence[RowNames]:
        return [(tally_of(value),) for value in np.unique(self.values("distance")) if not np.isnan(value)]

    def columns(self) -> Sequence[Column]:
        return [Column(key, key.capitalize(), "count") for key in self.series()]

    def cell(self, row: str, column: str) -> Measured:
        return Measured(self.weights(column)[self.values("distance") == float(row)].sum())

    def table(self) -> Table:
        table = super().table()
        if not isinstance(self.analysis.source, CorpusSource):
            return table
        heading = Message("Distance in {unit}", unit=Message(assumptions_of(self.study).distance))
        return replace(table, columns=(replace(self.keys[0], heading=heading), *table.columns[1:]))


class DistancesByOvertness(Distances):
    name, title = "distances-by-overtness", "Antecedents of overt and null pronouns by distance"

    def series(self) -> Sequence[str]:
        return self.labels("overtness")

    def weights(self, series: str) -> Floats:
        return self.positives * self.has("overtness", series)
