"""Which file, filters and class give the data that a text describes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from replication.auditing.pasted.guesses import Weighted, rows_tested
from replication.auditing.pasted.lines import bare
from replication.auditing.pasted.model import PastedEvaluation, PastedSelection
from replication.auditing.pasted.numbers import Quantity
from replication.auditing.pasted.relation import split_relation
from replication.auditing.pasted.settings import Reruns
from replication.dataset.model import Dataset
from replication.errors import ReplicationError
from replication.names import position_of
from replication.study.guard import require_safe
from replication.study.model import DataEntry

Described = PastedEvaluation | PastedSelection


@dataclass(frozen=True)
class DataFit:
    entries: Weighted[DataEntry]
    """The first has the rows and attributes that the text describes. The others have not been checked."""
    rows: int
    doubts: tuple[str, ...]
    """Why it may still not be the author's data."""


def fit_data(result: Described, reruns: Reruns, releases: Weighted[str]) -> DataFit:
    """Raises ReplicationError, with the first misfit, if no file will do."""
    name, filters = split_relation(result.run.relation or "")
    for command in filters:
        require_safe(command)
    fits: list[DataFit] = []
    misfits = []
    for file, data in sorted(reruns.files.items(), key=lambda pair: not _is_called(name, pair[1])):
        if reruns.supplied.filters and not filters:
            try:
                fits.append(_fit(result, reruns, releases, file, reruns.supplied.filters))
            except ReplicationError as error:
                misfits.append(error)
        for skipped, chain in enumerate(filter_chains(result.run.relation, data)):
            try:
                fit = _fit(result, reruns, releases, file, chain)
            except ReplicationError as error:
                misfits.append(error)
                continue
            doubt = "the file is taken to have been through some of the text's filters already"
            fits.append(replace(fit, doubts=(*fit.doubts, doubt)) if skipped else fit)
            break
    if not fits:
        raise misfits[0]
    first, *others = sorted(fits, key=lambda fit: len(fit.doubts))
    spare = [(weight / 2, entry) for fit in others for weight, entry in fit.entries]
    return replace(first, entries=first.entries + spare)


def filter_chains(relation: str | None, data: Dataset) -> Iterator[tuple[str, ...]]:
    """The filters that the file has yet to go through. A CSV file does not say, so then fewer and fewer."""
    wanted, done = split_relation(relation or "")[1], split_relation(data.relation)[1]
    chain = tuple(map(str, wanted[len(done) :] if wanted[: len(done)] == done else wanted))
    yield from (chain[start:] for start in range(len(chain) + 1))


def _letters(name: str) -> str:
    """What is left of a name whatever encoding it went through."""
    return re.sub(r"[^a-z0-9]", "", name.lower())


def _is_called(name: str, data: Dataset) -> bool:
    return _letters(name) == _letters(split_relation(data.relation)[0])


def _fit(
    result: Described, reruns: Reruns, releases: Weighted[str], file: str, chain: tuple[str, ...]
) -> DataFit:
    raw, entry = reruns.files[file], reruns.entry(file)
    data = raw
    if chain:
        keeps_number = raw.class_attribute.kind == "numeric"
        entry = entry.changed(filters=chain, filter_class="last", regression=keeps_number)
        data = reruns.data(entry, releases)
    doubts = _compare_header(result, data)
    called = split_relation(result.run.relation or "")[0]
    if result.run.relation and not _is_called(called, raw):
        doubts.append(f"the text's data is called {called!r}, unlike the file's")
    columns = _class_columns(result, data, reruns.supplied.class_name)
    entries: Weighted[DataEntry] = []
    for place, column in enumerate(columns, start=1):
        name, is_number = data.attributes[column].name, data.attributes[column].kind == "numeric"
        wants_number = is_number and (isinstance(result, PastedSelection) or not _has_labels(result))
        direct = reruns.entry(file, regression=wants_number, **{"class": name})
        if not chain:
            entries.append((1 / place, direct))
            continue
        after = entry.changed(
            class_after_filters=name, regression=entry.regression and wants_number == is_number
        )
        variants = [(1, after), (0.3, after.changed(filters_saved=True)), (0.2, direct)]
        variants.append((0.2, after.changed(filters_saved=True, filter_class="none")))
        if name in [attribute.name for attribute in raw.attributes[:-1]]:
            variants.append((0.3, direct.changed(filters=chain)))
        entries += [(weight / place, variant) for weight, variant in variants]
    if isinstance(result, PastedEvaluation):
        chosen = reruns.data(entries[0][1], releases)
        class_positions(result, chosen)
        doubts += _compare_total(result, chosen)
    return DataFit(entries, len(data), tuple(doubts))


