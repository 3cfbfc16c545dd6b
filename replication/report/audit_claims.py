"""A paper's claims, grouped by verdict, each with its evidence in words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from replication.auditing.audit import Audit, ClaimVerdict
from replication.auditing.balances import where
from replication.auditing.claims import Claim
from replication.auditing.conclusions import MIN_CASES
from replication.messages import Message, as_message, capitalised, sentences
from replication.report.citations import Citations
from replication.report.document import Finding, Findings
from replication.report.evidence import comparison_details, comparison_words
from replication.tables.catalogue import Missing
from replication.tables.resampling import RESAMPLES

MAX_OTHER_COMPARISONS = 5

_OPEN_RULES = {
    "undecided": "It is not met here, but the Weka that ran is not the paper's, and that may be why.",
    "untestable": Message(
        "The data cannot decide it: a number that it needs is missing or undefined, or rests on fewer than "
        "{least} cases.",
        least=MIN_CASES,
    ),
    "not run": "It needs a table or an experiment that this run left out.",
}
CONCLUSION_RULES = {
    "fails": "Something that it needs is not met, and by more than chance would explain: the whole interval "
    "of the margin is below 0.",
    "too close to call": "Chance could turn it either way: the interval of the deciding margin includes 0.",
    "holds": "All that it needs is met, and by more than chance would explain: the whole interval of each "
    "margin is above 0.",
    **_OPEN_RULES,
}
FIGURE_RULES = {
    "not reproduced": "On the paper's own data, our numbers do not bear it out.",
    "reproduced": "On the paper's own data, our numbers bear it out.",
    "not judged": "It describes the paper's own data, so a difference here is no disagreement.",
    **_OPEN_RULES,
}
"""In the order of a report."""


@dataclass(frozen=True)
class Grounds:
    """What an audit's verdicts rest on: the claims as stated, and each data set's cells."""

    claims: Mapping[str, Claim]
    cited: Mapping[str, Citations]


def group_id(kind: str, verdict: str) -> str:
    return f"{kind}s-{verdict.replace(' ', '-')}"


def by_verdict(
    claims: Sequence[ClaimVerdict], rules: Mapping[str, str], grounds: Grounds
) -> Iterator[Findings]:
    for verdict in dict.fromkeys((*rules, *(claim.verdict for claim in claims))):
        if own := [claim for claim in claims if claim.verdict == verdict]:
            findings = tuple(_finding(claim, grounds) for claim in own)
            yield Findings(group_id(own[0].kind, verdict), verdict, rules.get(verdict, ""), findings)


def margin_rule(audit: Audit) -> str:
    rule = Message(
        "Each conclusion is put as one or more comparisons of our numbers. A comparison's margin is by how "
        "much it is met. Its 95% interval comes from {resamples:,} paired resamples of the {units}, and is "
        "wider where a claim makes several comparisons. A plain count has no interval.",
        resamples=RESAMPLES,
        units=Message(audit.resampled),
    )
    if any(compared.is_by_t_test for claim in audit.claims for compared in claim.comparisons):
        return sentences(rule, Message("Where a t-test is named, the interval is that test's instead."))
    return rule


def _finding(verdict: ClaimVerdict, grounds: Grounds) -> Finding:
    evidence: list[str | None] = []
    details: list[str] = []
    claim, cited = grounds.claims.get(verdict.id), grounds.cited.get(verdict.dataset)
    if claim and cited and (deciding := verdict.deciding):
        stated = {str(comparison): comparison for comparison in claim.inequalities}
        evidence.append(comparison_words(stated[deciding.comparison], deciding, cited))
        details += comparison_details(stated[deciding.comparison], deciding, cited)
        if len(verdict.comparisons) > 1 and deciding.margin is not None:
            met = sum(compared.is_met is True for compared in verdict.comparisons)
            template = (
                "The claim makes {total} comparisons, with {met} met as measured. The one above decides."
            )
            details.append(Message(template, met=met, total=len(verdict.comparisons)))
        unmet = [other for other in verdict.comparisons if other.is_met is False and other != deciding]
        details += (
            comparison_words(stated[other.comparison], other, cited)
            for other in unmet[:MAX_OTHER_COMPARISONS]
        )
        if len(unmet) > MAX_OTHER_COMPARISONS:
            more = len(unmet) - MAX_OTHER_COMPARISONS
            details.append(Message("Others that are not met: {more}. The CSV files list them.", more=more))
        details.append(Message("In the claims file: {id}, {test}.", id=verdict.id, test=deciding.comparison))
    if verdict.reason:
        stop = "{reason}" if verdict.reason.endswith(".") else "{reason}."
        evidence.append(capitalised(Message(stop, reason=as_message(verdict.reason))))
    if (balance := verdict.other_balance) and balance.change:
        evidence.append(balance.change)
    elif balance:
        there = where(balance.negatives, balance.positives_per_negative)
        details.insert(
            0, Message("The verdict {where}: {verdict}.", where=there, verdict=Message(balance.verdict))
        )
    if claim and cited:
        evidence += (
            capitalised(
                Message("{what} is {value}.", what=cited.words(cell).phrase, value=cited.number(cell))
            )
            for cell in claim.shown
            if not isinstance(cited.catalogue[cell], Missing)
        )
    return Finding(
        verdict.id,
        verdict.text,
        sentences(Message("p. {pages}", pages=verdict.pages), verdict.dataset, by=", "),
        verdict.reading and Message("We take this to mean: {words}", words=Message(verdict.reading)),
        sentences(*evidence),
        tuple(details),
    )
