import json
from dataclasses import replace

import pytest

import replication
from replication.errors import ReplicationError
from replication.pronouns.annotation.linking import mentions_by_span, span_of, with_mentions
from replication.pronouns.annotation.resolve import (
    DEFAULT_EXPERIMENT,
    ChosenAntecedent,
    Resolver,
    with_proposals,
)
from replication.pronouns.annotation.success import Success, score
from replication.pronouns.cli import resolve as resolve_cli
from replication.pronouns.corpus.links import link
from replication.pronouns.corpus.load import load_corpus
from replication.pronouns.corpus.model import Corpus
from replication.pronouns.corpus.story_format import format_sentence, format_story
from tests.pronouns.corpus.made_up import story
from tests.support import SHARED, cli, needs_shared

J48 = 8


@pytest.fixture(scope="module")
def few():
    return Corpus("few", load_corpus().stories[:4])


@pytest.fixture
def folder(few, tmp_path):
    for own in few.stories:
        (tmp_path / f"{own.name}.story").write_text(format_story(own), encoding="utf-8")
    return tmp_path


def chosen(resolver, own):
    return [choice.antecedent and span_of(choice.antecedent) for choice in resolver.resolve([own])[0]]


def test_the_true_links_change_no_choice(few):
    resolver, own = Resolver(few), few.stories[0]
    one_entity = with_mentions(
        own, {at: replace(mention, entity="x") for at, mention in mentions_by_span(own).items()}
    )
    assert chosen(resolver, own) == chosen(resolver, one_entity)
    assert any(chosen(resolver, own))


def test_a_copy_of_the_story_is_never_trained_on(few):
    own = few.stories[0]
    half = replace(own, name="half", sentences=own.sentences[:12])
    resolver = Resolver(replace(few, stories=(*few.stories, half)))
    renamed = replace(own, name="another")
    assert resolver.copies_of(renamed) == [0, 4]
    # One nearest neighbour would find each pair itself, and be right nearly every time.
    assert chosen(resolver, renamed) == chosen(Resolver(replace(few, stories=few.stories[1:])), own)
    with pytest.raises(ReplicationError, match="apart from 'another' itself"):
        Resolver(replace(few, stories=(own,))).resolve([renamed])


SHORT = story(
    "[Tilki | t nom subj animal] geldi.",
    "[Kurnaz | t nom subj animal] [taşı | - acc obj physical] gördü.",
    "[Ø | t nom subj personal] [onu | ? acc obj personal] [Ø | - gen obj personal] aldı.",
    "[O | t nom subj personal] [ondan | ? abl obj personal] kaçtı.",
)


def choices(*nominals):
    linked = link(SHORT)
    found = [None if index is None else linked.nominals[index] for index in nominals]
    return [
        ChosenAntecedent(own.pronoun, nominal, None, 3)
        for own, nominal in zip(linked.links, found, strict=True)
    ]


def test_success_is_counted_over_pronouns_with_an_antecedent():
    (total, overt, null, _), counted = score([SHORT], [choices(1, 2, 2, 0, None)])
    assert total == Success(
        "total", 2, answered=2, right=1, right_entity=2, nearest_right=0, nearest_right_entity=0
    )
    assert (overt.right, null.right) == (0, 1)
    assert counted.startswith("2 of 5 pronouns") and "not linked yet, 2" in counted


def test_nominals_without_an_entity_do_not_share_one():
    named = story(
        "[Tilki | - nom subj animal name=x] [taşı | - acc obj physical] gördü.",
        "[O | - nom subj personal antecedent=x] kaçtı.",
    )
    (own,) = link(named).links
    (total, *_), _ = score([named], [[ChosenAntecedent(own.pronoun, own.antecedent, None, 2)]])
    assert total == Success(
        "total", 1, answered=1, right=1, right_entity=1, nearest_right=0, nearest_right_entity=0
    )


def test_proposals_fill_only_missing_links_and_name_a_farther_antecedent():
    proposed, count = with_proposals(SHORT, choices(2, 2, 2, 2, 0))
    assert count == 2
    assert list(map(format_sentence, proposed.sentences)) == [
        "[Tilki | t nom subj animal name=tilki] geldi.",
        "[Kurnaz | t nom subj animal] [taşı | taşı acc obj physical] gördü.",
        "[Ø | t nom subj personal] [onu | taşı acc obj personal proposed] [Ø | - gen obj personal] aldı.",
        "[O | t nom subj personal] [ondan | t abl obj personal antecedent=tilki proposed] kaçtı.",
    ]


def test_leaving_one_out_adds_up_each_story_resolved_alone(folder):
    total = replication.resolve(corpus=folder, experiment=J48).success[0]
    alone = [replication.resolve(path, corpus=folder, experiment=J48).success[0] for path in folder.iterdir()]
    assert total.right == sum(row.right for row in alone) > 0
    assert total.nearest_right == sum(row.nearest_right for row in alone) > 0


def test_raw_text_on_the_command_line(folder):
    (text := folder / "masal.txt").write_text("Ben geldim. Köpek kendi kemiğini yedi.", encoding="utf-8")
    out = folder / "out" / "masal.story"
    done = cli("resolve", text, "--json", "--out", out, "--corpus", folder)
    found = json.loads(done.stdout)
    assert found["experiment"] == DEFAULT_EXPERIMENT == resolve_cli.DEFAULT_EXPERIMENT
    assert [
        (pronoun["pronoun"]["text"], pronoun["antecedent"], pronoun["reason"])
        for pronoun in found["pronouns"]
    ] == [
        ("Ben", None, "first or second person"),
        ("kendi", {"text": "Köpek", "sentence": 2, "word": 3}, None),
    ]
    assert link(load_corpus(out).stories[0]).links[1].antecedent.text == "Köpek"
    assert replication.resolve(out, corpus=folder).success == ()  # its links are our own proposals
    out.write_text("mine")
    with pytest.raises(ReplicationError, match="exists already"):
        replication.resolve(text, out=out)


def test_the_table_shows_choices_and_success(folder, capsys):
    resolve_cli.resolve(min(folder.iterdir()), J48, folder)
    printed = capsys.readouterr().out
    assert all(part in printed for part in ("model-written", "tilki (sentence 1)", "nearest", "Left out"))


def test_the_table_cuts_a_long_sentence_between_words(folder, capsys):
    (text := folder / "masal.txt").write_text("Ben dün ormanda arkadaşlarla konuşuyordum.", "utf-8")
    resolve_cli.resolve(text, J48, folder)
    assert "[Ben] dün ormanda arkadaşlarla …" in capsys.readouterr().out


@pytest.mark.parametrize("lines", [[], ["Geldi."], ["[O | - nom subj personal] geldi."]])
def test_a_story_without_pairs(few, lines):
    assert chosen(Resolver(few), story(*lines)) == [None] * sum("[" in line for line in lines)


@needs_shared
def test_twelve_real_stories_go_through_draft_and_resolve(folder, tmp_path_factory):
    texts = sorted((SHARED / "stories").glob("*.md"))
    assert len(texts) == 12
    for text in texts:
        out = tmp_path_factory.mktemp("resolved") / "s.story"
        found = replication.resolve(text, experiment=J48, corpus=folder, out=out)
        written = [
            own.antecedent and own.antecedent.position for own in link(load_corpus(out).stories[0]).links
        ]
        assert written == [pronoun.antecedent and pronoun.antecedent.word for pronoun in found.pronouns]
        assert any(written), text.name
