"""Asking round the table for events, abilities and cheats."""

from kaijulab.engine import Automatic, Decision, Emit, IllegalMove, Move, Step
from kaijulab.engine.piles import without
from kaijulab.engine.remarks import Did
from kaijulab.games.arrr import pile, summaries
from kaijulab.games.arrr.dice import AddDice, throw_pool
from kaijulab.games.arrr.moves import CHEAT, PASS, STOP, Play, Use
from kaijulab.games.arrr.state import ArrrState


def ask_round(state: ArrrState, seats: tuple[int, ...]) -> None:
    """Ask the first of these seats that might have a choice. It hands on to the rest."""
    if state.pile and state.pile[-1].cancelled:
        return
    may_add = state.moment == "after" and not state.pile
    while seats:
        seat, seats = seats[0], seats[1:]
        if may_add and seat in state.in_turn and state.shortfall(seat) > 0:
            if may_cheat(state, seat) or pile.might_play(state, seat):
                state.steps.append(CheatOrStop(seat, seats))
                return
        elif pile.might_play(state, seat):
            state.steps.append(React(seat, seats))
            return


class Window(Automatic[ArrrState], frozen=True):
    seats: tuple[int, ...]

    def run(self, state: ArrrState, emit: Emit) -> None:
        ask_round(state, self.seats)


def play(state: ArrrState, seat: int, move: Play | Use, then: Step[ArrrState], emit: Emit) -> None:
    """Pile an effect up, let the others answer it, resolve it, and go on with `then`."""
    pile.pile_up(state, seat, move, emit)
    state.steps += then, pile.Resolve()
    ask_round(state, without(state.clockwise(state.active), seat))


class React(Decision[ArrrState], frozen=True):
    waiting: tuple[int, ...]
    """The seats that are still to be asked."""

    decline = PASS

    def prompt(self, state: ArrrState) -> str:
        if state.pile:
            top = state.pile[-1]
            return f"answer {'the penalty' if top.source == 'penalty' else top.card} or pass"
        if state.moment == "after":
            return "add to the throw or pass"
        return "play a card or pass"

    def moves(self, state: ArrrState) -> tuple[Move, ...]:
        return (*pile.plays(state, self.seat), PASS)

    def allows(self, state: ArrrState, move: Move) -> bool:
        if isinstance(move, (Play, Use)):
            return pile.allows(state, self.seat, move)
        return move == self.decline

    def apply(self, state: ArrrState, move: Move, emit: Emit) -> None:
        if isinstance(move, (Play, Use)):
            play(state, self.seat, move, self._again(state), emit)
        elif self.waiting:
            ask_round(state, self.waiting)

    def _again(self, state: ArrrState) -> Window:
        """Whoever acts may act again. A changed throw is offered to everyone afresh."""
        if state.moment != "after" or state.pile:
            return Window((self.seat, *self.waiting))
        return Window(state.clockwise(self.seat + 1 if len(state.in_turn) > 1 else state.active))

    def refusal(self, state: ArrrState, move: Move) -> IllegalMove:
        if isinstance(move, Play | Use):
            return pile.refusal(state, self.seat, move)
        return super().refusal(state, move)


def may_cheat(state: ArrrState, seat: int) -> bool:
    player = state.players[seat]
    return player.pieces > 0 and player.perks.may_cheat and player.perks.cheat_dice > 0


class CheatOrStop(React, frozen=True):
    """For a player whose throw has not yet passed its test or taken the lead."""

    decline = STOP

    def prompt(self, state: ArrrState) -> str:
        return "cheat or stop" if may_cheat(state, self.seat) else "add to the throw or stop"

    def moves(self, state: ArrrState) -> tuple[Move, ...]:
        return (*[CHEAT] * may_cheat(state, self.seat), *pile.plays(state, self.seat), STOP)

    def allows(self, state: ArrrState, move: Move) -> bool:
        return may_cheat(state, self.seat) if move == CHEAT else super().allows(state, move)

    def apply(self, state: ArrrState, move: Move, emit: Emit) -> None:
        if move != CHEAT:
            super().apply(state, move, emit)
            return
        player = state.players[self.seat]
        player.pieces -= 1
        emit(Did(self.seat, "pays a Piece to cheat, and has {} left", (player.pieces,)))
        state.steps += self._again(state), AddDice(self.seat, player.perks.cheat_dice)

    def refusal(self, state: ArrrState, move: Move) -> IllegalMove:
        if move != CHEAT:
            return super().refusal(state, move)
        if state.players[self.seat].pieces:
            return IllegalMove("A card has stopped you from cheating.", summaries.EVENTS)
        if any(stake.owner == self.seat and stake.pieces for stake in state.stakes):
            return IllegalMove("Your only Pieces are at stake.", summaries.STAKES)
        return IllegalMove("You have no Piece to pay with.", summaries.CHEAT)


class ThrowPool(Automatic[ArrrState], frozen=True):
    """One seat's first dice. From here on, none can be taken away."""

    seat: int

    def run(self, state: ArrrState, emit: Emit) -> None:
        state.moment = "after"
        throw_pool(state, self.seat, emit)
