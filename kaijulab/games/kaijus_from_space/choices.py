"""The questions that a card's effects ask."""

from collections.abc import Sequence

from kaijulab.engine import Automatic, Emit, IllegalMove, Move, Roll
from kaijulab.engine.steps import Names
from kaijulab.games.kaijus_from_space import events, summaries
from kaijulab.games.kaijus_from_space.casting import Cast, Choice, Effect, asker, resolve
from kaijulab.games.kaijus_from_space.damage import Hit
from kaijulab.games.kaijus_from_space.dials import HUMANS, SECTORS
from kaijulab.games.kaijus_from_space.moves import NO, SKIP, YES, Order
from kaijulab.games.kaijus_from_space.state import KaijuState
from kaijulab.games.kaijus_from_space.tokens import destroy
from kaijulab.games.kaijus_from_space.wording import Who

DIALS = tuple(Order("target", dial) for dial in HUMANS)


def candidates(state: KaijuState, who: Who, cast: Cast) -> tuple[int, ...]:
    """The seats that a card's words could mean."""
    if who in ("you", "them"):
        seat = cast.you if who == "you" else cast.them
        assert seat is not None
        return (seat,)
    if who in ("ally", "allies"):
        return tuple([seat for seat in state.seats if seat != cast.you])
    if who in ("any", "all", "random"):
        return tuple(state.seats)
    damage = [kaiju.damage for kaiju in state.kaijus]
    if who == "transformed":
        return tuple([seat for seat in state.seats if damage[seat] >= SECTORS])
    extreme = min(damage) if who == "healthiest" else max(damage)
    return tuple([seat for seat in state.seats if damage[seat] == extreme])


class Aimed(Effect, frozen=True):
    """An effect on kaijus. If its words could mean any one of several, it asks which."""

    who: Who

    def affect(self, state: KaijuState, cast: Cast, seats: tuple[int, ...], emit: Emit) -> None:
        raise NotImplementedError

    def run(self, state: KaijuState, cast: Cast, emit: Emit) -> None:
        seats = candidates(state, self.who, cast)
        if not seats:
            emit(events.Fizzled("that affects nobody"))
        elif len(seats) == 1 or self.who in ("allies", "all", "transformed"):
            self.affect(state, cast, seats, emit)
        elif self.who == "random":
            state.then(RandomKaiju(self, cast))
        else:
            state.then(PickKaiju(*asker(cast.you), self, cast, seats))


class PickKaiju(Choice, frozen=True):
    effect: Aimed
    cast: Cast
    seats: tuple[int, ...]

    verb, rule = "target", summaries.TARGETS

    def prompt(self, state: KaijuState) -> str:
        return f"choose a kaiju for {self.cast.source}"

    def moves(self, state: KaijuState) -> tuple[Move, ...]:
        return tuple([Order("target", state.kaijus[seat].sheet) for seat in self.seats])

    def apply(self, state: KaijuState, move: Move, emit: Emit) -> None:
        self.effect.affect(state, self.cast, (self.seats[self.moves(state).index(move)],), emit)


class RandomKaiju(Roll[KaijuState], frozen=True):
    effect: Aimed
    cast: Cast

    def label(self, names: Names) -> str:
        return "random kaiju"

    def faces(self, state: KaijuState) -> Sequence[str]:
        return [kaiju.sheet for kaiju in state.kaijus]

    def apply(self, state: KaijuState, values: tuple[str, ...], emit: Emit) -> None:
        self.effect.affect(state, self.cast, (self.faces(state).index(values[0]),), emit)


class PickDial(Choice, frozen=True):
    points: int
    cast: Cast
    may_skip: bool = False

    verb, rule = "target", summaries.HUMAN_DIALS

    def prompt(self, state: KaijuState) -> str:
        return f"deal {self.points} to the city or the defenders"

    def moves(self, state: KaijuState) -> tuple[Move, ...]:
        return (*DIALS, SKIP) if self.may_skip else DIALS

    def apply(self, state: KaijuState, move: Move, emit: Emit) -> None:
        if isinstance(move, Order) and move != SKIP:
            state.then(Hit(move.name, self.points, self.cast.source, self.cast.you))


