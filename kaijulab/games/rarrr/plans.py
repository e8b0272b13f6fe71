"""The ways in which the greedy bot could finish a bid, each with its cost in average cards."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import attrgetter

from msgspec import Struct

from kaijulab.engine import Move
from kaijulab.games.rarrr.bidding import Means, choice_of, extended
from kaijulab.games.rarrr.cards import KINDS, POWER, SUIT
from kaijulab.games.rarrr.moves import BID, Boost, FaceDown, LaySet
from kaijulab.games.rarrr.pieces import PowerSet, set_power
from kaijulab.games.rarrr.reach import Values, suits_of

Holding = tuple[int, Values, int]
"""A type, by its place in KINDS, with the values held and the room for them."""

_POWER = attrgetter("power")
_COST_AND_POWER = attrgetter("cost", "power")


class Plan(Struct, frozen=True, gc=False):
    """Additions to a bid: what they cost, the power that they add, and the first of them."""

    cost: float = 0
    power: int = 0
    first: Move | None = None
    suits: int = 0
    """A bit for each type that it lays."""

    def then(self, other: "Plan") -> "Plan":
        cost, power = self.cost + other.cost, self.power + other.power
        return Plan(cost, power, self.first or other.first, self.suits | other.suits)


class Planner:
    """Plans for one seat: a main set, topped up, and then plain sets of the other types."""

    def __init__(self, means: Means, boost_cost: float) -> None:
        self._means, self._boost_cost = means, boost_cost
        every = zip(range(len(KINDS)), suits_of(means.known()), means.room, strict=True)
        self._holdings = [holding for holding in every if all(holding[1:])]
        self._ladders: dict[int, list[Plan]] = {}

    def plans(self, legal: Iterable[Move], price: float) -> list[Plan]:
        """For each main set, the cheapest finish that leads within `price`. Cheapest first."""
        needed, allowed, plans = self._means.needed, set(legal), []
        for main in self._main_sets(price):
            ladder = self._others(main.suits)
            rung = bisect_left(ladder, needed - main.power, key=_POWER)
            if rung < len(ladder):
                plan = main.then(ladder[rung]) if rung else main
                if plan.cost <= price and (plan.first or BID) in allowed:
                    plans.append(plan)
        return sorted(plans, key=_COST_AND_POWER)

    def strength(self, plan: Plan, price: float) -> int:
        """A plan's power, with what the rest of the price could add on later turns."""
        ladder, spent = self._others(plan.suits), plan.cost
        rungs = bisect_right(ladder, price, key=lambda step: spent + step.cost)
        return plan.power + ladder[rungs - 1].power

    def _others(self, used: int) -> list[Plan]:
        if used not in self._ladders:
            left = [holding for holding in self._holdings if not used >> holding[0] & 1]
            self._ladders[used] = _ladder(*left)
        return self._ladders[used]

    def _main_sets(self, price: float) -> Iterator[Plan]:
        """Each way to top up the set just laid, or to start with a new one."""
        means = self._means
        if means.laid:
            yield Plan()
            yield from self._top_ups(means.laid)
        for holding in self._holdings:
            for plan, laid in _plain_sets(*holding):
                if plan.cost <= price:
                    yield plan
                    if means.boosts or means.face_down:
                        yield from map(plan.then, self._top_ups(laid))

    def _top_ups(self, laid: PowerSet) -> Iterator[Plan]:
        """Boosts and face-down cards for a set."""
        means, bare = self._means, laid.power
        junk = self._junk(laid) if means.face_down else []
        for count in range(len(junk) + 1):
            hidden = len(laid.face_down) + count
            for boost in (0,) if laid.boost else (0, *means.boosts):
                if count or boost:
                    power = set_power(laid.values, laid.boost + boost, hidden) - bare
                    first = FaceDown(junk[0]) if count else Boost(boost)
                    yield Plan(count / 2 + boost * self._boost_cost, power, first)

    def _junk(self, laid: PowerSet) -> list[str]:
        """The cards to hide in a set, as far as it has room: those that fit no set well."""
        means = self._means
        junk = [
            card
            for card in means.known()
            if not card.startswith(laid.kind) and means.room[SUIT[POWER[card][0]]] <= 1
        ]
        junk.sort(key=lambda card: POWER[card][1])
        return junk[: means.limits[SUIT[laid.kind]] - laid.size]


@lru_cache(maxsize=4096)
def _plain_sets(suit: int, values: Values, room: int) -> list[tuple[Plan, PowerSet]]:
    return [
        (Plan(_cost(move), power, move, 1 << suit), extended(None, move))
        for move, power in choice_of(KINDS[suit], values, room).powers.items()
    ]


def _cost(move: LaySet) -> float:
    return (sum(move.values) + len(move.values)) / 3


@lru_cache(maxsize=1024)
def _ladder(*holdings: Holding) -> list[Plan]:
    """The efficient ways to use these types, from doing nothing up."""
    if not holdings:
        return [Plan()]
    if len(holdings) == 1:
        return _efficient([Plan(), *[plan for plan, _ in _plain_sets(*holdings[0])]])
    sets, rest = _ladder(holdings[0])[1:], _ladder(*holdings[1:])
    return _efficient(rest + [plan.then(one) for plan in rest for one in sets])


def _efficient(plans: list[Plan]) -> list[Plan]:
    """The plans that no cheaper one matches, cheapest first."""
    kept: list[Plan] = []
    for plan in sorted(plans, key=lambda plan: (plan.cost, -plan.power)):
        if not kept or plan.power > kept[-1].power:
            kept.append(plan)
    return kept
