"""The position in a game of Arrr!!!. In it a card is its name, or UNKNOWN."""

from typing import TYPE_CHECKING, Annotated, Literal, Self

from msgspec import Meta, Struct

from kaijulab.engine import Deck, Drawable, Setup, State
from kaijulab.engine.state import copies
from kaijulab.engine.words import plural
from kaijulab.games.arrr.symbols import (
    CHEAT_DICE,
    JOLLY,
    PILLAGE_PIECES,
    PLACE,
    DeckName,
    Moment,
    Source,
    Stat,
)

if TYPE_CHECKING:
    from kaijulab.games.arrr.cards import Cards

Phase = Literal["setup", "recruit", "equip", "action", "over"]
CardNames = tuple[str, ...]


class Options(Struct, frozen=True):
    mode: Annotated[
        Literal["full", "avast", "swabber"],
        Meta(
            title="Mode",
            description="Avast has no Captains or challenges, and Swabber no events either",
            examples=["full", "avast", "swabber"],
        ),
    ] = "full"
    teams: Annotated[bool, Meta(title="Teams", description="Two against two")] = False
    choose_captains: Annotated[
        bool, Meta(title="Choose Captains", description="Otherwise they are dealt")
    ] = False


class Perks(Struct, frozen=True, gc=False):
    """The numbers of the rules that a Captain or a card has bent for one player."""

    dice: tuple[int, ...] = (0, 0, 0, 0)
    difficulty: tuple[int, ...] = (0, 0, 0, 0)
    challenge_dice: int = 0
    cheat_dice: int = CHEAT_DICE
    may_cheat: bool = True
    pillage: int = PILLAGE_PIECES
    armour: int = 0
    bounty: int = 0
    consolation: int = 0
    wins_draws: bool = False
    ignores_raises: bool = False


class Player(Struct, gc=False):
    """One seat. Every field is immutable, so a shallow copy is independent."""

    team: int
    captain: str = ""
    crew_held: CardNames = ()
    events_held: CardNames = ()
    """Both halves of the hand are sorted. Their backs differ, so their sizes are public."""

    crew: CardNames = ()
    stats: tuple[int, ...] = (0, 0, 0, 0)
    """The crew's totals, in the order of STATS."""
    depleted: CardNames = ()

    pieces: int = 0
    won: CardNames = ()

    permanents: CardNames = ()
    lasting: Perks = Perks()
    perks: Perks = Perks()
    """The lasting ones, and those that end with this turn."""

    damage: int = 0
    successes: int = 0
    winning_faces: int = 0
    """Over every die thrown so far, the faces that would have been a success."""

    def held(self, deck: DeckName) -> CardNames:
        return self.crew_held if deck == "crew" else self.events_held

    def hold(self, deck: DeckName, cards: CardNames) -> None:
        if deck == "crew":
            self.crew_held = cards
        else:
            self.events_held = cards

    def dice(self, stat: Stat, in_challenge: bool = False) -> int:
        """The dice that this player would throw."""
        place, perks = PLACE[stat], self.perks
        return max(0, self.stats[place] + perks.dice[place] + in_challenge * perks.challenge_dice)


class Lot(Struct, frozen=True):
    """Cards that everyone knows are in these seats' hands, though not who holds which."""

    deck: DeckName
    cards: CardNames
    holders: tuple[int, ...]


class Throw(Struct, Drawable, frozen=True, gc=False):
    """One player's dice for one test, or for a challenge, which has no difficulty.

    >>> Throw("wits", ("wits", "attack", "jolly", "blank")).successes
    2
    """

    stat: Stat
    faces: tuple[str, ...] = ()
    difficulty: int = 0
    seat: int = 0
    fewer: int = 0
    """Dice taken away before the throw."""
    is_thrown: bool = True

    def is_success(self, face: str) -> bool:
        return face in (self.stat, JOLLY)

    @property
    def successes(self) -> int:
        return self.faces.count(self.stat) + self.faces.count(JOLLY)


class Stake(Struct, frozen=True, gc=False):
    """Some Pieces or one collection card, from the chest of `owner`."""

    owner: int
    pieces: int = 0
    card: str = ""

    def __str__(self) -> str:
        return self.card or plural(self.pieces, "Piece")


class Action(Struct, frozen=True, gc=False):
    """The action under way, or the last one, whose dice stay on the table until the next."""

    kind: Literal["sail", "pillage", "challenge"]
    seat: int
    card: str = ""
    rival: int | None = None
    stat: Stat | None = None
    claim: Stake | None = None
    result: str = ""


class Pending(Struct, frozen=True, gc=False):
    """An effect on the pile. `seat` played it, or is the one whom a penalty falls on."""

    source: Source
    card: str
    seat: int
    target: int
    cancelled: bool = False


class ArrrState(State, kw_only=True):
    setup: "Setup[Cards, Options]"
    cards: "Cards"
    players: list[Player]
    decks: dict[DeckName, Deck]
    discards: dict[DeckName, CardNames]
    lots: tuple[Lot, ...] = ()

    seas: CardNames = ()
    """The Seven Seas, oldest first, so the last card is next to the deck."""
    charted: CardNames = ()
    """Explorations that are known to be in the deck."""
    uncharted: CardNames = ()
    blind: int = 0
    """The deck also holds this many of the uncharted cards, and nobody knows which."""
    sunk: CardNames = ()

    phase: Phase = "setup"
    active: int = 0
    in_turn: tuple[int, ...] = ()
    """The active player and, once a challenge is accepted, the defender."""
    moment: Moment = ""
    action: Action | None = None
    throws: tuple[Throw, ...] = ()
    stakes: tuple[Stake, ...] = ()
    pile: tuple[Pending, ...] = ()
    declared: CardNames = ()
    """The cards whose abilities have been declared this turn."""
    spent: CardNames = ()
    """Events played this turn. They are discarded at its end, so that none is played twice."""

    def copy(self) -> Self:
        twin = super().copy()
        twin.players = copies(self.players)
        twin.decks, twin.discards = self.decks.copy(), self.discards.copy()
        return twin

    @property
    def horizons(self) -> int:
        """The cards left in the exploration deck."""
        return len(self.charted) + self.blind

    def collected(self, seat: int) -> list[str]:
        """The collection cards in a seat's chest."""
        exploration = self.cards.exploration
        return [card for card in self.players[seat].won if exploration[card].collection]

    def throw_of(self, seat: int) -> Throw:
        """The latest throw of a seat that is in turn."""
        last = self.throws[-1]
        return last if last.seat == seat else self.throws[0]

    def change_throw(self, throw: Throw) -> None:
        if self.throws[-1].seat == throw.seat:
            self.throws = (*self.throws[:-1], throw)
        else:
            self.throws = (throw, *self.throws[1:])

    def shortfall(self, seat: int) -> int:
        """The successes that a seat still needs to pass its test, or to lead its challenge."""
        throw = self.throw_of(seat)
        if throw.difficulty:
            return throw.difficulty - throw.successes
        other = self.throws[throw is self.throws[0]]
        return other.successes + 1 - throw.successes
