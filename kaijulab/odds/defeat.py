"""Kaijus from Space!: how long a team lasts when one die is rolled for all of it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from math import comb
from typing import NamedTuple

from kaijulab.engine import KaijulabError
from kaijulab.engine.words import cite
from kaijulab.odds.distribution import Distribution
from kaijulab.odds.limits import whole, wholes

UNSTABLE = 12
"""The damage at which a kaiju becomes unstable."""
FACES = 6
MAX_ROLLS = 90

Team = Sequence[Sequence[int]]


class Siege(NamedTuple):
    """A team, and a human turn that never changes."""

    team: list[frozenset[int]]
    rolls: int
    damage: int
    to_all: int
    horizon: int

    @classmethod
    def of(cls, team: Team, rolls: int, damage: int, to_all: int, horizon: int) -> "Siege":
        """Raises KaijulabError."""
        if isinstance(team, str) or not hasattr(team, "__len__") or not 1 <= len(team) <= 5:
            raise KaijulabError(f"team must be 1 to 5 (class, threat) pairs, not {cite(team)}.")
        numbers = [
            frozenset(wholes(each, "a kaiju's pair", range(2, 3), 1, FACES)) for each in team
        ]
        rolls, to_all = whole(rolls, "rolls", 0, 6), whole(to_all, "to_all", 0, UNSTABLE)
        horizon = min(
            whole(horizon, "horizon", 1, 1000), -(-UNSTABLE // to_all) if to_all else 1000
        )
        if rolls * horizon > MAX_ROLLS:
            raise KaijulabError(
                f"rolls × horizon is {rolls * horizon}, and the limit is {MAX_ROLLS}."
            )
        return cls(numbers, rolls, whole(damage, "damage", 1, UNSTABLE), to_all, horizon)

    def hits_needed(self, rounds: int) -> int:
        return max(0, -((rounds * self.to_all - UNSTABLE) // self.damage))


def _all_hit(team: Sequence[frozenset[int]], needed: int, rolls: int) -> Counter[int]:
    """For each number of rolls up to `rolls`, the sequences that hit every kaiju often enough.

    It places one face at a time among the rolls so far, remembering how many more hits each
    kaiju needs. Faces that hit the same kaiju are placed together.
    """
    groups = Counter(tuple(face in kaiju for kaiju in team) for face in range(1, FACES + 1))
    order = sorted(groups, reverse=True)
    ways = {(needed,) * len(team): Counter({0: 1})}
    for place, hit in enumerate(order):
        can_wait = [
            any(later) for later in zip(*order[place + 1 :], [False] * len(team), strict=True)
        ]
        before, ways = ways, defaultdict(Counter)
        for needs, lengths in before.items():
            fewest = max(
                (n for n, waits in zip(needs, can_wait, strict=True) if not waits), default=0
            )
            for times in range(fewest, rolls + 1):
                after = ways[
                    tuple([max(0, n - times * h) for n, h in zip(needs, hit, strict=True)])
                ]
                faces = groups[hit] ** times
                for length, count in lengths.items():
                    if length + times <= rolls:
                        after[length + times] += count * faces * comb(length + times, times)
    return ways[(0,) * len(team)]


def rounds_to_defeat(
    team: Team, rolls: int = 2, damage: int = 1, to_all: int = 1, horizon: int = 30
) -> Distribution:
    """The round in which the last of a team becomes unstable, with no healing or meltdowns.

    `team` has each kaiju's (class, threat). In every round the humans roll `rolls` dice, each
    dealing `damage` to any kaiju with that number, and deal `to_all` to everyone. If the team
    can outlast `horizon` rounds, that chance is the result's `remainder`. Raises KaijulabError.

    >>> round(float(rounds_to_defeat(team=[(1, 2)] * 3).at_most(7)), 3)
    0.524
    """
    siege = Siege.of(team, rolls, damage, to_all, horizon)
    rounds = range(1, siege.horizon + 1)
    last_with = {siege.hits_needed(each): each for each in rounds}

    @cache
    def sequences(needed: int) -> Counter[int]:
        return _all_hit(siege.team, needed, siege.rolls * last_with[needed])

    ways, so_far = {}, 0
    for each in rounds:
        unrolled = FACES ** (siege.rolls * (siege.horizon - each))
        lost = sequences(siege.hits_needed(each))[siege.rolls * each] * unrolled
        ways[each], so_far = lost - so_far, lost
    total = FACES ** (siege.rolls * siege.horizon)
    return Distribution(ways, "Rounds until all are unstable", total, siege.horizon)
