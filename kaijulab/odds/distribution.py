"""The one distribution type."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from kaijulab.engine import KaijulabError
from kaijulab.odds.limits import Chance, probability, whole

if TYPE_CHECKING:
    import pandas as pd
    import plotly.graph_objects as go


class Distribution(Mapping[int, Fraction]):
    """Each possible outcome's exact probability, lowest outcome first. It draws itself.

    `ways` counts the equally likely ways to each outcome. If `total` is more than their sum,
    the rest lie beyond the last outcome, and their probability is `remainder`.

    >>> coins = Distribution({0: 1, 1: 2, 2: 1}, "Heads")
    >>> print(coins[1], coins.at_least(1), coins.mean)
    1/2 3/4 1
    """

    def __init__(
        self,
        ways: Mapping[int, int],
        name: str = "Outcome",
        total: int | None = None,
        horizon: int | None = None,
    ) -> None:
        self.name = name
        self._ways = {outcome: int(ways[outcome]) for outcome in sorted(ways) if ways[outcome]}
        counted = sum(self._ways.values())
        self._total = counted if total is None else total
        if self._total < max(counted, 1) or min(self._ways.values(), default=0) < 0:
            raise KaijulabError("A distribution needs counts of ways from 0 up, and not all 0.")
        self.remainder = Fraction(self._total - counted, self._total)
        self.horizon = max(self._ways, default=0) if horizon is None else horizon
        """Nothing is known of outcomes above this, except that they share the remainder."""

    def __getitem__(self, outcome: int) -> Fraction:
        return Fraction(self._ways[outcome], self._total)

    def __iter__(self) -> Iterator[int]:
        return iter(self._ways)

    def __len__(self) -> int:
        return len(self._ways)

    def __repr__(self) -> str:
        if self.remainder:
            return f"<{self.name}: {float(self.remainder):.3g} lies beyond {self.horizon}>"
        return f"<{self.name}: {min(self)} to {max(self)}, mean {float(self.mean):.4g}>"

    def _known(self, what: str, up_to: float = float("inf")) -> None:
        if self.remainder and up_to > self.horizon:
            raise KaijulabError(
                f"{what} depends on what lies beyond the horizon of {self.horizon}, "
                f"which has probability {float(self.remainder):.3g}."
            )

    def chance(self, event: Callable[[int], bool]) -> Fraction:
        """The probability of the outcomes for which `event` is true, up to the horizon."""
        return Fraction(sum(n for outcome, n in self._ways.items() if event(outcome)), self._total)

    def at_most(self, outcome: int) -> Fraction:
        self._known("That chance", outcome)
        return self.chance(lambda each: each <= outcome)

    def at_least(self, outcome: int) -> Fraction:
        self._known("That chance", outcome - 1)
        return 1 - self.chance(lambda each: each < outcome)

    @property
    def mean(self) -> Fraction:
        self._known("The mean")
        return Fraction(sum(outcome * n for outcome, n in self._ways.items()), self._total)

    @property
    def variance(self) -> Fraction:
        return self.map(lambda outcome: outcome**2).mean - self.mean**2

    @property
    def std(self) -> float:
        """The standard deviation."""
        return float(float(self.variance) ** 0.5)

    def quantile(self, share: Chance) -> int:
        """The lowest outcome that is not exceeded with at least this probability."""
        needed = probability(share, "A quantile") * self._total
        for outcome, ways in zip(self, accumulate(self._ways.values()), strict=True):
            if ways >= needed:
                return outcome
        raise KaijulabError(f"That quantile lies beyond the horizon of {self.horizon}.")

    def map(self, change: Callable[[int], int], name: str = "") -> "Distribution":
        """The distribution of a function of the outcome."""
        self._known("That")
        ways: Counter[int] = Counter()
        for outcome, count in self._ways.items():
            ways[change(outcome)] += count
        return Distribution(ways, name or self.name)

    def plus(self, other: "Distribution", name: str = "") -> "Distribution":
        """The distribution of the sum of two independent outcomes."""
        self._known("A sum")
        other._known("A sum")
        ways: Counter[int] = Counter()
        for first, count in self._ways.items():
            for second, times in other._ways.items():
                ways[first + second] += count * times
        return Distribution(ways, name or self.name)

    def highest(self, copies: int, name: str = "") -> "Distribution":
        """The distribution of the highest of several independent outcomes."""
        self._known("The highest")
        copies = whole(copies, "copies", 1, 100)
        ways = [0, *(up_to**copies for up_to in accumulate(self._ways.values()))]
        steps = {outcome: ways[at + 1] - ways[at] for at, outcome in enumerate(self)}
        return Distribution(steps, name or self.name)

    def to_frame(self) -> "pd.DataFrame":
        """A row per outcome, with its probability, both tails and the exact fraction."""
        import pandas as pd

        rows = [
            (outcome, float(exact), float(upto), float(1 - upto + exact), exact)
            for (outcome, exact), upto in zip(self.items(), accumulate(self.values()), strict=True)
        ]
        return pd.DataFrame(
            rows, columns=["outcome", "probability", "at_most", "at_least", "exact"]
        )

    def chart(self) -> "go.Figure":
        """A bar for each outcome, as a Plotly figure."""
        from kaijulab.display.bars import bar_chart

        return bar_chart(self)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        from kaijulab.display.bars import mimebundle

        return mimebundle(self)
