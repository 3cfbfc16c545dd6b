"""The numbers in Weka's output, and whether a recomputed value would print that way."""

import math
import re
from dataclasses import dataclass
from decimal import ROUND_DOWN, Decimal
from typing import Literal, NamedTuple

NUMBER = r"(?:-?\d{1,20}(?:[.,]\d{1,20})?(?:E-?\d{1,2})?|\?|NaN|-?Infinity)"
"""The pattern of one number. Java prints a decimal comma in many locales."""

Match = Literal["same", "rounded", "cut off", "differs"]

_NOISE = 1e-9
"""Sums that are taken in another order differ by less than this share."""


class Quantity(NamedTuple):
    """What a number measures: `("kappa",)`, `("precision", "yes")` or `("count", "yes", "no")`."""

    name: str
    row: str = ""
    column: str = ""

    def __str__(self) -> str:
        if self.name == "count":
            return f"{self.row} classified as {self.column}"
        if self.column:
            return f"{self.name} of {self.column} on {self.row}"
        return f"{self.name} of {self.row}" if self.row else self.name


@dataclass(frozen=True)
class PastedNumber:
    text: str
    line: int
    decimals: int
    """How many Weka prints in this place, before it drops trailing zeros."""
    percent: bool = False

    @property
    def value(self) -> float:
        """A fraction, never a percentage; NaN for `?`."""
        return math.nan if self.text == "?" else float(self.text.replace(",", ".")) / self._unit

    @property
    def step(self) -> float:
        """The worth of the last digit that was pasted."""
        return 10.0**-self._pasted_decimals / self._unit

    @property
    def ends(self) -> tuple[float, float]:
        """The least and the greatest value that it can stand for. One that is short may have been cut off."""
        reach = self.step if self._pasted_decimals < self.decimals else self.step / 2
        if self.value < 0:
            return self.value - reach, self.value + self.step / 2
        return max(self.value - self.step / 2, 0), self.value + reach

    @property
    def _unit(self) -> int:
        return 100 if self.percent else 1

    @property
    def _pasted_decimals(self) -> int:
        if not math.isfinite(self.value):
            return self.decimals
        return -int(Decimal(self.text.replace(",", ".")).as_tuple().exponent)

    def match(self, value: float) -> Match:
        """Whether `value` prints as this number, or does once someone has shortened what Weka printed.

        >>> [PastedNumber(text, 1, 4).match(0.28717) for text in ("0.2872", "0.29", "0.28", "0.2871")]
        ['same', 'rounded', 'cut off', 'differs']
        """
        if not (math.isfinite(value) and math.isfinite(self.value)):
            return "differs" if math.isfinite(value) or math.isfinite(self.value) else "same"
        pasted = self._pasted_decimals
        distance = (abs(value - self.value) - _NOISE * abs(value)) * self._unit - 1e-12
        if distance <= 0.5 * 10.0 ** -max(pasted, self.decimals):
            return "same"
        # Weka prints 0 and 1 bare, and nobody shortens a kappa of 0.4 to either.
        is_bare = pasted == 0 and abs(self.value) <= 1 / self._unit
        if is_bare or not 0 <= pasted < self.decimals or distance > 10.0**-pasted:
            return "differs"
        printed = Decimal(f"{value * self._unit:.{self.decimals}f}")
        given = Decimal(self.text.replace(",", "."))
        if 2 * abs(printed - given) <= Decimal(10) ** -pasted:
            return "rounded"
        return "cut off" if printed.quantize(given, ROUND_DOWN) == given else "differs"

    def like(self, value: float, *, padded: bool = False) -> str:
        """`value` as Weka would print it in this number's place; `padded` keeps the trailing zeros."""
        if not math.isfinite(value):
            return "?"
        text = f"{value * self._unit:.{max(self.decimals, self._pasted_decimals)}f}"
        if "." in text and not padded and self._pasted_decimals < self.decimals:
            text = text.rstrip("0").rstrip(".")
        return f"{text}%" if self.percent else text

    def __str__(self) -> str:
        return f"{self.text}%" if self.percent else self.text


Numbers = dict[Quantity, PastedNumber]


def decimals_of(text: str) -> int:
    return len(re.sub(r"^[^.,]*[.,]?", "", text))
