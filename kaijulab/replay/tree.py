"""The moves of a log, with their notes and variations."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from kaijulab.engine import Decision, Event, Move, Outcome, State

MAX_MOVES = 50_000
MAX_DEPTH = 20
MARKS = ("!", "?", "!!", "??", "!?", "?!")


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


class Log(Struct):
    """All that a `.kaiju` file holds. `line[0]` is the opening, so `line[n]` is move n."""

    start: State
    line: list[Node]
    tags: dict[str, str] = {}


def walk(state: State, line: list[Node]) -> Iterator[tuple[Node, list[Event]]]:
    """Play a line on `state`, pausing after each node with the events that it caused."""
    for node in line:
        events: list[Event] = []
        state.redo(node.move, node.outcomes, events.append)
        yield node, events


def tidy_note(text: str) -> str:
    """A note as a log keeps it: no blank lines at its ends and no spaces at the ends of lines."""
    return "\n".join(line.rstrip() for line in text.splitlines()).strip("\n")
