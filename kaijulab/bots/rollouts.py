"""Playing a guess at the real position onwards, on a bare State with no events."""

import importlib
import inspect
from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from typing import Any, NamedTuple
from zlib import crc32

from kaijulab.bots.outlook import outlook_of
from kaijulab.engine import Move, Rules, State, View
from kaijulab.engine.deck import pick_index
from kaijulab.engine.luck import Luck

Policy = Callable[[State, Sequence[Move], Random], Move]
"""Chooses among two or more legal moves."""

SLIPS = 0.04


def takes_rng(bot: object) -> bool:
    return inspect.isfunction(bot) and "rng" in inspect.signature(bot).parameters


@cache
def greedy_of(rules: Rules[Any]) -> Callable[..., Move]:
    """A game's greedy bot, as its author wrote it."""
    choose: Callable[..., Move] = importlib.import_module(f"{rules.package}.greedy").choose
    return choose


@cache
def _is_mixed(rules: Rules[Any]) -> bool:
    return takes_rng(greedy_of(rules))


def ask_greedy(view: View[Any], moves: Sequence[Move], rng: Random) -> Move:
    rules = view.state.setup.rules
    choose = greedy_of(rules)
    return choose(view, moves, rng=rng) if _is_mixed(rules) else choose(view, moves)


def greedily(state: State, moves: Sequence[Move], rng: Random) -> Move:
    """Even in a guessed world, each seat plays on what it would know there."""
    return ask_greedy(state.setup.rules.view_type.of(state, state.to_move), moves, rng)


def fallibly(state: State, moves: Sequence[Move], rng: Random) -> Move:
    """Greedy play with the odd slip. Advice for people should not hang on one exact reply."""
    if rng.random() < SLIPS and (decision := state.decision):
        return decision.default(state) or moves[pick_index(rng, len(moves))]
    return greedily(state, moves, rng)


@cache
def _stream(kind: str) -> int:
    return crc32(kind.encode()) << 32


def roll_out(
    root: State,
    move: Move | None,
    seed: int,
    stops: Callable[[Any, Any], bool],
    policy: Policy = greedily,
) -> tuple[State, int]:
    """Play `move` and what follows on a copy. Gives where that stopped, and the choices made.

    With one seed, the nth roll or draw of a kind has the same luck whatever came before it.
    So two moves are compared on much the same dice, and their difference is far less noisy.
    """
    state, rng = root.copy(), Luck(seed, 0)
    steps, choices = state.steps, 1
    luck: dict[str, int] = {}
    if move is not None:
        state.apply(move)
    for _ in range(state.setup.rules.move_cap):
        if not steps:
            break
        step: Any = steps[-1]
        if step.is_chance:
            kind = type(step).__name__
            luck[kind] = count = luck.get(kind, 0) + 1
            state.resolve(step.sample(state, Luck(seed, _stream(kind) + count)))
        elif move is not None and stops(root, state):
            break
        else:
            moves = step.moves(state)
            if len(moves) > 1:
                choices += 1
                move = policy(state, moves, rng)
            else:
                move = moves[0]
            state.apply(move)
    return state, choices


class World(NamedTuple):
    """One guess at the hidden cards, and at the luck to come."""

    state: State
    seed: int

    @classmethod
    def guess(cls, view: View[Any], rng: Random) -> "World":
        state = view.state.copy()
        state.setup.rules.redeal(state, rng)
        return cls(state, rng.getrandbits(63))

    def after(self, move: Move | None, policy: Policy) -> "Ending":
        """Where play leads after `move` or, for None, from the world as it is."""
        outlook = outlook_of(self.state.setup.rules)
        state, cost = roll_out(self.state, move, self.seed, outlook.stops, policy)
        return Ending(state, outlook.chances(state), cost)


class Ending(NamedTuple):
    state: State
    chances: tuple[float, ...]
    """Each seat's chance of winning from there."""
    cost: int
    """The choices that were simulated on the way."""
