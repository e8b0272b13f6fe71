"""The position in a game of RARRR!!."""

from functools import lru_cache
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct

from kaijulab.engine import UNKNOWN, Deck, Setup, State
from kaijulab.engine.state import copies
from kaijulab.games.rarrr.cards import KINDS, Cards, Kind
from kaijulab.games.rarrr.pieces import Monster, PowerSet

Phase = Literal["katakana", "naming", "draft", "battle", "over"]


class Options(Struct, frozen=True):
    bonus_scoring: Annotated[
        bool, Meta(title="Bonus scoring", description="Points for groups of cities")
    ] = False
    face_down: Annotated[
        bool, Meta(title="Face-down cards", description="Other types may pad a set")
    ] = False
    resistance: Annotated[
        bool, Meta(title="Resistance", description="Each city lowers one type's limit")
    ] = False
    early_cities: Annotated[
        bool, Meta(title="Cities first", description="House option: see them before the draft")
    ] = False


class Buried(Struct, frozen=True):
    """A face-down card that was discarded, and the type of the set that it was in."""

    card: str
    under: Kind


class Lot(Struct, frozen=True):
    """Cards that a seat handed on in a draft: it knows the cards, but not who got which."""

    cards: tuple[str, ...]
    picks: tuple[tuple[int, int], ...]
    """The picks made from them, each as a seat and a pick number."""
    holder: int | None = None
    """The seat that is choosing from the rest, if any are left."""


class Player(Struct, gc=False):
    """One seat. Every field is immutable, so a shallow copy is independent."""

    monster: Monster = Monster()
    boosts: tuple[int, ...] = ()
    cities: tuple[str, ...] = ()

    offer: tuple[str, ...] = ()
    """In a draft, the cards to choose from, sorted."""
    picks: tuple[str, ...] = ()
    """The cards chosen in the latest draft, in order. They become the hand when it ends."""
    hand: tuple[str, ...] = ()
    """Sorted."""

    sets: tuple[PowerSet, ...] = ()
    level: int = 0
    passed: bool = False

    discards: tuple[str, ...] = ()
    buried: tuple[Buried, ...] = ()
    shown: tuple[str, ...] = ()
    """Cards that everyone saw go back to this hand, and that must still be there."""
    glimpsed: tuple[str, ...] = ()
    """Such cards that may since have been laid face down."""


class RarrrState(State, kw_only=True):
    setup: Setup[Cards, Options]
    cards: Cards
    players: list[Player]
    deck: Deck
    """The Katakana deck until the monsters are made, and then the Power deck."""
    city_deck: Deck
    phase: Phase = "katakana"
    round: int = 0
    angriest: int | None = None
    cities: tuple[str, ...] = ()
    """Face up, the contested one included."""
    lost_cities: tuple[str, ...] = ()
    contested: str | None = None
    leader: int | None = None
    runner_up: int | None = None
    """The seat that the leader took the lead from."""
    memory: tuple[Lot, ...] = ()
    """In a View, what its seat remembers of the latest draft."""

    def copy(self) -> Self:
        twin = super().copy()
        twin.players = copies(self.players)
        return twin

    @property
    def lead(self) -> int:
        """The Power Level to beat."""
        return 0 if self.leader is None else self.players[self.leader].level

    def needed(self, player: Player) -> int:
        """The power that a player must still add to take the lead."""
        return (0 if self.leader is None else self.players[self.leader].level) + 1 - player.level

    @property
    def resisted(self) -> Kind | None:
        if self.contested and self.setup.options.resistance:
            return self.cards.city[self.contested].resists
        return None

    def limits(self, seat: int) -> tuple[int, ...]:
        """The most cards in a set of each type, for this seat at the contested city."""
        limits = self.players[seat].monster.limits
        return _resisting(limits, self.resisted) if self.setup.options.resistance else limits

    def take(self, pile: tuple[str, ...], cards: tuple[str, ...]) -> tuple[str, ...]:
        """`pile` less `cards`. An unrecorded card in it becomes whichever card is missing."""
        left = [*pile]
        for card in cards:
            try:
                left.remove(card)
            except ValueError:
                left.remove(UNKNOWN)
                self.deck = self.deck.identify([card])
        return tuple(left)

    def could_be_in(self, pile: tuple[str, ...]) -> tuple[str, ...]:
        """The cards in a pile and, for its unrecorded ones, all that they could be."""
        return tuple(sorted(pile + self.deck.bag)) if UNKNOWN in pile else pile


@lru_cache(maxsize=1024)
def _resisting(limits: tuple[int, ...], resisted: Kind | None) -> tuple[int, ...]:
    pairs = zip(KINDS, limits, strict=True)
    return tuple([max(0, limit - (kind == resisted)) for kind, limit in pairs])
