"""The moves of Arrr!!! and their notation."""

from collections.abc import Collection
from typing import TYPE_CHECKING, ClassVar

from kaijulab.engine import Move, UnreadableMove
from kaijulab.engine.notation import Word, named, not_a_move
from kaijulab.engine.words import cite, plural
from kaijulab.games.arrr.symbols import DECKS, STATS, DeckName, Stat

if TYPE_CHECKING:
    from kaijulab.games.arrr.cards import Cards


_WORDS = "recruit", "ready", "pillage", "accept", "refuse", "cheat", "stop", "pass", "take nothing"
RECRUIT, READY, PILLAGE, ACCEPT, REFUSE, CHEAT, STOP, PASS, TAKE_NOTHING = map(Word, _WORDS)


class CardMove(Move, frozen=True):
    verb: ClassVar[str]
    card: str

    def __str__(self) -> str:
        return f"{self.verb} {self.card}"


class Appoint(CardMove, frozen=True):
    verb = "captain"


class Discard(CardMove, frozen=True):
    """From the hand."""

    verb = "discard"


class Equip(CardMove, frozen=True):
    verb = "equip"


class Dismiss(CardMove, frozen=True):
    """Discard an equipped card, to make room or for damage."""

    verb = "dismiss"


class Sail(CardMove, frozen=True):
    verb = "sail"


class Use(CardMove, frozen=True):
    """The ability of a crew card or a Captain."""

    verb = "use"


class Take(CardMove, frozen=True):
    """A crew card of a player who refused a challenge."""

    verb = "take"


class Swap(CardMove, frozen=True):
    """An exploration, with its neighbour on the deck's side."""

    verb = "swap"


class Play(Move, frozen=True):
    """An event. `on` is "challenger" or "defender" when it could be played on either."""

    card: str
    on: str = ""

    def __str__(self) -> str:
        return f"play {self.card} on {self.on}" if self.on else f"play {self.card}"


class Challenge(Move, frozen=True):
    """The player on the "left", who is next to play, on the "right", or "across"."""

    direction: str

    def __str__(self) -> str:
        return f"challenge {self.direction}"


class NameStat(Move, frozen=True):
    stat: Stat

    def __str__(self) -> str:
        return f"name {self.stat}"


class Claim(Move, frozen=True):
    """What the other side of a challenge must stake."""

    pieces: int = 0
    card: str = ""

    def __str__(self) -> str:
        return f"claim {self.card or plural(self.pieces, 'piece')}"


class DrawFrom(Move, frozen=True):
    deck: DeckName

    def __str__(self) -> str:
        return f"draw {self.deck}"


DIRECTIONS = {2: ("left",), 3: ("left", "right"), 4: ("left", "across", "right")}
"""By the number of players: the other seats, in the order that they play."""
ROLES = "challenger", "defender"

_EXAMPLES = (
    *_WORDS,
    *("discard Cutlass", "equip Cutlass", "dismiss Cutlass", "use Cutlass", "take Cutlass"),
    *("sail Coral Maze", "swap Coral Maze", "play Fog Bank", "play Fog Bank on defender"),
    *("challenge left", "name wits", "claim 2 pieces", "draw crew", "captain Old Salt"),
)


def parse(cards: "Cards", text: str) -> Move:
    """The move that folded text spells. Raises UnreadableMove."""
    if text in _WORDS:
        return Word(text)

    on_cards: dict[str, tuple[type[CardMove], Collection[str], str]] = {
        "captain": (Appoint, cards.captain, "Captain"),
        "discard": (Discard, cards.deck_of, "crew card or event"),
        "equip": (Equip, cards.crew_card, "crew card"),
        "dismiss": (Dismiss, cards.crew_card, "crew card"),
        "take": (Take, cards.crew_card, "crew card"),
        "use": (Use, cards.crew_card | cards.captain, "crew card or Captain"),
        "sail": (Sail, cards.exploration, "exploration"),
        "swap": (Swap, cards.exploration, "exploration"),
    }
    match text.split():
        case [verb, *name] if verb in on_cards and name:
            kind, names, what = on_cards[verb]
            return kind(named(" ".join(name), names, what))
        case ["play", *name, "on", role] if role in ROLES and name:
            return Play(named(" ".join(name), cards.event, "event"), role)
        case ["play", *name] if name:
            return Play(named(" ".join(name), cards.event, "event"))
        case ["challenge", direction] if direction in DIRECTIONS[4]:
            return Challenge(direction)
        case ["challenge", *_]:
            raise UnreadableMove(
                f"{cite(text)} does not say where the rival sits. Write “challenge left” for the "
                "next player, “challenge right” or “challenge across”."
            )
        case ["name", stat] if stat in STATS:
            return NameStat(stat)
        case ["claim", count, "piece" | "pieces"] if count.isdecimal():
            return Claim(int(count))
        case ["claim", *name] if name:
            return Claim(card=named(" ".join(name), cards.exploration, "exploration"))
        case ["draw", deck] if deck in DECKS:
            return DrawFrom(deck)
    raise not_a_move(text, _EXAMPLES)
