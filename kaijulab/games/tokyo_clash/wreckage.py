"""What stands in a space to be destroyed, and what destroying it earns."""

from operator import attrgetter, indexOf

from kaijulab.engine import Emit
from kaijulab.games.tokyo_clash import events
from kaijulab.games.tokyo_clash.kinds import EVENT_OF, GENERATOR, LARGE
from kaijulab.games.tokyo_clash.resolution import gain, queue
from kaijulab.games.tokyo_clash.state import ClashState

_KIND_AND_SPACE = attrgetter("kind", "space")


def vehicles_at(state: ClashState, space: str) -> list[str]:
    """The different kinds of Vehicle in a space."""
    kinds = [each.kind for each in state.vehicles if each.space == space and each.kind != GENERATOR]
    return list(dict.fromkeys(kinds)) if len(kinds) > 1 else kinds


def breakable(state: ClashState, space: str) -> list[str]:
    """The building and the Vehicles in a space."""
    building, vehicles = state.buildings.get(space), vehicles_at(state, space)
    return [building, *vehicles] if building else vehicles


def has_generator(state: ClashState, space: str) -> bool:
    return (GENERATOR, space) in map(_KIND_AND_SPACE, state.vehicles)


def destroy(state: ClashState, seat: int, kind: str, space: str, emit: Emit) -> None:
    emit(events.Destroyed(seat, kind, space))
    if kind in EVENT_OF:
        remove_vehicle(state, kind, space)
    else:
        state.buildings = {at: other for at, other in state.buildings.items() if at != space}
        state.rubble += (space,)
        state.fallen += kind not in LARGE
    reward(state, seat, kind, emit)


def remove_vehicle(state: ClashState, kind: str, space: str) -> None:
    vehicles = state.vehicles
    at = indexOf(map(_KIND_AND_SPACE, vehicles), (kind, space))
    state.vehicles = vehicles[:at] + vehicles[at + 1 :]


def reward(state: ClashState, seat: int, kind: str, emit: Emit) -> None:
    if not state.perk(seat, "truce"):
        collect(state, seat, kind, emit)


def collect(state: ClashState, seat: int, kind: str, emit: Emit) -> None:
    """Give a seat what a building or Vehicle is worth."""
    gain(state, seat, state.cards.worth[kind], emit)
    if kind not in EVENT_OF:
        queue(state, seat, state.cards.buildings[kind].effects)  # type: ignore[index]
