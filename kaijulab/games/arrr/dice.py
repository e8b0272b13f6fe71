"""Throwing dice."""

from collections.abc import Sequence

from msgspec.structs import replace

from kaijulab.engine import Emit, Roll
from kaijulab.engine.remarks import Did
from kaijulab.engine.steps import Names
from kaijulab.games.arrr.events import Threw
from kaijulab.games.arrr.state import ArrrState, Throw


class Dice(Roll[ArrrState], frozen=True):
    """Some of the pack's dice. A log writes their faces with spaces between."""

    seat: int
    dice: int

    def faces(self, state: ArrrState) -> Sequence[str]:
        return state.cards.die

    def count(self, state: ArrrState) -> int:
        return self.dice

    def read(self, text: str) -> Sequence[str]:
        return text.replace(",", " ").split()

    def write(self, values: Sequence[str]) -> str:
        return " ".join(values)


class AddDice(Dice, frozen=True):
    """Dice that join a seat's throw, whose successes so far are kept."""

    def label(self, names: Names) -> str:
        return f"Dice for {names[self.seat]}"

    def apply(self, state: ArrrState, values: tuple[str, ...], emit: Emit) -> None:
        before, player = state.throw_of(self.seat), state.players[self.seat]
        throw = replace(before, faces=before.faces + values)
        state.change_throw(throw)
        successes = Throw(throw.stat, values).successes
        player.successes += successes
        player.winning_faces += self.dice * state.cards.winning_faces[throw.stat]
        emit(Threw(self.seat, self.dice, successes, throw))


def pool(state: ArrrState, seat: int) -> int:
    """The dice that a seat's coming throw starts with."""
    throw = state.throw_of(seat)
    return max(0, state.players[seat].dice(throw.stat, len(state.in_turn) > 1) - throw.fewer)


def throw_pool(state: ArrrState, seat: int, emit: Emit) -> None:
    state.change_throw(replace(state.throw_of(seat), is_thrown=True))
    if dice := pool(state, seat):
        state.steps.append(AddDice(seat, dice))
    else:
        emit(Did(seat, "has no dice to throw"))
