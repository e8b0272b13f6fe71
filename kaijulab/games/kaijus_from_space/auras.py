"""Auras: changes to the rules that last, as a passive or for a time.

The rules look them up by kind, with `KaijuState.in_force`.
"""

import re
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, Struct

from kaijulab.games.kaijus_from_space.dials import Human, Status
from kaijulab.games.kaijus_from_space.wording import Who, verb

if TYPE_CHECKING:
    from kaijulab.games.kaijus_from_space.casting import Effect

Amount = Annotated[int, Meta(ge=1, le=9)]


def tag_of(name: str) -> str:
    """How a pack names a class.

    >>> tag_of("DealDouble")
    'deal double'
    """
    return re.sub(r"(?<=.)([A-Z])", r" \1", name).lower()


class Aura(Struct, frozen=True, tag=tag_of, tag_field="aura", forbid_unknown_fields=True):
    @property
    def kind(self) -> str:
        return self.__struct_config__.tag  # type: ignore[return-value]

    def text(self, who: Who) -> str:
        """What it does, to follow the name of whoever has it."""
        raise NotImplementedError

    def badge(self) -> str:
        """A word or two for a kaiju's mat."""
        return self.kind


class HumanAura(Aura, frozen=True):
    """An aura of the humans' own, whose text is a whole clause."""


class Triggered(Aura, frozen=True):
    """A passive that sets off effects. Its kind is its moment."""

    then: "tuple[Effect, ...]"


class Bonus(Aura, frozen=True):
    to: Human
    amount: Amount = 1

    def text(self, who: Who) -> str:
        return f"{verb(who, 'deal')} +{self.amount} to the {self.to}"

    def badge(self) -> str:
        return f"{self.to} +{self.amount}"


class DealDouble(Aura, frozen=True):
    def text(self, who: Who) -> str:
        return f"{verb(who, 'deal')} double"

    def badge(self) -> str:
        return "deals ×2"


class TakeDouble(Aura, frozen=True):
    def text(self, who: Who) -> str:
        return f"{verb(who, 'take')} double"

    def badge(self) -> str:
        return "takes ×2"


class Immune(Aura, frozen=True):
    def text(self, who: Who) -> str:
        return "cannot be damaged"


class NoStun(Aura, frozen=True):
    def text(self, who: Who) -> str:
        return "cannot be stunned"


class NoHealing(Aura, frozen=True):
    def text(self, who: Who) -> str:
        return "cannot heal"


class NoUnleashing(Aura, frozen=True):
    def text(self, who: Who) -> str:
        return "cannot unleash"


class Grounded(Aura, frozen=True):
    def text(self, who: Who) -> str:
        return "cannot act"


class Overdrive(Aura, frozen=True):
    skills: Literal["all", "none"]

    def text(self, who: Who) -> str:
        if self.skills == "all":
            return f"{verb(who, 'get')} overdrive on every skill"
        return f"{verb(who, 'lose')} overdrive"

    def badge(self) -> str:
        return "all overdrive" if self.skills == "all" else "no overdrive"

    def change(self, statuses: tuple[Status, ...]) -> tuple[Status, ...]:
        if self.skills == "all":
            return tuple("overdrive" for _ in statuses)
        return tuple("available" if each == "overdrive" else each for each in statuses)


class Inspired(Aura, frozen=True):
    count: Literal[1, 2] = 1
    need: Amount = 2

    def text(self, who: Who) -> str:
        return f"may unleash {self.count} after a skill that deals {self.need}+ to the humans"


class Shield(HumanAura, frozen=True):
    dial: Human

    def text(self, who: Who) -> str:
        return f"the {self.dial} cannot be damaged"

    def badge(self) -> str:
        return f"shields {self.dial}"


class Cover(HumanAura, frozen=True):
    dial: Human
    amount: Amount = 1

    def text(self, who: Who) -> str:
        return f"hits on the {self.dial} deal {self.amount} less"

    def badge(self) -> str:
        return f"hits on {self.dial} −{self.amount}"


class Aim(HumanAura, frozen=True):
    amount: Amount = 1

    def text(self, who: Who) -> str:
        return f"shots and missiles deal +{self.amount}"

    def badge(self) -> str:
        return f"rolled hits +{self.amount}"


KaijuAura = (
    Bonus
    | DealDouble
    | TakeDouble
    | Immune
    | NoStun
    | NoHealing
    | NoUnleashing
    | Grounded
    | Overdrive
    | Inspired
)
