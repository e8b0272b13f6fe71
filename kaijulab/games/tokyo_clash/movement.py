"""Moving your own kaiju, and pushing a rival's."""

from functools import lru_cache

from kaijulab.engine import Decision, Emit, IllegalMove, Move
from kaijulab.engine.remarks import Did
from kaijulab.engine.words import plural
from kaijulab.games.tokyo_clash import events, summaries
from kaijulab.games.tokyo_clash.hexes import Grid
from kaijulab.games.tokyo_clash.kinds import LARGE, titled
from kaijulab.games.tokyo_clash.moves import STAY, Named, Push, Walk
from kaijulab.games.tokyo_clash.state import ClashState
from kaijulab.games.tokyo_clash.throwing import shocks


@lru_cache(maxsize=8192)
def _near(
    grid: Grid, start: str, spaces: int, straight: bool, kind: type[Named]
) -> tuple[Named, ...]:
    distance = (grid.in_line if straight else grid.distance)[start]
    return tuple(kind(space) for space in grid.spaces if 0 < distance.get(space, 0) <= spaces)


class Travel(Decision[ClashState], frozen=True):
    """Where the kaiju of `mover` goes: the seat's own, or the rival that it pushes."""

    mover: int
    spaces: int
    straight: bool = False

    continues = True

    @property
    def kind(self) -> type[Named]:
        return Walk if self.mover == self.seat else Push

    def prompt(self, state: ClashState) -> str:
        verb = "move" if self.mover == self.seat else f"push {state.players[self.mover].kaiju}"
        return f"{verb} up to {plural(self.spaces, 'space')}{' in a line' * self.straight}"

    def moves(self, state: ClashState) -> tuple[Move, ...]:
        start, building = state.players[self.mover].space, state.buildings.get
        near = _near(state.grid, start, self.spaces, self.straight, self.kind)
        return *[move for move in near if building(move.name) not in LARGE], STAY

    def allows(self, state: ClashState, move: Move) -> bool:
        if not isinstance(move, self.kind):
            return move == STAY
        grid, start = state.grid, state.players[self.mover].space
        distance = (grid.in_line if self.straight else grid.distance)[start].get(move.name, 0)
        return 0 < distance <= self.spaces and state.buildings.get(move.name) not in LARGE

    def apply(self, state: ClashState, move: Move, emit: Emit) -> None:
        if not isinstance(move, Named):
            return
        player = state.players[self.mover]
        state.trails += ((player.space, move.name),)
        player.space = move.name
        if self.mover == self.seat:
            emit(Did(self.seat, "moves to {}", (move.name,)))
        else:
            emit(events.Moved(self.seat, "pushes", self.mover, move.name))
            state.then(*shocks(state, self.seat, self.mover, [move.name]))

    def refusal(self, state: ClashState, move: Move) -> IllegalMove:
        if not isinstance(move, self.kind):
            return super().refusal(state, move)
        start, space = state.players[self.mover].space, move.name
        distance = state.grid.distance[start].get(space)
        if distance is None:
            reason = f"{space} is off the map."
        elif distance == 0:
            reason = f"It is at {space} already. To remain there, choose “stay”."
        elif distance > self.spaces:
            reason = f"{space} is {distance} spaces away, and this goes {self.spaces}."
        elif state.buildings.get(space) in LARGE:
            reason = f"The {titled(state.buildings[space])} at {space} is a Large Building."
        else:
            reason = f"This move is in a straight line, and {space} is not in line with {start}."
        return IllegalMove(reason, summaries.MOVE)
