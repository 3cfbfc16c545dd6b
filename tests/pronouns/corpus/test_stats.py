import json
import re

import replication
from replication.pronouns.commands.corpus_figures import beside_thesis
from tests.support import cli

STORY = """format: story 1

[Tilki | tilki nom subj animal] [kargaları | karga acc obj animal pl] [ağaçta | - loc obj physical] gördü.
[Ø | tilki nom subj personal] [kendine | tilki dat obj reflexive] güldü.
[Ben | - nom subj personal 1sg] geldim.
"""


def test_counts(tmp_path):
    (tmp_path / "tale.story").write_text(STORY, "utf-8")
    found = json.loads(cli("corpus", "stats", tmp_path, "--json").stdout)
    expected = {"stories": 1, "words": 8, "pronouns": 3, "overt": 2, "null": 1, "pairs": 4, "positives": 2}
    assert {key: found[key] for key in expected} == expected
    assert found["types"] == {"personal": 2, "locative": 0, "reflexive": 1, "reciprocal": 0}
    figures = {row.name: row.value for row in beside_thesis(replication.corpus_stats(tmp_path))}
    assert figures["positives per negative, before the filter"] == "50%"
    assert figures["positives per negative, after the filter"] == "100%"


def test_every_printed_figure_is_shown_even_beside_no_pronouns(tmp_path):
    (tmp_path / "tale.story").write_text("format: story 1\n\nYağdı.", "utf-8")
    shown = {row.name: row for row in beside_thesis(replication.corpus_stats(tmp_path)) if row.thesis}
    printed = "20 1114 419 695 62.4% 82.3% 6.6% 10.7% 0.4% 26 29% 48%"
    assert " ".join(row.thesis for row in shown.values()) == printed
    assert shown["null share"].value == "undefined"


def test_the_bundled_corpus_is_called_what_it_is():
    shown = cli("corpus", "stats").stdout
    assert "model-written and model-labelled" in shown
    assert re.search(r"^pronouns +\d+ +1114 +19, 26$", shown, re.MULTILINE)


def test_convert_needs_one_destination():
    done = cli("corpus", "convert", "stories")
    assert done.returncode == 2
    assert "SOURCE DEST" in done.stderr
