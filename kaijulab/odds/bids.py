"""RARRR!!: the most that a random hand can bid."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import comb

from kaijulab.engine import KaijulabError
from kaijulab.engine.words import listing, no_such
from kaijulab.games.rarrr import Hand
from kaijulab.games.rarrr.cards import HAND_SIZE, KINDS, POWER
from kaijulab.odds.distribution import Distribution
from kaijulab.odds.limits import whole, wholes
from kaijulab.odds.packs import power_deck, with_deck

Deck = Mapping[str, Sequence[int]]
"""The values of the Power cards of each type."""
DECK: Deck = power_deck()
MAX_HAND = 30


def unseen_suits(deck: Deck, seen: str | Iterable[str], hand: int) -> list[list[int]]:
    """The deck's values for each type, less the cards seen. Raises KaijulabError."""
    if not isinstance(deck, Mapping):
        raise KaijulabError(f"deck must be a dict from {listing(KINDS)} to their cards' values.")
    if strange := [kind for kind in deck if kind not in KINDS]:
        raise KaijulabError(no_such("type", strange[0], KINDS))
    suits = {kind: wholes(deck.get(kind, ()), f"deck[{kind!r}]", range(51), 1, 9) for kind in KINDS}
    for card in Hand(seen):
        kind, value = POWER.get(card, (KINDS[0], 0))
        if value not in suits[kind]:
            raise KaijulabError(f"The deck has too few {card} cards for all of those to be seen.")
        suits[kind].remove(value)
    if (left := sum(map(len, suits.values()))) < hand:
        raise KaijulabError(f"A hand of {hand} cannot be dealt from {left} cards.")
    return list(suits.values())


def check_limits(limits: Sequence[int]) -> list[int]:
    return wholes(limits, "limits", range(len(KINDS), len(KINDS) + 1), most=18)


def _suit(values: Sequence[int], limit: int, hand: int, width: int) -> list[int]:
    """For each number of cards of one type, the ways to each power of their best set.

    Those are a polynomial, kept in one int with `width` bits for each power, so that
    multiplying two ints combines two types.
    """
    totals = [1] + [0] * hand
    for value, copies in sorted(Counter(values).items(), reverse=True):
        before, totals = totals, [0] * (hand + 1)
        for held, ways in enumerate(before):
            for taken in range(min(copies, hand - held) + 1 if ways else 0):
                laid = min(taken, max(0, limit - held))
                totals[held + taken] += ways * comb(copies, taken) << width * value * laid
    # So far the exponents are sums. A set's power is its sum times its size.
    return [
        sum(ways << width * total * min(held, limit) for total, ways in _terms(packed, width))
        for held, packed in enumerate(totals)
    ]


def _terms(packed: int, width: int) -> list[tuple[int, int]]:
    size = width // 8
    data = packed.to_bytes(packed.bit_length() // 8 + 1, "little")
    terms = (int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size))
    return [(exponent, ways) for exponent, ways in enumerate(terms) if ways]


@with_deck
def best_bid(
    limits: Sequence[int], hand: int = HAND_SIZE, deck: Deck = DECK, seen: str | Iterable[str] = ()
) -> Distribution:
    """The highest Power Level of a random hand, without Boosts or face-down cards.

    `limits` are the monster's Electric, Toxic, Radioactive and Fire icons. Cards that are
    `seen` elsewhere, like "toxic 3 3, fire 1", cannot be in the hand. Raises KaijulabError.

    >>> round(float(best_bid(limits=(3, 3, 3, 3)).mean), 1)
    58.4
    """
    hand = whole(hand, "hand", 0, MAX_HAND)
    suits = unseen_suits(deck, seen, hand)
    cards = sum(map(len, suits))
    width = 8 * (comb(cards, min(hand, cards // 2)).bit_length() // 8 + 1)
    a, b, c, d = (
        _suit(*suit, hand, width) for suit in zip(suits, check_limits(limits), strict=True)
    )

    def both(first: list[int], second: list[int], held: int) -> int:
        return sum(first[some] * second[held - some] for some in range(held + 1))

    ways = sum(both(a, b, held) * both(c, d, hand - held) for held in range(hand + 1))
    return Distribution(dict(_terms(ways, width)), "Best bid")


@with_deck
def bid_holds(
    bid: int,
    limits: Sequence[int],
    rivals: int = 1,
    hand: int = HAND_SIZE,
    deck: Deck = DECK,
    seen: str | Iterable[str] = (),
) -> Fraction:
    """The chance that no rival with these limits and a random hand can beat a bid.

    Several rivals are taken as independent, each dealt from all the unseen cards.

    >>> round(float(bid_holds(60, limits=(3, 6, 2, 1))), 2)
    0.81
    """
    safe = best_bid(limits, hand, deck, seen).at_most(whole(bid, "bid"))
    return safe ** whole(rivals, "rivals", 0, 5)
