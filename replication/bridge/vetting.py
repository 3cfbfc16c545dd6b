"""The half of the guard that fails closed: a class may run only if its code shows it to be harmless.

It reads class files, and starts no JVM. So it covers any release and any package, known to us or not.
"""

import re
import zipfile
from functools import cache
from pathlib import Path

from replication.bridge.builds import Build, archive_of
from replication.bridge.class_files import references
from replication.study.command import WekaCommand
from replication.study.file_options import FILE_OPTIONS

_REACHING = re.compile(
    r"java/io/(?:File|RandomAccessFile|ObjectInputStream\.<init>|Print\w+\.<init>\(Ljava/lang/String;)"
    r"|java/(?:nio/file|nio/channels|net|rmi|sql|beans|util/zip|util/logging/FileHandler)"
    r"|java/lang/(?:Runtime\.(?:exec|load)|System\.load|Process|ClassLoader|reflect/Method\.invoke)"
    r"|javax/(?:script|xml|naming)|weka/experiment/(?:Database|InstanceQuery)|weka/knowledgeflow"
    r"|weka/core/(?:converters|scripting|pmml|xml|Jython|SerializationHelper\.(?:read|write)|PropertyPath)"
    r"|weka/core/(?:Debug|Stopwords\.(?:read|write)|DictionaryBuilder\.(?:load|save))"
)
"""What a class needs in order to reach files, other programs or the network."""
_COMMON = re.compile(r"weka/(?:core/[\w$]+|gui/.*)")
"""Weka's own foundations, which everything uses. Their ways out are in `_REACHING`."""
_SCHEME = re.compile(
    r"weka/(?:classifiers|filters|attributeSelection|clusterers|estimators)/(?!evaluation/|pmml/|xml/)[\w/]+"
    r"|weka/core/(?:(?:neighboursearch|stemmers|stopwords|tokenizers)/[\w/]+|\w+Distance)"
)
_REVIEWED = re.compile(
    r"""weka/(?:
    # They read or write files only when they are run as programs.
    (?:\w+/)+(?:Evaluation|ClusterEvaluation|KernelEvaluation|AttributeSelection|BVDecompose\w*|CheckSource
      |Filter|Estimator|EstimatorUtils|CoverTree|EuclideanDistance|Stemming|\w+expression/Parser)
    # Parts of BayesNet. Those with an option that names a file are in `FILE_OPTIONS`.
    |classifiers/bayes/net/(?:GUI|ADNode|MarginCalculator|estimate/\w+|search/[\w/]+)
    # They call a fixed library by reflection.
    |(?:\w+/)+(?:LibLINEAR|SnowballStemmer|matrix/DoubleVector)
    # They can call any method, but `require_safe` does not let them.
    |(?:\w+/)+NumericTransform|core/expressionlanguage/[\w/]+
    # They can export a model as PMML, or use a class of `FILE_OPTIONS` without giving it options.
    |(?:\w+/)+(?:Logistic|Dagging|SubsetSizeForwardSelection)
    )(?:\$.*)?""",
    re.VERBOSE,
)
"""Classes with a way out that no option leads to."""


def unvetted(command: WekaCommand, build: Build) -> str | None:
    """Why a stranger's command may not run on this build; None if it may.

    Parameters
    ----------
    command : A command that `require_safe` has passed.
    build : The Weka to run it on, with its packages.

    >>> from replication.bridge.builds import bundled
    >>> unvetted(WekaCommand.parse("Bagging -W J48"), bundled()) is None
    True
    """
    for word in dict.fromkeys(build.completed(command).words()):
        if reason := _unvetted_word(word, build.jars):
            return reason
    return None


@cache
def _unvetted_word(word: str, jars: tuple[Path, ...]) -> str | None:
    # Weka takes any ending of a scheme's name, so a word stands for all the schemes that end in it.
    ending = word.replace(".", "/")
    endings = [name for name in _schemes(jars) if word and name.endswith(ending)]
    for name in [ending] if ending in _archives(jars) else endings:
        if _short(name) not in FILE_OPTIONS and (found := _way_out(name, jars)):
            reason = f"{name} is not known to be safe, since it can use {found}".replace("/", ".")
            return f"{reason}. If you trust the command, run it with `evaluate`."
    return None


def _way_out(start: str, jars: tuple[Path, ...]) -> str | None:
    """The first dangerous thing that this class, or one that it uses, refers to."""
    archives, seen, waiting = _archives(jars), {start}, [start]
    while waiting:
        name = waiting.pop()
        if _short(name) in FILE_OPTIONS:  # its options would arrive under a name that the table lacks
            return name
        for reference in () if _REVIEWED.fullmatch(name) else _references(archives[name], name):
            if _REACHING.match(reference):
                return reference.partition("(")[0]
            common = _COMMON.fullmatch(reference) and archives.get(reference) is archive_of(jars[0])
            if reference in archives and reference not in seen and not common:
                seen.add(reference)
                waiting.append(reference)
    return None


@cache
def _schemes(jars: tuple[Path, ...]) -> list[str]:
    names = filter(_SCHEME.fullmatch, _archives(jars))
    return [name for name in names if not re.search(r"/Abstract\w+$|BeanInfo$", name)]


def _short(name: str) -> str:
    """An inner class counts as the class around it."""
    return name.rpartition("/")[2].partition("$")[0]


@cache
def _references(archive: zipfile.ZipFile, name: str) -> list[str]:
    return sorted(references(archive.read(f"{name}.class")))


@cache
def _archives(jars: tuple[Path, ...]) -> dict[str, zipfile.ZipFile]:
    """The first jar that holds each class, as on the class path."""
    return {
        name.removesuffix(".class"): archive
        for archive in map(archive_of, reversed(jars))
        for name in archive.namelist()
        if name.endswith(".class")
    }
