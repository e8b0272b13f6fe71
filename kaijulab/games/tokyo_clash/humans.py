"""The event phase: the Vehicles move, fire and return."""

from collections.abc import Sequence
from functools import lru_cache

from kaijulab.engine import Automatic, Decision, Emit, IllegalMove, Move
from kaijulab.engine.piles import without
from kaijulab.engine.remarks import Did, Heading, Headline
from kaijulab.engine.words import listing, plural
from kaijulab.games.tokyo_clash import events, summaries
from kaijulab.games.tokyo_clash.cards import EventCard
from kaijulab.games.tokyo_clash.hexes import CENTRE, DIRECTIONS, Grid, ring, spread
from kaijulab.games.tokyo_clash.kinds import (
    BATTLESHIP,
    EVENT_OF,
    FACING,
    JET,
    MILITARY,
    TANK,
    TRAIN,
    UFO,
    VEHICLE_OF,
    EventName,
    titled,
)
from kaijulab.games.tokyo_clash.moves import Discard, Face, Steer
from kaijulab.games.tokyo_clash.piles import LoseCard
from kaijulab.games.tokyo_clash.resolution import ask, gain
from kaijulab.games.tokyo_clash.state import ClashState, Vehicle

loop = lru_cache(maxsize=3)(ring)


def event_text(name: EventName, card: EventCard) -> str:
    """What an event card says."""
    speed, near = plural(card.speed, "space"), f"every kaiju within {card.reach}"
    does = {
        TANK: f"Each Tank advances {speed}, then drains 1 Energy from {near}.",
        TRAIN: f"Each Train runs {speed} clockwise.",
        JET: f"Each Jet flies {speed} ahead, stripping an Enhancement from every kaiju under it, "
        "then turns.",
        UFO: f"Each UFO advances {speed}, then {near} discards a card.",
        BATTLESHIP: f"Each Battleship fires on its space and {card.reach} ahead, costing every "
        f"kaiju there a trophy, then sails {speed} and turns.",
    }.get(VEHICLE_OF[name], "A rival forced into a Generator takes 1 unblockable damage.")
    worth = f" Each is worth {card.energy} Energy." if card.energy else ""
    return f"{does} Up to {card.returns} may re-enter.{worth}"


def card_of(state: ClashState, vehicle: Vehicle) -> EventCard:
    return state.cards.events[EVENT_OF[vehicle.kind]]


def starting_pieces(state: ClashState, name: EventName) -> tuple[Vehicle, ...]:
    """An event's pieces where they start and re-enter."""
    kind, count = VEHICLE_OF[name], state.cards.pieces(name, len(state.players))
    water = state.water if kind == BATTLESHIP else ()
    return _spaced(state.grid, kind, state.cards.events[name], count, water)


