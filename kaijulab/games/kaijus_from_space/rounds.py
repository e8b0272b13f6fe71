"""Setting up, and the order of play: a kaiju turn, then a human turn."""

from collections.abc import Sequence

from kaijulab.engine import Automatic, DealEach, Decision, Deck, Emit, IllegalMove, Move, Setup
from kaijulab.engine.steps import Names
from kaijulab.games.kaijus_from_space import events, summaries
from kaijulab.games.kaijus_from_space.cards import Cards
from kaijulab.games.kaijus_from_space.casting import trigger
from kaijulab.games.kaijus_from_space.dials import HUMANS
from kaijulab.games.kaijus_from_space.human_turn import AwaitDefenders, HumansAct
from kaijulab.games.kaijus_from_space.kaiju_turn import Act, ActOn, can_act, why_idle
from kaijulab.games.kaijus_from_space.moves import END_TURN, Order
from kaijulab.games.kaijus_from_space.state import FOREVER, Kaiju, KaijuState, Options
from kaijulab.games.kaijus_from_space.transform import lift_stun, next_kaiju_turn, take_sheet

TOKENS_PER_PLAYER = 2


def empty_table(setup: Setup[Cards, Options]) -> KaijuState:
    cards = setup.pack.cards
    return KaijuState(
        setup,
        cards,
        [],
        [Kaiju() for _ in setup.names],
        dict.fromkeys(HUMANS, 0),
        cards.skill_deck,
        cards.plot_deck,
        target=setup.options.tokens or TOKENS_PER_PLAYER * len(setup.names),
    )


def new_table(setup: Setup[Cards, Options]) -> KaijuState:
    state = empty_table(setup)
    state.then(DealSheets(), DealDials(), DealStacks(), NextToAct())
    return state


class DealSheets(DealEach[KaijuState], frozen=True):
    def label(self, names: Names) -> str:
        return "kaijus"

    def deck(self, state: KaijuState) -> Deck:
        return state.cards.sheet_box

    def apply(self, state: KaijuState, values: tuple[str, ...], emit: Emit) -> None:
        for seat, sheet in enumerate(values):
            take_sheet(state, seat, sheet, emit)


class DealDials(DealEach[KaijuState], frozen=True):
    def label(self, names: Names) -> str:
        return "dials"

    def deck(self, state: KaijuState) -> Deck:
        return state.cards.base_dials

    def apply(self, state: KaijuState, values: tuple[str, ...], emit: Emit) -> None:
        for kaiju, dial in zip(state.kaijus, values, strict=True):
            kaiju.dial = dial


class DealStacks(DealEach[KaijuState], frozen=True):
    def label(self, names: Names) -> str:
        return "stacks"

    def deck(self, state: KaijuState) -> Deck:
        return state.skill_deck

    def count(self, state: KaijuState) -> int:
        return 2 * len(state.kaijus)

    def apply(self, state: KaijuState, values: tuple[str, ...], emit: Emit) -> None:
        state.skill_deck = state.skill_deck.draw(values)
        for seat, kaiju in enumerate(state.kaijus):
            kaiju.stacks = values[2 * seat : 2 * seat + 2]
        emit(events.TurnBegan(state.round, "kaiju"))


class NextToAct(Automatic[KaijuState], frozen=True):
    def run(self, state: KaijuState, emit: Emit) -> None:
        ready: tuple[int, ...] = ()
        for seat in range(len(state.kaijus)):
            if can_act(state, seat):
                ready += (seat,)
        state.steps.append(WhoActs(ready[0] if ready else 0, ready))


_NEXT = NextToAct()


class WhoActs(Decision[KaijuState], frozen=True):
    """The kaijus that can still act agree on who is next. With none, the turn can only end."""

    ready: tuple[int, ...]

    def team(self, state: KaijuState) -> Sequence[int]:
        return self.ready or state.seats

    def prompt(self, state: KaijuState) -> str:
        if len(self.ready) > 1:
            return "choose who acts next"
        return "act or end the turn" if self.ready else "end the turn"

    def moves(self, state: KaijuState) -> tuple[Move, ...]:
        moves: tuple[Move, ...] = ()
        for seat in self.ready:
            moves += (Order("next", state.kaijus[seat].sheet),)
        return (*moves, END_TURN)

    def apply(self, state: KaijuState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Order)
        seat = state.seat_of(move.name) if move.name else None
        if seat is None:
            end_kaiju_turn(state, emit)
        else:
            state.actor = seat
            state.steps += _NEXT, ActOn(seat) if seat == self.seat else Act(seat)

    def refusal(self, state: KaijuState, move: Move) -> IllegalMove:
        if isinstance(move, Order) and move.verb == "next":
            seat = state.seat_of(move.name)
            if seat is None:
                return IllegalMove(f"Nobody is playing {move.name}.", summaries.SETUP)
            return why_idle(state, seat)
        if isinstance(move, Order) and move.verb == "play" and self.ready:
            example = Order("next", state.kaijus[self.seat].sheet)
            return IllegalMove(f"First say who acts, as in “{example}”.", summaries.FREE_ORDER)
        return super().refusal(state, move)


def set_clock(state: KaijuState, clock: int, emit: Emit) -> None:
    """Move time on, ending the stuns and lasting effects that have run out."""
    state.clock = clock
    for seat, kaiju in enumerate(state.kaijus):
        if 0 < kaiju.stunned_until < clock:
            lift_stun(state, seat, emit)
    for kind in state.auras.values():
        for each in kind:
            if FOREVER < each.until < clock:
                state.drop_auras([each])


def end_kaiju_turn(state: KaijuState, emit: Emit) -> None:
    # Skills are dealt out now, so that an extra one won in the human turn is kept.
    for kaiju in state.kaijus:
        kaiju.skills_left, kaiju.passed = 1, False
    if state.extra_turns:
        state.extra_turns -= 1
        begin_kaiju_turn(state, "extra kaiju", emit)
        return
    set_clock(state, state.clock + 1, emit)
    state.dice = ()
    for kaiju in state.kaijus:
        kaiju.hurt = False
    emit(events.TurnBegan(state.round, "human"))
    state.steps += _HUMAN_TURN
    trigger(state, "human turn")


def begin_kaiju_turn(state: KaijuState, kind: str, emit: Emit) -> None:
    set_clock(state, next_kaiju_turn(state), emit)
    state.used = ()
    emit(events.TurnBegan(state.round, kind))
    _NEXT.run(state, emit)


class EndRound(Automatic[KaijuState], frozen=True):
    def run(self, state: KaijuState, emit: Emit) -> None:
        state.steps.append(_BEGIN_ROUND)
        trigger(state, "round end")


class BeginRound(Automatic[KaijuState], frozen=True):
    def run(self, state: KaijuState, emit: Emit) -> None:
        state.round += 1
        begin_kaiju_turn(state, "kaiju", emit)


_BEGIN_ROUND = BeginRound()
_HUMAN_TURN = EndRound(), AwaitDefenders(0), HumansAct("city")
"""As it lies on the stack of steps: the last happens first."""
