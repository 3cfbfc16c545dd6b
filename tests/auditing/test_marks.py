"""A study's claims of significance, and its truncated figures."""

import pytest

import replication
from replication.auditing.pasted.read import read_results
from tests.auditing.audit_support import claim, sheet, small_study
from tests.auditing.pasted import printouts
from tests.auditing.pasted.printouts import ARFF, BAYES, ONE_RULE
from tests.support import write_study


def study(folder, claims="", evaluation="folds = 5\nrepeats = 2"):
    (folder / "data.arff").write_text(ARFF)
    (folder / "claims.toml").write_text(f"format = 2\n{claims}")
    top, rest = 'claims = "claims.toml"', f"[evaluation]\n{evaluation}"
    return write_study(folder, BAYES, ONE_RULE, weka="3.9.7", data='file = "data.arff"', top=top, rest=rest)


@pytest.mark.parametrize(
    ("corrected", "mark", "verdicts"),
    [(True, "", ["too close to call", "fails"]), (False, "*", ["holds", "holds"])],
)
def test_a_claim_gets_the_mark_that_the_experimenter_gives(tmp_path, corrected, mark, verdicts):
    (table,) = read_results(printouts.experimenter(BAYES, ONE_RULE, corrected=corrected))
    assert table.rows[0].marks[2] == mark
    beats = 'of = "scores/1/accuracy", above = "scores/2/accuracy"'
    claims = claim("better", f"test = [{{ {beats} }}]") + claim(
        "marked", f"test = [{{ {beats}, significant = true }}]"
    )
    path = study(tmp_path, claims, f"folds = 5\nrepeats = 2\ncorrected = {str(corrected).lower()}")
    audited = replication.audit(path)
    found, page = audited.verdicts.claims, audited._repr_html_()
    assert "t-test over 10 folds, p = " in page and "Where a t-test is named" in page
    assert [own.verdict for own in found] == verdicts and "t-test over 10 folds" in found[0].deciding.counts


def test_figures_are_taken_as_truncated_only_if_all_of_them_can_be(tmp_path):
    path = study(tmp_path)
    scores = replication.run(path, only="scores")["scores"].loc[[1, 2], ["accuracy", "kappa"]].astype(float)
    cut = (scores * 1000).astype(int) / 1000
    assert (cut != scores.round(3)).any(axis=None)

    def cells(table):
        published = sheet(tmp_path, table.to_csv(float_format="%.3f"))
        return replication.audit(path, published=published, original=True).verdicts.cells

    assert {cell.verdict for cell in cells(cut)} == {"reproduced"}
    assert any("truncated" in cell.reason for cell in cells(cut))
    cut.loc[1, "kappa"] += 0.002
    assert [cell.verdict for cell in cells(cut)].count("not reproduced") >= 1


@pytest.mark.parametrize(("precision", "verdict"), [("0.737", "agrees"), ("0.736", "disagrees")])
def test_truncated_figures_that_are_reproduced_are_not_called_impossible(tmp_path, precision, verdict):
    """The counts give a precision of 0.7375 and a recall of 0.7329."""
    published = sheet(tmp_path, f"experiment,precision,recall,tp,fp,fn,tn\n1,{precision},0.732,118,42,43,297")
    found = replication.audit(small_study(tmp_path), published=published, original=True, jobs=1).verdicts
    assert found.verdict == verdict
    assert ("impossible" in {check.verdict for check in found.possibilities}) == (verdict == "disagrees")


@pytest.mark.parametrize("no_data", [True, False])
@pytest.mark.parametrize(
    ("figures", "verdict"),
    [
        ("0.738,0.733", "agrees"),
        ("0.737,0.732", "undecided"),
        ("0.738,0.732", "disagrees"),  # one rounded and one truncated
        ("0.736,0.732", "disagrees"),
    ],
)
def test_figures_that_may_be_truncated_are_not_called_impossible(tmp_path, figures, verdict, no_data):
    published = sheet(tmp_path, f"experiment,precision,recall,tp,fp,fn,tn\n1,{figures},118,42,43,297")
    found = replication.audit(small_study(tmp_path), published=published, no_data=no_data).verdicts
    assert found.verdict == verdict
    assert any("truncates" in line for line in found.undecided) == (verdict == "undecided")
