"""`replication audit`."""

import logging
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Unpack

from replication.auditing.audit import Audit, audit_on_data, audit_on_paper
from replication.auditing.blanks import blank_sheets, write_blanks
from replication.auditing.estimate import estimate
from replication.auditing.paper import Paper, paper_of, read_paper
from replication.auditing.readings import Settings
from replication.auditing.sensitivity import Sensitivity, sensitivity as vary_readings
from replication.errors import ReplicationError, UndecidedError
from replication.messages import Language, Message, sentences
from replication.plugins import DEFAULT_STUDY
from replication.report.audit_files import audit_csvs, audit_json, sensitivity_csvs
from replication.report.audit_sensitivity import sensitivity_section
from replication.report.audit_tables import audit_sections, illustration, summary
from replication.report.contents import cited_results, table_sections
from replication.report.document import Document
from replication.report.folder import publish, require_usable
from replication.report.headline import Standings, what_ran
from replication.report.outputs import document_files
from replication.report.page import fragment
from replication.runner.options import Keywords, Options
from replication.runner.setup import Setup, prepare, read_setup
from replication.study.model import load_study
from replication.tables.catalogue import Catalogue, catalogues_of
from replication.tables.provenance import opening

_log = logging.getLogger(__name__)

STEM = "verdicts"
"""A run calls its own `audit`, so the two can share a folder."""
RECORD = f"{STEM}.json"


@dataclass(frozen=True)
class Audited:
    opening: tuple[str, ...]
    """Which data was used."""
    verdicts: Audit
    sensitivity: Sensitivity | None = None
    grounds: tuple[Setup, Paper, tuple[Catalogue, ...]] | None = field(
        default=None, repr=False, compare=False
    )
    """What the verdicts were reached on, if data was used."""

    @property
    def disagreements(self) -> list[str]:
        return self.verdicts.disagreements

    def document(self, *, figures: bool = False, lang: Language = "en") -> Document:
        """With `figures`, it also holds the tables that it cites."""
        setup, paper, catalogues = self.grounds or (None, None, ())
        cited = cited_results(setup, paper, catalogues) if setup and paper and figures else None
        sections = audit_sections(self.verdicts, paper, catalogues, cited.tables if cited else None)
        if self.sensitivity:
            stem = STEM if figures else None
            sections.append(
                sensitivity_section(self.verdicts, self.sensitivity, catalogues, figure_stem=stem, lang=lang)
            )
        if cited:
            sections += (section for section in table_sections(cited, lang) if section.blocks)
        told = sentences(*summary(self.verdicts)), *illustration(self.verdicts), *self.opening
        return Document(
            Message("Audit: {title}", title=Message(self.verdicts.title)),
            (what_ran(setup), *told) if setup and cited and cited.tables else told,
            tuple(sections),
            setup.study.citation if setup else "",
            Standings(cited).bars() if cited else None,
        )

    def _repr_html_(self) -> str:
        return fragment(self.document(figures=True))


