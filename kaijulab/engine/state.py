"""A position: mutable, picklable and cheap to copy, with no generator and no history."""

from collections import deque
from collections.abc import Iterable
from functools import cache
from random import Random
from typing import Any, Self, TypeVar

from msgspec import Struct

from kaijulab.engine.drawable import Drawable
from kaijulab.engine.errors import IllegalMove, UnreadableMove
from kaijulab.engine.rule import GAME_OVER, TURN_ORDER
from kaijulab.engine.setup import Setup
from kaijulab.engine.steps import Chance, Decision, Emit, Event, Move, Step
from kaijulab.engine.words import cite

T = TypeVar("T", bound=Struct)

CHANCE = -1
"""The value of `to_move` while dice or cards are waiting to be entered."""


class Outcome(Struct, frozen=True, gc=False):
    """How one chance step came out."""

    step: Chance[Any]
    values: tuple[str, ...]


ignore: Emit = deque[Event](maxlen=0).append
"""Where events go when nobody is listening. It is quicker than an empty function."""


def copies(seats: Iterable[T]) -> list[T]:
    """Shallow copies of Structs, which are independent if every field is immutable."""
    return [each.__copy__() for each in seats]  # type: ignore[attr-defined]


@cache
def _clockwise(seats: int) -> list[tuple[int, ...]]:
    return [(*range(first, seats), *range(first)) for first in range(seats + 1)]


class State(Struct, Drawable):
    """The base of each game's state. The last of `steps` is what happens next.

    Its methods trust their caller, for speed. `Game` is the one that checks.
    """

    setup: Setup[Any, Any]
    cards: Any
    """The same as `setup.pack.cards`, which the rules look at too often to go the long way."""
    steps: list[Step[Any]]

    def __repr__(self) -> str:
        return f"<State of {self.setup.rules.title}: {self.status()}>"

    def copy(self) -> Self:
        """An independent copy. A subclass also copies its own mutable fields."""
        twin: Self = self.__copy__()  # type: ignore[attr-defined]
        twin.steps = self.steps.copy()
        return twin

    def then(self, *steps: Step[Any]) -> None:
        """Make these steps happen next, in order, before whatever is already pending."""
        self.steps += steps[::-1]

    @property
    def seats(self) -> range:
        return range(len(self.setup.names))

    def clockwise(self, first: int) -> tuple[int, ...]:
        """Every seat, starting from this one. One past the last seat is the first."""
        return _clockwise(len(self.setup.names))[first]

    @property
    def is_over(self) -> bool:
        return not self.steps

    @property
    def decision(self) -> Decision[Any] | None:
        """The question that a seat is being asked, if one is."""
        step = self.steps[-1] if self.steps else None
        return step if isinstance(step, Decision) else None

    @property
    def chance(self) -> Chance[Any] | None:
        """The roll or draw that is due, if one is."""
        step = self.steps[-1] if self.steps else None
        return step if isinstance(step, Chance) else None

    @property
    def to_move(self) -> int | None:
        if not self.steps:
            return None
        step = self.steps[-1]
        return step.seat if isinstance(step, Decision) else CHANCE

    def status(self) -> str:
        """What the game is waiting for, in a few public words."""
        if decision := self.decision:
            return f"{self.setup.names[decision.seat]} to {decision.prompt(self)}"
        if chance := self.chance:
            return f"waiting for {chance.label(self.setup.names)}"
        return "game over"

    def legal_moves(self) -> tuple[Move, ...]:
        return self.steps[-1].moves(self) if self.steps else ()

    def check(self, move: Move | str, legal: tuple[Move, ...]) -> Move:
        """The one of `legal`, this state's legal moves, that is meant. Raises IllegalMove."""
        if isinstance(move, str):
            move = self.setup.rules.reader(self.setup.pack)(move)
        elif not isinstance(move, Move):
            raise UnreadableMove(f"{cite(move)} is not a move. Give a legal move or its notation.")
        if move in legal:
            return move
        if decision := self.decision:
            raise decision.refusal(self, move)
        if self.steps:
            raise IllegalMove(f"No seat is to move: the game is {self.status()}.", TURN_ORDER)
        raise IllegalMove("The game is over.", GAME_OVER)

    def apply(self, move: Move, emit: Emit = ignore) -> None:
        """Play a legal move, and run on to the next decision or chance step."""
        steps = self.steps
        steps.pop().apply(self, move, emit)  # type: ignore[attr-defined]
        while steps and steps[-1].automatic:
            steps.pop().run(self, emit)

    def resolve(self, values: tuple[str, ...], emit: Emit = ignore) -> None:
        """Give the pending chance step a possible outcome, and run on likewise."""
        steps = self.steps
        steps.pop().apply(self, values, emit)  # type: ignore[attr-defined]
        while steps and steps[-1].automatic:
            steps.pop().run(self, emit)

    def settle(self, emit: Emit = ignore) -> None:
        """Run automatic steps until a choice or luck is needed."""
        steps = self.steps
        while steps and steps[-1].automatic:
            steps.pop().run(self, emit)

    def roll_on(self, rng: Random, emit: Emit = ignore) -> None:
        """Resolve chance at random until a seat is to move or the game is over."""
        while chance := self.chance:
            self.resolve(chance.sample(self, rng), emit)

    def redo(self, move: Move | None, outcomes: Iterable[Outcome], emit: Emit = ignore) -> None:
        """Repeat a recorded move (None for a game's opening) with the luck that followed it."""
        if move is None:
            self.settle(emit)
        else:
            self.apply(move, emit)
        for outcome in outcomes:
            self.resolve(outcome.values, emit)
