import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from replication.report.cells import cell_text
from replication.runner.predictions import Predictions
from replication.tables.scoring import Scoring
from replication.tables.table import Share


def predictions(actual, positive_probability, weights=None, folds=None):
    size, p = len(actual), np.array(positive_probability, dtype=float)
    folds = np.array(folds or [0] * size)
    return Predictions(
        ("p", "n"),
        np.arange(size),
        folds,
        np.array(actual, dtype=float),
        np.c_[p, 1 - p],
        np.array(weights or [1.0] * size),
    )


_rows = st.lists(
    st.tuples(st.integers(0, 1), st.sampled_from([0, 0.2, 0.5, 0.7, 1]), st.sampled_from([0.5, 1, 3]))
)


@given(_rows)
def test_scores_agree_with_scikit_learn(rows):
    actual, p, weights = zip(*rows, (0, 1, 1), (1, 0, 1), strict=True)
    said, options = (np.array(p) < 0.5).astype(int), {"sample_weight": weights}
    expected = {
        "accuracy": metrics.accuracy_score(actual, said, **options),
        "kappa": metrics.cohen_kappa_score(actual, said, **options),
        "precision": metrics.precision_score(actual, said, pos_label=0, **options),
        "recall": metrics.recall_score(actual, said, pos_label=0, **options),
        "f_measure": metrics.f1_score(actual, said, pos_label=0, **options),
        "weighted_f_measure": metrics.f1_score(actual, said, average="weighted", **options),
        "roc_area": metrics.roc_auc_score(np.array(actual) == 0, p, **options),
    }
    ours = predictions(actual, p, weights)
    assert {name: Scoring(0).score(name, ours) for name in expected} == pytest.approx(expected)


@pytest.mark.parametrize(
    ("scoring", "name", "expected"),
    [
        (Scoring(0), "precision", None),
        (Scoring(0), "f_measure", None),
        (Scoring(0), "recall", 0),
        (Scoring(0, zero_fill=True), "precision", None),
        (Scoring(0), "weighted_precision", None),
        (Scoring(0, zero_fill=True), "weighted_precision", 0.75 * 0.75),
    ],
)
def test_a_class_that_is_never_predicted(scoring, name, expected):
    assert scoring.score(name, predictions([0, 1, 1, 1], [0, 0, 0, 0])) == expected


def test_an_average_over_folds_is_not_the_pooled_score():
    ours = predictions([0, 0, 1, 1, 1], [1, 1, 1, 1, 0], folds=[0, 1, 1, 1, 2])
    scorings = Scoring(0), Scoring(0, averaged=True), Scoring(0, averaged=True, zero_fill=True)
    assert [each.score("precision", ours) for each in scorings] == pytest.approx(
        [2 / 4, (1 + 1 / 3) / 2, (1 + 1 / 3) / 3]
    )


def test_undefined_never_reads_as_zero():
    assert (cell_text(None, "score"), cell_text(Share(0, 0), "share")) == ("undefined", "undefined (0/0)")
