"""Question (a): are the printed numbers possible at all? No data is used."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from replication.auditing.cells import PublishedCell
from replication.auditing.claims import Claim, Inequality, PrintedParts
from replication.auditing.consistency import Printed, check_shares
from replication.auditing.paper import Paper
from replication.auditing.table_arithmetic import Possibility, PrintedTables, Verdict, possible
from replication.messages import Message, sentences
from replication.tables.catalogue import Catalogue
from replication.tables.kind import Reference

ONLY_IF_TRUNCATED = "It is possible only if the paper truncates its figures. As rounded:"


def possibilities(paper: Paper, catalogue: Catalogue, class_counts: Mapping[str, int]) -> list[Possibility]:
    """`class_counts` holds the number of classes of each data set for which that is known."""
    found = [
        Possibility(_subject(claim), *_split(split), claim.stated.id)
        for claim in paper.claims
        for split in claim.stated.splits
    ]
    for dataset in catalogue.study.dataset_names:
        here, classes = paper.about(dataset), class_counts.get(dataset)
        own = _of_one_data_set(here, catalogue, classes)
        if _has_impossible(own):
            # A paper that truncates does so throughout, so that counts only if it mends every fault.
            cut = replace(here, cells=tuple(cell.truncated() for cell in here.cells))
            if not _has_impossible(_of_one_data_set(cut, catalogue, classes)):
                own = [
                    replace(check, verdict="undecided", detail=sentences(ONLY_IF_TRUNCATED, check.detail))
                    if check.verdict == "impossible"
                    else check
                    for check in own
                ]
        found += [replace(check, dataset=dataset) for check in own]
    return found


def _has_impossible(checks: Sequence[Possibility]) -> bool:
    return any(check.verdict == "impossible" for check in checks)


def _of_one_data_set(paper: Paper, catalogue: Catalogue, classes: int | None) -> list[Possibility]:
    in_range = [cell for cell in paper.cells if _is_in_range(cell)]
    # A table's own cell comes first, and so wins over a quotation of it.
    printed = {cell.reference: cell.printed for cell in reversed(in_range)}
    return [
        *(
            Possibility(str(cell.reference), "impossible", f"{cell.place}: it cannot be {cell.printed}")
            for cell in paper.cells
            if not _is_in_range(cell)
        ),
        *PrintedTables(dict(reversed(printed.items())), catalogue, classes).checks(),
        *_quotations(in_range, printed),
        *(check for claim in paper.claims for check in _against_cells(claim, printed)),
    ]


def _subject(claim: Claim) -> str:
    return f"{claim.stated.id}, p. {claim.stated.pages}"


def _is_in_range(cell: PublishedCell) -> bool:
    lowest, highest = cell.reference.column.limits
    return lowest <= cell.printed.value <= highest


def _split(split: PrintedParts) -> tuple[Verdict, str]:
    shares, total = split.printed_shares, split.total
    exact = {
        name: Printed(str(count), Fraction(count, total), Fraction(1, total))
        for name, count in split.counts.items()
    }
    for name in (name for name in shares if name in exact):
        if not shares[name].admits(exact[name].value):
            return "impossible", f"{exact[name]} of {total} is not {shares[name]} ({name})"
    parts = shares | exact
    verdict = check_shares(list(parts.values()), total, partition=split.whole)
    if not verdict.consistent:
        faulty = ", ".join(f"{name} {parts[name]}" for at, name in enumerate(parts) if at in verdict.conflict)
        problem = "cannot add up to" if len(verdict.conflict) > 1 else "is no whole number out of"
        return "impossible", f"{faulty} {problem} {total}"
    texts = (
        sentences(name, _span(counts), f"({shares[name]})" if name in shares else None)
        for name, counts in zip(parts, verdict.counts, strict=True)
    )
    return "possible", Message("of {total}: {parts}", total=total, parts=sentences(*texts, by=", "))


def _span(counts: Sequence[int]) -> str:
    if len(counts) == 1:
        return str(counts[0])
    template = "{first} or {last}" if len(counts) == 2 else "{first} to {last}"
    return Message(template, first=counts[0], last=counts[-1])


def _quotations(
    cells: Sequence[PublishedCell], printed: Mapping[Reference, Printed]
) -> Iterator[Possibility]:
    """A number that the paper gives twice."""
    for cell in cells:
        if (other := printed[cell.reference]) is not cell.printed:
            here, there = cell.printed.interval, other.interval
            agree = abs(here.centre - there.centre) <= max(here.radius, there.radius)
            detail = f"{cell.reference} is {cell.printed} on {cell.place}, and {other} elsewhere"
            yield Possibility(f"{cell.claim}, {cell.place}", possible(agree), detail, cell.claim)


def _against_cells(claim: Claim, printed: Mapping[Reference, Printed]) -> Iterator[Possibility]:
    """Do the paper's own cells bear its prose out? A threshold of ours is not held against it."""
    if claim.stated.reading or not claim.tests:
        return
    subject, is_complete = _subject(claim), True
    for needed, inequalities in claim.tests:
        answers = [_can_be_met(comparison, printed) for comparison in inequalities]
        if sum(answer is not False for answer in answers) < needed:
            detail = f"the printed cells rule out {inequalities[answers.index(False)]}"
            yield Possibility(subject, "impossible", detail, claim.stated.id)
            return
        is_complete = is_complete and answers.count(True) >= needed
    if is_complete:
        yield Possibility(subject, "possible", "the printed cells allow it", claim.stated.id)


def _can_be_met(comparison: Inequality, printed: Mapping[Reference, Printed]) -> bool | None:
    """None if a side was not printed."""
    difference, slack = 0.0, 0.0
    for sign, side in ((1, comparison.left), (-1, comparison.right)):
        if not isinstance(side, Reference):
            difference += sign * side
        elif side not in printed:
            return None
        elif side.column.unit == "count":
            difference += sign * float(printed[side].value)
        else:
            difference += sign * float(printed[side].interval.centre)
            slack += float(printed[side].interval.radius)
    # Just short of the full slack, since one value is not rounded up in one cell and down in another.
    return comparison.is_met(comparison.margin(difference) + slack * 0.9999)