@lru_cache(maxsize=256)
def _spaced(
    grid: Grid, kind: str, card: EventCard, count: int, water: tuple[str, ...]
) -> tuple[Vehicle, ...]:
    around = loop(card.ring)
    spaces = [around[(card.offset + n * len(around) // count) % len(around)] for n in range(count)]
    if water:
        spaces = [min(water, key=grid.distance[space].__getitem__) for space in spaces]
    return tuple(
        Vehicle(kind, space, grid.bearings(space, CENTRE)[0] if kind in FACING else 0)
        for space in spaces
    )


def quarry(state: ClashState, vehicle: Vehicle) -> tuple[int | None, bool]:
    """The seat that a Vehicle goes for, and whether a tie made it the King."""
    distance = state.grid.distance[vehicle.space]
    nearest, least, is_tie = None, len(distance), False
    for seat in _exposed(state, vehicle):
        away = distance[state.players[seat].space]
        if away < least:
            nearest, least, is_tie = seat, away, False
        elif away == least:
            nearest, is_tie = state.king, True
    return nearest, is_tie


def _exposed(state: ClashState, vehicle: Vehicle) -> Sequence[int]:
    seats = state.clockwise(state.king)
    if vehicle.kind in MILITARY:
        for seat in seats:
            if state.perk(seat, "truce"):
                seats = without(seats, seat)
    return seats


def line_of_fire(state: ClashState, vehicle: Vehicle) -> tuple[str, ...]:
    """The spaces that a Jet or Battleship threatens: its own, and those ahead."""
    card = card_of(state, vehicle)
    ahead = state.grid.rays[vehicle.space][vehicle.facing]
    return vehicle.space, *ahead[: card.speed if vehicle.kind == JET else card.reach]


def _victims(state: ClashState, vehicle: Vehicle, spaces: Sequence[str]) -> list[int]:
    return [seat for seat in _exposed(state, vehicle) if state.players[seat].space in spaces]


def _place(state: ClashState, at: int, vehicle: Vehicle) -> None:
    vehicles = [*state.vehicles]
    before, vehicles[at] = vehicles[at].space, vehicle
    state.vehicles = tuple(vehicles)
    if before != vehicle.space:
        state.trails += ((before, vehicle.space),)


def _steersman(state: ClashState) -> int:
    return (state.king - 1) % len(state.players)


class Activate(Automatic[ClashState], frozen=True):
    event: EventName

    def run(self, state: ClashState, emit: Emit) -> None:
        state.phase = "events"
        emit(Heading(self.event.title()))
        kind = VEHICLE_OF[self.event]
        mine = [at for at, vehicle in enumerate(state.vehicles) if vehicle.kind == kind]
        state.then(*_orders(kind, *mine), Reinforce(self.event))


class Order(Automatic[ClashState], frozen=True):
    """One thing that a Vehicle does. `at` is its place among the state's Vehicles."""

    at: int


class RunLoop(Order, frozen=True):
    def run(self, state: ClashState, emit: Emit) -> None:
        train = state.vehicles[self.at]
        card = card_of(state, train)
        rails = loop(card.ring)
        end = rails[(rails.index(train.space) + card.speed) % len(rails)]
        _place(state, self.at, Vehicle(TRAIN, end))
        emit(events.VehicleMoved(TRAIN, train.space, end))


class Advance(Order, frozen=True):
    def run(self, state: ClashState, emit: Emit) -> None:
        seat, is_tie = quarry(state, state.vehicles[self.at])
        if seat is not None:
            ask(state, ChooseRoute(_steersman(state), self.at, seat, is_tie), emit)


class Turn(Order, frozen=True):
    def run(self, state: ClashState, emit: Emit) -> None:
        vehicle = state.vehicles[self.at]
        seat, _ = quarry(state, vehicle)
        if seat is not None and state.players[seat].space != vehicle.space:
            ask(state, ChooseFacing(_steersman(state), self.at, seat), emit)


class Harass(Order, frozen=True):
    """A Tank drains, or a UFO forces a discard from, every kaiju near it."""

    def run(self, state: ClashState, emit: Emit) -> None:
        vehicle, discards = state.vehicles[self.at], []
        distance, reach = state.grid.distance[vehicle.space], card_of(state, vehicle).reach
        for seat in _exposed(state, vehicle):
            if distance[state.players[seat].space] > reach:
                continue
            if vehicle.kind == TANK:
                gain(state, seat, -1, emit, TANK)
            elif state.players[seat].hand:
                discards.append(LoseCard(seat, "a UFO"))
        state.then(*discards)


class Strafe(Order, frozen=True):
    def run(self, state: ClashState, emit: Emit) -> None:
        jet = state.vehicles[self.at]
        flight = line_of_fire(state, jet)
        if len(flight) > 1:
            _place(state, self.at, Vehicle(JET, flight[-1], jet.facing))
            emit(events.VehicleMoved(JET, jet.space, flight[-1]))
        for seat in _victims(state, jet, flight)[::-1]:
            ask(state, LoseEnhancement(seat), emit)


class Bombard(Order, frozen=True):
    def run(self, state: ClashState, emit: Emit) -> None:
        ship = state.vehicles[self.at]
        for seat in _victims(state, ship, line_of_fire(state, ship)):
            player = state.players[seat]
            if player.trophies:
                lost, player.trophies = player.trophies[-1], player.trophies[:-1]
                owner = state.seat_of(state.cards.owner[lost])
                assert owner is not None
                state.players[owner].discards += (lost,)
                what = "loses the trophy {} to the Battleship at {}"
                emit(Headline(seat, what, (lost, ship.space)))


_ORDERS: dict[str, tuple[type[Order], ...]] = {
    TANK: (Advance, Harass),
    TRAIN: (RunLoop,),
    JET: (Strafe, Turn),
    UFO: (Advance, Harass),
    BATTLESHIP: (Bombard, Advance, Turn),
}


@lru_cache(maxsize=512)
def _orders(kind: str, *places: int) -> tuple[Order, ...]:
    return tuple(order(at) for at in places for order in _ORDERS.get(kind, ()))


class Reinforce(Automatic[ClashState], frozen=True):
    event: EventName

    def run(self, state: ClashState, emit: Emit) -> None:
        kind, pieces = VEHICLE_OF[self.event], starting_pieces(state, self.event)
        taken = [vehicle.space for vehicle in state.vehicles if vehicle.kind == kind]
        due = min(len(pieces) - len(taken), state.cards.events[self.event].returns)
        for piece in [piece for piece in pieces if piece.space not in taken][:due]:
            state.vehicles += (piece,)
            emit(events.VehicleEntered(kind, piece.space))


class Steering(Decision[ClashState], frozen=True):
    at: int
    quarry: int

    def refusal(self, state: ClashState, move: Move) -> IllegalMove:
        moves = self.moves(state)
        if type(move) is not type(moves[0]):
            return super().refusal(state, move)
        ways = listing([str(each).split()[-1] for each in moves], "or")
        reason = f"Its best way towards {state.players[self.quarry].kaiju} is {ways}."
        return IllegalMove(reason, summaries.STEERING)


class ChooseRoute(Steering, frozen=True):
    is_tie: bool

    def prompt(self, state: ClashState) -> str:
        vehicle = state.vehicles[self.at]
        return f"steer the {titled(vehicle.kind)} at {vehicle.space}"

    def moves(self, state: ClashState) -> tuple[Move, ...]:
        vehicle, goal = state.vehicles[self.at], state.players[self.quarry].space
        water = state.water if vehicle.kind == BATTLESHIP else ()
        return _routes(state.grid, vehicle.space, goal, card_of(state, vehicle).speed, water)

    def apply(self, state: ClashState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Steer)
        vehicle = state.vehicles[self.at]
        _place(state, self.at, Vehicle(vehicle.kind, move.name, vehicle.facing))
        emit(events.VehicleMoved(vehicle.kind, vehicle.space, move.name, self.quarry, self.is_tie))


@lru_cache(maxsize=8192)
def _routes(
    grid: Grid, start: str, goal: str, speed: int, water: tuple[str, ...]
) -> tuple[Move, ...]:
    """The ends of a move that are nearest to `goal`; none if it can get no nearer."""
    reached, away = _reached(start, speed, water or grid.spaces), grid.distance[goal]
    least = min([away[space] for space in reached])
    return tuple([Steer(space) for space in reached if away[space] == least < away[start]])


_reached = lru_cache(maxsize=2048)(spread)


class ChooseFacing(Steering, frozen=True):
    def prompt(self, state: ClashState) -> str:
        vehicle = state.vehicles[self.at]
        return f"turn the {titled(vehicle.kind)} at {vehicle.space}"

    def moves(self, state: ClashState) -> tuple[Move, ...]:
        ways = state.grid.bearings(state.vehicles[self.at].space, state.players[self.quarry].space)
        return tuple([Face(DIRECTIONS[way]) for way in ways])

    def apply(self, state: ClashState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Face)
        vehicle, facing = state.vehicles[self.at], DIRECTIONS.index(move.name)
        if facing != vehicle.facing:
            _place(state, self.at, Vehicle(vehicle.kind, vehicle.space, facing))
            emit(events.VehicleTurned(vehicle.kind, vehicle.space, facing))


class LoseEnhancement(Decision[ClashState], frozen=True):
    def prompt(self, state: ClashState) -> str:
        return "lose an Enhancement to a Jet"

    def moves(self, state: ClashState) -> tuple[Move, ...]:
        return tuple(map(Discard, dict.fromkeys(state.players[self.seat].enhancements)))

    def apply(self, state: ClashState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Discard)
        player = state.players[self.seat]
        player.enhancements = without(player.enhancements, move.name)
        player.discards += (move.name,)
        emit(Did(self.seat, "loses {} to a Jet", (move.name,)))

    def refusal(self, state: ClashState, move: Move) -> IllegalMove:
        if isinstance(move, Discard):
            return IllegalMove(f"{move.name} is not one of your Enhancements.", summaries.JETS)
        return super().refusal(state, move)
