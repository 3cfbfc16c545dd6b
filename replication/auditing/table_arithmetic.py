"""What the cells of one printed table imply of each other."""

import statistics
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from math import isqrt
from typing import Literal

import numpy as np

from replication.auditing import consistency
from replication.auditing.consistency import Printed, check_row, check_shares, check_table
from replication.tables.catalogue import Catalogue
from replication.tables.kind import Reference
from replication.tables.scores import COUNTS, SCORES
from replication.tables.tally import of_matrix

Verdict = Literal["possible", "impossible", "undecided", "not checked"]
Rows = dict[str, dict[str, Printed]]


@dataclass(frozen=True)
class Possibility:
    subject: str
    verdict: Verdict
    detail: str
    claim: str = ""
    dataset: str = ""


def possible(answer: bool | None) -> Verdict:
    return "undecided" if answer is None else "possible" if answer else "impossible"


@dataclass(frozen=True)
class PrintedTables:
    """All that a paper printed about one data set."""

    cells: Mapping[Reference, Printed]
    catalogue: Catalogue
    classes: int | None
    """How many the data has, if that is known."""

    def checks(self) -> Iterator[Possibility]:
        plugin = self.catalogue.study.extension
        for check in (_some_matrix, _own_matrices, _selections, *(plugin.checks if plugin else ())):
            yield from check(self)

    def rows(self, table: str) -> Rows:
        found: Rows = {}
        for reference, number in self.cells.items():
            if reference.table == table:
                found.setdefault(reference.row, {})[reference.column.key] = number
        return found

    def summed_up(self, table: str, checked: int, faults: dict[str, str], rule: str) -> Iterator[Possibility]:
        """Each fault, by its row and column; or if there is none, that the table keeps the `rule`."""
        label = self.catalogue.kinds[table].id
        yield from (Possibility(f"{label}/{cell}", "impossible", detail) for cell, detail in faults.items())
        if checked and not faults:
            yield Possibility(f"Table {label}", "possible", rule)


Check = Callable[[PrintedTables], Iterator[Possibility]]


def _some_matrix(tables: PrintedTables) -> Iterator[Possibility]:
    table, study, label = tables.rows("scores"), tables.catalogue.study, tables.catalogue.kinds["scores"].id
    for weighted in (False, True):
        names = {
            f"weighted_{name}" if weighted and name not in ("accuracy", "kappa") else name: name
            for name in consistency.SCORES
        }
        rows = {
            row: {names[key]: cells[key] for key in names if key in cells} for row, cells in table.items()
        }
        rows = {row: scores for row, scores in rows.items() if len(scores) > 1}  # one score always fits
        has_weighted = any(
            key.startswith("weighted") and key in names for cells in table.values() for key in cells
        )
        if not rows or weighted != has_weighted:
            continue
        subject = f"Table {label}, weighted" if weighted else f"Table {label}"
        if study.evaluation.pooling != "pooled":
            yield Possibility(subject, "not checked", 'the study does not declare pooling = "pooled"')
        elif tables.classes != 2:
            yield Possibility(subject, "not checked", "the data is not known to have two classes")
        else:
            yield from _fitted(subject, rows, weighted=weighted)


def _fitted(subject: str, rows: Rows, *, weighted: bool) -> Iterator[Possibility]:
    fitting = {}
    for row, scores in rows.items():
        alone = check_row(scores, weighted=weighted, details=False)
        involved = ", ".join(f"{name} {scores[name]}" for name in alone.conflict or scores)
        yield Possibility(f"{subject}, row {row}", possible(alone.consistent), f"{alone.verdict}: {involved}")
        # A baseline may have been scored on other rows than the learners were.
        if alone.consistent and row.isdigit():
            fitting[row] = scores
    if len(fitting) > 1:
        together = check_table(fitting, weighted=weighted)
        yield Possibility(f"{subject}, rows together", possible(together.consistent), together.verdict)


def _own_matrices(tables: PrintedTables) -> Iterator[Possibility]:
    """Scores against the counts printed beside them."""
    if tables.catalogue.study.evaluation.pooling != "pooled":
        return
    table, confusions, sizes = tables.rows("scores"), tables.rows("confusion"), {}
    for row in {**table, **confusions}:
        cells, own = table.get(row, {}), confusions.get(row, {})
        size, names = isqrt(len(own)), ["accuracy", "kappa"]
        counts = [own.get(f"{actual + 1},{predicted + 1}") for actual, predicted in np.ndindex(size, size)]
        if not own and set(COUNTS) <= set(cells) and row.isdigit():
            size, names = 2, ["precision", "recall", "f_measure"]
            counts = [cells[name] for name in ("tp", "fn", "fp", "tn")]
        if size < 2 or None in counts:
            continue
        matrix = np.reshape([float(count.value) for count in counts if count], (size, size))
        sizes[row] = tuple(matrix.sum(axis=1).tolist())
        for name in (name for name in names if name in cells):
            value = float(np.nan_to_num(np.ravel(SCORES[name].formula(of_matrix(matrix)))[0]))
            detail = f"printed {cells[name]}; the printed counts give {value:.6f}"
            cell = tables.catalogue.kinds["scores"].reference(row, name)
            yield Possibility(str(cell), possible(cells[name].admits(value)), detail)
    if len(sizes) > 1 and confusions:
        listed = "; ".join(f"{row}: {' + '.join(f'{n:g}' for n in own)}" for row, own in sizes.items())
        yield Possibility("Class sizes of the matrices", possible(len(set(sizes.values())) == 1), listed)


def _selections(tables: PrintedTables) -> Iterator[Possibility]:
    study, faults, checked = tables.catalogue.study, {}, 0
    plan = study.evaluation
    searches = plan.folds * plan.repeats if plan.method == "cross-validation" else 1
    for feature, cells in tables.rows("selection").items():
        shares = {no: cell for no, cell in cells.items() if no != "mean"}
        checked += len(shares)
        for no, share in shares.items():
            if not check_shares([share], searches).consistent:
                faults[f"{feature}/{no}"] = f"{share} is no share of {searches} folds"
        if "mean" in cells and len(shares) == len(study.experiments):
            mean = statistics.mean(share.value for share in shares.values())
            own, stated = [share.interval for share in shares.values()], cells["mean"].interval
            slack = max(share.radius for share in own) + stated.radius
            if abs(statistics.mean(share.centre for share in own) - stated.centre) > slack:
                faults[f"{feature}/mean"] = f"printed {cells['mean']}; the row gives {float(mean):.1%}"
    rule = f"cells are shares of {searches} folds, and means fit"
    yield from tables.summed_up("selection", checked, faults, rule)
