"""How much power a seat could still add to its bid.

A bid is made in small moves, and each is legal only if the bid can still take the lead.
That needs the exact best finish, which this module finds. A hand is given as `Suits`:
its values for each type, lowest first. `room` is the most cards in a new set of each
type, and 0 for a type that is already on the table.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from operator import mul

from msgspec import Struct

from kaijulab.engine.piles import without
from kaijulab.games.rarrr.cards import KINDS, POWER
from kaijulab.games.rarrr.pieces import set_power

Values = tuple[int, ...]
Suits = tuple[Values, ...]

_SUIT_AND_VALUE = {card: (KINDS.index(kind), (value,)) for card, (kind, value) in POWER.items()}


class OpenSet(Struct, frozen=True):
    """The set just laid, which can still take a Boost and face-down cards."""

    suit: int
    total: int
    size: int
    limit: int
    boosted: bool


# Hands seldom recur for long, and a miss in a big cache costs more than the work.
@lru_cache(maxsize=64)
def suits_of(cards: tuple[str, ...]) -> Suits:
    """Sorted Power cards as values by type."""
    suits: list[Values] = [(), (), (), ()]
    for card in cards:
        suit, value = _SUIT_AND_VALUE[card]
        suits[suit] += value
    return tuple(suits)


def subsets(values: Values, most: int) -> list[Values]:
    """Every different choice of 1 to `most` of these sorted values, fewest cards first."""
    found: list[Values] = [()]
    for value in sorted(set(values)):
        copies = range(values.count(value) + 1)
        found = [old + (value,) * n for old in found for n in copies if len(old) + n <= most]
    return sorted(found[1:], key=lambda chosen: (len(chosen), chosen))


@lru_cache(maxsize=4096)
def best_set(values: Values, size: int) -> int:
    """The power of the highest cards, made up to `size` with face-down ones if need be."""
    return set_power(values[-size:], face_down=max(0, size - len(values))) if size else 0


@lru_cache(maxsize=8192)
def best_boosts(boosts: Values, sizes: Values) -> int:
    """What Boosts add to sets of these sizes, with the highest on the biggest."""
    return sum(map(mul, reversed(boosts), sorted(sizes, reverse=True)))


def boosts_by_size(boosts: Values, sizes: Values, size: int) -> Values:
    """`best_boosts` with one of the sets of `size` cards cut down to 0 cards, to 1, and so on."""
    return _boosts_by_size(boosts, tuple(sorted(sizes)) if boosts else (size,), size)


@lru_cache(maxsize=4096)
def _boosts_by_size(boosts: Values, sizes: Values, size: int) -> Values:
    others = without(sizes, size)
    return tuple([best_boosts(boosts, (*others, fewer)) for fewer in range(size + 1)])


def can_add(
    power: int, suits: Suits, room: Values, boosts: Values, laid: OpenSet | None, face_down: bool
) -> bool:
    """Whether new sets, and topping up `laid`, can add this much power to the level."""
    bare = laid.size if laid and not laid.boosted else 0
    if _new_sets(suits, room, boosts, bare, face_down) >= power:
        return True
    if not (face_down and laid):
        return False
    others = [suit for suit, values in enumerate(suits) if values and suit != laid.suit]
    more = min(laid.limit - laid.size, sum([len(suits[suit]) for suit in others]))
    # Give up if it would fall short even if hiding those cards took none from the hand.
    hoped = more * laid.total + _new_sets(suits, room, boosts, bare and bare + more, face_down)
    if hoped < power:
        return False
    # Only the lowest of a type is worth hiding, and one of a type with no room costs nothing.
    grown = OpenSet(laid.suit, laid.total, laid.size + 1, laid.limit, laid.boosted)
    for suit in [suit for suit in others if not room[suit]][:1] or others:
        rest = (*suits[:suit], suits[suit][1:], *suits[suit + 1 :])
        if can_add(power - laid.total, rest, room, boosts, grown, face_down):
            return True
    return False


@lru_cache(maxsize=8192)
def _new_sets(suits: Suits, room: Values, boosts: Values, bare: int, face_down: bool) -> int:
    """The most power from new sets and Boosts. A set of `bare` cards can take a Boost too."""
    return max(
        [
            sum(map(best_set, suits, sizes)) + best_boosts(boosts, (*sizes, bare))
            for sizes in _sizes(suits, room, face_down)
        ]
    )


def _sizes(suits: Suits, room: Values, face_down: bool) -> list[Values]:
    """The sizes worth trying for the new sets. A bigger set is never weaker."""
    if not face_down:
        return [tuple(map(min, map(len, suits), room))]
    most = tuple(map(mul, map(bool, suits), room))
    return _shares(most, min(sum(most), sum(map(len, suits))))


@lru_cache(maxsize=4096)
def _shares(most: Values, total: int) -> list[Values]:
    """Every way to share out `total` with no more than `most` in each place."""
    firsts = product(*[range(min(limit, total) + 1) for limit in most[:-1]])
    return [(*first, total - sum(first)) for first in firsts if 0 <= total - sum(first) <= most[-1]]


def best_cases(suits: Suits, unknown: int, unseen: Suits) -> Iterator[Suits]:
    """The strongest hands that could result if `unknown` more cards came from `unseen`."""
    for counts in _shares(tuple(map(len, unseen)), unknown):
        yield tuple(
            tuple(sorted(own + pool[len(pool) - count :]))
            for own, pool, count in zip(suits, unseen, counts, strict=True)
        )
