"""The Wekas that can be run, and what each holds. Nothing here starts a JVM."""

import io
import re
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from replication.bridge.catalogue import LIBRARIES, packaged_classes
from replication.errors import ReplicationError, nearest
from replication.files import read_bytes
from replication.study.command import WekaCommand
from replication.study.releases import Behaviours, behaviours

BuildName = Literal["bundled", "classic", "published", "own"]

LIBSVM = "weka.classifiers.functions.LibSVM"
_CLASSIFIERS = "weka.classifiers."
_VERSION_FILE = "weka/core/version.txt"


@dataclass(frozen=True)
class Build:
    """One Weka and the jars beside it."""

    name: BuildName
    version: str
    hashes: tuple[str, ...]
    """The SHA-256 of each jar."""
    jars: tuple[Path, ...] = field(compare=False)
    """Weka's first."""
    packages: tuple[str, ...] = ()
    """The name and version of each package or library that was added for a command."""

    @property
    def label(self) -> str:
        origin = {"own": " (own jar)", "published": ""}.get(self.name, f" ({self.name})")
        added = f" with {', '.join(self.packages)}" if self.packages else ""
        return f"Weka {self.version}{origin}{added}"

    @property
    def behaviours(self) -> Behaviours:
        return behaviours(self.version)

    @property
    def classes(self) -> frozenset[str]:
        return _classes(self.jars)

    @property
    def addable_classes(self) -> frozenset[str]:
        """Those that it lacks, and that a package of Weka's makers would add."""
        return frozenset(packaged_classes() if self.behaviours.takes_packages else ()) - self.classes

    def with_jars(self, jars: Sequence[Path], *, package: str | None = None) -> "Build":
        return replace(
            self,
            hashes=(*self.hashes, *map(_hash, jars)),
            jars=(*self.jars, *(jar.resolve() for jar in jars)),
            packages=(*self.packages, package) if package else self.packages,
        )

    def completed(self, command: WekaCommand, under: str = _CLASSIFIERS) -> WekaCommand:
        """`J48` and `trees.j48` become `weka.classifiers.trees.J48`. An unknown name stays as it is.

        `under` starts the names among which to look, as `"weka.filters."` does.
        """
        ending = "." + command.class_name.lstrip(".").casefold()
        for classes in (self.classes, self.addable_classes):
            if matches := [name for name in _under(classes, under) if f".{name}".casefold().endswith(ending)]:
                # A search method of BayesNet is called NaiveBayes too, but lies deeper.
                depth = min(name.count(".") for name in matches)
                first, *others = sorted(name for name in matches if name.count(".") == depth)
                if others:
                    raise ReplicationError(
                        f"{command.class_name} may be {' or '.join([first, *others])}. Give the full name."
                    )
                return replace(command, class_name=first)
        return command

    def lacks(self, command: WekaCommand, under: str = _CLASSIFIERS) -> str | None:
        """Why this build cannot run the command, with the cure; None if it has every class named."""
        first, *others = self.completed(command, under).words()
        for name in (first, *(word for word in others if word.startswith("weka."))):
            if name in self.addable_classes:
                return f"{self.label} has no {name}, which is in the package {packaged_classes()[name].name}."
            if name not in self.classes:
                return f"{self.label} has no class {name}. {self._cure_for(name, under)}"
            library = LIBRARIES.get(name)
            if library and library.suits(self.version) and library.holds not in self.classes:
                return f"{self.label} has no {library.name}, which {name} calls."
        return None

    def _cure_for(self, name: str, under: str) -> str:
        if name in packaged_classes() or name in bundled().classes:
            return f"It is another release's: {bundled().label} can run it."
        known = _under(self.classes | self.addable_classes, under)
        usual = "A command starts with a classifier, as in weka.classifiers.trees.J48 -C 0.25."
        if under != _CLASSIFIERS:
            usual = f"It starts with the name of a class under {under.rstrip('.')}."
        return nearest(name, [full if "." in name else full.rpartition(".")[2] for full in known]) or usual


@cache
def _under(classes: frozenset[str], start: str) -> list[str]:
    return sorted(name for name in classes if name.startswith(start))


@cache
def _classes(jars: tuple[Path, ...]) -> frozenset[str]:
    if len(jars) > 1:
        return frozenset().union(*(_classes((jar,)) for jar in jars))
    files = (name for name in archive_of(jars[0]).namelist() if name.endswith(".class") and "$" not in name)
    return frozenset(name.removesuffix(".class").replace("/", ".") for name in files)


@cache
def archive_of(jar: Path) -> zipfile.ZipFile:
    """In memory, so that no file stays open."""
    return zipfile.ZipFile(io.BytesIO(jar.read_bytes()))


def _hash(jar: Path) -> str:
    return sha256(read_bytes(jar)).hexdigest()


def from_jars(name: BuildName, weka: Path, libsvm: Path | None = None) -> Build:
    digest = _hash(weka)
    try:
        with zipfile.ZipFile(weka) as archive:  # not the kept one, since a user's jar may have been replaced
            (version,) = re.findall(r"^\s*(\d+[.-]\d+(?:[.-]\d+)?)", archive.read(_VERSION_FILE).decode())
    except (zipfile.BadZipFile, KeyError, ValueError):
        raise ReplicationError(f"{weka}: is not a Weka jar. Name the weka.jar of a Weka download.") from None
    build = Build(name, ".".join([*re.split("[.-]", version), "0"][:3]), (digest,), (weka.resolve(),))
    if libsvm is None:
        return build
    build = build.with_jars([libsvm])
    if not (zipfile.is_zipfile(libsvm) and "libsvm.svm" in _classes(build.jars[1:])):
        raise ReplicationError(f"{libsvm}: is not libsvm's jar. Name the libsvm.jar of a libsvm download.")
    return build


@cache
def bundled() -> Build:
    """The Weka inside python-weka-wrapper3."""
    wrapper = find_spec("weka")
    if wrapper is None or wrapper.origin is None:
        raise ReplicationError("python-weka-wrapper3 is not installed. Install this package again.")
    return from_jars("bundled", Path(wrapper.origin).parent / "lib" / "weka.jar")


def answers_as_classic(command: WekaCommand) -> bool:
    """False for what is known to have changed since Weka 3.6: LibSVM, and NaiveBayes's kernel estimator."""
    return not (command.names("LibSVM") or (command.names("NaiveBayes") and "-K" in command.words()))
