"""What the report of a real run says."""

import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from string import Formatter
from xml.etree import ElementTree

import pytest

import replication
from replication.auditing.claims import Inequality
from replication.auditing.conclusions import Compared
from replication.pronouns.report import misses
from replication.report.citations import Citations
from replication.report.document import Document, Findings, Section
from replication.report.evidence import comparison_details, comparison_words
from replication.report.figures import figure
from replication.report.outputs import report_files
from replication.report.page import fragment, page as html
from tests.report.conftest import PARTS
from tests.support import DATA, ROOT, write_study


@pytest.fixture(scope="module")
def turkish(results):
    return report_files(results.document("tr"), "tr")


def findings(document):
    groups = (block for block in document.blocks if isinstance(block, Findings))
    return {finding.id: (group.verdict, finding) for group in groups for finding in group.findings}


def test_the_order_is_result_tables_pictures_claims_assumptions_reproduction(files):
    marks = (
        "This replication ran 2 classifiers in Weka", "Of the paper", "are not the thesis",
        "Weka command", "Classification with whole stories", "Predicted", "Information gain of each",
        "on the training data, %", "ROC curves", "The tree of J48", "Illustration only", "far-ahead",
        "is not made: it sets the bundled Weka", "What the paper leaves open", "replication verify",
    )  # fmt: skip
    page = re.sub("<nav.*</nav>", "", files["report.html"].partition("<body")[2], flags=re.DOTALL)
    for text in (files["report.md"], page):
        places = [text.index(mark) for mark in marks]
        assert places == sorted(places)


def test_a_study_of_other_data_says_nothing_of_the_thesis_and_names_what_it_shows(tmp_path):
    study = tmp_path / "study.toml"
    replication.course(tmp_path)
    study.write_text(
        'format = 2\ntitle = "Two"\nweka = "3.9.7"\nexperiment = [{ no = 1, command = "OneR" }]\n'
        'data = [{ name = "iris", file = "iris.arff" }, { name = "rare", file = "rare.arff" }]'
    )
    shown = []
    results = replication.run(study, only="experiments,scores,by-class,overview", show=shown.append)
    files = report_files(results.document())
    assert not re.findall(r"(?i)thesis|corpus|corpora|pronoun|\bstor(?:y|ies)", "".join(files.values()))
    text = files["report.md"]
    assert text.count("Experiments and their parameters") == 1 and "Fixed parameters" not in text
    assert "those of one class: 'setosa' (iris), 'malignant' (rare)." in text and "1: OneR." in text
    assert "f_measure" not in text
    assert sum("Data: iris.arff" in block for block in shown if isinstance(block, str)) == 1


def test_a_notebook_shows_all_that_was_evaluated_or_one_of_it():
    both = replication.evaluate(DATA / "small.arff", ["ZeroR", "NaiveBayes"], folds=2)
    assert all(name in both._repr_html_() for name in ("ZeroR", "NaiveBayes", f"{both[1].kappa:.3f}", "<svg"))
    assert "ZeroR" not in both[1]._repr_html_()


def test_the_opening_gives_the_best_scores_and_counts_the_verdicts(results):
    scores = results["5.3"]
    best = scores.loc[[1, 2]].sort_values("f_measure").iloc[-1]
    assert (
        f"The best F is {best.f_measure:.3f}, from {best.classifier}; the nearest-candidate baseline has "
        f"{scores.f_measure['nearest']:.3f}."
    ) in results.summary[0]
    assert results.summary[1] == (
        "Of the paper's conclusions, on this stand-in, 1 holds, 1 fails, 1 is too close to call, 1 is "
        "untestable and 1 is not run."
    )


def test_the_opening_never_says_that_a_port_ran_in_weka(results, monkeypatch):
    monkeypatch.setattr(type(results.setup.analyses[0]), "ported", property(lambda _: (2,)))
    assert "but for 1 ported to Python" in results.summary[0]


def test_evidence_is_in_words_and_in_its_tables_units(results, document):
    told, scores, resolved = findings(document), results["5.3"].f_measure, results["6.1"].loc[2]
    assert (told["far-ahead"][0], told["far-ahead"][1].evidence) == (
        "fails",
        "NaiveBayes would need an F 0.9 above the nearest-candidate baseline. "
        f"It has {scores[1]:.3f}; the nearest-candidate baseline has {scores['nearest']:.3f}.",
    )
    assert told["groups"][1].evidence == (
        "J48 on null pronouns needs a success rate within 99 points of J48 on overt pronouns. "
        f"It has {resolved.null:.1f}%; J48 on overt pronouns has {resolved.overt:.1f}%."
    )
    assert told["rare"][1].evidence.endswith("cases, fewer than 30.")
    assert told["absent"][1].evidence == "Experiment 7 needs a kappa above 0. The study has no experiment 7."


def test_a_near_miss_gets_the_digits_that_show_it(results):
    catalogue = results.catalogues[0]
    cell = catalogue.reference("scores/1/accuracy")
    value = catalogue[cell].value
    printed = round(value, 3)
    assert printed != value
    comparison = Inequality(cell, "at_most" if printed < value else "at_least", printed)
    compared = Compared("", "fails", False, value, printed, -0.02, -0.045, -0.00009)
    words = comparison_words(comparison, compared, Citations(catalogue))
    assert float(re.search(r"It has (.*)\.", words)[1]) != printed
    assert "from -0.0450 to -0.0001" in next(comparison_details(comparison, compared, Citations(catalogue)))


