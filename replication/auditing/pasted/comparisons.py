"""Reading the Experimenter's comparison table."""

import re
from collections.abc import Sequence

from replication.auditing.pasted.lines import TextLine
from replication.auditing.pasted.model import ComparisonRow, PastedComparison
from replication.auditing.pasted.numbers import NUMBER, Numbers, PastedNumber, Quantity, decimals_of

COMPARISON_FIELD = re.compile(r"(Tester|Analysing|Datasets|Confidence): ?(.+)")
COMPARISON_HEADING = re.compile(r"Dataset \(\d{1,4}\) .*")

_CELL = re.compile(rf" ({NUMBER})(?: ?\( ?({NUMBER}|Inf)\))?(?: ?([v*]))?(?= |$)")
_ROW = re.compile(rf"(.*?) ?\( ?(\d{{1,7}})\)((?:{_CELL.pattern})+)")
_TALLY = re.compile(r"\((\d{1,6})/(\d{1,6})/(\d{1,6})\)")
_KEY = re.compile(r"(?:\((\d{1,4})\) )?([\w.]+\.[A-Z]\w*) ['‘](.*)['’](?: [-\d.E]+)?")
_PACKAGES = {
    "weka.classifiers.": r"(?:bayes|functions|lazy|meta|mi|misc|rules|trees)\.[\w.]+",
    "weka.filters.": r"(?:un)?supervised\.[\w.]+|MultiFilter|AllFilter",
    "weka.attributeSelection.": r"[A-Z]\w+(?:Eval|Search)|Ranker|BestFirst|GreedyStepwise",
}
"""What the Experimenter leaves off the names in its key."""


def read_comparison(lines: Sequence[TextLine]) -> PastedComparison | None:
    """The table among the lines of one run, if there is one."""
    table = PastedComparison(lines[0].number)
    for line in lines:
        if field := COMPARISON_FIELD.fullmatch(line.text):
            _read_field(table, *field.groups())
        elif COMPARISON_HEADING.fullmatch(line.cells):
            table.columns = tuple(int(number) for number in re.findall(r"\((\d{1,4})\)", line.text))
        elif not table.columns:
            continue
        elif key := _KEY.fullmatch(line.spaced):
            number = int(key[1] or len(table.schemes) + 1)
            table.schemes.setdefault(number, _full_command(key[2], key[3]))
        elif "(v/" in line.text and len(tallies := _TALLY.findall(line.text)) == len(table.columns) - 1:
            counts = ((int(wins), int(ties), int(losses)) for wins, ties, losses in tallies)
            table.tallies, table.tally_line = dict(zip(table.columns[1:], counts, strict=True)), line.number
        elif not table.schemes and (row := _read_row(line, table.columns)):
            table.rows.append(row)
    return table if table.rows else None


def _read_field(table: PastedComparison, name: str, value: str) -> None:
    if name == "Tester":
        table.corrected = "Corrected" in value
        if width := re.search(r"-row-name-width (\d{1,4})", value):
            table.name_width = int(width[1])
    elif name == "Analysing":
        table.measure = value
    elif name == "Datasets" and re.fullmatch(r"[0-9]{1,6}", value):
        table.datasets = int(value)
    elif name == "Confidence" and (level := re.match(r"0[.,]\d{1,9}", value)):
        table.level = float(level[0].replace(",", "."))


def _read_row(line: TextLine, columns: tuple[int, ...]) -> ComparisonRow | None:
    found = _ROW.fullmatch(line.cells)
    if not found or len(cells := _CELL.findall(found[3])) != len(columns):
        return None
    numbers: Numbers = {}
    for column, (mean, deviation, _) in zip(columns, cells, strict=True):
        for name, text in (("mean", mean), ("deviation", deviation)):
            if re.fullmatch(NUMBER, text):
                quantity = Quantity(name, found[1], f"({column})")
                numbers[quantity] = PastedNumber(text, line.number, decimals_of(text))
    marks = {column: mark for column, (_, _, mark) in zip(columns[1:], cells[1:], strict=True)}
    return ComparisonRow(found[1], line.number, int(found[2]), numbers, marks)


def _full_command(name: str, options: str) -> str:
    """The key quotes a scheme's options once more than a command line does, and shortens its names."""
    command = f"{name} " + re.sub(r"\\([\\\"'%])", r"\1", options)
    for package, pattern in _PACKAGES.items():
        command = re.sub(rf"(?<![\w.-])(?:{pattern})(?![\w.])", rf"{package}\g<0>", command)
    return command.strip()
