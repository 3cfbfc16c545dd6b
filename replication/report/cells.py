"""How a table's values read. Rounding happens here, and nowhere earlier."""

from replication.messages import Language, say
from replication.names import joined
from replication.tables.table import Absent, Cell, Column, Share, Table, Unit

UNDEFINED = "undefined"

DECIMALS: dict[Unit, int] = {"score": 3, "bits": 4, "number": 4, "percent": 0, "count": 1, "share": 1}


def label_and_title(table: Table, lang: Language = "en") -> tuple[str, str]:
    return say(table.number, lang), joined(say(table.title, lang), table.dataset, by=": ")


def caption(table: Table, lang: Language = "en") -> str:
    return joined(*label_and_title(table, lang), by=". ")


def row_name(table: Table, number: int) -> str:
    """As a reference names the row."""
    return "=".join(map(str, table.rows[number][: table.keys]))


def cell_anchor(table_name: str, number: int, at: int) -> str:
    return f"cell-{table_name}-{number}-{at}"


def column_key(table: Table, lang: Language = "en") -> str:
    """What the headings stand for, where there is no room to say so under them."""
    keys = [f"{column.heading}: {say(column.detail, lang)}" for column in table.columns if column.detail]
    return f"{'; '.join(keys)}." if keys else ""


def cell_text(cell: Cell, unit: Unit) -> str:
    if cell is None:
        return UNDEFINED
    if isinstance(cell, Absent):
        return cell.text
    if isinstance(cell, Share):
        return f"{cell_text(cell.percent, 'share')} ({share_counts(cell)})"
    if isinstance(cell, str):
        return cell
    if unit == "text" or (unit == "count" and isinstance(cell, int)):
        return str(cell)
    return f"{cell:z.{DECIMALS[unit]}f}"


def share_counts(share: Share) -> str:
    return f"{cell_text(share.count, 'count')}/{cell_text(share.total, 'count')}"


def visible(table: Table) -> list[tuple[int, Column]]:
    """The columns that a reader sees, with their places. One that is blank in every row is left out."""
    return [
        (at, column)
        for at, column in enumerate(table.columns)
        if column.shown and {row[at] for row in table.rows} != {""}
    ]
