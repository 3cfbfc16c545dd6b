"""Reading users' files and writing ours."""

import os
import secrets
import unicodedata
from pathlib import Path

from replication.errors import ReplicationError

MAX_FILE_BYTES = 200_000_000


def read_bytes(path: Path, *, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise ReplicationError(f"{path}: cannot be read ({error.strerror}). Check the path.") from error
    except ValueError as error:
        raise ReplicationError(f"{str(path)!r}: is not a path ({error}). Correct it.") from None
    if len(data) > limit:
        raise ReplicationError(f"{path}: is over the limit of {limit / 1e6:g} MB. Use a smaller file.")
    return data


def decode(data: bytes, source: str | Path) -> str:
    """Text with composed letters and plain newlines, from UTF-8, UTF-16 or Windows-1254."""
    from charset_normalizer import from_bytes

    # Markup and tables of symbols are not a sign of a wrong encoding, hence the lax threshold.
    match = from_bytes(
        data, cp_isolation=["utf_8", "utf_16", "cp1254"], threshold=10, preemptive_behaviour=False
    ).best()
    if match is None or "\0" in (text := str(match)):
        raise ReplicationError(f"{source}: is not text in UTF-8, UTF-16 or Windows-1254. Save it as UTF-8.")
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, *, limit: int = MAX_FILE_BYTES) -> str:
    return decode(read_bytes(path, limit=limit), path)


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace `path` whole or not at all. Text is written as UTF-8."""
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content.encode() if isinstance(content, str) else content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from error


def cannot_write(path: Path, error: OSError) -> ReplicationError:
    reason = os.strerror(error.errno) if error.errno else error
    return ReplicationError(f"{path}: cannot be written ({reason}). Free some space or choose another place.")
