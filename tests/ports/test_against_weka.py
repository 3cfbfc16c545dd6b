"""The ports against running Wekas, on numbers, missing values, weights and several classes."""

import platform

import numpy as np
import pytest

from replication.dataset.load import load_dataset
from replication.ports import PortError, WekaKFold, elementary, from_command, information_gain, load_xy
from tests.oracle import in_jvm, release_or_skip
from tests.ports.in_java import javas_exps_and_logs, wekas_answers, wekas_gains
from tests.support import SHARED, needs_shared

pytestmark = pytest.mark.filterwarnings("ignore:.*has row weights")

KERNELS = "weka.classifiers.functions.supportVector"
TREES = [
    "trees.J48",
    "trees.J48 -U -M 1",
    "trees.J48 -C 0.1 -S -M 3",
    "trees.J48 -C 0.5 -M 1 -A",
    "trees.J48 -B",
    "trees.DecisionStump",
]
# Where these stop depends on the last bit of every exp, log and sum on the way.
TO_THE_LAST_BIT = ["functions.Logistic", f"functions.SMO -K {KERNELS}.RBFKernel"]
IN_EVERY_RELEASE = [
    *TREES,
    "meta.AdaBoostM1",
    "meta.AdaBoostM1 -I 4 -W weka.classifiers.trees.J48 -- -C 0.4 -A",
    "lazy.IBk",
    "lazy.IBk -K 5 -I",
    "lazy.IBk -K 500 -F",
    "bayes.NaiveBayes",
    "bayes.NaiveBayes -K",
    "rules.ZeroR",
    "functions.SMO",
    f'functions.SMO -C 3 -W 5 -K "{KERNELS}.PolyKernel -E 2 -L"',
    *TO_THE_LAST_BIT,
    f'functions.SMO -L 1e-6 -P 1e-30 -K "{KERNELS}.RBFKernel -G 0.5"',
    "functions.Logistic -R 0.01",
    "functions.Logistic -M 5",
    "functions.VotedPerceptron",
    "functions.VotedPerceptron -I 3 -E 3 -S -7 -M 25",
]
RANDOM_TREES = [
    "trees.RandomTree",
    "trees.RandomTree -K 1 -M 3 -depth 4 -B -S -9",
    "trees.RandomForest -I 7 -S 3",
]
FROM_3_8 = [
    f'functions.SMO -N 1 -K "{KERNELS}.PolyKernel -E 3"',
    "trees.J48 -O -J",
    "trees.J48 -doNotMakeSplitPointActualValue",
    *RANDOM_TREES,
    "meta.AdaBoostM1 -I 3 -S 4 -W weka.classifiers.trees.RandomTree -- -depth 2",
    "meta.AdaBoostM1 -I 3 -W weka.classifiers.bayes.NaiveBayes",
]
REDUCED_ERROR = ["trees.J48 -R", "trees.J48 -R -B -N 5 -Q 8"]  # Weka 3.9.7 itself fails on -R
LIBSVM = ["functions.LibSVM -K 0", "functions.LibSVM", "functions.LibSVM -G 0.3 -C 5 -E 0.01 -H"]
COMMANDS = {
    "3.6.14": IN_EVERY_RELEASE + REDUCED_ERROR + LIBSVM,
    "3.8.1": [*TREES, "bayes.NaiveBayes -K", *TO_THE_LAST_BIT, *FROM_3_8, *REDUCED_ERROR],
    "3.9.7": IN_EVERY_RELEASE + FROM_3_8,
}
REGRESSION = [
    "functions.LinearRegression",
    "functions.LinearRegression -S 2",
    "functions.LinearRegression -S 1 -C -R 0.5",
    "trees.RandomTree",
    "trees.RandomForest -I 5",
    "trees.DecisionStump",
    "lazy.IBk -K 3 -I",
    "rules.ZeroR",
]


