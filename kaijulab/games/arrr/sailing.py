"""Sailing the Seven Seas: a card's tests in order, and then its rewards or its penalty."""

from msgspec.structs import replace

from kaijulab.engine import Automatic, Emit, IllegalMove
from kaijulab.engine.piles import without
from kaijulab.engine.remarks import Headline
from kaijulab.games.arrr import seas, summaries
from kaijulab.games.arrr.effects import pay
from kaijulab.games.arrr.events import Conquered, TestBegan
from kaijulab.games.arrr.pile import Resolve, TakeEffect
from kaijulab.games.arrr.state import Action, ArrrState, Pending, Throw
from kaijulab.games.arrr.windows import ThrowPool, Window, ask_round


def meets_condition(state: ArrrState, seat: int, card: str) -> bool:
    needs = state.cards.exploration[card].needs
    return needs is None or needs.held(state, seat) >= needs.count


def may_sail(state: ArrrState, seat: int, card: str) -> bool:
    has_crew = bool(state.players[seat].crew)
    return has_crew and card in state.seas and meets_condition(state, seat, card)


def refusal(state: ArrrState, seat: int, card: str) -> IllegalMove:
    if card not in state.seas:
        return IllegalMove(f"{card} is not in the Seven Seas.", summaries.HORIZON)
    needs = state.cards.exploration[card].needs
    if not state.players[seat].crew or needs is None:
        return IllegalMove("You cannot sail with no crew equipped.", summaries.PILLAGE)
    reason = f"{card} needs {needs.text()}, and you have {needs.held(state, seat)}."
    return IllegalMove(reason, summaries.CONDITION)


def set_sail(state: ArrrState, seat: int, card: str, emit: Emit) -> None:
    state.action, state.throws, state.moment = Action("sail", seat, card), (), "setting sail"
    emit(Headline(seat, "sails for {}", (card,)))
    _approach(state, card)


def _approach(state: ArrrState, card: str) -> None:
    """The time before the card's next test."""
    stat, printed = state.cards.exploration[card].tests[len(state.throws)]
    state.throws += (Throw(stat, (), printed, state.active, is_thrown=False),)
    state.steps.append(BeginTest(card))
    ask_round(state, state.clockwise(state.active))


class BeginTest(Automatic[ArrrState], frozen=True):
    card: str

    def run(self, state: ArrrState, emit: Emit) -> None:
        seat, throw = state.active, state.throws[-1]
        printed, perks = throw.difficulty, state.players[seat].perks
        _, difficulty = seas.tests(state, self.card, perks)[len(state.throws) - 1]
        state.change_throw(replace(throw, difficulty=difficulty))
        emit(TestBegan(seat, throw.stat, printed, difficulty))
        state.steps += JudgeTest(self.card), Window(state.clockwise(seat)), ThrowPool(seat)


class JudgeTest(Automatic[ArrrState], frozen=True):
    card: str

    def run(self, state: ArrrState, emit: Emit) -> None:
        if state.shortfall(state.active) > 0:
            self._fail(state, emit)
        elif len(state.throws) < len(state.cards.exploration[self.card].tests):
            state.moment = "before"
            _approach(state, self.card)
        else:
            self._conquer(state, emit)

    def _conquer(self, state: ArrrState, emit: Emit) -> None:
        seat, card = state.active, state.cards.exploration[self.card]
        player = state.players[seat]
        pieces = seas.treasure(state, self.card, player.perks)
        player.pieces += pieces
        player.won += (self.card,)
        state.seas = without(state.seas, self.card)
        state.action = Action("sail", seat, self.card, result="conquered")
        emit(Conquered(seat, card, pieces))
        if card.reward:
            state.steps.append(TakeEffect(Pending("reward", self.card, seat, seat)))

    def _fail(self, state: ArrrState, emit: Emit) -> None:
        seat = state.active
        state.action = Action("sail", seat, self.card, result="failed")
        emit(Headline(seat, "fails at {}", (self.card,)))
        if consolation := state.players[seat].perks.consolation:
            pay(state, seat, consolation, emit)
        if state.cards.exploration[self.card].penalty:
            state.moment = "penalty"
            state.pile += (Pending("penalty", self.card, seat, seat),)
            state.steps.append(Resolve())
            ask_round(state, state.clockwise(seat))
