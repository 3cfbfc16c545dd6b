"""What the printed cells of Tables 6.1 to 6.3 imply of each other."""

from collections.abc import Iterator

from replication.auditing.table_arithmetic import Possibility, PrintedTables
from replication.pronouns.corpus.model import PRONOUN_TYPES
from replication.pronouns.features.vectors import OVERTNESS
from replication.pronouns.tables.distributions import DESCRIBED, ByOvertness, ByPronounType
from replication.pronouns.tables.resolution import ResolutionTable


def totals_lie_between(tables: PrintedTables) -> Iterator[Possibility]:
    faults, checked = {}, 0
    for row, cells in tables.rows(ResolutionTable.name).items():
        for groups in (OVERTNESS, PRONOUN_TYPES):
            if {"total", *groups} <= set(cells):
                checked += 1
                total = cells["total"].interval
                low = min(cells[group].interval.low for group in groups)
                high = max(cells[group].interval.high for group in groups)
                if total.high < low or total.low > high:
                    faults[f"{row}/total"] = f"{cells['total']} is not between {', '.join(groups)}"
    yield from tables.summed_up(ResolutionTable.name, checked, faults, "each total lies between its parts")


def shares_add_up(tables: PrintedTables) -> Iterator[Possibility]:
    for name in (ByOvertness.name, ByPronounType.name):
        table, faults, checked = tables.rows(name), {}, 0
        for feature, labels in DESCRIBED.items():
            rows = [table.get(f"{feature}={label}", {}) for label in labels]
            for group in dict.fromkeys(group for row in rows for group in row):
                shares = [row[group] for row in rows if group in row]
                low = sum(share.interval.low for share in shares)
                high = sum(share.interval.high for share in shares)
                checked += len(shares) > 1
                if low > 1 or (high < 1 and len(shares) == len(rows)):
                    total = float(sum(share.value for share in shares))
                    faults[f"{feature}/{group}"] = f"the shares add up to {total:.1%}"
        yield from tables.summed_up(name, checked, faults, "each feature's shares can add up to 100%")
