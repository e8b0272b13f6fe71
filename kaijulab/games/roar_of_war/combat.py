"""The numbers of one fight, and the comparisons that settle it."""

from typing import Final, Literal, NamedTuple

from msgspec import Struct

D4: Final = ("1", "2", "3", "4")
MOST_TOKENS = 3

Moment = Literal["turn", "attacking", "defending", "countering", "countered"]
MOMENTS: Final[dict[Moment, str]] = {
    "turn": "on your turn",
    "attacking": "when you attack",
    "defending": "when attacked",
    "countering": "when you counter",
    "countered": "when countered",
}
"""When a Strategy card may be played."""

Result = Literal["animal", "defender falls", "attacker falls", "standoff", "truce"]


def defeats(power: int, defence: int) -> bool:
    """Whether an attack, or a counterattack, discards the card that it is aimed at.

    >>> defeats(5, 5), defeats(4, 5)
    (True, False)
    """
    return power >= defence


def token_takers(attack: int, counterattack: int) -> tuple[bool, bool]:
    """Whether the attacker, and the defender, takes a token when both cards survive.

    >>> token_takers(3, 4), token_takers(4, 4)
    ((True, False), (True, True))
    """
    return attack <= counterattack, counterattack <= attack


class Spot(NamedTuple):
    """One pile of one army. Piles count from 0 here, and from 1 in notation and on screen."""

    race: str
    pile: int

    def __str__(self) -> str:
        return f"{self.race.lower()} {self.pile + 1}"


class Fight(Struct, frozen=True, gc=False):
    """Two cards face up, with their powers as Strategy cards have left them."""

    seats: tuple[int, int]
    """Who attacks, even with a borrowed card, and who defends."""
    spots: tuple[Spot, Spot]
    cards: tuple[str, str]
    attack: int
    defence: int
    bonus: int
    """The counterattack, less its dice."""
    guard: int
    """The attacker's own defence."""
    countering: bool = False
    """The attack has fallen short."""
    dice: tuple[int, ...] = ()
    played: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
    """Each side's Strategy cards."""
    result: Result | None = None

    @property
    def counterattack(self) -> int:
        return max(0, self.bonus + sum(self.dice))

    @property
    def tokens(self) -> tuple[bool, bool]:
        """Whether the result gives the attacker, and the defender, a damage token."""
        if self.result == "standoff":
            return token_takers(self.attack, self.counterattack)
        return self.result == "animal", False

    def moment(self, defending: bool) -> Moment:
        if self.countering:
            return "countering" if defending else "countered"
        return "defending" if defending else "attacking"

    def working(self) -> str:
        """The sum that makes the counterattack, as in "2 + 3 = 5"."""
        terms = " + ".join(map(str, self.dice))
        if self.dice and self.bonus:
            terms += f" {'+' if self.bonus > 0 else '−'} {abs(self.bonus)}"
        total = str(self.counterattack)
        return f"{terms} = {total}" if terms not in ("", total) else total
