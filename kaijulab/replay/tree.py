"""The moves of a log, with their notes and variations."""

import numbers
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from kaijulab.engine import Decision, Event, KaijulabError, Move, Outcome, State
from kaijulab.engine.words import cite, no_such

MAX_MOVES = 50_000
MAX_DEPTH = 20
MAX_HIGHLIGHTS = 50
MARKS = ("!", "?", "!!", "??", "!?", "?!")
TOO_DEEP = f"Variations are nested deeper than the limit of {MAX_DEPTH}."

Place = int | tuple[int, ...]
"""A move of the main line, or a path: (12, 0, 14) is move 14 in move 12's first variation."""


class Question(Struct, frozen=True):
    """Stops a replay before a move, until the viewer has picked one."""

    prompt: str
    answers: tuple[Move, ...] = ()
    """The right moves. With none, the right move is the one that was played."""


class Stranded(Struct, frozen=True):
    """Lines of a log that cannot be played as it stands. They are kept, to be corrected."""

    lines: tuple[str, ...]
    reason: str
    is_rest: bool = False
    """It is all that is left of the main line, and not a variation or an annotation."""


class Node(Struct, gc=False):
    """One move and the luck that followed it. A log's opening is a Node without a move."""

    decision: Decision[Any] | None = None
    move: Move | None = None
    outcomes: tuple[Outcome, ...] = ()
    note: str = ""
    mark: str = ""
    chapter: str = ""
    """A heading that comes before this move."""
    variations: "list[list[Node]]" = []
    """Lines of play that start instead of this move."""
    highlights: tuple[str, ...] = ()
    """Pieces to light up, by their names on the board."""
    question: Question | None = None
    stranded: tuple[Stranded, ...] = ()

    @property
    def rest(self) -> Stranded | None:
        """What the log has after this move, if that cannot be played."""
        return next((each for each in self.stranded if each.is_rest), None)


class Log(Struct):
    """All that a `.kaiju` file holds. `line[0]` is the opening, so `line[n]` is move n."""

    start: State
    line: list[Node]
    tags: dict[str, str] = {}


class Spot(NamedTuple):
    """Where a move is in the tree."""

    line: list[Node]
    at: int
    past: list[Node]
    """The moves that lead to `line`, from the opening on."""
    path: tuple[int, ...]
    """What comes before the move's number in its Place."""

    @property
    def node(self) -> Node:
        return self.line[self.at]

    @property
    def move(self) -> int:
        return len(self.past) + self.at

    @property
    def place(self) -> Place:
        return (*self.path, self.move) if self.path else self.move

    def enter(self, number: int) -> "Spot":
        """The first move of one of this move's variations. Raises KaijulabError."""
        known = range(len(self.node.variations))
        if not isinstance(number, numbers.Integral) or number not in known:
            raise KaijulabError(f"Move {self.move}: {no_such('variation', number, known)}")
        past = self.past + self.line[: self.at]
        return Spot(self.node.variations[number], 0, past, (*self.path, self.move, number))


def locate(log: Log, place: Place, first: int = 0) -> Spot:
    """The move at a place, which must be move `first` or later. Raises KaijulabError."""
    path = place if isinstance(place, tuple) else (place,)
    if len(path) % 2 == 0:
        raise KaijulabError(f"A path is a move, a variation, a move and so on, not {cite(place)}.")
    spot = Spot(log.line, 0, [], ())
    for depth, move in enumerate(path[::2]):
        if depth:
            spot = spot.enter(path[2 * depth - 1])
        low, high = max(first, len(spot.past)), len(spot.past) + len(spot.line) - 1
        if not isinstance(move, numbers.Integral) or not low <= move <= high:
            raise KaijulabError(f"Choose a move from {low} to {high}, not {cite(move)}.")
        spot = spot._replace(at=int(move) - len(spot.past))
    return spot


def require_whole(last: Node) -> None:
    """A line cannot be moved or lengthened while its end is stranded."""
    if last.rest:
        raise KaijulabError("First correct or delete the entries that cannot be played.")


def graft(spot: Spot, nodes: Sequence[Node]) -> Spot:
    """Continue from a move with these, reusing any that are there. Gives the last one's spot."""
    for count, node in enumerate(nodes):
        after = spot._replace(at=spot.at + 1)
        if after.at == len(spot.line):
            require_whole(spot.node)
            spot.line.extend(nodes[count:])
            return spot._replace(at=len(spot.line) - 1)
        for way in after, *map(after.enter, range(len(after.node.variations))):
            if (way.node.move, way.node.outcomes) == (node.move, node.outcomes):
                spot = way
                break
        else:
            return branch(after, nodes[count:])
    return spot


def branch(spot: Spot, nodes: Sequence[Node]) -> Spot:
    """Add a variation to a move. Gives the spot of the variation's last move."""
    if len(spot.path) // 2 >= MAX_DEPTH:
        raise KaijulabError(TOO_DEEP)
    spot.node.variations.append(list(nodes))
    return spot.enter(len(spot.node.variations) - 1)._replace(at=len(nodes) - 1)


def promote(spot: Spot, number: int) -> None:
    """Swap a variation with the line that it branches from."""
    variation, old = spot.enter(number).line, spot.line[spot.at :]
    if len(spot.path) // 2 + 1 + _depth(old[1:]) > MAX_DEPTH:
        raise KaijulabError(TOO_DEEP)
    require_whole(old[-1])
    others = [each for each in old[0].variations if each is not variation]
    old[0].variations = []
    variation[0].variations[:0] = [old, *others]
    spot.line[spot.at :] = variation


def _depth(line: Sequence[Node]) -> int:
    return max((1 + _depth(each) for node in line for each in node.variations), default=0)


def walk(state: State, line: list[Node]) -> Iterator[tuple[Node, list[Event]]]:
    """Play a line on `state`, pausing after each node with the events that it caused."""
    for node in line:
        events: list[Event] = []
        state.redo(node.move, node.outcomes, events.append)
        yield node, events


def tidy_note(text: str) -> str:
    """A note as a log keeps it: no blank lines at its ends and no spaces at the ends of lines."""
    return "\n".join(line.rstrip() for line in text.splitlines()).strip("\n")
