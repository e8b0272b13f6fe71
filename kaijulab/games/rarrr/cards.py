"""The cards of a pack, and how Power cards are written.

In a State a card is its name: "toxic 3", "Fu", "Sao Paulo" or UNKNOWN.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Annotated, Final, Literal, get_args

from msgspec import Meta, Struct

from kaijulab.engine import UNKNOWN, Deck, KaijulabError
from kaijulab.engine.packs import PLAIN_NAME, check_names
from kaijulab.engine.words import cite, fold, listing

Kind = Literal["electric", "toxic", "radioactive", "fire"]
KINDS: Final[tuple[Kind, ...]] = get_args(Kind)
SUIT: Final = {kind: place for place, kind in enumerate(KINDS)}

MOST_PLAYERS = 6
ROUNDS = 3
CITIES_PER_ROUND = 6
HAND_SIZE = 12
KATAKANA_DEALT = 3

POWER: Final = {f"{kind} {value}": (kind, value) for kind in KINDS for value in range(1, 10)}
"""The type and value of every Power card that a pack may have."""
_SHELF_ORDER = {card: place for place, card in enumerate([*POWER, UNKNOWN])}

Value = Annotated[int, Meta(ge=1, le=9)]
Values = Annotated[tuple[Value, ...], Meta(max_length=50)]
Icons = Annotated[int, Meta(ge=0, le=6)]
Title = Annotated[str, Meta(pattern=PLAIN_NAME, max_length=24)]


class Syllable(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    """A Monster card or a Katakana card: a third of a name, and some icons."""

    syllable: Annotated[str, Meta(pattern=r"^[^\W\d_]+\Z", max_length=6)]
    kana: Annotated[str, Meta(max_length=3)] = ""
    electric: Icons = 0
    toxic: Icons = 0
    radioactive: Icons = 0
    fire: Icons = 0

    @property
    def icons(self) -> tuple[int, ...]:
        return self.electric, self.toxic, self.radioactive, self.fire


class City(Struct, frozen=True, forbid_unknown_fields=True):
    name: Title
    points: Annotated[int, Meta(ge=0, le=99)]
    group: Title
    resists: Kind


class Cards(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    """A whole pack. It must hold enough of everything for six players."""

    boosts: Annotated[tuple[Value, ...], Meta(max_length=4)]
    monsters: Annotated[tuple[Syllable, ...], Meta(min_length=MOST_PLAYERS, max_length=200)]
    katakana: Annotated[
        tuple[Syllable, ...], Meta(min_length=MOST_PLAYERS * KATAKANA_DEALT, max_length=200)
    ]
    cities: Annotated[tuple[City, ...], Meta(min_length=ROUNDS * CITIES_PER_ROUND, max_length=200)]
    power: dict[Kind, Values]

    def __post_init__(self) -> None:
        check_names([card.syllable for card in self.monsters + self.katakana])
        check_names([city.name for city in self.cities])
        if len(self.power_deck) < MOST_PLAYERS * HAND_SIZE:
            raise ValueError(
                f"There are {len(self.power_deck)} Power cards, "
                f"and six players need {MOST_PLAYERS * HAND_SIZE}"
            )
        # The number of different sets grows quickly with the number of different values.
        if varied := [kind for kind, values in self.power.items() if len(set(values)) > 5]:
            raise ValueError(f"{listing(varied)} may have at most 5 different values")

    @cached_property
    def syllables(self) -> dict[str, Syllable]:
        return {card.syllable: card for card in self.monsters + self.katakana}

    @cached_property
    def city(self) -> dict[str, City]:
        return {city.name: city for city in self.cities}

    @cached_property
    def groups(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(city.group for city in self.cities))

    @cached_property
    def power_deck(self) -> Deck:
        return Deck.shuffled(
            card for kind, values in self.power.items() for card in power_cards(kind, values)
        )


@lru_cache(maxsize=4096)
def power_cards(kind: str, values: tuple[int, ...]) -> tuple[str, ...]:
    return tuple([f"{kind} {value}" for value in values])


def shelved(cards: Iterable[str]) -> list[str]:
    """Power cards in the order that a player would hold them."""
    return sorted(cards, key=lambda card: _SHELF_ORDER.get(card, -1))


_UNKNOWNS = re.compile(rf"{UNKNOWN}(?: ?[x×] ?([0-9]{{1,2}}))?")
_POWER_RUN = re.compile(rf"({'|'.join(KINDS)})((?: ?[1-9])(?: [1-9])*)")


def read_cards(text: str) -> list[str]:
    """Power cards from their short form. Raises KaijulabError.

    >>> read_cards("Electric 1 3, unknown x2")
    ['electric 1', 'electric 3', 'unknown', 'unknown']
    """
    cards: list[str] = []
    for item in text.split(","):
        cards += _read_run(item)
        if len(cards) > MOST_PLAYERS * HAND_SIZE:
            raise KaijulabError(f"That is far more than a hand of {HAND_SIZE} cards.")
    return cards


@lru_cache(maxsize=2048)
def _read_run(text: str) -> tuple[str, ...]:
    item = fold(text)
    if run := _POWER_RUN.fullmatch(item):
        return power_cards(run[1], tuple(map(int, run[2].split())))
    if several := _UNKNOWNS.fullmatch(item):
        return (UNKNOWN,) * int(several[1] or 1)
    if item:
        raise KaijulabError(
            f"{cite(item)} is not Power cards. Write a type ({listing(KINDS, 'or')}) "
            "and its values, as in “toxic 1 1 3, fire 2”, or “unknown x4”."
        )
    return ()


def write_cards(cards: Sequence[str]) -> str:
    """The short form of Power cards.

    >>> write_cards(["fire 2", "electric 3", "unknown", "electric 1"])
    'electric 1 3, fire 2, unknown'
    """
    values: dict[str, list[str]] = {}
    for card in shelved(cards):
        if card != UNKNOWN:
            values.setdefault(POWER[card][0], []).append(str(POWER[card][1]))
    items = [f"{kind} {' '.join(run)}" for kind, run in values.items()]
    if unknown := cards.count(UNKNOWN):
        items.append(UNKNOWN if unknown == 1 else f"{UNKNOWN} x{unknown}")
    return ", ".join(items)
