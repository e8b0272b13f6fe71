"""How a card's effects take their turn on the stack."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec import Struct

from kaijulab.engine import Automatic, Decision, Emit, IllegalMove
from kaijulab.engine.piles import without
from kaijulab.games.tokyo_clash import events
from kaijulab.games.tokyo_clash.state import ClashState


class Effect(Struct, frozen=True, forbid_unknown_fields=True, tag_field="do"):
    """One thing that a card, a discard action or a destroyed building does."""

    needs_target: ClassVar[bool] = False
    """A card that starts with this can be played only when `can_start` is true."""
    needs_rival: ClassVar[bool] = False
    """It is done to the kaiju that the card attacked, or that a defence card answered."""

    def text(self) -> str:
        raise NotImplementedError

    def begin(self, state: ClashState, seat: int, emit: Emit) -> None:
        raise NotImplementedError

    def can_start(self, state: ClashState, seat: int) -> bool:
        return True

    def obstacle(self, state: ClashState, seat: int) -> IllegalMove:
        """Why it cannot start."""
        raise NotImplementedError

    def refund(self) -> tuple[int, int]:
        """The most cards and Energy that it gives its player."""
        return 0, 0


class Do(Automatic[ClashState], frozen=True):
    seat: int
    effect: Effect

    def run(self, state: ClashState, emit: Emit) -> None:
        self.effect.begin(state, self.seat, emit)


class Finish(Automatic[ClashState], frozen=True):
    """Discard a card that has resolved. Defences that answered it have their effects next."""

    seat: int
    card: str = ""

    def run(self, state: ClashState, emit: Emit) -> None:
        if self.card:
            player = state.players[self.seat]
            player.resolving = without(player.resolving, self.card)
            player.discards += (self.card,)
        state.rival, state.unblocked = None, 0
        if state.responses:
            state.then(*state.responses)
            state.responses = ()


def queue(state: ClashState, seat: int, effects: Sequence[Effect]) -> None:
    """Make these effects happen next, in order."""
    for effect in effects[::-1]:
        state.steps.append(Do(seat, effect))


def gain(state: ClashState, seat: int, amount: int, emit: Emit, cause: str = "") -> None:
    """Give a seat Energy, or take it away."""
    change = state.change_energy(seat, amount)
    emit(events.EnergyChanged(seat, amount, change, state.players[seat].energy, cause))


def ask(state: ClashState, decision: Decision[ClashState], emit: Emit) -> None:
    """Put a question whose answers everyone can see, unless it has only one, or none."""
    moves = decision.moves(state)
    if len(moves) > 1:
        state.steps.append(decision)
    elif moves:
        decision.apply(state, moves[0], emit)
