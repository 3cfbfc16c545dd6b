"""Question (b): are the printed numbers reproduced? On other data they are only set beside ours."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from replication.auditing.cells import PublishedCell
from replication.messages import Message
from replication.tables.catalogue import Catalogue, Missing
from replication.tables.kind import EXPERIMENT, Reference
from replication.tables.table import Unit

Verdict = Literal["reproduced", "not reproduced", "undecided", "not judged", "untestable", "not run"]
TRUNCATED = "the figure is truncated, not rounded"


@dataclass(frozen=True)
class CellVerdict:
    """`published`, `obtained`, `difference` and `tolerance` are fractions, even for a printed 82.3%."""

    cell: str
    dataset: str
    claim: str
    place: str
    unit: Unit
    printed: str
    published: float
    tolerance: float
    verdict: Verdict
    obtained: float | None = None
    difference: float | None = None
    """Obtained less published."""
    counts: str = ""
    reason: str = ""
    substitute: str = ""
    """The Weka release that gave our number, if it is not the one that the study states."""

    @property
    def is_miss(self) -> bool:
        return self.verdict in ("not reproduced", "undecided")

    @property
    def is_judged(self) -> bool:
        return self.is_miss or self.verdict == "reproduced"

    @property
    def verdict_text(self) -> str:
        is_on_substitute = self.substitute and self.verdict == "reproduced"
        return Message("reproduced on {weka}", weka=self.substitute) if is_on_substitute else self.verdict

    @property
    def obtained_text(self) -> str:
        return "no value" if self.obtained is None else self.spelled(self.obtained)

    def spelled(self, value: float, sign: str = "") -> str:
        """In the printed number's unit, with one more digit than it has."""
        if self.unit == "count":
            return f"{value:{sign}z.10g}"
        is_percent = "%" in self.printed
        digits = max(-math.floor(math.log10(self.tolerance)) - 2 * is_percent, 1)
        if self.is_miss and abs(self.difference or 1) < 1.1 * self.tolerance:
            digits += 2  # 47.49% misses 48%, but as 47.5% it would seem not to
        return f"{value:{sign}z.{digits}{'%' if is_percent else 'f'}}"


def judged_cells(
    cells: Sequence[PublishedCell], catalogue: Catalogue, *, original: bool
) -> list[CellVerdict]:
    """A paper that truncates its figures does so throughout, so that counts only if it mends every miss."""
    rounded = [judged(cell, catalogue, original=original) for cell in cells]
    if not any(cell.is_miss for cell in rounded):
        return rounded
    cut = [judged(cell.truncated(), catalogue, original=original) for cell in cells]
    if any(cell.is_miss for cell in cut):
        return rounded
    return [
        replace(own, reason=TRUNCATED) if usual.is_miss else usual
        for own, usual in zip(cut, rounded, strict=True)
    ]


def judged(cell: PublishedCell, catalogue: Catalogue, *, original: bool) -> CellVerdict:
    printed, found = cell.printed, catalogue[cell.reference]
    unit = "share" if cell.reference.column.is_share else cell.reference.column.unit
    blank = CellVerdict(
        str(cell.reference), cell.dataset, cell.claim, cell.place, unit, str(printed),
        float(printed.value), float(printed.tolerance), "not judged",
    )  # fmt: skip
    if isinstance(found, Missing):
        return replace(blank, verdict=found.verdict, reason=found.reason)
    value = float(found.value)
    if original:
        blank = replace(blank, verdict="reproduced", substitute=_substitute(cell.reference, catalogue))
        if not printed.admits(value):
            doubt = doubt_about([cell.reference], catalogue)
            blank = replace(blank, verdict="undecided" if doubt else "not reproduced", reason=doubt or "")
    if math.isnan(value):
        return replace(blank, counts=found.counts, reason=blank.reason or "ours is undefined")
    return replace(blank, obtained=value, difference=value - blank.published, counts=found.counts)


def doubt_about(references: Iterable[Reference], catalogue: Catalogue) -> str | None:
    """Why a miss in these cells may be due to our Weka, with the cure; None if it cannot be."""
    assert catalogue.analysis
    asking = [reference for reference in references if catalogue.kinds[reference.table].asks_weka]
    numbers = [no for reference in asking for no in _experiments_behind(reference, catalogue)]
    return next(filter(None, map(catalogue.analysis.doubt, (*numbers, None))), None)


def _substitute(reference: Reference, catalogue: Catalogue) -> str:
    analysis = catalogue.analysis
    if not (analysis and catalogue.kinds[reference.table].asks_weka):
        return ""
    numbers = _experiments_behind(reference, catalogue)
    engines = [analysis.learners[no].engine for no in numbers if no in analysis.learners] or [analysis.engine]
    versions = {build.version for engine in engines if (build := engine.needs())}
    return " and ".join(sorted(versions - {catalogue.study.weka}))


def _experiments_behind(reference: Reference, catalogue: Catalogue) -> list[int]:
    """A row's own experiment, none for a baseline, and all where the row does not say."""
    every = [experiment.no for experiment in catalogue.study.experiments]
    if catalogue.kinds[reference.table].keys[:1] != (EXPERIMENT,):
        return every
    return [no for no in every if str(no) == reference.row.partition("=")[0]]
