"""The sections on how a run was made: its assumptions, and how to make it again."""

import shlex
from collections.abc import Iterator
from pathlib import Path

from replication import __version__
from replication.messages import Language, Message
from replication.report.audit_tables import text_table
from replication.report.document import Code, Section
from replication.tables.results import Results
from replication.tables.table import Column, Table


def assumptions_section(results: Results) -> Section:
    """Only those that can change a number of this run."""
    assumptions = results.setup.study.assumptions
    matter = {
        name for analysis in results.setup.analyses for name in analysis.open_assumptions(results.parts)
    }
    rows = tuple(
        (
            name,
            reading,
            ", ".join(other for other in assumptions.readings()[name] if other != reading),
            Message(type(assumptions).model_fields[name].description or ""),
        )
        for name, reading in assumptions
        if name in matter
    )
    headings = ("Assumption", "Reading", "Other readings", "Meaning")
    note = (
        "A reading is one way to settle an assumption. To try another: replication run --assume NAME=READING"
    )
    table = text_table("assumptions", "What the paper leaves open", headings, rows, note)
    return Section("assumptions", "Assumptions", (table,) if rows else ())


def reproduction_section(results: Results, lang: Language) -> Section:
    setup = results.setup
    files = setup.files
    if build := setup.engine.needs():
        files |= zip(build.jars, build.hashes, strict=True)
    inputs = Table(
        "inputs",
        "Inputs",
        (Column("file", "File"), Column("sha256", "SHA-256, first 16 digits")),
        tuple((path.name, digest[:16]) for path, digest in files.items()),
    )
    blocks = (
        Message(
            "Made by replication {version}. The first command makes this report again, given in a folder "
            "that holds any files it names. The second checks a folder of results against its manifest.json, "
            "which records every input, version and option.",
            version=__version__,
        ),
        Code(f"{shlex.join(_run_command(results, lang))}\nreplication verify results"),
        inputs,
    )
    return Section("reproduce", "How to reproduce", blocks)


def _run_command(results: Results, lang: Language) -> Iterator[str]:
    """Files go by their bare names, so that a report is the same wherever its inputs lay."""
    options, study = results.setup.options, results.setup.study
    only = ",".join(study.labels.get(part, part) for part in results.parts)
    yield from ("replication", "run")
    if options.study:
        yield _name(options.study)
    flags = {
        "--corpus": options.corpus and _name(options.corpus),
        "--data": options.data and _name(options.data),
        "--class": options.class_name,
        "--positive": options.positive,
        "--encoding": options.encoding,
        "--seed": options.seed,
        "--weka": _name(Path(str(options.weka))) if options.names_jar else options.weka,
        "--libsvm": options.libsvm and _name(options.libsvm),
        "--engine": None if options.engine == "weka" else options.engine,
        "--only": None if results.parts == results.catalogues[0].parts(study.tables) else only,
        "--lang": None if lang == "en" else lang,
    }
    for flag, value in flags.items():
        yield from () if value is None else (flag, str(value))
    for jar in options.jars:
        yield from ("--jar", _name(jar))
    for name, reading in options.assume.items():
        yield from ("--assume", f"{name}={reading}")
    if options.regression:
        yield "--regression"
    if options.stock:
        yield "--stock"


def _name(path: Path) -> str:
    name = path.resolve().name if path.name in ("", "..") else path.name
    return f"./{name}" if name.startswith("-") else name
