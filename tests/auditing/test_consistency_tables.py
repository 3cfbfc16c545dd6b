from itertools import product
from random import Random

import pytest

from replication import ReplicationError
from replication.auditing.consistency import Printed, check_row, check_shares, check_table
from tests.auditing import consistency_oracle as oracle


def printed(matrix, decimals=2, weighted=False):
    return {
        name: oracle.show(value, decimals) for name, value in oracle.true_scores(matrix, weighted).items()
    }


COUNTS = [{}, {"instances": 3000}, {"positives": 970}, {"instances": 3000, "positives": 970}]


@pytest.mark.parametrize(("counts", "weighted"), list(product(COUNTS, (False, True))))
def test_rows_of_one_data_set_get_matrices_of_one_data_set(counts, weighted):
    random = Random(4)
    rows = {str(no): printed(oracle.random_matrix(random, 3000, 970), 3, weighted) for no in range(4)}
    result = check_table(rows, **counts, weighted=weighted)
    assert result.consistent
    assert len({(matrix.instances, matrix.positives) for matrix in result.matrices.values()}) == 1
    assert all(oracle.fits(result.matrices[name], rows[name], **counts, weighted=weighted) for name in rows)


@pytest.mark.parametrize("counts", COUNTS[:3])
def test_a_row_from_another_data_set_is_named(counts):
    rows = {
        "loose": {"accuracy": "0.8"},
        "a": printed((700, 270, 230, 1800)),
        "b": printed((900, 300, 200, 1600)),
    }
    result = check_table(rows, **counts)
    assert all(row.consistent for row in result.rows.values())
    assert (result.consistent, result.conflict) == (False, ("a", "b"))


def test_sharing_matches_trying_every_number_of_positives():
    random, seen = Random(5), set()
    for _ in range(20):
        rows = {}
        for name in "abc":
            scores = printed(oracle.random_matrix(random, 20, random.choice((7, 7, 8))))
            rows[name] = dict(random.sample(sorted(scores.items()), 2))
        expected = any(
            all(check_row(row, instances=20, positives=p, details=False).consistent for row in rows.values())
            for p in range(21)
        )
        assert check_table(rows, instances=20).consistent is expected
        seen.add(expected)
    assert seen == {True, False}


def test_faults_name_their_row():
    result = check_table({"1": {"accuracy": "0.70"}, "2": {"accuracy": "0.75"}}, instances=10)
    assert result.verdict == "no pooled two-class matrix fits 2"
    with pytest.raises(ReplicationError, match=r"Row 2: .*Did you mean 'kappa'"):
        check_table({"1": {"accuracy": "0.70"}, "2": {"kapa": "0.4"}})


def test_the_shares_of_pronoun_types_are_possible():
    result = check_shares(["82.3", "6.6", "10.7", "0.4"], 1114, partition=True)
    assert [list(counts) for counts in result.counts] == [[917], [73, 74], [119], [4, 5]]
    assert check_shares([Printed.parse("%62,4")], 1114).counts == (range(695, 696),)


def test_impossible_shares():
    assert check_shares(["50%", "33%"], 10).conflict == (1,)
    assert check_shares(["50%", "30%"], 10).consistent
    assert check_shares(["50%", "30%"], 10, partition=True).conflict == (0, 1)
    assert check_shares(["66%"], 3, truncated=True).consistent
    assert not check_shares(["66%"], 3).consistent


def test_a_partition_narrows_its_counts():
    assert check_shares(["0.5", "0.46"], 100, partition=True).counts == (range(54, 55), range(46, 47))