def test_a_notebook_gets_tables_and_pictures_but_no_ids_or_links(document):
    shown = fragment(document)
    assert "Classification results" in shown and "ROC curves" in shown and "<svg" in shown
    assert not re.search(r"<(?!path|clipPath)\w+ [^>]*\bid=|<a |<html", shown)


def test_confusion_matrices_have_the_counts_of_table_5_3(results, files):
    tp, fp, fn, tn = results["5.3"].loc[1, ["tp", "fp", "fn", "tn"]].astype(int)
    matrix = files["report.md"].partition("### 1. NaiveBayes")[2].partition("###")[0]
    assert re.findall(r"\| (\w+) +\| +(\d+) \| +(\d+) \|", matrix) == [
        ("positive", str(tp), str(fn)),
        ("negative", str(fp), str(tn)),
    ]


def test_figures_are_files_too_and_the_same_each_time(results, files):
    for number in ("5.1", "5.3", "6.1", "6.2"):
        assert files[f"figure-{number}.svg"] in files["report.html"]
    assert "Distance in candidates" in ElementTree.fromstring(files["figure-6.1.svg"]).itertext()
    assert "Value of the option -M" in ElementTree.fromstring(files["figure-5.3.svg"]).itertext()
    assert figure(results.table("figure-5.1"), "en").svg == files["figure-5.1.svg"]


def test_the_command_to_reproduce_has_every_option_and_no_file_has_a_path(results, files):
    (command,) = re.findall("^replication run.*", files["report.md"], re.MULTILINE)
    assert shlex.split(command)[2:] == [
        "study.toml", "--corpus", "my stories", "--only", PARTS, "--assume", "distance=candidates",
    ]  # fmt: skip
    for folder in (results.setup.study_path.parent, ROOT):
        assert not [name for name, text in files.items() if str(folder) in text]


def test_the_command_to_reproduce_reads_the_data_as_the_run_did(tmp_path):
    rows = "".join(f"{size},{size % 3}\n" for size in range(12))
    (tmp_path / "d.csv").write_text(f"größe,grade\n{rows}", "cp1252")
    study = write_study(tmp_path, "ZeroR", data='file = "d.csv"', top='tables = ["5.2"]')
    replication.run(study, regression=True, encoding="cp1252", out=tmp_path / "out", jobs=1)
    report = (tmp_path / "out" / "report.md").read_text("utf-8")
    assert "\nreplication run study.toml --encoding cp1252 --regression\n" in report


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="no pdflatex on PATH")
def test_the_turkish_tables_compile(turkish, tmp_path):
    for heading in (
        "Doğruluk",
        "Duyarlılık",
        "Geriçağırım",
        "F-ölçütü",
        "Bilgi Kazancı",
        "İşteş",
        "Tablo 6.1",
    ):
        assert all(heading in turkish[name] for name in ("report.md", "report.html", "tables.tex"))
    assert "Şekil 6.1" in turkish["report.html"] and "Öncüller" in turkish["figure-6.1.svg"]
    (tmp_path / "tables.tex").write_text(turkish["tables.tex"], encoding="utf-8")
    log = subprocess.check_output(["pdflatex", "-halt-on-error", "tables.tex"], cwd=tmp_path)
    assert b"Overfull" not in log and r"\toprule" in turkish["tables.tex"]


def test_a_turkish_report_leaves_no_sentence_in_english(turkish):
    page = turkish["report.html"].partition("<body")[2]
    text = re.sub(r"<(pre|style)\b.*?</\1>|<[^>]*>", " ", page, flags=re.DOTALL)
    assert re.findall(r"(?i).{0,30} (?:the|of|is|are|and|with|holds|fails|rows)\b.{0,30}", text) == []
    assert re.findall(r"\b\d{1,3},\d{3}\b", text) == []  # in Turkish, that is a fraction
    assert "en yakın aday tabanlı dayanak değerinden 0.9 yüksek olmalıydı" in text


def test_a_translation_fills_in_only_what_its_message_has():
    def fields(template):
        return {name for _, name, _, _ in Formatter().parse(template) if name}

    for path in (ROOT / "replication").rglob("turkish.toml"):
        for texts in tomllib.loads(path.read_text("utf-8")).values():
            assert [english for english, own in texts.items() if fields(own) != fields(english)] == []


def test_a_list_that_is_cut_short_says_so(results, monkeypatch):
    monkeypatch.setattr(misses, "MAX_LISTED_PRONOUNS", 5)
    blocks = misses.details(results.setup.analyses[0], [results.table("6.1")])
    page = html(Document("", (), (Section("s", "S", (*blocks,)),)))
    assert page.count("<mark>") == 5 and "Only the first 5 pronouns" in page


def test_table_5_3_alone_loads_neither_matplotlib_nor_pandas(tmp_path):
    study = write_study(tmp_path, "ZeroR")
    replication.run(study, data=DATA / "small.arff", only="5.3")
    script = (
        "import sys, replication; "
        "replication.run(sys.argv[1], data=sys.argv[2], only='5.3', out=sys.argv[3]); "
        "print({'matplotlib', 'pandas'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script, study, DATA / "small.arff", tmp_path / "out"]
    assert subprocess.check_output(command, text=True).strip() == "set()"
    assert "Not asked for: 5.2, classes, audit." in (tmp_path / "out" / "report.md").read_text("utf-8")
