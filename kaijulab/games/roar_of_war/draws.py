"""Drawing Strategy cards: at the start, and for clearing a rival's pile."""

from kaijulab.engine import Automatic, Deck, Draw, Emit
from kaijulab.engine.steps import Names
from kaijulab.games.roar_of_war import events
from kaijulab.games.roar_of_war.state import WarState


class Reward(Automatic[WarState], frozen=True):
    seat: int
    is_empty: bool

    def run(self, state: WarState, emit: Emit) -> None:
        army = state.armies[self.seat]
        emit(events.Cleared(self.seat, self.is_empty))
        if not army.deck and army.used:
            army.deck = Deck(tuple(sorted(army.deck.bag + army.used)), (), (), army.deck.unrecorded)
            army.used = ()
            emit(events.Reshuffled(self.seat))
        if army.deck:
            state.then(DrawStrategy(self.seat))


class DrawStrategy(Draw[WarState], frozen=True):
    seat: int
    cards: int = 1

    def label(self, names: Names) -> str:
        return f"Strategy for {names[self.seat]}"

    def deck(self, state: WarState) -> Deck:
        return state.armies[self.seat].deck

    def count(self, state: WarState) -> int:
        return self.cards

    def apply(self, state: WarState, values: tuple[str, ...], emit: Emit) -> None:
        army = state.armies[self.seat]
        army.deck = army.deck.draw(values)
        army.strategy = tuple(sorted(army.strategy + values))
        emit(events.Drew(self.seat, values, state.side(self.seat)))
