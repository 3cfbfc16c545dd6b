"""Finding or fetching Weka 3.6 with libsvm, which can be made to answer as Weka 3.5.6 did."""

import logging
import shutil
import subprocess
import tempfile
from pathlib import Path

from replication.bridge.builds import Build, from_jars
from replication.errors import ReplicationError
from replication.files import write_atomically
from replication.folders import cache_folder, preferred_cache_folder

_log = logging.getLogger(__name__)

SYSTEM_JARS = Path("/usr/share/java")
_PACKAGES = ("weka", "libsvm3-java")
_FETCH_SECONDS = 120


class ClassicUnavailableError(ReplicationError):
    def __init__(self, reason: str) -> None:
        super().__init__(f"Weka 3.6 with libsvm (the classic build) cannot be had: {reason}. {how_to_get()}")


def how_to_get() -> str:
    return (
        f"To get it, run `sudo apt-get install {' '.join(_PACKAGES)}`, or put weka.jar from Weka 3.6.14 and "
        f"libsvm.jar from libsvm 3.24 in {preferred_cache_folder() / 'classic'}."
    )


def find_classic() -> Build | None:
    """From the system or the cache, without fetching."""
    folders = (SYSTEM_JARS, preferred_cache_folder() / "classic", cache_folder() / "classic")
    return next(filter(None, map(_build_in, folders)), None)


def classic() -> Build:
    if build := find_classic():
        return build
    folder = cache_folder() / "classic"
    if not shutil.which("apt-get"):
        raise ClassicUnavailableError("it is not installed, and there is no apt-get to fetch it with")
    _log.info("Fetching Weka 3.6 and libsvm (7 MB) with apt into %s. This happens once.", folder)
    try:
        with tempfile.TemporaryDirectory() as scratch:
            fetched = _build_in(_fetch(Path(scratch)))
            if fetched is None:
                raise ClassicUnavailableError("apt's weka package is not Weka 3.6")
            return keep(fetched, folder)
    except (OSError, subprocess.SubprocessError) as error:
        said = (getattr(error, "stderr", None) or b"").decode(errors="replace").strip().splitlines()
        raise ClassicUnavailableError(f"apt could not fetch it ({said[-1] if said else error})") from error


def keep(build: Build, folder: Path) -> Build:
    """A copy of a classic build in `folder`, under the names by which it is found again."""
    copies = folder / "weka.jar", folder / "libsvm.jar"
    for jar, copy in zip(build.jars, copies, strict=True):
        write_atomically(copy, jar.read_bytes())
    return from_jars("classic", *copies)


def _build_in(folder: Path) -> Build | None:
    libsvm = [jar for jar in (folder / "libsvm.jar", folder / "libsvm3.jar") if jar.is_file()]
    if not libsvm or not (folder / "weka.jar").is_file():
        return None
    build = from_jars("classic", folder / "weka.jar", libsvm[0])
    return build if build.series == 6 else None


def _fetch(scratch: Path) -> Path:
    """Unpack the packages under `scratch`. With lists and a cache of its own, apt needs no root."""

    def run(*command: str | Path) -> None:
        subprocess.run(command, cwd=scratch, check=True, capture_output=True, timeout=_FETCH_SECONDS)

    (scratch / "lists" / "partial").mkdir(parents=True)
    (scratch / "cache" / "archives" / "partial").mkdir(parents=True)
    settings = (
        f"Dir::State::lists={scratch / 'lists'}",
        f"Dir::Cache={scratch / 'cache'}",
        "Acquire::Retries=0",
        "Acquire::http::Timeout=15",
        "Acquire::Languages=none",
    )
    apt = ("apt-get", "-q", *(word for setting in settings for word in ("-o", setting)))
    run(*apt, "update")
    run(*apt, "download", *_PACKAGES)
    for package in scratch.glob("*.deb"):
        run("dpkg-deb", "--extract", package, scratch / "unpacked")
    return scratch / "unpacked" / "usr" / "share" / "java"
