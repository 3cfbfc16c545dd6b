"""Which Weka runs: the one that the user names, else the one that the study states, else the nearest."""

import zipfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from replication.bridge import attribute_selection, filters
from replication.bridge.builds import Build, bundled, from_jars
from replication.bridge.classic import classic
from replication.bridge.published import nearest_release, release, with_packages
from replication.errors import ReplicationError, UndecidedError, UnobtainableError
from replication.runner.engines import Engine, PortEngine, StandInEngine, StockEngine, WekaEngine
from replication.runner.options import Options, names_jar
from replication.study.command import WekaCommand
from replication.study.model import DataEntry, Selector, Study
from replication.study.releases import CLASSIC_VERSION, published_releases, substitutes

_TOOLS = filters.PACKAGE, attribute_selection.PACKAGE


def choose_engine(study: Study, options: Options, *, ports_may_stand_in: bool = True) -> Engine:
    if options.engine == "ports":
        if options.weka or options.libsvm or options.jars or options.stock:
            raise ReplicationError("The ports run no Weka. Leave out `weka`, `libsvm`, `jars` and `stock`.")
        return PortEngine(study.weka)
    engine = engine_of_release(study.weka, commands_of(study), options)
    misses_classic = engine.build.name == "bundled" and CLASSIC_VERSION in substitutes(study.weka)
    if misses_classic and ports_may_stand_in and not (options.weka or options.stock):
        return StandInEngine(engine.build, engine.reason)
    return engine


def commands_of(study: Study) -> list[WekaCommand]:
    classifiers = [experiment.weka_command for experiment in study.experiments]
    return [*classifiers, *tools_of(study.data, study.selectors)]


def tools_of(entries: Sequence[DataEntry], selectors: Sequence[Selector]) -> list[WekaCommand]:
    """The filters, evaluators and searches, under the full names by which their packages are found."""
    chained = [text for entry in entries for text in (*entry.filters, *entry.fold_filters)]
    selecting = [text for selector in selectors for text in (selector.evaluator, selector.search)]
    return in_full(chained, filters.PACKAGE) + in_full(selecting, attribute_selection.PACKAGE)


def in_full(texts: Sequence[str], package: str) -> list[WekaCommand]:
    return [bundled().completed(WekaCommand.parse(text), package) for text in texts]


def engine_of_release(version: str, commands: Sequence[WekaCommand], options: Options) -> WekaEngine:
    """For a result made with `version`. If another Weka runs, the engine's `reason` says why."""
    if options.weka:
        build = named_build(options.weka, options.libsvm)
        reason = "" if build.version == version else "To run the latter, leave out `weka` (--weka)."
    else:
        _refuse_lone_libsvm(options.libsvm)
        build, why = nearest_release(version)
        reason = why or ""
    engine = _equipped(build, commands, options)
    # A classifier can run on the spare build by itself, but a filter or a search works for the whole study.
    tools = [command for command in commands if command.class_name.startswith(_TOOLS)]
    for tool in (tool for tool in tools if str(tool) in engine.unobtainable):
        if engine.spare is None or any(map(engine.spare.lacks, tools)):
            raise UndecidedError(engine.unobtainable[str(tool)])
        return replace(_equipped(engine.spare, commands, options), reason=engine.unobtainable[str(tool)])
    return replace(engine, reason=reason)


def engine_for(
    commands: Sequence[WekaCommand], options: Options, tools: Sequence[WekaCommand] = ()
) -> WekaEngine:
    """With no release stated: the Weka named, else the bundled one, or the classic if only it will do."""
    everything = [*commands, *tools]
    if options.weka:
        return _equipped(named_build(options.weka, options.libsvm), everything, options)
    _refuse_lone_libsvm(options.libsvm)
    current = bundled()
    # LibSVM and Id3 are part of the classic build, which needs no Maven Central.
    if not options.jars and any(map(current.lacks, commands)):
        with suppress(UnobtainableError):
            if not any(map(classic().lacks, commands)):
                return _equipped(classic(), everything, options)
    return _equipped(current, everything, options)


def named_build(weka: str, libsvm: Path | None = None) -> Build:
    """`bundled`, `classic`, a release, a series (its last release), or the path of a jar."""
    if not names_jar(weka):
        _refuse_lone_libsvm(libsvm)
        name = weka.lower()
        if name in ("bundled", "classic"):
            return bundled() if name == "bundled" else classic()
        of_series = [version for version in published_releases() if version.startswith(f"{name}.")]
        return release(of_series[-1] if of_series else name)
    if not Path(weka).is_file():
        raise ReplicationError(
            f"`weka` (--weka) must be a release such as 3.8.6, bundled, classic or a jar; {weka} is no file."
        )
    return from_jars("own", Path(weka), libsvm)


def _refuse_lone_libsvm(libsvm: Path | None) -> None:
    if libsvm:
        raise ReplicationError("`libsvm` (--libsvm) goes with a Weka jar. Otherwise libsvm is fetched.")


def _equipped(build: Build, commands: Sequence[WekaCommand], options: Options) -> WekaEngine:
    """With the user's jars and the commands' packages. The classic build may stand in for a package."""
    for jar in options.jars:
        build = build.with_jars([jar], package=jar.name)
        if not zipfile.is_zipfile(jar):
            raise ReplicationError(f"{jar}: is not a jar. Unpack a package's download, and name its jars.")
    unobtainable: dict[str, str] = {}
    for command in commands:
        try:
            with_packages(build, [command], options.package_versions)
        except UnobtainableError as error:
            unobtainable[str(command)] = str(error)
    # All at once, so that the same packages make the same build, whatever the order of the commands.
    obtainable = (command for command in commands if str(command) not in unobtainable)
    build = with_packages(build, obtainable, options.package_versions)
    spare = None
    if unobtainable and not options.weka:
        with suppress(UnobtainableError):
            spare = classic()
    kind = StockEngine if options.stock else WekaEngine
    return kind(build, spare=spare, unobtainable=unobtainable)
