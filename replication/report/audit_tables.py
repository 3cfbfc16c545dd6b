"""An audit's verdicts as sections of a report, and summed up in a few sentences."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from replication.auditing.audit import Audit, ClaimVerdict
from replication.auditing.paper import Paper
from replication.auditing.reproduction import CellVerdict
from replication.messages import Message, as_message, capitalised, listed
from replication.report.audit_balances import balance_summary
from replication.report.audit_claims import (
    CONCLUSION_RULES,
    FIGURE_RULES,
    Grounds,
    by_verdict,
    group_id,
    margin_rule,
)
from replication.report.citations import Citations
from replication.report.document import Block, Link, Section
from replication.tables.catalogue import Catalogue
from replication.tables.table import Cell, Column, Table

ILLUSTRATION = (
    "Illustration only: the data is a bundled, model-written stand-in, so these verdicts show how the audit "
    "works and say nothing of the paper's own."
)
_FIRST = ("holds", "fails", "too close to call", "reproduced", "not reproduced", "possible", "impossible")
_COUNTED = {"holds": ("1 holds", "{count} hold"), "fails": ("1 fails", "{count} fail")}


def text_table(
    table_id: str,
    title: str,
    headings: Sequence[str],
    rows: Iterable[Sequence[Cell]],
    *notes: str,
    signature: str = "",
) -> Table:
    columns = tuple(Column(heading.lower().replace(" ", "_"), heading) for heading in headings)
    return Table(table_id, title, columns, tuple(map(tuple, rows)), signature, notes)


def summary(audit: Audit, *, brief: bool = False) -> list[str]:
    """A sentence for each question. A `brief` one leaves out arithmetic in which nothing is amiss."""
    found: list[str] = []
    if conclusions := [claim.verdict for claim in _of_kind(audit, "conclusion")]:
        counts = [Link(text, group_id("conclusion", verdict)) for verdict, text in _counted(conclusions)]
        data = Message("this stand-in" if audit.illustrations else "this data")
        found.append(
            Message("Of the paper's conclusions, on {data}, {counts}.", data=data, counts=listed(counts))
        )
        found += balance_summary(audit)
    figures = [cell.verdict_text for cell in audit.cells] + [claim.verdict for claim in _other_figures(audit)]
    if figures and audit.original:
        printed = Link(listed([text for _, text in _counted(figures)]), "printed")
        found.append(Message("Of the printed numbers, {counts}.", counts=printed))
    checks = [check.verdict for check in audit.possibilities]
    if checks and not (brief and found and "impossible" not in checks):
        printed = Link(listed([text for _, text in _counted(checks)]), "table-audit-arithmetic")
        found.append(
            Message("Of the sets of printed numbers that constrain each other, {counts}.", counts=printed)
        )
    elif not found:
        found.append("Nothing printed constrains another number.")
    if not audit.resampled:
        found.append("No data was used, so nothing was run again.")
    elif figures and audit.illustrations:
        found.append("The printed numbers are not judged, since this is not the paper's data.")
    elif figures and not audit.original:
        found.append(
            "The printed numbers are not judged, since the data is not said to be the paper's own "
            "(audit --original)."
        )
    return found


def _counted(verdicts: Iterable[str]) -> Iterator[tuple[str, Message]]:
    counts = Counter(verdicts)
    for verdict in dict.fromkeys((*_FIRST, *counts)):
        if count := counts[verdict]:
            one, several = _COUNTED.get(verdict, ("1 is {verdict}", "{count} are {verdict}"))
            yield verdict, Message(one if count == 1 else several, count=count, verdict=as_message(verdict))


def illustration(audit: Audit) -> list[str]:
    return [ILLUSTRATION] if audit.illustrations else []


def _of_kind(audit: Audit, kind: str) -> list[ClaimVerdict]:
    return [claim for claim in audit.claims if claim.kind == kind]


def _other_figures(audit: Audit) -> list[ClaimVerdict]:
    """Those that are more than the numbers they quote."""
    quoting = {cell.claim for cell in audit.cells}
    return [claim for claim in _of_kind(audit, "figure") if claim.deciding or claim.id not in quoting]


def audit_sections(
    audit: Audit, paper: Paper | None, catalogues: Sequence[Catalogue], tables: Sequence[Table] | None
) -> list[Section]:
    """Numbers link to their cells in `tables`, which the report shows. A terminal has None, and no links."""
    cited = {catalogue.dataset: Citations(catalogue, tables or ()) for catalogue in catalogues}
    grounds = Grounds({claim.stated.id: claim for claim in paper.claims} if paper else {}, cited)
    conclusions: list[Block] = [*by_verdict(_of_kind(audit, "conclusion"), CONCLUSION_RULES, grounds)]
    if conclusions:
        conclusions = [*illustration(audit), margin_rule(audit), *conclusions]
    printed: list[Block] = [
        table for table in (_arithmetic(audit), _cells(audit, grounds, tables)) if table.rows
    ]
    if figures := [*by_verdict(_other_figures(audit), FIGURE_RULES, grounds)]:
        printed += ["The paper also says this of its own data.", *figures]
    points = [*by_verdict(_of_kind(audit, "point"), {}, grounds)]
    others = [] if tables is None else [own.others() for own in cited.values()]
    sections = (
        Section("conclusions", "Do the conclusions hold on this data?", (*conclusions,)),
        Section("printed", "The printed numbers", (*printed,)),
        Section("points", "Points to raise", (*points,)),
        Section("cited", "Other cited numbers", tuple(table for table in others if table.rows)),
    )
    return [section for section in sections if section.blocks]


def _arithmetic(audit: Audit) -> Table:
    return text_table(
        "audit-arithmetic",
        "Are the printed numbers possible?",
        ("Data", "What", "Verdict", "Why"),
        (
            (check.dataset, check.subject, check.verdict, as_message(check.detail))
            for check in audit.possibilities
        ),
        "Printed numbers are possible if some set of counts rounds to them all, and impossible if none does. "
        "This needs no data.",
    )


def _cells(audit: Audit, grounds: Grounds, tables: Sequence[Table] | None) -> Table:
    rows, anchors = [], {}
    for number, cell in enumerate(audit.cells):
        cited, what = grounds.cited[cell.dataset], cell.cell
        if tables is not None:
            reference = cited.catalogue.reference(cell.cell)
            what = capitalised(cited.words(reference).phrase)
            if cell.obtained is not None:
                anchors[number] = cited.shown_at(reference)
        rows.append(
            (cell.dataset, what, cell.place, cell.printed, *_judgement(cell, original=audit.original))
        )
    table = text_table(
        "audit-cells",
        "Are the printed numbers reproduced?"
        if audit.original
        else "Printed numbers beside ours, not judged",
        ("Data", "Cell", "From", "Published", "Obtained", "Difference", "Tolerance", "Verdict"),
        rows,
        "A number is reproduced if ours rounds to it: the difference is within the tolerance, which is half "
        "of its last printed digit. A miss is undecided if the Weka that ran is not the paper's."
        if audit.original
        else "They describe the paper's own data, so a difference here is no disagreement.",
        signature="; ".join(audit.signatures),
    )
    keys = [column.key for column in table.columns]
    return replace(table, links={(number, keys.index("obtained")): to for number, to in anchors.items()})


def _judgement(cell: CellVerdict, *, original: bool) -> tuple[str, ...]:
    if cell.difference is None:
        return as_message(cell.reason), "", "", cell.verdict if original else ""
    obtained = cell.obtained_text
    if cell.counts:
        obtained = Message("{name} ({detail})", name=obtained, detail=cell.counts)
    if not original:
        return obtained, "", "", ""
    return obtained, cell.spelled(cell.difference, "+"), cell.spelled(cell.tolerance), cell.verdict_text


def verdict_table(audit: Audit) -> Table:
    """Each conclusion's verdict, on a line."""
    rows = []
    for claim in _of_kind(audit, "conclusion"):
        other = claim.other_balance.verdict if claim.other_balance else ""
        rows.append((claim.dataset, claim.id, claim.pages, claim.verdict, other))
    headings = "Data", "Conclusion", "Page", "Verdict", "At the other balance"
    return text_table("audit", "Audit", headings, rows)
