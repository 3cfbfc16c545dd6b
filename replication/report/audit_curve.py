"""A specification curve: one value for each reading, in order, above the choices that make each reading."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from replication.auditing.readings import Reading
from replication.report.plotting import COLOURS, FAINT, INK, svg_of

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure as Canvas

MAX_POINTS = 300
"""Of more readings, this many are drawn, evenly spaced along the curve."""

_LOOKS = {
    "": (COLOURS[0], "o"),
    "holds": (COLOURS[2], "^"),
    "too close to call": (COLOURS[5], "o"),
    "fails": (COLOURS[1], "v"),
}


@dataclass(frozen=True)
class Point:
    reading: Reading
    value: float
    low: float | None = None
    high: float | None = None
    verdict: str = ""


def specification_curve(
    name: str, points: Sequence[Point], choices: Mapping[str, Sequence[str]], measure: str
) -> str:
    ordered = sorted(points, key=lambda point: point.value)
    spaced = set(np.linspace(0, len(ordered) - 1, MAX_POINTS).round().tolist())
    shown = [point for at, point in enumerate(ordered) if at in spaced or not point.reading]
    # The nine other seeds share a line.
    lines = [
        (setting, choice)
        for setting, own in choices.items()
        for choice in (["another"] if setting == "seed" else own[1:])
    ]
    lower = 0.3 + 0.2 * len(lines)

    def draw(canvas: Canvas) -> None:
        top, bottom = canvas.subplots(2, sharex=True, height_ratios=(2.4, lower))
        _values(top, shown, measure)
        _choices(bottom, shown, lines)
        some = f"{len(shown)} of " if len(shown) < len(ordered) else ""
        bottom.set_xlabel(f"{some}{len(ordered):,} readings; the band marks the study's own")
        for axes in (top, bottom):
            for at in (at for at, point in enumerate(shown) if not point.reading):
                axes.axvspan(at - 0.5, at + 0.5, color=FAINT, zorder=0)

    return svg_of(name, draw, size=(7.6, 3.0 + lower))


def _values(axes: Axes, points: Sequence[Point], measure: str) -> None:
    for verdict, (colour, marker) in _LOOKS.items():
        own = {at: point for at, point in enumerate(points) if point.verdict == verdict}
        if own:
            axes.plot(list(own), [point.value for point in own.values()], marker, color=colour, label=verdict)
        ranges = [(at, point.low, point.high) for at, point in own.items() if point.low is not None]
        if ranges:
            axes.vlines(*np.transpose(np.array(ranges, dtype=float)), color=colour, linewidth=1, alpha=0.6)
    if any(point.verdict for point in points):
        axes.axhline(0, color=INK, linewidth=0.8)
        axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=3, borderaxespad=0)
    axes.set_ylabel(measure)
    axes.tick_params(bottom=False)


def _choices(axes: Axes, points: Sequence[Point], lines: Sequence[tuple[str, str]]) -> None:
    marks = [
        (at, lines.index((setting, "another" if setting == "seed" else choice)))
        for at, point in enumerate(points)
        for setting, choice in point.reading.items()
    ]
    marker = "s" if len(points) < 80 else "|"
    axes.plot([x for x, _ in marks], [y for _, y in marks], marker, color=INK, markersize=4)
    axes.set_yticks(range(len(lines)), [f"{setting} = {choice}" for setting, choice in lines], fontsize=8)
    axes.set(xticks=[], ylim=(len(lines) - 0.4, -0.6))
