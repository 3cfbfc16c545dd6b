"""A data set from an ARFF, CSV or xlsx file."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from replication.dataset.arff_reader import parse_arff
from replication.dataset.model import Dataset
from replication.dataset.sheets import read_sheets
from replication.dataset.tabular import from_sheet
from replication.errors import ReplicationError
from replication.files import decode, read_bytes
from replication.names import position_of

_log = logging.getLogger(__name__)

SHEET_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm")


def load_dataset(
    path: str | Path,
    *,
    class_name: str | None = None,
    declared: Mapping[str, Sequence[str]] | None = None,
    content: bytes | None = None,
) -> Dataset:
    """Read a file for classification. The class is the last attribute unless `class_name` says otherwise.

    `declared` orders the values of a sheet's columns; an ARFF file declares its own.
    `content` is the file's bytes, for a caller who has read them in order to hash them.
    """
    path = Path(path)
    content = read_bytes(path) if content is None else content
    if path.suffix.lower() in SHEET_SUFFIXES:
        first, *others = read_sheets(content, str(path))
        if others:
            _log.info("%s has %d sheets; reading the first, %r.", path, len(others) + 1, first.name)
        data = from_sheet(first, class_name=class_name, declared=declared or {})
    elif path.suffix.lower() in (".xls", ".ods", ".gz", ".zip"):
        raise ReplicationError(f"{path}: {path.suffix} files are not read. Save it as ARFF, CSV or xlsx.")
    else:
        data = parse_arff(decode(content, path), str(path))
        if class_name:
            names = [attribute.name for attribute in data.attributes]
            data = replace(data, class_index=position_of(class_name, names, path))
    _require_classes(data)
    return data


def _require_classes(data: Dataset) -> None:
    if not len(data):
        raise ReplicationError(f"{data.name}: has no rows. Add some below the header.")
    name, kind = data.class_attribute.name, data.class_attribute.kind
    if kind != "nominal":
        raise ReplicationError(
            f"{data.name}: the class {name!r} is {kind}, and only classification is supported. Name a "
            "nominal attribute as the class (--class, or `class` in a study)."
        )
    if not data.weights[~np.isnan(data.classes)].sum():
        raise ReplicationError(f"{data.name}: no row has a value for the class {name!r}. Name another class.")
