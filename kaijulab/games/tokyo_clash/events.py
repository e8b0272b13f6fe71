"""What happens in a game of Tokyo Clash, with its working. Event cards are in `humans`."""

from typing import Self

from kaijulab.engine import UNKNOWN, Event, Viewer, sees
from kaijulab.engine.steps import Names
from kaijulab.engine.words import listing, plural
from kaijulab.games.tokyo_clash.hexes import DIRECTIONS
from kaijulab.games.tokyo_clash.kinds import FULL_HEADS, titled
from kaijulab.games.tokyo_clash.state import Blow


class Played(Event, frozen=True):
    seat: int
    card: str
    cost: int
    left: int

    def text(self, names: Names) -> str:
        price = f" for {self.cost} Energy, leaving {self.left}" if self.cost else ""
        return f"{names[self.seat]} plays {self.card}{price}."


class EnergyChanged(Event, frozen=True):
    seat: int
    wanted: int
    change: int
    now: int
    cause: str = ""

    def text(self, names: Names) -> str:
        name, cause = names[self.seat], f" to a {titled(self.cause)}" if self.cause else ""
        if self.wanted < 0:
            lost = f"loses {-self.change} Energy{cause}, leaving {self.now}"
            return f"{name} {lost if self.change else f'has no Energy to lose{cause}'}."
        full = ": the track is full" if self.change < self.wanted else ""
        return f"{name} gains {self.change} Energy, making {self.now}{full}."


class HeadsRaised(Event, frozen=True):
    tone = "minor"
    seat: int
    heads: int

    def text(self, names: Names) -> str:
        ready = ": ready for a Barrage" if self.heads == FULL_HEADS else ""
        return f"{names[self.seat]}'s Head Meter is at {self.heads}{ready}."


class Drew(Event, frozen=True):
    tone = "minor"
    seat: int
    cards: tuple[str, ...]

    def text(self, names: Names) -> str:
        cards = plural(len(self.cards), "card") if UNKNOWN in self.cards else listing(self.cards)
        return f"{names[self.seat]} draws {cards}."

    def seen_by(self, viewer: Viewer) -> Self:
        hidden = (UNKNOWN,) * len(self.cards)
        return self if sees(viewer, self.seat) else type(self)(self.seat, hidden)


class Peeked(Event, frozen=True):
    seat: int
    owner: int
    card: str

    def text(self, names: Names) -> str:
        card = "" if self.card == UNKNOWN else f": {self.card}"
        return f"{names[self.seat]} looks at {names[self.owner]}'s top card{card}."

    def seen_by(self, viewer: Viewer) -> Self:
        return self if sees(viewer, self.seat) else type(self)(self.seat, self.owner, UNKNOWN)


class Moved(Event, frozen=True):
    """One seat throws or pushes another's kaiju."""

    seat: int
    verb: str
    victim: int
    space: str

    def text(self, names: Names) -> str:
        return f"{names[self.seat]} {self.verb} {names[self.victim]} to {self.space}."


class Destroyed(Event, frozen=True):
    seat: int
    kind: str
    space: str

    def text(self, names: Names) -> str:
        return f"{names[self.seat]} destroys the {titled(self.kind)} at {self.space}."


class Struck(Event, frozen=True):
    seat: int
    target: int
    strength: int
    bonuses: tuple[tuple[int, str], ...] = ()
    cause: str = ""

    def text(self, names: Names) -> str:
        total = str(self.strength)
        if self.bonuses:
            base = self.strength - sum(amount for amount, _ in self.bonuses)
            extra = "".join(f" + {amount} ({why})" for amount, why in self.bonuses)
            total = f"{base}{extra} = {total}"
        cause = f" with {self.cause}" if self.cause else ""
        return f"{names[self.seat]} hits {names[self.target]} for {total}{cause}."


class Defended(Event, frozen=True):
    seat: int
    blow: Blow
    cost: int

    def text(self, names: Names) -> str:
        blow, price = self.blow, f" for {self.cost} Energy" if self.cost else ""
        result = f"{blow.strength} − {blow.blocked} = {blow.damage} damage"
        result = result if blow.damage else f"{blow.blocked} blocks it all"
        return f"{names[self.seat]} defends with {blow.defence}{price}: {result}."


class Revealed(Event, frozen=True):
    seat: int
    cards: tuple[tuple[str, int], ...]
    """Each with its Dominance."""

    def text(self, names: Names) -> str:
        cards = listing(f"{card} ({value})" for card, value in self.cards)
        return f"{names[self.seat]} reveals {cards}."


class VehicleMoved(Event, frozen=True):
    tone = "minor"
    kind: str
    start: str
    end: str
    quarry: int | None = None
    is_tie: bool = False

    def text(self, names: Names) -> str:
        why = "" if self.quarry is None else f", towards {names[self.quarry]}"
        tie = " (a tie, so the King)" if self.is_tie else ""
        return f"The {titled(self.kind)} at {self.start} goes to {self.end}{why}{tie}."


class VehicleTurned(Event, frozen=True):
    tone = "minor"
    kind: str
    space: str
    facing: int

    def text(self, names: Names) -> str:
        return f"The {titled(self.kind)} at {self.space} turns {DIRECTIONS[self.facing]}."


class VehicleEntered(Event, frozen=True):
    tone = "minor"
    kind: str
    space: str

    def text(self, names: Names) -> str:
        return f"A {titled(self.kind)} enters at {self.space}."
