"""A logged game, to step through, annotate, chart and save."""

import numbers
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from kaijulab.engine import Drawable, Game, KaijulabError, Move, ReplayError, Setup, Viewer
from kaijulab.engine.files import StrPath, decode, read_text, write_with_backup
from kaijulab.engine.words import cite, listing, no_such, plural
from kaijulab.replay.reader import read_log
from kaijulab.replay.tree import MARKS, Log, Node, tidy_note, walk
from kaijulab.replay.writer import write_log

if TYPE_CHECKING:
    import pandas as pd
    import plotly.graph_objects as go

    from kaijulab.engine import State


class Replay(Drawable):
    """A main line of moves with notes and variations. Left last in a cell, it is a viewer.

    Move n is `replay.line[n]`, counting from 1; `replay.line[0]` is the opening.
    """

    def __init__(self, log: Log) -> None:
        self.log = log

    @classmethod
    def of(cls, game: Game[Any]) -> Self:
        if game.sampled:
            raise ReplayError("A sampled game has no log: its past is a guess.", "This game")
        return cls(Log(game.start, [Node(outcomes=game.opening.outcomes), *_nodes(game, 0)]))

    @classmethod
    def from_text(cls, text: str | bytes, source: str = "log") -> Self:
        """A replay from the content of a `.kaiju` file. Raises ReplayError."""
        try:
            text = decode(text) if isinstance(text, bytes) else text
        except KaijulabError as error:
            raise ReplayError(str(error), source) from None
        return cls(read_log(text, source))

    def __len__(self) -> int:
        return len(self.log.line) - 1

    def __bool__(self) -> bool:
        return True

    def __repr__(self) -> str:
        return f"<Replay {cite(self.title)}: {plural(len(self), 'move')}>"

    @property
    def setup(self) -> Setup[Any, Any]:
        return self.log.start.setup

    @property
    def line(self) -> list[Node]:
        return self.log.line

    @property
    def tags(self) -> dict[str, str]:
        """The header's free text: "title", "date" and "seats"."""
        return self.log.tags

    @property
    def title(self) -> str:
        return self.tags.get("title") or f"{self.setup.rules.title}: {listing(self.setup.names)}"

    def game_at(self, move: int, seed: int | None = None) -> Game[Any]:
        """A new Game after that many moves. Its luck follows the log's, and then `seed`."""
        self._check(move, first=0)
        outcomes = [outcome for node in self.line for outcome in node.outcomes]
        game = Game.scripted(self.log.start, outcomes, seed)
        game.play_all(node.move for node in self.line[: move + 1] if node.move)
        return game

    def annotate(
        self,
        move: int,
        note: str | None = None,
        mark: str | None = None,
        chapter: str | None = None,
    ) -> None:
        """Set the note, mark ("!", "?" and so on) or chapter heading of a move.

        Move 0, the opening, can have only a note. Raises KaijulabError.
        """
        self._check(move, first=1 if mark or chapter else 0)
        if mark and mark not in MARKS:
            raise KaijulabError(no_such("mark", mark, map(cite, MARKS)))
        node = self.line[move]
        if note is not None:
            node.note = tidy_note(note)
        if mark is not None:
            node.mark = mark
        if chapter is not None:
            node.chapter = " ".join(chapter.split()).lstrip("= ")

    def add_variation(self, move: int, moves: Iterable[Move | str], note: str = "") -> None:
        """Add a line that is played instead of that move. Raises IllegalMove."""
        self._check(move, first=1)
        game = self.game_at(move - 1)
        game.play_all([moves] if isinstance(moves, str) else moves)
        variation = _nodes(game, move - 1)
        if not variation:
            raise KaijulabError("A variation needs at least one move.")
        variation[0].note = tidy_note(note)
        self.line[move].variations.append(variation)

    def to_text(self) -> str:
        """The content of its `.kaiju` file."""
        return write_log(self.log)

    def save(self, path: StrPath) -> Path:
        """Write a `.kaiju` file. Other content there is kept as a backup. Raises ReplayError."""
        file = Path(path).expanduser().resolve()
        try:
            data = self.to_text().encode()
            self.from_text(data, f"{path} would not load again")
            file.parent.mkdir(parents=True, exist_ok=True)
            write_with_backup(file, data)
        except (OSError, UnicodeEncodeError) as error:
            cause = getattr(error, "strerror", None) or error
            raise ReplayError(f"It cannot be saved: {cause}.", str(path)) from None
        return file

    def states(self, seat: Viewer = None) -> Iterator["State"]:
        """The state after each move, from 0, as `seat` knew it. Each is a copy."""
        state, view = self.log.start.copy(), self.setup.rules.view_type
        for _ in walk(state, self.line):
            yield view.of(state, seat).state

    def to_frame(self, seat: Viewer = None) -> "pd.DataFrame":
        """A row per move, seat and measure.

        `value` is missing where cards are unknown, and `seat` for a measure of the whole table.
        """
        import pandas as pd

        of_table = {measure.name for measure in self.setup.rules.measures if measure.of_table}
        rows = [
            (move, None if measure in of_table else number, measure, value)
            for move, state in enumerate(self.states(seat))
            for measure, values in self.setup.rules.measure(state).items()
            for number, value in enumerate(values)
        ]
        frame = pd.DataFrame(rows, columns=["move", "seat", "measure", "value"])
        return frame.astype({"seat": "Int64", "value": "Float64"}).convert_dtypes()

    def timeline(self, seat: Viewer = None) -> "go.Figure":
        """Every measure, move by move, as a Plotly figure."""
        from kaijulab.display.chart import Figure
        from kaijulab.display.timeline import timeline

        return Figure(timeline(list(self.states(seat)), self.setup.rules.measures))

    def _check(self, move: int, first: int) -> None:
        if not isinstance(move, numbers.Integral) or not first <= move <= len(self):
            raise KaijulabError(f"Choose a move from {first} to {len(self)}, not {cite(move)}.")


def _nodes(game: Game[Any], since: int) -> list[Node]:
    return [Node(turn.decision, turn.move, turn.outcomes) for turn in game.history[since:]]


def load_replay(path: StrPath) -> Replay:
    """Open a `.kaiju` file. Raises ReplayError, which names the file, line and cause."""
    try:
        text = read_text(path)
    except KaijulabError as error:
        raise ReplayError(str(error), str(path)) from None
    return Replay.from_text(text, str(path))
