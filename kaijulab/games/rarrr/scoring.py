"""Points, bonuses and tie-breaks."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from kaijulab.engine.rules import leaders
from kaijulab.engine.words import plural
from kaijulab.games.rarrr.cards import City
from kaijulab.games.rarrr.state import RarrrState

_FOR_CITIES_OF_A_GROUP = (0, 0, 1, 2)
_FOR_DIFFERENT_GROUPS = (0, 0, 1, 2, 4, 8)


def group_bonus(groups: Iterable[str]) -> int:
    """1 point for each pair of cities from one group, or 2 for three or more."""
    return sum(_FOR_CITIES_OF_A_GROUP[min(count, 3)] for count in Counter(groups).values())


def variety_bonus(groups: Iterable[str]) -> int:
    """1, 2, 4 or 8 points for cities from two, three, four, or five and more groups."""
    return _FOR_DIFFERENT_GROUPS[min(len(set(groups)), 5)]


def bonus_points(groups: Sequence[str]) -> int:
    """Both bonuses, for a player's cities given by their groups.

    >>> bonus_points(["asia", "asia", "europe"])
    2
    """
    return group_bonus(groups) + variety_bonus(groups)


class Score(Struct, frozen=True):
    cities: int
    printed: int
    groups: int = 0
    variety: int = 0

    @classmethod
    def of(cls, cities: Sequence[City], bonus_scoring: bool) -> "Score":
        printed = sum([city.points for city in cities])
        if not bonus_scoring:
            return cls(len(cities), printed)
        groups = [city.group for city in cities]
        return cls(len(cities), printed, group_bonus(groups), variety_bonus(groups))

    @property
    def total(self) -> int:
        return self.printed + self.groups + self.variety

    def working(self) -> str:
        base = f"{self.printed} from {plural(self.cities, 'city', 'cities')}"
        if self.total == self.printed:
            return base
        return f"{base} + {self.groups} for groups + {self.variety} for variety = {self.total}"


def scores(state: RarrrState) -> list[Score]:
    """Each seat's score if the game ended now."""
    city, bonus = state.cards.city, state.setup.options.bonus_scoring
    return [Score.of([city[name] for name in player.cities], bonus) for player in state.players]


def winners(scores: Sequence[Score]) -> tuple[int, ...]:
    """Most points, then most cities, then a shared win."""
    return leaders([(score.total, score.cities) for score in scores])
