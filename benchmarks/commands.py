"""Every other command, on a small and a large input, from the command line and from Python.

python benchmarks/commands.py

No result is cached. The Python time is that of a second call, when imports are done and workers are warm.
"""

import itertools
import os
import re
import shutil
import tempfile
import time
from pathlib import Path

from measure import cache_with_classic, measure

import replication
from replication.corpus.load import BUNDLED
from replication.pronouns.corpus.load import read_corpus
from replication.runner.pools import stop_workers

SMALL = Path(__file__).parents[1] / "tests" / "data" / "small.arff"
_numbers = itertools.count()


def copied_corpus(folder: Path, stories: int) -> Path:
    """The bundled stories, over and over."""
    folder.mkdir()
    for number, story in zip(range(stories), itertools.cycle(sorted(BUNDLED.glob("*.story")))):
        shutil.copy(story, folder / f"{number:04}.story")
    return folder


def raw_text(path: Path, times: int) -> Path:
    """One story's words, so that `resolve` still has the others to learn from."""
    text = " ".join(sentence.text() for sentence in read_corpus().stories[0].sentences)
    path.write_text("\n\n".join([re.sub("Ø ?", "", text)] * times), encoding="utf-8")
    return path


def cases(folder: Path, size: str) -> dict[str, tuple]:
    """For each command: its words, and the same as a call. A new `out()` is free each time."""

    def out(suffix: str = "") -> Path:
        return folder / f"out{next(_numbers)}{suffix}"

    large = size == "large"
    corpus = copied_corpus(folder / size, 200 if large else 2)
    text = raw_text(folder / f"{size}.txt", 20 if large else 1)
    data = replication.arff(out=out(".arff"), assume={"negatives": "all"}).arff if large else SMALL
    study = replication.init(data, out=out(".toml"))
    replication.run(study, out=(results := out()))
    (pasted := out(".txt")).write_text(replication.evaluate(data, "J48")[0].text(), encoding="utf-8")
    rows = 100_000 if large else 500
    scores = {"accuracy": "0.81", "precision": "0.70", "recall": "0.74"}
    flags = [word for name, score in scores.items() for word in (f"--{name}", score)]
    return {
        "check": (
            ["check", *flags, "--instances", rows],
            lambda: replication.check(**scores, instances=rows),
        ),
        "evaluate": (["evaluate", data, "-c", "J48"], lambda: replication.evaluate(data, "J48")),
        "evaluate --evaluator CfsSubsetEval": (
            ["evaluate", data, "--evaluator", "CfsSubsetEval"],
            lambda: replication.select_attributes(data, "CfsSubsetEval"),
        ),
        "audit RESULT": (
            ["audit", pasted, "--data", data, "-c", "J48"],
            lambda: replication.audit_text(pasted, data, commands="J48"),
        ),
        "course": (["course", out()], lambda: replication.course(out())),
        "init": (["init", data, "--out", out(".toml")], lambda: replication.init(data, out=out(".toml"))),
        "audit --only 5.3": (
            ["audit", "--data", data, "--only", "5.3"],
            lambda: replication.audit(data=data, only="5.3"),
        ),
        "verify": (["verify", results], lambda: replication.verify(results)),
        "compare -c J48": (
            ["compare", "--data", data, "-c", "J48", "--out", out()],
            lambda: replication.compare(data=data, commands="J48", out=out()),
        ),
        "explain -c J48": (
            ["explain", "--data", data, "-c", "J48"],
            lambda: replication.explain(data=data, command="J48"),
        ),
        "arff": (["arff", corpus, "--out", out(".arff")], lambda: replication.arff(corpus, out=out(".arff"))),
        "corpus stats": (["corpus", "stats", corpus], lambda: replication.corpus_stats(corpus)),
        "corpus check": (["corpus", "check", corpus], lambda: replication.corpus_check(corpus)),
        "corpus convert": (
            ["corpus", "convert", corpus, out(".conllu")],
            lambda: replication.corpus_convert(corpus, out(".conllu")),
        ),
        "neighbours": (
            ["neighbours", "gün", "--corpus", corpus],
            lambda: replication.neighbours("gün", corpus=corpus),
        ),
        "draft": (["draft", text], lambda: replication.draft(text)),
        "resolve": (["resolve", text], lambda: replication.resolve(text)),
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        cache = cache_with_classic(Path(name) / "cache")
        os.environ["REPLICATION_CACHE"] = str(cache)
        print(f"--help: {measure('--help').seconds:.2f} s\n")
        times: dict[str, list[float]] = {}
        for size in ("small", "large"):
            for command, (words, call) in cases(Path(name), size).items():
                for attempt in range(3):
                    shutil.rmtree(cache / "results", ignore_errors=True)
                    started = time.perf_counter()
                    _ = call() if attempt else measure(*words)
                    if attempt != 1:
                        times.setdefault(command, []).append(time.perf_counter() - started)
                stop_workers()
    print("| Command | Small: shell | Python | Large: shell | Python |\n|---|--:|--:|--:|--:|")
    for command, seconds in times.items():
        print(f"| `{command}` |", " | ".join(f"{taken:.2f}" for taken in seconds), "|")


if __name__ == "__main__":
    main()
