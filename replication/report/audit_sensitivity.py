"""Sensitivity as a section of a report."""

from collections.abc import Iterator, Sequence
from itertools import islice

from replication.auditing.audit import Audit
from replication.auditing.readings import label
from replication.auditing.sensitivity import JUDGED, Sensitivity
from replication.messages import Language, Message, as_message, sentences
from replication.names import joined, qualified
from replication.report.audit_curve import Point, specification_curve
from replication.report.audit_tables import illustration, text_table
from replication.report.cell_words import experiment_words
from replication.report.document import Block, Figure, Section
from replication.report.pictures import Spread, seed_spread
from replication.tables.catalogue import Catalogue
from replication.tables.scores import SCORES
from replication.tables.table import Table

SHOWN_READINGS = 40
MAX_CURVES = 12
_SIGNIFICANT = 0.05


def sensitivity_section(
    audit: Audit,
    found: Sensitivity,
    catalogues: Sequence[Catalogue],
    *,
    figure_stem: str | None = None,
    lang: Language = "en",
) -> Section:
    """With no `figure_stem`, the figures are not drawn."""
    settings = "; ".join(f"{name}: {', '.join(choices)}" for name, choices in found.choices.items())
    left_out = [outcome for outcome in found.outcomes if outcome.problem]
    template = "{count:,} readings, from these settings, the study's own first. {settings}."
    blocks: list[Block] = [Message(template, count=len(found.outcomes), settings=settings)]
    blocks += illustration(audit)
    blocks += (
        Message("Left out, {reading}: {reason}", reading=label(outcome.reading), reason=outcome.problem)
        for outcome in left_out[:SHOWN_READINGS]
    )
    tables = _stability(found), _ranking(found), _scores(found), _t_tests(found)
    blocks += (table for table in tables if table.rows)
    if figure_stem:
        blocks += _seed_figure(audit, found, catalogues, f"{figure_stem}-seeds", lang)
        blocks += islice(_curves(audit, found, figure_stem), MAX_CURVES)
    return Section("sensitivity", "Sensitivity", tuple(blocks))


def _stability(found: Sensitivity) -> Table:
    return text_table(
        "sensitivity",
        "How each conclusion fares over the readings",
        ("Data", "Conclusion", "Verdict", "Holds", "Too close", "Fails", "Met", "What flips it"),
        (
            (
                claim.dataset, claim.claim, claim.verdict,
                f"{claim.holds / claim.judged:.0%} ({claim.holds}/{claim.judged})" if claim.judged
                else Message("none"),
                claim.too_close, claim.fails, claim.met, "; ".join(claim.flips),
            )
            for claim in found.claims
        ),
        "Counts are of the readings that allow a verdict. Met counts those under which the claim is true as "
        "measured, with no regard to chance.",
    )  # fmt: skip


def _ranking(found: Sensitivity) -> Table:
    return text_table(
        "ranking",
        "Readings by distance from the published cells",
        ("Rank", "Reading", "Distance", "Cells reproduced"),
        (
            (rank, label(ran.reading), f"{ran.distance:.6f}", f"{ran.reproduced}/{ran.compared}")
            for rank, ran in enumerate(found.ranking[:SHOWN_READINGS], start=1)
        ),
        "The distance is how far our values lie outside the published ones' rounding, on average.",
    )


def _points(found: Sensitivity, name: str) -> list[Point]:
    """One experiment's score, under each reading that gives one."""
    scores = ((outcome.reading, outcome.scores.get(name)) for outcome in found.outcomes)
    return [Point(reading, value) for reading, value in scores if value is not None]


def _scores(found: Sensitivity) -> Table:
    rows = []
    for name, own in found.outcomes[0].scores.items():
        if own is not None:
            ends = (end(_points(found, name), key=lambda point: point.value) for end in (min, max))
            rows.append((name, f"{own:.3f}", *(f"{end.value:.3f} ({label(end.reading)})" for end in ends)))
    title = Message("{score} over the readings", score=as_message(SCORES[found.score].heading))
    return text_table("spread", title, ("No.", "As in the study", "Lowest", "Highest"), rows)


