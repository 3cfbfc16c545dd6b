"""Ten times the rows: the memory of Table 5.3, and how our own share of the time grows.

python benchmarks/scale.py
"""

import random
import tempfile
from pathlib import Path

from commands import copied_corpus
from measure import cache_with_classic, measure
from speed import CASES

# ZeroR takes no time, and the second run is cached, so what is left is pairs, tables and reports.
_STUDY = """format = 1
title = "Our own share"
weka = "3.9.7"
tables = ["5.3", "5.5", "6.1", "6.2", "6.3", "figures"]
[[data]]
corpus = "bundled"
[[experiment]]
no = 1
command = "weka.classifiers.rules.ZeroR"
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        cache = cache_with_classic(folder / "cache")
        (folder / "study.toml").write_text(_STUDY, encoding="utf-8")
        for stories in (20, 200):
            corpus = copied_corpus(folder / str(stories), stories)
            run = ("run", folder / "study.toml", "--corpus", corpus, "--out", folder / "out")
            measure(*run, cache=cache)
            arff = measure("arff", corpus, "--out", folder / "pairs.arff")
            cached = measure(*run, cache=cache)
            print(f"{stories} stories: arff {arff.seconds:.1f} s; cached run {cached.seconds:.1f} s")
        header, rows = CASES["thesis-size"].data.read_text(encoding="utf-8").split("@data\n")
        resampled = random.Random(1).choices(rows.splitlines(), k=10 * len(rows.splitlines()))
        (folder / "large.arff").write_text("\n".join([f"{header}@data", *resampled]), encoding="utf-8")
        large = measure(
            "run", "--data", folder / "large.arff", "--only", "5.3", "--out", folder / "out", cache=cache
        )
        print(f"Table 5.3 on {len(resampled):,} rows: {large.seconds:.0f} s, {large.megabytes:.0f} MB")


if __name__ == "__main__":
    main()
