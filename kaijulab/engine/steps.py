"""The three kinds of pending step, and the moves and events that pass through them.

All are immutable, so a copied State shares them. A step holds no secrets: every View
shows the whole stack.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import ClassVar, Generic, Self, TypeVar

from msgspec import Struct

from kaijulab.engine.errors import IllegalMove
from kaijulab.engine.hidden import Viewer
from kaijulab.engine.rule import TURN_ORDER
from kaijulab.engine.words import cite, quote, split_list

S = TypeVar("S")
Names = Sequence[str]


class Move(Struct, frozen=True, gc=False):
    """One small choice. `str(move)` is its notation in a log."""

    def masked(self) -> Self:
        """The move as the other seats see it."""
        return self

    def __repr__(self) -> str:
        return f"<Move {self}>"


class Event(Struct, frozen=True, gc=False):
    """Something that happened, with the numbers behind it. Text is built only on demand."""

    tone: ClassVar[str] = "plain"
    """How narration shows it: "plain", "minor", "major" or "heading"."""

    def text(self, names: Names) -> str:
        raise NotImplementedError

    def seen_by(self, viewer: Viewer) -> "Event | None":
        """The event without what `viewer` may not know; None if nothing is left to tell."""
        return self


Emit = Callable[[Event], None]


class Step(Struct, Generic[S], frozen=True, gc=False, tag=True, tag_field="step"):
    """Something that is still to happen."""

    # Every move tests these, and a flag is quicker to test than a class.
    automatic: ClassVar[bool] = False
    is_chance: ClassVar[bool] = False

    def moves(self, state: S) -> tuple[Move, ...]:
        return ()

    def run(self, state: S, emit: Emit) -> None:
        raise NotImplementedError


class Automatic(Step[S], frozen=True):
    """A step that needs nobody's choice and no luck. It has only to `run`."""

    automatic = True


class Decision(Step[S], frozen=True):
    """A question to one seat."""

    seat: int

    simultaneous: ClassVar[bool] = False
    """The seats choose in secret, so at a real table nobody would wait for the others."""
    continues: ClassVar[bool] = False
    """It carries on the action that this seat's last move began."""
    decline: ClassVar[Move | None] = None
    """The move that lets a reaction go by. A log may leave it out."""

    def team(self, state: S) -> Sequence[int]:
        """Every seat that may answer. A table prefers one that a person plays."""
        return (self.seat,)

    def prompt(self, state: S) -> str:
        """What is asked, to follow the seat's name: "choose a city". It is public."""
        raise NotImplementedError

    def moves(self, state: S) -> tuple[Move, ...]:
        """The legal moves: at least one, and none twice."""
        raise NotImplementedError

    def default(self, state: S) -> Move | None:
        """The answer that the built-in bots give, if this asks about the real world."""
        return None

    def allows(self, state: S, move: Move) -> bool:
        """Whether one move is legal. Override it to spare a log's reader from listing them all."""
        return move in self.moves(state)

    def apply(self, state: S, move: Move, emit: Emit) -> None:
        """Carry out a legal move. The step is already off the stack."""
        raise NotImplementedError

    def refusal(self, state: S, move: Move) -> IllegalMove:
        """Why a move is not among the legal ones, told from what the seat knows."""
        return IllegalMove(f"{cite(move)} does not fit: now {self.prompt(state)}.", TURN_ORDER)


class Chance(Step[S], frozen=True):
    """A roll or a draw. Its outcome is a tuple of faces or cards, each a string."""

    is_chance = True

    def label(self, names: Names) -> str:
        """What is rolled or drawn, as a log heads it."""
        raise NotImplementedError

    def sample(self, state: S, rng: Random) -> tuple[str, ...]:
        raise NotImplementedError

    def check(self, state: S, values: Sequence[str]) -> tuple[str, ...]:
        """Entered values in their proper spelling. Raises ImpossibleOutcome."""
        raise NotImplementedError

    def apply(self, state: S, values: tuple[str, ...], emit: Emit) -> None:
        raise NotImplementedError

    def read(self, text: str) -> Sequence[str]:
        return split_list(text)

    def write(self, values: Sequence[str]) -> str:
        return ", ".join(map(quote, values))
