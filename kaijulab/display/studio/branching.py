"""Playing on from a position, to make a variation."""

from typing import TYPE_CHECKING

from kaijulab.display.board import Panels, story
from kaijulab.display.studio.desk import Desk, macros
from kaijulab.engine import KaijulabError
from kaijulab.replay.tree import Place

if TYPE_CHECKING:
    from kaijulab.display.viewer import ReplayViewer


class Branching(Desk):
    def __init__(self, studio: "ReplayViewer", after: Place) -> None:
        super().__init__(studio)
        self._after, self.game = after, self.replay.game_at(after)
        self._first = len(self.game.history)
        self._lengths: list[int] = []
        """How long the game was before each click."""
        if self.game.is_over:
            raise KaijulabError("The game is over here. Go back to an earlier move to play on.")

    def panels(self) -> Panels:
        return {
            **self.board(),
            "tools": macros.branch_tools(len(self.game.history) - self._first),
            "story": story(self.game, None, self._first + 1),
            "entry": self.entry_bar(),
        }

    def on_move(self, moves: str) -> None:
        length = len(self.game.history)
        self.game.play_all(moves.split(";"))
        self._lengths.append(length)
        self.moved()

    def on_back(self, _: object) -> None:
        if self._lengths:
            self.game.undo(len(self.game.history) - self._lengths.pop())
            self.moved()

    def on_keep(self, _: object) -> None:
        moves = [turn.move for turn in self.game.history[self._first :]]
        self.studio.redraw(self.replay.play_on(self._after, moves, self.game.seed))
        self.studio.on_mode("watch")
