"""What differs between a recorded run and the same run made again."""

import csv
import io
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256
from itertools import zip_longest
from pathlib import Path
from typing import Literal

from replication.files import read_bytes, read_text
from replication.runner.manifest import Manifest
from replication.study.format_1 import migrated_table

Kind = Literal["data", "weka", "option", "file", "cell"]

_CELLS_SHOWN = 20
_ROW_KEYS = ("experiment", "row", "feature", "value", "class")


@dataclass(frozen=True)
class Difference:
    kind: Kind
    where: str
    recorded: str
    now: str

    def __str__(self) -> str:
        return f"{self.kind}: {self.where}: recorded {self.recorded}, now {self.now}"


def setting_differences(recorded: Manifest, now: Manifest) -> Iterator[Difference]:
    for name in sorted({*recorded.inputs, *now.inputs}):
        hashes = [manifest.inputs.get(name) for manifest in (recorded, now)]
        # The study that comes with the package changes with the release, and so is run as it was recorded.
        if hashes[0] != hashes[1] and not (
            name.startswith("<weka_configs>") and recorded.replication != now.replication
        ):
            then, current = (f"SHA-256 {digest[:12]}…" if digest else "absent" for digest in hashes)
            yield Difference("data", name, then, current)
    if are_classic(recorded, now):
        recorded, now = (_with_added_jars_only(manifest) for manifest in (recorded, now))
    groups: dict[Kind, set[str]] = {"weka": {"weka", "engines"}, "option": {"study", "seed"}}
    for kind, fields in groups.items():
        before, after = (
            dict(_leaves(manifest.model_dump(mode="json", include=fields))) for manifest in (recorded, now)
        )
        for place in dict.fromkeys([*before, *after]):
            # A data path is relative to wherever the run was started; its hash is compared above.
            if before.get(place) != after.get(place) and not place.endswith((".file", ".corpus")):
                yield Difference(kind, place, repr(before.get(place)), repr(after.get(place)))


def are_classic(*manifests: Manifest) -> bool:
    """Debian and Weka's makers each compile that release, so its jars differ from machine to machine."""
    return all(manifest.weka and manifest.weka.build == "classic" for manifest in manifests)


def _with_added_jars_only(manifest: Manifest) -> Manifest:
    weka = manifest.weka
    assert weka
    added = weka.jars[len(weka.jars) - len(weka.packages) :]
    return manifest.model_copy(update={"weka": weka.model_copy(update={"jars": added})})


def _leaves(value: object, place: str = "") -> Iterator[tuple[str, object]]:
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value, start=1):
            yield from _leaves(inner, f"{place}.{key}".lstrip("."))
    else:
        yield place, value


def output_differences(recorded: Manifest, folder: Path, fresh: Mapping[str, str]) -> Iterator[Difference]:
    """CSV files are compared cell by cell. The others only present them, so just their hashes are checked."""
    for name, digest in recorded.outputs.items():
        path = folder / Path(name).name
        if not path.is_file():
            yield Difference("file", name, "present", "absent")
        elif not name.endswith(".csv"):
            if sha256(read_bytes(path).replace(b"\r\n", b"\n")).hexdigest() != digest:
                yield Difference("file", name, "as the run wrote it", "edited")
        elif name not in fresh:
            yield Difference("file", name, "present", "not made")
        else:
            yield from _cell_differences(name, migrated_table(read_text(path)), fresh[name])


def _cell_differences(name: str, recorded: str, now: str) -> Iterator[Difference]:
    if recorded == now:
        return
    before, after = (list(csv.reader(io.StringIO(text))) for text in (recorded, now))
    if before and set(before[0]) < set(after[0]):  # a later release has added columns
        after = [[row[after[0].index(column)] for column in before[0]] for row in after]
    header = after[0]
    absent: list[str] = []
    found = [
        Difference(
            "cell", f"{name}, line {line}{_row_name(header, new)}, column {column}", repr(then), repr(current)
        )
        for line, (old, new) in enumerate(zip_longest(before, after, fillvalue=absent), start=1)
        if old != new
        for column, then, current in zip_longest(header, old, new)
        if not _same(then, current)
    ]
    yield from found[:_CELLS_SHOWN]
    if len(found) > _CELLS_SHOWN:
        yield Difference("cell", name, f"{len(found) - _CELLS_SHOWN} further cells", "different")


def _row_name(header: list[str], row: list[str]) -> str:
    keys = [f"{key} {cell}" for key, cell in zip(header, row, strict=False) if key in _ROW_KEYS]
    return f" ({', '.join(keys)})" if keys else ""


def _same(then: str | None, now: str | None) -> bool:
    """Another processor may round the last bits of a probability otherwise."""
    try:
        return then == now or abs(float(then or "") - float(now or "")) <= 1e-12
    except ValueError:
        return False