def _t_tests(found: Sensitivity) -> Table:
    return text_table(
        "t-tests",
        "Corrected resampled t-test between experiments",
        ("Data", "Score", "Pair", "Folds", "Difference", "t", "p", "Holm p", "Better"),
        (
            (
                test.dataset, test.score, f"{test.first} − {test.second}", test.folds,
                f"{test.difference:+z.4f}", None if test.t is None else f"{test.t:z.2f}",
                f"{test.p:.4f}", f"{test.holm_p:.4f}",
                (test.first if test.difference > 0 else test.second) if test.p < _SIGNIFICANT else "neither",
            )
            for test in found.t_tests
        ),
        Message(
            "Over the folds of every seed. Better is at p < {level}, as in Weka's Experimenter; Holm p "
            "allows for the number of pairs.", level=_SIGNIFICANT,
        ),
    )  # fmt: skip


def _seed_figure(
    audit: Audit, found: Sensitivity, catalogues: Sequence[Catalogue], name: str, lang: Language
) -> Iterator[Figure]:
    """A published value is marked only on the paper's own data, where a seed could explain it."""
    runs = [outcome for outcome in found.outcomes if set(outcome.reading) <= {"seed"} and not outcome.problem]
    printed = {(cell.cell, cell.dataset): cell.published for cell in reversed(audit.cells) if audit.original}
    spreads = []
    for catalogue in catalogues:
        for no in (experiment.no for experiment in catalogue.study.experiments):
            key = qualified(no, catalogue.dataset)
            cell = catalogue.kinds["scores"].reference(str(no), found.score)
            if values := [value for outcome in runs if (value := outcome.scores[key]) is not None]:
                named = sentences(catalogue.dataset, experiment_words(catalogue.study, no), by=": ")
                spreads.append(
                    Spread(named, values, printed.get((str(cell), catalogue.dataset)), runs[0].scores[key])
                )
    if len(runs) > 1 and spreads:
        measure, signature = SCORES[found.score].heading, "; ".join(audit.signatures)
        yield seed_spread(spreads[:SHOWN_READINGS], name, measure=measure, lang=lang, signature=signature)


def _curves(audit: Audit, found: Sensitivity, stem: str) -> Iterator[Figure]:
    """The distance from the published cells, then the conclusions that flip most; failing those, a score."""

    def figure(name: str, title: str, measure: str, points: list[Point]) -> Figure:
        name, title = f"{stem}-curve-{name}", Message("Specification curve: {title}", title=as_message(title))
        svg = specification_curve(name, points, found.choices, measure)
        return Figure(name, title, svg, "; ".join(audit.signatures))

    if found.ranking:
        points = [Point(outcome.reading, outcome.distance or 0.0) for outcome in found.ranking]
        yield figure("distance", "distance from the published cells", "Distance", points)
    judged = sorted(
        (at for at, claim in enumerate(found.claims) if claim.judged),
        key=lambda at: -len(found.claims[at].flips),
    )
    for at in [at for at in judged if found.claims[at].flips] or judged[:1]:
        own = found.claims[at]
        title = qualified(audit.claim(own.claim, own.dataset).text, own.dataset)
        yield figure(joined("of", own.claim, own.dataset, by="-"), title, "Margin", _margins(found, at))
    if not judged and not found.ranking:
        heading = SCORES[found.score].heading
        for at, name in enumerate(found.outcomes[0].scores, start=1):
            if points := _points(found, name):
                yield figure(str(at), Message("experiment {no}", no=name), heading, points)


def _margins(found: Sensitivity, at: int) -> list[Point]:
    deciding = ((ran.reading, ran.conclusions[at].deciding) for ran in found.outcomes if not ran.problem)
    return [
        Point(reading, compared.margin, compared.low, compared.high, compared.verdict)
        for reading, compared in deciding
        if compared.verdict in JUDGED and compared.margin is not None
    ]
