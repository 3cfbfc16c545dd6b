"""`replication run`."""

import logging
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from replication.auditing.audit import Audit, audit_analyses
from replication.auditing.paper import paper_of
from replication.comparison.experiments import compare_data
from replication.comparison.results import Comparison
from replication.errors import ReplicationError
from replication.report.audit_files import audit_csvs, with_published
from replication.report.audit_tables import audit_section, brief
from replication.report.comparison import comparison_sections
from replication.report.folder import publish, require_usable
from replication.report.outputs import run_files
from replication.runner import manifest
from replication.runner.execute import Runner
from replication.runner.setup import Options, Setup, prepare
from replication.tables.build import Skipped, build_tables, parse_parts
from replication.tables.results import Results, opening
from replication.tables.table import Table

_log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False, repr=False)
class Run(Results):
    audit: Audit | None = None
    """None if the audit was left out, or the study has no claims and no published cells."""
    paper_files: Mapping[Path, str] = field(default_factory=dict)
    """The SHA-256 of each file of claims or published cells."""
    comparison: Comparison | None = None
    """Weka beside the ports, if the part `ports` was asked for."""


def run(
    study: str | Path | None = None,
    *,
    corpus: str | Path | None = None,
    data: str | Path | None = None,
    out: str | Path | None = None,
    only: str | Iterable[str] | None = None,
    seed: int | None = None,
    assume: Mapping[str, str] | None = None,
    class_name: str | None = None,
    positive: str | None = None,
    weka: str | Path | None = None,
    libsvm: str | Path | None = None,
    engine: str = "weka",
    stock: bool = False,
    lang: Literal["en", "tr"] = "en",
    jobs: int | None = None,
    cache: bool = True,
    heap: str | None = None,
    scheduler: str | None = None,
    show: Callable[[str | Table], None] = lambda _: None,
) -> Run:
    """Run a study, by default the thesis's, and return its tables: `run(only="5.3")["5.3"]` is a DataFrame.

    `corpus` or `data` replaces the study's data. `only` names tables; `assume` maps assumptions to
    readings. `weka` is `"bundled"`, `"classic"` or a jar, and `engine="ports"` uses no Java at all.
    `stock` has Weka's own classes do everything, without the cache. Files are written only if `out`
    names a folder, with the reports' headings in `lang`.
    `show` is given each paragraph and table as soon as it is ready.
    """
    options = Options.given(
        study=study, corpus=corpus, data=data, seed=seed, assume=assume, class_name=class_name,
        positive=positive, weka=weka, libsvm=libsvm, engine=engine, stock=stock,
    )  # fmt: skip
    wanted = None if only is None else parse_parts(only)
    if out is not None:
        require_usable(Path(out), manifest.NAME)
    setup = prepare(options, Runner(jobs=jobs, cache=cache and not stock, heap=heap, scheduler=scheduler))
    parts = wanted or setup.study.tables
    paper = paper_of(setup) if "audit" in parts else None  # read first, so that a fault in it shows at once
    for text in opening(setup):
        show(text)
    tables, skipped = [], []
    for analysis in setup.analyses:
        for made in build_tables(analysis, parts):
            if isinstance(made, Skipped):
                _log.warning("%s", made)
                skipped.append(made)
            else:
                show(made)
                tables.append(with_published(made, paper) if paper else made)
    audit = None
    if paper and (paper.claims or paper.cells):
        audit = audit_analyses(paper, setup.analyses, parts, original=False)
        for block in brief(audit):
            show(block)
    comparison = _compared(setup) if "ports" in parts else None
    if out is not None and not (tables or audit or comparison):
        raise ReplicationError(
            f"No table could be made, so {out} is left as it was. Ask for others with --only."
        )
    results = Run(
        setup,
        parts,
        tuple(tables),
        tuple(dict.fromkeys(skipped)),
        audit,
        paper.files if paper else {},
        comparison,
    )
    if out is not None:
        _write(results, Path(out), lang)
    return results


def _compared(setup: Setup) -> Comparison:
    if setup.engine.build is None or setup.engine.without_classic:
        raise ReplicationError(
            "The part `ports` sets ports beside real Weka, which this run lacks. Leave it out."
        )
    numbers = [each.no for each in setup.study.experiments]
    return Comparison(
        setup, tuple(compare_data(each, numbers, (), {}, steps=True) for each in setup.analyses)
    )


def outputs(results: Run, folder: Path, lang: str = "en") -> tuple[dict[str, str], manifest.Manifest]:
    """The files that a run writes to `folder`, and its manifest."""
    audit, comparison = results.audit, results.comparison
    ports = comparison_sections(comparison, for_terminal=False, figure="figure-ports") if comparison else ()
    files = run_files(results, leading=[audit_section(audit)] if audit else [], trailing=ports, lang=lang)
    files |= audit_csvs(audit, "audit") if audit else {}
    return files, manifest.make_manifest(results.setup, results.parts, folder, results.paper_files)


def _write(results: Run, folder: Path, lang: str) -> None:
    files, record = outputs(results, folder, lang)
    publish(folder, files, manifest.NAME, record.text)
    _log.info("Wrote %d files to %s.", len(files) + 1, folder)
