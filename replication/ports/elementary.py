"""`exp` and `log` with the rounding that Java has on x86-64, for solvers whose path hangs on the last bit.

Both follow Tang's table-driven method (1989, 1990): an argument is split into a tabulated point and a small
rest, which goes through a polynomial. The coefficients and the order of the sums are what fix the last bit.
"""

import math
from decimal import Context, Decimal, localcontext

import numpy as np

from replication.ports.compiled import inlined


def _power_of_two(step: int) -> tuple[float, float]:
    """2 ** (step / 64) rounded down, and the share by which that falls short."""
    exact = (_LN_2 * step / 64).exp()
    head = math.floor(exact * 2**52) / 2**52
    return head, float(exact / Decimal(head) - 1)


def _head_and_tail(exact: Decimal, bits: int) -> tuple[float, float]:
    """The head is short, so that its small multiples are exact."""
    head = round(exact * 2**bits) / 2**bits
    return head, float(exact - Decimal(head))


with localcontext(Context(prec=50)):
    _LN_2 = Decimal(2).ln()
    _STEPS_PER_UNIT = float(64 / _LN_2)
    _STEP_HEAD, _STEP_TAIL = _head_and_tail(_LN_2 / 64, 43)
    _POWERS = np.array([_power_of_two(step) for step in range(64)])
    _LOGS = np.array([_head_and_tail((256 / Decimal(parts)).ln(), 43) for parts in range(128, 257)])

# Near 1/2!, 1/3! and so on, but fitted to the range of the rest.
_E2, _E3, _E4 = 0.4999999999999999, 0.16666666666523347, 0.04166666666952449
_E5, _E6 = 0.008333368243348653, 0.001388874731341548
_L6 = -0.16666772842235003  # near -1/6
_FRACTION = (1 << 52) - 1


@inlined
def _scale(power: int) -> float:
    return np.int64((power + 1023) << 52).view(np.float64)


@inlined
def exp(number: float) -> float:
    """As Java's, wherever the result is over 1e-307.

    >>> float(exp(1.0))
    2.718281828459045
    """
    number = -746.0 if number < -746 else 710.0 if number > 710 else number
    steps = np.rint(number * _STEPS_PER_UNIT)
    rest = number - steps * _STEP_HEAD - steps * _STEP_TAIL
    place, doublings = np.uintp(int(steps) & 63), int(steps) >> 6
    square = rest * rest
    cube = rest * square
    small = rest + _POWERS[place, 1] + (_E5 + _E6 * rest) * (cube * square)
    growth = (_E3 + _E4 * rest) * cube + small + _E2 * square
    near_one: float = growth * _POWERS[place, 0] + _POWERS[place, 0]
    return near_one * _scale(doublings >> 1) * _scale(doublings - (doublings >> 1))


@inlined
def log(number: float) -> float:
    """Of a number over 1e-307. Java picks the tabulated point by the processor's rough reciprocal, so in
    rare cases its own last bit may vary between processors.

    >>> float(log(2.0))
    0.6931471805599453
    """
    bits = np.float64(number).view(np.int64)
    doublings, one = (bits >> 52) - 1023, 1023 << 52
    fraction = np.int64(bits & _FRACTION | one).view(np.float64)
    leading = np.int64((bits & _FRACTION | one) >> 45 << 45).view(np.float64)
    parts = np.rint(256 / fraction)
    rest = (fraction - leading) * (parts / 256) + (leading * (parts / 256) - 1)
    place, square = np.uintp(int(parts) - 128), rest * rest
    head = _LOGS[place, 0] + doublings * _LOGS[0, 0]
    rough = head + rest
    tail = rest + (head - rough) + (doublings * _LOGS[0, 1] + _LOGS[place, 1])
    tail += ((_L6 * rest + 1 / 5) * rest + 1 / 7 * rest * square) * (square * square)
    tail += (1 / 3 * rest - 1 / 2 - square / 4) * square
    return rough + tail if number < math.inf else number
