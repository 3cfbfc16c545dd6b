"""A file's predictions matched to the study's folds: each test row once, or a message."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from replication.comparison.attempt import Attempt
from replication.comparison.prediction_file import PredictionLine
from replication.dataset.model import Floats
from replication.dataset.numbers import decimal_mark, values_by_mark
from replication.dataset.sheets import inert
from replication.errors import ReplicationError, suggest
from replication.names import fold
from replication.runner.analysis import Analysis

_EXPORT = "`export_folds` (compare --export DIR) writes the rows and folds to use."


def aligned(name: str, source: str, no: int, lines: Sequence[PredictionLine], analysis: Analysis) -> Attempt:
    what = f"{source}: experiment {no}"
    _require_counting_from_one(what, lines, analysis)
    ordered = _in_test_order(source, what, lines, analysis)
    labels = analysis.data.class_attribute.labels
    if has_actual := any(line.actual for line in lines):
        _require_same_classes(source, ordered, analysis)
    classes = _classes(source, [(line.number, line.predicted) for line in ordered], labels)
    if np.isnan(classes).all():
        raise ReplicationError(f"{what} has nothing in the column 'predicted'. Fill it in.")
    probabilities = _probabilities(what, ordered, classes, analysis)
    attempt = Attempt.from_classes(name, analysis.data, analysis.splits, classes, probabilities)
    notes = []
    if lines[0].fold is None and len(analysis.splits) > 1:
        notes.append("has no column 'fold', so nothing shows that it was made on Weka's folds")
    if lines[0].fold is None and not has_actual:
        notes.append("has no column 'actual', so nothing shows that its rows are in the data's order")
    if blank := np.isnan(classes).sum():
        notes.append(f"leaves {blank:,} of the rows of experiment {no} unclassified; they count as wrong")
    return replace(attempt, notes=tuple(f"{name} {note}." for note in notes))


def _require_counting_from_one(what: str, lines: Sequence[PredictionLine], analysis: Analysis) -> None:
    tested = {row for split in analysis.splits for row in split.test.tolist()}
    rows = {line.row for line in lines}
    if 0 in rows or rows == tested:
        raise ReplicationError(f"{what} counts its rows from 0. Add 1 to each: the first row of data is 1.")
    if any(line.fold == 0 for line in lines):
        raise ReplicationError(f"{what} counts its folds from 0. Add 1 to each: the first fold is 1.")


def _in_test_order(
    source: str, what: str, lines: Sequence[PredictionLine], analysis: Analysis
) -> list[PredictionLine]:
    slots = [(row + 1, at + 1) for at, split in enumerate(analysis.splits) for row in split.test.tolist()]
    folds_of: dict[int, list[int]] = {}
    for row, at in slots:
        folds_of.setdefault(row, []).append(at)
    found: dict[tuple[int, int], PredictionLine] = {}
    for line in lines:
        place = f"{source}, line {line.number}: row {line.row}"
        if line.row not in folds_of:
            why = "is in no test set" if line.row <= len(analysis.data) else "is past the end of the data"
            raise ReplicationError(f"{place} {why} ({len(analysis.data):,} rows). {_EXPORT}")
        folds = folds_of[line.row]
        slot = line.row, line.fold or folds[0]
        if earlier := found.get(slot) or (len(folds) == 1 and found.get((line.row, folds[0]))):
            raise ReplicationError(f"{place} is repeated from line {earlier.number}. Keep one.")
        if slot[1] not in folds:
            raise ReplicationError(
                f"{place} is in fold {line.fold}, but Weka tests it in fold "
                f"{', '.join(map(str, folds[:10]))} (seed {analysis.study.evaluation.seed}). "
                f"These are other folds. {_EXPORT}"
            )
        found[slot] = line
    if missing := sorted(slot for slot in slots if slot not in found):
        raise ReplicationError(
            f"{what} lacks {len(missing):,} of the {len(slots):,} predictions, the first for row "
            f"{missing[0][0]} in fold {missing[0][1]}. Give one for each test row."
        )
    return [found[slot] for slot in slots]


def _require_same_classes(source: str, ordered: Sequence[PredictionLine], analysis: Analysis) -> None:
    data = analysis.data
    labels = data.class_attribute.labels
    theirs = _classes(source, [(line.number, line.actual or "") for line in ordered], labels)
    ours = data.classes[[line.row - 1 for line in ordered]]
    if len(wrong := np.flatnonzero(~np.isclose(theirs, ours, equal_nan=True))):
        at = min(map(int, wrong), key=lambda place: ordered[place].number)
        label = "missing" if np.isnan(ours[at]) else repr(data.class_attribute.decoded(ours[at]))
        raise ReplicationError(
            f"{source}, line {ordered[at].number}: the actual class of row {ordered[at].row} is "
            f"{ordered[at].actual!r}, but in the data it is {label} (rows that differ so: {len(wrong):,}). "
            f"These are other data, or in another order. {_EXPORT}"
        )


def _classes(source: str, cells: Sequence[tuple[int, str]], labels: Sequence[str]) -> Floats:
    """NaN for an empty cell, or Weka's `?`."""
    codes = {"": np.nan, "?": np.nan} | {label: float(code) for code, label in enumerate(labels)}
    mark = "." if labels else decimal_mark(values_by_mark(cell) for _, cell in cells) or "."
    for number, cell in sorted(cells):
        if cell not in codes and not labels:
            codes[cell] = _number(f"{source}, line {number}", cell, mark)
        elif cell not in codes:
            matches = [code for code, label in enumerate(labels) if _same_label(cell, label)]
            if len(matches) != 1:
                raise ReplicationError(
                    f"{source}, line {number}: {cell[:80]!r} is not a class label. {suggest(cell, labels)}"
                )
            codes[cell] = matches[0]
    return np.array([codes[cell] for _, cell in cells], dtype=float)


def _number(place: str, cell: str, mark: str) -> float:
    if mark not in values_by_mark(cell):
        raise ReplicationError(
            f"{place}: the class is numeric, but {cell[:80]!r} is no number like the others."
        )
    return values_by_mark(cell)[mark]


def _same_label(cell: str, label: str) -> bool:
    """But for letter case, our own guard against formulas, or `1.0` for `1`."""
    if fold(cell) in (fold(label.strip()), fold(str(inert(label)))):
        return True
    return values_by_mark(label).get(".") in values_by_mark(cell).values()


def _probabilities(
    what: str, ordered: Sequence[PredictionLine], classes: Floats, analysis: Analysis
) -> Floats:
    labels, positive = analysis.data.class_attribute.labels, analysis.positive
    if not labels:
        return classes[:, None]
    given = np.array([line.p_positive for line in ordered], dtype=float)
    known = ~np.isnan(given) & ~np.isnan(classes)
    chosen, others = given[known & (classes == positive)], given[known & (classes != positive)]
    if len(chosen) and len(others) and chosen.max() <= others.min() and chosen.mean() < others.mean():
        raise ReplicationError(
            f"{what} has its lowest p_positive where it predicts {labels[positive]!r}, so that is the "
            "probability of another class. Correct the column, or name that class as `positive` (--positive)."
        )
    probabilities = np.full((len(given), len(labels)), np.nan)
    probabilities[:, positive] = given
    if len(labels) == 2:
        probabilities[:, 1 - positive] = np.where(np.isnan(classes), np.nan, 1 - given)
    return probabilities
