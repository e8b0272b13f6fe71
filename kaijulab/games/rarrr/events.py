"""What happens in a game of RARRR!!, with its working."""

from typing import Self

from kaijulab.engine import UNKNOWN, Event, Viewer, sees
from kaijulab.engine.steps import Names
from kaijulab.engine.words import listing, plural
from kaijulab.games.rarrr.cards import KINDS, ROUNDS, City
from kaijulab.games.rarrr.pieces import Monster, PowerSet
from kaijulab.games.rarrr.scoring import Score


class MonsterDealt(Event, frozen=True):
    tone = "minor"
    seat: int
    syllable: str

    def text(self, names: Names) -> str:
        return f"{names[self.seat]} gets the Monster card {self.syllable}."


class Drafted(Event, frozen=True):
    tone = "minor"
    seat: int
    card: str
    last: bool = False

    def text(self, names: Names) -> str:
        card = "an unrecorded card" if self.card == UNKNOWN else self.card.capitalize()
        return f"{names[self.seat]} {'gets the last card,' if self.last else 'drafts'} {card}."

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if sees(viewer, self.seat) else None


class Kept(Event, frozen=True):
    seat: int
    monster: Monster

    def text(self, names: Names) -> str:
        pairs = zip(KINDS, self.monster.limits, strict=True)
        icons = listing(f"{limit} {kind.capitalize()}" for kind, limit in pairs if limit)
        return f"{names[self.seat]} keeps {listing(self.monster.katakana)}: {icons or 'no icons'}."


class Named(Event, frozen=True):
    tone = "major"
    seat: int
    name: str

    def text(self, names: Names) -> str:
        return f"{names[self.seat]}'s monster is {self.name}. RARRR!!"


class RoundBegan(Event, frozen=True):
    tone = "heading"
    round: int

    def text(self, names: Names) -> str:
        return f"Round {self.round} of {ROUNDS}"


class CitiesDealt(Event, frozen=True):
    tone = "minor"
    cities: tuple[str, ...]

    def text(self, names: Names) -> str:
        return f"This round's cities are {listing(self.cities)}."


class Contested(Event, frozen=True):
    tone = "major"
    seat: int
    city: City

    def text(self, names: Names) -> str:
        worth = plural(self.city.points, "point")
        return f"{names[self.seat]} attacks {self.city.name}, worth {worth}."


class SetLaid(Event, frozen=True):
    seat: int
    laid: PowerSet

    def text(self, names: Names) -> str:
        return f"{names[self.seat]} lays {self.laid.kind.capitalize()}: {self.laid.working()}."


class Boosted(Event, frozen=True):
    seat: int
    laid: PowerSet
    """Its face-down cards are masked."""

    def text(self, names: Names) -> str:
        return f"{names[self.seat]} boosts it: {self.laid.working()}."


class Padded(Event, frozen=True):
    seat: int
    laid: PowerSet

    def text(self, names: Names) -> str:
        return f"{names[self.seat]} adds a card face down: {self.laid.working()}."


class BidMade(Event, frozen=True):
    seat: int
    sets: tuple[PowerSet, ...]
    beaten: int

    def text(self, names: Names) -> str:
        powers = [laid.power for laid in self.sets]
        working = " + ".join(map(str, powers)) + " = " if len(powers) > 1 else ""
        over = f", over {self.beaten}" if self.beaten else ""
        return f"{names[self.seat]} bids {working}{sum(powers)}{over}."

    def seen_by(self, viewer: Viewer) -> Self:
        if sees(viewer, self.seat):
            return self
        return type(self)(self.seat, tuple(map(PowerSet.masked, self.sets)), self.beaten)


class Passed(Event, frozen=True):
    seat: int
    empty_handed: bool

    def text(self, names: Names) -> str:
        return f"{names[self.seat]} {'has no cards and ' if self.empty_handed else ''}passes."


class TookBack(Event, frozen=True):
    seat: int
    card: str
    face_down: bool

    def text(self, names: Names) -> str:
        card = "a face-down card" if self.card == UNKNOWN else self.card.capitalize()
        return f"{names[self.seat]} takes back {card}."

    def seen_by(self, viewer: Viewer) -> Self:
        hidden = self.face_down and not sees(viewer, self.seat)
        return type(self)(self.seat, UNKNOWN, True) if hidden else self


class Destroyed(Event, frozen=True):
    tone = "major"
    seat: int
    city: City
    level: int

    def text(self, names: Names) -> str:
        gain = plural(self.city.points, "point")
        return f"{names[self.seat]} destroys {self.city.name} with {self.level} power: +{gain}."


class Spared(Event, frozen=True):
    tone = "major"
    city: str

    def text(self, names: Names) -> str:
        return f"Nobody bids, so {self.city} leaves the game."


class Angered(Event, frozen=True):
    tone = "minor"
    seat: int
    why: str

    def text(self, names: Names) -> str:
        return f"{names[self.seat]} is the Angriest Monster ({self.why})."


class CitiesLeft(Event, frozen=True):
    cities: tuple[str, ...]

    def text(self, names: Names) -> str:
        return (
            f"Nobody holds a card, so the round ends without a battle for {listing(self.cities)}."
        )


class Scored(Event, frozen=True):
    seat: int
    score: Score

    def text(self, names: Names) -> str:
        return f"{names[self.seat]} scores {self.score.working()}."


class Won(Event, frozen=True):
    tone = "heading"
    winners: tuple[int, ...]
    on_cities: bool

    def text(self, names: Names) -> str:
        who = listing(names[seat] for seat in self.winners)
        verb = "wins" if len(self.winners) == 1 else "share the win"
        return f"{who} {verb}{', level on points but with more cities' if self.on_cities else ''}!"
