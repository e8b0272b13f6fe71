"""Positions for the lessons, and the tests that end or judge a puzzle."""

from typing import Any

from kaijulab.engine import Game
from kaijulab.games import new_game
from kaijulab.games.rarrr.moves import BID, PASS
from kaijulab.games.rarrr.pieces import Monster
from kaijulab.games.rarrr.state import RarrrState
from kaijulab.teach.activity import NAMES

Table = Game[RarrrState]

_MONSTERS = ("A He Fu", "Ga Re Yu", "Za To Mi")
_CITIES = "Paris, Lagos, Tokyo, Seoul, Lima, Sydney"


def table(*seats: str | dict[str, str], rule: str = "", **position: object) -> Table:
    """A game from each seat's hand or fields, with one advanced `rule` on. The learner is Ana."""
    described = [
        {"monster": monster, **({"hand": seat} if isinstance(seat, str) else seat)}
        for monster, seat in zip(_MONSTERS, seats, strict=False)
    ]
    position = {"cities": _CITIES, **position, "seats": described}
    options: dict[str, Any] = {rule: True} if rule else {}
    return new_game("rarrr", NAMES[: len(seats)], seed=1, position=position, **options)


CARDS = table("", "").state.cards


def monster(syllables: str) -> Monster:
    """The monster that these cards make, its Monster card first."""
    names = syllables.split()
    return Monster.of([CARDS.syllables[name] for name in names], names[0])


def has_bid_or_passed(game: Table) -> bool:
    return any(turn.move in (BID, PASS) for turn in game.history)


def is_leading(game: Table) -> bool:
    """Ana has bid her way into the lead."""
    return game.state.leader == 0


def best_level(game: Table) -> int:
    """The highest Power Level that the seat to move can reach this turn."""
    seat = game.to_move
    assert seat is not None

    def best(state: RarrrState) -> int:
        levels = [state.players[seat].level]
        for move in set(state.legal_moves()) - {BID, PASS}:
            after = state.copy()
            after.apply(move)
            levels.append(best(after))
        return max(levels)

    return best(game.state)
