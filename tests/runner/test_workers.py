"""Workers in a forked child, and what Weka says in them."""

import os
import subprocess
import sys
import time

import pytest

import replication
from replication.runner import pools
from replication.runner.workers import run_locally
from tests.oracle import random_arff, release_or_skip
from tests.support import ROOT

FORKS = """
import multiprocessing, os, sys
from replication.runner.workers import run_locally

class Job:
    def needs(self): return None
    def compute(self): return 7

def work(_=None):
    return [answer.value for _, answer in run_locally([Job()], jobs=1, heap=None)]

print(work(), flush=True)
if os.fork() == 0:
    print(work(), flush=True)
    sys.exit()
os.wait()
pool = multiprocessing.get_context("fork").Pool(1)
print(*pool.map(work, [0]), flush=True)
pool.close()
pool.join()
print(work())
"""
STEMMED = (
    'FilteredClassifier -F "weka.filters.unsupervised.attribute.StringToWordVector -stemmer '
    '\\"weka.core.stemmers.SnowballStemmer -S {}\\"" -W weka.classifiers.bayes.NaiveBayesMultinomial'
)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")
def test_a_forked_child_and_a_pools_worker_get_their_answers_and_end():
    result = subprocess.run(
        [sys.executable, "-c", FORKS], cwd=ROOT, capture_output=True, text=True, timeout=50
    )
    assert (result.stdout, result.stderr) == ("[7]\n" * 4, "")


def test_two_workers_give_what_one_does(tmp_path):
    (tmp_path / "d.arff").write_text(random_arff(1))
    one, two = (
        replication.evaluate(tmp_path / "d.arff", "J48", repeats=3, jobs=jobs, cache=False) for jobs in (1, 2)
    )
    assert one == two


def test_a_second_worker_joins_only_when_the_work_goes_on(tmp_path):
    class Meeting:
        """Ends once so many processes have come to the folder."""

        def __init__(self, wanted):
            self.wanted = wanted

        def needs(self):
            return None

        def compute(self):
            (tmp_path / str(os.getpid())).touch()
            while len(list(tmp_path.iterdir())) < self.wanted:
                time.sleep(0.01)
            return os.getpid()

    def workers(wanted):
        return {answer.value for _, answer in run_locally([Meeting(wanted)] * 4, jobs=2, heap="77m")}

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pools, "_SECONDS_ALONE", 600)
        assert len(workers(1)) == 1
    pools.stop_pool((None, 2, "77m"))
    for file in tmp_path.iterdir():
        file.unlink()
    assert len(workers(2)) == 2
    pools.stop_pool((None, 2, "77m"))


@pytest.mark.parametrize("keyword", ["positive", "engine", "corpus"])
def test_a_keyword_that_would_be_ignored_is_refused(keyword):
    with pytest.raises(replication.ReplicationError, match=f"no option `{keyword}`"):
        replication.evaluate("d.arff", "J48", **{keyword: "ports"})


def test_a_warning_is_told_once_and_again_from_the_cache(tmp_path, caplog):
    (tmp_path / "d.arff").write_text(random_arff(1, rows=30))
    for _ in ("computed", "cached"):
        caplog.clear()
        replication.evaluate(tmp_path / "d.arff", "J48 -C 0.9", folds=2)
        assert caplog.text.count("Weka says: WARNING: confidence value for pruning") == 1


def test_snowball_is_fetched_and_an_unknown_stemmer_is_an_error(tmp_path):
    release_or_skip("3.9.7", STEMMED.format("porter"))
    words = {"a": "connect connected connecting connection", "b": "relate related relating relates"}
    rows = "".join(f"{word},{label}\n" for label, text in words.items() for word in text.split())
    (path := tmp_path / "d.arff").write_text(
        f"@relation r\n@attribute t string\n@attribute k {{a,b}}\n@data\n{rows}"
    )
    (result,) = replication.evaluate(path, STEMMED.format("porter"), folds=2, jobs=1)
    assert result.confusion == [[4, 0], [0, 4]]  # no word occurs twice, so only stems can tell
    with pytest.raises(replication.ReplicationError, match="Stemmer 'portr' unknown"):
        replication.evaluate(path, STEMMED.format("portr"), folds=2, jobs=1)
