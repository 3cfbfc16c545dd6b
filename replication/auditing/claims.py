"""Claims files: what a paper says in prose, as data. Nothing in one is evaluated."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise, product
from string import Template
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, StrictFloat, StrictStr, model_validator

from replication.auditing.consistency import Printed
from replication.documents import Strict, as_invalid, parse_toml
from replication.errors import ReplicationError
from replication.names import joined
from replication.study.format_1 import migrated_reference
from replication.tables.catalogue import Catalogue
from replication.tables.kind import Reference

MAX_COMPARISONS = 20_000

Relation = Literal["above", "below", "at_least", "at_most", "near"]
_RELATIONS: tuple[Relation, ...] = get_args(Relation)
Side = StrictStr | StrictFloat
Count = Annotated[int, Field(ge=0, le=10**9)]


@dataclass(frozen=True)
class Inequality:
    left: Reference
    relation: Relation
    right: Reference | float
    gap: float = 0.0
    """How far apart the sides must be, or for `near`, may be."""
    significant: bool = False
    """The paper says that its own test finds this difference."""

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
        relation = joined(self.significant and "significantly", self.relation.replace("_", " "))
        return joined(self.left, relation, right, self.gap and f"{word} {abs(self.gap):g}")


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
    significant: bool = False
    """The paper marks the difference as significant."""

    @model_validator(mode="after")
    def _well_formed(self) -> Self:
        stated = [name for name in _RELATIONS if getattr(self, name) is not None]
        if (len(self.order) < 2 or self.of or stated) and (self.order or not self.of or len(stated) != 1):
            raise ValueError(
                f"give `of` with one of {', '.join(_RELATIONS)}; or else an `order` of two or more."
            )
        if (self.near is None) != (self.within is None) or (self.by and self.near is not None):
            raise ValueError("`near` needs `within`, and the other relations take `by`.")
        if self.significant and not (self.order or isinstance(self.above or self.below, str)):
            raise ValueError("`significant` goes with `above`, `below` or `order`, between two experiments.")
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

    def inequalities(self, resolve: Callable[[str], Reference]) -> tuple[Inequality, ...]:
        combinations = (
            dict(zip(self.variables, values, strict=True)) for values in product(*self.variables.values())
        )
        return tuple(inequality for values in combinations for inequality in self._with(values, resolve))

    def _with(
        self, values: dict[str, int | str], resolve: Callable[[str], Reference]
    ) -> Iterator[Inequality]:
        def reference(text: str) -> Reference:
            try:
                return resolve(Template(text).substitute(values))
            except (KeyError, ValueError):
                raise ReplicationError(f"{text!r} has a $name that `for` does not give. Add it.") from None

        for greater, less in pairwise(map(reference, self.order)):
            yield Inequality(greater, "above", less, self.by, self.significant)
        for relation in _RELATIONS:
            if self.of and (side := getattr(self, relation)) is not None:
                right = reference(side) if isinstance(side, str) else float(side)
                left = reference(self.of)
                if isinstance(right, float) and abs(right) > left.column.limits[1]:
                    raise ReplicationError(f"{left} is never {right:g}. Write a percentage as a fraction.")
                yield Inequality(left, relation, right, self.within or self.by, self.significant)


class PrintedParts(Strict):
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
        with as_invalid():
            _ = self.printed_shares
        return self

    @property
    def printed_shares(self) -> dict[str, Printed]:
        return {name: Printed.parse(text, percent=True, name=name) for name, text in self.shares.items()}


class StatedClaim(Strict):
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
    splits: tuple[PrintedParts, ...] = Field((), alias="split")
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
        return self


@dataclass(frozen=True)
class Claim:
    """A claim whose references have been found among a study's tables."""

    stated: StatedClaim
    figures: dict[Reference, Printed]
    shown: tuple[Reference, ...]
    tests: tuple[tuple[int, tuple[Inequality, ...]], ...]
    """For each test, how many of its comparisons must be met, and the comparisons."""

    @classmethod
    def resolved(cls, stated: StatedClaim, resolve: Callable[[str], Reference]) -> Self:
        figures = {}
        for name, text in stated.printed.items():
            percent = None if resolve(name).column.is_fraction else False
            figures[resolve(name)] = Printed.parse(text, percent=percent, name=name)
        tests = tuple((test.needed, test.inequalities(resolve)) for test in stated.tests)
        return cls(stated, figures, tuple(map(resolve, stated.show)), tests)

    @property
    def inequalities(self) -> list[Inequality]:
        return [inequality for _, own in self.tests for inequality in own]

    @property
    def references(self) -> list[Reference]:
        """The cells that its tests compare."""
        sides = (side for inequality in self.inequalities for side in (inequality.left, inequality.right))
        return [side for side in sides if isinstance(side, Reference)]

    def is_about(self, dataset: str) -> bool:
        return not dataset or self.stated.data in (None, dataset)


class Claims(Strict):
    format: int
    claims: tuple[StatedClaim, ...] = Field((), alias="claim", max_length=1000)

    @model_validator(mode="after")
    def _each_once(self) -> Self:
        for name, count in Counter(claim.id for claim in self.claims).items():
            if count > 1:
                raise ValueError(f"two claims have the id {name!r}. Name each once.")
        if sum(test.size for claim in self.claims for test in claim.tests) > MAX_COMPARISONS:
            raise ValueError(f"the tests make over {MAX_COMPARISONS:,} comparisons. Use fewer.")
        return self


def parse_claims(text: str, source: object, catalogue: Catalogue) -> tuple[Claim, ...]:
    def unchanged(stored: dict[str, Any]) -> dict[str, Any]:
        return stored  # a reference is whole only once its $names are filled in, so it is migrated then

    def resolve(reference: str) -> Reference:
        return catalogue.reference(migrated_reference(reference) if stored.format == 1 else reference)

    stored, claims = parse_toml(Claims, text, source, unchanged), []
    for stated in stored.claims:
        try:
            claims.append(Claim.resolved(stated, resolve))
        except ReplicationError as error:
            raise ReplicationError(f"{source}: claim {stated.id!r}: {error}") from None
    return tuple(claims)
