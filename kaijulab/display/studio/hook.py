"""What a game tells the studio about its board."""

import importlib
from collections.abc import Iterable
from functools import cache
from importlib import resources
from typing import Any, Generic

from kaijulab.display.board import S, Scene, board_of
from kaijulab.display.studio.places import Form, Place
from kaijulab.engine import Move, Setup


class Studio(Generic[S]):
    """A game's package may have one, as `board.studio.STUDIO`. Without it, positions are typed."""

    sized: tuple[str, ...] = ()
    """The fields of a position that begin again when the number of players changes."""

    def places(self, setup: Setup[Any, Any], form: Form, state: S | None) -> Iterable[Place]:
        """Where a position is entered. `state` is the last one that could be drawn."""
        return ()

    def attend(self, state: S, seat: int) -> None:
        """Bring forward the pieces of the seat that is being entered, if the board hides them."""

    def guess(self, scene: Scene[S], token: str) -> Any:
        """As `Board.pick`, for a question. It asks for one move where a table may take several."""
        return board_of(scene.view.state.setup.rules.package).pick(scene, token)

    def guessed(self, scene: Scene[S]) -> Move | None:
        """The move that the selection makes as it stands, if more clicks could change it."""
        return None


@cache
def studio_of(package: str) -> Studio[Any]:
    is_hooked = (resources.files(package) / "board" / "studio.py").is_file()
    return importlib.import_module(f"{package}.board.studio").STUDIO if is_hooked else Studio()
