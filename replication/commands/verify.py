"""`replication verify`."""

from dataclasses import dataclass
from pathlib import Path

from replication import __version__
from replication.auditing.verification import Difference, output_differences, setting_differences
from replication.commands.run import outputs, run
from replication.errors import ReplicationError
from replication.runner.manifest import NAME, Manifest, read_manifest
from replication.runner.setup import Options


@dataclass(frozen=True)
class Verification:
    differences: tuple[Difference, ...]
    files: int
    """How many output files were compared."""
    notes: tuple[str, ...]

    @property
    def identical(self) -> bool:
        return not self.differences


def verify(
    folder: str | Path,
    *,
    weka: str | Path | None = None,
    libsvm: str | Path | None = None,
    jobs: int | None = None,
    heap: str | None = None,
    scheduler: str | None = None,
) -> Verification:
    """Make the run in `folder` again from its manifest, without the cache, and say what differs.

    The folder is only read. `weka` and `libsvm` try another build; for a run made with a jar of one's own
    they are required, since a jar is code, and a manifest may come from a stranger.
    """
    folder = Path(folder).parent if Path(folder).name == NAME else Path(folder)
    recorded = read_manifest(folder)
    options = _on_real_weka(recorded, folder, weka, libsvm)
    again = run(**dict(options), only=recorded.tables, cache=False, jobs=jobs, heap=heap, scheduler=scheduler)
    fresh, now = outputs(again, folder)
    differences = (*setting_differences(recorded, now), *output_differences(recorded, folder, fresh))
    notes = ["The run was made with --engine ports, so it was made again with the ports, not with Weka."] * (
        now.weka is None
    )
    if recorded.replication != __version__:
        notes.append(f"The run was made by release {recorded.replication}; this is {__version__}.")
    return Verification(differences, len(recorded.outputs), tuple(notes))


def _on_real_weka(
    recorded: Manifest, folder: Path, weka: str | Path | None, libsvm: str | Path | None
) -> Options:
    options = recorded.options_at(folder)
    if weka:
        return options.changed(weka=str(weka), libsvm=libsvm, engine="weka")
    if options.names_jar or options.libsvm:
        raise ReplicationError(
            f"{folder / NAME}: the run used the jar {options.weka}. A jar is code, so name it yourself with "
            "--weka (and --libsvm) if you trust it."
        )
    # Named outright, a missing classic build is an error, and no port stands in for it.
    needs_classic = options.engine == "weka" and not options.weka and recorded.study.weka_series <= 6
    return options.changed(weka="classic") if needs_classic else options
