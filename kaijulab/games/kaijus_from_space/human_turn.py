"""What the symbols on the human dials do."""

from collections.abc import Sequence
from functools import cache

from kaijulab.engine import Automatic, Decision, Emit, Move, Step
from kaijulab.engine.steps import Names
from kaijulab.games.kaijus_from_space import events
from kaijulab.games.kaijus_from_space.damage import Volley
from kaijulab.games.kaijus_from_space.dials import Human, Symbol
from kaijulab.games.kaijus_from_space.luck import DieRoll
from kaijulab.games.kaijus_from_space.moves import GO_ON
from kaijulab.games.kaijus_from_space.plots import DrawPlot
from kaijulab.games.kaijus_from_space.state import KaijuState

POINTS = {"barrage": 1, "shot": 1, "missile": 2}


class HumansAct(Automatic[KaijuState], frozen=True):
    """A dial's symbols are read now, and stay fixed even if it turns meanwhile."""

    dial: Human

    def run(self, state: KaijuState, emit: Emit) -> None:
        symbols = state.cards.human_dial(self.dial)[state.humans[self.dial]]
        emit(events.HumansActed(self.dial, symbols))
        for symbol in reversed(symbols):
            state.steps.append(_step(self.dial, symbol, len(state.kaijus)))


@cache
def _step(dial: Human, symbol: Symbol, players: int) -> Step[KaijuState]:
    if symbol == "barrage":
        return Volley(tuple(range(players)), POINTS[symbol], "the barrage")
    return DrawPlot("device") if symbol == "plot" else TakeAim(dial, symbol)


class TakeAim(DieRoll, frozen=True):
    dial: Human
    symbol: Symbol

    def label(self, names: Names) -> str:
        return f"{self.dial} {self.symbol}"

    def apply(self, state: KaijuState, values: tuple[str, ...], emit: Emit) -> None:
        roll, sheets, seats = int(values[0]), state.cards.sheet, []
        for seat, kaiju in enumerate(state.kaijus):
            sheet = sheets[kaiju.sheet]
            if roll == sheet.kaiju_class or roll == sheet.threat:
                seats.append(seat)
        state.dice += ((self.dial, roll),)
        emit(events.Aimed(self.symbol, roll, tuple(seats)))
        if seats:
            points = POINTS[self.symbol]
            Volley(tuple(seats), points, f"the {self.symbol}", None, True).run(state, emit)


class AwaitDefenders(Decision[KaijuState], frozen=True):
    """A pause with one answer, so that a table and a replay show each dial's work apart."""

    decline = GO_ON

    def team(self, state: KaijuState) -> Sequence[int]:
        return state.seats

    def prompt(self, state: KaijuState) -> str:
        return "let the defenders act"

    def moves(self, state: KaijuState) -> tuple[Move, ...]:
        return (GO_ON,)

    def apply(self, state: KaijuState, move: Move, emit: Emit) -> None:
        _DEFENDERS.run(state, emit)


_DEFENDERS = HumansAct("defenders")
