"""A tree with one test."""

import math

import numpy as np
from sklearn.utils.validation import check_is_fitted

from replication.ports import java
from replication.ports.base import Port, RegressionPort
from replication.ports.compiled import entry_point, inner
from replication.ports.rows import Floats, Ints, Records, Training
from replication.ports.trees import impurity
from replication.ports.trees.impurity import SCRATCH_LINES, SUM, TINY, CutRules, line_weight
from replication.ports.trees.nodes import NODE, Routing, Trees, cell_count, plant
from replication.ports.trees.showing import ShownTree
from replication.ports.trees.visits import VISIT, sort_by

_MISSING = 2
"""The branch, and the line of a table, of the rows that lack the value."""


class _Stump(ShownTree):
    def __init__(self, *, weka: str | None = None) -> None:
        self.weka = weka

    def _learn(self, training: Training) -> Trees:
        width = cell_count(training)
        nodes, cells = np.zeros(4, NODE), np.zeros((4, width))
        _grow(
            training.columns,
            training.sizes,
            training.targets,
            training.weights,
            not training.n_classes,
            CutRules(),
            np.empty((int(training.sizes.max()) + 1, width)),
            np.empty((3, width)),
            np.empty((SCRATCH_LINES, width)),
            nodes,
            cells,
            np.empty(len(training.targets), VISIT),
        )
        return Trees(training.header, nodes, cells, np.zeros(1, dtype=np.intp), Routing(TINY, TINY))

    @property
    def feature_importances_(self) -> Floats:
        """1 for the feature that is tested."""
        check_is_fitted(self)
        return np.asarray(np.arange(self.n_features_in_) == self.model_.nodes["column"][0], dtype=float)

    def _outcome(self, node: int, branch: int) -> str:
        test = self.model_.nodes[node]
        if branch == _MISSING:
            return "is missing"
        if test["nominal"]:
            return super()._outcome(node, branch)
        return f"{('<=', '>')[branch]} {java.shortest(float(test['threshold']))}"

    def _leaf(self, node: int) -> str:
        tree = self.model_
        if len(tree.header.class_labels):
            return str(tree.header.class_labels[int(tree.cells[node].argmax())])
        return java.shortest(float(tree.cells[node, SUM] / tree.nodes["weight"][node]))

    def _text(self) -> str:
        return f"Decision Stump\n\nClassifications\n{self._lines(' : ')}\n"


class DecisionStump(_Stump, Port):
    """The one test that leaves the least entropy: a cut, or a nominal value against the rest.

    Rows that lack the value have a third branch.

    Parameters
    ----------
    weka
        The release to follow. They all give the same answers.

    Examples
    --------
    >>> str(DecisionStump().fit([[1], [2], [3]], ["a", "a", "b"])).splitlines()[4:]
    ['x0 <= 2.5 : a', 'x0 > 2.5 : b', 'x0 is missing : a']
    """

    def __sklearn_tags__(self) -> object:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.poor_score = True
        return tags


class DecisionStumpRegressor(_Stump, RegressionPort):
    """`DecisionStump` for a numeric class: the test that leaves the least squared error.

    Examples
    --------
    >>> DecisionStumpRegressor().fit([[1], [2], [3]], [4, 6, 20]).predict([[0]]).tolist()
    [5.0]
    """

    def __sklearn_tags__(self) -> object:
        tags = super().__sklearn_tags__()
        tags.regressor_tags.poor_score = True
        return tags


@entry_point
def _grow(
    columns: Floats,
    sizes: Ints,
    targets: Floats,
    weights: Floats,
    numeric_class: bool,
    rules: CutRules,
    by_value: Floats,
    table: Floats,
    scratch: Floats,
    nodes: Records,
    cells: Floats,
    visits: Records,
) -> None:
    root, first = nodes[0], 0
    plant(nodes, first, visits, targets, weights)
    impurity.add_rows(cells, first, visits, numeric_class)
    root.branches, root.first_child, least = 3, 1, math.inf
    for column in range(len(columns)):
        impurity.clear(table)
        for place in range(len(visits)):
            visit = visits[place]
            line = _MISSING if math.isnan(columns[column, visit.row]) else 1
            impurity.add_row(table, line, visit.target, visit.weight, numeric_class)
        if sizes[column]:
            lines = by_value[: sizes[column] + 1]
            left, threshold = _best_value(visits, columns[column], numeric_class, lines, table)
        else:
            left, threshold = _best_cut(visits, columns[column], numeric_class, rules, table, scratch)
        if column == 0 or left < least:
            least, root.column, root.nominal, root.threshold = left, column, sizes[column] > 0, threshold
            impurity.copy_lines(table, cells[1:])
    _make_leaves(nodes, cells, numeric_class)
    if numeric_class and least == math.inf:  # where no column can be cut, Weka predicts 0 and not the mean
        cells[1, SUM] = cells[2, SUM] = cells[3, SUM] = 0.0


@inner
def _make_leaves(nodes: Records, cells: Floats, numeric_class: bool) -> None:
    """An empty branch answers as the root does or, for a nominal class, as the branch for missing values."""
    nodes[0].weight = line_weight(cells, 0, numeric_class)
    for leaf in range(3, 0, -1):
        if line_weight(cells, leaf, numeric_class) <= 0:
            source = 0 if numeric_class or leaf == 3 else 3
            impurity.copy_lines(cells[source : source + 1], cells[leaf:])
        nodes[leaf].depth, nodes[leaf].weight = 1, line_weight(cells, leaf, numeric_class)
    nodes[1 + _MISSING].share = 1.0


@inner
def _best_value(
    visits: Records, column: Floats, numeric_class: bool, by_value: Floats, table: Floats
) -> tuple[float, float]:
    impurity.count_values(by_value, visits, column, numeric_class)
    impurity.total_up(by_value)
    least, best = math.inf, 0
    for value in range(len(by_value) - 1):
        impurity.one_against_rest(by_value, value, table)
        left = impurity.squared_error(table) if numeric_class else impurity.entropy_after(table, TINY)
        if left < least:
            least, best = left, value
    impurity.one_against_rest(by_value, best, table)
    return least, float(best)


@inner
def _best_cut(
    visits: Records, column: Floats, numeric_class: bool, rules: CutRules, table: Floats, scratch: Floats
) -> tuple[float, float]:
    known = visits[: sort_by(visits, column)]
    if numeric_class:
        place, left = impurity.best_error_cut(known, table)
    else:
        place, gain, _ = impurity.best_entropy_cut(known, table, scratch, 0.0, rules)
        left = -gain
    return left, (known[place - 1].key + known[place].key) / 2 if place else 0.0
