"""The text of a first study file for someone else's paper."""

import json
from collections.abc import Sequence

from replication.dataset.model import Dataset
from replication.study.command import WekaCommand
from replication.study.model import VERSION

_TEMPLATE = """\
# What a paper did with Weka. Paths are relative to this file.
#   replication run THIS_FILE                            runs it
#   replication audit THIS_FILE --blank published.xlsx   writes sheets for the paper's numbers
#   replication audit THIS_FILE --original               compares those with ours
format = {version}
title = {title}
# citation = "Authors, title, venue, year"

# The release that the paper used, which is fetched and run. If you know only the series, write "3.8":
# a number that differs is then undecided, not false.
weka = {weka}

# You can add `selection` (subset search) and `ranking` (information gain).
tables = ["experiments", "scores", "by-class", "overview", "audit"]
# labels = {{ scores = "2" }}  # what the paper calls a table

# The paper's numbers: a filled sheet, a workbook or a folder. Its claims in prose have a file of their own.
{published}
# claims = "claims.toml"

# How many decimals the paper printed, since a spreadsheet turns 0.70 into 0.7.
[decimals]
# scores = 3              # for scores as fractions
# "scores/accuracy" = 4   # for one column, as it is typed

{data}
[evaluation]
method = "cross-validation"  # or "percentage-split" with train_percent, or "test-set"
folds = {folds}
seed = 1  # Weka's default
pooling = "pooled"  # as in the Explorer; for the Experimenter, "averaged" with repeats = 10
# Also: mcc, roc_area, prc_area, mae, rmse and others. A score by class may have weighted_ before it.
scores = {scores}

# In the Explorer, right-click the classifier and choose "Copy configuration to clipboard".
{experiments}"""

_DATA = """\
[[data]]
name = {name}
file = {file}
# test = "test.arff"  # with method = "test-set"
class = {class_name}
"""
_CLASSES = """\
positive = {positive}  # the class that unweighted precision, recall and F are of
values = {{ {class_name} = {labels} }}  # the order of a confusion matrix; an ARFF file declares its own
"""


def toml_value(value: object) -> str:
    """JSON's strings, numbers and lists are TOML's too, but for one control character."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def usual_commands(datasets: Sequence[Dataset]) -> list[WekaCommand]:
    """A baseline, and those of three well-known learners that can take every attribute."""
    kinds: set[str] = {attribute.kind for data in datasets for attribute in data.attributes}
    takes = {
        "rules.ZeroR": kinds,
        "trees.J48 -C 0.25 -M 2": {"nominal", "numeric", "date"},
        "bayes.NaiveBayes": {"nominal", "numeric"},
        "lazy.IBk -K 1": {"nominal", "numeric", "date"},
    }
    if _is_regression(datasets):
        del takes["trees.J48 -C 0.25 -M 2"], takes["bayes.NaiveBayes"]
        takes |= dict.fromkeys(("functions.LinearRegression", "trees.REPTree"), takes["lazy.IBk -K 1"])
    return [WekaCommand.parse(f"weka.classifiers.{name}") for name, own in takes.items() if kinds <= own]


def _is_regression(datasets: Sequence[Dataset]) -> bool:
    return all(data.class_attribute.kind == "numeric" for data in datasets)


def data_entry(name: str, file: str, data: Dataset, positive: str | None, encoding: str | None = None) -> str:
    """`positive` is None for a numeric class."""
    class_name, labels = toml_value(data.class_attribute.name), toml_value(data.class_attribute.labels)
    text = _DATA.format(name=toml_value(name), file=toml_value(file), class_name=class_name)
    if encoding:
        text += f"encoding = {toml_value(encoding)}\n"
    if positive is None:
        return f"{text}regression = true\n"
    return text + _CLASSES.format(positive=toml_value(positive), class_name=class_name, labels=labels)


def study_text(
    datasets: Sequence[Dataset],
    entries: Sequence[str],
    commands: Sequence[WekaCommand],
    *,
    title: str,
    weka: str,
    published: str | None,
) -> str:
    """`entries` holds the `data_entry` of each data set."""
    has_many = any(len(data.class_attribute.labels) > 2 for data in datasets)
    by_class = [f"weighted_{name}" if has_many else name for name in ("precision", "recall", "f_measure")]
    scores = ["correlation", "mae", "rmse"] if _is_regression(datasets) else ["accuracy", *by_class, "kappa"]
    return _TEMPLATE.format(
        version=VERSION,
        title=toml_value(title),
        weka=toml_value(weka),
        published=f"published = {toml_value(published)}" if published else '# published = "published.xlsx"',
        data="\n".join(entries),
        folds=max(min(10, *map(len, datasets)), 2),
        scores=toml_value(scores),
        experiments="\n".join(
            f"[[experiment]]\nno = {no}\ncommand = {toml_value(str(command))}\n"
            for no, command in enumerate(commands, start=1)
        ),
    )
