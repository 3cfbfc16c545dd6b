"""An audit as CSV and JSON, at full precision, and its published cells set into a run's tables."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, astuple, fields, replace
from typing import Any

from replication.auditing.audit import Audit
from replication.auditing.conclusions import Compared
from replication.auditing.paper import Paper
from replication.auditing.reproduction import CellVerdict
from replication.auditing.sensitivity import Sensitivity, Stability
from replication.auditing.t_test import TTest
from replication.auditing.table_arithmetic import Possibility
from replication.dataset.sheets import write_csv
from replication.report.audit_balances import balance_csvs
from replication.report.cells import row_name
from replication.tables.table import Table

VERSION = 1

_DECIDING = ("comparison", "left", "right", "margin", "low", "high", "counts")


def _names(kind: Any) -> list[str]:
    return [field.name for field in fields(kind)]


def _records(kind: Any, records: Iterable[Any]) -> str:
    return write_csv(_names(kind), map(astuple, records))


def audit_csvs(audit: Audit, stem: str) -> dict[str, str]:
    own = ("id", "kind", "pages", "text", "dataset", "verdict", "reason", "reading", "is_met", "shown")
    claims = (
        [
            *(getattr(claim, name) for name in own),
            claim.dataset in audit.illustrations,
            *(getattr(claim.deciding, name, None) for name in _DECIDING),
        ]
        for claim in audit.claims
    )
    comparisons = (
        [claim.id, claim.dataset, *astuple(compared)]
        for claim in audit.claims
        if claim.kind == "conclusion"
        for compared in claim.comparisons
    )
    return {
        f"{stem}.csv": write_csv([*own, "illustration", *_DECIDING], claims),
        f"{stem}-arithmetic.csv": _records(Possibility, audit.possibilities),
        f"{stem}-cells.csv": _records(CellVerdict, audit.cells),
        f"{stem}-comparisons.csv": write_csv(["id", "dataset", *_names(Compared)], comparisons),
        **balance_csvs(audit, stem),
    }


def sensitivity_csvs(found: Sensitivity, stem: str) -> dict[str, str]:
    own = found.outcomes[0]
    header = [
        *found.choices, "compared", "reproduced", "distance", "problem",
        *(f"{found.score} {name}" for name in own.scores),
        *(f"{judged.claim} {judged.dataset}".strip() for judged in own.conclusions),
    ]  # fmt: skip
    rows = (
        [
            *(outcome.reading.get(name, choices[0]) for name, choices in found.choices.items()),
            outcome.compared, outcome.reproduced, outcome.distance, outcome.problem,
            *map(outcome.scores.get, own.scores),
            *(one.deciding.verdict for one in outcome.conclusions),
            *[None] * (len(own.conclusions) - len(outcome.conclusions)),
        ]
        for outcome in found.outcomes
    )  # fmt: skip
    stabilities = ([*astuple(claim)[:-1], "; ".join(claim.flips)] for claim in found.claims)
    return {
        f"{stem}-readings.csv": write_csv(header, rows),
        f"{stem}-sensitivity.csv": write_csv(_names(Stability), stabilities),
        f"{stem}-t-tests.csv": _records(TTest, found.t_tests),
    }


def audit_json(audit: Audit, found: Sensitivity | None, **more: Mapping[str, str]) -> str:
    content = {
        "format": VERSION,
        "verdict": audit.verdict,
        "disagreements": audit.disagreements,
        **asdict(audit),
    }
    if found:
        content["sensitivity"] = {**asdict(found), "ranking": [outcome.reading for outcome in found.ranking]}
    return json.dumps(content | more, indent=1, ensure_ascii=False, allow_nan=False) + "\n"


def with_published(table: Table, paper: Paper) -> Table:
    # A table's own cell comes first, and so wins over a quotation of it.
    printed = {
        (cell.reference.row, cell.reference.column.key): str(cell.printed)
        for cell in reversed(paper.about(table.dataset).cells)
        if cell.reference.table == table.kind
    }
    published = {
        (number, at): printed[names]
        for number in range(len(table.rows))
        for at, column in enumerate(table.columns)
        if (names := (row_name(table, number), column.key)) in printed
    }
    note = "Published values were made on the paper's own data; only on that data should ours match them."
    return replace(table, published=published, notes=(*table.notes, note)) if published else table
