"""The verdict on one pasted result."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self, get_args

from replication.auditing.pasted.leaks import Leak
from replication.auditing.pasted.recomputed import NumberCheck
from replication.auditing.pasted.settings import Setting
from replication.auditing.pasted.spread import SeedSpread

TextVerdict = Literal["impossible", "not reproduced", "undecided", "possible", "reproduced"]
WORST_FIRST: tuple[TextVerdict, ...] = get_args(TextVerdict)
OUT_OF_TIME = "the search ran out of its `budget` (--budget)"
UNKNOWN_RELEASE = "releases differ here, and the text's is not known (`weka`, --weka)"


@dataclass(frozen=True, kw_only=True)
class ResultVerdict:
    verdict: TextVerdict = "undecided"
    summary: str = ""
    """The verdict in a sentence, with its setting or its reason."""
    file: str = ""
    line: int = 0
    title: str = ""
    problems: tuple[str, ...] = ()
    """Each names a line of the text."""
    notes: tuple[str, ...] = ()
    checks: tuple[NumberCheck, ...] = ()
    """Every number that was recomputed from the data."""
    settings: tuple[Setting, ...] = ()
    """What was run: one, or one for each data set of a table."""
    tried: int = 0
    chance: float | None = None
    """That one of the settings tried would match by accident."""
    spread: SeedSpread | None = None
    leak: Leak | None = None
    repeated_rows: int = 0
    """Test rows that also occur in training."""

    def missed(self, outcome: str, doubts: Sequence[str]) -> Self:
        """A miss counts against the text only if there is no doubt about our own setting."""
        if doubts:
            return replace(self, summary=f"Undecided. {outcome} {in_doubt(doubts)}")
        return replace(self, verdict="not reproduced", summary=f"Not reproduced. {outcome}")


def misses(checks: Iterable[NumberCheck]) -> tuple[str, ...]:
    return tuple(
        f"Line {check.pasted.line}: {check.quantity} is {check.pasted}, and we obtain {check.found}."
        for check in checks
        if check.differs
    )


def agreement(checks: Sequence[NumberCheck]) -> str:
    agreeing = sum(not check.differs for check in checks)
    if agreeing < len(checks):
        return f"{agreeing:,} of {len(checks):,} numbers agree"
    return f"all {agreeing:,} numbers agree" if agreeing > 1 else "the one number agrees"


def shortening_notes(checks: Sequence[NumberCheck]) -> list[str]:
    notes = []
    for match, how in (
        ("cut off", "truncated, not rounded"),
        ("rounded", "rounded to fewer digits than Weka prints"),
    ):
        if short := [check for check in checks if check.match == match]:
            example = f"{short[0].quantity} is {short[0].pasted} for {short[0].found}"
            notes.append(f"Figures that were {how}: {len(short)} ({example}).")
    return notes


def in_doubt(doubts: Iterable[str]) -> str:
    return f"That may be our setting's fault, since {'; and '.join(doubts)}."
