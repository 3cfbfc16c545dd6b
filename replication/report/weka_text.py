"""One classifier's result, laid out as the Explorer does, so that its users and `audit` can read it."""

from pathlib import Path

from replication.names import joined
from replication.report.cells import cell_text
from replication.report.terminal import paragraph, plain_lines, printable
from replication.runner.analysis import Analysis
from replication.tables.filtering import Leaks
from replication.tables.kind import UnavailableError
from replication.tables.provenance import signature


def classifier_text(analysis: Analysis, no: int, *, model: bool) -> str:
    """The figures, and the model if it is asked for, are printed by Weka itself."""
    data = analysis.data
    facts = {
        "Scheme": analysis.learners[no].command,
        "Relation": data.relation or Path(data.name).stem,
        "Instances": analysis.training_rows or len(data),
        "Attributes": len(data.attributes),
        "Test mode": _test_mode(analysis),
        "Class": data.class_attribute.name,
        "Signature": signature(analysis),
    }
    sections = {
        "Run information": "\n".join(
            f"{name + ':':14}{printable(str(fact))}" for name, fact in facts.items()
        ),
        "Classifier model (full training set)": model and analysis.model(no).strip("\n"),
        "Summary": analysis.printout(analysis.predictions[no]),
        "Leak": analysis.leak_free and paragraph(_leak(analysis, no)),
    }
    return plain_lines(
        joined(*(f"=== {title} ===\n\n{text}" for title, text in sections.items() if text), by="\n\n")
    )


def _test_mode(analysis: Analysis) -> str:
    plan, first = analysis.study.evaluation, analysis.splits[0]
    split = f"split {plan.train_percent:g}% train, remainder test"
    mode = {
        "percentage-split": split,
        "random-splits": split,
        "test-set": f"user supplied test set: {len(first.test)} instances",
        "training-set": "evaluate on training data",
    }.get(plan.method, f"{len(analysis.splits) // plan.repeats}-fold cross-validation")
    return joined(mode, plan.repeats > 1 and f"{plan.repeats} runs pooled", by=", ")


def _leak(analysis: Analysis, no: int) -> str:
    leaks = Leaks(analysis.study, analysis)
    name, scale, unit = ("rmse", 1, "") if analysis.is_regression else ("accuracy", 100, "%")
    try:
        before, after = (scale * leaks.measure(str(no), key).value for key in (name, f"{name}_leak_free"))
    except UnavailableError as reason:
        return f"A filter before the split can leak, and {reason}."
    change = f"{cell_text(before, 'number')}{unit} becomes {cell_text(after, 'number')}{unit}"
    return joined(*leaks.notes(), f"Then the {'RMSE' if analysis.is_regression else name} of {change}.")
