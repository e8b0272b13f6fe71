"""Sets, monsters, hands and dials. Each draws itself in a notebook."""

from collections.abc import Iterable, Sequence
from typing import Self

from msgspec import Struct

from kaijulab.engine import UNKNOWN, Drawable, KaijulabError
from kaijulab.engine.words import plural
from kaijulab.games.rarrr.cards import Kind, Syllable, power_cards, read_cards, shelved

DIAL_MAX = 159


def set_power(values: Sequence[int], boost: int = 0, face_down: int = 0) -> int:
    """Power of one set. A Boost raises the sum but is not a card.

    >>> set_power([1, 3])
    8
    >>> set_power([3, 2], face_down=2)
    20
    """
    return (sum(values) + boost) * (len(values) + face_down)


class PowerSet(Struct, Drawable, frozen=True, gc=False):
    """Cards of one type on the table, with any Boost and face-down cards."""

    kind: Kind
    values: tuple[int, ...]
    boost: int = 0
    face_down: tuple[str, ...] = ()

    @property
    def size(self) -> int:
        return len(self.values) + len(self.face_down)

    @property
    def power(self) -> int:
        return set_power(self.values, self.boost, len(self.face_down))

    @property
    def face_up(self) -> tuple[str, ...]:
        return power_cards(self.kind, self.values)

    def working(self) -> str:
        """The arithmetic of its power.

        >>> PowerSet("electric", (1, 3)).working()
        '(1 + 3) × 2 cards = 8'
        """
        terms = [*map(str, self.values), *["0"] * len(self.face_down)]
        if self.boost:
            terms.append(f"Boost {self.boost}")
        total = f"({' + '.join(terms)})" if len(terms) > 1 else terms[0]
        return f"{total} × {plural(self.size, 'card')} = {self.power}"

    def masked(self) -> "PowerSet":
        """The set as the other seats see it."""
        if not self.face_down:
            return self
        return PowerSet(self.kind, self.values, self.boost, (UNKNOWN,) * len(self.face_down))


class Monster(Struct, Drawable, frozen=True):
    """A Monster card and its Katakana cards, in the order that spells its name."""

    cards: tuple[Syllable, ...] = ()
    base: str = ""
    """The syllable of the Monster card."""
    limits: tuple[int, ...] = (0, 0, 0, 0)
    """The most cards in a set of each type, in the order of KINDS."""

    @classmethod
    def of(cls, cards: Sequence[Syllable], base: str) -> Self:
        return cls(tuple(cards), base, tuple(map(sum, zip(*[c.icons for c in cards], strict=True))))

    @property
    def name(self) -> str:
        return spell(self.cards)

    @property
    def katakana(self) -> tuple[str, ...]:
        return tuple(card.syllable for card in self.cards if card.syllable != self.base)

    def __repr__(self) -> str:
        return f"<Monster {self.name} {'/'.join(map(str, self.limits))}>"


def spell(cards: Iterable[Syllable]) -> str:
    return "".join([card.syllable for card in cards]).capitalize()


class Hand(tuple[str, ...], Drawable):
    """Power cards, by name.

    >>> Hand("fire 2, electric 1 3")
    ('electric 1', 'electric 3', 'fire 2')
    """

    __slots__ = ()

    def __new__(cls, cards: str | Iterable[str] = ()) -> Self:
        text = cards if isinstance(cards, str) else ", ".join(cards)
        return super().__new__(cls, shelved(read_cards(text)))


class Dial(Struct, Drawable, frozen=True):
    """The Power Dial. Its wheels stop at 159, so hundreds beyond that are noted beside it.

    >>> Dial(171).wheels
    (100, 7, 1)
    """

    level: int = 0

    def __post_init__(self) -> None:
        if self.level < 0:
            raise KaijulabError(f"A Power Dial starts at 0, so it cannot show {self.level}.")

    @property
    def wheels(self) -> tuple[int, int, int]:
        """What to add, the tens wheel (0 to 15) and the ones wheel."""
        extra = max(0, (self.level - DIAL_MAX + 99) // 100 * 100)
        return extra, *divmod(self.level - extra, 10)
