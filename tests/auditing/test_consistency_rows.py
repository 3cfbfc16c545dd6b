from collections import Counter
from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from replication.auditing.consistency import check_row, rows
from tests.auditing import consistency_oracle as oracle


@cache
def every_matrix(n, weighted):
    cells = [(*three, n - sum(three)) for three in product(range(n + 1), repeat=3) if sum(three) <= n]
    return [(matrix, oracle.true_scores(matrix, weighted)) for matrix in cells]


@cache
def printing_as(n, weighted, truncated, name, text):
    table = every_matrix(n, weighted)
    near = [(matrix, true[name]) for matrix, true in table if abs(float(true[name]) - float(text)) < 0.11]
    return {matrix for matrix, value in near if oracle.prints_as(value, text, truncated)}


def brute_force(scores, instances, positives, weighted, truncated):
    found = set.intersection(*(printing_as(instances, weighted, truncated, *item) for item in scores.items()))
    return [matrix for matrix in found if positives in (None, matrix[0] + matrix[1])]


def spans(matrices):
    columns = zip(*((*matrix, matrix[0] + matrix[1], sum(matrix)) for matrix in matrices), strict=True)
    return tuple((min(column), max(column)) for column in columns)


def small_cases(seed, count):
    random = Random(seed)
    for _ in range(count):
        n, weighted, truncated = random.choice((1, 2, 5, 8, 16)), random.random() < 0.5, random.random() < 0.4
        matrix, true = random.choice(every_matrix(n, weighted))
        names, decimals = random.sample(oracle.NAMES, random.randint(1, 5)), random.choice((1, 2))
        scores = {name: oracle.show(true[name], decimals, truncated) for name in names}
        if random.random() < 0.5:
            scores = oracle.doctored(random, scores, 1)
        positives = random.choice((None, matrix[0] + matrix[1]))
        yield scores, {"instances": n, "positives": positives, "weighted": weighted, "truncated": truncated}


def test_verdict_count_ranges_and_conflict_match_brute_force():
    seen = Counter()
    for scores, options in small_cases(1, 250):
        expected, result = brute_force(scores, **options), check_row(scores, **options)
        seen[result.consistent] += 1
        assert (result.consistent, result.count) == (bool(expected), len(expected)), (scores, options)
        if expected:
            assert set(result.matrices) <= set(expected)
            assert result.ranges == spans(expected)
            # What fits one total fits an unknown one.
            assert check_row(scores, **options | {"instances": None}, details=False).consistent
            continue
        assert not brute_force({name: scores[name] for name in result.conflict}, **options)
        for fewer in filter(None, combinations(scores, len(result.conflict) - 1)):
            assert brute_force({name: scores[name] for name in fewer}, **options)
    assert min(seen[True], seen[False]) > 50


def test_no_true_row_is_rejected_in_any_mode():
    random = Random(2)
    for _ in range(250):
        scores, options = oracle.random_case(random, 100_000)
        result = check_row(scores, **options, details=False)
        assert result.consistent, (scores, options)
        assert oracle.fits(result.matrices[0], scores, **options)


def test_mlscorecheck_agrees_unless_it_is_too_lenient_with_kappa():
    random, seen = Random(3), set()
    for _ in range(25):
        scores, options, theirs = oracle.mlscorecheck_case(random, 200)
        if (ours := check_row(scores, **options, details=False).consistent) is not theirs:
            assert (ours, "kappa" in scores, oracle.any_matrix_fits(scores, **options)) == (
                False,
                True,
                False,
            )
        seen.add(theirs)
    assert seen == {True, False}


@pytest.mark.parametrize(
    "options", [{"instances": 900}, {"positives": 300}, {"instances": 900, "weighted": True}]
)
def test_outer_ranges_hold_the_exact_ones(options, monkeypatch):
    true = oracle.true_scores((220, 80, 60, 540), options.get("weighted", False))
    scores = {name: oracle.show(value, 2) for name, value in true.items()}
    monkeypatch.setattr(rows, "LISTING", 10**7)
    exact = check_row(scores, **options)
    monkeypatch.setattr(rows, "LISTING", 0)
    outer = check_row(scores, **options)
    assert exact.count
    assert outer.count is None
    for (low, high), (least, most) in zip(outer.ranges, exact.ranges, strict=True):
        assert least - 50 <= low <= least <= most <= high <= most + 50


@pytest.mark.parametrize(
    ("scores", "options", "expected"),
    [
        # Only precision = recall = F = 0.705 does it, and only if halves may go either way.
        ({"precision": "0.70", "recall": "0.70", "f_measure": "0.71"}, {}, True),
        ({"precision": "0.70", "recall": "0.70", "f_measure": "0.71"}, {"instances": 258}, False),
        ({"precision": "0.70", "recall": "0.70", "f_measure": "0.71"}, {"instances": 259}, True),
        ({"precision": "0.70", "recall": "0.70", "f_measure": "0.71"}, {"truncated": True}, False),
        ({"precision": "0.70", "recall": "0.70", "f_measure": "0.72"}, {}, False),
        ({"precision": "0.7", "recall": "0.7", "f_measure": "0.72"}, {}, True),
        ({"accuracy": "0.1857", "f_measure": "0.3134"}, {}, False),
        ({"accuracy": "0.60", "kappa": "0.70"}, {}, False),
        ({"accuracy": "0.82", "recall": "0.74"}, {"weighted": True}, False),
        # Possible, but only with hundreds of millions of rows.
        ({"precision": "0.00000001", "recall": "0.50000001"}, {}, True),
        ({"recall": "0.73"}, {"positives": 10}, False),
        ({"precision": "0.1662"}, {"positives": 17}, False),
        ({"f_measure": "0.500001"}, {"instances": 100_000}, False),
        # The majority baseline, whose precision is undefined, and a data set of one class.
        ({"accuracy": "0.676", "precision": "0.000", "kappa": "0.00"}, {"instances": 74}, True),
        ({"accuracy": "1.00", "precision": "0.00", "kappa": "1.00"}, {}, True),
        ({"accuracy": "1.00", "kappa": "0.00"}, {"instances": 9, "positives": 9}, False),
    ],
)
def test_edges(scores, options, expected):
    result = check_row(scores, **options, details=False)
    assert result.consistent is expected
    assert all(oracle.fits(matrix, scores, **options) for matrix in result.matrices)


@pytest.mark.parametrize("instances", [None, 9973])
def test_unrounded_floats_give_back_their_matrix(instances):
    matrix = (2311, 907, 613, 6142)
    scores = {name: float(value) for name, value in oracle.true_scores(matrix).items()}
    assert check_row(scores, instances=instances).matrices[0] == matrix


def test_running_out_of_work_is_undecided(monkeypatch):
    monkeypatch.setattr(rows, "DECIDING", 1)
    result = check_row({"accuracy": "0.823", "kappa": "0.59"}, instances=1000)
    assert (result.consistent, result.matrices, result.conflict) == (None, (), ())
    assert result.verdict.startswith("undecided")
