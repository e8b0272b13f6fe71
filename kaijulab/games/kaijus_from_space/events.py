"""What happens in a game, with the working."""

from typing import TYPE_CHECKING

from msgspec import Struct

from kaijulab.engine import Event
from kaijulab.engine.steps import Names
from kaijulab.engine.words import listing, plural, sentence
from kaijulab.games.kaijus_from_space.dials import Symbol, reading
from kaijulab.games.kaijus_from_space.wording import Worded, sentences

if TYPE_CHECKING:
    from kaijulab.games.kaijus_from_space.cards import Champion


class Modifier(Struct, frozen=True, gc=False):
    """One change to a hit: it adds `plus`, or doubles if that is 0."""

    source: str
    plus: int = 0

    def __str__(self) -> str:
        return f"{self.plus:+}" if self.plus else "x2"


def working(base: int, modifiers: tuple[Modifier, ...]) -> str:
    """The sum that modifiers make of a hit.

    >>> working(3, (Modifier("A", 1), Modifier("B")))
    '(3 + 1) × 2'
    """
    text, is_sum = str(base), False
    for modifier in modifiers:
        if modifier.plus:
            text += f" {'+' if modifier.plus > 0 else '−'} {abs(modifier.plus)}"
        else:
            text = f"({text}) × 2" if is_sum else f"{text} × 2"
        is_sum = bool(modifier.plus)
    return text


class TurnBegan(Event, frozen=True):
    round: int
    kind: str
    tone = "heading"

    def text(self, names: Names) -> str:
        return f"Round {self.round}: {self.kind} turn"


class TookSheet(Event, frozen=True):
    seat: int
    sheet: str

    def text(self, names: Names) -> str:
        return f"{names[self.seat]} is now {self.sheet}."


class Played(Event, frozen=True):
    seat: int
    name: str
    manner: str
    effects: tuple[Worded, ...]
    tone = "major"

    def text(self, names: Names) -> str:
        manner = {"overdrive": " in overdrive", "unleashed": ", unleashed"}.get(self.manner, "")
        return f"{names[self.seat]} plays {self.name}{manner}: {sentences(self.effects)}"


class PassiveWentOff(Event, frozen=True):
    seat: int | None
    source: str
    effects: tuple[Worded, ...]

    def text(self, names: Names) -> str:
        return f"{self.source}'s passive: {sentences(self.effects)}"


class Passed(Event, frozen=True):
    seat: int
    tone = "minor"

    def text(self, names: Names) -> str:
        return f"{names[self.seat]} passes."


class Restacked(Event, frozen=True):
    seat: int
    old: str
    new: str

    def text(self, names: Names) -> str:
        return f"{names[self.seat]} gives up the {self.old} stack and draws {self.new}."


class Unleashed(Event, frozen=True):
    seat: int
    stack: str
    move: str

    def text(self, names: Names) -> str:
        return f"{names[self.seat]} flips {self.stack} over, unleashing {self.move}."


class Answered(Event, frozen=True):
    seat: int
    condition: str
    is_true: bool
    tone = "minor"

    def text(self, names: Names) -> str:
        return f"“If {self.condition}”: {'yes' if self.is_true else 'no'}."


class Tried(Event, frozen=True):
    seat: int | None
    roll: int
    need: int

    def text(self, names: Names) -> str:
        result = "enough" if self.roll >= self.need else "too low"
        return f"The die shows {self.roll}, needing {self.need}: {result}."


class Modified(Event, frozen=True):
    base: int
    modifiers: tuple[Modifier, ...]
    total: int

    def text(self, names: Names) -> str:
        sources = listing(dict.fromkeys(each.source for each in self.modifiers))
        return f"With {sources}, the hit is {working(self.base, self.modifiers)} = {self.total}."


def _to_go(left: int) -> str:
    return f", with {abs(left)} to go." if left else "."


class DialTurned(Event, frozen=True):
    """One leg of a kaiju's damage or healing. A leg with no source carries on the last."""

    seat: int
    source: str
    points: int
    before: int
    after: int
    left: int

    def text(self, names: Names) -> str:
        name, path = names[self.seat], f"{reading(self.before)} → {reading(self.after)}"
        if not self.source:
            return f"{name}'s dial turns {abs(self.points)} more: {path}{_to_go(self.left)}"
        change = f"takes {self.points}" if self.points > 0 else f"heals {-self.points}"
        return f"{name} {change} from {self.source}: {path}{_to_go(self.left)}"


