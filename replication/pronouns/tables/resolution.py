"""Table 6.1, how many pronouns each model resolves."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from replication.messages import Message
from replication.pronouns.assumptions import assumptions_of
from replication.pronouns.corpus.model import PRONOUN_TYPES
from replication.pronouns.features.resolution import (
    GROUPS,
    Flags,
    Resolution,
    accounting,
    group_members,
    resolve,
)
from replication.pronouns.features.rows import PairData
from replication.pronouns.features.vectors import OVERTNESS
from replication.pronouns.source import pairs_of
from replication.runner.analysis import Analysis
from replication.tables.kind import ExperimentTable, UnavailableError
from replication.tables.provenance import absence_notes
from replication.tables.resampling import Measured
from replication.tables.table import Column, Share, Table

_HOW = {"out-of-fold": "out of fold", "training": "on the training data"}


def group_column(group: str) -> Column:
    band = "Overtness" if group in OVERTNESS else "Pronoun type" if group in PRONOUN_TYPES else ""
    return Column(group, group.capitalize(), "share", band=band)


def resolvable_pairs(analysis: Analysis) -> PairData:
    pairs = pairs_of(analysis, "since a data file does not say which rows share a pronoun")
    if analysis.study.evaluation.method != "cross-validation":
        raise UnavailableError("it needs cross-validation, so that every pair has a prediction")
    return pairs


def thinning_note(analysis: Analysis) -> str:
    """For a table that rests on `Analysis.on_every_row`. Empty if no pair is dropped."""
    if analysis.source.kept.all():
        return ""
    return Message(
        "Only the training sets are thinned. All {count:,} pairs are tested.", count=len(analysis.data)
    )


class ResolutionTable(ExperimentTable):
    """A pronoun is resolved among all its candidates, since thinning would take away the wrong answers."""

    name, section, has_sheet, predicts = "resolution", "Resolution", True, True

    @property
    def analysis(self) -> Analysis:
        return super().analysis.on_every_row

    @property
    def reading(self) -> str:
        return assumptions_of(self.study).resolution_predictions

    @property
    def how(self) -> str:
        return _HOW[self.reading]

    @property
    def title(self) -> str:  # type: ignore[override]
        return Message("Resolution success {how}, %", how=Message(self.how))

    @property
    def pairs(self) -> PairData:
        return resolvable_pairs(self.analysis)

    @cached_property
    def members(self) -> dict[str, Flags]:
        return group_members(self.pairs.pronouns)

    @cached_property
    def resolutions(self) -> dict[int, Resolution]:
        analysis, no_positive = self.analysis, assumptions_of(self.study).no_positive
        predictions = analysis.training_predictions if self.reading == "training" else analysis.predictions
        found = {}
        for no, own in predictions.items():
            first_repeat = np.unique(own.rows, return_index=True)[1]
            found[no] = resolve(self.pairs, own.predicted[first_repeat] == 0, no_positive=no_positive)
        return found

    def require(self) -> None:
        _ = self.pairs

    def columns(self) -> Sequence[Column]:
        return [replace(group_column(group), direction=1) for group in GROUPS]

    def cell(self, row: str, column: str) -> Measured:
        no, members = self.running(row), self.members[column]
        own = self.resolutions[no]
        return self.bootstrap.share(own.correct & members, own.counted & members, self.pairs.story_of_pronoun)

    def notes(self) -> Sequence[str]:
        notes = [accounting(self.pairs.pronouns), thinning_note(self.analysis)]
        if assumptions_of(self.study).no_positive == "left-out":
            notes.append("A pronoun for which a model finds no positive candidate is left out too.")
        return [*notes, *absence_notes(self.analysis)]

    def table(self) -> Table:
        """A cell with misses leads to their list."""
        table = super().table()
        links = {
            (number, position): f"missed-{table.name}-{row[0]}-{table.columns[position].key}"
            for number, row in enumerate(table.rows)
            for position, cell in enumerate(row)
            if isinstance(cell, Share) and cell.count < cell.total
        }
        return replace(table, links=links)


class ResolutionOnTraining(ResolutionTable):
    """The reading that the study does not take stands beside the one that it does."""

    name, part, reading, has_sheet = "resolution-training", ResolutionTable.name, "training", False

    @property
    def applies(self) -> bool:
        own = assumptions_of(self.study).resolution_predictions
        return self.reading != own and self.analysis.source.groups is not None


class ResolutionOutOfFold(ResolutionOnTraining):
    name, reading = "resolution-out-of-fold", "out-of-fold"
