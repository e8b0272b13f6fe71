"""Whom an effect can be aimed at, and how a card says so."""

from collections.abc import Iterable
from typing import Final, Literal, Protocol

from kaijulab.engine.words import sentence

Who = Literal[
    "you", "them", "ally", "any", "allies", "all", "transformed", "healthiest", "weakest", "random"
]
PHRASES: Final[dict[Who, str]] = {
    "you": "you",
    "them": "they",
    "ally": "an ally",
    "any": "any one kaiju",
    "allies": "each ally",
    "all": "each kaiju",
    "transformed": "each charged or unstable kaiju",
    "healthiest": "the least damaged kaiju",
    "weakest": "the most damaged kaiju",
    "random": "a random kaiju",
}


class Worded(Protocol):
    def text(self) -> str: ...


def verb(who: Who, plain: str) -> str:
    """A verb that agrees with its subject.

    >>> verb("you", "heal"), verb("ally", "heal")
    ('heal', 'heals')
    """
    return plain if who in ("you", "them") else f"{plain}s"


def said_of(who: Who, predicate: str) -> str:
    """A subject and what is said of it.

    >>> said_of("ally", "cannot heal"), said_of("all", "cannot heal")
    ('an ally cannot heal', 'no kaiju can heal')
    """
    if who == "all" and predicate.startswith("cannot ") and " and " not in predicate:
        return f"no kaiju can {predicate.removeprefix('cannot ')}"
    return f"{PHRASES[who]} {predicate}"


def clause(parts: Iterable[Worded]) -> str:
    return " and ".join(part.text() for part in parts)


def sentences(parts: Iterable[Worded]) -> str:
    return " ".join(sentence(part.text()) for part in parts)
