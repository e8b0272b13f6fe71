"""How a card's effects are set going, and how passives are triggered."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec import Struct

from kaijulab.engine import Automatic, Decision, Emit, IllegalMove, Move, Rule
from kaijulab.engine.words import listing
from kaijulab.games.kaijus_from_space import summaries
from kaijulab.games.kaijus_from_space.auras import Triggered, tag_of
from kaijulab.games.kaijus_from_space.events import PassiveWentOff
from kaijulab.games.kaijus_from_space.moves import Order
from kaijulab.games.kaijus_from_space.state import InForce, KaijuState


class Cast(Struct, frozen=True, gc=False):
    """The card that is being resolved, and the kaijus that its words refer to."""

    source: str
    you: int | None = None
    """None for a champion or a plot card."""
    them: int | None = None


class Effect(Struct, frozen=True, tag=tag_of, tag_field="effect", forbid_unknown_fields=True):
    """One thing that a card does. Its text and its code stand side by side."""

    @property
    def kind(self) -> str:
        return self.__struct_config__.tag  # type: ignore[return-value]

    @property
    def parts(self) -> "tuple[Effect, ...]":
        """The effects inside it."""
        return ()

    def text(self) -> str:
        raise NotImplementedError

    def is_possible(self, state: KaijuState) -> bool:
        """Whether it is worth offering as a choice."""
        return True

    def run(self, state: KaijuState, cast: Cast, emit: Emit) -> None:
        raise NotImplementedError


class Do(Automatic[KaijuState], frozen=True):
    effect: Effect
    cast: Cast

    def run(self, state: KaijuState, emit: Emit) -> None:
        self.effect.run(state, self.cast, emit)


def resolve(state: KaijuState, effects: Sequence[Effect], cast: Cast) -> None:
    """Make effects happen next, in order."""
    for effect in reversed(effects):
        state.steps.append(Do(effect, cast))


class Choice(Decision[KaijuState], frozen=True):
    """A question for one kaiju, or for the whole team if no kaiju's card asks it."""

    is_shared: bool

    verb: ClassVar[str]
    rule: ClassVar[Rule]

    def team(self, state: KaijuState) -> Sequence[int]:
        return state.seats if self.is_shared else (self.seat,)

    def refusal(self, state: KaijuState, move: Move) -> IllegalMove:
        if not (isinstance(move, Order) and move.verb == self.verb):
            return super().refusal(state, move)
        valid = [each.name for each in self.moves(state) if isinstance(each, Order) and each.name]
        return IllegalMove(f"You can choose {listing(valid, 'or')}, not {move.name}.", self.rule)


def asker(seat: int | None) -> tuple[int, bool]:
    """The first two fields of a Choice."""
    return seat or 0, seat is None


def trigger(state: KaijuState, moment: str, seat: int | None = None) -> None:
    """Set off the passives that wait for this moment, which may concern one kaiju."""
    if moment in state.auras:
        state.steps.append(Triggers(tuple(state.in_force(moment, seat)), seat))


def go_off(state: KaijuState, passive: InForce, them: int | None, emit: Emit) -> None:
    assert isinstance(passive.aura, Triggered)
    state.used += (passive.source,)
    emit(PassiveWentOff(passive.seat, passive.source, passive.aura.then))
    resolve(state, passive.aura.then, Cast(passive.source, passive.seat, them))


class Triggers(Automatic[KaijuState], frozen=True):
    passives: tuple[InForce, ...]
    them: int | None

    def run(self, state: KaijuState, emit: Emit) -> None:
        due = [
            each
            for each in self.passives
            if each.source not in state.used and each in state.in_force(each.aura.kind)
        ]
        if len(due) > 1:
            state.then(OrderPassives(0, True, tuple(due), self.them))
        elif due:
            go_off(state, due[0], self.them, emit)


class OrderPassives(Choice, frozen=True):
    passives: tuple[InForce, ...]
    them: int | None

    verb, rule = "first", summaries.SAME_TIME

    def prompt(self, state: KaijuState) -> str:
        return "choose whose passive comes first"

    def moves(self, state: KaijuState) -> tuple[Move, ...]:
        return tuple([Order("first", each.source) for each in self.passives])

    def apply(self, state: KaijuState, move: Move, emit: Emit) -> None:
        first = self.passives[self.moves(state).index(move)]
        state.then(Triggers(self.passives, self.them))
        go_off(state, first, self.them, emit)
