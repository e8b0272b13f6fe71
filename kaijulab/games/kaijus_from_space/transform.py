"""What can become of a kaiju: a new form, a new sheet, a stun, or defeat."""

from collections.abc import Sequence

from kaijulab.engine import Emit
from kaijulab.engine.steps import Names
from kaijulab.games.kaijus_from_space import events
from kaijulab.games.kaijus_from_space.casting import trigger
from kaijulab.games.kaijus_from_space.dials import FORMS, SECTORS, UNSTABLE
from kaijulab.games.kaijus_from_space.luck import FromBox
from kaijulab.games.kaijus_from_space.state import InForce, KaijuState


def end_game(state: KaijuState, emit: Emit) -> None:
    state.steps.clear()
    emit(events.Ended(state.tokens, state.target))


class SwapDial(FromBox, frozen=True):
    seat: int
    damage: int

    def label(self, names: Names) -> str:
        return f"dial for {names[self.seat]}"

    def faces(self, state: KaijuState) -> Sequence[str]:
        dials = state.cards.dials_of[FORMS[self.damage // SECTORS]].copy()
        for kaiju in state.kaijus:
            if kaiju.dial in dials:
                dials.remove(kaiju.dial)
        return dials

    def apply(self, state: KaijuState, values: tuple[str, ...], emit: Emit) -> None:
        kaiju = state.kaijus[self.seat]
        is_growing = self.damage > kaiju.damage
        kaiju.dial, kaiju.damage = values[0], self.damage
        emit(events.Transformed(self.seat, kaiju.dial))
        if min([each.damage for each in state.kaijus]) >= UNSTABLE:
            end_game(state, emit)
        elif is_growing:
            trigger(state, "transform", self.seat)


def stun(state: KaijuState, seat: int, emit: Emit) -> None:
    kaiju = state.kaijus[seat]
    if immunity := state.in_force("no stun", seat):
        emit(events.Prevented(immunity[0].source, "be stunned", seat))
    elif not kaiju.stunned_until:
        kaiju.stunned_until = next_kaiju_turn(state)
        emit(events.StunChanged(seat, True))


def lift_stun(state: KaijuState, seat: int, emit: Emit) -> None:
    if state.kaijus[seat].stunned_until:
        state.kaijus[seat].stunned_until = 0
        emit(events.StunChanged(seat, False))


def next_kaiju_turn(state: KaijuState) -> int:
    return state.clock // 2 * 2 + 2


def take_sheet(state: KaijuState, seat: int, name: str, emit: Emit) -> None:
    kaiju = state.kaijus[seat]
    if kaiju.sheet:
        state.drop_passive(kaiju.sheet)
    kaiju.sheet = name
    emit(events.TookSheet(seat, name))
    passive = state.cards.sheet[name].passive
    state.add_aura(InForce(passive, name, seat))
    if passive.kind == "no stun":
        lift_stun(state, seat, emit)


class SwapSheet(FromBox, frozen=True):
    seat: int

    def label(self, names: Names) -> str:
        return f"kaiju for {names[self.seat]}"

    def faces(self, state: KaijuState) -> Sequence[str]:
        return [sheet for sheet in state.cards.sheet if state.seat_of(sheet) is None]

    def apply(self, state: KaijuState, values: tuple[str, ...], emit: Emit) -> None:
        take_sheet(state, self.seat, values[0], emit)
