"""Positions for the lessons, with their dice arranged, and the tests that end a puzzle."""

from collections.abc import Sequence
from typing import Any

from kaijulab.engine import Game, Outcome
from kaijulab.games import new_game
from kaijulab.games.arrr.dice import AddDice
from kaijulab.games.arrr.pieces import Crew, Hand, Seas
from kaijulab.games.arrr.state import ArrrState
from kaijulab.teach.activity import NAMES

Table = Game[ArrrState]

_FACES = {"A": "attack", "N": "navigation", "W": "wits", "C": "courage", "J": "jolly", "-": "blank"}


def faces(letters: str) -> tuple[str, ...]:
    """Dice written by their initials, with a dash for the blank.

    >>> faces("WJ-")
    ('wits', 'jolly', 'blank')
    """
    return tuple(_FACES[letter] for letter in letters)


def table(
    ana: dict[str, Any],
    ben: dict[str, Any],
    throws: Sequence[tuple[int, str]] = (),
    mode: str = "full",
    seed: int = 1,
    **position: object,
) -> Table:
    """A game in which the learner is Ana. Its first dice are `throws`, each a seat's faces."""
    seats = {**position, "seats": [ana, ben]}
    start = new_game("arrr", NAMES[:2], position=seats, mode=mode).start
    luck = [Outcome(AddDice(seat, len(letters)), faces(letters)) for seat, letters in throws]
    return Game.scripted(start, luck, seed)


CARDS = table({}, {}).state.cards


def crew(names: str) -> Crew:
    return Crew(CARDS.crew_card[name] for name in names.split(", "))


def row(names: str) -> Seas:
    return Seas(CARDS.exploration[name] for name in names.split(", "))


def cards(names: str) -> Hand:
    by_name = {card.name: card for card in CARDS.all}
    return Hand(by_name[name] for name in names.split(", "))


def has_acted(game: Table) -> bool:
    """The action has a result."""
    return bool(game.state.action and game.state.action.result)


def has_declared(game: Table) -> bool:
    return game.state.action is not None


def has_conquered(game: Table) -> bool:
    return bool(game.state.action and game.state.action.result == "conquered")


def target(game: Table) -> str:
    """The card that was sailed for, if any."""
    return game.state.action.card if game.state.action else ""
