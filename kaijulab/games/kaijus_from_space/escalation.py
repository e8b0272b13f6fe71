"""The die that goes round the team, needing more each time."""

from kaijulab.engine import Automatic, Emit, Move
from kaijulab.engine.steps import Names
from kaijulab.games.kaijus_from_space import events, summaries
from kaijulab.games.kaijus_from_space.casting import Cast, Choice, asker
from kaijulab.games.kaijus_from_space.choices import PickDial
from kaijulab.games.kaijus_from_space.luck import FACES, DieRoll
from kaijulab.games.kaijus_from_space.moves import Order
from kaijulab.games.kaijus_from_space.state import KaijuState


class PassTheDie(Automatic[KaijuState], frozen=True):
    need: int
    cast: Cast
    """Its "you" holds the die."""

    def run(self, state: KaijuState, emit: Emit) -> None:
        able = [seat for seat in state.seats if not state.restraint(seat)]
        seats = tuple([seat for seat in able if seat != self.cast.you])
        if len(seats) > 1:
            state.then(PickRoller(*asker(self.cast.you), self.need, self.cast.source, seats))
        elif seats:
            state.then(RisingRoll(seats[0], self.need, self.cast.source))
        else:
            emit(events.Fizzled("nobody else is able to roll"))


class PickRoller(Choice, frozen=True):
    need: int
    source: str
    seats: tuple[int, ...]

    verb, rule = "target", summaries.TARGETS

    def prompt(self, state: KaijuState) -> str:
        return f"choose who rolls for {self.need} or more"

    def moves(self, state: KaijuState) -> tuple[Move, ...]:
        return tuple([Order("target", state.kaijus[seat].sheet) for seat in self.seats])

    def apply(self, state: KaijuState, move: Move, emit: Emit) -> None:
        state.then(RisingRoll(self.seats[self.moves(state).index(move)], self.need, self.source))


class RisingRoll(DieRoll, frozen=True):
    seat: int
    need: int
    source: str

    def label(self, names: Names) -> str:
        return f"roll for {names[self.seat]}"

    def apply(self, state: KaijuState, values: tuple[str, ...], emit: Emit) -> None:
        roll, cast = int(values[0]), Cast(self.source, self.seat)
        state.dice = ((self.source, roll),)
        emit(events.Tried(self.seat, roll, self.need))
        if roll >= self.need:
            if self.need < len(FACES):
                state.then(PassTheDie(self.need + 1, cast))
            state.then(PickDial(self.seat, False, roll, cast, may_skip=True))
