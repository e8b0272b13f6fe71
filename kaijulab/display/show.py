"""The widget that each engine object draws itself with."""

from typing import Any

from kaijulab.display.board import Panels, Scene, sketch, status, story, style_of, table_top
from kaijulab.display.viewer import ReplayViewer
from kaijulab.display.widget import PanelWidget, Picture, Widget
from kaijulab.engine import PUBLIC, Game, State, View
from kaijulab.replay import Replay


class GameView(PanelWidget):
    """What is public of a game, repainted whenever the game changes."""

    def __init__(self, game: Game[Any]) -> None:
        self.game = game
        super().__init__(game_style=style_of(game.setup.rules.package))
        game.watch(self.repaint)

    def panels(self) -> Panels:
        scene = Scene(self.game.public_view())
        narration = story(self.game, PUBLIC, len(self.game.history))
        return {"status": status(scene), **table_top(scene), "story": narration}


def widget_for(thing: object) -> Widget:
    if isinstance(thing, Game):
        return GameView(thing)
    if isinstance(thing, Replay):
        return ReplayViewer(thing)
    if isinstance(thing, State):
        thing = thing.setup.rules.view_type.of(thing, PUBLIC)
    if isinstance(thing, View):
        scene = Scene(thing)
        panels = {"status": status(scene), **table_top(scene)}
        return Picture(panels, "kl-board", style_of(thing.state.setup.rules.package))
    package, markup = sketch(thing)
    return Picture({"piece": markup}, "kl-piece", style_of(package))


def mimebundle(thing: object) -> dict[str, Any]:
    data, _ = widget_for(thing)._repr_mimebundle_()
    return {**data, "text/plain": repr(thing)}
