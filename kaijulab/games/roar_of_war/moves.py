"""The moves of Roar of War and their notation. An army goes by the name of its race."""

import re
from typing import TYPE_CHECKING, Self

from kaijulab.engine import UNKNOWN, Move, UnreadableMove
from kaijulab.engine.notation import named, not_a_move
from kaijulab.engine.words import cite, find
from kaijulab.games.roar_of_war.combat import Spot
from kaijulab.games.roar_of_war.state import PILES

if TYPE_CHECKING:
    from kaijulab.games.roar_of_war.cards import Cards


class Lead(Move, frozen=True):
    race: str

    def __str__(self) -> str:
        return f"lead {self.race.lower()}"


class Place(Move, frozen=True):
    card: str
    pile: int

    def __str__(self) -> str:
        return f"place {self.card} on {self.pile + 1}"

    def masked(self) -> Self:
        return type(self)(UNKNOWN, self.pile)


class Attack(Move, frozen=True):
    source: Spot
    target: Spot

    def __str__(self) -> str:
        return f"attack {self.target} with {self.source}"


class Discard(Move, frozen=True):
    """Discard a top card: one's own for want of an attacker, or a rival's for a third token."""

    spot: Spot

    def __str__(self) -> str:
        return f"discard {self.spot}"


class Play(Move, frozen=True):
    """Play a Strategy card, on as much as it needs of an army, a pile and a second pile."""

    card: str
    race: str | None = None
    pile: int | None = None
    to: int | None = None

    @property
    def spot(self) -> Spot:
        assert self.race is not None
        assert self.pile is not None
        return Spot(self.race, self.pile)

    def __str__(self) -> str:
        army = f" on {self.race.lower()}" if self.race else ""
        pile = "" if self.pile is None else f" {self.pile + 1}"
        return f"play {self.card}{army}{pile}" + ("" if self.to is None else f" to {self.to + 1}")


class Hold(Move, frozen=True):
    """Play no Strategy card now."""

    def __str__(self) -> str:
        return "hold"


class Pass(Move, frozen=True):
    def __str__(self) -> str:
        return "pass"


HOLD, PASS = Hold(), Pass()

_EXAMPLES = (
    "lead orcs",
    "place Grunt on 2",
    "attack elves 3 with orcs 1",
    "discard elves 2",
    "play Bloodlust",
    "play Hawk Eye on orcs 2",
    "hold",
    "pass",
)
_AIMED = re.compile(r"(.+) on (\S+)(?: (\d+)(?: to (\d+))?)?")


def parse(cards: "Cards", text: str) -> Move:
    """The move that folded text spells. Raises UnreadableMove."""

    def spot(race: str, pile: str) -> Spot:
        return Spot(named(race, cards.race, "race"), _pile(pile))

    match text.split():
        case ["lead", race]:
            return Lead(named(race, cards.race, "race"))
        case ["place", *card, "on", pile] if card:
            army = [name for name in cards.card if name not in cards.strategy]
            return Place(named(" ".join(card), [*army, UNKNOWN], "army card"), _pile(pile))
        case ["attack", race, pile, "with", own_race, own_pile]:
            return Attack(spot(own_race, own_pile), spot(race, pile))
        case ["discard", race, pile]:
            return Discard(spot(race, pile))
        case ["play", *words] if words:
            return _play(cards, " ".join(words))
        case ["hold"]:
            return HOLD
        case ["pass"]:
            return PASS
    raise not_a_move(text, _EXAMPLES)


def _play(cards: "Cards", text: str) -> Play:
    aimed = _AIMED.fullmatch(text)
    if aimed is None or find(text, cards.strategy):
        return Play(named(text, cards.strategy, "Strategy card"))
    card, race, pile, to = aimed.groups()
    return Play(
        named(card, cards.strategy, "Strategy card"),
        named(race, cards.race, "race"),
        _pile(pile) if pile else None,
        _pile(to) if to else None,
    )


def _pile(word: str) -> int:
    if word not in map(str, range(1, PILES + 1)):
        raise UnreadableMove(f"Piles are numbered 1 to {PILES}, so there is no {cite(word)}.")
    return int(word) - 1