def assert_same(version, path, commands, *, class_name=None, seed=1):
    data = load_dataset(path, class_name=class_name)
    X, y = load_xy(path, class_name=class_name)
    labels = data.class_attribute.labels
    if len(labels) != 2 or (version != "3.6.14" and (data.weights != 1).any()):
        commands = [command for command in commands if "Voted" not in command]  # which Weka then refuses
    train, test = next(WekaKFold(3, seed=seed).split(X, y))
    asked = path.read_text(encoding="utf-8"), data.class_index, commands, train.tolist(), test.tolist()
    for command, (expected, text) in zip(
        commands, in_jvm(release_or_skip(version), wekas_answers, *asked), strict=True
    ):
        port = from_command(command, weka=version, regression=not labels)
        port.fit(X.iloc[train], y.iloc[train], data.weights[train])
        if labels:
            found = port.predict_proba(X.iloc[test])[:, np.searchsorted(port.classes_, labels)]
            np.testing.assert_array_equal(found.argmax(axis=1), expected.argmax(axis=1), err_msg=command)
        else:
            found = port.predict(X.iloc[test])[:, None]
        # Ties between rows decide a ROC area, so J48 and the random trees agree to the last bit.
        exact = command.startswith(("trees.J48", "trees.Random"))
        np.testing.assert_allclose(found, expected, rtol=0, atol=0 if exact else 1e-7, err_msg=command)
        if labels and command.startswith(("trees.J48", "trees.RandomTree", "trees.DecisionStump")):
            printed = (
                str(port).replace(" -0:", " 0:").replace(" -0\n", " 0\n")
                if version == "3.6.14"
                else str(port)
            )
            assert printed.splitlines() == text.partition("\nClass distributions")[0].splitlines(), command


def made_up(path, labels, present, *, sparse=0, class_first=False):
    """With weights, missing values and classes, unused values, idle columns and labels that need quotes."""
    random, rows = np.random.default_rng(0), 240
    declared = {"flag": ["no", "yes"], "kind": ["a b", "it's", "ç", "50%", "unused"], "same": ["p", "q", "r"]}
    columns = {
        "flag": random.integers(2, size=rows) * 1.0,
        "kind": random.integers(4, size=rows) * 1.0,
        "size": random.normal(size=rows).round(1),
        "count": random.geometric(0.3, rows) / 128,
        "fine": random.normal(size=rows) * 1e-3,
    }
    signal = sum(np.sin(cells / cells.std()) for cells in columns.values()) + random.normal(size=rows) / 3
    target = np.array(present, dtype=float)[signal.astype(int) % len(present)] if labels else signal.round(3)
    for cells in (columns["kind"], columns["size"], target):
        cells[random.random(rows) < 0.08] = np.nan
    columns |= {"none": np.full(rows, np.nan), "constant": np.full(rows, 2.5), "same": np.zeros(rows)}
    columns = {"class": target} | columns if class_first else columns | {"class": target}
    declared["class"] = labels
    texts = {name: ['"' + label + '"' for label in declared.get(name, [])] for name in columns}
    lines = ["@relation made-up"]
    lines += [
        f"@attribute {name} " + (f"{{{','.join(texts[name])}}}" if texts[name] else "numeric")
        for name in texts
    ]
    lines.append("@data")
    for row in np.column_stack(list(columns.values())).tolist():
        cells = [
            "?" if np.isnan(cell) else texts[name][int(cell)] if texts[name] else repr(cell)
            for name, cell in zip(columns, row, strict=True)
        ]
        listed = ",".join(f"{place} {cell}" for place, cell in enumerate(cells) if row[place] != 0)
        lines.append(
            (f"{{{listed}}}" if random.random() < sparse else ",".join(cells))
            + f",{{{random.uniform(0.1, 3):.2f}}}"
        )
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("labels", "present"), [(["up", "down"], (0, 1)), (list("dcba"), (3, 0, 2))], ids=str
)
@pytest.mark.parametrize("version", COMMANDS)
def test_weights_missing_values_and_absent_classes(tmp_path, version, labels, present):
    assert_same(version, made_up(tmp_path / "made-up.arff", labels, present), COMMANDS[version])


def test_a_numeric_class(tmp_path):
    assert_same("3.9.7", made_up(tmp_path / "made-up.arff", [], ()), REGRESSION)


@pytest.mark.parametrize("rows", [3, 45, 150])
def test_a_numeric_class_and_a_name_for_each_row(tmp_path, rows):
    """Test rows' names give equal columns, among which the last bit chooses. 150 exceed LAPACK's block."""
    random, path = np.random.default_rng(rows), tmp_path / "named.arff"
    names = [f"n{row}" for row in range(rows)]
    cells = "".join(f"{name},{random.normal():.2f},{random.integers(100)}\n" for name in names)
    header = f"@attribute name {{{','.join(names)}}}\n@attribute x real\n@attribute y real"
    path.write_text(f"@relation r\n{header}\n@data\n{cells}")
    assert_same("3.9.7", path, [command for command in REGRESSION if rows < 100 or "-S 2" not in command])


