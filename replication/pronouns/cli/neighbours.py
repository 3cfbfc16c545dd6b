"""`replication neighbours`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer

from replication.pronouns.cli.draft import LexiconFile

SHOWN_CONTEXT_WORDS = 8


def neighbours(
    word: Annotated[str, typer.Argument(help="A Turkish noun, verb or adjective, inflected or not.")],
    corpus: Annotated[
        Path | None,
        typer.Option(
            help="A file or folder of stories, CorefUD, text or Markdown. Default: the bundled stories."
        ),
    ] = None,
    context: Annotated[
        list[str] | None, typer.Option(help="Context words, with commas between. Default: every lemma.")
    ] = None,
    metric: Annotated[
        Literal["cosine", "euclidean"], typer.Option(case_sensitive=False, help="How distance is measured.")
    ] = "cosine",
    top: Annotated[int, typer.Option(min=1, help="How many neighbours to show.")] = 10,
    lexicon: LexiconFile = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with the whole vectors.")] = False,
) -> None:
    """Show the words that share sentences with the same words as WORD does.

    Example: replication neighbours tilki --context orman,ev,su --metric euclidean
    """
    from tabulate import tabulate

    from replication.pronouns.commands.neighbours import neighbours as find

    found = find(word, corpus=corpus, context=context, metric=metric, top=top, lexicon=lexicon)
    if as_json:
        print(json.dumps(asdict(found), ensure_ascii=False))
        return
    own = found.word.vector
    shown = found.context if context else sorted(own, key=lambda other: -own[other])[:SHOWN_CONTEXT_WORDS]
    rows = [
        (
            near.lemma,
            near.semantic_type,
            f"{near.distance:.3f}",
            *(near.vector.get(other, 0) for other in shown),
        )
        for near in (found.word, *found.neighbours)
    ]
    alignment = ("left", "left", *["right"] * (len(shown) + 1))
    print(tabulate(rows, ("lemma", "type", found.metric, *shown), disable_numparse=True, colalign=alignment))
    source = corpus or "the bundled, model-written stories"
    print(f"\nCounts are sentences shared with each context word, of {found.sentences:,} in {source}.")
    if len(shown) < len(found.context):
        print(f"Distances use all {len(found.context):,} context words; --json prints the whole vectors.")


def register(app: typer.Typer) -> None:
    app.command()(neighbours)
