"""Discards, damage tokens and the fall of a monarch."""

from kaijulab.engine import UNKNOWN, Automatic, Decision, Emit, IllegalMove, Move
from kaijulab.games.roar_of_war import events, refusals
from kaijulab.games.roar_of_war.combat import MOST_TOKENS, Spot
from kaijulab.games.roar_of_war.draws import Reward
from kaijulab.games.roar_of_war.knowledge import identifying
from kaijulab.games.roar_of_war.moves import Discard
from kaijulab.games.roar_of_war.state import Army, WarState


def discard(state: WarState, spot: Spot, emit: Emit, earner: int | None = None) -> None:
    """Discard a top card. `earner` draws a Strategy card if that clears a rival's pile."""
    seat = state.owner(spot)
    army = state.armies[seat]
    pile = army.piles[spot.pile]
    card, left = pile[-1].card, pile[:-1]
    army.set_pile(spot.pile, left)
    army.discards += (card,)
    emit(events.Fell(seat, card, spot.pile))
    is_cleared = not left or (state.setup.options.early_draws and left[-1].last_row)
    if is_cleared and earner is not None and not state.are_allies(earner, seat):
        state.then(Reward(earner, not left))
    if card == state.race(seat).monarch.name:
        state.then(KnockOut(seat))


class Lose(Automatic[WarState], frozen=True):
    """A discard that has waited for its card to be identified."""

    spot: Spot
    earner: int | None = None

    def run(self, state: WarState, emit: Emit) -> None:
        discard(state, self.spot, emit, self.earner)


def add_tokens(state: WarState, seat: int, count: int, emit: Emit) -> None:
    """Give a seat damage tokens or, with a negative count, take them away."""
    army = state.armies[seat]
    total = min(max(army.tokens + count, 0), MOST_TOKENS)
    if total != army.tokens:
        emit(events.TokensChanged(seat, total - army.tokens, total))
        army.tokens = total


class SettleTokens(Automatic[WarState], frozen=True):
    """If `victim` has three tokens, `cause` picks one of their top cards."""

    victim: int
    cause: int

    def run(self, state: WarState, emit: Emit) -> None:
        army = state.armies[self.victim]
        if army.tokens < MOST_TOKENS:
            return
        if state.exposed(self.victim) and not state.armies[self.cause].is_out:
            state.then(PickDiscard(self.cause, self.victim))
        else:
            army.tokens = 0
            emit(events.Spared(self.victim))


class PickDiscard(Decision[WarState], frozen=True):
    victim: int

    def prompt(self, state: WarState) -> str:
        return f"pick a card for {state.setup.names[self.victim]} to discard"

    def moves(self, state: WarState) -> tuple[Move, ...]:
        return tuple([Discard(spot) for spot in state.exposed(self.victim)])

    def apply(self, state: WarState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Discard)
        state.armies[self.victim].tokens = 0
        emit(events.Picked(self.seat, self.victim, move.spot.pile))
        state.then(*identifying(state, move.spot), Lose(move.spot, self.seat))

    def refusal(self, state: WarState, move: Move) -> IllegalMove:
        if isinstance(move, Discard):
            return refusals.token_discard(state, self.victim, move.spot)
        return super().refusal(state, move)


def winners(state: WarState) -> tuple[int, ...]:
    """The one side that is left, a fallen partner included. Nobody while rivals remain."""
    survivor = state.survivors[0]
    if state.rivals(survivor):
        return ()
    return tuple(seat for seat in range(len(state.armies)) if state.are_allies(seat, survivor))


def next_survivor(state: WarState, after: int) -> int:
    return next(seat for seat in state.clockwise(after + 1) if not state.armies[seat].is_out)


class KnockOut(Automatic[WarState], frozen=True):
    seat: int

    def run(self, state: WarState, emit: Emit) -> None:
        army = state.armies[self.seat]
        army.is_out = True
        emit(events.KnockedOut(self.seat))
        if won := winners(state):
            # The loser's piles stay as they are, for everyone to look over.
            state.steps.clear()
            emit(events.Won(won))
            return
        cards = (*army.pool, *army.hand, *[laid.card for pile in army.piles for laid in pile])
        state.armies[self.seat] = Army(
            discards=army.discards + tuple(sorted(card for card in cards if card != UNKNOWN)),
            deck=state.race(self.seat).deck,
            is_out=True,
        )
        state.steps[:] = [
            step for step in state.steps if not isinstance(step, Decision) or step.seat != self.seat
        ]
        if state.holder == self.seat and state.is_protected:
            state.holder = next_survivor(state, self.seat)
            emit(events.TokenMoved(state.holder))
