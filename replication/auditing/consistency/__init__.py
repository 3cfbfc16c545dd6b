"""Are printed numbers possible at all? Exact arithmetic that needs no data."""

from replication.auditing.consistency.printed import Interval, Printed
from replication.auditing.consistency.ranges import Ranges
from replication.auditing.consistency.rows import RowVerdict, check_row
from replication.auditing.consistency.scores import SCORES, Matrix
from replication.auditing.consistency.shares import SharesVerdict, check_shares
from replication.auditing.consistency.tables import TableVerdict, check_table

__all__ = [
    "SCORES",
    "Interval",
    "Matrix",
    "Printed",
    "Ranges",
    "RowVerdict",
    "SharesVerdict",
    "TableVerdict",
    "check_row",
    "check_shares",
    "check_table",
]
