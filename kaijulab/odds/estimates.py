"""What a simulation gives: its trials, and estimates with 95% intervals."""

from collections.abc import Callable
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Z = NormalDist().inv_cdf(0.975)


def wilson(hits: int, trials: int) -> tuple[float, float]:
    """A 95% interval for a probability, which stays honest for few trials and near 0 or 1.

    >>> [round(end, 3) for end in wilson(0, 10)]
    [0.0, 0.278]
    """
    middle = hits + Z**2 / 2
    reach = Z * (hits * (trials - hits) / trials + Z**2 / 4) ** 0.5
    low, high = (middle - reach) / (trials + Z**2), (middle + reach) / (trials + Z**2)
    return low if hits else 0.0, high if hits < trials else 1.0


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    trials: int
    seed: int

    def __repr__(self) -> str:
        return (
            f"<Simulated: {self.value:.4g}, 95% interval {self.low:.4g} to {self.high:.4g}; "
            f"{self.trials:,} trials, seed {self.seed}>"
        )


class Trials(NamedTuple):
    """Each trial's outcome, and in `raw` a row of the dice or cards behind it."""

    outcomes: Array
    raw: Array
    seed: int

    def __repr__(self) -> str:
        return f"<Simulated: {len(self.outcomes):,} trials, seed {self.seed}>"

    def chance(self, event: Callable[[Array], Array]) -> Estimate:
        """The share of trials in which `event`, given all the outcomes at once, is true."""
        hits, trials = int(np.count_nonzero(event(self.outcomes))), len(self.outcomes)
        return Estimate(hits / trials, *wilson(hits, trials), trials, self.seed)

    @property
    def mean(self) -> Estimate:
        """Its interval is the normal one, so it needs some dozens of trials to be trusted."""
        trials, mean = len(self.outcomes), float(self.outcomes.mean())
        reach = Z * float(self.outcomes.std(ddof=1)) / trials**0.5 if trials > 1 else float("inf")
        return Estimate(mean, mean - reach, mean + reach, trials, self.seed)
