"""The position in a game of Tokyo Clash."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from kaijulab.engine import Deck, Setup, State, Step
from kaijulab.engine.state import copies
from kaijulab.engine.words import fold
from kaijulab.games.tokyo_clash.hexes import Grid
from kaijulab.games.tokyo_clash.kinds import EVENTS, STARTING_ENERGY, EventName

if TYPE_CHECKING:
    from kaijulab.games.tokyo_clash.cards import Action, Cards, Kaiju

Phase = Literal["setup", "actions", "refresh", "events", "over"]


class Options(Struct, frozen=True):
    kaiju: Annotated[
        str, Meta(title="Kaiju", description="In seat order, or blank to choose at the table")
    ] = ""
    first_event: Annotated[
        EventName, Meta(title="First event", description="It resolves first", examples=[*EVENTS])
    ] = "armored assault"
    second_event: Annotated[
        EventName, Meta(title="Second event", description="A different one", examples=[*EVENTS])
    ] = "rush hour"

    def __post_init__(self) -> None:
        if self.first_event == self.second_event:
            raise ValueError(f"The two events must differ, but both are {self.first_event}")
        # A log's options are folded, and have commas between them.
        force_setattr(self, "kaiju", fold(self.kaiju.replace(",", " ")))

    @property
    def events(self) -> tuple[EventName, EventName]:
        return self.first_event, self.second_event


class Vehicle(Struct, frozen=True, gc=False):
    kind: str
    space: str
    facing: int = 0
    """Its place in DIRECTIONS. Only Jets and Battleships use it."""


class Seen(Struct, frozen=True, gc=False):
    """A card that a rival knows to be in a hand. If everyone knows it, `by` is None."""

    card: str
    by: int | None = None


class Blow(Struct, frozen=True, gc=False):
    """One hit, as far as it has got."""

    attacker: int
    target: int
    strength: int
    trophies: int = 1
    """The most that it may take."""
    defence: str = ""
    blocked: int = 0
    revealed: tuple[str, ...] = ()
    taken: tuple[str, ...] = ()

    @property
    def damage(self) -> int:
        return max(0, self.strength - self.blocked)


class Player(Struct, gc=False):
    """One seat. Every field is immutable, so a shallow copy is independent."""

    kaiju: str = ""
    space: str = ""
    energy: int = STARTING_ENERGY
    heads: int = 0
    deck: Deck = Deck()
    hand: tuple[str, ...] = ()
    """Sorted."""
    discards: tuple[str, ...] = ()
    enhancements: tuple[str, ...] = ()
    trophies: tuple[str, ...] = ()
    """Oldest first."""
    resolving: tuple[str, ...] = ()
    """Cards that have been played, and whose effects are not over."""
    revealed: tuple[str, ...] = ()
    seen: tuple[Seen, ...] = ()
    dealt: int = 0
    taken: int = 0

    def could_hold(self) -> dict[str, None]:
        """The different cards in the hand and, for its unrecorded ones, all that they could be."""
        return dict.fromkeys(self.deck.could_be(self.hand))

    def holds(self, card: str) -> bool:
        return card in self.hand or card in self.deck.could_be(self.hand)

    def give_up(self, card: str) -> None:
        """Take a card out of the hand, face up. An unrecorded card becomes it if need be."""
        self.deck, self.hand = self.deck.play_from(self.hand, card)
        if self.seen:
            # Whoever knew of a copy must suppose that it was this one.
            seen, public = list(self.seen), Seen(card)
            for each in [public] if public in seen else {s for s in seen if s.card == card}:
                seen.remove(each)
            self.seen = tuple(seen)

    def take_openly(self, card: str) -> None:
        self.hand = tuple(sorted((*self.hand, card)))
        self.seen += (Seen(card),)


class ClashState(State, kw_only=True):
    setup: "Setup[Cards, Options]"
    cards: "Cards"
    players: list[Player]
    tiles: tuple[str, ...] = ()
    """Each tile's name and its turns clockwise, in the order of the layout."""
    water: tuple[str, ...] = ()
    buildings: Mapping[str, str] = {}
    """By space. It is replaced, never changed, so copies share it."""
    rubble: tuple[str, ...] = ()
    vehicles: tuple[Vehicle, ...] = ()
    fallen: int = 0
    """Small Buildings on the Damage Track."""
    round: int = 0
    phase: Phase = "setup"
    king: int = 0
    passes: int = 0
    chain: int = 0
    """The actions already finished in this turn."""
    rival: int | None = None
    """The other kaiju that the resolving card concerns: its target, or a defence's attacker."""
    unblocked: int = 0
    """The damage that got past the resolving defence card."""
    responses: tuple[Step["ClashState"], ...] = ()
    """Defence cards whose effects wait for the attack to be over."""
    blow: Blow | None = None
    """The latest hit."""
    played: str = ""
    """The latest card played on a turn."""
    trails: tuple[tuple[str, str], ...] = ()
    """From where to where things went, in the latest action or events."""

    def copy(self) -> Self:
        twin = super().copy()
        twin.players = copies(self.players)
        return twin

    @property
    def grid(self) -> Grid:
        return self.cards.grids[len(self.players)]

    def kaiju(self, seat: int) -> "Kaiju":
        return self.cards.monster[self.players[seat].kaiju]

    def action(self, seat: int, name: str) -> "Action | None":
        """One of a seat's discard actions, if it has one of this name."""
        return self.cards.actions[self.players[seat].kaiju].get(name)

    def seat_of(self, kaiju: str) -> int | None:
        for seat, player in enumerate(self.players):
            if player.kaiju == kaiju:
                return seat
        return None

    def perk(self, seat: int, name: str) -> int:
        """How much of a lasting benefit a seat has, from its mat and its Enhancements."""
        player, perks = self.players[seat], self.cards.perks
        total = perks[player.kaiju].get(name, 0)
        for card in player.enhancements:
            total += perks[card].get(name, 0)
        return total

    def others_at(self, space: str, seat: int) -> list[int]:
        """The seats, other than this one, whose kaiju are in a space."""
        return [at for at, other in enumerate(self.players) if other.space == space and at != seat]

    def change_energy(self, seat: int, amount: int) -> int:
        """Move a seat's cube along its track, and say how far it really went."""
        player = self.players[seat]
        before, most = player.energy, self.cards.most_energy
        wanted = before + amount
        player.energy = 0 if wanted < 0 else most if wanted > most else wanted
        return player.energy - before
