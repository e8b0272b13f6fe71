"""What happens in a game of Roar of War, with its working."""

from typing import Self

from kaijulab.engine import UNKNOWN, Event, Viewer
from kaijulab.engine.steps import Names
from kaijulab.engine.words import listing, plural
from kaijulab.games.roar_of_war.combat import MOST_TOKENS, Fight
from kaijulab.games.roar_of_war.state import REINFORCEMENTS


class Led(Event, frozen=True):
    seat: int
    race: str

    def text(self, names: Names) -> str:
        return f"{names[self.seat]} leads the {self.race}."


class Secret(Event, frozen=True):
    """Cards that only a seat and its partner may know."""

    seat: int
    cards: tuple[str, ...]
    side: tuple[int, ...]

    @property
    def are_known(self) -> bool:
        return UNKNOWN not in self.cards

    def seen_by(self, viewer: Viewer) -> Self:
        if viewer is None or viewer in self.side:
            return self
        return type(self)(self.seat, (UNKNOWN,) * len(self.cards), self.side)


class RowLaid(Secret, frozen=True):
    tone = "minor"

    def text(self, names: Names) -> str:
        what = listing(self.cards) if self.are_known else "four cards"
        return f"{names[self.seat]} lays {what} face down."


class Drew(Secret, frozen=True):
    def text(self, names: Names) -> str:
        what = listing(self.cards) if self.are_known else plural(len(self.cards), "Strategy card")
        return f"{names[self.seat]} draws {what}."


class Reshuffled(Event, frozen=True):
    tone = "minor"
    seat: int

    def text(self, names: Names) -> str:
        return f"{names[self.seat]} shuffles the used Strategy cards into a new deck."


class RolledToStart(Event, frozen=True):
    tone = "minor"
    seat: int
    dice: tuple[int, ...]

    def text(self, names: Names) -> str:
        return f"{names[self.seat]} rolls {' + '.join(map(str, self.dice))} = {sum(self.dice)}."


class RoundBegan(Event, frozen=True):
    tone = "heading"
    round: int
    holder: int

    def text(self, names: Names) -> str:
        if self.round > REINFORCEMENTS:
            return "Open battle: the Last Rows can be attacked"
        return f"Round {self.round}: {names[self.holder]} has the Turn Token"


class ReinforcementsDue(Event, frozen=True):
    seat: int

    def text(self, names: Names) -> str:
        return f"{names[self.seat]} has the Turn Token and is up again, so everyone reinforces."


class Attacked(Event, frozen=True):
    tone = "major"
    seat: int
    fight: Fight
    owner: int

    def text(self, names: Names) -> str:
        fight = self.fight
        borrowed = f"{names[self.owner]}'s " if self.owner != self.seat else ""
        return (
            f"{names[self.seat]} attacks {names[fight.seats[1]]}'s pile {fight.spots[1].pile + 1}: "
            f"{borrowed}{fight.cards[0]} against {fight.cards[1]}."
        )


class Struck(Event, frozen=True):
    fight: Fight

    def text(self, names: Names) -> str:
        fight = self.fight
        if fight.result == "animal":
            return f"{fight.cards[1]} is an animal, so it cannot fight back."
        verb = "reaches" if fight.result else "falls short of"
        return f"Attack {fight.attack} {verb} defence {fight.defence}."


class RolledCounter(Event, frozen=True):
    seat: int
    dice: tuple[int, ...]

    def text(self, names: Names) -> str:
        return f"{names[self.seat]} rolls {listing(self.dice)}."


class Countered(Event, frozen=True):
    fight: Fight

    def text(self, names: Names) -> str:
        fight = self.fight
        if fight.result == "attacker falls":
            return f"Counterattack {fight.working()} reaches defence {fight.guard}."
        return (
            f"Counterattack {fight.working()} falls short of defence {fight.guard}. "
            f"Both survive: attack {fight.attack} against counterattack {fight.counterattack}."
        )


class CalledOff(Event, frozen=True):
    def text(self, names: Names) -> str:
        return "The fight is called off, and both cards survive."


class Fell(Event, frozen=True):
    seat: int
    card: str
    pile: int

    def text(self, names: Names) -> str:
        return f"{names[self.seat]} loses {self.card} from pile {self.pile + 1}."


class Cleared(Event, frozen=True):
    seat: int
    is_empty: bool

    def text(self, names: Names) -> str:
        what = "cleared a pile" if self.is_empty else "uncovered a Last Row card"
        return f"{names[self.seat]} has {what}."


class TokensChanged(Event, frozen=True):
    seat: int
    by: int
    total: int

    def text(self, names: Names) -> str:
        tokens = plural(abs(self.by), "damage token")
        verb = "takes" if self.by > 0 else "returns"
        return f"{names[self.seat]} {verb} {tokens}: {self.total} of {MOST_TOKENS}."


class Picked(Event, frozen=True):
    tone = "major"
    seat: int
    victim: int
    pile: int

    def text(self, names: Names) -> str:
        victim = names[self.victim]
        return f"{names[self.seat]} picks pile {self.pile + 1} for {victim}'s three tokens."


class Spared(Event, frozen=True):
    seat: int

    def text(self, names: Names) -> str:
        return f"No card can be picked, so {names[self.seat]}'s three tokens just go back."


class Played(Event, frozen=True):
    tone = "major"
    seat: int
    card: str
    says: str
    owner: int
    target: int | None

    def text(self, names: Names) -> str:
        borrowed = f"{names[self.owner]}'s " if self.owner != self.seat else ""
        target = "" if self.target in (None, self.seat) else f" on {names[self.target or 0]}"
        return f"{names[self.seat]} plays {borrowed}{self.card}{target}: {self.says}"


class Shown(Event, frozen=True):
    seat: int
    card: str
    pile: int

    def text(self, names: Names) -> str:
        return f"{names[self.seat]}'s pile {self.pile + 1} shows {self.card}."


class Marched(Event, frozen=True):
    seat: int
    pile: int
    to: int

    def text(self, names: Names) -> str:
        return f"{names[self.seat]} moves a card from pile {self.pile + 1} to pile {self.to + 1}."


class CouldNotAttack(Event, frozen=True):
    tone = "major"
    seat: int
    has_attacker: bool

    def text(self, names: Names) -> str:
        why = "no target, and passes" if self.has_attacker else "only animals on top"
        return f"{names[self.seat]} has {why}."


class KnockedOut(Event, frozen=True):
    tone = "major"
    seat: int

    def text(self, names: Names) -> str:
        return f"{names[self.seat]} has lost the monarch and is out."


class TokenMoved(Event, frozen=True):
    tone = "minor"
    seat: int

    def text(self, names: Names) -> str:
        return f"The Turn Token goes to {names[self.seat]}."


class Won(Event, frozen=True):
    tone = "heading"
    winners: tuple[int, ...]

    def text(self, names: Names) -> str:
        who = listing(names[seat] for seat in self.winners)
        return f"{who} {'wins' if len(self.winners) == 1 else 'win'}!"