@pytest.mark.parametrize("cells", ["1,2 1,5 1,4 1,9 ?,3 1,1", "1,2 2,2 3,2 5,2 8,2 9,2"], ids=["x", "class"])
def test_a_numeric_class_where_something_is_constant(tmp_path, cells):
    path = tmp_path / "constant.arff"
    path.write_text("@relation r\n@attribute x real\n@attribute y real\n@data\n" + cells.replace(" ", "\n"))
    assert_same("3.9.7", path, REGRESSION)


@pytest.mark.parametrize(
    ("version", "commands", "sparse"),
    [
        ("3.9.7", RANDOM_TREES, 1),
        ("3.9.7", RANDOM_TREES, 0.5),
        ("3.9.7", RANDOM_TREES, 0),
        ("3.6.14", LIBSVM, 0),
    ],
)
def test_the_form_of_the_rows_and_the_place_of_the_class(tmp_path, version, commands, sparse):
    path = made_up(tmp_path / "made-up.arff", ["up", "down"], (0, 1), sparse=sparse, class_first=True)
    assert_same(version, path, commands, class_name="class")


@pytest.mark.parametrize("classes", ["aaab" * 6, "b" * 24], ids=["two classes", "one class"])
def test_features_that_are_all_zero(tmp_path, classes):
    path = tmp_path / "zeros.arff"
    rows = "".join(f"no,0,{label}\n" for label in classes)
    path.write_text(
        f"@relation r\n@attribute f {{no,yes}}\n@attribute n real\n@attribute c {{a,b}}\n@data\n{rows}"
    )
    assert_same("3.6.14", path, COMMANDS["3.6.14"])


@pytest.mark.parametrize("version", ["3.8.1", "3.9.7"])
def test_values_within_a_millionth_of_a_threshold_and_densities_at_the_lower_limit(tmp_path, version):
    path = tmp_path / "close.arff"
    rows = "".join(f"{1 + row * 1e-8},{row % 2 * 1e-4},a\n{3 + row},{row * 1e-9},b\n" for row in range(30))
    path.write_text(f"@relation r\n@attribute x real\n@attribute z real\n@attribute c {{a,b}}\n@data\n{rows}")
    assert_same(version, path, ["trees.J48", "bayes.NaiveBayes"], seed=2)


@needs_shared
@pytest.mark.parametrize(
    ("version", "name", "commands", "seed"),
    [
        ("3.6.14", "labor", COMMANDS["3.6.14"], 1),
        ("3.6.14", "credit-g", ["trees.J48"], 3),
        ("3.9.7", "vote", [*TREES, *FROM_3_8], 1),
        (
            "3.9.7",
            "glass",
            [*FROM_3_8, "bayes.NaiveBayes -K", "bayes.NaiveBayesMultinomial", "functions.SMO"],
            1,
        ),
        ("3.9.7", "cpu", REGRESSION, 1),
        *((version, name, TO_THE_LAST_BIT, 1) for version in COMMANDS for name in ("glass", "iris")),
    ],
)
def test_real_data(version, name, commands, seed):
    assert_same(version, SHARED / "arff" / f"{name}.arff", commands, seed=seed)


@pytest.mark.skipif(platform.machine() not in ("x86_64", "AMD64"), reason="Java rounds otherwise elsewhere")
def test_exp_and_log_round_as_java_does():
    random = np.random.default_rng(0)
    powers = [*random.uniform(-700, 700, 3000), *random.normal(size=3000), 0, 1e-300, -800, 800, -np.inf]
    numbers = [*random.uniform(1, 2, 5000), *np.exp(random.uniform(-700, 700, 1000)), 1.0, 2.0, np.inf]
    exps, logs = in_jvm(release_or_skip("3.9.7"), javas_exps_and_logs, powers, numbers)
    with np.errstate(over="ignore"):
        assert [elementary.exp(power) for power in powers] == exps
    assert [elementary.log(number) for number in numbers] == logs


def test_logistic_refuses_more_coefficients_than_its_solver_can_hold():
    X = np.random.default_rng(0).normal(size=(60, 1000))
    with pytest.raises(PortError, match="29,029 coefficients"):
        from_command("functions.Logistic").fit(X, np.arange(60) % 30)


def test_information_gain_with_weights_and_missing_classes(tmp_path):
    path = made_up(tmp_path / "made-up.arff", ["up", "down"], (0, 1))
    expected = in_jvm(release_or_skip("3.6.14"), wekas_gains, path.read_text(encoding="utf-8"))
    np.testing.assert_allclose(
        information_gain(*load_xy(path), load_dataset(path).weights), expected, atol=1e-9
    )
