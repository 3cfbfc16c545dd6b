"""The options that commands share. They travel as one object."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from pydantic import Field

from replication.documents import Strict, checked
from replication.errors import ReplicationError, suggest
from replication.runner.execute import Runner
from replication.study.releases import VERSION_PATTERN

if TYPE_CHECKING:
    import pandas as pd


def names_jar(weka: str) -> bool:
    return not re.fullmatch(f"bundled|classic|{VERSION_PATTERN}", weka.lower())


class WorkKeywords(TypedDict, total=False):
    """Keywords that say which Weka works, and where.

    Parameters
    ----------
    weka : A release such as `"3.8.1"`, `"bundled"`, `"classic"` or a jar. By default, the study's own.
    libsvm : The path of libsvm's jar, to go with a jar of Weka.
    jars : Further jars, such as a package that is not of Weka's makers. They are code, so trust them.
    jobs : The number of worker processes. By default one a core, up to 8.
    cache : False to neither read nor write the cache of results.
    heap : Each worker's Java heap, such as `"4g"`.
    scheduler : The address of a Dask cluster to run on.
    """

    weka: str | Path | None
    libsvm: str | Path | None
    jars: Sequence[str | Path]
    jobs: int | None
    cache: bool
    heap: str | None
    scheduler: str | None


class Keywords(WorkKeywords, total=False):
    """Keywords that change a study for one call, beside those of `WorkKeywords`.

    Parameters
    ----------
    data : A data file or a DataFrame, in place of the study's data.
    corpus : A file or folder that a plug-in reads, in place of the study's data.
    class_name : The class attribute. By default, the last.
    positive : The class that precision, recall and F are of.
    regression : True keeps a sheet's class numeric, even if it holds only a few whole numbers.
    encoding : The data file's, such as `"cp1252"`. By default UTF-8, or else Windows-1254.
    seed : The seed of the folds.
    assume : Other readings of the study's assumptions, by name.
    engine : `"ports"` runs the faithful ports, and no Java.
    stock : True has Weka's own classes do everything, with no shortcut and no cache.
    """

    data: str | Path | pd.DataFrame | None
    corpus: str | Path | None
    class_name: str | None
    positive: str | None
    regression: bool
    encoding: str | None
    seed: int | None
    assume: Mapping[str, str] | None
    engine: Literal["weka", "ports"]
    stock: bool


class Options(Strict):
    """`Keywords`, checked. None leaves it to the study. A manifest keeps those that can change an answer."""

    study: Path | None = None
    corpus: Path | None = None
    data: Path | None = None
    class_name: str | None = None
    positive: str | None = None
    regression: bool = False
    encoding: str | None = None
    seed: int | None = None
    assume: Mapping[str, str] = {}
    weka: str | None = None
    libsvm: Path | None = None
    jars: tuple[Path, ...] = ()
    engine: Literal["weka", "ports"] = "weka"
    stock: bool = False
    frame: Any = Field(None, exclude=True)
    """A DataFrame that was given as `data`."""
    package_versions: Mapping[str, str] = Field({}, exclude=True)
    """Those of the run that is being verified."""
    jobs: int | None = Field(None, exclude=True)
    cache: bool = Field(True, exclude=True)
    heap: str | None = Field(None, exclude=True)
    scheduler: str | None = Field(None, exclude=True)

    @classmethod
    def given(cls, study: str | Path | None = None, **keywords: object) -> Options:
        stated = {
            name: str(value) if isinstance(value, Path) else value
            for name, value in {"study": study, **keywords}.items()
            if value is not None
        }
        if isinstance(jars := stated.get("jars"), str | list | tuple):
            stated["jars"] = [jars] if isinstance(jars, str) else list(map(str, jars))
        if hasattr(stated.get("data"), "iloc"):
            stated |= {"frame": stated["data"], "data": "data.arff"}  # the copy that goes with any results
        return checked(cls, stated, "Option")

    @classmethod
    def of_work(cls, keywords: Mapping[str, object], **own: object) -> Options:
        """For a command that has no study to change, and so would ignore the other `Keywords`."""
        allowed = [*WorkKeywords.__annotations__, "stock"]
        for name in (name for name in keywords if name not in allowed):
            raise ReplicationError(f"There is no option `{name}` here. {suggest(name, allowed)}")
        return cls.given(None, **keywords, **own)

    @property
    def replaces_data(self) -> bool:
        return bool(self.corpus or self.data)

    @property
    def names_jar(self) -> bool:
        return self.weka is not None and names_jar(self.weka)

    def without_weka(self) -> Options:
        """For work that needs only the data and its folds."""
        cleared = {"engine": "ports", "weka": None, "libsvm": None, "jars": (), "stock": False}
        return self.model_copy(update=cleared)

    def runner(self) -> Runner:
        cache = self.cache and not self.stock
        return Runner(jobs=self.jobs, cache=cache, heap=self.heap, scheduler=self.scheduler)
