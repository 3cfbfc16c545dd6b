"""Each conclusion at a second class balance, since accuracy, precision, F and kappa all move with it."""

import logging
from dataclasses import dataclass

from replication.auditing.claims import Claim
from replication.auditing.conclusions import Compared, Verdict, tested
from replication.errors import ReplicationError
from replication.messages import Message
from replication.runner.balance import per_hundred
from replication.tables.catalogue import Catalogue
from replication.tables.features import Selection

_log = logging.getLogger(__name__)

_ROWS = {"all": "on all rows", "thinned": "when thinned"}
_VERBS: dict[Verdict, str] = {"too close to call": "is too close to call", "untestable": "is untestable"}


@dataclass(frozen=True)
class AtOtherBalance:
    """A conclusion under another reading of `negatives` than the run's own."""

    negatives: str
    positives_per_negative: float
    deciding: Compared
    change: str
    """In words, if the verdict is not the run's own."""

    @property
    def verdict(self) -> Verdict:
        return self.deciding.verdict


def other_balance(own: Catalogue) -> Catalogue | None:
    """All rows if some were dropped, or thinned rows if the data has far more negatives than the paper's."""
    assert own.analysis
    source, printed = own.analysis.source, own.study.positives_per_negative
    if not source.kept.all():
        # A subset search on all rows would take longer than the rest of the run.
        every = [kind.part or kind.name for kind in own.kinds.values()] if own.asked is None else own.asked
        analysis = own.analysis.under({"negatives": "all"})
        return Catalogue(analysis.study, analysis, [part for part in every if part != Selection.name])
    if not (printed and source.allows("negatives", "thinned")):
        return None
    if source.balance.ratio > printed or not source.balance.is_far_from(printed):
        return None
    analysis = own.analysis.under({"negatives": "thinned"})
    try:
        _ = analysis.splits
    except ReplicationError as error:
        _log.warning("The conclusions are not judged at the paper's class balance. Thinned, %s", error)
        return None
    return Catalogue(analysis.study, analysis, own.asked)


def at_other_balance(claim: Claim, verdict: Verdict, own: Catalogue, other: Catalogue) -> AtOtherBalance:
    """`verdict` is the conclusion's in `own`."""
    assert own.analysis and other.analysis
    deciding, change = tested(claim, other).deciding, ""
    negatives, ratio = other.study.assumptions.negatives, other.analysis.source.balance.ratio
    if deciding.verdict != verdict and "not run" not in (verdict, deciding.verdict):
        flips = {verdict, deciding.verdict} == {"holds", "fails"}
        change = Message(
            "The verdict {changes} with the class balance: it {own} {here}, but {other} {there}.",
            changes=Message("flips" if flips else "changes"),
            own=Message(_VERBS.get(verdict, verdict)),
            here=where(own.study.assumptions.negatives, own.analysis.source.balance.ratio),
            other=Message(_VERBS.get(deciding.verdict, deciding.verdict)),
            there=where(negatives, ratio),
        )
    return AtOtherBalance(negatives, ratio, deciding, change)


def where(negatives: str, ratio: float) -> str:
    """Such as "on all rows (16 positives per 100 negatives)"."""
    rows = (
        Message(_ROWS[negatives]) if negatives in _ROWS else Message("with negatives={name}", name=negatives)
    )
    return Message("{rows} ({ratio} positives per 100 negatives)", rows=rows, ratio=per_hundred(ratio))
