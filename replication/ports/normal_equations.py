"""Least squares by Cholesky's method, with each sum in the order of the reference LAPACK that Weka calls.

A nominal attribute with a value for nearly every row gives columns that are equal. Which of them Weka drops
then depends on the last bit of their coefficients.
"""

import math

from replication.ports.compiled import entry_point, inner
from replication.ports.rows import Floats, add_multiple

_BLOCK = 64


@entry_point
def add_products(first: Floats, second: Floats, sums: Floats) -> None:
    """Add firstᵀ · second, a row of each at a time."""
    for row in range(len(first)):
        for line in range(len(sums)):
            if first[row, line]:
                add_multiple(sums[line], first[row, line], second[row])


@entry_point
def solve(matrix: Floats, vector: Floats, spare: Floats) -> bool:
    """The vector becomes the solution, and the matrix its factor. False if it is not positive definite."""
    for line in range(len(vector)):
        if not _factor_line(matrix, line, spare):
            return False
        vector[line] /= matrix[line, line]
        add_multiple(vector[line + 1 :], -vector[line], matrix[line, line + 1 :])
    for line in range(len(vector) - 1, -1, -1):
        vector[line] /= matrix[line, line]
        for above in range(line):
            vector[above] -= vector[line] * matrix[above, line]
    return True


@inner
def _factor_line(matrix: Floats, line: int, spare: Floats) -> bool:
    """LAPACK works in blocks, and rounds otherwise inside the block on the diagonal than beside it."""
    start, cells = line - line % _BLOCK, matrix[line]
    stop = min(start + _BLOCK, len(cells))
    for first, last, end in ((0, start, len(cells)), (start, line, stop)):
        for column in range(line, end):
            spare[column] = 0.0
        for above in range(first, last):
            add_multiple(spare[line:end], matrix[above, line], matrix[above, line:end])
        add_multiple(cells[line:end], -1.0, spare[line:end])
    for above in range(start, line):
        add_multiple(cells[stop:], -matrix[above, line], matrix[above, stop:])
    if not cells[line] > 0:
        return False
    root = cells[line] = math.sqrt(cells[line])
    for column in range(line + 1, len(cells)):
        cells[column] = cells[column] * (1 / root) if column < stop else cells[column] / root
    return True
