"""What happens in a game of Arrr!!!, with its working."""

from typing import TYPE_CHECKING, Self

from kaijulab.engine import UNKNOWN, Event, Viewer, sees
from kaijulab.engine.steps import Names
from kaijulab.engine.words import listing, plural
from kaijulab.games.arrr.scoring import Score
from kaijulab.games.arrr.state import Pending, Stake, Throw
from kaijulab.games.arrr.symbols import TURNS_EACH, DeckName, Stat

if TYPE_CHECKING:
    from kaijulab.games.arrr.cards import Exploration, Usable


def _successes(count: int) -> str:
    return plural(count, "success", "successes")


class TurnBegan(Event, frozen=True):
    tone = "heading"
    seat: int
    round: int

    def text(self, names: Names) -> str:
        return f"{names[self.seat]}, turn {self.round} of {TURNS_EACH}"


class Drew(Event, frozen=True):
    tone = "minor"
    seat: int
    deck: DeckName
    cards: tuple[str, ...]

    def text(self, names: Names) -> str:
        count = plural(len(self.cards), "crew card" if self.deck == "crew" else "event")
        return (
            f"{names[self.seat]} draws {count if UNKNOWN in self.cards else listing(self.cards)}."
        )

    def seen_by(self, viewer: Viewer) -> Self:
        if sees(viewer, self.seat):
            return self
        return type(self)(self.seat, self.deck, (UNKNOWN,) * len(self.cards))


class Paid(Event, frozen=True):
    """Pieces came from the reserve or, if `amount` is negative, went to it."""

    seat: int
    amount: int
    total: int

    def text(self, names: Names) -> str:
        verb, amount = "takes" if self.amount >= 0 else "loses", plural(abs(self.amount), "Piece")
        return f"{names[self.seat]} {verb} {amount}, and has {self.total}."


class TestBegan(Event, frozen=True):
    seat: int
    stat: Stat
    printed: int
    difficulty: int

    def text(self, names: Names) -> str:
        change = self.difficulty - self.printed
        working = f"{self.printed} {'+' if change > 0 else '−'} {abs(change)} = " * bool(change)
        return f"{self.stat.capitalize()} test, difficulty {working}{self.difficulty}."


class Threw(Event, frozen=True):
    seat: int
    dice: int
    successes: int
    throw: Throw

    def text(self, names: Names) -> str:
        throw, dice = self.throw, plural(self.dice, "die", "dice")
        earlier = throw.successes - self.successes
        working = f"{earlier} + {self.successes} = " * (len(throw.faces) > self.dice)
        goal = f" of the {throw.difficulty} needed" * (0 < throw.difficulty > throw.successes)
        return f"{names[self.seat]} throws {dice}: {working}{_successes(throw.successes)}{goal}."


class Turned(Event, frozen=True):
    seat: int
    dice: int
    throw: Throw

    def text(self, names: Names) -> str:
        dice, total = plural(self.dice, "die", "dice"), _successes(self.throw.successes)
        return f"{names[self.seat]} turns {dice} to the jolly: {total}."


class Conquered(Event, frozen=True):
    tone = "major"
    seat: int
    card: "Exploration"
    pieces: int

    def text(self, names: Names) -> str:
        card = self.card
        prize = f"one of the {card.collection}" if card.collection else f"{card.fame} fame"
        printed = f" (the card says {card.pieces})" * (self.pieces != card.pieces)
        pieces = f" and {plural(self.pieces, 'Piece')}{printed}" * bool(self.pieces or printed)
        return f"{names[self.seat]} conquers {card.name}: {prize}{pieces}."


class Challenged(Event, frozen=True):
    tone = "major"
    seat: int
    stat: Stat
    claim: Stake

    def text(self, names: Names) -> str:
        rival, stat = names[self.claim.owner], self.stat.capitalize()
        return f"{names[self.seat]} challenges {rival} in {stat}, for {self.claim}."


class Settled(Event, frozen=True):
    """The end of a challenge. Nobody has won a draw."""

    tone = "major"
    seat: int | None
    successes: tuple[int, ...]
    prize: Stake | None

    def text(self, names: Names) -> str:
        tally = f"{max(self.successes)} to {min(self.successes)}"
        if self.seat is None:
            return f"A draw, {tally}: each takes their stake back."
        return f"{names[self.seat]} wins, {tally}, and takes {self.prize or 'nothing'}."


class Piled(Event, frozen=True):
    seat: int
    pending: Pending
    card: "Usable"

    def text(self, names: Names) -> str:
        pending = self.pending
        verb = "plays" if pending.source == "event" else "uses"
        target = f" on {names[pending.target]}" * (pending.target != self.seat)
        return f"{names[self.seat]} {verb} {pending.card}{target}: {self.card.effect_text}"


class Scored(Event, frozen=True):
    seat: int
    team: tuple[int, ...]
    score: Score

    def text(self, names: Names) -> str:
        who = listing(names[seat] for seat in self.team)
        return f"{who} {'score' if len(self.team) > 1 else 'scores'} {self.score.working()}."


class Won(Event, frozen=True):
    tone = "heading"
    winners: tuple[int, ...]
    tie_break: str

    def text(self, names: Names) -> str:
        who = listing(names[seat] for seat in self.winners)
        how = f", level on points but with more {self.tie_break}" * bool(self.tie_break)
        return f"{who} {'wins' if len(self.winners) == 1 else 'win'}{how}!"
