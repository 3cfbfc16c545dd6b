import json
import math

import pytest
from hypothesis import given, strategies as st
from scipy.spatial import distance as scipy_distance

import replication
from benchmarks.neighbours import leave_one_noun_out
from replication.errors import ReplicationError
from replication.pronouns.annotation.neighbours import WordSpace, distance
from replication.pronouns.annotation.sentences import split_text
from replication.pronouns.commands.neighbours import read_sentences
from replication.pronouns.corpus.lexicon import load_lexicon
from tests.support import cli

TEXT = """Çay fincanda. Çay bardakta. Çayı bardağa, bardaktan bardağa döktü.
Kahve fincanda. Kahveyi fincana koydu. Süt bardakta. Tilki kaçtı."""


@pytest.fixture
def text(tmp_path):
    (tmp_path / "drinks.txt").write_text(TEXT, "utf-8")
    return tmp_path


def test_vectors_count_sentences_by_lemma(text):
    found = replication.neighbours(
        "ÇAYI", corpus=text, context=["fincanda", "bardak"], metric="euclidean", top=99
    )
    assert (found.word.lemma, found.word.vector) == ("çay", {"fincan": 1, "bardak": 2})
    distances = {near.lemma: near.distance for near in found.neighbours}
    assert (distances["süt"], distances["kahve"]) == (math.sqrt(2), math.sqrt(5))
    assert list(distances.values()) == sorted(distances.values())


@pytest.mark.parametrize("word", ["c\u0327ay", "\udcc3\udca7ay"], ids=["decomposed", "ASCII locale"])
def test_finds_a_word_however_it_arrives(text, word):
    assert replication.neighbours(word, corpus=text).word.lemma == "çay"


def test_a_vector_of_zeros_has_no_cosine(text):
    found = replication.neighbours("çay", corpus=text, context=["fincan,bardak"], top=99)
    assert "tilki" not in [near.lemma for near in found.neighbours]
    with pytest.raises(ReplicationError, match="no cosine"):
        replication.neighbours("tilki", corpus=text, context=["fincan"])


@pytest.mark.parametrize(
    ("word", "options", "message"),
    [
        ("kahv", {}, "Did you mean 'kahve'"),
        ("çay", {"context": ["deve"]}, "'deve' is no noun"),
        ("çay", {"metric": "manhattan"}, "not a metric"),
        (" ", {}, "name a word"),
    ],
)
def test_refuses(text, word, options, message):
    with pytest.raises(ReplicationError, match=message):
        replication.neighbours(word, corpus=text, **options)


@given(st.lists(st.tuples(st.integers(1, 50), st.integers(1, 50)), min_size=1, max_size=6))
def test_distances_are_scipys(pairs):
    lists = list(zip(*pairs, strict=True))
    vectors = [dict(enumerate(counts)) for counts in lists]
    for metric in ("cosine", "euclidean"):
        assert distance(*vectors, metric) == pytest.approx(getattr(scipy_distance, metric)(*lists), abs=1e-9)


def test_leaving_one_noun_out_rewards_telling_contexts():
    animals = [f"{noun} kaçtı." for noun in ("Tilki", "Kedi", "Fare", "Keçi")]
    foods = [f"{noun} bitti." for noun in ("Peynir", "Çorba", "Elma", "Süt", "Pilav")]
    space = WordSpace(split_text(" ".join(animals + foods))[1], load_lexicon())
    nouns, by_majority, by_neighbours = leave_one_noun_out(space, "cosine")
    assert (nouns, by_neighbours) == (9, 9)
    assert by_majority <= 5


def test_neighbours_do_not_beat_the_most_common_type():
    """If this fails, `draft` should start to use them."""
    space = WordSpace(read_sentences(None), load_lexicon())
    for metric in ("cosine", "euclidean"):
        _, by_majority, by_neighbours = leave_one_noun_out(space, metric)
        assert by_neighbours <= by_majority


def test_the_command_prints_vectors_and_distances(text):
    options = ("neighbours", "kahve", "--corpus", text, "--context", "fincan,bardak")
    rows = [line.split() for line in cli(*options).stdout.splitlines()]
    assert ["çay", "physical", f"{1 - 1 / math.sqrt(5):.3f}", "1", "2"] in rows
    assert json.loads(cli(*options, "--json").stdout)["word"]["vector"] == {"fincan": 2, "bardak": 0}
