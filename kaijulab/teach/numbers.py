"""Numbers and probabilities as learners type them."""

import re
from fractions import Fraction

from kaijulab.engine import KaijulabError
from kaijulab.engine.words import cite, fold

_DECIMAL = r"(?:\d{1,12}(?:[.,]\d{0,20})?|[.,]\d{1,20})"
_TYPED = re.compile(rf"=? ?([+-]?) ?({_DECIMAL}) ?(?:(%|per ?cent)|(?:/|in|out of) ?({_DECIMAL}))?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+")
_WORDS = {"never": "0", "always": "1"}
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
    sign, top, is_percent, bottom = typed.groups()
    divisor = 100 if is_percent else _decimal(bottom or "1")
    if not divisor:
        raise KaijulabError(f"{cite(text)} divides by zero.")
    return (-1 if sign == "-" else 1) * _decimal(top) / divisor


def read_probability(text: str) -> Fraction:
    """A number from 0 to 1. Raises KaijulabError."""
    value = read_number(_WORDS.get(fold(text), text), "2/5, 0.4 or 40%")
    if not 0 <= value <= 1:
        hint = " For a percentage, add the % sign." if 1 < value <= 100 else ""
        raise KaijulabError(f"A probability is from 0 to 1, and {cite(text)} is not.{hint}")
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


def percent(value: Fraction | float) -> str:
    """To one decimal place, or to as many as keep it from looking like 0% or 100%.

    >>> [percent(value) for value in (0.7037, 0.25, 0.00042, 0.99999)]
    ['70.4%', '25%', '0.042%', 'over 99.9%']
    """
    if 0.9995 <= value < 1:
        return "over 99.9%"
    if 0 < value < 0.000_001:
        return "under 0.0001%"
    hundredths = float(value) * 100 + 1e-12  # So that 6.25 rounds up, as it does at school.
    text = f"{hundredths:.2g}" if 0 < value < 0.01 else f"{hundredths:.1f}"
    return f"{text.removesuffix('.0') if value * 100 % 1 == 0 else text}%"


def raised(exponent: int) -> str:
    """An exponent, in plain text.

    >>> "2" + raised(10)
    '2¹⁰'
    """
    return "".join("⁰¹²³⁴⁵⁶⁷⁸⁹"[int(digit)] for digit in str(exponent))


def _short(number: int) -> str:
    digits = str(number)
    return digits if len(digits) <= 7 else f"{digits[:3]}…{digits[-2:]}"


def write_fraction(value: Fraction) -> str:
    """With the middle of a long number left out.

    >>> write_fraction(Fraction(2, 3) ** 30)
    '107…24/205…49 (10 digits over 15)'
    """
    top, bottom = value.as_integer_ratio()
    if len(str(bottom)) <= 7:
        return str(value)
    return f"{_short(top)}/{_short(bottom)} ({len(str(abs(top)))} digits over {len(str(bottom))})"


def one_in(value: Fraction) -> str:
    """A probability above 0 as “1 in N”.

    >>> one_in(Fraction(1, 16)), one_in(Fraction(19, 27))
    ('1 in 16', 'about 1 in 1.42')
    """
    if value < Fraction(1, 10**12):
        return "less than 1 in a trillion"
    shown = f"{round(1 / value):,}" if 1 / value >= 100 else f"{float(1 / value):.3g}"
    if shown == "1" and value < 1:
        return f"all but {one_in(1 - value).replace('less than', 'under')}"
    return f"{'' if _decimal(shown) * value == 1 else 'about '}1 in {shown}"


def write_probability(value: Fraction) -> str:
    """As a percentage, after the fraction if that is short, or in a word.

    >>> write_probability(Fraction(1, 12)), write_probability(Fraction(0))
    ('1/12, or 8.3%', 'never')
    """
    if value in (0, 1):
        return "always" if value else "never"
    return f"{value}, or {percent(value)}" if value.denominator < 10_000 else percent(value)
