"""Tables 5.4 and 5.5: what each feature contributes."""

from statistics import fmean

import numpy as np

from replication.runner.analysis import Analysis
from replication.tables.provenance import UnavailableError, absence_note, signed_table
from replication.tables.table import Absent, Cell, Column, Table

MAX_SEARCHED_FEATURES = 200
"""A search trains about as many models per fold as the square of this."""


def selection_table(analysis: Analysis) -> Table:
    data, experiments = analysis.data, analysis.study.experiments
    if len(data.feature_indices) > MAX_SEARCHED_FEATURES:
        raise UnavailableError(f"a subset search takes at most {MAX_SEARCHED_FEATURES} features")
    rows: list[tuple[Cell, ...]] = []
    for column in data.feature_indices:
        percents = {
            no: 100 * sum(column in subset for subset in subsets) / len(subsets)
            for no, subsets in analysis.selections.items()
        }
        mean = Absent() if analysis.not_run else fmean(percents.values())
        rows.append(
            (data.attributes[column].name, *(percents.get(each.no, Absent()) for each in experiments), mean)
        )
    columns = [Column(str(each.no), str(each.no), "percent") for each in experiments]
    build = analysis.engine.build
    stuck = [str(no) for no, subsets in analysis.selections.items() if not any(subsets)]
    own_search = build and analysis.engine.stock and analysis.study.weka_series < 6 <= build.series
    return signed_table(
        analysis,
        "5.4",
        "Share of folds that choose each feature, by experiment, %",
        [Column("feature", "Feature"), *columns, Column("mean", "Mean", "percent")],
        rows,
        f"Each percentage is of {len(analysis.splits)} training sets.",
        f"No feature is ever chosen for {', '.join(stuck)}: no subset tried did better than none."
        * bool(stuck),
        f"--stock uses this Weka's own BestFirst, so cells may differ from Weka {analysis.study.weka}'s."
        * bool(own_search),
        absence_note(analysis),
    )


def information_gain_table(analysis: Analysis) -> Table:
    data, build = analysis.data, analysis.engine.build
    if build and build.series > 6 and np.any(data.weights != 1):
        raise UnavailableError(f"{build.label} refuses row weights there; --weka classic takes them")
    if others := [each.name for each in data.attributes if each.kind in ("string", "relational")]:
        raise UnavailableError(f"information gain cannot take the attribute {others[0]!r}")
    note = "Rows with a missing class are left out; Weka refuses them." * bool(np.isnan(data.classes).any())
    names = [data.attributes[column].name for column in data.feature_indices]
    ranked = sorted(zip(names, analysis.information_gains, strict=True), key=lambda row: -row[1])
    columns = [Column("feature", "Feature"), Column("info_gain", "Information gain", "gain")]
    return signed_table(
        analysis, "5.5", "Information gain of each feature, in bits", columns, [*ranked], note
    )
