"""The places on a board where a position is entered, and what each of them can hold.

A position is a form of text fields, as a log's header has them. A `Slot` reads and writes one
field, or a part of one, as a list of cards, so that nobody need know how it is spelt.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass

from markupsafe import Markup

from kaijulab.engine import UNKNOWN
from kaijulab.engine.words import find, quote, split_list

Form = Mapping[str, str]
"""Text by field: "table-cities", "seat0-hand" and so on."""

_COPIES = re.compile(r"(.+?) ?[x×] ?([0-9]{1,2})", re.IGNORECASE)


def key(seat: int | None, field: str) -> str:
    return f"{'table' if seat is None else f'seat{seat}'}-{field}"


def pieces(*names: object) -> str:
    """The selector of the pieces that have these `data-piece` names."""
    return ", ".join(f'[data-piece="{name}"]' for name in names)


def is_unknown(card: str) -> bool:
    return card.split()[:1] == [UNKNOWN]


@dataclass
class Slot:
    """A choice of one thing, or of a list of cards."""

    title: str
    key: str
    options: Sequence[str]
    _: KW_ONLY
    most: int = 1
    least: int = 0
    """How many a position needs. Until they are chosen, others fill the board, covered."""
    box: str = ""
    """Slots with the same box share one copy of each card."""
    default: Sequence[str] = ()
    """What an empty field means."""
    is_ordered: bool = False
    resets: Sequence[str] = ()
    """The keys of fields that make no sense once this one has changed."""
    face: Callable[[str], Markup] | None = None
    """Draws a card, which is otherwise shown by name."""

    def held(self, form: Form) -> list[str]:
        text = form.get(self.key, "").strip()
        return self.read(text) if text else list(self.default)

    def put(self, form: Form, cards: Sequence[str]) -> Form:
        """The fields that change when it holds these instead."""
        return {self.key: self.write(cards) or ("none" if self.default else "")}

    def read(self, text: str) -> list[str]:
        cards = []
        for item in [] if text == "none" and text not in self.options else split_list(text):
            copies = None if find(item, self.options) else _COPIES.fullmatch(item)
            name, count = (copies[1], int(copies[2])) if copies else (item, 1)
            cards += [find(name, self.options) or name] * count
        return cards

    def write(self, cards: Sequence[str]) -> str:
        if self.is_ordered:
            return ", ".join(cards)
        counts = Counter(quote(card) if {",", '"'} & set(card) else card for card in cards)
        return ", ".join(f"{card} x{n}" if n > 1 else card for card, n in counts.items())

    def added(self, held: Sequence[str], card: str) -> list[str]:
        """What it holds after a click on an option. A known card turns an unknown one face up."""
        if self.most == 1:
            return list(self.default) if card in held and not self.least else [card]
        cards = list(held)
        if UNKNOWN in cards and not (self.is_ordered or is_unknown(card)):
            cards.remove(UNKNOWN)
        return [*cards, card]


class Place:
    """Something to click: `on` selects it on the board, and its slots are then offered."""

    def __init__(
        self, seat: int | None, title: str, on: str, *slots: Slot, group: str = ""
    ) -> None:
        self.seat, self.title, self.on, self.slots = seat, title, on, slots
        self.group = group
        """The name of a list for places too many to have a tab each."""
        self.key = key(seat, title)


def number(title: str, key: str, values: Iterable[int], default: int = 0) -> Slot:
    return Slot(title, key, [*map(str, values)], default=[str(default)])


class Switch(Slot):
    def __init__(self, title: str, key: str) -> None:
        super().__init__(title, key, ["no", "yes"])

    def held(self, form: Form) -> list[str]:
        return ["yes" if form.get(self.key) else "no"]

    def put(self, form: Form, cards: Sequence[str]) -> Form:
        return {self.key: "on" if "yes" in cards else ""}


class Seat(Slot):
    """One of the players, whom a position gives by name."""

    def __init__(self, title: str, key: str, names: Sequence[str], first: str = "") -> None:
        super().__init__(title, key, names, default=[first or names[0]])
