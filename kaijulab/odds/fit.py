"""Whether counts of real outcomes fit an exact distribution."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from kaijulab.engine import KaijulabError
from kaijulab.odds.distribution import Distribution
from kaijulab.odds.limits import whole

LEAST_EXPECTED = 5
REPEATS = 19_999


class Group(NamedTuple):
    """Neighbouring outcomes that are counted together."""

    low: int
    high: int
    observed: int
    expected: float


class Fit(NamedTuple):
    groups: list[Group]
    chi_squared: float
    p: float
    """The chance of a χ² at least this big if the distribution is the true one."""


def _groups(counts: Mapping[int, int], exact: Distribution) -> list[Group]:
    """Join outcomes, lowest first, until each group expects at least five."""
    total, groups = sum(counts.values()), list[list[int]]()

    def is_short(group: list[int]) -> bool:
        return total * exact.chance(group.__contains__) < LEAST_EXPECTED

    for outcome in exact:
        if not (groups and is_short(groups[-1])):
            groups.append([])
        groups[-1].append(outcome)
    if len(groups) > 1 and is_short(groups[-1]):
        groups[-2:] = [groups[-2] + groups[-1]]
    return [
        Group(
            group[0],
            group[-1],
            sum(counts.get(outcome, 0) for outcome in group),
            float(total * exact.chance(group.__contains__)),
        )
        for group in groups
    ]


def goodness_of_fit(counts: Mapping[int, int], exact: Distribution) -> Fit:
    """Pearson's χ², with its p-value found by simulation. Raises KaijulabError.

    The usual χ² table is only an approximation for a class's few dozen rolls. Repeating the
    whole experiment 19,999 times, and counting the real one among them, is valid for any number.
    """
    counts = {outcome: whole(count, "A count", most=10**12) for outcome, count in counts.items()}
    if impossible := [outcome for outcome in counts if counts[outcome] and outcome not in exact]:
        raise KaijulabError(f"The outcome {impossible[0]} cannot happen.")
    if exact.remainder:
        raise KaijulabError("The distribution must have no remainder beyond a horizon.")
    groups, total = _groups(counts, exact), sum(counts.values())
    if len(groups) < 2:
        raise KaijulabError("There are too few results to test. Twenty or thirty are a start.")
    expected = np.array([group.expected for group in groups])
    repeats = np.random.default_rng(0).multinomial(total, expected / total, REPEATS)
    tables = np.vstack([[group.observed for group in groups], repeats])
    distances = ((tables - expected) ** 2 / expected).sum(axis=1)
    return Fit(groups, float(distances[0]), float((distances >= distances[0] - 1e-9).mean()))
