"""Throwing Vehicles and kaiju, and what they run into on the way."""

from collections.abc import Sequence

from kaijulab.engine import Automatic, Decision, Emit, IllegalMove, Move, Step
from kaijulab.engine.remarks import Did
from kaijulab.engine.words import plural
from kaijulab.games.tokyo_clash import events, summaries
from kaijulab.games.tokyo_clash.damage import Strike
from kaijulab.games.tokyo_clash.kinds import GENERATOR, LARGE, titled
from kaijulab.games.tokyo_clash.moves import SPARE, Destroy, Hit, Throw
from kaijulab.games.tokyo_clash.resolution import ask
from kaijulab.games.tokyo_clash.state import Blow, ClashState
from kaijulab.games.tokyo_clash.wreckage import (
    breakable,
    destroy,
    has_generator,
    remove_vehicle,
    reward,
)


def landings(state: ClashState, start: str, reach: int, is_kaiju: bool) -> list[str]:
    """Where a throw may end. A Vehicle flies over what would stop a kaiju."""
    rays = state.grid.rays[start]
    if not is_kaiju:
        return [space for ray in rays for space in ray[:reach]]
    spaces, taken = [], [player.space for player in state.players]
    for ray in rays:
        for space in ray[:reach]:
            spaces.append(space)
            if space in taken or state.buildings.get(space) in LARGE:
                break
    return spaces


def throw(state: ClashState, seat: int, move: Throw, emit: Emit) -> None:
    start, victim = state.players[seat].space, state.seat_of(move.thing)
    state.trails += ((start, move.space),)
    if victim is None:
        emit(Did(seat, "throws the {} to {}", (titled(move.thing), move.space)))
        state.steps.append(Reach(Land(seat, move.space, move.thing)))
        remove_vehicle(state, move.thing, start)
        reward(state, seat, move.thing, emit)
        return
    path = state.grid.path(start, move.space)
    state.players[victim].space, state.rival = move.space, victim
    emit(events.Moved(seat, "throws", victim, move.space))
    state.then(
        *[Reach(Smash(seat, space)) for space in path],
        Reach(Collide(seat, move.space, victim)),
        *shocks(state, seat, victim, path),
    )


def throw_refusal(state: ClashState, seat: int, move: Throw, reach: int) -> IllegalMove:
    """Why something that a seat could throw cannot land there."""
    start, is_kaiju = state.players[seat].space, state.seat_of(move.thing) is not None
    if move.space not in state.grid.distance:
        return IllegalMove(f"{move.space} is off the map.", summaries.THROW_LIMITS)
    path = state.grid.path(start, move.space)
    if not path:
        return IllegalMove(f"{move.space} is not a straight throw from {start}.", summaries.MELEE)
    if len(path) > reach:
        reason = f"{move.space} is {plural(len(path), 'space')} away, and this throw goes {reach}."
        return IllegalMove(reason, summaries.MELEE)
    stop = [space for space in landings(state, start, reach, is_kaiju) if space in path][-1]
    what = titled(state.buildings[stop]) if state.buildings.get(stop) in LARGE else "kaiju"
    return IllegalMove(f"The {what} at {stop} would stop it first.", summaries.THROW_KAIJU)


class Impact(Decision[ClashState], frozen=True):
    """What the thrower chooses in one space."""

    space: str

    continues = True


class Reach(Automatic[ClashState], frozen=True):
    """A throw arrives in a space, where there may be nothing to choose."""

    impact: Impact

    def run(self, state: ClashState, emit: Emit) -> None:
        ask(state, self.impact, emit)


class Land(Impact, frozen=True):
    vehicle: str

    def prompt(self, state: ClashState) -> str:
        return f"choose what the {titled(self.vehicle)} hits"

    def moves(self, state: ClashState) -> tuple[Move, ...]:
        kaiju = [Hit(state.players[at].kaiju) for at in state.others_at(self.space, self.seat)]
        return *map(Destroy, breakable(state, self.space)), *kaiju

    def apply(self, state: ClashState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Destroy | Hit)
        target = state.rival = state.seat_of(move.name)
        if target is None:
            destroy(state, self.seat, move.name, self.space, emit)
        else:
            state.steps.append(Strike(Blow(self.seat, target, 1), f"the {titled(self.vehicle)}"))

    def refusal(self, state: ClashState, move: Move) -> IllegalMove:
        if isinstance(move, Destroy | Hit):
            return IllegalMove(f"It cannot hit that at {self.space}.", summaries.THROW_VEHICLE)
        return super().refusal(state, move)


class Smash(Impact, frozen=True):
    """One space on a thrown kaiju's path."""

    def prompt(self, state: ClashState) -> str:
        return f"choose what falls at {self.space}"

    def moves(self, state: ClashState) -> tuple[Move, ...]:
        things = breakable(state, self.space)
        if things and things[0] in LARGE:
            return (Destroy(things[0]),)
        return *map(Destroy, things), SPARE

    def apply(self, state: ClashState, move: Move, emit: Emit) -> None:
        if isinstance(move, Destroy):
            destroy(state, self.seat, move.name, self.space, emit)

    def refusal(self, state: ClashState, move: Move) -> IllegalMove:
        if isinstance(move, Destroy):
            return IllegalMove(f"That cannot be destroyed at {self.space}.", summaries.THROW_KAIJU)
        return super().refusal(state, move)


class Collide(Impact, frozen=True):
    thrown: int

    def prompt(self, state: ClashState) -> str:
        return f"choose whom {state.players[self.thrown].kaiju} hits"

    def moves(self, state: ClashState) -> tuple[Move, ...]:
        others = state.others_at(self.space, self.thrown)
        return tuple([Hit(state.players[at].kaiju) for at in others if at != self.seat])

    def apply(self, state: ClashState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Hit)
        other = state.seat_of(move.name)
        assert other is not None
        state.then(*[Strike(Blow(self.seat, at, 1), "a collision") for at in (self.thrown, other)])

    def refusal(self, state: ClashState, move: Move) -> IllegalMove:
        if isinstance(move, Hit):
            return IllegalMove(f"{move.name} is not in the way.", summaries.COLLISION)
        return super().refusal(state, move)


class Shock(Automatic[ClashState], frozen=True):
    seat: int
    victim: int
    space: str

    def run(self, state: ClashState, emit: Emit) -> None:
        remove_vehicle(state, GENERATOR, self.space)
        cause = f"the Generator at {self.space}, which cannot be blocked"
        state.steps.append(Strike(Blow(self.seat, self.victim, 1), cause, blockable=False))


def shocks(
    state: ClashState, seat: int, victim: int, spaces: Sequence[str]
) -> list[Step[ClashState]]:
    """The Lightning Generators that go off when a seat forces a rival into these spaces."""
    return [Shock(seat, victim, space) for space in spaces if has_generator(state, space)]