class Transformed(Event, frozen=True):
    seat: int
    dial: str
    tone = "major"

    def text(self, names: Names) -> str:
        return f"{names[self.seat]} changes form and takes dial {self.dial}."


class MeltedDown(Event, frozen=True):
    seat: int
    blasts: bool
    tone = "major"

    def text(self, names: Names) -> str:
        if self.blasts:
            return f"Meltdown! {names[self.seat]} deals 2 to each ally."
        return f"{names[self.seat]} melts down again, but blasts only once in a chain."


class StunChanged(Event, frozen=True):
    seat: int
    is_stunned: bool

    def text(self, names: Names) -> str:
        how = "stunned until the next kaiju turn ends" if self.is_stunned else "no longer stunned"
        return f"{names[self.seat]} is {how}."


class Prevented(Event, frozen=True):
    source: str
    what: str
    whom: int | str

    def text(self, names: Names) -> str:
        whom = names[self.whom] if isinstance(self.whom, int) else f"the {self.whom}"
        return f"Because of {self.source}, {whom} cannot {self.what}."


class Granted(Event, frozen=True):
    seats: tuple[int, ...]
    what: str
    tone = "minor"

    def text(self, names: Names) -> str:
        return f"{listing(names[seat] for seat in self.seats)}: {self.what}."


class HumansHit(Event, frozen=True):
    """One leg of damage to a human dial."""

    seat: int | None
    dial: str
    points: int
    before: int
    after: int
    left: int
    carried: bool

    def text(self, names: Names) -> str:
        start = f"{self.points}{' more' if self.carried else ''} damage to the {self.dial}"
        return f"{start}: {self.before} → {self.after}{_to_go(self.left)}"


class Repaired(Event, frozen=True):
    dial: str
    points: int
    before: int
    after: int

    def text(self, names: Names) -> str:
        return f"The humans repair the {self.dial} by {self.points}: {self.before} → {self.after}."


class TokenEarned(Event, frozen=True):
    tokens: int
    target: int
    tone = "major"

    def text(self, names: Names) -> str:
        return f"A full turn of the dial: destruction token {self.tokens} of {self.target}!"


class Arrived(Event, frozen=True):
    champion: "Champion"
    tone = "major"

    def text(self, names: Names) -> str:
        return f"{self.champion.name} joins the battle. {self.champion.passive_text}"


class Destroyed(Event, frozen=True):
    champion: str
    tone = "major"

    def text(self, names: Names) -> str:
        return f"{self.champion} is destroyed. Its token still counts."


class HumansActed(Event, frozen=True):
    dial: str
    symbols: tuple[Symbol, ...]
    tone = "major"

    def text(self, names: Names) -> str:
        acts = "acts" if self.dial == "city" else "act"
        return f"The {self.dial} {acts}: {', then '.join(self.symbols)}."


class Aimed(Event, frozen=True):
    symbol: str
    roll: int
    seats: tuple[int, ...]

    def text(self, names: Names) -> str:
        hit = listing(names[seat] for seat in self.seats) or "nobody"
        return f"The {self.symbol} rolls {self.roll}, which matches {hit}."


class Twisted(Event, frozen=True):
    side: str

    def text(self, names: Names) -> str:
        return f"Plot twist! The next card's {self.side} is used instead."


class Plotted(Event, frozen=True):
    side: str
    name: str
    effects: tuple[Worded, ...]
    tone = "major"

    def text(self, names: Names) -> str:
        return f"Plot {self.side}, {self.name}: {sentences(self.effects)}"


class Fizzled(Event, frozen=True):
    reason: str
    tone = "minor"

    def text(self, names: Names) -> str:
        return sentence(self.reason)


class Ended(Event, frozen=True):
    tokens: int
    target: int
    tone = "heading"

    def text(self, names: Names) -> str:
        if self.tokens >= self.target:
            return f"The kaijus win with {plural(self.tokens, 'token')}!"
        return f"Every kaiju is unstable: the humans win, at {self.tokens} of {self.target} tokens."
