"""A kaiju's part in the kaiju turn: a skill, a passive or a pass."""

from kaijulab.engine import Automatic, Decision, Deck, Draw, Emit, IllegalMove, Move
from kaijulab.engine.rule import TURN_ORDER
from kaijulab.engine.steps import Names
from kaijulab.games.kaijus_from_space import events, summaries
from kaijulab.games.kaijus_from_space.auras import Inspired
from kaijulab.games.kaijus_from_space.cards import Skill
from kaijulab.games.kaijus_from_space.casting import Cast, go_off, resolve, trigger
from kaijulab.games.kaijus_from_space.choices import OfferUnleash
from kaijulab.games.kaijus_from_space.dials import reading
from kaijulab.games.kaijus_from_space.moves import PASS, USE_PASSIVE, Order
from kaijulab.games.kaijus_from_space.state import KaijuState


def has_free_action(state: KaijuState, seat: int) -> bool:
    return (
        "action" in state.auras
        and bool(state.in_force("action", seat))
        and state.kaijus[seat].sheet not in state.used
    )


def can_act(state: KaijuState, seat: int) -> bool:
    kaiju = state.kaijus[seat]
    if kaiju.stunned_until or kaiju.passed:
        return False
    has_action = kaiju.skills_left > 0 or has_free_action(state, seat)
    return has_action and not ("grounded" in state.auras and state.in_force("grounded", seat))


def why_idle(state: KaijuState, seat: int) -> IllegalMove:
    """Why a kaiju cannot play a skill."""
    kaiju, name = state.kaijus[seat], state.setup.names[seat]
    if kaiju.stunned_until:
        return IllegalMove(f"{name} is stunned.", summaries.STUN)
    if ban := state.in_force("grounded", seat):
        return IllegalMove(f"Because of {ban[0].source}, {name} cannot act.", summaries.CANNOT)
    done = "passed" if kaiju.passed else "played a skill"
    return IllegalMove(f"{name} has already {done} this turn.", summaries.ONE_SKILL)


def skill_moves(state: KaijuState, seat: int) -> list[Order]:
    """The skills that a kaiju's dial and unleashed stacks offer."""
    kaiju, stacks, statuses = state.kaijus[seat], state.cards.stack, state.statuses(seat)
    moves, slot = [], 0
    for name in kaiju.stacks:
        if name in kaiju.unleashed:
            moves.append(stacks[name].back.move)
        else:
            for at, skill in enumerate(stacks[name].skills, slot):
                if statuses[at] != "locked":
                    moves.append(skill.move)
        slot += 3
    return moves


class Act(Decision[KaijuState], frozen=True):
    def prompt(self, state: KaijuState) -> str:
        return "play a skill or pass"

    def moves(self, state: KaijuState) -> tuple[Move, ...]:
        moves = skill_moves(state, self.seat) if state.kaijus[self.seat].skills_left else []
        if has_free_action(state, self.seat):
            moves.append(USE_PASSIVE)
        return (*moves, PASS)

    def apply(self, state: KaijuState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Order)
        if move.verb == "play":
            play_skill(state, self.seat, move.name, emit)
        elif move == USE_PASSIVE:
            go_off(state, state.in_force("action", self.seat)[0], None, emit)
        else:
            kaiju = state.kaijus[self.seat]
            kaiju.skills_left, kaiju.passed = 0, True
            emit(events.Passed(self.seat))

    def refusal(self, state: KaijuState, move: Move) -> IllegalMove:
        kaiju, name = state.kaijus[self.seat], state.setup.names[self.seat]
        if move == USE_PASSIVE:
            is_spent = bool(state.in_force("action", self.seat))
            why = "has been used this round" if is_spent else "works by itself"
            return IllegalMove(f"{kaiju.sheet}'s passive {why}.", summaries.PASSIVE)
        if not (isinstance(move, Order) and move.verb == "play"):
            return super().refusal(state, move)
        stack = state.cards.stack_of[move.name]
        if stack.name not in kaiju.stacks:
            return IllegalMove(f"It is {name}'s go, and {name} has no {move.name}.", TURN_ORDER)
        if not kaiju.skills_left:
            return why_idle(state, self.seat)
        if stack.name in kaiju.unleashed:
            reason = f"{stack.name} is unleashed, so its only move is {stack.back.name}."
            return IllegalMove(reason, summaries.UNLEASHED)
        if move.name == stack.back.name:
            return IllegalMove(f"{stack.name} has not been unleashed.", summaries.UNLEASH)
        reason = f"{move.name} is locked while {name}'s dial is at {reading(kaiju.damage)}."
        return IllegalMove(reason, summaries.SECTORS)


class ActOn(Act, frozen=True):
    """The same, for the seat that has just said that it goes next."""

    continues = True


def play_skill(state: KaijuState, seat: int, name: str, emit: Emit) -> None:
    kaiju, skill, stack = state.kaijus[seat], state.cards.skill[name], state.cards.stack_of[name]
    side = kaiju.stacks.index(stack.name)
    manner, effects = "unleashed", skill.effects
    if isinstance(skill, Skill):
        manner = state.statuses(seat)[3 * side + stack.skills.index(skill)]
        if manner == "overdrive":
            effects = skill.overdrive
            trigger(state, "strain", seat)
    kaiju.skills_left -= 1
    kaiju.dealt = 0
    emit(events.Played(seat, name, manner, effects))
    for each in state.in_force("inspired", seat):
        assert isinstance(each.aura, Inspired)
        state.then(Inspire(seat, each.aura))
    resolve(state, effects, Cast(name, seat))
    if manner != "available":
        state.then(ReplaceStack(seat, side))


class Inspire(Automatic[KaijuState], frozen=True):
    seat: int
    aura: Inspired

    def run(self, state: KaijuState, emit: Emit) -> None:
        if state.kaijus[self.seat].dealt >= self.aura.need:
            state.then(OfferUnleash(self.seat, self.aura.count))


class ReplaceStack(Draw[KaijuState], frozen=True):
    seat: int
    side: int

    face_up = True

    def label(self, names: Names) -> str:
        return f"stack for {names[self.seat]}"

    def deck(self, state: KaijuState) -> Deck:
        return state.skill_deck

    def apply(self, state: KaijuState, values: tuple[str, ...], emit: Emit) -> None:
        kaiju = state.kaijus[self.seat]
        old = kaiju.stacks[self.side]
        kaiju.stacks = tuple([values[0] if stack == old else stack for stack in kaiju.stacks])
        kaiju.unleashed = tuple([stack for stack in kaiju.unleashed if stack != old])
        # No effect draws a stack, so the old one may go underneath before it is resolved.
        state.skill_deck = state.skill_deck.draw(values).put_under(old, state.seats)
        emit(events.Restacked(self.seat, old, values[0]))
