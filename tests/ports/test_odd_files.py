"""The ports against Weka on small random files, where ties are common and the last bit breaks them."""

import numpy as np
import pytest

from tests.ports.test_against_weka import IN_EVERY_RELEASE, REGRESSION, assert_same

pytestmark = pytest.mark.filterwarnings("ignore:.*has row weights")


def odd_file(seed):
    """Few distinct rows, many missing values, and weights whose sums are not exact."""
    random, rows = np.random.default_rng(seed), 45
    kinds = ["{a,b}", "{a,b,c,d}", "real"]
    kinds = [*random.choice(kinds, random.integers(1, 3)), random.choice(["{a,b}", "{a,b,c}", "real"])]
    columns = [
        random.choice(["0", "1", "2.5"] if kind == "real" else kind[1:-1].split(","), rows) for kind in kinds
    ]
    for cells in columns[:-1]:
        cells[random.random(rows) < 0.3] = "?"
    weights = random.choice([0.1, 0.2, 3.3] if seed % 2 else [1], rows)
    header = "".join(f"@attribute x{place} {kind}\n" for place, kind in enumerate(kinds))
    lines = (f"{','.join(cells)},{{{weight}}}\n" for *cells, weight in zip(*columns, weights, strict=True))
    return f"@relation odd\n{header}@data\n{''.join(lines)}", kinds[-1] == "real"


@pytest.mark.parametrize("seed", range(12))
def test_a_small_file_with_ties(tmp_path, seed):
    text, is_regression = odd_file(seed)
    (tmp_path / "odd.arff").write_text(text)
    functions = [command for command in IN_EVERY_RELEASE if command.startswith("functions")]
    assert_same("3.9.7", tmp_path / "odd.arff", REGRESSION if is_regression else functions)


@pytest.mark.parametrize("weight", [0.1, 0.3, 0.7, 1.1])
def test_a_tie_for_the_mode_goes_as_wekas_rounding_sends_it(tmp_path, weight):
    lines = f"a,p,{{{weight}}}\nb,n,{{{weight}}}\n?,p,{{3.3}}\n" * 20
    path = tmp_path / "tie.arff"
    path.write_text(f"@relation tie\n@attribute x {{a,b}}\n@attribute c {{p,n}}\n@data\n{lines}")
    for seed in range(6):
        assert_same("3.9.7", path, ["functions.Logistic -R 1"], seed=seed)
