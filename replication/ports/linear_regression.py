"""Least squares, with Weka's ways of dropping attributes."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from replication.dataset.coding import fill_values
from replication.ports import normal_equations
from replication.ports.base import Model, RegressionPort, require, require_choice
from replication.ports.compiled import entry_point
from replication.ports.rows import (
    TOLERANCE,
    Floats,
    Ints,
    Records,
    Training,
    compact,
    filled,
    moments,
    running_sum,
)
from replication.ports.trees.visits import VISIT, sort_by

Selection = Literal["m5", "none", "greedy"]
SELECTIONS: tuple[Selection, ...] = ("m5", "none", "greedy")
"""In the order of Weka's `-S`."""

_COLLINEAR = 1.5


class LinearRegression(RegressionPort):
    """A linear model of the attributes that Akaike's criterion keeps.

    A nominal attribute's values are ordered by their mean class, and become one column for each place at
    which that order can be cut. Missing values are then filled with means.

    Parameters
    ----------
    selection
        `-S` 0, 1 or 2. `"m5"` drops the smallest standardised coefficient while the criterion improves,
        and `"greedy"` tries every attribute at each turn.
    drop_collinear
        Whether the largest standardised coefficient is first dropped while it is over 1.5. False is `-C`.
    ridge
        `-R`.
    weka
        The release to follow. Where columns are equal, the port breaks ties as 3.8.2 and later do.

    Examples
    --------
    >>> LinearRegression().fit([[0], [1], [2], [3]], [1, 3, 5, 7.4]).predict([[4]]).round(2).tolist()
    [9.4]
    """

    def __init__(
        self,
        *,
        selection: Selection = "m5",
        drop_collinear: bool = True,
        ridge: float = 1e-8,
        weka: str | None = None,
    ) -> None:
        self.selection = selection
        self.drop_collinear = drop_collinear
        self.ridge = ridge
        self.weka = weka

    def _learn(self, training: Training) -> Model:
        require_choice("selection", self.selection, SELECTIONS)
        require("ridge", self.ridge, at_least=0)
        ranks = {column: _ranks(training, column) for column in np.flatnonzero(training.sizes).tolist()}
        coded = _coded(training.values, ranks)
        fill = fill_values(coded, False, training.weights)
        squares = _LeastSquares(filled(coded, fill), training.targets, training.weights, self.ridge)
        with np.errstate(divide="ignore", invalid="ignore"):  # Weka goes on with an infinite ratio
            fit = self._selected(squares, squares.fit(squares.varying))
        return _Plane(ranks, fill, fit.slopes, fit.intercept)

    def _selected(self, squares: "_LeastSquares", fit: "_Fit") -> "_Fit":
        while self.drop_collinear and fit.sizes.max(initial=0) > _COLLINEAR:
            fit = squares.without(fit, int(fit.sizes.argmax()))
        full_error, spare_rows = fit.error, len(squares.targets) - len(fit.columns) - 1

        def akaike(share: float, candidate: _Fit) -> float:
            return share * spare_rows + 2 * (len(candidate.columns) + 1)

        least = akaike(1, fit)
        while self.selection != "none" and len(fit.columns):
            places = [int(fit.sizes.argmin())] if self.selection == "m5" else range(len(fit.columns))
            candidates = (squares.without(fit, place) for place in places)
            best = min(candidates, key=lambda candidate: akaike(candidate.error / full_error, candidate))
            if not (criterion := akaike(best.error / full_error, best)) < least:
                break
            fit, least = best, criterion
        return fit


@dataclass(frozen=True, eq=False)
class _Fit:
    columns: Ints
    sizes: Floats
    """Of those columns' standardised coefficients."""
    slopes: Floats
    """One for every column, kept or not."""
    intercept: float
    error: np.float64
    """Squared, and as in Weka not weighted."""


class _LeastSquares:
    def __init__(self, rows: Floats, targets: Floats, weights: Floats, ridge: float) -> None:
        self.by_column, self.targets = compact(rows.T), targets
        self.means, self.deviations = moments(np.column_stack([rows, targets]), weights)
        self.varying = np.flatnonzero(self.deviations[:-1])
        standardised = (rows - self.means[:-1]) / np.where(self.deviations > 0, self.deviations, 1)[:-1]
        table = np.column_stack([standardised, targets]) * np.sqrt(weights)[:, None]
        self.products = _products(table, table) + ridge * np.eye(table.shape[1])

    def fit(self, columns: Ints) -> _Fit:
        products, right = self.products[columns[:, None], columns], self.products[-1, columns]
        if not normal_equations.solve(products.copy(), found := right.copy(), np.empty(len(columns))):
            found = np.linalg.lstsq(products, right)[0]  # with no ridge
        slopes = np.zeros(len(self.by_column))
        slopes[columns] = found / self.deviations[columns]
        sizes = np.abs(slopes[columns] * self.deviations[columns] / self.deviations[-1])
        intercept = running_sum(np.append(self.means[-1], -slopes * self.means[:-1]))
        residuals = _products(slopes[:, None], self.by_column)[0] + intercept - self.targets
        return _Fit(columns, sizes, slopes, intercept, np.square(residuals).cumsum()[-1])

    def without(self, fit: _Fit, place: int) -> _Fit:
        return self.fit(fit.columns[fit.columns != fit.columns[place]])


def _products(first: Floats, second: Floats) -> Floats:
    sums = np.zeros((first.shape[1], second.shape[1]))
    normal_equations.add_products(compact(first), compact(second), sums)
    return sums


def _ranks(training: Training, column: int) -> Floats:
    """Each value's place in the order of mean class. A value that no row has takes the overall mean."""
    known, size = ~np.isnan(training.values[:, column]), int(training.sizes[column])
    codes, weights = training.values[known, column].astype(np.intp), training.weights[known]
    counts, sums = (
        np.bincount(codes, weights, size),
        np.bincount(codes, weights * training.targets[known], size),
    )
    means = np.full(size, sums.sum() / (counts.sum() or 1))
    np.divide(sums, counts, out=means, where=counts > TOLERANCE)
    values = np.zeros(size, VISIT)
    values["row"] = np.arange(size)
    _sort(values, means)
    return np.argsort(values["row"]).astype(float)


@entry_point
def _sort(values: Records, means: Floats) -> None:
    """Weka's own order of ties."""
    sort_by(values, means)


def _coded(values: Floats, ranks: dict[int, Floats]) -> Floats:
    if not ranks:
        return values
    parts = []
    for column, cells in enumerate(values.T[:, :, None]):
        if column in ranks:
            above = ranks[column][np.nan_to_num(cells).astype(np.intp)] > np.arange(len(ranks[column]) - 1)
            parts.append(np.where(np.isnan(cells), np.nan, above))
        else:
            parts.append(cells)
    return np.hstack(parts)


@dataclass(frozen=True, eq=False)
class _Plane(Model):
    ranks: dict[int, Floats]
    fill: Floats
    slopes: Floats
    intercept: float

    def distribution(self, values: Floats) -> Floats:
        return (filled(_coded(values, self.ranks), self.fill) @ self.slopes + self.intercept)[:, None]