class PickOption(Choice, frozen=True):
    options: tuple[Effect, ...]
    cast: Cast
    may_skip: bool

    verb, rule = "choose", summaries.ONE_SKILL

    def prompt(self, state: KaijuState) -> str:
        return f"choose what {self.cast.source} does"

    def moves(self, state: KaijuState) -> tuple[Move, ...]:
        moves = tuple([Order("choose", option.kind) for option in self.options])
        return (*moves, SKIP) if self.may_skip else moves

    def apply(self, state: KaijuState, move: Move, emit: Emit) -> None:
        if move != SKIP:
            self.options[self.moves(state).index(move)].run(state, self.cast, emit)


class PickChampion(Choice, frozen=True):
    count: int

    verb, rule = "destroy", summaries.DESTROY

    def prompt(self, state: KaijuState) -> str:
        return "choose a champion to destroy"

    def moves(self, state: KaijuState) -> tuple[Move, ...]:
        return (*[Order("destroy", name) for name in state.champions], SKIP)

    def apply(self, state: KaijuState, move: Move, emit: Emit) -> None:
        if isinstance(move, Order) and move != SKIP:
            destroy(state, move.name, emit)
            if self.count > 1 and state.champions:
                state.then(PickChampion(self.seat, self.is_shared, self.count - 1))


class OfferUnleash(Automatic[KaijuState], frozen=True):
    seat: int
    count: int

    def run(self, state: KaijuState, emit: Emit) -> None:
        kaiju = state.kaijus[self.seat]
        if ban := state.in_force("no unleashing", self.seat):
            emit(events.Prevented(ban[0].source, "unleash", self.seat))
        elif restraint := state.restraint(self.seat):
            emit(events.Prevented(restraint, "unleash", self.seat))
        elif len(kaiju.unleashed) < len(kaiju.stacks):
            state.then(PickStack(self.seat, False, self.count))


class PickStack(Choice, frozen=True):
    count: int

    verb, rule, decline = "unleash", summaries.UNLEASH, SKIP

    def prompt(self, state: KaijuState) -> str:
        return "unleash a stack, or skip"

    def moves(self, state: KaijuState) -> tuple[Move, ...]:
        kaiju = state.kaijus[self.seat]
        stacks = [stack for stack in kaiju.stacks if stack not in kaiju.unleashed]
        return (*[Order("unleash", stack) for stack in stacks], SKIP)

    def apply(self, state: KaijuState, move: Move, emit: Emit) -> None:
        if isinstance(move, Order) and move != SKIP:
            state.kaijus[self.seat].unleashed += (move.name,)
            emit(events.Unleashed(self.seat, move.name, state.cards.stack[move.name].back.name))
            if self.count > 1:
                state.then(OfferUnleash(self.seat, self.count - 1))


class YesOrNo(Choice, frozen=True):
    """A question about the real world, which only a person can answer."""

    condition: str
    assumed: bool
    effects: tuple[Effect, ...]
    cast: Cast

    def prompt(self, state: KaijuState) -> str:
        return f"answer yes or no for {self.cast.source}"

    def moves(self, state: KaijuState) -> tuple[Move, ...]:
        return YES, NO

    def default(self, state: KaijuState) -> Move:
        return YES if self.assumed else NO

    def apply(self, state: KaijuState, move: Move, emit: Emit) -> None:
        emit(events.Answered(self.seat, self.condition, move == YES))
        if move == YES:
            resolve(state, self.effects, self.cast)

    def refusal(self, state: KaijuState, move: Move) -> IllegalMove:
        return IllegalMove(f"First say yes or no to “if {self.condition}”.", summaries.PROMPTS)
