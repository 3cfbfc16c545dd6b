import shutil

import pytest

import replication
from replication.runner import execute
from replication.runner.workers import run_locally
from tests.oracle import random_arff


@pytest.fixture
def computed(tmp_path, monkeypatch, own_cache):
    """Evaluates with the given changes, and gives how many tasks reached a worker, and the result."""
    shutil.rmtree(own_cache / "results", ignore_errors=True)
    tasks = []
    monkeypatch.setattr(
        execute, "run_locally", lambda batch, **options: tasks.extend(batch) or run_locally(batch, **options)
    )

    def evaluate(text=None, command="J48", **options):
        tasks.clear()
        (tmp_path / "d.arff").write_text(text or random_arff(1))
        (result,) = replication.evaluate(tmp_path / "d.arff", command, **{"folds": 3, **options})
        return len(tasks), result

    return evaluate


def test_a_repeated_run_computes_nothing(computed):
    count, first = computed()
    assert (count, computed()) == (3, (0, first))


@pytest.mark.parametrize(
    "change",
    [
        {"text": random_arff(1).replace("c1\n", "c0\n", 1)},
        {"text": random_arff(1).replace("c1\n", "c1,{2}\n", 1)},
        {"text": random_arff(1).replace("{red,green,blue}", "{red,green,blue,pink}")},
        {"command": "J48 -U"},
        {"seed": 2},
        {"class_name": "flag"},
        {"weka": "classic"},
        {"cache": False},
    ],
    ids=lambda change: next(iter(change)),
)
def test_whatever_can_change_an_answer_is_computed_again(computed, change):
    computed()
    assert computed(**change)[0] == 3


def test_a_missing_or_damaged_entry_is_computed_again(computed, own_cache):
    _, first = computed()
    lost, altered, _ = (own_cache / "results").glob("*/*")
    lost.unlink()
    altered.write_bytes(altered.read_bytes().replace(b"0.", b"1.", 1))
    assert computed() == (2, first)
