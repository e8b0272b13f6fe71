"""Making a move by clicking on pieces, at a table or in the studio."""

from typing import Any

from kaijulab.display.board import Moves, Scene, board_of


class Picking:
    """Keeps the half-made move of a live board, which the Game knows nothing of."""

    _selection: Any = None
    _switches: frozenset[str] = frozenset()

    def scene(self) -> Scene[Any]:
        raise NotImplementedError

    def on_move(self, moves: str) -> None:
        raise NotImplementedError

    def on_pick(self, token: str) -> None:
        scene = self.scene()
        picked = board_of(scene.view.state.setup.rules.package).pick(scene, token)
        if isinstance(picked, Moves):
            self.on_move(picked.text)
        else:
            self._selection = picked

    def on_switch(self, name: str) -> None:
        self._switches ^= {name}
