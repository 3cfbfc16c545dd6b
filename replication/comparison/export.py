"""The data and the folds as files, for making predictions with any other program."""

from replication.dataset.arff_writer import exact_arff
from replication.dataset.model import Attribute, Dataset
from replication.dataset.sheets import write_csv
from replication.names import joined
from replication.runner.analysis import Analysis
from replication.tables.table import tally_of


def export_files(analysis: Analysis) -> dict[str, str]:
    data = joined("data", analysis.dataset, by="-")
    folds = (
        (fold, name, position, row + 1)
        for fold, split in enumerate(analysis.splits, start=1)
        for name, rows in (("train", split.train), ("test", split.test))
        for position, row in enumerate(rows.tolist(), start=1)
    )
    return {
        f"{joined('folds', analysis.dataset, by='-')}.csv": write_csv(
            ("fold", "set", "position", "row"), folds
        ),
        f"{data}.csv": _data_csv(analysis.data),
        f"{data}.arff": analysis.source.origin_comment() + exact_arff(analysis.data),
    }


def _data_csv(data: Dataset) -> str:
    """The row's number, its weight if any row has one, the features, and last the class."""
    order = [*data.feature_indices, data.class_index]
    attributes, weighted = [data.attributes[index] for index in order], bool((data.weights != 1).any())
    names = [attribute.name for attribute in attributes]
    for ours in ("weight", "row") if weighted else ("row",):
        while ours in names:
            ours += "_"
        names.insert(0, ours)

    rows = []
    for row, values in enumerate(data.values[:, order].tolist()):
        cells = map(Attribute.decoded, attributes, values)
        weight = [float(data.weights[row])] if weighted else []
        shown = (tally_of(cell) if isinstance(cell, float) else cell for cell in cells)
        rows.append([row + 1, *weight, *shown])
    return write_csv(names, rows)
