"""The ports as scikit-learn's users meet them."""

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GridSearchCV, cross_val_predict, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer
from sklearn.utils.estimator_checks import check_estimator

from replication.dataset.load import load_dataset
from replication.ports import CSVC, J48, AdaBoostM1, IBk, NaiveBayes, PortError, VotedPerceptron, WekaKFold
from tests.ports.common import out_of_fold, port
from tests.support import DATA

WEIGHTS_ARE_NOT_COPIES = {"check_sample_weight_equivalence_on_dense_data"}
DECLARED = ["positive", "negative"]  # not in sorted order


@pytest.fixture(scope="module")
def data():
    return load_dataset(DATA / "small.arff")


@pytest.fixture(scope="module")
def labelled(data):
    return data.features(), pd.Series(pd.Categorical.from_codes(data.classes.astype(int), DECLARED))


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("estimator", "ruled_out"),
    [
        (IBk(), WEIGHTS_ARE_NOT_COPIES),
        (NaiveBayes(), WEIGHTS_ARE_NOT_COPIES),
        (NaiveBayes(kernel=True), WEIGHTS_ARE_NOT_COPIES),
        (J48(), set()),
        (J48(pruned=False), set()),
        (AdaBoostM1(), set()),
        (VotedPerceptron(), WEIGHTS_ARE_NOT_COPIES),
        (CSVC(), WEIGHTS_ARE_NOT_COPIES),
    ],
    ids=repr,
)
def test_estimator_checks(estimator, ruled_out):
    results = check_estimator(estimator, on_fail=None)
    assert {result["check_name"] for result in results if result["status"] == "failed"} == ruled_out


@pytest.mark.parametrize("no", [1, 4, 9, 10])
def test_cross_val_predict_through_a_pipeline_gives_wekas_labels(data, labelled, no):
    found = cross_val_predict(make_pipeline(FunctionTransformer(), port(no)), *labelled, cv=WekaKFold())
    recorded = pd.read_csv(DATA / "small.predictions.csv").query("experiment == @no").sort_values("row")
    np.testing.assert_array_equal(found, recorded.predicted)


@pytest.mark.parametrize("estimator", [NaiveBayes(), VotedPerceptron(class_order=DECLARED)], ids=repr)
def test_cross_validated_probabilities_are_in_sorted_order(data, labelled, estimator):
    found = cross_val_predict(estimator, *labelled, cv=WekaKFold(), method="predict_proba")
    np.testing.assert_allclose(found[:, ::-1], out_of_fold(type(estimator)(), data))


@pytest.mark.parametrize("estimator", [VotedPerceptron(), AdaBoostM1(iterations=2)], ids=repr)
def test_a_lost_class_order_is_not_passed_over_in_silence(labelled, estimator):
    with pytest.warns(UserWarning, match="class_order"):
        cross_val_predict(estimator, *labelled, cv=WekaKFold(2), method="predict_proba")


def test_a_scorer_reads_the_right_column(data, labelled):
    X, y = labelled
    p_positive = out_of_fold(NaiveBayes(), data)[:, 0]
    expected = [roc_auc_score(y[test] == "positive", p_positive[test]) for _, test in WekaKFold().split(X, y)]
    np.testing.assert_allclose(
        cross_val_score(NaiveBayes(), X, y, cv=WekaKFold(), scoring="roc_auc"), expected
    )


def test_grid_search(data, labelled):
    search = GridSearchCV(IBk(), {"k": [1, 11]}, cv=WekaKFold()).fit(*labelled)
    expected = [(out_of_fold(port(no), data).argmax(axis=1) == data.classes).mean() for no in (1, 7)]
    np.testing.assert_allclose(search.cv_results_["mean_test_score"], expected)


@pytest.mark.parametrize("estimator", [IBk(), NaiveBayes(), J48()], ids=repr)
@pytest.mark.parametrize("declared", [["b", "a", "c"], ["a", "b", "c"]])
def test_a_tie_goes_to_the_first_declared_class(estimator, declared):
    estimator.fit([[1.0], [1.0]], pd.Categorical(["a", "b"], declared))
    assert estimator.predict([[1.0]]) == [declared[0]]
    assert list(estimator.classes_) == ["a", "b", "c"]


def test_values_are_matched_by_name_when_the_categories_differ(labelled):
    X, y = labelled
    fitted = NaiveBayes().fit(X, y)
    other = X.assign(
        overtness=X.overtness.astype(str), pronoun_case=X.pronoun_case.astype(str).astype("category")
    )
    np.testing.assert_array_equal(fitted.predict_proba(other), fitted.predict_proba(X))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda X: X.assign(overtness="covert"), "'overtness' holds 'covert'"),
        (lambda X: X.assign(distance="far"), "'distance' holds .*, where numbers are needed"),
        (lambda X: X.assign(distance=np.inf), "'distance' holds infinity"),
        (lambda X: X.iloc[:, ::-1], "same order"),
        (lambda X: X.iloc[:0], "at least one row"),
    ],
)
def test_bad_rows_are_refused(labelled, spoil, message):
    fitted = NaiveBayes().fit(*labelled)
    with pytest.raises(ValueError, match=message):
        fitted.predict(spoil(labelled[0]))


@pytest.mark.parametrize(
    ("estimator", "message"),
    [
        (IBk(0), "k must be a whole number, 1 or more; got 0"),
        (J48(confidence=0.9), "at most 0.5"),
        (CSVC(kernel="poly"), "kernel must be one of 'linear', 'rbf'"),
        (AdaBoostM1(FunctionTransformer()), "estimator must be"),
        (VotedPerceptron(class_order=["positive", "other"]), "class_order must list"),
        (VotedPerceptron(class_order=["positive", "positive"]), "class_order must list"),
    ],
)
def test_bad_parameters_are_refused(labelled, estimator, message):
    with pytest.raises(PortError, match=message):
        estimator.fit(*labelled)


def test_folds_need_classes_and_enough_rows():
    with pytest.raises(PortError, match="Give y"):
        next(WekaKFold().split(np.zeros((20, 1))))
    with pytest.raises(PortError, match="at most the number of rows, 3"):
        next(WekaKFold().split(np.zeros((3, 1)), [0, 1, 0]))
