"""Groups of cards, and the die, that draw themselves in a notebook."""

from kaijulab.engine import Drawable
from kaijulab.games.arrr.cards import Card, CrewCard, Exploration


class Hand(tuple[Card, ...], Drawable):
    """Any cards, side by side."""

    __slots__ = ()


class Crew(tuple[CrewCard, ...], Drawable):
    """Equipped cards, with their stats added up."""

    __slots__ = ()

    @property
    def stats(self) -> tuple[int, ...]:
        return tuple(map(sum, zip((0, 0, 0, 0), *[card.stats for card in self], strict=True)))


class Seas(tuple[Exploration, ...], Drawable):
    """Explorations in a row, oldest first, with their influences on each other."""

    __slots__ = ()


class Die(tuple[str, ...], Drawable):
    """Every face of a die."""

    __slots__ = ()
