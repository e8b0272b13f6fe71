"""Checking what a question is asked about, before any work is done."""

import numbers
from collections.abc import Iterable
from fractions import Fraction

from kaijulab.engine import KaijulabError
from kaijulab.engine.words import cite

MAX_DICE = 200
MAX_CARDS = 200
MAX_NUMBER = 1_000_000

Chance = Fraction | float


def whole(value: object, name: str, least: int = 0, most: int = MAX_NUMBER) -> int:
    """A Python int, which cannot overflow as numpy's can. Raises KaijulabError."""
    if isinstance(value, bool) or not isinstance(value, numbers.Integral):
        raise KaijulabError(f"{name} must be a whole number, not {cite(value)}.")
    if not least <= int(value) <= most:
        raise KaijulabError(f"{name} must be from {least:,} to {most:,}, not {cite(value)}.")
    return int(value)


def wholes(values: object, name: str, sizes: range, least: int = 0, most: int = 99) -> list[int]:
    """A list of whole numbers whose length is among `sizes`. Raises KaijulabError."""
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise KaijulabError(f"{name} must be a list of whole numbers, not {cite(values)}.")
    taken = [value for value, _ in zip(values, range(sizes[-1] + 1), strict=False)]
    if len(taken) not in sizes:
        wanted = f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else sizes[0]
        given = len(taken) if len(taken) < sizes[0] else "more"
        raise KaijulabError(f"{name} must have {wanted} numbers, not {given}.")
    return [whole(value, f"Each number in {name}", least, most) for value in taken]


def pool(dice: int) -> int:
    if dice > MAX_DICE:
        raise KaijulabError(f"That is {dice:,} dice in all, and the limit is {MAX_DICE}.")
    return dice


def probability(value: Chance, name: str) -> Fraction:
    """A Fraction from 0 to 1. A float means the simple fraction nearest it, so 1/3 is exact."""
    try:
        chance = Fraction(value if isinstance(value, numbers.Rational) else float(value))
    except (TypeError, ValueError, ZeroDivisionError, OverflowError):
        chance = Fraction(-1)
    if not 0 <= chance <= 1:
        raise KaijulabError(f"{name} must be a probability from 0 to 1, not {cite(value)}.")
    return Fraction(int(chance.numerator), int(chance.denominator)).limit_denominator(MAX_NUMBER)
