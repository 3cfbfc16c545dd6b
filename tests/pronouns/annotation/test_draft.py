import json
import re

import pytest
from hypothesis import given, strategies as st

import replication
from benchmarks.draft import BOUN, read_trees, story_scores, treebank_scores
from replication.errors import ReplicationError
from replication.pronouns.annotation.draft import MAX_TEXT_CHARACTERS, draft_text
from replication.pronouns.annotation.sentences import split_text
from replication.pronouns.corpus.check import check_story
from replication.pronouns.corpus.load import load_corpus
from replication.pronouns.corpus.story_format import format_sentence, format_story, parse_story
from tests.support import SHARED, cli, needs_shared


def proposals(text):
    """The draft without entity ids and `proposed`."""
    lines = " ".join(map(format_sentence, draft_text(text, name="tale").story.sentences))
    return re.sub(r"\| \S+", "|", lines).replace(" proposed", "")


@pytest.mark.parametrize(
    "expected",
    [
        "[Tilki | nom subj animal] [peyniri | acc obj physical] aldı.",
        "[Karganın | gen obj animal] [peyniri | nom subj physical] düştü.",
        "[Ø | nom subj personal] [Ø | gen obj personal] küçük [evine | dat obj place] gitti.",
        "[Ø | nom subj personal 1pl] [Orada | loc obj locative] [su | nom obj physical] içtik.",
        "[O | nom subj personal] [kendini | acc obj reflexive] gördü.",
        "O [çocuk | nom subj human] [kendi | nom obj reflexive] [kitabını | acc obj physical] okudu.",
        "[Kediler | nom subj animal pl] [birbirine | dat obj reciprocal pl] baktı.",
        "[Nasreddin Hoca | nom subj human] [ceviz ağacına | dat obj physical] çıktı.",
        "[Tilki | nom subj animal] ile [karga | nom subj animal] geldi.",
        '"[Ø | nom subj personal 1sg] Acıktım," demiş [oduncu | nom subj human].',
        "[Kurt | nom subj animal] [kuzunun | gen subj animal] geldiğini anladı.",
        "[Kurt | nom subj animal] [Ø | gen subj personal 1sg] geldiğimi anladı.",
        "[Kız | nom subj human] [elmayı | acc obj physical] aldı, [Ø | nom subj personal] [Ø | acc obj personal] yedi.",  # noqa: E501
        "[Buraya | dat obj locative] gel!",
    ],
)
def test_proposes(expected):
    text = re.sub(r"\[Ø[^\]]*\] |\[| \|[^\]]*\]", "", expected)
    assert proposals(text) == expected


def test_a_sentence_is_drafted_alike_wherever_it_stands():
    sentences = ["Gözleri parladı.", "Ali'nin gözü Oya'yı aradı.", "Oya geleceği gördü."]
    assert proposals(" ".join(sentences)) == " ".join(map(proposals, sentences))


PIECES = "Ali'ye onu evleri geldi İ ı 3 . ! , \" “ ” ' - ( [ ] | \\ Ø ø # * : ve 😀 _ ² \n \n\n".split(" ")  # noqa: SIM905


@given(st.lists(st.sampled_from([*PIECES, *[" "] * 12]), max_size=30).map("".join))
def test_any_text_keeps_its_words_and_survives_the_story_format(tail):
    text = f"Tilki {tail}"
    story = draft_text(text, name="tale").story
    assert parse_story(format_story(story), name="tale") == story
    written = [[token.form for token in sentence.tokens if not token.is_null] for sentence in story.sentences]
    assert written == [[token.form for token in sentence.tokens] for sentence in split_text(text)[1]]
    assert all(mention.link_pending == mention.is_pronoun for _, mention in story.mentions())
    assert all(mention.proposed for _, mention in story.mentions())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# Başlık\n", "holds no sentence"),
        ("format: story 1\n\nGeldi.", "a story file already"),
        ("a" * (MAX_TEXT_CHARACTERS + 1), "Split the text"),
        ("a" * 30_000, "a word of 30,000"),
    ],
    ids=["empty", "story", "long text", "long word"],
)
def test_refuses(text, message):
    with pytest.raises(ReplicationError, match=message):
        draft_text(text, name="tale")


def test_json_lists_the_written_tokens(tmp_path):
    (tmp_path / "tale.txt").write_bytes("Oya'ya çiçekler verdi. Işık söndü.".encode("cp1254"))
    done = cli("draft", tmp_path / "tale.txt", "--json")
    assert "read as Windows-1254" in done.stderr and done.stderr.count("\n") == 1
    keys = ("form", "lemma", "pos", "case", "number")
    first, second = (
        [tuple(token[key] for key in keys) for token in sentence] for sentence in json.loads(done.stdout)
    )
    assert first == [
        ("Oya'ya", "Oya", "Noun", "dative", "singular"),
        ("çiçekler", "çiçek", "Noun", "nominative", "plural"),
        ("verdi", "vermek", "Verb", None, None),
        (".", ".", "Punc", None, None),
    ]
    assert second[0][1] == "ışık"


def test_out_replaces_a_file_only_when_forced(tmp_path):
    text, out, lexicon = tmp_path / "tale.txt", tmp_path / "tale.story", tmp_path / "nouns.txt"
    text.write_text("Bir zırtlap geldi.", "utf-8")
    lexicon.write_text("animal: zırtlap", "utf-8")
    replication.draft(text, out=out)
    assert cli("draft", text).stdout == out.read_text("utf-8")
    with pytest.raises(ReplicationError, match="exists already"):
        replication.draft(text, out=out, lexicon=lexicon)
    assert "physical" in out.read_text("utf-8")
    replication.draft(text, out=out, lexicon=lexicon, force=True)
    assert "animal" in out.read_text("utf-8")
    with pytest.raises(ReplicationError, match="the text itself"):
        replication.draft(text, out=text, force=True)


def test_agrees_with_the_bundled_stories():
    scores = story_scores()
    assert min(scores[name] for name in ("mention precision", "mention recall", "case", "role")) > 0.95
    assert min(scores["null precision"], scores["null recall"]) > 0.8


@needs_shared
def test_case_is_right_for_94_percent_of_the_held_out_half():
    scores = treebank_scores(read_trees(BOUN)[1::2])
    assert scores["nominals"] > 2000
    assert scores["case"] >= 0.94


@needs_shared
def test_real_stories_load_and_need_only_confirming_and_linking(tmp_path):
    for file in (SHARED / "stories").glob("*.md"):
        replication.draft(file, out=tmp_path / f"{file.stem}.story")
    stories = load_corpus(tmp_path).stories
    assert [story.header["language"] for story in stories] == ["tr"] * 12
    assert {problem.kind for story in stories for problem in check_story(story)} == {"proposed", "unlinked"}
