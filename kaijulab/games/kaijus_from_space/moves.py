"""The moves of Kaijus from Space! and their notation."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from kaijulab.engine import Move, UnreadableMove
from kaijulab.engine.words import cite, fold, listing, nearest
from kaijulab.games.kaijus_from_space.dials import HUMANS

if TYPE_CHECKING:
    from kaijulab.games.kaijus_from_space.cards import Cards


class Order(Move, frozen=True):
    """A verb, and the card or dial that it is about. A kaiju goes by the name on its sheet."""

    verb: str
    name: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.name}" if self.name else self.verb


END_TURN, GO_ON, USE_PASSIVE = Order("end turn"), Order("go on"), Order("use passive")
PASS, SKIP, YES, NO = Order("pass"), Order("skip"), Order("yes"), Order("no")


def all_moves(cards: "Cards") -> dict[str, Order]:
    """Every move that a pack allows, by its folded notation."""
    names: dict[str, Iterable[str]] = {
        "next": cards.sheet,
        "play": cards.skill,
        "target": [*cards.sheet, *HUMANS],
        "destroy": cards.champion,
        "unleash": cards.stack,
        "choose": cards.options,
        "first": [*cards.sheet, *cards.champion],
        "apply": ["x2", *(f"{amount:+}" for amount in range(-9, 10) if amount)],
    }
    moves = [Order(verb, name) for verb, each in names.items() for name in each]
    moves += [END_TURN, GO_ON, USE_PASSIVE, PASS, SKIP, YES, NO]
    return {fold(str(move)): move for move in moves}


def parse(cards: "Cards", text: str) -> Order:
    """The move that folded text spells. Raises UnreadableMove."""
    moves = cards.moves
    if move := moves.get(text.replace("×", "x").replace("−", "-")):
        return move
    like = nearest(text, [str(move) for move in moves.values()], 3)
    raise UnreadableMove(f"{cite(text)} is not a move. The nearest are {listing(map(cite, like))}.")
