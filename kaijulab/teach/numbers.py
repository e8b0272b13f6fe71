"""Numbers and probabilities as learners type them."""

import re
from fractions import Fraction

from kaijulab.engine import KaijulabError
from kaijulab.engine.words import cite, fold

_DECIMAL = r"(?:\d{1,12}(?:[.,]\d{0,20})?|[.,]\d{1,20})"
_TYPED = re.compile(rf"=? ?([+-]?) ?({_DECIMAL}) ?(?:(%|per ?cent)|(?:/|in|out of) ?({_DECIMAL}))?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+")
_SIGNS = str.maketrans("−⁄÷", "-//")


def _decimal(digits: str) -> Fraction:
    return Fraction(digits.replace(",", "" if _THOUSANDS.fullmatch(digits) else "."))


def read_number(text: str, example: str = "12") -> Fraction:
    """The number that text spells. Raises KaijulabError.

    >>> [str(read_number(text)) for text in ("1/3", "0,33", "33 %", "1 in 4", "1,000")]
    ['1/3', '33/100', '33/100', '1/4', '1000']
    """
    typed = _TYPED.fullmatch(fold(text[:100]).translate(_SIGNS))
    if not typed:
        problem = f"{cite(text)} is not a number" if text.strip() else "The box is empty"
        raise KaijulabError(f"{problem}. Type one like {example}.")
    sign, top, percent, bottom = typed.groups()
    divisor = 100 if percent else _decimal(bottom or "1")
    if not divisor:
        raise KaijulabError(f"{cite(text)} divides by zero.")
    return (-1 if sign == "-" else 1) * _decimal(top) / divisor


def read_probability(text: str) -> Fraction:
    """A number from 0 to 1. Raises KaijulabError."""
    value = read_number(text, "2/5, 0.4 or 40%")
    if not 0 <= value <= 1:
        percent = " For a percentage, add the % sign." if 1 < value <= 100 else ""
        raise KaijulabError(f"A probability is from 0 to 1, and {cite(text)} is not.{percent}")
    return value


def is_near(given: Fraction, exact: Fraction) -> bool:
    """Whether a probability is `exact` but for rounding.

    It must be within one point, and within a tenth of the way to 0 or 1.

    >>> [is_near(Fraction(text), Fraction(2, 3)) for text in ("0.66", "0.67", "0.7")]
    [True, True, False]
    """
    return given == exact or abs(given - exact) < min(
        Fraction(1, 100), exact / 10, (1 - exact) / 10
    )


def write_probability(value: Fraction) -> str:
    """As a fraction, unless that is long, and a percentage.

    >>> write_probability(Fraction(1, 12)), write_probability(Fraction(1, 4))
    ('1/12, about 8.33%', '1/4, 25%')
    """
    percent = f"{float(value) * 100:.3g}"
    rounded = f"{'' if Fraction(percent) == value * 100 else 'about '}{percent}%"
    return f"{value}, {rounded}" if 1 < value.denominator < 10_000 else rounded
