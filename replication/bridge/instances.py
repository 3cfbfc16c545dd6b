"""Data sets as Weka's `Instances`. These calls exist in every Weka from 3.5.6 on."""

from functools import lru_cache
from typing import Any

import numpy as np

from replication.bridge.jvm import java, java_errors
from replication.dataset.arff_writer import exact_arff
from replication.dataset.folds import Rows
from replication.dataset.model import Dataset


def parse(arff: str) -> Any:
    return java("weka.core.Instances")(java("java.io.StringReader")(arff))


@lru_cache(maxsize=4)
def _whole(data: Dataset) -> tuple[Any, list[Any]]:
    # One string crosses the bridge sooner than a call for each cell.
    with java_errors(f"{data.name}: Weka cannot read it"):
        whole = parse(exact_arff(data))
    whole.setClassIndex(data.class_index)
    return whole, list(map(whole.instance, range(len(data))))


def gather(data: Dataset, rows: Rows) -> Any:
    whole, each = _whole(data)
    gathered = java("weka.core.Instances")(whole, len(rows))
    add = gathered.add
    for row in rows.tolist():
        add(each[row])
    return gathered


@lru_cache(maxsize=48)
def _kept(data: Dataset, rows: bytes) -> Any:
    return gather(data, np.frombuffer(rows, dtype=np.intp))


def instances(data: Dataset, rows: Rows) -> Any:
    """As `gather`, for rows that other classifiers will want too. Each caller gets its own copy."""
    return java("weka.core.Instances")(_kept(data, rows.tobytes()))
