"""What a game tells the engine about itself."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from kaijulab.engine.errors import UnreadableMove
from kaijulab.engine.hidden import Viewer
from kaijulab.engine.packs import Pack
from kaijulab.engine.rule import Rule
from kaijulab.engine.setup import Setup
from kaijulab.engine.state import State
from kaijulab.engine.steps import Move
from kaijulab.engine.view import View
from kaijulab.engine.words import cite, fold

S = TypeVar("S", bound=State)

_MAX_MOVE_LENGTH = 200


class Band(Struct, frozen=True):
    """A named range of a measure's values, both ends included."""

    label: str
    low: int
    high: int


class Measure(Struct, frozen=True):
    """A number that a timeline follows. Neighbours with the same title share a row."""

    name: str
    title: str
    of_table: str = ""
    """The label of its one line, if it belongs to the table and not to each seat."""
    bands: tuple[Band, ...] = ()
    """Shaded behind its lines, from calm to dangerous."""
    mark: str = ""
    """What `Rules.marks` counts for it, such as "knockout"."""
    height: float = 1
    """Its row's height, relative to the others."""
    minor: bool = False
    """Drawn by `Replay.timeline`, and left out of the viewer, where room is short."""


def leaders(ranks: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """The seats that share the best rank, each rank being a score and then its tie-breaks.

    >>> leaders([(9, 2), (9, 3), (4, 5), (9, 3)])
    (1, 3)
    """
    best = max(ranks)
    return tuple([seat for seat, rank in enumerate(ranks) if rank == best])


class Rules(Generic[S]):
    """A game. A subclass has no fields, so its instances are all equal and pickle by name."""

    name: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    package: ClassVar[str]
    """Holds `packs/`, and the modules `board` and `greedy`, which are loaded when needed."""
    players: ClassVar[range]
    packs: ClassVar[tuple[str, ...]]
    """The shipped packs, oldest first."""
    summaries: ClassVar[tuple[Rule, ...]]
    measures: ClassVar[tuple[Measure, ...]]
    options_type: ClassVar[type[Struct]]
    cards_type: ClassVar[type[Struct]]
    position_type: ClassVar[type[Struct]]
    seat_type: ClassVar[type[Struct]]
    view_type: ClassVar[type[View[Any]]] = View
    has_secrets: ClassVar[bool] = True
    """Seats keep things from each other, so people who share a screen take turns at it."""
    move_cap: ClassVar[int] = 10_000
    """Where a simulation gives a game up as unfinished."""

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other)

    def __hash__(self) -> int:
        return hash(type(self))

    def start(self, setup: Setup[Any, Any]) -> S:
        """The state before anything has happened, or at `setup.position`. Raises SetupError."""
        raise NotImplementedError

    def parse(self, pack: Pack[Any], text: str) -> Move:
        """The move that folded text spells, legal or not. Raises UnreadableMove."""
        raise NotImplementedError

    def hide(self, state: S, viewer: Viewer) -> None:
        """Turn every card that `viewer` may not know into UNKNOWN, in place."""
        raise NotImplementedError

    def redeal(self, state: S, rng: Random) -> None:
        """Turn every UNKNOWN card into one that it could be, in place."""
        raise NotImplementedError

    def scores(self, state: S) -> tuple[int, ...]:
        raise NotImplementedError

    def winners(self, state: S) -> tuple[int, ...]:
        """The winning seats of a finished game."""
        raise NotImplementedError

    def measure(self, state: S) -> Mapping[str, Sequence[float | None]]:
        """Each measure's value for each seat, or the table's one value; None where hidden."""
        raise NotImplementedError

    def marks(self, state: S) -> Mapping[str, Sequence[int]]:
        """For each measure with a `mark`, a running count per line. A rise is marked."""
        return {}

    def targets(self, state: S) -> Mapping[str, int]:
        """The value to reach, for each measure that has one."""
        return {}

    def stage(self, state: S) -> str:
        """The part of the game that is under way, such as "Round 2: draft"."""
        raise NotImplementedError

    def reader(self, pack: Pack[Any]) -> Callable[[str], Move]:
        """A function from a person's text to the move it spells. That raises UnreadableMove."""
        return _reader(self.parse, pack)


@lru_cache(maxsize=16)
def _reader(parse: Callable[[Pack[Any], str], Move], pack: Pack[Any]) -> Callable[[str], Move]:
    @lru_cache(maxsize=4096)
    def read(text: str) -> Move:
        folded = fold(text)
        if len(folded) > _MAX_MOVE_LENGTH:
            raise UnreadableMove(f"{cite(text)} is too long to be a move.")
        return parse(pack, folded)

    return read
