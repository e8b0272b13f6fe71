"""What the conformance suite needs to know about a game, written without its `hide`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass


def top_score_wins(game):
    return {game.scores[seat] for seat in game.winners} == {max(game.scores)}


@dataclass
class Subject:
    name: str
    setups: Sequence[tuple[int, Mapping]]
    """Player counts and options. Between them they use every count and every option."""
    census: Callable
    """A state's components, counted wherever they are."""
    probes: tuple[str, ...]
    """Moves to try everywhere, legal or not."""
    twin: Callable | None
    """The game's line with one card changed that a seat has not seen, or None."""
    ended_well: Callable = top_score_wins
    """Whether a finished game has the right winners."""
    stride: float = 1
    """Scales the gaps between the moves that are checked: lower for a game of few moves."""
