"""Reading the result of attribute selection."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from replication.auditing.pasted.lines import TextLine
from replication.auditing.pasted.model import PastedSelection, RunInformation
from replication.auditing.pasted.numbers import NUMBER, PastedNumber, Quantity, decimals_of

SELECTION_HEADING = re.compile(
    r"=+ ?Attribute selection (?:on all input data|(\d{1,9}) fold cross-validation.*?(-?\d{1,9})) ?=+", re.I
)
_CLASS = re.compile(r".*Evaluator \(supervised, Class \(\w+\): (\d{1,9}) (.*)\):")
_MERIT = re.compile(rf"Merit of best subset found: ?({NUMBER})")
_SELECTED = re.compile(r"Selected attributes: ?((?:\d{1,9}, ?)*\d{1,9})? ?: ?(\d{1,9})")
_ATTRIBUTE = r"(?P<attribute>\d{1,9}) (?P<name>.+)"
_TABLES = {
    "Ranked attributes:": re.compile(rf"(?P<merit>{NUMBER}) {_ATTRIBUTE}"),
    "average merit average rank attribute": re.compile(
        rf"(?P<average_merit>{NUMBER}) ?\+- ?(?P<merit_deviation>{NUMBER}) "
        rf"(?P<average_rank>{NUMBER}) ?\+- ?(?P<rank_deviation>{NUMBER}) {_ATTRIBUTE}"
    ),
    "number of folds (%) attribute": re.compile(
        rf"(?P<folds_selected>\d{{1,9}}) ?\( ?(?P<share_selected>\d{{1,3}}) ?%\) {_ATTRIBUTE}"
    ),
}
_DECIMALS = {
    "average_merit": 3, "merit_deviation": 3, "average_rank": 1, "rank_deviation": 2, "folds_selected": 0,
    "share_selected": 0,
}  # fmt: skip
_DESCRIPTIONS = {
    "Information Gain Ranking Filter": ("evaluator", "InfoGainAttributeEval"),
    "Gain Ratio feature evaluator": ("evaluator", "GainRatioAttributeEval"),
    "Symmetrical Uncertainty Ranking Filter": ("evaluator", "SymmetricalUncertAttributeEval"),
    "Chi-squared Ranking Filter": ("evaluator", "ChiSquaredAttributeEval"),
    "Correlation Ranking Filter": ("evaluator", "CorrelationAttributeEval"),
    "ReliefF Ranking Filter": ("evaluator", "ReliefFAttributeEval"),
    "OneR feature evaluator.": ("evaluator", "OneRAttributeEval"),
    "Principal Components Attribute Transformer": ("evaluator", "PrincipalComponents"),
    "CFS Subset Evaluator": ("evaluator", "CfsSubsetEval"),
    "Attribute ranking.": ("search", "Ranker"),
    "Best first.": ("search", "BestFirst"),
    "Search direction: backward": ("search", "BestFirst -D 0"),
    "Search direction: bi-directional": ("search", "BestFirst -D 2"),
    "Greedy Stepwise (forwards).": ("search", "GreedyStepwise"),
    "Greedy Stepwise (backwards).": ("search", "GreedyStepwise -B"),
}


def read_selections(lines: Sequence[TextLine], run: RunInformation) -> Iterator[PastedSelection]:
    """The selections among the lines of one run."""
    found: list[PastedSelection] = []
    table = None
    for line in lines:
        heading = SELECTION_HEADING.fullmatch(line.text)
        opens = line.text in _TABLES or line.text in _DESCRIPTIONS or _SELECTED.fullmatch(line.text)
        if heading or (opens and not found):
            # A second selection under one header has lost its own.
            found.append(PastedSelection(line.number, RunInformation() if found else replace(run)))
            if heading and heading[1]:
                found[-1].run = replace(
                    found[-1].run, mode="cross-validation", folds=int(heading[1]), seed=int(heading[2])
                )
        if not found:
            continue
        if table and (row := table.fullmatch(line.text)):
            _read_row(found[-1], row.groupdict(), line.number)
        else:
            table = _TABLES.get(line.text)
            _read_statement(found[-1], line)
    for selection in found:
        _settle_merits(selection)
        if selection.numbers:
            yield selection


def _read_row(selection: PastedSelection, cells: dict[str, str], line: int) -> None:
    attribute = str(int(cells.pop("attribute")))
    selection.names[int(attribute)] = cells.pop("name")
    selection.run.mode = "training" if "merit" in cells else "cross-validation"
    for name, text in cells.items():
        number = PastedNumber(text, line, _DECIMALS.get(name, 0), percent=name == "share_selected")
        selection.numbers[Quantity(name, attribute)] = number


def _read_statement(selection: PastedSelection, line: TextLine) -> None:
    if named := _CLASS.fullmatch(line.text):
        selection.run.class_number, selection.run.class_name = int(named[1]), named[2]
    elif line.text in _DESCRIPTIONS:
        role, command = _DESCRIPTIONS[line.text]
        selection.described[role] = f"weka.attributeSelection.{command}"
    elif merit := _MERIT.fullmatch(line.text):
        selection.numbers.setdefault(Quantity("best_merit"), PastedNumber(merit[1], line.number, 3))
    elif (selected := _SELECTED.fullmatch(line.text)) and selection.selected is None:
        selection.selected = tuple(map(int, re.findall(r"\d+", selected[1] or "")))
        selection.numbers[Quantity("selected")] = PastedNumber(selected[2], line.number, 0)
        selection.run.mode = selection.run.mode or "training"


def _settle_merits(selection: PastedSelection) -> None:
    """Weka prints a ranking to as many decimals as its smallest merit needs."""
    merits = {quantity: number for quantity, number in selection.numbers.items() if quantity.name == "merit"}
    decimals = max((decimals_of(merit.text) for merit in merits.values()), default=0)
    selection.numbers |= {quantity: replace(merit, decimals=decimals) for quantity, merit in merits.items()}
