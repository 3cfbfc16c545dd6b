"""One pronoun, from its sentence through candidates, features and votes to the antecedent chosen."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count

import numpy as np

from replication.dataset.folds import Split
from replication.errors import ReplicationError
from replication.names import fold, joined
from replication.pronouns.assumptions import assumptions_of
from replication.pronouns.corpus.links import Placed
from replication.pronouns.corpus.model import WINDOW
from replication.pronouns.features.pairs import PairedPronoun
from replication.pronouns.features.resolution import resolve
from replication.pronouns.features.rows import PairData
from replication.pronouns.features.vectors import COLUMNS, overtness, vector
from replication.pronouns.report.misses import NULL_SIGN, quote
from replication.pronouns.tables.resolution import resolvable_pairs
from replication.report.document import Block, Code
from replication.runner.analysis import Analysis
from replication.runner.predictions import Predictions, Trial, predict
from replication.tables.kind import UnavailableError
from replication.tables.table import Cell, Column, Table

_OWN_FEATURES = 4
"""The first features are the pronoun's, and the same in all its pairs."""
_HEADINGS = ("Case", "Semantic type", "Role", "Distance", "Agrees", "True class")


def find_pronoun(pronouns: Sequence[PairedPronoun], wanted: int | str) -> int:
    """By its number, counted from 1 through the corpus, or else the first that is written as `wanted`."""
    text = str(wanted).strip().removeprefix("#")
    for index, paired in enumerate(pronouns):
        if text == str(index + 1) or fold(text) == fold(paired.pronoun.text):
            return index
    words = ", ".join(list(dict.fromkeys(paired.pronoun.text for paired in pronouns))[:5])
    raise ReplicationError(
        f"The corpus has no pronoun {text!r}. Give a number from 1 to {len(pronouns)}, or a word "
        f"such as {words}."
    )


def follow(analysis: Analysis, no: int, wanted: int | str) -> Iterator[Block]:
    try:
        pairs, assumptions = resolvable_pairs(analysis), assumptions_of(analysis.study)
    except UnavailableError as reason:
        raise ReplicationError(
            f"No pronoun can be followed: {reason}. Leave out `pronoun` (--pronoun)."
        ) from None
    arff_rows = dict(zip(analysis.source.used.tolist(), count(1), strict=False))
    analysis = analysis.on_every_row
    index, rows = find_pronoun(pairs.pronouns, wanted), np.arange(len(pairs.data))
    on_training = assumptions.resolution_predictions == "training"
    first_run = analysis.splits[: len(analysis.splits) // analysis.study.evaluation.repeats]
    learner = analysis.learner(analysis.study.experiment(no).weka_command)
    trial = Trial(
        learner, analysis.data, [Split(analysis.source.trainable(rows), rows)] if on_training else first_run
    )
    (predictions,) = predict(analysis.runner, [trial], "Testing")
    yield _outcome(pairs, index, predictions, no_positive=assumptions.no_positive)
    yield from _story(pairs, index, predictions, arff_rows)
    if len(arff_rows) < len(rows):
        yield "A candidate with no row was dropped by thinning. No model trains on it, but it gets a vote."
    yield (
        "The votes are those of a model that was trained on these very rows."
        if on_training
        else "Each vote is that of the fold's model that was not trained on the row."
    )


def _story(
    pairs: PairData, index: int, predictions: Predictions, arff_rows: Mapping[int, int]
) -> Iterator[Block]:
    """`predictions` has one entry for each pair, and `arff_rows` the row of each that thinning keeps."""
    paired = pairs.pronouns[index]
    pronoun = paired.pronoun
    yield "The candidates are the earlier nominals of these sentences:"
    passage = "\n".join(_passage(paired))
    yield Code(passage)
    if "Ø" in passage:
        yield NULL_SIGN
    if paired.dropped:
        names = ", ".join(_named(pair.candidate) for pair in paired.dropped)
        why = "disagree in person or number" if pronoun.mention.person == 3 else "are not of a third person"
        yield f"The filter drops the pairs that {why}: {names}."
    if paired.pairs:
        own = zip(COLUMNS, vector(pronoun, paired.pairs[0])[:_OWN_FEATURES], strict=False)
        features = ", ".join(f"{name} = {value or '?'}" for name, value in own)
        yield f"Each remaining candidate makes one pair. In all of them, {features}."
        yield _votes(paired, predictions.take(np.flatnonzero(pairs.pronoun_of_row == index)), arff_rows)


def _outcome(pairs: PairData, index: int, predictions: Predictions, *, no_positive: str) -> str:
    paired = pairs.pronouns[index]
    resolution = resolve(pairs, predictions.predicted == 0, no_positive=no_positive)
    pronoun, chosen, antecedent = paired.pronoun, resolution.chosen[index], paired.link.antecedent
    if chosen is None:
        choice = "No candidate is classified positive, so none is chosen."
    elif (predictions.predicted[pairs.pronoun_of_row == index] == 0).any():
        choice = f"The nearest candidate classified positive is chosen: {_named(chosen.candidate)}."
    else:
        choice = f"No candidate is classified positive, so the nearest is chosen: {_named(chosen.candidate)}."
    if resolution.counted[index]:
        counted = f"Table 6.1 counts a {'success' if resolution.correct[index] else 'miss'}."
    else:
        counted = f"Table 6.1 leaves this pronoun out: {paired.left_out_because or 'no candidate chosen'}."
    return joined(
        f"Pronoun {index + 1} is {pronoun.text!r} ({overtness(pronoun)}, {pronoun.mention.pronoun_type}), in "
        f"sentence {pronoun.sentence_index + 1} of “{paired.story.title}”.",
        choice,
        antecedent and f"The true antecedent is {_named(antecedent)}.",
        counted,
    )


def _passage(paired: PairedPronoun) -> Iterator[str]:
    own, marked = paired.pronoun.sentence_index, quote(paired.pronoun)
    for at in range(max(paired.fragment.start, own - WINDOW), own):
        yield f"{at + 1:>4}  {paired.story.sentences[at].text()}"
    yield f"{own + 1:>4}  {marked.before}[{marked.mention}]{marked.after}"


def _named(placed: Placed) -> str:
    return f"{placed.text!r} (sentence {placed.sentence_index + 1})"


def _votes(paired: PairedPronoun, predictions: Predictions, arff_rows: Mapping[int, int]) -> Table:
    rows: list[tuple[Cell, ...]] = []
    for at, pair in enumerate(paired.pairs):
        features = ("?" if value is None else value for value in vector(paired.pronoun, pair)[_OWN_FEATURES:])
        predicted = predictions.predicted[at]
        vote = None if np.isnan(predicted) else predictions.labels[int(predicted)]
        row = arff_rows.get(int(predictions.rows[at]), "–")
        place = row, pair.candidate.text, pair.candidate.sentence_index + 1
        rows.append((*place, *features, float(predictions.distributions[at, 0]), vote))
    names = zip(list(COLUMNS)[_OWN_FEATURES:], _HEADINGS, strict=True)
    columns = (
        Column("row", "Row", "count"),
        Column("candidate", "Candidate"),
        Column("sentence", "Sent.", "count"),
        *(Column(name, heading, "text" if COLUMNS[name] else "count") for name, heading in names),
        Column("p_positive", "P(pos.)", "score"),
        Column("predicted", "Vote"),
    )
    return Table("votes", "Candidates, features and votes; the nearest is last", columns, tuple(rows))
