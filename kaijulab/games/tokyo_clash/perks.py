"""The lasting benefits that a kaiju's mat or an Enhancement gives.

The rules ask for one by its name, with `ClashState.perk`.
"""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

PerkName = Literal[
    "long-throw",
    "long-range",
    "swift",
    "might",
    "power-up",
    "income",
    "head-meter",
    "recall",
    "truce",
]

_TEXTS: Final[dict[PerkName, str]] = {
    "long-throw": "Your throws go {} farther.",
    "long-range": "Your Range is {} longer.",
    "swift": "You move {} farther.",
    "might": "Your melee hits deal +{}.",
    "power-up": "Each ranged hit spends one: +{}, 2 trophies.",
    "income": "Gain {} Energy each refresh.",
    "head-meter": "At 3 heads, your next Barrage happens.",
    "recall": "Before drawing at a refresh, you may put a discard on your deck.",
    "truce": "Tanks, Jets and Battleships ignore you. Destroying earns you nothing, "
    "but each refresh you collect from one adjacent building.",
}


class Perk(Struct, frozen=True, forbid_unknown_fields=True):
    perk: PerkName
    amount: Annotated[int, Meta(ge=1, le=3)] = 1

    def text(self) -> str:
        return _TEXTS[self.perk].format(self.amount)
