"""The base of the viewer's modes."""

from typing import TYPE_CHECKING

from kaijulab.display.board import Panels

if TYPE_CHECKING:
    from kaijulab.display.viewer import ReplayViewer


class Mode:
    """Draws the studio's panels. A click on `data-action="x"` calls its method `on_x`."""

    root = "kl-board kl-desk"

    def __init__(self, studio: "ReplayViewer") -> None:
        self.studio, self.replay = studio, studio.replay

    def panels(self) -> Panels:
        raise NotImplementedError

    def follow(self) -> None:
        """Catch up with an edit of the replay."""
