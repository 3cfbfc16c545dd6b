"""How a table's values read. Rounding happens here, and nowhere earlier."""

from replication.tables.table import Absent, Cell, Column, Share, Style, Table

UNDEFINED = "undefined"

_DECIMALS: dict[Style, int] = {"score": 3, "gain": 4, "percent": 0, "count": 1, "share": 1}


def caption(table: Table) -> str:
    number = table.id.removeprefix("figure-").partition("-")[0]
    kind = "Figure" if table.id.startswith("figure-") else "Table" if table.id == number else "Beside Table"
    title = f"{table.title}: {table.dataset}" if table.dataset else table.title
    return f"{kind} {number}. {title}" if number[:1].isdigit() else title


def cell_text(cell: Cell, style: Style) -> str:
    if cell is None:
        return UNDEFINED
    if isinstance(cell, Absent):
        return cell.text
    if isinstance(cell, Share):
        counts = f"{cell_text(cell.count, 'count')}/{cell_text(cell.total, 'count')}"
        return f"{cell_text(cell.percent, 'share')} ({counts})"
    if isinstance(cell, str) or style == "text" or (style == "count" and isinstance(cell, int)):
        return str(cell)
    return f"{cell:z.{_DECIMALS[style]}f}"


def shown(table: Table) -> tuple[list[Column], list[list[str]]]:
    """The columns that a reader sees, and their cells as text."""
    rows = [
        [
            cell_text(cell, column.style)
            for cell, column in zip(row, table.columns, strict=True)
            if column.shown
        ]
        for row in table.rows
    ]
    return [column for column in table.columns if column.shown], rows
