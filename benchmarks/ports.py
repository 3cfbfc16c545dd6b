"""The faithful ports beside a warm Weka: agreement and CPU time, in ten folds on each file.

    python benchmarks/ports.py FILE… [--weka VERSION] [-c COMMAND]… [--rounds N]

Both sides get rows that are already laid out. Each fold runs several times, and its shortest time counts. The
ports are timed again through `fit` and `predict` on DataFrames. With no file, it times first calls instead.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
import warnings
from pathlib import Path

import numpy as np
import pandas as pd

from replication.dataset.folds import cross_validation
from replication.dataset.load import load_dataset
from replication.errors import ReplicationError
from replication.ports import load_xy
from replication.runner import port_engine
from replication.runner.choice import engine_for
from replication.runner.engines import PortEngine
from replication.runner.execute import Runner
from replication.runner.options import Options
from replication.runner.timed_tasks import TimedPredict
from replication.study.command import WekaCommand

COMMANDS = [
    *("ZeroR", "DecisionStump", "RandomTree", "RandomForest", "J48", "IBk", "AdaBoostM1"),
    *("NaiveBayes", "NaiveBayes -K", "NaiveBayesMultinomial", "Logistic", "LinearRegression"),
    *("VotedPerceptron", "SMO", "SMO -K weka.classifiers.functions.supportVector.RBFKernel"),
]
ENOUGH_SECONDS = 1.5
"""Ten folds that take Weka longer than this have warmed it up, and are not run again."""

FIRST_CALL = """
import time
from replication.ports import from_command
started = time.process_time()
from_command({!r}).fit([[0], [1], [2], [3]], [0, 0, 1, 1]).predict([[1]])
print(started, time.process_time() - started)
"""


def timed(work):
    started = time.process_time()
    return work(), time.process_time() - started


def measure(path, weka, text, most_rounds):
    data, (X, y), command = load_dataset(path), load_xy(path), WekaCommand.parse(text)
    labels = data.class_attribute.labels
    splits = cross_validation(data.classes, folds=min(10, len(data)), seed=1, stratified=bool(labels))
    engine = engine_for([command], Options.given(weka=weka))
    ported = PortEngine(engine.build_for(command).version).learner(command, data)
    if refusal := port_engine.refusal(ported, data):
        raise ReplicationError(refusal)
    port = port_engine.faithful_port(ported, data)
    tasks = [TimedPredict(engine.learner(command, data), data, split) for split in splits]

    def through_frames(split):
        train, target, test = X.iloc[split.train], y.iloc[split.train], X.iloc[split.test]
        return timed(lambda: port.fit(train, target).predict(test))

    rounds = []
    for _ in range(most_rounds):
        by_weka = [answer.value for answer in Runner(jobs=1, cache=False).run(tasks, text)]
        by_port = [timed(port_engine.ready(port, ported, data, split)) for split in splits]
        sides = by_weka, by_port, map(through_frames, splits)
        rounds.append([[seconds for _, seconds in side] for side in sides])
        if sum(rounds[-1][0]) > ENOUGH_SECONDS:
            break
    expected, found = (np.vstack([answers for answers, _ in side]) for side in (by_weka, by_port))
    same = found.argmax(axis=1) == expected.argmax(axis=1) if labels else np.isclose(found, expected)
    times = dict(zip(("weka", "port", "frames"), np.min(rounds, axis=0).sum(axis=1), strict=True))
    return {"rows": len(found), "differing": (~same).sum(), "gap": np.abs(found - expected).max(), **times}


def first_calls():
    print("CPU seconds: importing, the first call ever, and the first call of a later process")
    for text in ("J48", "RandomForest", "AdaBoostM1", "Logistic", "SMO", "NaiveBayes", "IBk"):
        with tempfile.TemporaryDirectory() as empty:
            run = [sys.executable, "-c", FIRST_CALL.format(text)]
            cold, warm = (
                subprocess.check_output(run, env=os.environ | {"NUMBA_CACHE_DIR": empty}).split()
                for _ in range(2)
            )
        print(f"{text:14}{float(warm[0]):6.1f}{float(cold[1]):6.1f}{float(warm[1]):6.2f}")


def main(paths, weka, commands, rounds):
    warnings.simplefilter("ignore")
    rows = []
    for path in paths:
        for text in commands:
            try:
                rows.append({"data": path.stem, "command": text[-24:], **measure(path, weka, text, rounds)})
                print(*rows[-1].values(), file=sys.stderr)
            except ReplicationError as error:
                print(f"Left out: {text} on {path.name}. {error}", file=sys.stderr)
    if not rows:
        sys.exit("No port takes these files.")
    table = pd.DataFrame(rows).set_index(["data", "command"])
    sums = dict.fromkeys(table, "sum") | {"gap": "max"}
    for shown in (table, *(table.groupby(key, sort=False).agg(sums) for key in ("data", "command"))):
        shown = shown.assign(speed_up=shown.weka / shown.port, through_frames=shown.weka / shown.frames)
        print(shown.to_string(float_format="{:.3g}".format, sparsify=False), end="\n\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--weka", default="bundled")
    parser.add_argument("-c", dest="commands", action="append")
    parser.add_argument("--rounds", type=int, default=5)
    given = parser.parse_args()
    if given.files:
        main(given.files, given.weka, given.commands or COMMANDS, given.rounds)
    else:
        first_calls()
