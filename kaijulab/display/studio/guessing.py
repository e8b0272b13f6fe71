"""A question's board, drawn for each way of clicking on it, so that guessing needs no kernel."""

import html
import re
from collections.abc import Callable
from typing import Any

from kaijulab.display.board import Moves, Scene, status, table_top
from kaijulab.display.studio.hook import studio_of
from kaijulab.engine import IllegalMove, State

MAX_BOARDS = 300
_CLICK = re.compile(r' data-(move|try|pick)="([^"]*)"')
Result = dict[str, Any]
"""What a click does: "guess" a move, go "to" another board, or "say" why it cannot."""


class Guessing:
    """Follows every click from the board as the seat that is asked sees it.

    Each of `boards` has its `panels`, its `clicks`, and the move that it would `answer`, if any.
    """

    def __init__(self, state: State, index: Callable[[str], int]) -> None:
        rules = state.setup.rules
        self._state, self._legal, self._index = state, state.legal_moves(), index
        self._view, self._hook = rules.view_type.of(state, state.to_move), studio_of(rules.package)
        self._numbers: dict[tuple[str, ...], int] = {}
        self._found: list[tuple[Scene[Any], tuple[str, ...]]] = []
        self._seen: dict[str, Result] = {}
        self._guesses: dict[str, Result] = {}
        self.boards: list[dict[str, Any]] = []
        self._reach(None)
        for scene, panels in self._found:
            self.boards.append(self._board(scene, panels))

    @property
    def is_complete(self) -> bool:
        """Every legal move can be made on the pieces."""
        offered = {result.get("guess") for result in self._guesses.values()}
        return offered.issuperset(map(str, self._legal))

    def _reach(self, selection: Any) -> Result:
        """The way to a selection's board. Selections that look alike share one."""
        if (name := repr(selection)) not in self._seen:
            if len(self._found) == MAX_BOARDS:
                return {"say": "Choose that move from the list."}
            scene = Scene(self._view, True, selection)
            panels = (status(scene), *table_top(scene).values())
            if panels not in self._numbers:
                self._numbers[panels] = len(self._found)
                self._found.append((scene, panels))
            self._seen[name] = {"to": self._numbers[panels]}
        return self._seen[name]

    def _board(self, scene: Scene[Any], panels: tuple[str, ...]) -> dict[str, Any]:
        clicks = {}
        for kind, escaped in _CLICK.findall("".join(panels)):
            value = html.unescape(escaped)
            clicks[value if kind != "pick" else f"pick {value}"] = (
                self._pick(scene, value) if kind == "pick" else self._guess(value)
            )
        move = self._hook.guessed(scene)
        answer = self._guess(str(move)).get("guess") if move else None
        return {"panels": [*map(self._index, panels)], "clicks": clicks, "answer": answer}

    def _pick(self, scene: Scene[Any], token: str) -> Result:
        try:
            picked = self._hook.guess(scene, token)
        except IllegalMove as refusal:
            return {"say": refusal.reason}
        return self._guess(picked.text) if isinstance(picked, Moves) else self._reach(picked)

    def _guess(self, moves: str) -> Result:
        """A click may play several moves, and the question is about the first."""
        first = moves.partition(";")[0]
        if first not in self._guesses:
            try:
                self._guesses[first] = {"guess": str(self._state.check(first, self._legal))}
            except IllegalMove as refusal:
                self._guesses[first] = {"say": refusal.reason}
        return self._guesses[first]
