"""Turning a human dial, and the tokens and champions that a full turn brings."""

from collections.abc import Sequence

from kaijulab.engine import Automatic, Emit
from kaijulab.engine.steps import Names
from kaijulab.games.kaijus_from_space import events
from kaijulab.games.kaijus_from_space.auras import Shield
from kaijulab.games.kaijus_from_space.casting import Cast, resolve, trigger
from kaijulab.games.kaijus_from_space.dials import HUMAN_SECTORS, advance_humans
from kaijulab.games.kaijus_from_space.luck import FromBox
from kaijulab.games.kaijus_from_space.state import InForce, KaijuState
from kaijulab.games.kaijus_from_space.transform import end_game


def is_shielded(state: KaijuState, dial: str, emit: Emit) -> bool:
    for each in state.in_force("shield"):
        if isinstance(each.aura, Shield) and each.aura.dial == dial:
            emit(events.Prevented(each.source, "be damaged", dial))
            return True
    return False


def turn_human_dial(
    state: KaijuState, dial: str, points: int, dealer: int | None, emit: Emit, carried: bool = False
) -> None:
    """Turn a dial as far as 0. A champion arrives there before the rest of the points.

    `dealer` is the kaiju whose skill this is, and None for a passive or a plot card.
    """
    before = state.humans[dial]
    leg = min(points, HUMAN_SECTORS - before)
    after, is_lap = advance_humans(before, leg)
    state.humans[dial] = after
    if dealer is not None:
        state.kaijus[dealer].dealt += leg
    emit(events.HumansHit(dealer, dial, points, before, after, points - leg, carried))
    if points > leg:
        state.then(CarryOver(dial, points - leg, dealer))
    if is_lap:
        state.laps += (dial,)
        earn_token(state, emit)


class CarryOver(Automatic[KaijuState], frozen=True):
    dial: str
    points: int
    dealer: int | None

    def run(self, state: KaijuState, emit: Emit) -> None:
        if not is_shielded(state, self.dial, emit):
            turn_human_dial(state, self.dial, self.points, self.dealer, emit, carried=True)


def earn_token(state: KaijuState, emit: Emit) -> None:
    state.tokens += 1
    emit(events.TokenEarned(state.tokens, state.target))
    if state.tokens == state.target:
        end_game(state, emit)
    else:
        trigger(state, "token")
        state.then(DrawChampion())


def deploy(state: KaijuState, name: str) -> None:
    state.champions += (name,)
    state.add_aura(InForce(state.cards.champion[name].passive, name))


def destroy(state: KaijuState, name: str, emit: Emit) -> None:
    state.champions = tuple([each for each in state.champions if each != name])
    state.destroyed += (name,)
    state.drop_passive(name)
    emit(events.Destroyed(name))


class DrawChampion(FromBox, frozen=True):
    def label(self, names: Names) -> str:
        return "champion"

    def faces(self, state: KaijuState) -> Sequence[str]:
        drawn = state.champions + state.destroyed
        return [name for name in state.cards.champion if name not in drawn]

    def apply(self, state: KaijuState, values: tuple[str, ...], emit: Emit) -> None:
        champion = state.cards.champion[values[0]]
        deploy(state, champion.name)
        emit(events.Arrived(champion))
        if not state.setup.options.no_entry_damage:
            resolve(state, [champion.entry], Cast(champion.name))
