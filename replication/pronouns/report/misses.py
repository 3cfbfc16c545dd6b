"""The pronouns behind each cell of Table 6.1 that were missed, in their sentences."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from replication.messages import Message, as_message, sentences
from replication.pronouns.corpus.links import Placed
from replication.pronouns.features.pairs import PairedPronoun
from replication.pronouns.features.resolution import GROUPS
from replication.pronouns.features.vectors import overtness
from replication.pronouns.source import pairs_of
from replication.pronouns.tables.resolution import ResolutionTable
from replication.report.cells import cell_anchor
from replication.report.document import Block, Inset
from replication.runner.analysis import Analysis
from replication.tables.catalogue import Catalogue
from replication.tables.table import Share, Table

MAX_LISTED_PRONOUNS = 3000
"""Each takes about a kilobyte of the page."""
NULL_SIGN = "Ø marks a null pronoun: one that Turkish leaves unspoken. An overt pronoun is a written word."
_CONTEXT = 140
"""Characters kept on either side of a mention."""


@dataclass(frozen=True)
class Quote:
    """A mention in its sentence."""

    sentence: int
    before: str
    mention: str
    after: str


_Outcome = tuple[Quote | None, bool]
"""The candidate chosen, and whether the filter had taken the true antecedent."""


def quote(placed: Placed) -> Quote:
    before, after = placed.before, placed.after
    before = before if len(before) <= _CONTEXT else f"…{before[-_CONTEXT:]}"
    after = after.rstrip() if len(after) <= _CONTEXT else f"{after[:_CONTEXT].rstrip()}…"
    return Quote(placed.sentence_index + 1, before, placed.text, after)


def details(analysis: Analysis, tables: Sequence[Table]) -> Iterator[Block]:
    """After Table 6.1 and its companions, each missed pronoun, listed once for all of them."""
    kinds = Catalogue(analysis.study, analysis).kinds
    models = [
        (table, row, kind)
        for table in tables
        if isinstance(kind := kinds[table.kind], ResolutionTable)
        for row, cells in enumerate(table.rows)
        if cells[0] in kind.analysis.learners
    ]
    if not models:
        return
    picks: list[dict[str, object]] = []
    outcomes: dict[int, dict[_Outcome, list[int]]] = defaultdict(lambda: defaultdict(list))
    quoted = cache(quote)
    for model, (table, row, kind) in enumerate(models):
        picks += _picks(table, row, model)
        resolution = kind.resolutions[analysis.study.experiments[row].no]
        for index in np.flatnonzero(resolution.counted & ~resolution.correct).tolist():
            pair = resolution.chosen[index]
            outcome = quoted(pair.candidate) if pair else None, kind.pairs.pronouns[index].is_lost
            outcomes[index][outcome].append(model)
    pronouns, listed = pairs_of(analysis).pronouns, sorted(outcomes)[:MAX_LISTED_PRONOUNS]
    missed = [_missed(index + 1, pronouns[index], outcomes[index]) for index in listed]
    yield sentences(
        "Each pronoun is resolved to its nearest candidate classified positive. In the HTML report, a "
        "percentage links to the pronouns that were missed, each with the number of its sentence.",
        NULL_SIGN,
    )
    template, style = (Path(__file__).with_suffix(ending).read_text("utf-8") for ending in (".html", ".css"))
    for model in range(len(models)):
        style += f".m{model}:target ~ ol :is(li:has(.m{model}), p.m{model}) {{ display: grid; }}\n"
    for group in GROUPS[1:]:
        style += f".{group}:target ~ ol li:not(.{group}) {{ display: none !important; }}\n"
    cut = Message(
        "Only the first {count} pronouns that any model missed are listed. "
        "`replication explain NO --pronoun N` follows any other.",
        count=len(listed),
    )
    notes = [NULL_SIGN, cut] if len(listed) < len(outcomes) else [NULL_SIGN]
    yield Inset(template, {"picks": picks, "pronouns": missed, "notes": notes}, style)


def _picks(table: Table, row: int, model: int) -> Iterator[dict[str, object]]:
    """The row's cells that have misses. A model is a row of Table 6.1 or of a companion, counted from 0."""
    cells = table.rows[row]
    for position, cell in enumerate(cells):
        if isinstance(cell, Share) and (anchor := table.links.get((row, position))):
            missed = cell.total - cell.count
            yield {
                "table": table,
                "cells": cells,
                "setting": as_message(str(cells[2])),
                "column": table.columns[position],
                "model": model,
                "count": Message("{missed} of {total} missed", missed=missed, total=cell.total),
                "anchor": anchor,
                "origin": cell_anchor(table.name, row, position),
            }


def _missed(number: int, paired: PairedPronoun, outcomes: dict[_Outcome, list[int]]) -> dict[str, object]:
    """`number` is the pronoun's place in the corpus, as `explain` takes it."""
    assert paired.link.antecedent
    return {
        "number": number,
        "story": paired.story.title,
        "groups": (overtness(paired.pronoun), paired.pronoun.mention.pronoun_type),
        "pronoun": quote(paired.pronoun),
        "antecedent": quote(paired.link.antecedent),
        "choices": outcomes,
    }
