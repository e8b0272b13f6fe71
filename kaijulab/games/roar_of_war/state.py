"""The position in a game of Roar of War."""

from typing import TYPE_CHECKING, Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from kaijulab.engine import Deck, Setup, State
from kaijulab.engine.state import copies
from kaijulab.engine.words import fold
from kaijulab.games.roar_of_war.combat import Fight, Spot

if TYPE_CHECKING:
    from kaijulab.games.roar_of_war.cards import Cards, Race

PILES = 4
REINFORCEMENTS = 4


class Options(Struct, frozen=True):
    races: Annotated[
        str,
        Meta(
            title="Races",
            description="In seat order, as in “elves orcs”. Other seats choose at the table",
            max_length=80,
        ),
    ] = ""
    teams: Annotated[
        bool, Meta(title="Team battle", description="Four players: seats 1 and 3 against 2 and 4")
    ] = False
    skip_fallen: Annotated[
        bool,
        Meta(title="Skip a fallen partner", description="House option: a lone survivor plays once"),
    ] = False
    early_draws: Annotated[
        bool,
        Meta(title="Early draws", description="House option: uncovering a Last Row card draws too"),
    ] = False

    def __post_init__(self) -> None:
        force_setattr(self, "races", fold(self.races.replace(",", " ")))


class Laid(Struct, frozen=True, gc=False):
    """A face-down card in a pile."""

    card: str
    last_row: bool = False
    seen: bool = False
    """It has been shown to the whole table."""


Pile = tuple[Laid, ...]
"""Bottom card first."""


class Army(Struct, gc=False):
    """One seat. Every field is immutable, so a shallow copy is independent."""

    piles: tuple[Pile, ...] = ((),) * PILES
    hand: tuple[str, ...] = ()
    """Sorted."""
    discards: tuple[str, ...] = ()
    pool: tuple[str, ...] = ()
    """The cards that its UNKNOWN ones could be, sorted."""

    strategy: tuple[str, ...] = ()
    deck: Deck = Deck()
    used: tuple[str, ...] = ()

    tokens: int = 0
    has_played: bool = False
    """It has had a turn in this round."""
    is_out: bool = False

    @property
    def size(self) -> int:
        return len(self.hand) + sum(map(len, self.piles))

    def set_pile(self, number: int, pile: Pile) -> None:
        piles = [*self.piles]
        piles[number] = pile
        self.piles = tuple(piles)


class WarState(State, kw_only=True):
    setup: "Setup[Cards, Options]"
    cards: "Cards"
    armies: list[Army]
    races: tuple[str, ...] = ()
    """By seat, as far as they have been chosen."""
    round: int = 0
    """0 during deployment, and one more than REINFORCEMENTS once the hands are empty."""
    holder: int | None = None
    """The seat with the Turn Token."""
    fight: Fight | None = None
    """The fight under way or, until something else is done, the last one."""
    rolls: tuple[tuple[int, ...], ...] = ()
    """Each seat's latest roll for the first turn."""

    def copy(self) -> Self:
        twin = super().copy()
        twin.armies = copies(self.armies)
        return twin

    @property
    def is_protected(self) -> bool:
        """Last Row cards are safe, because cards are still to be placed."""
        return self.round <= REINFORCEMENTS

    @property
    def survivors(self) -> list[int]:
        return [seat for seat, army in enumerate(self.armies) if not army.is_out]

    def race(self, seat: int) -> "Race":
        return self.cards.race[self.races[seat]]

    def owner(self, spot: Spot) -> int:
        return self.races.index(spot.race)

    def pile(self, spot: Spot) -> Pile:
        return self.armies[self.races.index(spot.race)].piles[spot.pile]

    def side(self, seat: int) -> tuple[int, ...]:
        """A seat and, in a team battle, its partner if they are still in."""
        if self.setup.options.teams and not self.armies[seat ^ 2].is_out:
            return seat, seat ^ 2
        return (seat,)

    def are_allies(self, seat: int, other: int) -> bool:
        return seat == other or (self.setup.options.teams and seat == other ^ 2)

    def rivals(self, seat: int) -> list[int]:
        return [other for other in self.survivors if not self.are_allies(seat, other)]

    def is_exposed(self, pile: Pile) -> bool:
        """Whether a pile has a top card that may be attacked, or picked for a third token."""
        return bool(pile) and (self.round > REINFORCEMENTS or not pile[-1].last_row)

    def exposed(self, seat: int) -> list[Spot]:
        piles, is_exposed = self.armies[seat].piles, self.is_exposed
        return [spot for spot in self.race(seat).spots if is_exposed(piles[spot.pile])]
