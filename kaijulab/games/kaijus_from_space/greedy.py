"""A teammate that looks one action ahead and takes whatever leaves the team best placed.

Everything is weighed in points of damage to the humans.
"""

from collections.abc import Sequence
from functools import cache

from kaijulab.engine import Move, View
from kaijulab.games.kaijus_from_space.auras import Overdrive
from kaijulab.games.kaijus_from_space.choices import YesOrNo
from kaijulab.games.kaijus_from_space.dials import HUMAN_SECTORS, MELTDOWN, UNSTABLE, Symbol
from kaijulab.games.kaijus_from_space.foresight import Future, foresee
from kaijulab.games.kaijus_from_space.kaiju_turn import skill_moves
from kaijulab.games.kaijus_from_space.rounds import WhoActs
from kaijulab.games.kaijus_from_space.state import FOREVER, InForce, KaijuState

_SKILL = 2.2
_THREAT = {"barrage": 1.0, "shot": 0.33, "missile": 0.67, "plot": 0.9}
_CHAMPION = {"shield": 4.0, "no unleashing": 1.5, "overdrive": 2.5}
_WHILE_ACTING = {"deal double": 2.6, "bonus": 0.7, "inspired": 1.3}
_ANY_TIME = {"immune": 1.2, "take double": -1.0, "no stun": 0.05}
_WEAR = [0.2 * damage + 0.5 * max(0, damage - UNSTABLE - 1) for damage in range(MELTDOWN)]
_ATTACKS = {"damage", "roll", "ask", "choose", "escalate"}


def choose(view: View[KaijuState], moves: Sequence[Move]) -> Move:
    state = view.state
    decision = state.decision
    if isinstance(decision, YesOrNo):
        return decision.default(state)
    if isinstance(decision, WhoActs) and decision.ready:
        if len(decision.ready) == 1:
            return moves[0]
        # Help is worth most to those who have yet to act, so helpers go first.
        seat = max(decision.ready, key=lambda seat: _helpfulness(state, seat))
        return moves[decision.ready.index(seat)]
    return max(moves, key=lambda move: _expected(foresee(state, move)))


def _helpfulness(state: KaijuState, seat: int) -> float:
    skills = [state.cards.skill[move.name] for move in skill_moves(state, seat)]
    helping = [any(effect.kind not in _ATTACKS for effect in skill.effects) for skill in skills]
    return sum(helping) / len(helping) if helping else 0


def _expected(future: Future) -> float:
    state = future.state
    if not future.branches:
        return worth(state) + 3 * future.plots + 2 * (future.kind == "cut")
    if isinstance(question := state.decision, YesOrNo):
        return _expected(future.branches[not question.assumed])
    values = [_expected(branch) for branch in future.branches]
    return max(values) if future.kind == "choice" else sum(values) / len(values)


def worth(state: KaijuState) -> float:
    """How well the team stands."""
    if state.is_over:
        return 1000 if state.tokens >= state.target else -1000
    team = len(state.kaijus)
    value: float = state.tokens * HUMAN_SECTORS + sum(state.humans.values())
    value += state.extra_turns * team * _SKILL
    # The game lasts as long as the least damaged kaiju does.
    least = min([kaiju.damage for kaiju in state.kaijus])
    price = team * (0.25 if least < UNSTABLE - 4 else 0.5)
    value -= team * 0.25 * (least + max(0, least - (UNSTABLE - 4)))
    for dial, position in state.humans.items():
        value -= price * _threat(state.cards.human_dial(dial)[position])
    for kaiju in state.kaijus:
        value -= _WEAR[kaiju.damage]
        value += 3 * len(kaiju.unleashed) - 3 * team * kaiju.meltdowns
        value += -_SKILL if kaiju.stunned_until else _SKILL * kaiju.skills_left
    return value + sum([_aura(state, each) for kind in state.auras.values() for each in kind])


@cache
def _threat(symbols: tuple[Symbol, ...]) -> float:
    return sum(_THREAT[symbol] for symbol in symbols)


def _aura(state: KaijuState, each: InForce) -> float:
    if each.seat is None:
        return -_CHAMPION.get(each.aura.kind, 3.0) * len(state.kaijus) / 2
    if each.until == FOREVER:
        return 0
    kaiju, kind = state.kaijus[each.seat], each.aura.kind
    skills = 0 if kaiju.stunned_until else kaiju.skills_left
    if isinstance(each.aura, Overdrive):
        return skills * (2.4 if each.aura.skills == "all" else -1)
    return _ANY_TIME.get(kind, 0) + skills * _WHILE_ACTING.get(kind, 0)
