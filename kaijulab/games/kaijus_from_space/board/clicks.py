"""What a click on each piece plays, and where that would leave the dials."""

from collections import defaultdict
from typing import NamedTuple

from kaijulab.display.board import Scene
from kaijulab.games.kaijus_from_space.dials import HUMANS
from kaijulab.games.kaijus_from_space.foresight import foresee
from kaijulab.games.kaijus_from_space.moves import END_TURN, GO_ON, Order
from kaijulab.games.kaijus_from_space.rounds import WhoActs
from kaijulab.games.kaijus_from_space.state import KaijuState

Attributes = tuple[tuple[str, str], ...]


class Landing(NamedTuple):
    """Where one dial could stop after a move."""

    move: str
    stops: tuple[int, ...]
    is_certain: bool
    passes_zero: bool
    """That could earn a token, or melt a kaiju down."""


class Clicks:
    """The moves open to the person at the screen.

    While the team is choosing who acts, a click on one's own card says both at once.
    """

    def __init__(self, scene: Scene[KaijuState]) -> None:
        state, seat = scene.view.state, scene.view.seat
        self._is_playable = scene.playable
        self._lines: dict[Order, tuple[Order, ...]] = {}
        self._opening: tuple[Order, ...] = ()
        self.landings: dict[int | str, list[Landing]] = defaultdict(list)
        if not scene.is_asked:
            return
        self._lines = {move: (move,) for move in _orders(state)}
        if isinstance(state.decision, WhoActs) and isinstance(seat, int):
            first = Order("next", state.kaijus[seat].sheet)
            self._opening = (first,)
            if self._lines.pop(first, None):
                ahead = state.copy()
                ahead.apply(first)
                self._lines |= {move: (first, move) for move in _orders(ahead)}
        for move, line in self._lines.items():
            if move.verb != "next" and move not in (END_TURN, GO_ON):
                self._preview(state, move, line)

    def __contains__(self, move: Order) -> bool:
        return move in self._lines

    def verb_for(self, name: str) -> str:
        """The verb of the move that is made by clicking this kaiju, dial or champion."""
        return next((move.verb for move in self._lines if move.name == name), "")

    def on(self, move: Order) -> Attributes:
        """The attributes of a piece that plays a move; none if it cannot be played."""
        if move not in self._lines:
            return ()
        return ("data-move", "; ".join(map(str, self._lines[move]))), ("data-preview", str(move))

    def or_why_not(self, move: Order) -> Attributes:
        """The same, but a piece that cannot be played asks the rules why."""
        if move in self._lines or not self._is_playable:
            return self.on(move)
        return (("data-try", "; ".join(map(str, (*self._opening, move)))),)

    def _preview(self, state: KaijuState, move: Order, line: tuple[Order, ...]) -> None:
        ends = [end.state for end in foresee(state, *line).ends()]
        dials: list[int | str] = [*HUMANS, *state.seats]
        for dial in dials:
            now = _reading(state, dial)
            readings = {_reading(end, dial) for end in ends}
            if changed := sorted(readings - {now}):
                stops = tuple(dict.fromkeys(stop for _, stop in changed))
                landing = Landing(str(move), stops, len(readings) == 1, changed[-1][0] > now[0])
                self.landings[dial].append(landing)


def _orders(state: KaijuState) -> list[Order]:
    return [move for move in state.legal_moves() if isinstance(move, Order)]


def _reading(state: KaijuState, dial: int | str) -> tuple[int, int]:
    """How often a dial has earned a token or melted down, and where it stands."""
    if isinstance(dial, str):
        return state.laps.count(dial), state.humans[dial]
    return state.kaijus[dial].meltdowns, state.kaijus[dial].damage
