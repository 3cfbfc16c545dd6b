"""An audit: three questions, kept apart, about every claim and every published cell."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from replication.auditing.arithmetic import possibilities
from replication.auditing.balances import AtOtherBalance, at_other_balance, other_balance
from replication.auditing.claims import Claim
from replication.auditing.conclusions import Compared, tested
from replication.auditing.paper import Paper
from replication.auditing.reproduction import TRUNCATED, CellVerdict, doubt_about, judged_cells
from replication.auditing.table_arithmetic import Possibility
from replication.names import joined, qualified
from replication.tables.catalogue import Catalogue, Missing
from replication.tables.kind import LEFT_OUT, Reference
from replication.tables.provenance import signature

_WORST_FIRST = ("not reproduced", "undecided", "not run", "untestable", "not judged", "reproduced")


@dataclass(frozen=True)
class ClaimVerdict:
    id: str
    kind: str
    pages: str
    text: str
    dataset: str
    verdict: str
    """A conclusion's is that of (c), a figure's that of (b); a point is `noted`."""
    reason: str = ""
    reading: str = ""
    is_met: bool | None = None
    """Whether its tests are met as measured, with no regard to chance."""
    deciding: Compared | None = None
    comparisons: tuple[Compared, ...] = ()
    shown: str = ""
    """Our own values of what the claim asks to see."""
    other_balance: AtOtherBalance | None = None
    """Set for a conclusion, if rows were dropped or the class balance is far from the paper's."""


@dataclass(frozen=True)
class Audit:
    """`possibilities` answer (a), `cells` (b), and the conclusions among `claims` (c)."""

    title: str
    original: bool
    possibilities: tuple[Possibility, ...]
    cells: tuple[CellVerdict, ...] = ()
    claims: tuple[ClaimVerdict, ...] = ()
    illustrations: tuple[str, ...] = ()
    """The data sets that are stand-ins, on which no verdict counts against the paper."""
    resampled: str = ""
    """What the bootstrap drew: groups or rows. Empty if no data was used."""
    signatures: tuple[str, ...] = ()
    undecided: tuple[str, ...] = ()
    """What was asked, and could not be decided or run, with the cure."""

    @property
    def verdict(self) -> Literal["agrees", "disagrees", "undecided"]:
        return "disagrees" if self.disagreements else "undecided" if self.undecided else "agrees"

    @property
    def disagreements(self) -> list[str]:
        """Each names a cell or a claim. The command exits with 1 if there is any."""

        def line(question: str, name: str, dataset: str, problem: str) -> str:
            return f"({question}) {qualified(name, dataset)} {problem}"

        found = [
            line("a", check.subject, check.dataset, f"is impossible: {check.detail}")
            for check in self.possibilities
            if check.verdict == "impossible"
        ]
        for cell in self.cells:
            if cell.verdict == "not reproduced":
                values = f"{cell.place} has {cell.printed}, and we obtain {cell.obtained_text}"
                found.append(line("b", cell.cell, cell.dataset, f"is not reproduced: {values}"))
        for claim in self.claims:
            if claim.is_met is False and claim.deciding and claim.dataset not in self.illustrations:
                unmet = f"p. {claim.pages} needs {claim.deciding.comparison}"
                if claim.verdict == "not reproduced":
                    found.append(line("b", claim.id, claim.dataset, f"is not reproduced: {unmet}"))
                elif claim.verdict == "fails":
                    change = claim.other_balance and claim.other_balance.change
                    problem = joined(f"fails: {unmet}", change, by=". ")
                    found.append(line("c", claim.id, claim.dataset, problem))
        return found

    @property
    def judges_anything(self) -> bool:
        return any(cell.is_judged for cell in self.cells) or any(
            claim.is_met is not None for claim in self.claims
        )

    def claim(self, name: str, dataset: str = "") -> ClaimVerdict:
        return {(claim.id, claim.dataset): claim for claim in self.claims}[name, dataset]


def audit_on_paper(paper: Paper, catalogue: Catalogue) -> Audit:
    """Question (a) alone. A corpus has two classes, and a study may list a file's."""
    study = catalogue.study
    classes = {
        name: 2 if entry.corpus else len(entry.values.get(entry.class_name or "class", ()))
        for name, entry in zip(study.dataset_names, study.data, strict=True)
    }
    points = (_blank(claim, "", "noted") for claim in paper.claims if claim.stated.kind == "point")
    checks = tuple(possibilities(paper, catalogue, classes))
    return Audit(study.title, False, checks, claims=tuple(points), undecided=_undecided(checks))


def audit_on_data(paper: Paper, catalogues: Sequence[Catalogue], *, original: bool) -> Audit:
    analyses = [catalogue.analysis for catalogue in catalogues if catalogue.analysis]
    classes = {analysis.dataset: len(analysis.data.class_attribute.labels) for analysis in analyses}
    cells, claims = verdicts(paper, catalogues, original=original, both_balances=True)
    # Figures that (b) has shown to be truncated need not be possible as rounded ones.
    cut = {cell.dataset for cell in cells if cell.reason == TRUNCATED}
    as_printed = tuple(cell.truncated() if cell.dataset in cut else cell for cell in paper.cells)
    checks = tuple(possibilities(replace(paper, cells=as_printed), catalogues[0], classes))
    return Audit(
        catalogues[0].study.title,
        original,
        checks,
        cells,
        claims,
        tuple(analysis.dataset for analysis in analyses if analysis.source.is_stand_in),
        " or ".join(dict.fromkeys(catalogue.bootstrap.over for catalogue in catalogues)),
        tuple(map(signature, analyses)),
        _undecided(checks, cells, claims, original=original),
    )


