"""Pieces as they lie on the table. Each draws itself when left last in a cell."""

from typing import Self

from msgspec import Struct

from kaijulab.engine import Drawable, KaijulabError
from kaijulab.engine.words import cite
from kaijulab.games.kaijus_from_space.cards import Dial, Sheet, Stack
from kaijulab.games.kaijus_from_space.dials import FORMS, SECTORS, Status, Symbol
from kaijulab.games.kaijus_from_space.state import KaijuState


class Die(Struct, Drawable, frozen=True):
    """A six-sided die, as it fell."""

    roll: int

    def __post_init__(self) -> None:
        if self.roll not in range(1, 7):
            raise KaijulabError(f"A die shows 1 to 6, not {cite(self.roll)}.")


class DamageDial(Struct, Drawable, frozen=True):
    """A kaiju's dial, at a position."""

    dial: Dial
    position: int = 0
    meltdowns: int = 0

    @property
    def steps(self) -> int:
        """How far it has turned in all, so that it is never seen to spin the wrong way."""
        return (FORMS.index(self.dial.form) + self.meltdowns) * SECTORS + self.position


class HumanDial(Struct, Drawable, frozen=True):
    """The city's or the defenders' dial, at a position."""

    name: str
    sectors: tuple[tuple[Symbol, ...], ...]
    position: int = 0
    laps: int = 0

    @classmethod
    def of(cls, state: KaijuState, name: str) -> Self:
        return cls(name, state.cards.human_dial(name), state.humans[name], state.laps.count(name))

    @property
    def symbols(self) -> tuple[Symbol, ...]:
        """What it does if it acts now."""
        return self.sectors[self.position]


class KaijuMat(Struct, Drawable, frozen=True):
    """A kaiju's sheet, with its dial between its two stacks."""

    seat: int
    name: str
    sheet: Sheet
    dial: DamageDial
    stacks: tuple[Stack, ...]
    unleashed: tuple[str, ...]
    statuses: tuple[Status, ...]
    is_stunned: bool

    @classmethod
    def of(cls, state: KaijuState, seat: int) -> Self:
        kaiju, cards = state.kaijus[seat], state.cards
        return cls(
            seat,
            state.setup.names[seat],
            cards.sheet[kaiju.sheet],
            DamageDial(cards.dial[kaiju.dial], kaiju.position, kaiju.meltdowns),
            tuple(cards.stack[name] for name in kaiju.stacks),
            kaiju.unleashed,
            state.statuses(seat),
            bool(kaiju.stunned_until),
        )
