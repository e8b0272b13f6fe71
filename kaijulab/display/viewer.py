"""The replay viewer, which is also the studio where a replay is edited, saved and shared."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import traitlets
from markupsafe import Markup

from kaijulab.bundled import REPLAYS
from kaijulab.display import autosave, drafts
from kaijulab.display.board import Panels, shell, style_of
from kaijulab.display.frames import Frames, packed_json
from kaijulab.display.studio.mode import Mode
from kaijulab.display.studio.preparing import Preparing
from kaijulab.display.studio.recording import Recording
from kaijulab.display.studio.watching import Watching, macros
from kaijulab.display.widget import Message, PanelWidget, nest
from kaijulab.engine import Viewer
from kaijulab.engine.words import fold
from kaijulab.games import new_game
from kaijulab.replay import Replay
from kaijulab.replay.tree import Place

_MODES: Mapping[str, Callable[["ReplayViewer"], Mode]] = {
    "watch": Watching,
    "record": Recording,
    "prepare": Preparing,
}
_UNDOS = 50


class ReplayViewer(PanelWidget):
    """Board, move list, notes and timelines. Its `replay` is live.

    Its panels are the tools round the viewer, and `mode` draws them and takes their clicks.
    `replay_data` stays as it was first sent: a page asks for whatever has changed since.
    """

    replay_data = traitlets.Unicode().tag(sync=True)

    def __init__(self, replay: Replay, name: str = "", is_new: bool = False) -> None:
        self.replay, self.frames = replay, Frames(replay)
        self.viewer: Viewer = None
        self.place: Place = 0
        """The move that the page was at when it last spoke, or that it is being sent to."""
        self._name = name
        self._data, self._edition, self._is_stale = self.frames.data(), 0, False
        self._wanted: Place | None = None
        self._text = self.first_text = replay.to_text()
        self._undone: list[str] = []
        self._downloaded = ""
        self._key = drafts.key_of(self._text)
        self._draft_path = drafts.new_path(self._key)
        changed = (each for each in drafts.recent(self._key) if each.replay.to_text() != self._text)
        self._offer = next(changed, None)
        self.mode: Mode = Preparing(self) if is_new else Watching(self)
        style = style_of(replay.setup.rules.package)
        super().__init__(game_style=style, replay_data=packed_json(self._data))
        replay.watchers.add(self)

    def __getattr__(self, name: str) -> Any:
        if not name.startswith("on_"):
            raise AttributeError(name)
        return getattr(self.mode, name)

    def panels(self) -> Panels:
        offer = macros.offer(self._offer) if self._offer else ""
        return {"offer": offer, **self.mode.panels()}

    def facts(self) -> dict[str, Any]:
        return {"root": self.mode.root, "edition": self._edition}

    def fallback(self) -> Markup:
        data = self._data
        last = [data["markup"][number] for number in data["steps"][data["length"]]["panels"]]
        panels = {**dict(zip(data["names"], last, strict=True)), "side/moves": data["moves"]}
        return shell.frame("kl-board", nest(panels))

    def close(self) -> None:
        self.replay.watchers.discard(self)
        super().close()

    def current_data(self) -> dict[str, Any]:
        """The steps as they are now, drawn only once somebody asks."""
        if self._is_stale:
            self._data, self._is_stale = self.frames.data(self.viewer), False
        return self._data

    def receive(self, message: Message, buffers: Sequence[memoryview] = ()) -> None:
        if message.get("type") == "ask":
            data = self.current_data()
            go = None if self._wanted is None else self.frames.step_of(self._wanted)
            self._wanted = None
            news = {**data, "markup": data["markup"][message["have"] :], "edition": self._edition}
            value = packed_json({**news, "go": go})
            self.send({"type": "reply", "id": message["id"], "value": value})
            return
        if self.mode.root == Watching.root and "step" in message:
            if message["edition"] != self._edition:
                self.send({"type": "here"})
                return
            self.place, self._wanted = self.frames.spots[message["step"]].place, None
        super().receive(message, buffers)

    def redraw(self, place: Place | None = None) -> None:
        """Have the page fetch its steps again, and go to a move."""
        self._edition += 1
        self._is_stale, self._wanted = True, place
        if place is not None:
            self.place = place

    def switch(self, mode: Mode) -> None:
        self.mode = mode
        self.revision += 1

    def refresh(self) -> None:
        """The replay has been edited or saved, here or from Python."""
        text = self.replay.to_text()
        if text != self._text:
            self._undone = [*self._undone[-_UNDOS:], self._text]
            self._text, self._offer = text, None
            self.redraw(self._wanted)
            self.mode.follow()
            self._autosave()
        self.repaint()

    def _autosave(self) -> None:
        try:
            autosave.save(self._draft_path, self._text)
        except (OSError, UnicodeEncodeError) as error:
            self.notice = shell.notice(f"Autosave failed ({error}). Download your work instead.")

    @property
    def file(self) -> Path | None:
        """Where Save writes. The library's replays are not written over."""
        path = self.replay.path
        return None if path is None or path.is_relative_to(REPLAYS) else path

    @property
    def stem(self) -> str:
        named = self._name or self.replay.path
        return Path(named).stem if named else re.sub(r"\W+", "-", fold(self.replay.title))[:60]

    def saving_tools(self) -> Markup:
        is_unsaved = self.replay.unsaved and self._downloaded != self._text
        return macros.saving(bool(self._undone), is_unsaved, self.file)

    def on_mode(self, name: str) -> None:
        self.switch(_MODES[name](self))

    def on_mend(self, number: str) -> None:
        """From any mode, open the form for a variation that cannot be played."""
        watching = Watching(self)
        watching.open_fault(int(number))
        self.switch(watching)

    def on_undo(self, _: object) -> None:
        if self._undone:
            *earlier, text = self._undone
            self._restore(Replay.from_text(text))
            self._undone = earlier

    def on_restore(self, accepted: str) -> None:
        draft, self._offer = self._offer, None
        if draft and accepted:
            self._restore(draft.replay)
            if isinstance(self.mode, Preparing):
                is_begun = self.replay.entries() or self.replay.setup.position
                self.on_mode("record" if is_begun else "prepare")

    def _restore(self, replay: Replay) -> None:
        self.replay.adopt(replay.log)
        self.game_style = style_of(replay.setup.rules.package)

    def on_save(self, _: object) -> None:
        if self.file:
            self.replay.save(self.file)

    def on_download(self, _: object) -> None:
        Replay.from_text(self._text.encode(errors="replace"), "It would not load again")
        self.download(f"{self.stem}.kaiju", self._text)
        self._downloaded = self._text


def open_recorder(game: str) -> ReplayViewer:
    """The widget for `kaijulab.record`."""
    return ReplayViewer(new_game(game, recording=True).replay(), is_new=True)
