"""Hands and piles, as tuples of card names."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


def without(cards: Sequence[T], card: T) -> tuple[T, ...]:
    """`cards` less one copy of `card`, which must be there.

    >>> without(("bun", "pie", "bun"), "bun")
    ('pie', 'bun')
    """
    left = [*cards]
    left.remove(card)
    return tuple(left)


def without_any(cards: Sequence[T], gone: Iterable[T]) -> tuple[T, ...]:
    """`cards` less one copy of each card in `gone`, as far as it has them.

    >>> without_any(["bun", "pie", "bun"], ["bun", "cake"])
    ('pie', 'bun')
    """
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return tuple(left)
