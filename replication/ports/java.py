"""What Java and Weka compute on the way to a seed: random numbers, a row's text, and its hash."""

import math
from collections.abc import Hashable
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from replication.ports.compiled import entry_point, inner
from replication.ports.rows import Ints, Training

_MULTIPLIER, _MASK = 0x5DEECE66D, (1 << 48) - 1
_ESCAPES = str.maketrans(
    {"\t": r"\t", "\n": r"\n", "\r": r"\r", "\x1e": r"\u001E"} | {sign: "\\" + sign for sign in "\\'\"%"}
)
_ANY_DOUBLE = Context(prec=400, rounding=ROUND_HALF_UP)


@inner
def seeded(seed: int) -> int:
    """The state of `java.util.Random(seed)`, for compiled loops. Each draw returns the next state first."""
    return (seed ^ _MULTIPLIER) & _MASK


@inner
def _advanced(state: int) -> int:
    return (state * _MULTIPLIER + 11) & _MASK


@inner
def next_below(state: int, bound: int) -> tuple[int, int]:
    while True:
        state = _advanced(state)
        bits = state >> 17
        if bound & (bound - 1) == 0:
            return state, (bound * bits) >> 31
        if bits - bits % bound + bound <= 1 << 31:
            return state, bits % bound


@inner
def next_fraction(state: int) -> tuple[int, float]:
    first = _advanced(state)
    second = _advanced(first)
    return second, ((first >> 22 << 27) + (second >> 21)) / (1 << 53)


def drawn_seeds(seed: int, count: int) -> Ints:
    """What an ensemble seeds its members with: `nextInt()`, again and again."""
    state, draws = seeded(int(seed)), []
    for _ in range(count):
        state = _advanced(state)
        draws.append(state >> 16)
    return np.array(draws, dtype=np.uint32).view(np.int32).astype(np.intp)


def fixed(number: float, decimals: int) -> str:
    """As Weka prints a number: rounded half up, with no trailing zeros.

    >>> fixed(0.125, 2), fixed(3.0, 6), fixed(-1e-9, 6)
    ('0.13', '3', '-0')
    """
    text = repr(number)
    if 2**53 <= abs(number) < 2**63:  # here Java keeps every digit that the last bit could reach
        idle_digits = len(str(int(math.ulp(number) / 4))) - 1
        return f"{_ANY_DOUBLE.quantize(Decimal(number), Decimal(1).scaleb(idle_digits)):f}"
    if "e" in text or len(text) - text.index(".") > decimals + 1:
        exact = Decimal(text if abs(number) >= 1e16 else number)
        text = f"{_ANY_DOUBLE.quantize(exact, Decimal(1).scaleb(-decimals)):f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


def shortest(number: float) -> str:
    """As Java prints a double.

    >>> shortest(50.0), shortest(0.00025), shortest(1e7)
    ('50.0', '2.5E-4', '1.0E7')
    """
    if number == 0 or 1e-3 <= abs(number) < 1e7:
        return repr(number)
    return np.format_float_scientific(number, trim="0", exp_digits=1).upper().replace("+", "")


def escaped(label: object) -> str:
    return str(label).translate(_ESCAPES)


@lru_cache(maxsize=4096, typed=True)
def _quoted(label: Hashable) -> str:
    text = escaped(label)
    return f"'{text}'" if text in ("", "?") or any(sign in text for sign in "\\{}, ") else text


def row_hashes(training: Training, rows: Ints) -> Ints:
    """Java's hash of each row as Weka prints it, class included."""
    texts = [_row_text(training, row).encode("utf-16-le", "surrogatepass") for row in rows.tolist()]
    units, hashes = np.frombuffer(b"".join(texts), dtype="<u2"), np.zeros(len(texts), dtype=np.int32)
    _hash(units, np.array([len(text) // 2 for text in texts]), hashes)
    return hashes.astype(np.intp)


def _row_text(training: Training, row: int) -> str:
    header = training.header
    numbers, labels = training.values[row].tolist(), list(header.labels)
    numbers.insert(header.class_position, training.targets.item(row))
    labels.insert(header.class_position, header.class_labels)
    cells = [
        "?" if math.isnan(number) else _quoted(declared[int(number)]) if declared else fixed(number, 6)
        for number, declared in zip(numbers, labels, strict=True)
    ]
    if training.sparse[row]:
        return "{" + ",".join(f"{at} {cell}" for at, cell in enumerate(cells) if numbers[at] != 0) + "}"
    return ",".join(cells)


@entry_point
def _hash(units: NDArray[np.uint16], lengths: Ints, hashes: NDArray[np.int32]) -> None:
    position = 0
    for text in range(len(lengths)):
        for _ in range(lengths[text]):
            hashes[text] = 31 * hashes[text] + units[position]
            position += 1
