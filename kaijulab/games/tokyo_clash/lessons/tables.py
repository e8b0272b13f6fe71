"""Positions for the lessons, and the tests that end or judge a puzzle."""

from kaijulab.engine import Game
from kaijulab.games import new_game
from kaijulab.games.tokyo_clash.actions import Act
from kaijulab.games.tokyo_clash.pieces import Hand
from kaijulab.games.tokyo_clash.state import ClashState, Player
from kaijulab.teach import played
from kaijulab.teach.activity import NAMES

Table = Game[ClashState]

_OUTSKIRTS = "houses B6, offices C5, offices C9, bunker H5, houses I4, offices H10, houses G10"


def kaiju(name: str, space: str, hand: str = "", **fields: object) -> dict[str, object]:
    return {"kaiju": name, "space": space, "hand": hand, **fields}


def table(
    *seats: dict[str, object],
    buildings: str = "",
    events: tuple[str, str] = ("armored assault", "rush hour"),
    **position: object,
) -> Table:
    """A city cleared of all but its outskirts and the pieces named. The learner is Ana."""
    city = {"buildings": f"{_OUTSKIRTS}, {buildings}", "vehicles": "none"}
    return new_game(
        "tokyo_clash",
        NAMES[: len(seats)],
        seed=1,
        position={**city, **position, "seats": list(seats)},
        first_event=events[0],
        second_event=events[1],
    )


CARDS = table(kaiju("Godzilla", "F4"), kaiju("Megalon", "F10")).state.cards


def cards(names: str) -> Hand:
    return Hand(tuple(CARDS.card[name] for name in names.split(", ")))


def ana(game: Table, moves: str = "") -> Player:
    """The learner's seat, after any moves."""
    return played(game, moves).state.players[0]


def turn_is_over(game: Table) -> bool:
    is_fresh_turn = type(game.state.decision) is Act
    return bool(game.history) and (is_fresh_turn or game.state.phase != "actions")


def round_is_over(game: Table) -> bool:
    return game.state.round > game.start.round
