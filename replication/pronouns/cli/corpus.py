"""`replication corpus check`, `stats` and `convert`."""

import json
import logging
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from replication.cli.options import AsJson
from replication.errors import ReplicationError

log = logging.getLogger(__name__)

CorpusPath = Annotated[
    Path | None,
    typer.Argument(
        metavar="CORPUS",
        help="A story file, a CorefUD file or a folder of them. Default: the bundled stories, which are "
        "model-written and model-labelled.",
    ),
]


def check(corpus: CorpusPath = None, as_json: AsJson = False) -> None:
    """Find missing and broken links, impossible labels and unlabelled words. Exits with 1 if there are any.

    Example: replication corpus check my-stories
    """
    from replication.pronouns.commands.corpus_check import corpus_check

    problems = corpus_check(corpus)
    if as_json:
        print(json.dumps([asdict(problem) for problem in problems], ensure_ascii=False, indent=2))
    elif problems:
        kinds = Counter(problem.kind for problem in problems)
        print(*problems, sep="\n")
        print(f"Problems: {len(problems)} ({', '.join(f'{count} {kind}' for kind, count in kinds.items())}).")
    else:
        print(f"No problems in {corpus or 'the bundled corpus (model-written and model-labelled)'}.")
    if problems:
        raise typer.Exit(1)


def stats(corpus: CorpusPath = None, as_json: AsJson = False) -> None:
    """Count words, pronouns and pairs, beside the thesis's figures for its own corpus.

    Example: replication corpus stats
    """
    from tabulate import tabulate

    from replication.pronouns.commands.corpus_figures import beside_thesis
    from replication.pronouns.commands.corpus_stats import corpus_stats
    from replication.pronouns.corpus.links import unlinked_note

    counts = corpus_stats(corpus)
    origin = " (has model-written and model-labelled stories)" if counts.has_bundled_stories else ""
    if counts.proposed:
        log.warning("%d mentions are only proposed, and are counted like the others.", counts.proposed)
    if counts.unlinked:
        log.warning("%s", unlinked_note(counts.unlinked))
    for note in counts.notes:
        log.info(note)
    if as_json:
        print(json.dumps(asdict(counts), ensure_ascii=False, indent=2))
        return
    print(f"Corpus: {counts.name}{origin if corpus else ' (model-written and model-labelled)'}\n")
    rows = beside_thesis(counts)
    headers = ("", "this corpus", "the thesis's", "page")
    print(tabulate(rows, headers, colalign=("left", "right", "right", "left"), disable_numparse=True))
    print("\nPairs follow the default assumptions. The thesis's corpus is lost; this is another.")


def convert(
    source: Annotated[Path, typer.Argument(help="A story file, a CorefUD file or a folder of them.")],
    destination: Annotated[
        Path | None, typer.Argument(metavar="DEST", help="A .conllu file, or a folder for stories.")
    ] = None,
    out: Annotated[Path | None, typer.Option("--out", help="The same as DEST.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace files that exist.")] = False,
) -> None:
    """Convert stories to CorefUD, or CorefUD to stories.

    Example: replication corpus convert my-stories corpus.conllu
    """
    from replication.pronouns.commands.corpus_convert import corpus_convert

    if not (target := destination or out) or (destination and out):
        raise ReplicationError("name one destination: replication corpus convert SOURCE DEST.")
    conversion = corpus_convert(source, target, overwrite=force)
    for note in conversion.notes:
        log.info(note)
    print(*conversion.written, sep="\n")


def register(app: typer.Typer) -> None:
    help_text = "Check, count and convert a corpus.\n\nExample: replication corpus stats"
    group = typer.Typer(no_args_is_help=True, help=help_text, rich_markup_mode=None)
    for command in (check, stats, convert):
        group.command()(command)
    app.add_typer(group, name="corpus")
