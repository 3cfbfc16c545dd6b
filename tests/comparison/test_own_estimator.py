"""What a worker does with the user's estimator, run here in the test's own process."""

import sys
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from sklearn.compose import make_column_transformer
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression, Perceptron
from sklearn.model_selection import FixedThresholdClassifier
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

from replication import ReplicationError
from replication.comparison.own_estimator import OwnPredict
from replication.comparison.own_port import OwnPort


@pytest.fixture
def run(small, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    return lambda factory, data=small.data: OwnPredict(
        OwnPort.given(1, factory), data, small.splits[0], 0, None
    ).compute()


def encoded(classifier):
    return make_pipeline(OneHotEncoder(handle_unknown="ignore"), classifier)


def test_it_gets_the_training_rows_in_wekas_order_as_declared(run, small):
    seen = {}

    class Spy(DummyClassifier):
        def fit(self, X, y, **others):
            seen.update(X=X, y=y, others=others)
            return super().fit(X, y)

    run(Spy)
    train = small.data.take(small.splits[0].train)
    pd.testing.assert_frame_equal(seen["X"], train.features())
    assert list(seen["y"].cat.categories) == ["positive", "negative"]
    assert (seen["y"].cat.codes.tolist(), seen["others"]) == (train.classes.tolist(), {})


def test_sorted_classes_are_put_in_declared_order(run, small):
    share = (small.data.classes[small.splits[0].train] == 0).mean()
    found = run(DummyClassifier)
    assert found.probabilities[0] == pytest.approx([share, 1 - share])
    assert set(found.classes) == {1}


def test_the_class_is_what_predict_says_not_the_most_probable(run):
    found = run(FixedThresholdClassifier(DummyClassifier(), threshold=0.1, pos_label="positive"))
    assert set(found.classes) == {0}
    assert found.probabilities[:, 0].max() < 0.5


def test_no_probabilities_are_made_up(run):
    assert np.isnan(run(encoded(Perceptron())).probabilities).all()


def test_weights_reach_a_pipelines_last_step_or_their_loss_is_told(run, small):
    data = replace(small.data, weights=np.where(small.data.classes == 0, 10.0, 1.0))
    found = run(encoded(DummyClassifier()), data)
    assert (set(found.classes), found.weights_ignored) == ({0}, False)
    assert run(encoded(KNeighborsClassifier()), data).weights_ignored


def test_only_a_classifier_that_takes_no_labels_gets_coded_columns(run, small):
    values = small.data.values.copy()
    values[::7, [0, 7]] = np.nan
    found = run(LogisticRegression(max_iter=1000), replace(small.data, values=values))
    assert found.coded
    assert (found.classes == small.data.classes[small.splits[0].test]).mean() > 0.7
    forgetful = make_column_transformer((OneHotEncoder(), [0]), remainder="passthrough")
    with pytest.raises(ReplicationError, match="could not convert string"):
        run(make_pipeline(forgetful, LogisticRegression()))


def test_a_shared_estimator_is_never_trained_itself(run):
    shared = DummyClassifier()
    run(lambda: shared)
    assert not hasattr(shared, "classes_")


def test_a_module_is_found_by_name_or_path_and_prints_no_results(run, tmp_path, capsys):
    (tmp_path / "sub").mkdir()
    for name in ("code.py", "sub/my-port.py"):
        (tmp_path / name).write_text("from sklearn.dummy import DummyClassifier as make\nprint('hello')")
    for spec in ("code:make", "sub/my-port.py:make", "sklearn.dummy:DummyClassifier"):
        assert set(run(spec).classes) == {1}
    assert capsys.readouterr() == ("", "hello\nhello\n")


CLASS = "class make:\n  def fit(self, X, y): {}\n  def predict(self, X): return {}\n"
LABELS, CHANCES = "['positive'] * len(X)", "  def predict_proba(self, X): return [[2, -1]] * len(X)"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def make(:", "failed on import: SyntaxError.*line 1"),
        ("\nimport absent_module", "on import at mine.py, line 2: ModuleNotFoundError"),
        ("raise SystemExit(0)", "on import at mine.py, line 1: SystemExit"),
        ("def maker(): pass", "has no 'make'. Did you mean 'maker'"),
        ("def make(): pass", "gives a NoneType"),
        ("def make(k): pass", "called with no arguments"),
        (CLASS.format("1 / 0", LABELS), "on fold 1 at mine.py, line 2: ZeroDivisionError"),
        (CLASS.format("pass", "[0] * len(X)"), "predict gave '0', which is not a label"),
        (CLASS.format("pass", "['positive']"), r"shape \(1,\) for 50 rows"),
        (CLASS.format("pass", LABELS) + CHANCES, "no classes_"),
        (CLASS.format("self.classes_ = y.unique()", LABELS) + CHANCES, "a number from 0 to 1"),
    ],
)
def test_a_fault_in_the_users_code_is_one_message(source, message, run, tmp_path):
    (tmp_path / "mine.py").write_text(source)
    with pytest.raises(ReplicationError, match=f"^The port 1=mine:make: .*{message}"):
        run("mine:make")


@pytest.mark.parametrize(
    ("spec", "message"),
    [("mine", "NO=MODULE:FACTORY"), ("absent.py:make", "is no file"), ("absent:make", "No module named")],
)
def test_a_port_that_is_not_there(spec, message, run):
    with pytest.raises(ReplicationError, match=message):
        run(spec)
