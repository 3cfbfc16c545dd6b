import pickle
import re

import numpy as np
import pytest

from replication.dataset.load import load_dataset
from replication.errors import ReplicationError
from replication.ports import from_command, ladder
from tests.ports.common import COMMANDS, command, features_and_classes, port
from tests.support import DATA

SEARCH = "weka.core.neighboursearch"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("trees.RandomForest", "no port of weka.classifiers.trees.RandomForest"),
        ("lazy.J48", "Did you mean 'weka.classifiers.trees.J48'"),
        ("trees.J48 -B", "-B"),
        ("trees.J48 -R -N 3", "-R -N 3"),
        ("trees.J48 -U -C 0.25", "-C 0.25"),
        ("trees.J48 -C 0.7", "-C 0.7"),
        ("trees.J48 -C nan", "-C nan"),
        ("trees.J48 -M two", "-M two"),
        ("trees.J48 -M 2 -M 3", "-M 3"),
        ("trees.J48 -M", "-M with no value"),
        ("trees.J48 -- -U", "-U"),
        ("bayes.NaiveBayes -D", "-D"),
        ("lazy.IBk -I", "-I"),
        ("lazy.IBk -W 50", "-W 50"),
        (f"lazy.IBk -A {SEARCH}.KDTree", f"-A {SEARCH}.KDTree"),
        (f'lazy.IBk -A "{SEARCH}.LinearNNSearch -S"', "-S"),
        (rf'lazy.IBk -A "{SEARCH}.LinearNNSearch -A \"weka.core.EuclideanDistance -D\""', "-D"),
        (rf'lazy.IBk -A "{SEARCH}.LinearNNSearch -A \"weka.core.EuclideanDistance -R 1-3\""', "-R 1-3"),
        ("functions.LibSVM -K 1", "-K 1"),
        ("functions.LibSVM -S 1", "-S 1"),
        ("functions.LibSVM -Z", "-Z"),
        ("functions.LibSVM -B", "-B"),
        ('functions.LibSVM -W "1 2"', "-W 1 2"),
        ("meta.AdaBoostM1", "boosting weka.classifiers.trees.DecisionStump"),
        ("meta.AdaBoostM1 -Q -W weka.classifiers.trees.J48", "-Q"),
        ("meta.AdaBoostM1 -P 90 -W weka.classifiers.trees.J48", "-P 90"),
        ("meta.AdaBoostM1 -W weka.classifiers.trees.J48 -- -A", "-A"),
    ],
)
def test_what_is_not_implemented_is_refused_by_name(text, named):
    with pytest.raises(ReplicationError, match=f"(implement |is |\\. ){re.escape(named)}"):
        from_command(command(text), svm_coding="index")


@pytest.mark.parametrize(
    ("no", "text"),
    [(1, "lazy.IBk"), (5, "functions.VotedPerceptron"), (8, "trees.J48"), (10, "functions.LibSVM")],
)
def test_options_left_out_have_wekas_defaults(no, text):
    assert from_command(command(text), svm_coding="index").get_params() == port(no).get_params()


@pytest.fixture(scope="module")
def halves():
    X, y = features_and_classes(load_dataset(DATA / "small.arff"))
    return X.iloc[::2], y[::2], X.iloc[1::2]


@pytest.mark.parametrize("no", COMMANDS)
def test_a_ladder_climbs_from_scikit_learn_to_the_faithful_port(halves, no):
    X, y, asked = halves
    steps = pickle.loads(pickle.dumps(ladder(COMMANDS[no], svm_coding="index")))
    assert len({step.change for step in steps}) == len({repr(step.estimator) for step in steps}) == len(steps)
    assert type(steps[0].estimator.estimator).__module__.startswith("sklearn.")
    faithful = port(no).fit(X, y).predict(asked)
    agreement = [(step.estimator.fit(X, y).predict(asked) == faithful).mean() for step in steps]
    assert 0.5 < agreement[0] < agreement[-1] == 1


@pytest.mark.parametrize("no", [1, 4, 6, 10])
def test_every_step_takes_weights_missing_values_and_absent_classes(halves, no):
    X, y, _ = halves
    X, y = (
        X.iloc[:60].mask(np.eye(60, 9, dtype=bool)),
        y[:60].rename_categories([0, 2]).set_categories(range(3)),
    )
    for step in ladder(COMMANDS[no], svm_coding="one-hot"):
        found = step.estimator.fit(X, y, np.linspace(0.5, 2, 60)).predict_proba(X)
        np.testing.assert_allclose(found.sum(axis=1), 1)
        assert found.shape == (60, 3)
        assert 2 in found.argmax(axis=1)
