import json

import pytest

import replication
from replication.pronouns.corpus.check import check_story
from replication.pronouns.corpus.story_format import parse_story
from tests.support import cli

HEADER = "format: story 2\n\n"
FOX = "[Tilki | tilki nom subj animal] geldi.\n"


def problems(body):
    return check_story(parse_story(HEADER + body, name="tale"))


@pytest.mark.parametrize(
    ("body", "kind", "line", "words"),
    [
        (FOX + "[Ø | tilik nom subj personal] gitti.", "dangling", 4, "Did you mean 'tilki'"),
        (FOX + "[Ø | ? nom subj personal] gitti.", "unlinked", 4, "gives no pairs"),
        ("[Ø | tilki nom subj personal] gitti.\n" + FOX, "forward", 3, "comes later"),
        (FOX + "Yağdı.\n" * 10 + "[Ø | tilki nom subj personal] gitti.", "out of window", 14, "11 sentences"),
        (FOX + "[Onlar | tilki nom subj personal pl] gitti.", "number", 4, "'Tilki' (line 3) is singular"),
        ("[Kargayı | - dat obj animal] gördü.", "morphology", 3, "finds accusative singular"),
        ("[Kargalar | - nom subj animal] uçtu.", "morphology", 3, "plural"),
        ("[Ali'ye | - nom obj human] baktı.", "morphology", 3, "finds dative singular"),
        ("[Zırtlap | - abl obj human] kaçtı.", "morphology", 3, "finds nominative singular"),
        ("[Onlar | - nom subj personal] geldi.", "morphology", 3, "finds nominative plural."),
        ("[Onu | - nom obj personal] gördü.", "morphology", 3, "finds accusative singular."),
        ("[Orada | - nom obj locative] durdu.", "morphology", 3, "locative"),
        ("Hemen [geldi | - nom obj animal].", "morphology", 3, "no noun or pronoun"),
        ("Hep [çabucak | - ins obj abstract] geldi.", "morphology", 3, "no noun or pronoun"),
        ("Hep iyilik yaptı.", "unlabelled", 3, "the noun 'iyilik'"),
        ("Bayramlığı giydi.", "unlabelled", 3, "the noun 'Bayramlığı'"),
        ("Kargayı gördü.", "unlabelled", 3, "the noun 'Kargayı'"),
        ("Tilki geldi.", "unlabelled", 3, "the noun 'Tilki'"),
        ("Keloğlan'a baktı.", "unlabelled", 3, "the noun"),
        (FOX + "Ona baktı.", "unlabelled", 4, "the pronoun 'Ona'"),
        ("[Kara [tilki | t nom subj animal] | - nom subj animal] geldi.", "marked twice", 3, "'Kara tilki'"),
        ("[Kara [kuşlar | - nom subj animal pl] | - nom subj animal pl] uçtu.", "marked twice", 3, "kuşlar"),
        ("[[Ali | a nom subj human] Bey | A nom subj human] geldi.", "marked twice", 3, "'Ali' is marked"),
        ("[Kendi [kendine | - dat obj reflexive] | - dat obj reflexive] güldü.", "marked twice", 3, "twice"),
        ("[Tilki | - nom subj animal proposed] geldi.", "proposed", 3, "'Tilki'"),
    ],
)
def test_finds_one_problem(body, kind, line, words):
    [problem] = problems(body)
    assert (problem.kind, problem.line) == (kind, line)
    assert words in problem.message


