"""How far a search looks ahead in a game, and what it makes of the position that it reaches."""

import importlib
import importlib.util
from collections.abc import Mapping, Sequence
from functools import cache
from math import exp
from operator import mul
from typing import Any, ClassVar, Generic, TypeVar

from kaijulab.engine import Decision, Rules, State

S = TypeVar("S", bound=State)
Side = tuple[int, ...]
"""Seats that win together. The empty side is the game itself, when it plays against them all."""


class Outlook(Generic[S]):
    """A game may have one, as `outlook.OUTLOOK`. This default plays every rollout to the end."""

    turn: ClassVar[type[Decision[Any]]] = Decision
    """Whoever is first asked this, once the table is set, counts as going first."""
    horizon: ClassVar[str] = "by the end of the game"
    """Where `stops` ends a rollout, in words."""
    weights: ClassVar[Mapping[str, float]] = {}
    """What each number of a `standing` is called, and what it adds to the log-odds of a win."""
    untold: ClassVar[tuple[str, ...]] = ()
    """The terms that would mean nothing to a player, and so are never given as a reason."""
    caution: ClassVar[float] = 0.6
    """Standard errors by which a move must beat the greedy bot's for the search to prefer it."""

    def stops(self, root: S, state: S) -> bool:
        """Whether a rollout from `root` has reached a position that `standing` can rate."""
        return False

    def is_routine(self, state: S) -> bool:
        """Whether the search bot leaves this decision to the greedy bot, to save time."""
        return False

    def sides(self, state: S) -> Sequence[Side]:
        """The sides that can still win."""
        return [(seat,) for seat in range(len(state.setup.names))]

    def standing(self, state: S, side: Side) -> Sequence[float]:
        """What a side has, in the order of `weights`. The game may be over."""
        return ()

    def sharpness(self, state: S) -> float:
        """Multiplies every weight: a lead counts for more as the game runs out."""
        return 1

    def chances(self, state: S) -> tuple[float, ...]:
        """Each seat's chance of winning, where a rollout has stopped or the game has ended."""
        seats = range(len(state.setup.names))
        if state.is_over:
            winners = state.setup.rules.winners(state)
            return tuple([float(seat in winners) for seat in seats])
        sides, sharpness, weights = self.sides(state), self.sharpness(state), self.weights.values()
        strengths = [sum(map(mul, weights, self.standing(state, side))) for side in sides]
        most = max(strengths)
        odds = [exp(sharpness * (strength - most)) for strength in strengths]
        shares = {seat: each for side, each in zip(sides, odds, strict=True) for seat in side}
        return tuple([shares.get(seat, 0) / sum(odds) for seat in seats])


@cache
def outlook_of(rules: Rules[Any]) -> Outlook[Any]:
    name = f"{rules.package}.outlook"
    return importlib.import_module(name).OUTLOOK if importlib.util.find_spec(name) else Outlook()
