"""ARFF text: a tidy file for people, and an exact one for the bridge."""

from collections.abc import Iterator

import numpy as np

from replication.dataset.arff_tokens import MISSING, quoted
from replication.dataset.model import LEFT_OUT, Attribute, Dataset, Floats


def tidy_arff(data: Dataset, *, relation: str, description: str) -> str:
    """The pairs of a corpus: plain labels, whole numbers, no weights."""
    import arff

    def cell(attribute: Attribute, value: float) -> str | int | None:
        decoded = attribute.decoded(value)
        return int(decoded) if isinstance(decoded, float) else decoded

    text: str = arff.dumps(
        {
            "description": description,
            "relation": relation,
            "attributes": [(column.name, list(column.labels) or "NUMERIC") for column in data.attributes],
            "data": [list(map(cell, data.attributes, row)) for row in data.values.tolist()],
        }
    )
    return text


def exact_arff(data: Dataset, *, relation: str = "data") -> str:
    """Any data set, so that Weka reads back the very same labels, numbers and weights."""
    declarations = (line for attribute in data.attributes for line in _declaration(attribute))
    sparse = data.sparse_rows
    of_kind = {
        True: _sparse_rows(data.take(np.flatnonzero(sparse))),
        False: _dense_rows(data.take(np.flatnonzero(~sparse))),
    }
    rows = (next(of_kind[is_sparse]) for is_sparse in sparse.tolist())
    weighted = (
        row if weight == 1 else f"{row},{{{weight!r}}}"
        for row, weight in zip(rows, data.weights.tolist(), strict=True)
    )
    return "\n".join([f"@relation {_word(relation)}", *declarations, "@data", *weighted, ""])


def _word(text: str) -> str:
    return text if text.isalnum() else quoted(text)


def _declaration(attribute: Attribute) -> Iterator[str]:
    kind: str = attribute.kind
    if kind == "nominal":
        kind = "{" + ",".join(map(quoted, attribute.labels)) + "}"
    elif attribute.date_format:
        kind += " " + quoted(attribute.date_format)
    if attribute.weight != 1:
        kind += f" {{{attribute.weight!r}}}"
    yield f"@attribute {quoted(attribute.name)} {kind}"
    if attribute.members:
        yield from (line for member in attribute.members for line in _declaration(member))
        yield f"@end {quoted(attribute.name)}"


def _cells(attribute: Attribute, values: Floats) -> list[str]:
    # Told apart by their bits, since Weka prints -0.0 as "-0".
    distinct, which = np.unique(np.asarray(values, dtype=np.float64).view(np.int64), return_inverse=True)
    texts = [
        MISSING
        if value != value
        else repr(value).replace("inf", "Infinity")
        if attribute.kind == "numeric"
        else quoted(attribute.labels[int(value)])
        for value in distinct.view(np.float64).tolist()
    ]
    return [texts[index] for index in which.tolist()]


def _dense_rows(data: Dataset) -> Iterator[str]:
    yield from map(",".join, zip(*map(_cells, data.attributes, data.values.T), strict=True))


def _sparse_rows(data: Dataset) -> Iterator[str]:
    rows: list[list[str]] = [[] for _ in range(len(data))]
    for index, (attribute, column) in enumerate(zip(data.attributes, data.values.T, strict=True)):
        if attribute.kind in ("numeric", "nominal"):
            written = np.flatnonzero(column != 0)
        elif LEFT_OUT in attribute.labels:
            written = np.flatnonzero(column != attribute.labels.index(LEFT_OUT))
        else:
            written = np.arange(len(data))
        for row, text in zip(written.tolist(), _cells(attribute, column[written]), strict=True):
            rows[row].append(f"{index} {text}")
    yield from ("{" + ",".join(cells) + "}" for cells in rows)
