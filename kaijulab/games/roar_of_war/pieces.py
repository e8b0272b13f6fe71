"""Cards, hands and dice. Each draws itself in a notebook."""

from collections.abc import Iterable
from typing import Self

from kaijulab.engine import Drawable, KaijulabError
from kaijulab.engine.files import StrPath
from kaijulab.engine.notation import named
from kaijulab.engine.packs import load_pack
from kaijulab.engine.words import cite
from kaijulab.games import rules_of
from kaijulab.games.roar_of_war.cards import Card


def card(name: str, pack: StrPath | None = None) -> Card:
    """An army card or a Strategy card, by name. Raises KaijulabError.

    >>> card("windrunner")
    <Windrunner: attack 6, defence 0, counter 2d4>
    """
    cards: dict[str, Card] = load_pack(rules_of("roar_of_war"), pack).cards.card
    return cards[named(str(name), cards, "card")]


class Hand(tuple[Card, ...], Drawable):
    """Some cards, side by side.

    >>> [each.name for each in Hand("Grunt, deer")]
    ['Grunt', 'Deer']
    """

    __slots__ = ()

    def __new__(cls, cards: str | Iterable[str | Card] = ()) -> Self:
        given = cards.split(",") if isinstance(cards, str) else cards
        return super().__new__(cls, [c if isinstance(c, Card) else card(c) for c in given if c])


class Dice(tuple[int, ...], Drawable):
    """Four-sided dice, as they fell.

    >>> sum(Dice([3, 4]))
    7
    """

    __slots__ = ()

    def __new__(cls, faces: Iterable[int] = ()) -> Self:
        dice = super().__new__(cls, faces)
        if wrong := [face for face in dice if face not in (1, 2, 3, 4)]:
            raise KaijulabError(f"A four-sided die shows 1 to 4, not {cite(wrong[0])}.")
        return dice
