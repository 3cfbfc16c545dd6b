"""A number that a paper printed, and how its spelling is read."""

from dataclasses import dataclass, replace

from replication.auditing.consistency import Printed
from replication.auditing.consistency.printed import MAX_DECIMALS
from replication.names import fold, qualified
from replication.tables.catalogue import Catalogue
from replication.tables.kind import Reference

_BLANKS = ("", "-", "–", "—", "?", "nan", "n/a")


@dataclass(frozen=True)
class PublishedCell:
    reference: Reference
    printed: Printed
    place: str
    """A file and line, or a claim and its pages."""
    dataset: str = ""
    """Set in a study of several data sets."""
    claim: str = ""
    """Set for a number quoted in prose."""

    @property
    def name(self) -> str:
        return qualified(self.reference, self.dataset)

    def truncated(self) -> "PublishedCell":
        return replace(self, printed=replace(self.printed, truncated=True))


def is_blank(text: str) -> bool:
    return fold(text) in _BLANKS


def read_number(
    text: str, reference: Reference, catalogue: Catalogue, place: str, *, percent: bool | None = None
) -> Printed:
    """`percent` says whether a bare number is a percentage; by default it is when it is above 1.

    A table's decimals are those of its usual spelling: fractions for scores, percentages for shares.
    A column's (`scores/accuracy`) are those of the number as typed.
    """
    column, name = reference.column, f"{place}: {reference}"
    if column.unit == "count":
        return Printed.parse(text, decimals=0, percent=False, name=name)
    percent = percent if column.is_fraction else False
    typed = Printed.parse(text, percent=percent, name=name)
    declared = catalogue.decimals.get((reference.table, column.key))
    if declared is None and (reference.table, "") in catalogue.decimals:
        shift = 2 * (column.is_share - typed.percent)
        declared = min(max(catalogue.decimals[reference.table, ""] + shift, 0), MAX_DECIMALS)
    if declared is None and typed.tolerance >= 0.5 and column.unit != "number":
        declared = 2  # a bare 1 is 100%, not anything above a half
    return Printed.parse(text, decimals=declared, percent=percent, name=name)
