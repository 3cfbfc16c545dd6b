"""Weka's ClassifierSubsetEval and InfoGainAttributeEval."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from replication.bridge.classifiers import learning, make
from replication.bridge.instances import gather, instances
from replication.bridge.jvm import java, java_errors
from replication.dataset.folds import Rows
from replication.dataset.model import Dataset
from replication.weka_command import WekaCommand

Subset = tuple[int, ...]
"""Column numbers, rising."""


def subset_evaluator(command: WekaCommand) -> Any:
    evaluator = java("weka.attributeSelection.ClassifierSubsetEval")()
    evaluator.setClassifier(make(command))
    evaluator.setUseTraining(True)
    return evaluator


def subset_merits(command: WekaCommand, data: Dataset, rows: Rows) -> Callable[[Subset], float]:
    """A subset's merit: minus the classifier's error on the rows that it was trained on."""
    evaluator = subset_evaluator(command)
    with learning(command, data):
        evaluator.buildEvaluator(instances(data, rows))
    # Sums of whole numbers are exact in any order; other weights could move a tie between subsets.
    may_group = bool(np.all(data.weights % 1 == 0))

    def merit(subset: Subset) -> float:
        bits = java("java.util.BitSet")()
        for column in subset:
            bits.set(column)
        hold_out = _distinct_rows(data, rows.tobytes(), subset) if may_group else None
        with learning(command, data):
            if hold_out is None:
                return float(evaluator.evaluateSubset(bits))
            return float(evaluator.evaluateSubset(bits, hold_out))

    return merit


@lru_cache(maxsize=256)
def _distinct_rows(data: Dataset, row_bytes: bytes, subset: Subset) -> Any:
    """Cut down to a subset most rows repeat: each is scored once, weighted by its count. None if few do."""
    rows = np.frombuffer(row_bytes, dtype=np.intp)
    train = data.take(rows)
    first, group = train.distinct((*subset, data.class_index))
    if len(first) > 0.9 * len(rows):
        return None
    hold_out = gather(data, rows[first])
    counts = np.bincount(group, train.weights)
    for index in np.flatnonzero(counts != train.weights[first]).tolist():
        hold_out.instance(index).setWeight(counts[index])
    return hold_out


def information_gains(data: Dataset) -> list[float]:
    """One for each attribute but the class."""
    evaluator = java("weka.attributeSelection.InfoGainAttributeEval")()
    with java_errors(f"{data.name}: InfoGainAttributeEval failed"):
        evaluator.buildEvaluator(instances(data, np.arange(len(data))))
        return [float(evaluator.evaluateAttribute(index)) for index in data.feature_indices]
