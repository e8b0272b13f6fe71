"""A bot that plays by rules of thumb, one move at a time, with no search.

It drafts for its monster's big limits, and prices each city by its share of the points
still on the table. Within that price it makes the cheapest bid that leads and still leaves it
an answer, since a type that it has laid cannot be laid again.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import inf
from operator import attrgetter

from kaijulab.engine import UNKNOWN, Move, Pack, View
from kaijulab.games.rarrr.battle import BidOrPass, ChooseCity, Recover
from kaijulab.games.rarrr.bidding import Means
from kaijulab.games.rarrr.cards import CITIES_PER_ROUND, POWER, ROUNDS, SUIT, Cards
from kaijulab.games.rarrr.draft import Pick
from kaijulab.games.rarrr.monsters import ChooseKatakana, with_katakana
from kaijulab.games.rarrr.moves import (
    BID,
    PASS,
    Contest,
    Draft,
    Keep,
    TakeBack,
)
from kaijulab.games.rarrr.pieces import set_power
from kaijulab.games.rarrr.plans import Planner
from kaijulab.games.rarrr.scoring import Score
from kaijulab.games.rarrr.state import Player, RarrrState

_SHARE = 2.2
"""What it will spend on a city, as a multiple of an average hand spread over the cities' points."""
_KEEP = 0.5
"""The part of its strength for this city that a bid must use or keep in reserve."""
_SIZE = attrgetter("size")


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
            return Contest(pick(state.cities, key=_gains(state, me).__getitem__))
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
    first_set = len([each for each in held if each.startswith(kind)]) < limit
    return (value + 1) * limit * (1 if first_set else 0.75)


def _gains(state: RarrrState, me: Player) -> dict[str, int]:
    """What each city on the table would add to this player's score."""
    return _added(state.setup.pack, state.setup.options.bonus_scoring, me.cities, state.cities)


@lru_cache(maxsize=64)
def _added(
    pack: Pack[Cards], bonus: bool, owned: tuple[str, ...], offered: tuple[str, ...]
) -> dict[str, int]:
    city = pack.cards.city
    held = [city[name] for name in owned]
    now = Score.of(held, bonus).total
    return {name: Score.of([*held, city[name]], bonus).total - now for name in offered}


def _bid(state: RarrrState, decision: BidOrPass, moves: Sequence[Move]) -> Move:
    me, price = state.players[decision.seat], _price(state, decision.seat)
    means = Means.of(state, decision.seat, decision.continues)
    battles_left = (ROUNDS - state.round) * CITIES_PER_ROUND + len(state.cities) - 1
    planner = Planner(means, boost_cost=battles_left / 20)
    if affordable := planner.plans(moves, price):
        strengths = [planner.strength(plan, price) for plan in affordable]
        keep = _KEEP if len(state.cities) > 1 else 1
        enough = min(keep * max(strengths), _threat(state, decision.seat) - me.level)
        chosen = next(plan for plan, s in zip(affordable, strengths, strict=True) if s >= enough)
        return chosen.first or BID
    if not decision.continues:
        return PASS
    dear = planner.plans(moves, inf)
    return (dear[0].first or BID) if dear else moves[0]


def _price(state: RarrrState, seat: int) -> float:
    """The most that it will still spend on the contested city, in average cards."""
    me = state.players[seat]
    assert state.contested is not None
    if len(state.cities) == 1:
        return inf
    gains, cards = _gains(state, me), 0
    for player in state.players:
        cards += len(player.hand) + sum(map(_SIZE, player.sets))
    share = cards / len(state.players) * gains[state.contested] / max(sum(gains.values()), 1)
    return _SHARE * share - sum(map(_SIZE, me.sets)) / 2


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
