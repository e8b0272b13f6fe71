"""All that a mat or the arena shows. Each is hashable, so that it is drawn only once."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kaijulab.display.clicks import Click
from kaijulab.engine import UNKNOWN, Viewer
from kaijulab.games.roar_of_war.cards import Card
from kaijulab.games.roar_of_war.combat import Fight, Spot, defeats
from kaijulab.games.roar_of_war.knowledge import knows, monarch_chance
from kaijulab.games.roar_of_war.state import PILES, Laid, Pile, WarState


class Face(NamedTuple):
    """A card in a pile. `card` is None if only its back shows."""

    card: Card | None
    last_row: bool = False
    seen: bool = False


class Extras(NamedTuple):
    """What a person at the table has added to a pile."""

    click: Click = Click()
    odds: tuple[int, int] | None = None
    """The percentage chances that the chosen attacker wins here, and that it falls."""
    chosen: Card | None = None
    """A card that is about to be laid."""
    is_next: bool = False


class Stack(NamedTuple):
    label: str
    number: int
    faces: tuple[Face, ...]
    """Top card first."""
    is_safe: bool
    is_fighting: bool
    monarch_odds: int
    """The percentage chance that a face-down top card is the monarch, for the memory aid."""
    extras: Extras


class Mat(NamedTuple):
    seat: int
    name: str
    race: str
    style: int
    stacks: tuple[Stack, ...]
    tokens: int
    lists: tuple[tuple[str, int, str], ...]
    """The hand, the Strategy cards and the discards: each a label, a count and what is known."""
    tag: str
    is_own: bool
    has_token: bool
    to_move: bool


def tally(cards: Iterable[str]) -> str:
    """Names with their numbers of copies.

    >>> tally(["Ogre", "Grunt", "Grunt", "unknown"])
    'Grunt ×2, Ogre'
    """
    counts = sorted(Counter(card for card in cards if card != UNKNOWN).items())
    return ", ".join(card if count == 1 else f"{card} ×{count}" for card, count in counts)


def _tag(state: WarState, viewer: Viewer, seat: int) -> str:
    if state.armies[seat].is_out:
        return "out"
    if state.is_over:
        return "winner"
    if viewer == seat:
        return "you"
    if isinstance(viewer, int) and state.are_allies(viewer, seat):
        return "partner"
    return (
        f"team {'AB'[seat % 2]}"
        if state.setup.options.teams and not isinstance(viewer, int)
        else ""
    )


def mat(
    state: WarState, viewer: Viewer, seat: int, extras: Mapping[Spot, Extras], remembers: bool
) -> Mat:
    army, cards = state.armies[seat], state.cards.card
    race = state.race(seat) if seat < len(state.races) else None
    is_open = remembers or knows(state, viewer, seat)
    fighting = state.fight.spots if state.fight and not state.fight.result else ()

    def face(laid: Laid) -> Face:
        return Face(
            cards.get(laid.card) if is_open else None, laid.last_row, laid.seen and remembers
        )

    def monarch_odds(spot: Spot, pile: Pile) -> int:
        is_bare = remembers and len(pile) == 1 and pile[0].card == UNKNOWN
        return round(monarch_chance(state, spot) * 100) if is_bare and state.round else 0

    stacks = [
        Stack(
            str(spot) if race else "",
            spot.pile + 1,
            tuple(map(face, reversed(pile))),
            bool(pile) and pile[-1].last_row and state.is_protected,
            spot in fighting,
            monarch_odds(spot, pile),
            extras.get(spot, Extras()),
        )
        for spot, pile in zip(
            race.spots if race else [Spot("", at) for at in range(PILES)], army.piles, strict=True
        )
    ]
    lists = {"In hand": army.hand, "Strategy": army.strategy, "Discarded": army.discards}
    return Mat(
        seat,
        state.setup.names[seat],
        race.name if race else "",
        cards[race.animal].style if race else 0,
        tuple(stacks),
        army.tokens,
        tuple((label, len(held), tally(held)) for label, held in lists.items()),
        _tag(state, viewer, seat),
        viewer == seat,
        state.holder == seat,
        state.to_move == seat,
    )


class Bout(NamedTuple):
    """A fight, with the names and faces that it needs."""

    fight: Fight
    cards: tuple[Card, Card]
    names: tuple[str, str]

    @classmethod
    def of(cls, state: WarState, fight: Fight) -> "Bout":
        (attacker, defender), names = fight.seats, state.setup.names
        faces = state.cards.card[fight.cards[0]], state.cards.card[fight.cards[1]]
        return cls(fight, faces, (names[attacker], names[defender]))

    @property
    def fallen(self) -> tuple[bool, bool]:
        result = self.fight.result
        return result == "attacker falls", result in ("defender falls", "animal")

    @property
    def attack_verdict(self) -> str:
        fight = self.fight
        if self.fallen[1]:
            return f"{fight.cards[1]} falls"
        if fight.countering:
            return "falls short"
        return self._pending(defeats(fight.attack, fight.defence))

    @property
    def counter_verdict(self) -> str:
        fight = self.fight
        if self.fallen[0]:
            return f"{fight.cards[0]} falls"
        if fight.result == "standoff":
            return "falls short"
        return self._pending(defeats(fight.counterattack, fight.guard))

    def _pending(self, is_enough: bool) -> str:
        if self.fight.result:
            return "called off"
        return "enough so far" if is_enough else "short so far"

    @property
    def token_verdict(self) -> str:
        takers = [name for name, takes in zip(self.names, self.fight.tokens, strict=True) if takes]
        return "one each" if len(takers) == 2 else f"one to {takers[0]}" if takers else ""
