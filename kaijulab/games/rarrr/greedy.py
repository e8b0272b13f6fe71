"""A bot that plays by rules of thumb, one move at a time, with no search.

It drafts for its monster's big limits, and prices each city by its share of the points
still on the table. Within that price it makes the cheapest bid that leads and still leaves it
an answer, since a type that it has laid cannot be laid again.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, combinations
from typing import NamedTuple

from kaijulab.engine import UNKNOWN, Move, View
from kaijulab.games.rarrr.battle import BidOrPass, ChooseCity, Recover
from kaijulab.games.rarrr.bidding import Means, choice_of, extended
from kaijulab.games.rarrr.cards import CITIES_PER_ROUND, KINDS, POWER, ROUNDS, SUIT
from kaijulab.games.rarrr.draft import Pick
from kaijulab.games.rarrr.monsters import ChooseKatakana, with_katakana
from kaijulab.games.rarrr.moves import (
    BID,
    PASS,
    Boost,
    Contest,
    Draft,
    FaceDown,
    Keep,
    LaySet,
    TakeBack,
)
from kaijulab.games.rarrr.pieces import PowerSet, set_power
from kaijulab.games.rarrr.reach import suits_of
from kaijulab.games.rarrr.scoring import Score
from kaijulab.games.rarrr.state import Player, RarrrState

_SHARE = 2.2
"""What it will spend on a city, as a multiple of an average hand spread over the cities' points."""
_KEEP = 0.5
"""The part of its strength for this city that a bid must use or keep in reserve."""


def choose(view: View[RarrrState], moves: Sequence[Move]) -> Move:
    state, decision = view.state, view.state.decision
    assert decision is not None
    me = state.players[decision.seat]
    match decision:
        case Pick() | ChooseKatakana() | Recover():
            return max(moves, key=lambda move: _appeal(state, me, move))
        case ChooseCity():
            # With the biggest hand go for the best city, and otherwise let rivals tire first.
            ahead = len(me.hand) >= max(len(player.hand) for player in state.players)
            pick = max if ahead else min
            return Contest(pick(state.cities, key=lambda city: _gain(state, me, city)))
        case BidOrPass():
            return _bid(state, decision, moves)
    return moves[0]


def _appeal(state: RarrrState, me: Player, move: Move) -> float:
    if isinstance(move, Keep):
        return _build(state, me, move.cards)
    if not isinstance(move, Draft | TakeBack) or move.card == UNKNOWN:
        return -1
    if move.card in POWER:
        return card_worth(me.monster.limits, me.picks if me.offer else me.hand, move.card)
    held = [card for card in me.picks if card != UNKNOWN]
    return max(_build(state, me, (*kept, move.card)) for kept in combinations(held, bool(held)))


def _build(state: RarrrState, me: Player, katakana: Sequence[str]) -> float:
    """A set's power grows with the square of its size, but a draft seldom fills more than six."""
    limits = with_katakana(state, me.monster, katakana).limits
    return sum(min(limit, 6) ** 2 for limit in limits)


def card_worth(limits: Sequence[int], held: Sequence[str], card: str) -> float:
    """A card is worth more the bigger the set that it can join."""
    kind, value = POWER[card]
    limit = min(limits[SUIT[kind]], 6)
    first_set = sum(each.startswith(kind) for each in held) < limit
    return (value + 1) * limit * (1 if first_set else 0.75)


def _gain(state: RarrrState, me: Player, city: str) -> int:
    """What a city would add to this player's score."""
    bonus, held = state.setup.options.bonus_scoring, [state.cards.city[c] for c in me.cities]
    return Score.of([*held, state.cards.city[city]], bonus).total - Score.of(held, bonus).total


class Plan(NamedTuple):
    """Additions to a bid: what they cost, in average cards, and the power that they add."""

    cost: float = 0
    power: int = 0
    moves: tuple[Move, ...] = ()
    suits: frozenset[int] = frozenset()


def _bid(state: RarrrState, decision: BidOrPass, moves: Sequence[Move]) -> Move:
    me, price = state.players[decision.seat], _price(state, decision.seat)
    means = Means.of(state, decision.seat, decision.continues)
    hand = means.known(), tuple(means.room)
    sets, ladder = _plain_sets(*hand), partial(_ladder, *hand)

    def strength(plan: Plan) -> int:
        """The plan's power, with what the rest of the price could add on later turns."""
        later = [step.power for step in ladder(plan.suits) if plan.cost + step.cost <= price]
        return plan.power + max(later, default=0)

    battles_left = (ROUNDS - state.round) * CITIES_PER_ROUND + len(state.cities) - 1
    plans = [
        _join(main, rest)
        for main in _main_sets(means, sets, boost_cost=battles_left / 20)
        if (
            rest := next(
                (p for p in ladder(main.suits) if main.power + p.power >= means.needed), None
            )
        )
    ]
    plans = [plan for plan in plans if (*plan.moves, BID)[0] in moves]
    affordable = sorted((plan for plan in plans if plan.cost <= price), key=lambda plan: plan[:2])
    if affordable:
        strengths = [strength(plan) for plan in affordable]
        keep = _KEEP if len(state.cities) > 1 else 1
        enough = min(keep * max(strengths), _threat(state, decision.seat) - me.level)
        chosen = next(plan for plan, s in zip(affordable, strengths, strict=True) if s >= enough)
    elif not decision.continues:
        return PASS
    else:
        chosen = min(plans, key=lambda plan: plan[:2], default=Plan(moves=tuple(moves)))
    return (*chosen.moves, BID)[0]


