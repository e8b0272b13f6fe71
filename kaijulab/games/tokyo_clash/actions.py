"""The action phase: playing a card, a discard action, Momentum and passing."""

from kaijulab.engine import Automatic, Decision, Emit, IllegalMove, Move
from kaijulab.engine.remarks import Aside, Did
from kaijulab.games.tokyo_clash import events, summaries
from kaijulab.games.tokyo_clash.moves import PASS, STOP, DiscardTo, Play
from kaijulab.games.tokyo_clash.piles import discard, not_held, too_dear
from kaijulab.games.tokyo_clash.resolution import Effect, Finish, queue
from kaijulab.games.tokyo_clash.state import ClashState

_SPENDING = DiscardTo, Play


def _can_start(effects: tuple[Effect, ...], state: ClashState, seat: int) -> bool:
    return not (effects and effects[0].needs_target) or effects[0].can_start(state, seat)


class Act(Decision[ClashState], frozen=True):
    def prompt(self, state: ClashState) -> str:
        return "play a card or pass"

    def moves(self, state: ClashState) -> tuple[Move, ...]:
        seat, cards = self.seat, state.cards
        player, done = state.players[seat], self.decline or PASS
        if not player.hand:
            return (done,)
        first, second = cards.monster[player.kaiju].actions
        may_first = _can_start(first.effects, state, seat)
        may_second = _can_start(second.effects, state, seat)
        moves: list[Move] = []
        for name in player.could_hold():
            card, play, use_first, use_second = cards.uses[name]
            is_playable = card.cost <= player.energy and not card.defence
            if is_playable and _can_start(card.effects, state, seat):
                moves.append(play)
            if may_first:
                moves.append(use_first)
            if may_second:
                moves.append(use_second)
        return *moves, done

    def allows(self, state: ClashState, move: Move) -> bool:
        if isinstance(move, _SPENDING):
            return self._objection(state, move) is None
        return move == (self.decline or PASS)

    def apply(self, state: ClashState, move: Move, emit: Emit) -> None:
        seat, player = self.seat, state.players[self.seat]
        if type(move) is Play:
            card = state.cards.card[move.name]
            player.give_up(card.name)
            player.energy -= card.cost
            if card.perks:
                player.enhancements += (card.name,)
            else:
                player.resolving += (card.name,)
            state.played = card.name
            emit(events.Played(seat, card.name, card.cost, player.energy))
            self._resolve(state, card.effects, card.momentum, "" if card.perks else card.name)
        elif type(move) is DiscardTo:
            action = state.action(seat, move.action)
            assert action is not None
            discard(player, move.card)
            state.played = ""
            emit(Did(seat, "discards {} to {}", (move.card, move.action)))
            self._resolve(state, action.effects, action.momentum)
        elif move == STOP:
            _next_turn(state, seat)
        else:
            state.passes += 1
            emit(Aside(seat, "passes"))
            if state.passes < len(state.players):
                _next_turn(state, seat)

    def _resolve(
        self, state: ClashState, effects: tuple[Effect, ...], momentum: bool, card: str = ""
    ) -> None:
        state.passes = 0
        if not state.chain:
            state.trails = ()
        state.steps += AfterAction(self.seat, momentum), Finish(self.seat, card)
        queue(state, self.seat, effects)

    def refusal(self, state: ClashState, move: Move) -> IllegalMove:
        if isinstance(move, _SPENDING) and (objection := self._objection(state, move)):
            return objection
        return super().refusal(state, move)

    def _objection(self, state: ClashState, move: Play | DiscardTo) -> IllegalMove | None:
        seat, player = self.seat, state.players[self.seat]
        if isinstance(move, DiscardTo):
            if not player.holds(move.card):
                return not_held(move.card)
            if (action := state.action(seat, move.action)) is None:
                reason = f"{player.kaiju} cannot discard to {move.action}."
                return IllegalMove(reason, summaries.DISCARD_ACTION)
            effects = action.effects
        else:
            card = state.cards.card[move.name]
            if not player.holds(card.name):
                return not_held(card.name)
            if card.defence:
                reason = f"{card.name} is played only when you are hit."
                return IllegalMove(reason, summaries.DEFENCE)
            if card.cost > player.energy:
                return too_dear(card.name, card.cost, player, summaries.ENERGY)
            effects = card.effects
        return None if _can_start(effects, state, seat) else effects[0].obstacle(state, seat)


class ActAgain(Act, frozen=True):
    decline = STOP

    def prompt(self, state: ClashState) -> str:
        return "use Momentum or stop"

    def refusal(self, state: ClashState, move: Move) -> IllegalMove:
        if move == PASS:
            return IllegalMove(
                "You have acted this turn, so end it with “stop”.", summaries.MOMENTUM
            )
        return super().refusal(state, move)


class AfterAction(Automatic[ClashState], frozen=True):
    seat: int
    momentum: bool

    def run(self, state: ClashState, emit: Emit) -> None:
        if self.momentum and state.players[self.seat].hand:
            state.chain += 1
            state.steps.append(ActAgain(self.seat))
        else:
            _next_turn(state, self.seat)


def _next_turn(state: ClashState, seat: int) -> None:
    state.chain = 0
    state.steps.append(Act((seat + 1) % len(state.players)))
