"""ARFF text: a tidy file for people, and an exact one for the bridge."""

from collections.abc import Iterator

import numpy as np

from replication.dataset.arff_tokens import MISSING, quoted
from replication.dataset.model import Attribute, Dataset, Floats


def tidy_arff(data: Dataset, *, relation: str, description: str) -> str:
    """The pairs of a corpus: plain labels, whole numbers, no weights."""
    import arff

    def cell(attribute: Attribute, value: float) -> str | int | None:
        if np.isnan(value):
            return None
        return attribute.labels[int(value)] if attribute.labels else int(value)

    text: str = arff.dumps(
        {
            "description": description,
            "relation": relation,
            "attributes": [(each.name, list(each.labels) or "NUMERIC") for each in data.attributes],
            "data": [list(map(cell, data.attributes, row)) for row in data.values.tolist()],
        }
    )
    return text


def exact_arff(data: Dataset) -> str:
    """Any data set, so that Weka reads back the very same labels, numbers and weights."""
    header = ["@relation data", *(line for each in data.attributes for line in _declaration(each)), "@data"]
    rows = _sparse_rows(data) if data.sparse else _dense_rows(data)
    weighted = (
        row if weight == 1 else f"{row},{{{weight!r}}}"
        for row, weight in zip(rows, data.weights.tolist(), strict=True)
    )
    return "\n".join([*header, *weighted, ""])


def _declaration(attribute: Attribute) -> Iterator[str]:
    kind: str = attribute.kind
    if kind == "nominal":
        kind = "{" + ",".join(map(quoted, attribute.labels)) + "}"
    elif attribute.date_format:
        kind += " " + quoted(attribute.date_format)
    yield f"@attribute {quoted(attribute.name)} {kind}" + f" {{{attribute.weight!r}}}" * (
        attribute.weight != 1
    )
    if attribute.members:
        yield from (line for member in attribute.members for line in _declaration(member))
        yield f"@end {quoted(attribute.name)}"


def _cells(attribute: Attribute, values: Floats) -> list[str]:
    distinct, which = np.unique(values, return_inverse=True)
    texts = [
        MISSING
        if value != value
        else repr(value).replace("inf", "Infinity")
        if attribute.kind == "numeric"
        else quoted(attribute.labels[int(value)])
        for value in distinct.tolist()
    ]
    return [texts[index] for index in which.tolist()]


def _dense_rows(data: Dataset) -> Iterator[str]:
    return map(",".join, zip(*map(_cells, data.attributes, data.values.T), strict=True))


def _sparse_rows(data: Dataset) -> Iterator[str]:
    rows: list[list[str]] = [[] for _ in range(len(data))]
    for index, (attribute, column) in enumerate(zip(data.attributes, data.values.T, strict=True)):
        # Weka numbers strings and dates as it meets them, so even the first must be written out.
        as_text = attribute.kind not in ("numeric", "nominal") and attribute.labels
        written = np.arange(len(data)) if as_text else np.flatnonzero(column != 0)
        for row, text in zip(written.tolist(), _cells(attribute, column[written]), strict=True):
            rows[row].append(f"{index} {text}")
    return ("{" + ",".join(cells) + "}" for cells in rows)
