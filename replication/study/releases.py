"""What differs between Weka releases. Code asks this table, and never compares version numbers."""

from dataclasses import astuple, dataclass, field, fields
from functools import cache
from operator import ne
from typing import Any

from replication.study.command import WekaCommand

Version = tuple[int, ...]

VERSION_PATTERN = r"3\.[0-9]{1,2}(\.[0-9]{1,2})?"
CLASSIC_VERSION = "3.6.14"
_PUBLISHED_PATCHES = {6: range(6, 15), 7: range(5, 14), 8: (0, 1, *range(3, 8)), 9: range(8)}
"""By series, the releases that are known to be on Maven Central. A later one is tried when it is named."""


def _during(spans: str) -> Any:
    """The releases that have a habit, as `first..last`. A last that is a series includes all of it.

    The stable series (3.6, 3.8) were kept up beside the developers' (3.7, 3.9), so a habit may end twice.
    """
    return field(metadata={"spans": spans.split()})


@dataclass(frozen=True)
class Behaviours:
    """The habits of one release."""

    undefined_is_zero: bool = _during("..3.8.1 3.9.0..3.9.1")
    """An undefined precision, recall, F or Matthews correlation counts as 0, also inside a weighted score or
    a mean over folds. A weighted ROC or PRC area counts a class whose own area is undefined as 0."""
    errors_count_unclassified: bool = _during("..3.5.6")
    """Mean errors and the correlation are over all rows, not only over those that got a prediction."""
    explorer_split_truncates: bool = _during("..3.5.7")
    """The Explorer's percentage split truncates the number of training rows, instead of rounding it."""
    command_line_split_truncates: bool = _during("..3.6.2 3.7.0..3.7.1")
    """So does the command line's -split-percentage."""
    svm_takes_indices: bool = _during("..3.5")
    """LibSVM is given a nominal value's index as a number, not one column for each value."""
    best_first_requeues: bool = _during("3.6.0..")
    """BestFirst queues a subset that it remembers again, instead of skipping it."""
    kernel_rounds_query: bool = _during("3.8.5..3.8 3.9.5..")
    """NaiveBayes -K rounds the value that it is asked about."""
    bayes_uses_densities: bool = _during("3.8.5..3.8 3.9.5..")
    """NaiveBayes divides a number's probability by the precision, before it applies its lower limit."""
    tree_thresholds_are_loose: bool = _during("..3.8.2 3.9.0..3.9.2")
    """J48 takes a value up to 1e-6 above a threshold for one at it."""
    logistic_adds_logs: bool = _during("3.8.2..3.8 3.9.2..")
    """Logistic builds up the logarithm of a row's total class by class. This moves only the last bit."""
    line_search_overshoots: bool = _during("..3.8.4 3.9.0..3.9.4")
    """Logistic's solver takes a lengthened step once the loss is flat there, even if it has risen."""
    rbf_sums_product_first: bool = _during("..3.8.1 3.9.0..3.9.1")
    """RBFKernel sums a squared distance from the rows' product on. This moves only the last bit."""
    forest_is_ported: bool = _during("3.8.0..")
    """RandomTree and RandomForest draw their random numbers as 3.8 does, which is what the ports follow."""
    gain_takes_weights: bool = _during("..3.8.1 3.9.0..3.9.1")
    """InfoGainAttributeEval accepts rows whose weight is not 1."""
    small_forest: bool = _during("..3.6.11 3.7.0..3.7.11")
    """RandomForest grows 10 trees unless told otherwise, not 100."""
    distance_takes_range: bool = _during("3.5.7..")
    """EuclideanDistance has the option -R, which later releases always print, as `-R first-last`."""
    class_details_on_request: bool = _during("..3.7.10")
    """The command line prints the scores of each class only with -i."""
    prints_roc_area: bool = _during("3.5.1..")
    """The table of scores by class has a column for the ROC area."""
    prints_mcc: bool = _during("3.7.7..")
    """It also has one for Matthews's correlation."""
    prints_coverage: bool = _during("3.7.1..3.7")
    """The summary has the coverage of cases, unasked."""
    takes_packages: bool = _during("3.7.2..")
    """LibSVM, Id3, SMOTE and others are packages, and no longer part of Weka."""
    needs_url_loader: bool = _during("3.7.11..3.8.0 3.9.0..3.9.0")
    """It takes its class loader for a URLClassLoader, which Java's own has not been since Java 9."""
    on_maven_central: bool = _during("3.6.6..3.6 3.7.5..")
    """Its makers publish it there, so it can be fetched."""

    @property
    def forest_trees(self) -> int:
        """RandomForest's default number of trees."""
        return 10 if self.small_forest else 100


