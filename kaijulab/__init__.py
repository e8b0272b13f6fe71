"""Learn a tabletop game, study a logged one and teach probability with it.

Importing this package, and playing a game, load no plotting or widget library.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from kaijulab.bots import Bot, simulate
from kaijulab.engine import (
    CHANCE,
    Game,
    IllegalMove,
    ImpossibleOutcome,
    KaijulabError,
    Move,
    PackError,
    ReplayError,
    SetupError,
    State,
    UnreadableMove,
    View,
)
from kaijulab.games import REGISTRY, new_game
from kaijulab.replay import Replay, load_replay

if TYPE_CHECKING:
    from kaijulab.display.launcher import Launcher
    from kaijulab.display.table import Table
    from kaijulab.display.viewer import ReplayViewer

GAMES = tuple(REGISTRY)
"""The games' names, for `new_game`, `play` and `simulate`."""

__all__ = [
    "CHANCE",
    "GAMES",
    "Game",
    "IllegalMove",
    "ImpossibleOutcome",
    "KaijulabError",
    "Move",
    "PackError",
    "Replay",
    "ReplayError",
    "SetupError",
    "State",
    "UnreadableMove",
    "View",
    "gallery",
    "load_replay",
    "new_game",
    "play",
    "record",
    "simulate",
    "start",
]


def play(
    game: "str | Game[Any]",
    seats: Sequence[str | Bot] | None = None,
    *,
    names: Sequence[str] | None = None,
    pace: float = 0.9,
    **setup: Any,
) -> "Table":
    """A table to play at by clicking. Its `.game` is live.

    `game` is a game's name, or a Game to carry on with. Each seat is "you", "greedy",
    "search", "random" or a function from a view and its legal moves to a move; several "you"
    share the screen. Bots wait `pace` seconds before a move that can be seen. Other keywords
    go to `new_game`. Raises SetupError.
    """
    from kaijulab.display.table import open_table

    return open_table(game, seats, names, pace, setup)


def record(game: str = GAMES[0]) -> "ReplayViewer":
    """A board for entering a game from a real table. Its `.replay` is live."""
    from kaijulab.display.viewer import open_recorder

    return open_recorder(game)


def gallery() -> "Launcher":
    """The library of replays, your latest studies, and a button that opens a file."""
    from kaijulab.display.gallery import Gallery
    from kaijulab.display.launcher import Launcher

    return Launcher(Gallery)


def start() -> "Launcher":
    """A form that starts a game, resumes one or opens a replay."""
    from kaijulab.display.launcher import Launcher

    return Launcher()
