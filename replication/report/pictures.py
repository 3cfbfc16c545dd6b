"""The pictures that Weka's users expect of any result."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from replication.dataset.model import Floats
from replication.messages import Language, Message, as_message, say
from replication.report.cells import cell_text
from replication.report.document import Figure, Gallery
from replication.report.plotting import COLOURS, DASHES, GREY, INK, WIDTH, axes_on, clipped, svg_of
from replication.runner.predictions import Predictions
from replication.tables.scores import SCORES
from replication.tables.tally import Tally, defined

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Canvas

MAX_CLASS_CURVES = 12
MAX_DOTS = 2000
"""Of more predictions, this many are drawn, evenly spaced in order of their error."""
ABOUT_CURVES = (
    "A curve shows what happens as a classifier is made readier to answer with one class. The larger the "
    "area under it, the better. All test rows are pooled."
)
ABOUT_DOTS = "Each dot is a test row. On the line, the prediction is exact."
_LEGEND_LINE = 0.2
"""In inches."""


@dataclass(frozen=True)
class Spread:
    """One score under several seeds."""

    label: str
    values: Sequence[float]
    published: float | None = None
    own: float | None = None
    """The value under the seed that was stated."""


def threshold_counts(predictions: Predictions, code: int) -> tuple[Floats, Floats]:
    """The true and the false positives of one class, as the threshold falls through its probabilities."""
    rank = np.unique(-predictions.distributions[:, code], return_inverse=True)[1]
    is_own = predictions.actual == code
    hits, false_alarms = (np.bincount(rank, predictions.weights * side) for side in (is_own, ~is_own))
    return np.cumsum(hits, dtype=float), np.cumsum(false_alarms, dtype=float)


def roc_points(hits: Floats, false_alarms: Floats) -> tuple[Floats, Floats]:
    return np.append(0, false_alarms / false_alarms[-1]), np.append(0, hits / hits[-1])


def precision_recall_points(hits: Floats, false_alarms: Floats) -> tuple[Floats, Floats]:
    """Steps, since the points on a line between two thresholds cannot be reached."""
    taken = hits + false_alarms > 0
    recall, precision = hits[taken] / hits[-1], hits[taken] / (hits + false_alarms)[taken]
    return np.append(0, np.repeat(recall, 2)[:-1]), np.repeat(precision, 2)


def threshold_curves(
    by_name: Mapping[str, Predictions],
    name: str,
    *,
    positive: int | None = None,
    lang: Language = "en",
    signature: str = "",
) -> Gallery:
    """ROC and precision-recall curves of the class `positive`, or else of the first entry's classes."""
    tallies = {label: Tally(predictions) for label, predictions in by_name.items()}
    subject, first = next(iter(tallies.items()))
    labels = first.predictions.labels
    if positive is None:
        largest = np.argsort(-first.confusion.actual, kind="stable")[:MAX_CLASS_CURVES]
        lines = [(labels[code], first, code) for code in sorted(largest.tolist())]
        some = "{subject}, by class" if len(lines) == len(labels) else "{subject}, its largest classes"
        subject = Message(some, subject=subject)
    else:
        lines = [(say(label, lang), tally, positive) for label, tally in tallies.items()]
        subject = Message("the class {label!r}", label=labels[positive])

    def draw(score: str, canvas: Canvas) -> None:
        axes = axes_on(canvas, bottom=0.65 + _LEGEND_LINE * len(lines))
        is_roc = score == "roc_area"
        for at, (label, tally, code) in enumerate(lines):
            counts = threshold_counts(tally.predictions, code)
            has_both_sides = counts[0][-1] > 0 and counts[1][-1] > 0
            points = (roc_points if is_roc else precision_recall_points)(*counts) if has_both_sides else ()
            area = cell_text(defined(tally.computed(SCORES[score].formula)[code]), "score")
            axes.plot(
                *(points or ([], [])), color=COLOURS[at % len(COLOURS)], linewidth=1.3,
                linestyle=DASHES[at // len(COLOURS) % len(DASHES)],
                label=f"{say(area, lang)}  {clipped(label)}",
            )  # fmt: skip
        if is_roc:
            axes.plot([0, 1], [0, 1], color=GREY, linewidth=0.7, zorder=1)
        x, y = ("False positive rate", "True positive rate") if is_roc else ("Recall", "Precision")
        axes.set(xlim=(-0.02, 1.02), ylim=(-0.02, 1.02), xlabel=say(x, lang), ylabel=say(y, lang))
        canvas.legend(loc="lower left", labelspacing=0.35)

    kinds = (
        ("roc", "roc_area", "ROC curves and their areas: {subject}"),
        ("precision-recall", "prc_area", "Precision-recall curves and their areas: {subject}"),
    )
    size = WIDTH, 3.7 + _LEGEND_LINE * len(lines)
    figures = (
        Figure(
            f"{name}-{suffix}",
            Message(title, subject=subject),
            svg_of(f"{name}-{suffix}", partial(draw, score), size=size, fit=False),
        )
        for suffix, score, title in kinds
    )
    return Gallery(tuple(figures), signature)


def predicted_against_actual(
    predictions: Predictions, name: str, *, title: str, lang: Language = "en"
) -> Figure:
    errors = predictions.predicted - predictions.actual
    known = np.flatnonzero(np.isfinite(errors))
    spaced = np.linspace(0, len(known) - 1, min(len(known), MAX_DOTS)).round().astype(int)
    shown = known[np.argsort(errors[known], kind="stable")[spaced]]

    def draw(canvas: Canvas) -> None:
        axes = axes_on(canvas, left=0.9, top=0.25)
        axes.plot(predictions.actual[shown], predictions.predicted[shown], "o", markersize=3.5, alpha=0.55)
        ends = *axes.get_xlim(), *axes.get_ylim()
        span = min(ends), max(ends)
        axes.plot(span, span, color=GREY, linewidth=0.7, zorder=1)
        axes.set(xlim=span, ylim=span, xlabel=say("Actual value", lang), ylabel=say("Predicted value", lang))
        axes.locator_params(nbins=5)

    caption = Message("Predicted against actual: {subject}", subject=title)
    if len(shown) < len(known):
        caption = Message("{title} ({shown} of {total})", title=caption, shown=len(shown), total=len(known))
    return Figure(name, caption, svg_of(name, draw, size=(WIDTH, 4.3), fit=False))


def seed_spread(
    spreads: Sequence[Spread], name: str, *, measure: str, lang: Language = "en", signature: str = ""
) -> Figure:
    def draw(canvas: Canvas) -> None:
        axes = axes_on(canvas, left=0.25, right=0.25, top=0.4)
        marks = (
            ("each seed", [spread.values for spread in spreads], {"color": COLOURS[0], "alpha": 0.5}),
            ("stated seed", [[spread.own] for spread in spreads], {"color": INK, "mfc": "none", "ms": 10}),
            (
                "published",
                [[spread.published] for spread in spreads],
                {"color": COLOURS[1], "marker": "|", "ms": 17, "mew": 2.2},
            ),
        )
        for label, rows, look in marks:
            if points := [(x, line) for line, row in enumerate(rows) for x in row if x is not None]:
                style: dict[str, Any] = {"marker": "o", "linestyle": "", "ms": 6, **look}
                axes.plot(*zip(*points, strict=True), label=say(label, lang), **style)
        for line, spread in enumerate(spreads):
            axes.text(0, line - 0.3, clipped(say(spread.label, lang)), transform=axes.get_yaxis_transform())
        axes.set_yticks(range(len(spreads)), [""] * len(spreads))
        axes.set(ylim=(len(spreads) - 0.6, -0.7), xlabel=say(measure, lang))
        axes.tick_params(left=False)
        axes.spines["left"].set_visible(False)
        axes.locator_params(axis="x", nbins=5)
        canvas.legend(loc="upper left", ncols=3, handletextpad=0.2, columnspacing=1)

    seeds = max(len(spread.values) for spread in spreads)
    title = Message("{measure} under {seeds} seeds", measure=as_message(measure), seeds=seeds)
    svg = svg_of(name, draw, size=(WIDTH, 1.1 + 0.5 * len(spreads)), fit=False)
    return Figure(name, title, svg, signature)
