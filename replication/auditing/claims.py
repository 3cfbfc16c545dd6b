"""Claims files: what a paper says in prose, as data. Nothing in one is evaluated."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product
from string import Template
from typing import Annotated, Literal, Self

from pydantic import Field, StrictFloat, StrictStr, model_validator

from replication.auditing.consistency import Printed
from replication.auditing.references import Reference
from replication.documents import Strict, parse_toml
from replication.errors import ReplicationError

VERSION = 1
MAX_COMPARISONS = 20_000

Relation = Literal["above", "below", "at_least", "at_most", "near"]
_RELATIONS: tuple[Relation, ...] = ("above", "below", "at_least", "at_most", "near")
Side = StrictStr | StrictFloat
Count = Annotated[int, Field(ge=0, le=10**9)]


@contextmanager
def _as_invalid() -> Iterator[None]:
    """Pydantic adds the place to a ValueError."""
    try:
        yield
    except ReplicationError as error:
        raise ValueError(str(error)) from None


@dataclass(frozen=True)
class Comparison:
    left: Reference
    relation: Relation
    right: Reference | float
    gap: float = 0.0
    """How far apart the sides must be, or for `near`, may be."""

    def margin(self, difference: float) -> float:
        """By how much the comparison is met, when left − right is `difference`."""
        if self.relation == "near":
            return self.gap - abs(difference)
        return (difference if self.relation in ("above", "at_least") else -difference) - self.gap

    def is_met(self, margin: float) -> bool:
        margin = round(margin, 12)  # 0.8 − 0.7 is not above 0.1
        return margin > 0 if self.relation in ("above", "below") else margin >= 0

    def __str__(self) -> str:
        right = f"{self.right:g}" if isinstance(self.right, float) else self.right
        word = "within" if self.relation == "near" else "by" if self.gap > 0 else "allowing"
        gap = f" {word} {abs(self.gap):g}" * bool(self.gap)
        return f"{self.left} {self.relation.replace('_', ' ')} {right}{gap}"


class Test(Strict):
    """One comparison, or one for each combination of the values in `for`."""

    of: str | None = None
    above: Side | None = None
    below: Side | None = None
    at_least: Side | None = None
    at_most: Side | None = None
    near: Side | None = None
    by: float = 0
    """Negative to allow a shortfall."""
    within: float | None = Field(None, ge=0)
    order: tuple[str, ...] = ()
    """From the greatest down."""
    variables: dict[str, Annotated[tuple[int | str, ...], Field(min_length=1)]] = Field(
        default_factory=dict, alias="for"
    )
    need: int | None = Field(None, ge=1)
    """How many of the comparisons must be met; by default all."""

    @model_validator(mode="after")
    def _well_formed(self) -> Self:
        stated = [name for name in _RELATIONS if getattr(self, name) is not None]
        if (len(self.order) < 2 or self.of or stated) and (self.order or not self.of or len(stated) != 1):
            raise ValueError(
                f"give `of` with one of {', '.join(_RELATIONS)}; or else an `order` of two or more."
            )
        if (self.near is None) != (self.within is None) or (self.by and self.near is not None):
            raise ValueError("`near` needs `within`, and the other relations take `by`.")
        if self.size > MAX_COMPARISONS:
            raise ValueError(f"makes over {MAX_COMPARISONS:,} comparisons. Use fewer values in `for`.")
        if self.needed > self.size:
            raise ValueError(f"needs {self.need} comparisons, but makes only {self.size}.")
        return self

    @property
    def size(self) -> int:
        return math.prod(map(len, self.variables.values())) * max(len(self.order) - 1, 1)

    @property
    def needed(self) -> int:
        return self.need or self.size

    @cached_property
    def comparisons(self) -> tuple[Comparison, ...]:
        combinations = product(*self.variables.values())
        return tuple(
            comparison
            for values in combinations
            for comparison in self._with(dict(zip(self.variables, values, strict=True)))
        )

    def _with(self, values: dict[str, int | str]) -> Iterator[Comparison]:
        def reference(text: str) -> Reference:
            try:
                return Reference.parse(Template(text).substitute(values))
            except (KeyError, ValueError):
                raise ReplicationError(f"{text!r} has a $name that `for` does not give. Add it.") from None

        for greater, less in pairwise(map(reference, self.order)):
            yield Comparison(greater, "above", less, self.by)
        for relation in _RELATIONS:
            if self.of and (side := getattr(self, relation)) is not None:
                right = reference(side) if isinstance(side, str) else float(side)
                left = reference(self.of)
                if isinstance(right, float) and abs(right) > 1 and left.is_bounded:
                    raise ReplicationError(f"{left} is never {right:g}. Write a percentage as a fraction.")
                yield Comparison(left, relation, right, self.within or self.by)


class Split(Strict):
    """Printed parts of a whole, for the arithmetic: percentages, counts or both."""

    total: int = Field(ge=1, le=10**9)
    shares: dict[str, StrictStr] = Field(default_factory=dict)
    counts: dict[str, Count] = Field(default_factory=dict)
    whole: bool = True
    """The parts add up to the total."""

    @model_validator(mode="after")
    def _has_parts(self) -> Self:
        if not (self.shares or self.counts):
            raise ValueError("give `shares` or `counts`.")
        with _as_invalid():
            _ = self.printed_shares
        return self

    @property
    def printed_shares(self) -> dict[str, Printed]:
        return {name: Printed.parse(text, percent=True, name=name) for name, text in self.shares.items()}


class Claim(Strict):
    id: str = Field(pattern=r"^[a-z0-9][a-z0-9-]{0,59}$")
    kind: Literal["figure", "conclusion", "point"]
    """A figure describes the paper's own data; a conclusion could hold on other data; a point is a remark."""
    pages: str
    text: str
    data: str | None = None
    """Which of several data sets it is about; by default each."""
    reading: str = ""
    """How vague words were made exact. The thresholds are then not the paper's."""
    printed: dict[str, StrictStr] = Field(default_factory=dict)
    tests: tuple[Test, ...] = Field((), alias="test")
    splits: tuple[Split, ...] = Field((), alias="split")
    show: tuple[str, ...] = ()
    untestable: str = ""

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        if self.printed and self.kind != "figure":
            raise ValueError('`printed` values describe one data set. Use kind = "figure".')
        if self.tests and (self.kind == "point" or self.untestable):
            raise ValueError("a point, or an `untestable` claim, takes no `test`. Remove one of the two.")
        if self.kind != "point" and not (self.printed or self.tests or self.untestable):
            raise ValueError("give `printed` values, a `test`, or the reason why it is `untestable`.")
        with _as_invalid():
            _ = self.figures, self.shown
        return self

    @cached_property
    def figures(self) -> dict[Reference, Printed]:
        found = {}
        for name, text in self.printed.items():
            reference = Reference.parse(name)
            percent = False if reference.unit in ("count", "bits") else None
            found[reference] = Printed.parse(text, percent=percent, name=name)
        return found

    @cached_property
    def shown(self) -> tuple[Reference, ...]:
        return tuple(map(Reference.parse, self.show))

    def is_about(self, dataset: str) -> bool:
        return not dataset or self.data in (None, dataset)


class Claims(Strict):
    format: int
    claims: tuple[Claim, ...] = Field((), alias="claim", max_length=1000)

    @model_validator(mode="after")
    def _each_once(self) -> Self:
        if repeated := [
            name for name, count in Counter(each.id for each in self.claims).items() if count > 1
        ]:
            raise ValueError(f"two claims have the id {repeated[0]!r}. Name each once.")
        if sum(test.size for claim in self.claims for test in claim.tests) > MAX_COMPARISONS:
            raise ValueError(f"the tests make over {MAX_COMPARISONS:,} comparisons. Use fewer.")
        for claim in self.claims:
            try:
                _ = [test.comparisons for test in claim.tests]
            except ReplicationError as error:
                raise ValueError(f"claim {claim.id!r}: {error}") from None
        return self


def parse_claims(text: str, source: object) -> tuple[Claim, ...]:
    return parse_toml(Claims, text, source, version=VERSION).claims