_IBK = 'IBk -K {} -W 0 -A "LinearNNSearch -A {}"'
_TESTED_EQUAL = {
    ("3.5.6", CLASSIC_VERSION): (
        *(_IBK.format(k, "EuclideanDistance") for k in (1, 11)),
        *(_IBK.format(k, r"\"EuclideanDistance -R first-last\"") for k in (1, 11)),
        *(f"LibSVM -S 0 -K {k} -D 3 -G 0 -R 0 -N 0.5 -M 40 -C 1 -E 0.001 -P 0.1" for k in (0, 2)),
        *(f"VotedPerceptron -I 1 -E {power} -S 1 -M 10000" for power in ("1.0", "2.0")),
        "NaiveBayes",
        "NaiveBayes -K",
        "J48 -C 0.25 -M 2",
        "AdaBoostM1 -P 100 -S 1 -I 10 -W J48 -- -U -M 2",
    )
}
"""For a release and its substitute, the commands whose every prediction the tests find equal on both."""


def is_tested_equal(command: WekaCommand, stated: str, substitute: str) -> bool:
    """Whether the command is known to answer on the substitute as on the stated release.

    >>> is_tested_equal(WekaCommand.parse("weka.classifiers.bayes.NaiveBayes"), "3.5.6", "3.6.14")
    True
    """
    words = [word.rpartition(".")[2] if word.startswith("weka.") else word for word in command.words()]
    return any(
        words == WekaCommand.parse(text).words() for text in _TESTED_EQUAL.get((stated, substitute), ())
    )


def number(version: str) -> Version:
    """For ordering. A series alone, `"3.8"`, comes after all its releases.

    >>> number("3.8.10"), number("3.8")
    ((3, 8, 10), (3, 8, 99))
    """
    return (*map(int, version.split(".")), 99)[:3]


@cache
def behaviours(version: str) -> Behaviours:
    """The habits of a release.

    Parameters
    ----------
    version : Such as `"3.8.1"`. A series alone, `"3.8"`, means its last release.

    >>> behaviours("3.8.1").undefined_is_zero, behaviours("3.8").undefined_is_zero
    (True, False)
    """

    def within(span: str) -> bool:
        first, last = span.split("..")
        return number(first or "0") <= number(version) <= number(last or "99")

    return Behaviours(*(any(map(within, habit.metadata["spans"])) for habit in fields(Behaviours)))


def published_releases() -> list[str]:
    """Those known to be on Maven Central, oldest series first."""
    return [f"3.{series}.{patch}" for series, patches in _PUBLISHED_PATCHES.items() for patch in patches]


def substitutes(version: str) -> list[str]:
    """What to try, in order, where a release cannot be had. After these comes the bundled one.

    Parameters
    ----------
    version : A release, or a series.

    >>> substitutes("3.5.6"), substitutes("3.6.0"), substitutes("3.8.2"), substitutes("3.8")
    (['3.6.14'], ['3.6.6', '3.6.14'], ['3.8.3'], ['3.8.7'])
    """
    wanted = number(version)
    others = [other for other in published_releases() if number(other)[:2] == wanted[:2] and other != version]
    if version == CLASSIC_VERSION:
        return [CLASSIC_VERSION]  # it has two sources, and where both fail so would any other release

    def distance(other: str) -> tuple[int, int]:
        unlike = sum(map(ne, astuple(behaviours(other)), astuple(behaviours(version))))
        return unlike, abs(number(other)[2] - wanted[2])

    others.sort(key=distance)
    if wanted <= number("3.6"):
        return list(dict.fromkeys([*others[:1], CLASSIC_VERSION]))
    return others[:1]
