"""Positions for the lessons, and the tests that end or judge a puzzle."""

from collections.abc import Sequence
from typing import Any

from kaijulab.engine import Game
from kaijulab.games import new_game
from kaijulab.games.kaijus_from_space import RULES
from kaijulab.games.kaijus_from_space.dials import reading
from kaijulab.games.kaijus_from_space.events import HumansHit
from kaijulab.games.kaijus_from_space.state import KaijuState
from kaijulab.teach import Option, played
from kaijulab.teach.activity import NAMES

Table = Game[KaijuState]
Seat = dict[str, object]


def kaiju(sheet: str, dial: str, at: int, stacks: str, **more: object) -> Seat:
    return {"kaiju": sheet, "dial": dial, "at": at, "stacks": stacks, **more}


RESTING = kaiju("Craggle", "base F", 1, "Trickster, Showoff", skills_left=0)
"""An ally that has had its go."""


def table(*seats: Seat, script: str = "", tokens: int = 0, **position: Any) -> Table:
    """A game at a position. The learner is Ana.

    `script` is a line of play, with each roll or draw after a ">". The game starts before it,
    and has that luck for as long as play follows it.
    """
    names, position = NAMES[: len(seats)], {**position, "seats": seats}
    game = new_game(RULES.name, names, position=position, recording=True, tokens=tokens)
    for step in filter(None, map(str.strip, script.split(";"))):
        if step.startswith(">"):
            game.enter(step[1:])
        else:
            game.play(step)
    return game.replay().game_at(0, seed=1)


CARDS = new_game(RULES.name).state.cards


def readings(game: Table, moves: str, wrong: Sequence[tuple[str, str]]) -> list[Option]:
    """Options for where Ana's dial stops. The right one comes from playing the moves."""
    right = Option(reading(played(game, moves).state.kaijus[0].damage), True)
    return sorted([right, *(Option(label, False, why) for label, why in wrong)])


def is_turn_over(game: Table) -> bool:
    """No kaiju has anything left to do."""
    moves = [str(move) for move in game.legal_moves()]
    return moves == ["end turn"] or any(str(turn.move) == "end turn" for turn in game.history)


def biggest_hit(game: Table, dial: str) -> int:
    """The most damage that the kaijus have dealt to a human dial at once."""
    hits = [each for turn in game.history for each in turn.events if isinstance(each, HumansHit)]
    return max((hit.points for hit in hits if hit.dial == dial), default=0)