def _price(state: RarrrState, seat: int) -> float:
    """The most that it will still spend on the contested city, in average cards."""
    me = state.players[seat]
    assert state.contested is not None
    if len(state.cities) == 1:
        return float("inf")
    cards = sum(len(p.hand) + sum(laid.size for laid in p.sets) for p in state.players)
    on_table = sum(_gain(state, me, city) for city in state.cities)
    share = cards / len(state.players) * _gain(state, me, state.contested) / max(on_table, 1)
    return _SHARE * share - sum(laid.size for laid in me.sets) / 2


def _threat(state: RarrrState, seat: int) -> int:
    """A guess at the highest level that a rival could reach, with cards of value 2."""
    levels = [0]
    for other, rival in enumerate(state.players):
        if other != seat and not rival.passed:
            level, cards, boost = rival.level, len(rival.hand), max(rival.boosts, default=0)
            for room in sorted(Means.of(state, other, mid_bid=False).room, reverse=True):
                level += set_power([2] * min(room, cards), boost)
                cards, boost = cards - min(room, cards), 0
            levels.append(level)
    return max(levels)


@lru_cache(maxsize=1024)
def _ladder(hand: tuple[str, ...], room: tuple[int, ...], used: frozenset[int]) -> list[Plan]:
    """The efficient ways to use the other types, cheapest first."""
    if (suit := next((s for s in range(len(KINDS)) if s not in used), None)) is None:
        return [Plan()]
    rest, sets = _ladder(hand, room, used | {suit}), _plain_sets(hand, room)[suit]
    return _efficient(rest + [_join(plan, one) for plan in rest for one in sets])


@lru_cache(maxsize=256)
def _plain_sets(hand: tuple[str, ...], room: tuple[int, ...]) -> list[list[Plan]]:
    choices = map(choice_of, KINDS, suits_of(hand), room)
    return [
        [
            Plan(_cost(move.values), power, (move,), frozenset([suit]))
            for move, power in each.powers.items()
        ]
        for suit, each in enumerate(choices)
    ]


def _main_sets(means: Means, sets: list[list[Plan]], boost_cost: float) -> Iterator[Plan]:
    """Each way to top up the set just laid, or to start with a new one."""
    if means.laid:
        yield from _top_ups(means, means.laid, boost_cost)
    for plan in chain(*sets):
        (move,) = plan.moves
        assert isinstance(move, LaySet)
        for extra in _top_ups(means, extended(None, move), boost_cost):
            yield _join(plan, extra)


def _top_ups(means: Means, laid: PowerSet, boost_cost: float) -> Iterator[Plan]:
    """Boosts and face-down cards for a set. Only cards that fit no set well are hidden."""
    junk = [
        card
        for card in (means.known() if means.face_down else ())
        if not card.startswith(laid.kind) and means.room[SUIT[POWER[card][0]]] <= 1
    ]
    junk.sort(key=lambda card: POWER[card][1])
    for count in range(min(len(junk), means.limits[SUIT[laid.kind]] - laid.size) + 1):
        hidden = tuple(map(FaceDown, junk[:count]))
        for boost in (0,) if laid.boost else (0, *means.boosts):
            power = set_power(laid.values, laid.boost + boost, len(laid.face_down) + count)
            moves = (*hidden, Boost(boost)) if boost else hidden
            yield Plan(count / 2 + boost * boost_cost, power - laid.power, moves)


def _cost(values: Sequence[int]) -> float:
    return (sum(values) + len(values)) / 3


def _join(first: Plan, second: Plan) -> Plan:
    cost, power = first.cost + second.cost, first.power + second.power
    return Plan(cost, power, first.moves + second.moves, first.suits | second.suits)


def _efficient(plans: list[Plan]) -> list[Plan]:
    """The plans that no cheaper one matches, cheapest first."""
    kept: list[Plan] = []
    for plan in sorted(plans, key=lambda plan: (plan.cost, -plan.power)):
        if not kept or plan.power > kept[-1].power:
            kept.append(plan)
    return kept
