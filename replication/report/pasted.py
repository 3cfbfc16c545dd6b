"""The report on pasted results."""

import json
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict

from replication.auditing.pasted.leaks import Leak
from replication.auditing.pasted.spread import SeedSpread
from replication.auditing.pasted.verdicts import WORST_FIRST, ResultVerdict
from replication.report.document import Block, Document, Section
from replication.study.model import VERSION
from replication.tables.scores import SCORES
from replication.tables.table import Column, Table

_MOST_PROBLEMS = 6
_MOST_NUMBERS = 400
_AS_THEY_ARE = (
    "file", "line", "title", "verdict", "summary", "problems", "notes", "tried", "chance", "repeated_rows",
)  # fmt: skip
"""The fields of a verdict that JSON takes unchanged."""


def pasted_document(results: Sequence[ResultVerdict], *, figures: bool) -> Document:
    """With `figures` it is the full report, which also sets every number beside ours."""
    sections = []
    for place, result in enumerate(results, start=1):
        title = f"{result.title} ({result.file}, line {result.line})"
        sections.append(Section(f"result-{place}", title, tuple(_blocks(result, place, figures))))
    counts = Counter(result.verdict for result in results)
    tally = ", ".join(f"{counts[verdict]} {verdict}" for verdict in reversed(WORST_FIRST) if counts[verdict])
    opening = [f"Results: {tally}."]
    if figures and (leaks := sum(bool(result.leak) for result in results)):
        opening.append(
            f"In {leaks} of {len(results)}, a filter saw the test rows, so the scores may be too good."
        )
    return Document("Audit of Weka's output", tuple(opening), tuple(sections))


def _blocks(result: ResultVerdict, place: int, full: bool) -> Iterator[Block]:
    yield result.summary
    yield from result.problems[:_MOST_PROBLEMS]
    if len(result.problems) > _MOST_PROBLEMS:
        yield f"And {len(result.problems) - _MOST_PROBLEMS:,} more."
    yield from result.notes
    if spread := result.spread:
        yield _spread_sentence(spread)
        if full:
            yield _spread_figure(spread, f"seeds-{place}")
    if result.leak:
        yield _leak_block(result.leak, f"leak-{place}")
    if result.repeated_rows:
        yield f"Test rows that also occur in training, with the same class: {result.repeated_rows:,}."
    if full and result.checks:
        columns = tuple(Column(name.lower(), name) for name in ("Line", "Number", "Pasted", "Ours", "Match"))
        shown = sorted(result.checks, key=lambda check: not check.differs)[:_MOST_NUMBERS]
        rows = tuple(
            (str(check.pasted.line), str(check.quantity), str(check.pasted), check.found, check.match)
            for check in shown
        )
        notes = ("The JSON file has the rest.",) if len(shown) < len(result.checks) else ()
        yield Table(f"numbers-{place}", "Each number beside ours", columns, rows, notes=notes)


def _spread_sentence(spread: SeedSpread) -> str:
    low, high = (spread.pasted.like(end(spread.values)) for end in (min, max))
    where = "within" if spread.holds_it else "far outside" if spread.is_far else "outside"
    return (
        f"Over seeds 1 to {len(spread.values)}, {spread.score} runs from {low} to {high}. The pasted "
        f"{spread.pasted} lies {where} that spread."
    )


def _spread_figure(spread: SeedSpread, name: str) -> Block:
    from replication.report.pictures import Spread, seed_spread

    heading = SCORES[spread.score].heading if spread.score in SCORES else "Rows classified correctly"
    unit, heading = (100, f"{heading}, %") if spread.pasted.percent else (1, heading)
    values = [value * unit for value in spread.values]
    return seed_spread([Spread("", values, published=spread.pasted.value * unit)], name, measure=heading)


def _leak_block(leak: Leak, name: str) -> Block:
    cause = f"{' and '.join(leak.filters)} ran before the split, and so saw the test rows."
    if not leak.scores:
        return f"{cause} What that is worth is not known: {leak.obstacle}."
    columns = (
        Column("score", "Score"),
        Column("published", "As published", "number"),
        Column("sealed", "Without the leak", "number"),
    )
    rows = tuple((SCORES[score].heading, *map(_defined, pair)) for score, pair in leak.scores.items())
    note = f"{cause} Without the leak, filters learn from the training rows alone."
    return Table(name, "With and without the leak", columns, rows, notes=(note,))


def _defined(value: float) -> float | None:
    return value if math.isfinite(value) else None


def pasted_json(verdict: str, results: Sequence[ResultVerdict], **more: object) -> str:
    """Every value is a fraction, never a percentage."""
    content = {"format": VERSION, "verdict": verdict, "results": list(map(_record, results)), **more}
    return json.dumps(content, indent=1, ensure_ascii=False, allow_nan=False) + "\n"


def _record(result: ResultVerdict) -> dict[str, object]:
    spread, leak = result.spread, result.leak
    return {
        **{name: getattr(result, name) for name in _AS_THEY_ARE},
        "settings": [
            {
                "weka": setting.release,
                "data": setting.entry.model_dump(by_alias=True, exclude_defaults=True),
                "commands": setting.selector or [command for _, command in setting.schemes],
                **setting.plan.model_dump(),
            }
            for setting in result.settings
        ],
        "spread": spread and {"score": spread.score, "values": spread.values, "within": spread.holds_it},
        "leak": leak
        and asdict(leak)
        | {"scores": {name: list(map(_defined, pair)) for name, pair in leak.scores.items()}},
        "numbers": [
            {
                "name": str(check.quantity),
                "line": check.pasted.line,
                "pasted": str(check.pasted),
                "obtained": _defined(check.value),
                "match": check.match,
            }
            for check in result.checks
        ],
    }
