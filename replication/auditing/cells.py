"""A number that a paper printed, and how its spelling is read."""

from collections.abc import Mapping
from dataclasses import dataclass

from replication.auditing.consistency import Printed
from replication.auditing.consistency.printed import MAX_DECIMALS
from replication.auditing.references import Reference
from replication.names import fold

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
        return f"{self.reference} ({self.dataset})" if self.dataset else str(self.reference)


def is_blank(text: str) -> bool:
    return fold(text) in _BLANKS


def bare(name: str) -> str:
    """A heading or a row's name, without what people vary: `F-measure` is `f_measure`."""
    return "".join(filter(str.isalnum, fold(name)))


def read_number(
    text: str, reference: Reference, decimals: Mapping[str, int], place: str, *, percent: bool | None = None
) -> Printed:
    """`percent` says whether a bare number is a percentage; by default it is when it is above 1.

    A table's decimals are those of its usual spelling: fractions for scores, percentages for shares.
    A column's (`5.3/accuracy`) are those of the number as typed.
    """
    unit, name = reference.unit, f"{place}: {reference}"
    if unit == "count":
        return Printed.parse(text, decimals=0, percent=False, name=name)
    percent = False if unit == "bits" else percent
    typed = Printed.parse(text, percent=percent, name=name)
    declared = decimals.get(f"{reference.table}/{reference.column}")
    if declared is None and reference.table in decimals:
        shift = 2 * ((unit == "share") - typed.percent)
        declared = min(max(decimals[reference.table] + shift, 0), MAX_DECIMALS)
    if declared is None and typed.tolerance >= 0.5:
        declared = 2  # a bare 1 is 100%, not anything above a half
    return Printed.parse(text, decimals=declared, percent=percent, name=name)
