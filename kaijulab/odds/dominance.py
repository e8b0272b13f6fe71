"""Godzilla: Tokyo Clash: the Dominance that hits take from a rival's deck."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import comb

from kaijulab.engine import KaijulabError
from kaijulab.odds.distribution import Distribution
from kaijulab.odds.limits import MAX_CARDS, whole, wholes

MAX_HITS = 8
MAX_REVEALED = 16
MAX_VALUES = 5


def check_deck(deck: Sequence[int]) -> list[int]:
    return wholes(deck, "deck", range(1, MAX_CARDS + 1))


def trophy(deck: Sequence[int], damage: int) -> Distribution:
    """The Dominance of the best of `damage` cards revealed from a shuffled deck of these values.

    A deck with too few cards is revealed whole. Raises KaijulabError.

    >>> print(trophy(deck=[0, 0, 1, 2, 3], damage=2)[3])
    2/5
    """
    values = sorted(check_deck(deck))
    revealed = min(whole(damage, "damage"), len(values))
    ways: Counter[int] = Counter()
    # A card is the best when the others all come from before it in the sorted deck.
    for before, value in enumerate(values if revealed else ()):
        ways[value] += comb(before, revealed - 1)
    return Distribution(ways or {0: 1}, "Dominance taken")


def unblocked(deck: Sequence[int], hits: Sequence[int], defence: int) -> list[int]:
    """The cards that each hit reveals. Raises KaijulabError if there are too many."""
    defence = whole(defence, "defence")
    cards = [hit - defence for hit in wholes(hits, "hits", range(MAX_HITS + 1)) if hit > defence]
    if sum(cards) > (most := min(len(deck), MAX_REVEALED)):
        raise KaijulabError(f"Those hits reveal {sum(cards)} cards, and the most is {most}.")
    return cards


def _reveals(left: tuple[int, ...], cards: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each way to take some cards from piles: how many from each, and in how many ways."""
    if not left:
        yield from [] if cards else [((), 1)]
        return
    for first in range(min(left[0], cards) + 1):
        for rest, ways in _reveals(left[1:], cards - first):
            yield (first, *rest), ways * comb(left[0], first)


def trophies(deck: Sequence[int], hits: Sequence[int], defence: int = 0) -> Distribution:
    """The total Dominance from several hits, each lessened by `defence`, with no reshuffle.

    >>> print(trophies([0, 0, 1, 2, 3], hits=[1, 1]).mean)
    12/5
    """
    deck = check_deck(deck)
    values, copies = zip(*sorted(Counter(deck).items()), strict=True)
    if len(values) > MAX_VALUES:
        raise KaijulabError(f"The deck may have at most {MAX_VALUES} different values.")
    totals = {copies: Counter({0: 1})}
    for cards in unblocked(deck, hits, defence):
        before, totals = totals, {}
        for left, taken in before.items():
            for shown, ways in _reveals(left, cards):
                best = max(value for value, count in zip(values, shown, strict=True) if count)
                after = totals.setdefault(tuple(map(int.__sub__, left, shown)), Counter())
                for total, count in taken.items():
                    after[total + best] += count * ways
    return Distribution(sum(totals.values(), Counter()), "Dominance taken")
