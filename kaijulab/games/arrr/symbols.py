"""The stats, the die's faces and the rulebook's fixed numbers."""

from typing import Annotated, Final, Literal, get_args

from msgspec import Meta

Stat = Literal["attack", "navigation", "wits", "courage"]
STATS: Final[tuple[Stat, ...]] = get_args(Stat)
PLACE: Final = {stat: place for place, stat in enumerate(STATS)}

Face = Literal["attack", "navigation", "wits", "courage", "jolly", "blank"]
JOLLY: Final = "jolly"

DeckName = Literal["crew", "event"]
DECKS: Final[tuple[DeckName, ...]] = get_args(DeckName)

Kind = Literal["mate", "pack", "item"]
KIND_NAMES: Final = {"mate": "First Mate", "pack": "Pack", "item": "Item"}

Timing = Literal["any", "own turn", "flash", "before", "after", "answer"]
"""When a card may be used: "before" and "after" a roll, and in "answer" to a pending effect."""
Moment = Literal["", "choosing", "declared", "setting sail", "before", "after", "penalty"]
"""How far the Action phase has got. Setting sail is both "declared" and "before" the first roll."""
Source = Literal["event", "ability", "captain", "penalty", "reward"]

Amount = Annotated[int, Meta(ge=1, le=5)]
Change = Annotated[int, Meta(ge=-3, le=3)]

MOST_PLAYERS = 4
TURNS_EACH = 5
HAND_SIZE = 6
MOST_OF_A_DECK = 3
SWABBER_HAND_SIZE = 4
OPENING_CREW = 6
OPENING_EVENTS = 2
OPENING_PIECES = 2
OPENING_DICE = 6
CREW_SIZE = 4
COLLECTION_SIZE = 3
SPARE_SEAS = 2
PILLAGE_PIECES = 2
CHEAT_DICE = 2
MOST_STAKED = 4
MOST_SEIZED = 2


def deck_size(players: int) -> int:
    """The exploration cards in a game, the opening row included.

    >>> [deck_size(players) for players in (2, 3, 4)]
    [11, 17, 23]
    """
    return players + TURNS_EACH * players - 1