def _compare_header(result: Described, data: Dataset) -> list[str]:
    run, file = result.run, Path(data.name).name
    for stated, found, what in (
        (run.instances, len(data), "rows"),
        (run.attribute_count, len(data.attributes), "attributes"),
    ):
        if stated not in (None, found):
            raise ReplicationError(f"The text's data has {stated:,} {what}, and {file} gives {found:,}.")
    for name, attribute in zip(run.attributes, data.attributes, strict=False):
        if _letters(name) != _letters(attribute.name):
            return [f"the text has the attribute {name!r} where {file} has {attribute.name!r}"]
    return []


def _compare_total(result: PastedEvaluation, data: Dataset) -> list[str]:
    tested, rows = rows_tested(result), round(data.weights.sum())
    if result.run.mode in ("cross-validation", "training") and tested not in (None, rows):
        return [f"the text tests {tested:,} rows, and {Path(data.name).name} gives {rows:,}"]
    return []


def _has_labels(result: PastedEvaluation) -> bool:
    """Whether the text shows that the class is nominal."""
    told = ("correct", "incorrect", "accuracy", "error_rate", "kappa")
    return bool(result.labels) or any(Quantity(name) in result.numbers for name in told)


def _class_columns(result: Described, data: Dataset, given: str | None) -> list[int]:
    """The attributes that can be the class, likeliest first."""
    last, number = len(data.attributes) - 1, result.run.class_number
    if number and 1 <= number <= last + 1:
        return [number - 1]
    names = [attribute.name for attribute in data.attributes]
    if name := (result.run.class_name if result.run.class_name in names else given):
        return [position_of(name, names, data.name)]
    if isinstance(result, PastedSelection):
        unlisted = [column for column in range(last + 1) if column + 1 not in result.names]
        return unlisted if len(unlisted) == 1 else [last]
    backwards = range(last, -1, -1)
    if result.numeric_class or not (_has_labels(result) or data.attributes[last].labels):
        numeric = [column for column in backwards if data.attributes[column].kind == "numeric"]
        return _by_spread(result, data, numeric) or [last]
    wanted = set(result.labels)
    named = [column for column in backwards if wanted and wanted <= set(map(bare, _labels(data, column)))]
    sized = sorted(named, key=lambda column: not _has_class_sizes(result, data, column))
    return sized[:3] or [last]


def _labels(data: Dataset, column: int) -> Sequence[str]:
    """A sheet's column of a few whole numbers can be made a nominal class."""
    if data.attributes[column].kind != "numeric":
        return data.attributes[column].labels
    return [f"{value:g}" for value in np.unique(data.values[:, column])[:100]]


def _has_class_sizes(result: PastedEvaluation, data: Dataset, column: int) -> bool:
    cells = data.values[:, column]
    sizes = np.unique(cells[~np.isnan(cells)], return_counts=True)[1]
    return sorted(sizes) == sorted(filter(None, map(sum, result.matrix or ())))


def _by_spread(result: PastedEvaluation, data: Dataset, columns: list[int]) -> list[int]:
    """An error divided by its relative error is the spread of the class, which tells it from the others."""
    error, relative = (result.numbers.get(Quantity(name)) for name in ("rmse", "rrse"))
    if not (error and relative and error.value > 0 and relative.value > 0):
        return columns[:20]
    spreads = {column: np.ma.masked_invalid(data.values[:, column]).std() or 1e-300 for column in columns}
    return sorted(columns, key=lambda column: abs(np.log(spreads[column] * relative.value / error.value)))[:3]


def class_positions(result: PastedEvaluation, data: Dataset) -> dict[str, int]:
    """Where each of the text's classes stands among the data's. Raises ReplicationError if they differ."""
    attribute, file = data.class_attribute, Path(data.name).name
    if (_has_labels(result) and not attribute.labels) or (result.numeric_class and attribute.labels):
        raise ReplicationError(
            f"The text's class is not {attribute.kind}, as {attribute.name!r} in {file} is."
        )
    positions = {bare(label): position for position, label in enumerate(attribute.labels)}
    if all(bare(label) in positions for label in result.labels):
        return {label: positions[bare(label)] for label in result.labels}
    if len(result.labels) == len(attribute.labels) and _has_class_sizes(result, data, data.class_index):
        return {label: position for position, label in enumerate(result.labels)}
    unknown = next(label for label in result.labels if bare(label) not in positions)
    raise ReplicationError(f"The text has the class {unknown!r}, which {attribute.name!r} in {file} lacks.")
