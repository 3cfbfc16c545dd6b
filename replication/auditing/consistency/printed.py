"""A number as a paper prints it, which stands for an interval: 0.70 says more than 0.7."""

import re
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple, Self

from replication.errors import ReplicationError

# Digits past this place are floating-point noise: 2/3 prints as 0.6666666666666666, not …67.
MAX_DECIMALS = 12
MAX_LENGTH = 60
_NOISE = Fraction(1, 10**MAX_DECIMALS)
_NUMBER = re.compile(
    r"(?P<sign>[-+]?)(?P<before>%?) ?(?P<late_sign>-?)(?=[.,]?[0-9])(?P<whole>[0-9]*)"
    r"(?:[.,](?P<decimals>[0-9]*))?(?:[eE](?P<exponent>[-+]?[0-9]{1,2}))? ?(?P<after>%?)"
)


class Interval(NamedTuple):
    """Exact ends; an open end is itself outside."""

    low: Fraction
    high: Fraction
    low_open: bool = False
    high_open: bool = False

    @property
    def centre(self) -> Fraction:
        return (self.low + self.high) / 2

    @property
    def radius(self) -> Fraction:
        return (self.high - self.low) / 2

    def holds(self, value: Fraction) -> bool:
        above = value > self.low if self.low_open else value >= self.low
        return above and (value < self.high if self.high_open else value <= self.high)

    def counts(self, total: int) -> range:
        """The whole numbers from 0 to `total` whose share of it lies in the interval."""
        first = floor(self.low * total) + 1 if self.low_open else ceil(self.low * total)
        last = ceil(self.high * total) - 1 if self.high_open else floor(self.high * total)
        return range(max(first, 0), min(last, total) + 1)


@dataclass(frozen=True)
class Printed:
    """A printed number. `value` and `step`, the worth of its last digit, are fractions, never percentages."""

    text: str
    value: Fraction
    step: Fraction
    percent: bool = False
    truncated: bool = False

    @classmethod
    def parse(
        cls,
        given: str | float,
        *,
        decimals: int | None = None,
        percent: bool | None = None,
        truncated: bool = False,
        name: str = "The value",
    ) -> Self:
        """Read `0.823`, `0,823`, `82.3%`, `%82,3` or `82.3`; a float counts as its shortest spelling.

        Parameters
        ----------
        given : The number as the paper prints it.
        decimals : How many the paper printed, in the unit of `given`. It restores the zeros that a
            spreadsheet drops or adds; other digits are always kept.
        percent : Whether a number with no percent sign is a percentage. By default it is when its size
            is above 1. Pass False for counts and information gain, True for a table of percentages.
        truncated : The digits were cut off, towards zero, instead of rounded.
        name : What to call the number in an error.

        Examples
        --------
        >>> Printed.parse("%82,3").admits(0.8226), Printed.parse("%82,3", truncated=True).admits(0.8226)
        (True, False)
        """
        text = " ".join(str(given).replace("−", "-").replace("–", "-").split())
        match = _NUMBER.fullmatch(text) if len(text) <= MAX_LENGTH else None
        if not match or (match["before"] and match["after"]) or (match["sign"] and match["late_sign"]):
            raise ReplicationError(
                f"{name} is {text[:MAX_LENGTH]!r}, which is not a number. "
                "Write it as printed, such as 0.823, 0,823, 82.3% or %82,3."
            )
        if decimals is not None and not 0 <= decimals <= MAX_DECIMALS:
            raise ReplicationError(f"{name} must have 0 to {MAX_DECIMALS} decimals, not {decimals}.")
        digits = match["decimals"] or ""
        step = Fraction(10) ** (int(match["exponent"] or 0) - len(digits))
        value = int(match["sign"] + match["late_sign"] + match["whole"] + digits) * step
        if decimals is not None:
            value, step = round(value, MAX_DECIMALS), Fraction(1, 10**decimals)
            while value % step:
                step /= 10
        percent = bool(match["before"] or match["after"]) or (
            abs(value) > 1 + _NOISE if percent is None else percent
        )
        unit = 100 if percent else 1
        return cls(text, value / unit, step / unit, percent, truncated)

    @property
    def tolerance(self) -> Fraction:
        """The furthest that the true value can be from the printed one."""
        if self.step < _NOISE:
            return _NOISE
        return self.step if self.truncated else self.step / 2

    @property
    def interval(self) -> Interval:
        """All that prints this way. An exact half may have been rounded either way."""
        low, high = self.value - self.tolerance, self.value + self.tolerance
        if not self.truncated or self.step < _NOISE:
            return Interval(low, high)
        if self.value > 0:
            return Interval(self.value, high, high_open=True)
        if self.value < 0:
            return Interval(low, self.value, low_open=True)
        return Interval(low, high, low_open=True, high_open=True)

    def admits(self, value: Fraction | float) -> bool:
        """Could `value` have been printed this way? NaN could not.

        A float is given the benefit of its own rounding error, so 0.1 + 0.2 + 0.005 can be 0.30 or 0.31.
        """
        if not isinstance(value, float):
            return self.interval.holds(Fraction(value))
        if not abs(value) < float("inf"):
            return False
        return self.interval.holds(Fraction(value)) or self.interval.holds(round(Fraction(value), 14))

    def __str__(self) -> str:
        return f"{self.text}%" if self.percent and "%" not in self.text else self.text
