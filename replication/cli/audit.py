from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from typer import Argument, Option

from replication.cli import options
from replication.errors import ReplicationError

_DATA_SUFFIXES = (".arff", ".csv", ".tsv", ".xlsx", ".xrff", ".gz")
_FOR_STUDIES = ("corpus", "assume", "engine", "regression")


def register(app: typer.Typer) -> None:
    app.command("audit")(_audit)


@options.shared(*(name for name in options.DATA if name != "data"), "engine", *options.WORK)
def _audit(
    given: options.Given,
    files: Annotated[
        list[Path] | None,
        Argument(
            metavar="[RESULT…|STUDY]",
            help="Text that Weka printed, or a study (.toml). By default, the thesis's.",
        ),
    ] = None,
    data: Annotated[
        list[Path] | None,
        Option(
            metavar="FILE", help="The data that the results are of (repeatable), or in place of the study's."
        ),
    ] = None,
    test: Annotated[
        Path | None, Option(metavar="FILE", help="The test file, for a result that had one.")
    ] = None,
    commands: Annotated[
        list[str] | None,
        Option("-c", "--command", help="The scheme, for a result that does not name it. Repeatable."),
    ] = None,
    filters: Annotated[
        list[str] | None,
        Option("--filter", help="A filter that ran first, for a result that names none. Repeatable."),
    ] = None,
    folds: Annotated[
        int | None, Option(help="The number of folds, for a result that does not give it.")
    ] = None,
    split: Annotated[
        float | None,
        Option(metavar="PERCENT", help="The share trained on, for a result that does not give it."),
    ] = None,
    budget: Annotated[
        float | None,
        Option(metavar="SECONDS", help="How long to search for a result's setting. By default, 120."),
    ] = None,
    published: Annotated[
        Path | None,
        Option(metavar="FILE", help="Filled sheets: a CSV file, a folder of them, or a workbook."),
    ] = None,
    original: Annotated[
        bool, Option("--original", help="The data is the paper's own: judge the printed numbers by it.")
    ] = False,
    no_data: Annotated[bool, Option("--no-data", help="Only ask whether the numbers are possible.")] = False,
    blank: Annotated[
        Path | None, Option(metavar="DIR|FILE.xlsx", help="Write blank sheets to fill in, and stop.")
    ] = None,
    sensitivity: Annotated[
        bool, Option("--sensitivity", help="Run again under each other reading, seed and Weka.")
    ] = False,
    grid: Annotated[bool, Option("--grid", help="Sensitivity over every combination.")] = False,
    vary: Annotated[
        str | None, Option(metavar="LIST", help="Sensitivity over these only: weka, seed, or assumptions.")
    ] = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="Also write a report, CSV and JSON here.")] = None,
    only: Annotated[str | None, Option(metavar="LIST", help="Compute only these tables.")] = None,
    lang: options.Language = "en",
    as_json: options.AsJson = False,
) -> None:
    """Give a verdict on text that Weka printed, or on every claim and published cell of a study.

    Exits with 1 if a printed number is impossible or is not reproduced, or if a conclusion fails on data
    other than a stand-in. Otherwise exits with 3 if anything is undecided, or could not be run.

    Example: replication audit result.txt --data diabetes.arff
    """
    of_texts = {
        "test": test,
        "commands": commands,
        "filters": filters,
        "folds": folds,
        "split": split,
        "budget": budget,
    }
    of_texts = {name: value for name, value in of_texts.items() if value is not None}
    if files and not any(file.suffix.lower() == ".toml" for file in files):
        unsuited = {name: name in given for name in _FOR_STUDIES} | {"lang": lang != "en"}
        of_studies = {
            "published": published,
            "blank": blank,
            "sensitivity": sensitivity,
            "grid": grid,
            "vary": vary,
            "only": only,
        }
        _refuse(
            [name for name, value in (unsuited | of_studies).items() if value],
            "a study, whose name ends in .toml",
        )
        _audit_texts(files, [] if no_data else data or [], as_json, out=out, **of_texts, **given)
    _refuse(
        [name if name == "folds" else name.removesuffix("s") for name in of_texts],
        "text that Weka printed",
    )
    study = files[0] if files else None
    if len(files or ()) > 1 or len(data or ()) > 1:
        raise ReplicationError(
            "A study is audited alone, with one --data at most. List more data in the study."
        )
    if data:
        given["data"] = data[0]

    from replication.commands import audit
    from replication.report.audit_files import audit_json
    from replication.report.audit_tables import illustration, summary
    from replication.report.terminal import paragraph, printable, section_text

    if blank:
        print(*audit.blank(blank, study, **given), sep="\n")
        return
    audited = audit.audit(
        study, published=published, original=original, no_data=no_data, sensitivity=sensitivity, grid=grid,
        vary=vary, out=out, only=only, lang=lang, **given,
    )  # fmt: skip
    if as_json:
        print(audit_json(audited.verdicts, audited.sensitivity), end="")
    else:
        for text in audited.opening:
            print(paragraph(text), end="\n\n")
        for section in audited.document().sections:
            print(section_text(section))
        # The tables are long, and the end is what stays on the screen.
        endings = (*audited.disagreements, *audited.verdicts.undecided)
        print(
            *map(paragraph, [*summary(audited.verdicts), *illustration(audited.verdicts)]),
            *map(printable, endings),
            sep="\n",
        )
    raise typer.Exit(options.EXIT_STATUS[audited.verdicts.verdict])


def _refuse(names: list[str], kind: str) -> None:
    if names:
        raise ReplicationError(f"--{names[0]} goes with {kind}. Leave it out.")


def _start_java(jobs: int | None, heap: str | None) -> None:
    """Java takes as long to start as the audit's modules take to load, so the two go on side by side."""
    from replication.bridge.builds import bundled
    from replication.runner.execute import Runner

    Runner(jobs=jobs, heap=heap).warm_up(bundled())


def _audit_texts(files: list[Path], data: list[Path], as_json: bool, **keywords: Any) -> NoReturn:
    if data and not keywords.keys() & {"weka", "jars", "scheduler"}:
        _start_java(keywords.get("jobs"), keywords.get("heap"))

    from replication.commands.audit_text import audit_text
    from replication.report.terminal import paragraph, section_text

    # In `--data a.arff b.arff`, the second file arrives among the results.
    more = [file for file in files[1:] if data and file.suffix.lower() in _DATA_SUFFIXES]
    audited = audit_text([file for file in files if file not in more], [*data, *more], **keywords)
    if as_json:
        print(audited.json(), end="")
    else:
        document = audited.document()
        print(*map(section_text, document.sections), *map(paragraph, document.opening), sep="\n")
    raise typer.Exit(options.EXIT_STATUS[audited.verdict])
