"""The refresh phase: new hands, and then whatever pays each round."""

from kaijulab.engine import Automatic, Decision, Emit, IllegalMove, Move
from kaijulab.engine.remarks import Aside, Did, Heading
from kaijulab.games.tokyo_clash import summaries
from kaijulab.games.tokyo_clash.kinds import HAND_SIZE, titled
from kaijulab.games.tokyo_clash.moves import KEEP, Discard, Visit
from kaijulab.games.tokyo_clash.piles import ChooseRecall, Pull, discard, not_held
from kaijulab.games.tokyo_clash.resolution import ask, gain
from kaijulab.games.tokyo_clash.state import ClashState
from kaijulab.games.tokyo_clash.wreckage import collect


def hand_size(state: ClashState, seat: int) -> int:
    return HAND_SIZE + (seat == state.king)


class Refresh(Automatic[ClashState], frozen=True):
    def run(self, state: ClashState, emit: Emit) -> None:
        state.phase, state.passes, state.played, state.trails = "refresh", 0, "", ()
        emit(Heading("Refresh"))
        seats = state.clockwise(state.king)
        state.then(*map(NewHand, seats), *map(Upkeep, seats))


class NewHand(Automatic[ClashState], frozen=True):
    seat: int

    def run(self, state: ClashState, emit: Emit) -> None:
        _offer_discards(state, Tidy(self.seat), emit)


def _offer_discards(state: ClashState, tidy: "Tidy", emit: Emit) -> None:
    if state.players[tidy.seat].hand:
        state.steps.append(tidy)
    else:
        tidy.apply(state, KEEP, emit)


class Tidy(Decision[ClashState], frozen=True):
    def prompt(self, state: ClashState) -> str:
        return f"discard any cards, then draw to {hand_size(state, self.seat)}"

    def moves(self, state: ClashState) -> tuple[Move, ...]:
        return *map(Discard, state.players[self.seat].could_hold()), KEEP

    def allows(self, state: ClashState, move: Move) -> bool:
        return state.players[self.seat].holds(move.name) if type(move) is Discard else move == KEEP

    def apply(self, state: ClashState, move: Move, emit: Emit) -> None:
        seat, player = self.seat, state.players[self.seat]
        if isinstance(move, Discard):
            discard(player, move.name)
            emit(Aside(seat, "discards {}", (move.name,)))
            _offer_discards(state, TidyMore(seat), emit)
            return
        state.steps.append(Pull(seat, hand_size(state, seat) - len(player.hand)))
        if state.perk(seat, "recall"):
            ask(state, RecallFirst(seat, "deck", optional=True), emit)

    def refusal(self, state: ClashState, move: Move) -> IllegalMove:
        return not_held(move.name) if isinstance(move, Discard) else super().refusal(state, move)


class TidyMore(Tidy, frozen=True):
    continues = True


class RecallFirst(ChooseRecall, frozen=True):
    """Megalon's recall, which may be the first thing that its seat is asked in a refresh."""

    continues = False


class Upkeep(Automatic[ClashState], frozen=True):
    seat: int

    def run(self, state: ClashState, emit: Emit) -> None:
        if income := state.perk(self.seat, "income"):
            gain(state, self.seat, income, emit)
        if state.perk(self.seat, "truce"):
            ask(state, ChooseVisit(self.seat), emit)


class ChooseVisit(Decision[ClashState], frozen=True):
    def prompt(self, state: ClashState) -> str:
        return "collect from an adjacent building"

    def moves(self, state: ClashState) -> tuple[Move, ...]:
        rays = state.grid.rays[state.players[self.seat].space]
        return tuple([Visit(ray[0]) for ray in rays if ray and ray[0] in state.buildings])

    def apply(self, state: ClashState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Visit)
        kind = state.buildings[move.name]
        emit(Did(self.seat, "visits the {} at {}", (titled(kind), move.name)))
        collect(state, self.seat, kind, emit)

    def refusal(self, state: ClashState, move: Move) -> IllegalMove:
        if isinstance(move, Visit):
            return IllegalMove(f"{move.name} is not a building next to you.", summaries.MOTHRA)
        return super().refusal(state, move)
