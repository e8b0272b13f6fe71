"""Drawing plot cards."""

from kaijulab.engine import Deck, Draw, Emit
from kaijulab.engine.steps import Names
from kaijulab.games.kaijus_from_space import events
from kaijulab.games.kaijus_from_space.casting import Cast, resolve
from kaijulab.games.kaijus_from_space.state import KaijuState, Side

TWIST = "Plot Twist"


class DrawPlot(Draw[KaijuState], frozen=True):
    side: Side

    face_up = True

    def label(self, names: Names) -> str:
        return f"plot {self.side}"

    def deck(self, state: KaijuState) -> Deck:
        return state.plot_deck

    def apply(self, state: KaijuState, values: tuple[str, ...], emit: Emit) -> None:
        # A plot card cannot draw another, so it may go underneath before it is resolved.
        state.plot_deck = state.plot_deck.draw(values).put_under(values[0], state.seats)
        if values[0] == TWIST:
            other: Side = "hole" if self.side == "device" else "device"
            emit(events.Twisted(other))
            state.then(DrawPlot(other))
            return
        half = state.cards.plot[values[0]].half(self.side)
        state.last_plot = values[0], self.side
        emit(events.Plotted(self.side, half.name, half.effects))
        resolve(state, half.effects, Cast(half.name))
