"""The two kinds of luck: rolling dice and drawing cards."""

from collections.abc import Sequence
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
        _check_count(values, self.count(state), "result")
        faces, rolled = self.faces(state), []
        for value in values:
            face = value if value in faces else find(value, faces)
            if face is None:
                raise ImpossibleOutcome(no_such("result", value, dict.fromkeys(faces)))
            rolled.append(face)
        return tuple(rolled)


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
        deck = self.deck(state)
        _check_count(values, min(self.count(state), len(deck)), "card")
        try:
            deck.draw(values)
        except ImpossibleOutcome:
            known = UNKNOWN, *deck.bag, *(placed.card for placed in deck.top + deck.under)
            values = [find(value, known) or value for value in values]
            deck.draw(values)
        if self.face_up and UNKNOWN in values:
            raise ImpossibleOutcome(f"These cards are face up, so none can be {cite(UNKNOWN)}.")
        return tuple(values)


class DealEach(Draw[S], frozen=True):
    """One card face up for each seat, in seat order."""

    face_up = True

    def count(self, state: S) -> int:
        return len(state.setup.names)


def _check_count(values: Sequence[str], count: int, noun: str) -> None:
    if len(values) != count:
        raise ImpossibleOutcome(f"This needs {plural(count, noun)}, not {len(values)}.")
