"""Opening a replay: from the library, a file or an autosave."""

from collections.abc import Callable
from functools import cache
from itertools import islice

from kaijulab.bundled import REPLAYS
from kaijulab.display import drafts
from kaijulab.display.board import Panels, shell
from kaijulab.display.markup import Macros
from kaijulab.display.viewer import ReplayViewer, open_recorder
from kaijulab.display.widget import PanelWidget, Widget
from kaijulab.engine import ReplayError
from kaijulab.engine.files import MAX_BYTES
from kaijulab.games import REGISTRY, rules_of
from kaijulab.replay import Replay, load_replay

Show = Callable[[Widget | None], None]
macros = Macros("kaijulab.display", "launcher.html", MAX_BYTES=MAX_BYTES)


@cache
def library_of(game: str) -> dict[str, Replay]:
    """A game's shipped replays, by their paths in the library. They are shared: do not edit."""
    paths = sorted(REPLAYS.glob(f"{game}/*.kaiju"))
    return {f"{game}/{path.name}": load_replay(path) for path in paths}


class Opener(PanelWidget):
    """A form that gives way to the widget that it opens."""

    root_class = "kl-start"

    def __init__(self, show: Show) -> None:
        self._show, self._open = show, True
        super().__init__()

    def panels(self) -> Panels:
        return {"back": "" if self._open else macros.back(), "notice": self.notice}

    def _present(self, widget: Widget | None) -> None:
        self._open = widget is None
        self.revision += 1
        self._show(widget)

    def on_back(self, _: object) -> None:
        self._present(None)

    def on_library(self, name: str) -> None:
        self._present(ReplayViewer(load_replay(REPLAYS / name)))

    def on_upload(self, file: tuple[str, bytes]) -> None:
        name, content = file
        try:
            replay = Replay.from_text(content, name)
        except ReplayError as error:
            replay = Replay.from_text(content, name, partial=True)
            self.notice = shell.notice(
                f"{name}, line {error.line} has a mistake. The rest is kept."
            )
        self._present(ReplayViewer(replay, name))

    def on_record(self, _: object) -> None:
        self._present(open_recorder(next(iter(REGISTRY))))


class Gallery(Opener):
    def panels(self) -> Panels:
        self._drafts = list(islice(drafts.recent(), 5))
        shelves = [(rules_of(game), library_of(game)) for game in REGISTRY]
        own = macros.own(self._drafts)
        return {**super().panels(), "forms/game": macros.gallery(shelves), "forms/open": own}

    def on_draft(self, number: str) -> None:
        self._present(ReplayViewer(self._drafts[int(number)].replay))