def _undecided(
    checks: Sequence[Possibility],
    cells: Sequence[CellVerdict] = (),
    claims: Sequence[ClaimVerdict] = (),
    *,
    original: bool = False,
) -> tuple[str, ...]:
    """One line for each reason. A table that the user left out was not asked about."""
    open_verdicts: list[tuple[str, str, str]] = [
        (qualified(check.subject, check.dataset), check.verdict, check.detail)
        for check in checks
        if check.verdict == "undecided"
    ]
    open_verdicts += [
        (qualified(cell.cell, cell.dataset), cell.verdict, cell.reason)
        for cell in cells
        if original and cell.verdict in ("undecided", "not run", "untestable")
    ]
    open_verdicts += [
        (qualified(claim.id, claim.dataset), claim.verdict, claim.reason)
        for claim in claims
        if claim.verdict in ("undecided", "not run") and (original or claim.kind == "conclusion")
    ]
    by_reason: dict[tuple[str, str], list[str]] = {}
    for name, verdict, reason in open_verdicts:
        if not reason.endswith(LEFT_OUT):
            by_reason.setdefault((verdict, reason), []).append(name)
    return tuple(
        f"{joined(names[0], len(names) > 1 and f'and {len(names) - 1} more')}: {verdict}. {reason}"
        for (verdict, reason), names in by_reason.items()
    )


def verdicts(
    paper: Paper, catalogues: Sequence[Catalogue], *, original: bool, both_balances: bool = False
) -> tuple[tuple[CellVerdict, ...], tuple[ClaimVerdict, ...]]:
    cells: list[CellVerdict] = []
    claims: list[ClaimVerdict] = []
    for catalogue in catalogues:
        here = paper.about(catalogue.dataset)
        own = judged_cells(here.cells, catalogue, original=original)
        cells += own
        other = other_balance(catalogue) if both_balances else None
        for claim in here.claims:
            quoted = [cell for cell in own if cell.claim == claim.stated.id]
            found = _verdict(claim, catalogue, quoted, original=original)
            if other and found.kind == "conclusion" and found.deciding:
                there = at_other_balance(claim, found.deciding.verdict, catalogue, other)
                found = replace(found, other_balance=there)
            claims.append(found)
    return tuple(cells), tuple(claims)


def _blank(claim: Claim, dataset: str, verdict: str) -> ClaimVerdict:
    own = claim.stated
    return ClaimVerdict(own.id, own.kind, own.pages, own.text, dataset, verdict, own.untestable, own.reading)


def _verdict(
    claim: Claim, catalogue: Catalogue, quoted: Sequence[CellVerdict], *, original: bool
) -> ClaimVerdict:
    found = _blank(claim, catalogue.dataset, "noted" if claim.stated.kind == "point" else "untestable")
    found = replace(found, shown="; ".join(filter(None, (_shown(cell, catalogue) for cell in claim.shown))))
    answers: list[tuple[str, str]] = [(cell.verdict, cell.reason) for cell in quoted]
    if claim.tests:
        result = tested(claim, catalogue)
        deciding = result.deciding
        found = replace(found, is_met=result.is_met, deciding=deciding, comparisons=result.comparisons)
        doubt = doubt_about(claim.references, catalogue) if original else None
        if claim.stated.kind == "conclusion":
            if doubt and deciding.verdict == "fails":
                return replace(found, verdict="undecided", reason=doubt)
            return replace(found, verdict=deciding.verdict, reason=deciding.reason)
        # A figure is about one data set, so chance does not come into it.
        if result.is_met is None:
            lacking = next(one for one in result.comparisons if one.is_met is None)
            answers.append((lacking.verdict, lacking.reason))
        elif doubt and not result.is_met:
            answers.append(("undecided", doubt))
        else:
            judgement = "reproduced" if result.is_met else "not reproduced"
            answers.append((judgement if original else "not judged", ""))
        if result.is_met is False:
            found = replace(found, deciding=next(one for one in result.comparisons if one.is_met is False))
    if claim.stated.untestable or not answers:
        return found
    verdict, reason = min(answers, key=lambda answer: _WORST_FIRST.index(answer[0]))
    return replace(found, verdict=verdict, reason=reason)


def _shown(reference: Reference, catalogue: Catalogue) -> str:
    found = catalogue[reference]
    if isinstance(found, Missing) or math.isnan(found.value):
        return ""
    column = reference.column
    style = ".1%" if column.is_share else {"count": "g", "score": ".3f"}.get(column.unit, ".4f")
    return qualified(f"{reference} {found.value:{style}}", found.counts)
