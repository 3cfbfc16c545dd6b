import logging
from xml.etree import ElementTree

import numpy as np
import pytest

import replication
from replication.auditing.readings import Settings
from replication.auditing.t_test import FoldScores, t_tests
from replication.bridge.builds import bundled
from replication.bridge.jvm import java
from replication.errors import ReplicationError
from replication.runner.options import Options
from replication.runner.setup import prepare
from replication.tables.scores import SCORES
from replication.tables.significance import compare_folds
from tests.auditing.audit_support import BAYES, J48, claim, quick_thesis, sheet, small_study
from tests.oracle import classic_or_skip, in_jvm, read

THREE_FOLDS = "[evaluation]\nfolds = 3\n"


def test_the_thesis_varies_every_setting_and_a_data_file_only_those_that_matter(tmp_path):
    classic_or_skip()
    settings = Settings(prepare(Options()), ["selection", "resolution"])
    assert len(settings.choices) == 13 and settings.choices["negatives"] == ["thinned", "all", "between"]
    assert len(settings.readings(grid=False)) == 1 + 1 + 9 + 14
    with pytest.raises(ReplicationError, match="138,240 readings"):
        settings.readings(grid=True)
    on_file = prepare(Options(study=small_study(tmp_path), seed=42))
    assert Settings(on_file, ["scores"]).choices == {
        "weka": ["bundled", "classic"],
        "seed": ["42", *map(str, range(1, 10))],
        "value_order": ["declared", "alphabetical"],
    }
    with pytest.raises(ReplicationError, match="Did you mean 'seed'"):
        Settings(on_file, ["scores"], ["seeds"])


def test_the_ranking_recovers_an_unstated_seed(tmp_path, caplog):
    study = small_study(tmp_path, commands=(J48, BAYES), rest=THREE_FOLDS)
    table = replication.run(study, only="5.3", seed=7, jobs=1)["scores"].loc[[1, 2], ["accuracy", "kappa"]]
    published = sheet(tmp_path, table.to_csv(float_format="%.4f"))
    with caplog.at_level(logging.INFO):
        found = replication.audit(study, published=published, original=True, vary="seed", jobs=1).sensitivity
    best, second, *_ = found.ranking
    assert (best.reading, best.distance, best.reproduced) == ({"seed": "7"}, 0, 4) and second.distance > 0
    assert caplog.text.index("Estimated time") < caplog.text.index("Reading 2 of 10")
    assert [(each.score, each.folds) for each in found.t_tests] == [("accuracy", 30), ("f_measure", 30)]


def test_the_assumption_that_flips_a_claim_is_named_and_drawn(tmp_path):
    study = quick_thesis(tmp_path)
    study.write_text(study.read_text("utf-8").replace('claims = "bundled"', 'claims = "own.toml"'), "utf-8")
    claims = claim("many", 'test = [{ of = "corpus/longest_fragment", below = 15 }]')
    claims += claim("minority", 'test = [{ of = "corpus/positive_share", below = 0.9 }]')
    claims += claim("chosen", 'test = [{ of = "5.4/distance/mean", above = 0 }]')
    (tmp_path / "own.toml").write_text(f"format = 1\n{claims}")
    out = tmp_path / "out"
    found = replication.audit(study, grid=True, vary="fragments,no_positive", out=out, jobs=1).sensitivity
    assert [(each.holds, each.judged, each.flips) for each in found.claims] == [
        (3, 6, ("fragments=story (3 of 3): fails",)),
        (6, 6, ()),
        (0, 0, ()),  # Table 5.4 was not asked for
    ]
    texts = {each.text for each in ElementTree.parse(out / "verdicts-curve-of-many.svg").iter()}
    assert {"fragments = story", "holds", "fails"} <= texts
    assert len((out / "verdicts-readings.csv").read_text("utf-8").splitlines()) == 1 + 6


def test_a_weka_that_lacks_a_classifier_runs_the_others(tmp_path):
    classic_or_skip()
    study = small_study(tmp_path, commands=(BAYES, "trees.ADTree -B 1"), weka="3.6.14", rest=THREE_FOLDS)
    own, other = replication.audit(study, vary="weka", jobs=1).sensitivity.outcomes
    assert own.scores["2"] > 0.5 and other.scores == {"1": own.scores["1"], "2": None}


def wekas_p_values(text, schemes):
    results, tester = read(text), java("weka.experiment.PairedCorrectedTTester")()
    results.setClassIndex(-1)
    tester.setInstances(results)
    tester.setDatasetKeyColumns(java("weka.core.Range")("1"))
    tester.setRunColumn(1)
    tester.setFoldColumn(2)
    tester.setResultsetKeyColumns(java("weka.core.Range")("4"))
    assert tester.getNumResultsets() == schemes
    return [
        float(tester.calculateStatistics(results.instance(0), first, second, 6).differencesProbability)
        for first in range(schemes)
        for second in range(first + 1, schemes)
    ]


@pytest.mark.parametrize(
    ("runs", "folds", "training", "test"), [(10, 10, 691, 77), (1, 5, 80, 20), (10, 1, 66, 34)]
)
def test_the_t_test_is_wekas_own(runs, folds, training, test):
    scores = np.random.default_rng(runs).normal([0.70, 0.72, 0.78], 0.03, (runs, folds, 3))
    scores = np.concatenate([scores, scores[..., :1]], axis=-1)  # the fourth never differs from the first
    names = (
        "Dataset",
        "Run",
        "Fold",
        "Scheme",
        "Number_of_training_instances",
        "Number_of_testing_instances",
        "Score",
    )
    text = "@relation results\n" + "".join(f"@attribute {name} numeric\n" for name in names) + "@data\n"
    text += "".join(
        f"1,{run},{fold},{scheme},{training},{test},{float(score)!r}\n"
        for (run, fold, scheme), score in np.ndenumerate(scores)
    )
    ours = t_tests([FoldScores(dict(enumerate(run.T)), test, training) for run in scores], "accuracy")
    assert [each.p for each in ours] == pytest.approx(
        in_jvm(bundled(), wekas_p_values, text, 4), rel=1e-6, abs=1e-12
    )
    least = min(ours, key=lambda each: each.p)
    assert least.holm_p == pytest.approx(6 * least.p) and all(each.holm_p >= each.p for each in ours)


def test_the_t_test_counts_test_rows_by_weight_as_the_experimenters_table_does(tmp_path):
    rows = "".join(f"{row % 7},{'ab?'[row % 5 % 3]},{{{1 + row % 3}}}\n" for row in range(60))
    (tmp_path / "d.arff").write_text(f"@relation r\n@attribute x real\n@attribute c {{a,b}}\n@data\n{rows}")
    study = replication.init(tmp_path / "d.arff", out=tmp_path / "study.toml", commands=["ZeroR", "IBk"])
    (analysis,) = prepare(Options.given(study)).analyses
    (ours,) = t_tests([FoldScores.of(analysis, "accuracy")], "accuracy")
    assert 0 < ours.p < 1
    assert ours.p == pytest.approx(compare_folds(analysis, SCORES["accuracy"], 1, 2).p)
