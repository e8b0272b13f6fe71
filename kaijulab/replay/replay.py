"""A logged game, to step through, annotate, chart and save."""

import weakref
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, Self, TypeVar, cast

from msgspec.structs import replace

from kaijulab.engine import Drawable, Game, KaijulabError, Move, ReplayError, Setup, Viewer
from kaijulab.engine.files import StrPath, decode, read_text, write_with_backup
from kaijulab.engine.words import cite, find, listing, no_such, plural
from kaijulab.replay import corrections, mending
from kaijulab.replay.corrections import Entry
from kaijulab.replay.new_cards import with_card
from kaijulab.replay.reader import TOO_BRIGHT, read_log
from kaijulab.replay.tree import (
    MARKS,
    MAX_HIGHLIGHTS,
    Log,
    Node,
    Place,
    Question,
    Spot,
    branch,
    graft,
    locate,
    promote,
    tidy_note,
    walk,
)
from kaijulab.replay.writer import write_log

if TYPE_CHECKING:
    import pandas as pd
    import plotly.graph_objects as go

    from kaijulab.engine import State
    from kaijulab.replay.review import Review

T = TypeVar("T")


class Watcher(Protocol):
    def refresh(self) -> None: ...


class Replay(Drawable):
    """A main line of moves with notes and variations. Left last in a cell, it is a viewer.

    Move n is `replay.line[n]`, counting from 1; `replay.line[0]` is the opening. A move in a
    variation is named by a path: (12, 0, 14) is move 14 in the first variation of move 12.
    """

    def __init__(self, log: Log) -> None:
        self.log = log
        self.path: Path | None = None
        """The file that it was loaded from or last saved to."""
        self.unsaved = False
        """It has been edited since then."""
        self.watchers: weakref.WeakSet[Watcher] = weakref.WeakSet()

    def __reduce__(self) -> tuple[type[Self], tuple[Log]]:
        return type(self), (self.log,)

    @classmethod
    def of(cls, game: Game[Any]) -> Self:
        if game.sampled:
            raise ReplayError("A sampled game has no log: its past is a guess.", "This game")
        return cls(Log(game.start, [Node(outcomes=game.opening.outcomes), *_nodes(game, 0)]))

    @classmethod
    def from_text(cls, text: str | bytes, source: str = "log", partial: bool = False) -> Self:
        """A replay from the content of a `.kaiju` file. Raises ReplayError."""
        try:
            text = decode(text) if isinstance(text, bytes) else text
        except KaijulabError as error:
            raise ReplayError(str(error), source) from None
        return cls(read_log(text, source, partial))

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

    def seat_of(self, player: Viewer | str) -> Viewer:
        """The seat that a player's name means. Raises KaijulabError."""
        if not isinstance(player, str):
            return player
        if name := find(player, self.setup.names):
            return self.setup.names.index(name)
        if player == "public":
            return "public"
        raise KaijulabError(no_such("player", player, self.setup.names))

    def game_at(self, move: Place, seed: int | None = None) -> Game[Any]:
        """A new Game after that many moves. Its luck follows the log's, and then `seed`."""
        spot = locate(self.log, move)
        return self._game(spot, spot.move, seed)

    def _game(self, spot: Spot, moves: int, seed: int | None = None) -> Game[Any]:
        nodes = spot.past + spot.line
        outcomes = [outcome for node in nodes for outcome in node.outcomes]
        game = Game.scripted(self.log.start, outcomes, seed)
        game.play_all(node.move for node in nodes[: moves + 1] if node.move)
        return game

    def variation(self, move: Place, number: int = 0) -> "Replay":
        """A copy, without variations, of the game as one of a move's variations plays it."""
        spot = locate(self.log, move).enter(number)
        line = [replace(node, variations=[], stranded=()) for node in spot.past + spot.line]
        return Replay(Log(self.log.start, line, dict(self.tags)))

    def annotate(
        self,
        move: Place,
        note: str | None = None,
        mark: str | None = None,
        chapter: str | None = None,
        highlights: Iterable[str] | None = None,
        question: str | None = None,
        answers: Iterable[Move | str] = (),
    ) -> None:
        """Set a move's note, mark ("!", "?" and so on), chapter heading, highlights or question.

        What is left out stays, and "" clears. A question stops the viewer before the move,
        until one of `answers` is picked: by default, the move itself. Move 0, the opening, can
        have only a note and highlights. Raises KaijulabError, and then nothing has changed.
        """
        spot = locate(self.log, move, first=1 if mark or chapter or question else 0)
        if mark and mark not in MARKS:
            raise KaijulabError(no_such("mark", mark, map(cite, MARKS)))
        node, prompt = spot.node, _one_line(question or "")
        pieces = tuple(dict.fromkeys(filter(None, map(_one_line, _several(highlights or ())))))
        if len(pieces) > MAX_HIGHLIGHTS:
            raise KaijulabError(TOO_BRIGHT)
        if prompt:
            game = self._game(spot, spot.move - 1)
            right = [game.state.check(each, game.legal_moves()) for each in _several(answers)]
            node.question = Question(prompt, tuple(dict.fromkeys(right)))
        elif question is not None:
            node.question = None
        if note is not None:
            node.note = tidy_note(note)
        if mark is not None:
            node.mark = mark
        if chapter is not None:
            node.chapter = _one_line(chapter).lstrip("= ")
        if highlights is not None:
            node.highlights = pieces
        self._edited()

    def add_variation(self, move: Place, moves: Iterable[Move | str], note: str = "") -> Place:
        """Add a line that is played instead of that move. Raises IllegalMove.

        Gives the place of its last move.
        """
        spot = locate(self.log, move, first=1)
        game = self._game(spot, spot.move - 1)
        game.play_all(_several(moves))
        variation = _nodes(game, spot.move - 1)
        if not variation:
            raise KaijulabError("A variation needs at least one move.")
        variation[0].note = tidy_note(note)
        last = branch(spot, variation)
        self._edited()
        return last.place

    def play_on(self, after: Place, moves: Iterable[Move | str], seed: int | None = None) -> Place:
        """Play moves after that one. Gives the place of the last. Raises IllegalMove.

        They extend a line that ends there, and otherwise make a variation where they differ.
        """
        spot = locate(self.log, after)
        game = self._game(spot, spot.move, seed)
        # A log may stop before a roll or a draw, which has now been made.
        luck = (game.history[-1] if game.history else game.opening).outcomes
        game.play_all(_several(moves))
        last = graft(spot, _nodes(game, spot.move))
        spot.node.outcomes = luck
        self._edited()
        return last.place

    def promote_variation(self, move: Place, number: int = 0) -> None:
        """Swap one of a move's variations with the line that it branches from."""
        promote(locate(self.log, move), number)
        self._edited()

    def delete_variation(self, move: Place, number: int = 0) -> None:
        spot = locate(self.log, move)
        spot.enter(number)
        del spot.node.variations[number]
        self._edited()

    def entries(self) -> list[Entry]:
        """The main line's moves, rolls and draws, with any that can no longer be played."""
        return corrections.entries(self.log)

    def correct(self, entry: int, text: str) -> None:
        """Rewrite `entries()[entry]`, or delete it with "". Raises KaijulabError.

        Later moves and notes are kept. From the first that has become illegal they are stranded,
        and they come back once a further correction makes them legal.
        """
        self.adopt(corrections.corrected(self.log, entry, text))

    def faults(self) -> list[mending.Fault]:
        """The variations, questions and answers that cannot be played as the log stands."""
        return mending.faults(self.log)

    def mend(self, fault: int, text: str) -> None:
        """Rewrite the text of `faults()[fault]`, or delete it with "". Raises KaijulabError."""
        self.adopt(mending.mended(self.log, fault, text))

    def define_card(self, kind: str, like: str = "", instead: bool = False, **fields: Any) -> None:
        """Add a card to the pack, which is then embedded in the log. Raises PackError.

        `kind` is its list in the pack, such as "cities". Fields that are left out come from the
        card that it is `like`, and with `instead` it takes that card's place.
        """
        pack = with_card(self.setup.rules, self.setup.pack, kind, fields, like, instead)
        self.adopt(corrections.with_pack(self.log, pack))

    def adopt(self, log: Log) -> None:
        """Take on a changed log."""
        self.log = log
        self._edited()

    def _edited(self) -> None:
        self.unsaved = True
        self._notify()

    def _notify(self) -> None:
        for watcher in list(self.watchers):
            watcher.refresh()

    def review(self, effort: float = 1, seed: int = 0, progress: bool = True) -> "Review":
        """Win chances, turning points, mistakes and luck. It takes up to a minute or so.

        `effort` scales the time and the precision. Raises KaijulabError.
        """
        from kaijulab.replay.review import review

        return review(self, effort, seed, progress)

    def to_text(self) -> str:
        """The content of its `.kaiju` file."""
        return write_log(self.log)

    def save(self, path: StrPath) -> Path:
        """Write a `.kaiju` file. Other content there is kept as a backup. Raises ReplayError."""
        text = self.to_text()
        self.from_text(text.encode(errors="replace"), f"{path} would not load again")
        self.path, self.unsaved = _write(path, text), False
        self._notify()
        return self.path

    def to_html(
        self,
        path: StrPath,
        seat: Viewer | str = None,
        notes: bool | None = None,
        variations: bool | None = None,
    ) -> Path:
        """Write one page that opens offline, without Python. Raises ReplayError.

        With a `seat`, it holds only what that seat knew. Notes and variations may give away
        more, so they are then left out unless asked for.
        """
        from kaijulab.display.export import page

        return _write(path, page(self, self.seat_of(seat), notes, variations))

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

    def timeline(
        self,
        seat: Viewer = None,
        measures: Iterable[str] | None = None,
        seats: Iterable[int | str] | None = None,
        versus: "Replay | None" = None,
    ) -> "go.Figure":
        """Measures, move by move, as a Plotly figure of what `seat` knew.

        `measures` and `seats` choose the lines. `versus` overlays another line of play, such as
        `replay.variation(12)`. Raises KaijulabError.
        """
        from kaijulab.display.chart import Figure
        from kaijulab.display.timeline import figure_of

        wanted = None if measures is None else _several(measures)
        chosen = None if seats is None else [self.seat_of(each) for each in _several(seats)]
        return Figure(figure_of(self, seat, wanted, chosen, versus))


def _several(items: Iterable[T]) -> Sequence[T]:
    """A list of things, where one string, move or seat stands for a list of itself."""
    is_one = isinstance(items, str | Move | int)
    return [cast(T, items)] if is_one else list(items)


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _write(path: StrPath, text: str) -> Path:
    file = Path(path).expanduser().resolve()
    try:
        data = text.encode()
        file.parent.mkdir(parents=True, exist_ok=True)
        write_with_backup(file, data)
    except (OSError, UnicodeEncodeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise ReplayError(f"It cannot be saved: {cause}.", str(path)) from None
    return file


def _nodes(game: Game[Any], since: int) -> list[Node]:
    return [Node(turn.decision, turn.move, turn.outcomes) for turn in game.history[since:]]


def load_replay(path: StrPath, partial: bool = False) -> Replay:
    """Open a `.kaiju` file. Raises ReplayError, which names the file, line and cause.

    With `partial`, a faulty move is no error: the replay stops there, and keeps the rest.
    """
    try:
        text = read_text(path)
    except KaijulabError as error:
        raise ReplayError(str(error), str(path)) from None
    replay = Replay.from_text(text, str(path), partial)
    replay.path = Path(path).expanduser().resolve()
    return replay
