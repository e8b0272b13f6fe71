"""Pantry: a tiny game that uses what RARRR!! does not.

Two teams (even and odd seats) take turns. The team chooses which member acts. That member
peeks at the top of the deck, or raids it, and then anyone may answer with a "nope" token,
which can itself be noped. A raid that stands scores the top card and a coin flip.
"""

from typing import ClassVar

from msgspec import Struct

from kaijulab.engine import (
    UNKNOWN,
    Automatic,
    Decision,
    Deck,
    Draw,
    Event,
    Measure,
    Move,
    Roll,
    Rule,
    Rules,
    State,
    UnreadableMove,
    sees,
)

CARDS = ("crumb", "crumb", "bun", "bun", "pie", "cake")
WORTH = {"crumb": 0, "bun": 1, "pie": 2, "cake": 4}
TURNS = 5


class Say(Move, frozen=True):
    word: str

    def __str__(self):
        return self.word


class Told(Event, frozen=True):
    seat: int
    what: str
    secret: str = ""

    def text(self, names):
        return f"{names[self.seat]} {self.what} {self.secret}".strip()

    def seen_by(self, viewer):
        return self if sees(viewer, self.seat) else Told(self.seat, self.what)


class PantryState(State):
    deck: Deck
    tokens: list[int]
    points: list[int]
    loot: tuple[str, ...] = ()

    def copy(self):
        twin = super().copy()
        twin.tokens, twin.points = self.tokens.copy(), self.points.copy()
        return twin


class ChooseMember(Decision, frozen=True):
    def team(self, state):
        return range(self.seat, len(state.tokens), 2)

    def prompt(self, state):
        return "choose who acts"

    def moves(self, state):
        return tuple(Say(f"send {seat}") for seat in self.team(state))

    def apply(self, state, move, emit):
        state.then(Act(int(move.word[-1])))


class Act(Decision, frozen=True):
    def prompt(self, state):
        return "peek or raid"

    def moves(self, state):
        return Say("peek"), Say("raid")

    def apply(self, state, move, emit):
        emit(Told(self.seat, f"tries to {move}"))
        if move.word == "peek":
            state.then(Peek(self.seat))
        else:
            state.then(Window(self.seat), Raid(self.seat))


class Window(Automatic, frozen=True):
    """Ask every other seat that has a token, in turn."""

    after: int

    def run(self, state, emit):
        seats = state.clockwise(self.after)[1:]
        state.then(*(React(seat) for seat in seats if state.tokens[seat]))


class React(Decision, frozen=True):
    decline = Say("let it be")

    def prompt(self, state):
        return "nope it or let it be"

    def moves(self, state):
        return Say("nope"), self.decline

    def apply(self, state, move, emit):
        if move.word == "nope":
            state.tokens[self.seat] -= 1
            while isinstance(state.steps[-1], React):
                state.steps.pop()
            state.then(Window(self.seat), Cancel(self.seat))


class Cancel(Automatic, frozen=True):
    seat: int

    def run(self, state, emit):
        emit(Told(self.seat, f"cancels a {type(state.steps.pop()).__name__}"))


class Peek(Draw, frozen=True):
    seat: int

    def label(self, names):
        return f"Card for {names[self.seat]}"

    def deck(self, state):
        return state.deck

    def apply(self, state, values, emit):
        known = state.deck.top[0].known_to if state.deck.top else ()
        state.deck = state.deck.draw(values).put_on_top(values[0], {*known, self.seat})
        emit(Told(self.seat, "sees", values[0]))


class Raid(Peek, frozen=True):
    face_up = True

    def apply(self, state, values, emit):
        state.deck = state.deck.draw(values)
        state.loot += values
        state.points[self.seat % 2] += WORTH[values[0]]
        emit(Told(self.seat, f"takes {values[0]}"))
        state.then(Flip(self.seat))


class Flip(Roll, frozen=True):
    seat: int

    def label(self, names):
        return "Coin"

    def faces(self, state):
        return "heads", "tails"

    def apply(self, state, values, emit):
        state.points[self.seat % 2] += values == ("heads",)


class Nothing(Struct, frozen=True):
    pass


class Pantry(Rules):
    name = "pantry"
    title = "Pantry"
    blurb = "A game for testing the engine."
    package = "tests.engine"
    players = range(2, 5, 2)
    packs = ("bare 1",)
    summaries = (Rule("raid", "Play", "Raiding", "A raid scores the top card."),)
    measures = (Measure("points", "Points"),)
    options_type = cards_type = position_type = seat_type = Nothing
    WORDS: ClassVar = ("peek", "raid", "nope", "let it be", *(f"send {n}" for n in range(4)))

    def start(self, setup):
        deck, tokens = Deck.shuffled(CARDS), [1] * len(setup.names)
        state = PantryState(setup, setup.pack.cards, [], deck, tokens, [0, 0])
        state.then(*(ChooseMember(turn % 2) for turn in range(TURNS)))
        return state

    def parse(self, pack, text):
        if text not in self.WORDS:
            raise UnreadableMove(f"{text} is not a move.")
        return Say(text)

    def hide(self, state, viewer):
        state.deck = state.deck.seen_by(viewer, len(state.tokens))

    def redeal(self, state, rng):
        state.deck = state.deck.guess_placed(rng)
        assert all(placed.card != UNKNOWN for placed in state.deck.top)

    def scores(self, state):
        return tuple(state.points[seat % 2] for seat in range(len(state.tokens)))

    def winners(self, state):
        return tuple(
            s for s, points in enumerate(self.scores(state)) if points == max(state.points)
        )

    def measure(self, state):
        return {"points": self.scores(state)}

    def stage(self, state):
        return "Raiding"


RULES = Pantry()
