"""An output folder that holds one whole run, and whose other files are the user's."""

import json
import logging
import os
import shutil
from collections.abc import Callable, Mapping
from hashlib import sha256
from pathlib import Path

from filelock import FileLock

from replication.errors import ReplicationError
from replication.files import cannot_write
from replication.overwriting import require_replaceable

_log = logging.getLogger(__name__)

_LOCK = ".replication.lock"
_DRAFT = ".replication-draft"
_READY = ".replication-ready"
_PLAN = ".obsolete.json"


def require_usable(folder: Path, record: str) -> None:
    """Fail before the work is done, not after."""
    existing = next(place for place in (folder, *folder.absolute().parents) if place.exists())
    if not existing.is_dir() or not os.access(existing, os.W_OK):
        raise ReplicationError(f"{folder}: is not a folder that can be written. Choose another.")
    _recorded(folder, record)


def publish(
    folder: Path, files: Mapping[str, str], record: str, record_text: Callable[[dict[str, str]], str]
) -> None:
    """Replace the earlier output with `files`.

    `record_text` puts their hashes under `outputs` in the JSON of the file `record`. That is how the next
    call tells our files from the user's. Nothing in the folder changes until every new file is on disk.
    """
    hashes = {name: sha256(text.encode()).hexdigest() for name, text in files.items()}
    files = {**files, record: record_text(hashes)}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / _LOCK):
            _move_in(folder)  # what a run that was killed while moving left undone
            ours = _recorded(folder, record)
            for name in hashes:
                require_replaceable(folder / name, files[name], is_ours=lambda path: path.name in ours)
            untouched = {name for name, digest in ours.items() if _digest(folder / name) == digest}
            draft = folder / _DRAFT
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir()
            try:
                for name, text in files.items():
                    (draft / name).write_bytes(text.encode())
                (draft / _PLAN).write_text(json.dumps(sorted(untouched - set(files))), encoding="utf-8")
                for name in set(ours) - untouched:
                    _set_aside(folder / name)
                draft.rename(folder / _READY)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
            _move_in(folder)
    except OSError as error:
        raise cannot_write(folder, error) from error


def _move_in(folder: Path) -> None:
    ready = folder / _READY
    if ready.is_symlink() or not ready.is_dir():
        return
    try:
        if (ready / _PLAN).exists():
            for name in json.loads((ready / _PLAN).read_bytes()):
                (folder / Path(name).name).unlink(missing_ok=True)
            (ready / _PLAN).unlink()
        for file in list(ready.iterdir()):
            file.replace(folder / file.name)
        ready.rmdir()
    except KeyboardInterrupt:
        _move_in(folder)  # stopping halfway would leave a mix of two runs
        raise


def _recorded(folder: Path, record: str) -> dict[str, str]:
    if not (folder / record).exists():
        return {}
    try:
        outputs = json.loads((folder / record).read_bytes())["outputs"]
        return {name: digest for name, digest in outputs.items() if name == Path(name).name}
    except (ValueError, LookupError, TypeError, AttributeError):
        raise ReplicationError(
            f"{folder / record}: is not from a run, or is damaged. Move it, or choose another folder."
        ) from None


def _digest(path: Path) -> str | None:
    return sha256(path.read_bytes()).hexdigest() if path.is_file() else None


def _set_aside(path: Path) -> None:
    if digest := _digest(path):
        kept = path.replace(path.with_name(f"{path.stem}.edited-{digest[:6]}{path.suffix}"))
        _log.warning("%s was changed after it was written; that version is kept as %s.", path, kept.name)
