"""The two kinds of luck: rolling dice and drawing cards."""

from collections.abc import Sequence
from itertools import repeat
from random import Random
from typing import ClassVar, TypeVar

from kaijulab.engine.deck import Deck, pick_index
from kaijulab.engine.errors import ImpossibleOutcome
from kaijulab.engine.hidden import UNKNOWN
from kaijulab.engine.state import State
from kaijulab.engine.steps import Chance
from kaijulab.engine.words import cite, find, no_such, plural

S = TypeVar("S", bound=State)


class Roll(Chance[S], frozen=True):
    """Dice whose faces are equally likely. A face may be listed twice."""

    def faces(self, state: S) -> Sequence[str]:
        raise NotImplementedError

    def count(self, state: S) -> int:
        return 1

    def sample(self, state: S, rng: Random) -> tuple[str, ...]:
        faces = self.faces(state)
        rolled: tuple[str, ...] = ()
        for _ in range(self.count(state)):
            rolled += (faces[pick_index(rng, len(faces))],)
        return rolled

    def check(self, state: S, values: Sequence[str]) -> tuple[str, ...]:
        if len(values) != self.count(state):
            raise _miscount(values, self.count(state), "result")
        faces = self.faces(state)
        for value in values:
            if value not in faces:
                return tuple(map(_face, values, repeat(faces)))
        return tuple(values)


class Draw(Chance[S], frozen=True):
    """Cards from a deck. `apply` takes them off it, with `Deck.draw`."""

    face_up: ClassVar[bool] = False
    """Everyone sees these cards, so a log cannot leave them unknown."""

    def deck(self, state: S) -> Deck:
        raise NotImplementedError

    def count(self, state: S) -> int:
        return 1

    def sample(self, state: S, rng: Random) -> tuple[str, ...]:
        return self.deck(state).choose(self.count(state), rng)

    def check(self, state: S, values: Sequence[str]) -> tuple[str, ...]:
        deck, count = self.deck(state), self.count(state)
        if len(values) != count and len(values) != min(count, len(deck)):
            raise _miscount(values, min(count, len(deck)), "card")
        try:
            deck.draw(values)
        except ImpossibleOutcome:
            values = _respelled(values, deck)
            deck.draw(values)
        if self.face_up and UNKNOWN in values:
            raise ImpossibleOutcome(f"These cards are face up, so none can be {cite(UNKNOWN)}.")
        return tuple(values)


class DealEach(Draw[S], frozen=True):
    """One card face up for each seat, in seat order."""

    face_up = True

    def count(self, state: S) -> int:
        return len(state.setup.names)


def _face(value: str, faces: Sequence[str]) -> str:
    if face := find(value, faces):
        return face
    raise ImpossibleOutcome(no_such("result", value, dict.fromkeys(faces)))


def _respelled(values: Sequence[str], deck: Deck) -> list[str]:
    known = UNKNOWN, *deck.bag, *(placed.card for placed in deck.top + deck.under)
    return [find(value, known) or value for value in values]


def _miscount(values: Sequence[str], count: int, noun: str) -> ImpossibleOutcome:
    return ImpossibleOutcome(f"This needs {plural(count, noun)}, not {len(values)}.")
