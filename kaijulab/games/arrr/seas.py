"""The Seven Seas: the row of explorations, their influences, and the deck that feeds it."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, TypeVar

from kaijulab.engine import Chance, Decision, Emit, IllegalMove, ImpossibleOutcome, Move
from kaijulab.engine.deck import pick_index
from kaijulab.engine.piles import without
from kaijulab.engine.remarks import Did, Remark
from kaijulab.engine.steps import Names
from kaijulab.engine.words import cite, fold
from kaijulab.games.arrr import summaries
from kaijulab.games.arrr.moves import Swap
from kaijulab.games.arrr.state import ArrrState, Perks
from kaijulab.games.arrr.symbols import PLACE, SPARE_SEAS, Stat

if TYPE_CHECKING:
    from kaijulab.games.arrr.cards import Exploration

T = TypeVar("T")


def beside(row: Sequence[T], place: int) -> list[T]:
    """The cards on either side of a place. The row's ends do not meet.

    >>> beside("abc", 0), beside("abc", 1)
    (['b'], ['a', 'c'])
    """
    return [*row[:place][-1:], *row[place + 1 : place + 2]]


def influenced_tests(
    card: "Exploration", neighbours: Sequence["Exploration"], perks: Perks
) -> list[tuple[Stat, int]]:
    found = []
    for stat, printed in card.tests:
        difficulty = printed + perks.difficulty[PLACE[stat]]
        for other in neighbours:
            change = other.influence.get(stat, 0)
            if change < 0 or not perks.ignores_raises:
                difficulty += change
        found.append((stat, max(1, difficulty)))
    return found


def influenced_pieces(card: "Exploration", neighbours: Sequence["Exploration"]) -> int:
    return max(0, card.pieces + sum(other.influence.get("pieces", 0) for other in neighbours))


def _in_row(state: ArrrState, card: str) -> tuple["Exploration", list["Exploration"]]:
    exploration = state.cards.exploration
    names = beside(state.seas, state.seas.index(card))
    return exploration[card], [*map(exploration.__getitem__, names)]


def tests(state: ArrrState, card: str, perks: Perks) -> list[tuple[Stat, int]]:
    """A card's tests as they stand for a player with these perks."""
    return influenced_tests(*_in_row(state, card), perks)


def treasure(state: ArrrState, card: str, perks: Perks) -> int:
    """The Pieces that conquering a card would bring."""
    return influenced_pieces(*_in_row(state, card)) + perks.bounty


class NewHorizon(Chance[ArrrState], frozen=True):
    """The top card of the exploration deck joins the row."""

    def label(self, names: Names) -> str:
        return "New horizon"

    def sample(self, state: ArrrState, rng: Random) -> tuple[str, ...]:
        place = pick_index(rng, state.horizons)
        if place < len(state.charted):
            return (state.charted[place],)
        return (state.uncharted[pick_index(rng, len(state.uncharted))],)

    def check(self, state: ArrrState, values: Sequence[str]) -> tuple[str, ...]:
        if len(values) != 1:
            raise ImpossibleOutcome(f"This needs 1 card, not {len(values)}.")
        card = state.cards.spelling.get(fold(values[0]), "")
        if card not in state.charted and not (state.blind and card in state.uncharted):
            raise ImpossibleOutcome(f"No {cite(values[0])} is left in the exploration deck.")
        return (card,)

    def apply(self, state: ArrrState, values: tuple[str, ...], emit: Emit) -> None:
        (card,) = values
        if card in state.charted:
            state.charted = without(state.charted, card)
        else:
            state.uncharted, state.blind = without(state.uncharted, card), state.blind - 1
        state.seas += values
        emit(Remark("{} appears on the horizon.", values))
        if len(state.seas) > len(state.players) + SPARE_SEAS:
            oldest, state.seas = state.seas[:1], state.seas[1:]
            state.sunk += oldest
            emit(Remark("The row is full, so {} drifts away.", oldest))


def swapped(row: tuple[str, ...], place: int) -> tuple[str, ...]:
    """The row with the card at `place` and the next one changed over."""
    return (*row[:place], row[place + 1], row[place], *row[place + 2 :])


class ChooseSwap(Decision[ArrrState], frozen=True):
    def prompt(self, state: ArrrState) -> str:
        return "swap two explorations"

    def moves(self, state: ArrrState) -> tuple[Move, ...]:
        return tuple(map(Swap, state.seas[:-1]))

    def apply(self, state: ArrrState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Swap)
        place = state.seas.index(move.card)
        emit(Did(self.seat, "swaps {} with {}", state.seas[place : place + 2]))
        state.seas = swapped(state.seas, place)

    def refusal(self, state: ArrrState, move: Move) -> IllegalMove:
        if isinstance(move, Swap):
            reason = f"{move.card} has no neighbour on the deck's side of the row."
            return IllegalMove(reason, summaries.INFLUENCE)
        return super().refusal(state, move)
