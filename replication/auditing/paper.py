"""All that a paper says: its claims and its published cells, read from the files that a study names."""

import logging
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from replication.auditing.cells import PublishedCell
from replication.auditing.claims import Claim, parse_claims
from replication.auditing.listing import file_key, is_listing, listing_cells
from replication.auditing.sheets import kind_of, require_quoted_commas, sheet_cells
from replication.dataset.sheets import Sheet, read_sheets
from replication.documents import MAX_DOCUMENT_BYTES
from replication.errors import ReplicationError, suggest
from replication.files import decode, read_bytes
from replication.plugins import DEFAULT_STUDY
from replication.runner.setup import Setup
from replication.study.model import BUNDLED, Study, load_study
from replication.tables.catalogue import Catalogue
from replication.tables.kind import Reference

_log = logging.getLogger(__name__)

MAX_PUBLISHED_BYTES = 5_000_000
_SUFFIXES = (".csv", ".tsv", ".xlsx")


@dataclass(frozen=True)
class Paper:
    claims: tuple[Claim, ...]
    cells: tuple[PublishedCell, ...]
    """Those of the sheets, then the numbers that claims quote."""
    files: Mapping[Path, str]
    """The SHA-256 of each file."""

    def about(self, dataset: str) -> "Paper":
        claims = tuple(claim for claim in self.claims if claim.is_about(dataset))
        return Paper(claims, tuple(cell for cell in self.cells if cell.dataset == dataset), self.files)


def paper_of(setup: Setup, catalogues: Sequence[Catalogue], published: Path | None = None) -> Paper:
    written = load_study(setup.study_path) if setup.options.replaces_data else setup.study
    by_name = {catalogue.dataset: catalogue for catalogue in catalogues}
    return read_paper(by_name, setup.study_path, published, written=written)


def read_paper(
    catalogues: Mapping[str, Catalogue], path: Path, published: Path | None, *, written: Study
) -> Paper:
    """`published` replaces the study's own. `written` is the study before any change of data."""
    first = next(iter(catalogues.values()))
    study = first.study
    if published is None and study.published:
        published = _named(study.published, path, "published")
    sheets, files = read_published(published) if published else ([], {})
    cells = _each_once(list(_cells(sheets, written, catalogues)))
    _mention_lost_zeros(cells, first)
    for folder in {file.parent for file in files}:
        # Results name a sheet without its folder, so that they read the same wherever they were made.
        cells = [replace(cell, place=cell.place.removeprefix(f"{folder}{os.sep}")) for cell in cells]
    claims: tuple[Claim, ...] = ()
    if study.claims:
        source = _named(study.claims, path, "claims.toml")
        content = read_bytes(source, limit=MAX_DOCUMENT_BYTES)
        files[source] = sha256(content).hexdigest()
        claims = parse_claims(decode(content, source), source, first)
        _require_datasets(claims, written, source)
    quoted = (
        PublishedCell(reference, printed, f"p. {claim.stated.pages}", dataset, claim.stated.id)
        for claim in claims
        for dataset in filter(claim.is_about, study.dataset_names)
        for reference, printed in claim.figures.items()
    )
    return Paper(claims, (*cells, *quoted), files)


def read_published(path: Path) -> tuple[list[Sheet], dict[Path, str]]:
    """The sheets of a file or a folder, and the SHA-256 of each file."""
    sheets, files = [], {}
    for file in _sheet_files(path):
        content = read_bytes(file, limit=MAX_PUBLISHED_BYTES)
        files[file] = sha256(content).hexdigest()
        sheets += read_sheets(content, str(file))
        if sheets[-1].separator == ",":
            require_quoted_commas(sheets[-1], decode(content, file))
    return sheets, files


def _named(name: str, study_path: Path, bundled_name: str) -> Path:
    return DEFAULT_STUDY.parent / bundled_name if name == BUNDLED else study_path.parent / name


def _sheet_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    # Excel and LibreOffice keep lock files beside an open sheet.
    files = [file for file in path.iterdir() if file.suffix.lower() in _SUFFIXES and file.name[0] not in ".~"]
    if not files:
        raise ReplicationError(f"{path}: holds no CSV or xlsx file. `audit --blank {path}` writes some.")
    return sorted(files, key=Path.as_posix)


def _cells(
    sheets: Sequence[Sheet], written: Study, catalogues: Mapping[str, Catalogue]
) -> Iterator[PublishedCell]:
    first = next(iter(catalogues.values()))
    study = first.study
    entries = list(zip(study.data, study.dataset_names, strict=True))
    if len(written.data) == 1:
        entries.append((written.data[0], ""))
    files = {file_key(entry.file): name for entry, name in entries if entry.file}
    tables = [sheet for sheet in sheets if is_listing(sheet) or kind_of(sheet, first)]
    for sheet in sheets:
        if is_listing(sheet):
            yield from listing_cells(sheet, files, catalogues)
        elif sheet in tables and len(written.data) > len(study.data):
            _log.warning("%s is passed over: its cells are about the study's own data sets.", sheet.source)
        elif sheet in tables:
            yield from sheet_cells(sheet, catalogues)
        elif tables and sheet.name:
            _log.warning("%s is passed over: it has no column `experiment` or `feature`.", sheet.source)
        else:
            raise ReplicationError(
                f"{sheet.source}: has no column `experiment`, `feature` or `command`, so it is not a "
                "table of results. `audit --blank FOLDER` writes sheets to fill in."
            )


def _each_once(cells: list[PublishedCell]) -> list[PublishedCell]:
    first: dict[tuple[str, Reference], PublishedCell] = {}
    for cell in cells:
        earlier = first.setdefault((cell.dataset, cell.reference), cell)
        if earlier.printed.value != cell.printed.value:
            raise ReplicationError(
                f"{cell.place}: gives {cell.name} as {cell.printed}, but {earlier.place} as "
                f"{earlier.printed}. Keep one."
            )
    return list(first.values())


def _mention_lost_zeros(cells: Sequence[PublishedCell], catalogue: Catalogue) -> None:
    """A 0.7 among 0.823s is judged a hundred times less strictly."""
    columns: dict[str, list[PublishedCell]] = {}
    for cell in cells:
        table, key = cell.reference.table, cell.reference.column.key
        if not {(table, key), (table, "")} & set(catalogue.decimals):
            columns.setdefault(f"{catalogue.kinds[table].id}/{key}", []).append(cell)
    for key, own in columns.items():
        loosest = max(own, key=lambda cell: cell.printed.tolerance)
        if any(cell.printed.tolerance < loosest.printed.tolerance for cell in own):
            _log.warning(
                "%s: %s has fewer decimals than others of %s, so it is judged less strictly. If it lost "
                "trailing zeros, give the printed decimals under [decimals] in the study.",
                loosest.place, loosest.printed, key,
            )  # fmt: skip
            return


def _require_datasets(claims: Sequence[Claim], study: Study, source: Path) -> None:
    names = [entry.name for entry in study.data]
    for claim in (claim.stated for claim in claims):
        if claim.data is not None and claim.data not in names:
            raise ReplicationError(
                f"{source}: claim {claim.id!r}: the study has no data set {claim.data!r}. "
                f"{suggest(claim.data, names)}"
            )
