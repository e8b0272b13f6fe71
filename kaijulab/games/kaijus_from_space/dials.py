"""The arithmetic of the dials. A kaiju's damage is one number, from 0 to 17."""

import numbers
from typing import Final, Literal, get_args

from kaijulab.engine import KaijulabError
from kaijulab.engine.words import cite, find, no_such

Form = Literal["base", "charged", "unstable"]
Status = Literal["locked", "available", "overdrive"]
Human = Literal["city", "defenders"]
Symbol = Literal["barrage", "shot", "missile", "plot"]

FORMS: Final[tuple[Form, ...]] = get_args(Form)
HUMANS: Final[tuple[Human, ...]] = get_args(Human)
SECTORS = 6
HUMAN_SECTORS = 10
UNSTABLE = 2 * SECTORS
MELTDOWN = 3 * SECTORS
CLOCKWISE = (3, 4, 5, 2, 1, 0)
"""The skills from the upper right, where 0 to 2 run down the left and 3 to 5 down the right."""


def advance(damage: int, points: int) -> tuple[int, int]:
    """A kaiju's damage after taking points, or healing negative ones, and its meltdowns."""
    damage += points
    if damage < MELTDOWN:
        return max(damage, 0), 0
    meltdowns, position = divmod(damage - UNSTABLE, SECTORS)
    return UNSTABLE + position, meltdowns


def advance_humans(position: int, points: int) -> tuple[int, int]:
    """A human dial's position after taking points, or healing negative ones, and its tokens."""
    tokens, position = divmod(max(position + points, 0), HUMAN_SECTORS)
    return position, tokens


def turn_dial(form: str, position: int, damage: int) -> tuple[Form, int, int]:
    """The form, position and number of meltdowns after some damage. Negative damage heals.

    Raises KaijulabError for a form or position that no dial has.

    >>> turn_dial("unstable", 5, damage=2)
    ('unstable', 1, 1)
    >>> turn_dial("unstable", 1, damage=-3)
    ('charged', 4, 0)
    """
    known = find(str(form), FORMS)
    if known is None:
        raise KaijulabError(no_such("form", form, FORMS))
    if not isinstance(position, numbers.Integral) or not 0 <= position < SECTORS:
        raise KaijulabError(f"A position is a whole number from 0 to 5, not {cite(position)}.")
    if not isinstance(damage, numbers.Integral):
        raise KaijulabError(f"Damage must be a whole number, not {cite(damage)}.")
    total, meltdowns = advance(FORMS.index(known) * SECTORS + int(position), int(damage))
    return FORMS[total // SECTORS], total % SECTORS, meltdowns


def reading(damage: int) -> str:
    """What a kaiju's dial shows.

    >>> reading(8)
    'charged 2'
    """
    return f"{FORMS[damage // SECTORS]} {damage % SECTORS}"