def audit(
    study: str | Path | None = None,
    *,
    published: str | Path | None = None,
    original: bool = False,
    no_data: bool = False,
    sensitivity: bool = False,
    grid: bool = False,
    vary: str | Iterable[str] | None = None,
    out: str | Path | None = None,
    only: str | Iterable[str] | None = None,
    lang: Language = "en",
    **keywords: Unpack[Keywords],
) -> Audited:
    """Give a verdict on every claim and published cell of a study.

    (a) Are the printed numbers possible? (b) Are they reproduced? (c) Do the conclusions hold on this data?

    Parameters
    ----------
    study : A study file. By default, the one that comes with the package.
    published : A filled sheet, a workbook or a folder, in place of the study's.
    original : The data is the paper's own. Only then is (b) asked.
    no_data : Ask only (a).
    sensitivity : Run again under each other reading, seed and Weka, one at a time.
    grid : Do so under every combination.
    vary : The settings to vary. By default, all that can matter.
    out : A folder for the report. With none, nothing is written.
    only : The tables to compute. By default all, but for the slow `selection` under sensitivity.
    lang : The language of the report.
    **keywords : See `Keywords`.

    >>> _ = Path("paper.csv").write_text("experiment,kappa\\n1,0.5")
    >>> found = audit(init("small.arff", commands="ZeroR"), published="paper.csv", original=True)
    >>> found.disagreements
    ['(b) scores/1/kappa is not reproduced: paper.csv, line 2 has 0.5, and we obtain 0.00']
    """
    options, sheets = Options.given(study, **keywords), None if published is None else Path(published)
    sensitivity = sensitivity or grid or vary is not None
    if out is not None:
        require_usable(Path(out), RECORD)
    if no_data:
        if original or sensitivity or options.replaces_data:
            raise ReplicationError(
                "`no_data` (--no-data) runs nothing. Leave out the options that need data."
            )
        path = options.study or DEFAULT_STUDY
        catalogue = Catalogue(load_study(path))
        catalogue.check(path)
        by_name = dict.fromkeys(catalogue.study.dataset_names, catalogue)
        paper = read_paper(by_name, path, sheets, written=catalogue.study)
        _require_content(paper, path)
        audited = Audited((), audit_on_paper(paper, catalogue))
    else:
        setup = _prepared(options, original=original)
        if only is None:
            kinds = Catalogue(setup.study).kinds.values()
            every = (kind.part or kind.name for kind in kinds if kind.section)
            only = [part for part in every if part != "selection" or not sensitivity]
        catalogues = catalogues_of(setup, only)
        paper = paper_of(setup, catalogues, sheets)
        if original or not sensitivity:
            _require_content(paper, setup.study_path)
        names = vary.split(",") if isinstance(vary, str) else vary
        settings = Settings(setup, catalogues[0].asked or (), names) if sensitivity else None
        audited = _audited(paper, setup, catalogues, settings, original=original, grid=grid)
    if out is not None:
        _write(audited, Path(out), lang)
    return audited


def blank(target: str | Path, study: str | Path | None = None, **keywords: Unpack[Keywords]) -> list[Path]:
    """Write a blank sheet for each table: a workbook if `target` ends in .xlsx, else a folder."""
    setup = read_setup(Options.given(study, **keywords).without_weka())  # only the names of rows are needed
    return write_blanks(blank_sheets(catalogues_of(setup, setup.study.tables)), Path(target))


def _prepared(options: Options, *, original: bool) -> Setup:
    if original and options.engine == "ports":
        raise ReplicationError(
            "`original` (--original) judges a paper, so it needs real Weka, not the ports."
        )
    setup = prepare(options, ports_may_stand_in=not original)
    if original and any(analysis.source.is_stand_in for analysis in setup.analyses):
        raise ReplicationError(
            "`original` (--original) says that the data is the paper's own, but this is a bundled, "
            "model-written stand-in. Give the paper's data, or leave the option out."
        )
    return setup


def _require_content(paper: Paper, study: Path) -> None:
    if not paper.claims and not paper.cells:
        raise ReplicationError(
            f"{study}: has no claims and no published cells, so there is nothing to audit. Write blank "
            "sheets with `replication audit --blank FILE.xlsx`, and give them as `published` (--published)."
        )


def _audited(
    paper: Paper,
    setup: Setup,
    catalogues: tuple[Catalogue, ...],
    settings: Settings | None,
    *,
    original: bool,
    grid: bool,
) -> Audited:
    readings = settings.readings(grid=grid) if settings else []
    started = time.process_time()
    verdicts = audit_on_data(paper, catalogues, original=original)
    if original and not verdicts.judges_anything:
        reasons = dict.fromkeys(cell.reason for cell in verdicts.cells)
        is_our_lack = any(analysis.not_run for analysis in setup.analyses)
        raise (UndecidedError if is_our_lack else ReplicationError)(
            f"Nothing published could be compared: {'; '.join(reasons) or 'no cell is filled'}."
        )
    found = None
    if settings:
        if "scores" in settings.tables:  # every reading's are reported, whether or not a claim asks for them
            _ = [analysis.predictions for analysis in setup.analyses]
        _log.info("%s", estimate(settings, readings, own_seconds=time.process_time() - started))
        found = vary_readings(paper, settings, readings, original=original)
    return Audited(tuple(opening(setup)), verdicts, found, (setup, paper, catalogues))


def _write(audited: Audited, folder: Path, lang: Language) -> None:
    verdicts, found = audited.verdicts, audited.sensitivity
    files = document_files(audited.document(figures=True, lang=lang), STEM, lang) | audit_csvs(verdicts, STEM)
    if found:
        files |= sensitivity_csvs(found, STEM)
    publish(folder, files, RECORD, lambda hashes: audit_json(verdicts, found, outputs=hashes))
    _log.info("Wrote %d files to %s.", len(files) + 1, folder)
