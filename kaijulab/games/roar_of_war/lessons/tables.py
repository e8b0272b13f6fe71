"""Positions for the lessons, and the tests that end or judge a puzzle."""

from collections.abc import Sequence

from kaijulab.engine import Game, Outcome
from kaijulab.games import new_game
from kaijulab.games.roar_of_war.effects import RollCounter
from kaijulab.games.roar_of_war.state import WarState
from kaijulab.games.roar_of_war.turns import TakeTurn
from kaijulab.teach.activity import NAMES

Table = Game[WarState]

_RACES = ("orcs", "elves", "humans", "dwarves")


def table(
    *seats: str | dict[str, object],
    luck: Sequence[Outcome] = (),
    teams: bool = False,
    **position: str,
) -> Table:
    """A game from each seat's piles or fields, whose luck begins as given. The learner is Ana."""
    described = [
        {"race": race, **({"piles": seat} if isinstance(seat, str) else seat)}
        for race, seat in zip(_RACES, seats, strict=False)
    ]
    names = NAMES[: len(seats)]
    game = new_game("roar_of_war", names, position={**position, "seats": described}, teams=teams)
    return Game.scripted(game.start, luck, seed=1)


CARDS = table({}, {}).state.cards


def counter_roll(seat: int, *dice: int) -> Outcome:
    return Outcome(RollCounter(seat, len(dice)), tuple(map(str, dice)))


def laying(*cards: str) -> str:
    """The moves that lay cards from left to right, a row after another."""
    return "; ".join(f"place {card} on {at % 4 + 1}" for at, card in enumerate(cards))


def turn_is_over(game: Table) -> bool:
    return isinstance(game.state.decision, TakeTurn) and game.to_move != 0


def has_won(game: Table) -> bool:
    return 0 in game.winners


def on_king(game: Table) -> str:
    """The top card of the pile that has Ana's King at the bottom."""
    return next(pile[-1].card for pile in game.state.armies[0].piles if pile[0].card == "Orc King")


def defence(card: str) -> int:
    """A card's defence. An animal has none."""
    return CARDS.power((card,))[1]
