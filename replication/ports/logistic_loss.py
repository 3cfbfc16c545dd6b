"""The penalised logistic loss and its gradient, with every sum in Weka's order."""

from typing import NamedTuple

from replication.ports.compiled import inner
from replication.ports.elementary import exp, log
from replication.ports.rows import Floats, Ints, add_multiple, dot, dot_products


class Loss(NamedTuple):
    """Coefficients are flat: class by class, the intercept first. The last class has none."""

    rows: Floats
    columns: Floats
    classes: Ints
    weights: Floats
    ridge: float
    adds_logs: bool
    """The logarithm of a row's total is built up class by class, and not taken once at the end."""
    scores: Floats
    """Room for a number for each class and row. The last class's stay 0."""
    spare: Floats
    """Room for three numbers for each row."""


@inner
def evaluate(loss: Loss, point: Floats, gradient: Floats) -> float:
    """Return the loss at the point, and fill in its gradient."""
    scores, width, free_classes = loss.scores, len(loss.columns), len(loss.scores) - 1
    for label in range(free_classes):
        dot_products(point[label * width : (label + 1) * width], loss.columns, scores[label])
    log_shares, tops, totals = loss.spare[0], loss.spare[1], loss.spare[2]
    for row in range(len(log_shares)):
        log_shares[row], tops[row], totals[row] = scores[loss.classes[row], row], scores[0, row], 0.0
    if loss.adds_logs:
        for label in range(free_classes):
            _add_logs(totals, scores[label])
        add_multiple(log_shares, -1.0, totals)
    _exponentiate(scores[:free_classes], tops, totals)
    if not loss.adds_logs:
        for row in range(len(log_shares)):
            log_shares[row] = log_shares[row] - tops[row] - log(totals[row])

    value = -dot(loss.weights, log_shares)
    _sum_slopes(loss, totals, gradient)
    for place in range(len(point)):
        if place % width:
            value += loss.ridge * point[place] * point[place]
            gradient[place] += 2 * loss.ridge * point[place]
    return value


@inner
def _sum_slopes(loss: Loss, totals: Floats, gradient: Floats) -> None:
    for place in range(len(gradient)):
        gradient[place] = 0.0
    for row in range(len(totals)):
        weight, cells, width = loss.weights[row], loss.rows[row], len(loss.columns)
        for label in range(len(loss.scores) - 1):
            slopes = gradient[label * width : (label + 1) * width]
            expected = weight * (loss.scores[label, row] / totals[row])
            observed = weight if label == loss.classes[row] else 0.0
            for column in range(width):
                slopes[column] = slopes[column] + expected * cells[column] - observed * cells[column]


@inner
def _add_logs(logs: Floats, others: Floats) -> None:
    for row in range(len(logs)):
        logs[row] = max(logs[row], others[row]) + log(1 + exp(-abs(logs[row] - others[row])))


@inner
def _exponentiate(scores: Floats, tops: Floats, totals: Floats) -> None:
    """Each score less its row's top one. The totals include the last class."""
    for label in range(len(scores)):
        for row in range(len(tops)):
            tops[row] = max(tops[row], scores[label, row])
    for row in range(len(tops)):
        totals[row] = exp(-tops[row])
    for label in range(len(scores)):
        own = scores[label]
        for row in range(len(tops)):
            own[row] = exp(own[row] - tops[row])
            totals[row] += own[row]