@pytest.mark.parametrize(
    "body",
    [
        FOX + "Yağdı.\n" * 9 + "[Ø | tilki nom subj personal] gitti.",
        FOX + '[Onlar | tilki nom subj personal pl waive-number="a group"] gitti.',
        FOX + "[Siz | tilki nom subj personal 2pl] gidin.",
        '[Kargayı | - dat obj animal waive-morphology="dialect"] gördü.',
        "[Kargayı | - case=? obj animal 3?] gördü.",
        "[[Tilki | - nom subj animal] ile [karga | - nom subj animal] | - nom subj animal pl] geldi.",
        "[[Arılar | - nom subj animal pl] ve [kuşlar | - nom subj animal pl] | - nom subj animal pl] uçtu.",
        "[Ben ve [Ali | - nom subj human] | - nom subj human pl] geldik.",
        "[[Ali'nin | a gen obj human] evi | e nom subj place] yandı.",
        FOX + "[[Ø | tilki gen obj personal] kendisi | tilki nom subj reflexive] güldü.",
        "[Birbirine | - dat obj reciprocal pl] baktılar.",
        "[Kendi | - nom obj reflexive pl] [köylerine | - dat obj place] döndüler.",
        "[Zırtlaptan | - abl obj human] kaçtı.",
        "O güzel [ceviz ağacı | - nom subj physical] sonunda yavaş yavaş kurudu.",
        "Bayramlık [kürkü | - acc obj physical] [sabırla | - ins obj abstract] dikti.",
        "Yaz bakalım, at şöyle, güzelce iyileştirmek istiyorum.",
    ],
)
def test_passes(body):
    assert problems(body) == []


def test_a_problem_points_at_its_tokens():
    [problem] = problems(
        FOX + "[Ø | tilki nom subj personal] hemen [ceviz ağacına | - loc obj physical] çıktı."
    )
    assert (problem.sentence_index, problem.start, problem.stop) == (1, 2, 4)


def test_a_noun_that_is_marked_twice_adds_a_false_negative_pair(tmp_path):
    file = tmp_path / "tale.story"
    twice = "[Kara [tilki | tilki nom subj animal] | tilki nom subj animal] geldi.\n"
    for fox, nominals, pairs, kinds in ((FOX, 1, 1, []), (twice, 2, 2, ["marked twice"])):
        file.write_text(HEADER + fox + "[Ø | tilki nom subj personal] gitti.", "utf-8")
        stats = replication.corpus_stats(file)
        assert (stats.nominals, stats.pairs, stats.positives) == (nominals, pairs, 1)
        assert [problem.kind for problem in replication.corpus_check(file)] == kinds


@pytest.mark.parametrize(("entity", "kinds"), [("france", []), ("king", ["marked twice"])])
def test_in_another_language_only_the_entity_shows_a_noun_marked_twice(entity, kinds):
    line = f"[The king of [France | {entity} nom obj place] | king nom subj human] came."
    story = parse_story(f"format: story 2\nlanguage: not Turkish\n\n{line}", name="tale")
    assert [problem.kind for problem in check_story(story)] == kinds


def test_another_language_has_its_links_checked_but_not_its_word_forms(tmp_path, caplog):
    text = "format: story 2\nlanguage: not Turkish\n\n[Azt | ? acc obj personal] látta a kar."
    (tmp_path / "mese.story").write_text(text, "utf-8")
    assert [problem.kind for problem in replication.corpus_check(tmp_path)] == ["unlinked"]
    assert "not in Turkish" in caplog.text


def test_the_bundled_corpus_passes():
    assert replication.corpus_check() == []


def test_the_command_names_file_and_line_and_exits_with_1(tmp_path):
    file = tmp_path / "tale.story"
    file.write_text(HEADER + "Kargayı gördü.\n[Ø | kurt nom subj personal] gitti.", "utf-8")
    done = cli("corpus", "check", tmp_path)
    assert (done.returncode, done.stderr) == (1, "")
    assert f"{file}, line 3: unlabelled" in done.stdout
    found = json.loads(cli("corpus", "check", file, "--json").stdout)
    assert [(problem["kind"], problem["line"]) for problem in found] == [("unlabelled", 3), ("dangling", 4)]
    file.write_text(HEADER + FOX, "utf-8")
    assert cli("corpus", "check", file).returncode == 0
