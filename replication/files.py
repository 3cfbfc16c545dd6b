"""Reading users' files and writing ours."""

import codecs
import logging
import os
import secrets
import shutil
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from replication.errors import ReplicationError

_log = logging.getLogger(__name__)
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # `decode` has its own message

MAX_FILE_BYTES = 200_000_000
_CODE_PAGE = "cp1254"
_ENCODING_CURE = "Save it as UTF-8, or name a data file's encoding."


def paths_of(given: str | Path | Iterable[str | Path]) -> tuple[Path, ...]:
    """For a parameter that takes one path, or a list of them."""
    return (Path(given),) if isinstance(given, str | Path) else tuple(map(Path, given))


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


def decode(data: bytes, source: str | Path, *, encoding: str | None = None, compose: bool = True) -> str:
    r"""Text with plain newlines. A byte-order mark decides; else `encoding`, or UTF-8 and then Windows-1254.

    Parameters
    ----------
    data : A file's bytes.
    source : Its name, for messages.
    encoding : The name of an encoding, such as `"cp1252"`.
    compose : Join letters and their accents. Labels that go to Weka must stay as they are.

    >>> decode(b"caf\xe9\r\n", "menu.txt", encoding="latin-1")
    'café\n'
    """
    from bs4 import UnicodeDammit

    tried = [_codec(encoding)] if encoding else ["utf-8", _CODE_PAGE]
    found = UnicodeDammit(data, user_encodings=tried)
    text, used = found.unicode_markup or "", found.original_encoding
    # Past the encodings that it was given, the library guesses.
    guessed = used not in (*tried, found.detector.sniffed_encoding) or found.contains_replacement_characters
    if "\0" in text or (text and guessed):
        expected = encoding or "UTF-8, UTF-16 or Windows-1254"
        raise ReplicationError(f"{source}: is not text in {expected}. {_ENCODING_CURE}")
    if used == _CODE_PAGE and not encoding:
        _log.warning(
            "%s is not UTF-8, and is read as Windows-1254. If that is wrong: %s", source, _ENCODING_CURE
        )
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text) if compose else text


def _codec(encoding: str) -> str:
    try:
        "".encode(encoding)  # refuses codecs such as zip, which are not for text
        return codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise ReplicationError(
            f"{encoding!r} is not an encoding. Name one such as cp1252 or latin-1."
        ) from None


def read_text(path: Path, *, limit: int = MAX_FILE_BYTES) -> str:
    return decode(read_bytes(path, limit=limit), path)


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace `path` whole or not at all. It keeps its permissions. Text is written as UTF-8."""
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            replaces = path.is_file()
            draft.touch(0o600 if replaces else 0o666)  # the content may be private
            draft.write_bytes(content.encode() if isinstance(content, str) else content)
            if replaces:
                with suppress(OSError):  # some file systems have no permissions to set
                    shutil.copymode(path, draft)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from error


def cannot_write(path: Path, error: OSError) -> ReplicationError:
    reason = os.strerror(error.errno) if error.errno else error
    return ReplicationError(f"{path}: cannot be written ({reason}). Free some space or choose another place.")
