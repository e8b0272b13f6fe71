"""The tools round the viewer: annotating, arranging variations and sharing."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from markupsafe import Markup

from kaijulab.display.board import Panels
from kaijulab.display.markup import Macros
from kaijulab.display.studio.branching import Branching
from kaijulab.display.studio.mode import Mode
from kaijulab.engine import KaijulabError
from kaijulab.replay import Node, mending
from kaijulab.replay.tree import MARKS, Place, Spot, locate, require_whole

if TYPE_CHECKING:
    from kaijulab.display.viewer import ReplayViewer

macros = Macros("kaijulab.display", "studio.html", MARKS=MARKS)


class Watching(Mode):
    root = "kl-studio"

    def __init__(self, studio: "ReplayViewer") -> None:
        super().__init__(studio)
        self._form = Markup()
        self._editing: tuple[Place, Node] | None = None
        self._mending: tuple[int, mending.Fault] | None = None

    def panels(self) -> Panels:
        studio = self.studio
        rest = self.replay.line[-1].rest
        banner = "" if self._form else macros.faults(self.replay.faults())
        return {
            "fault": macros.fault(len(self.replay), rest) if rest else banner,
            "tools": macros.tools(self.replay.setup, studio.viewer),
            "form": studio.notice + self._form,
            "keeping": macros.keeping(studio.saving_tools()),
        }

    @property
    def _spot(self) -> Spot:
        return locate(self.replay.log, self.studio.place)

    def on_view(self, form: Mapping[str, str]) -> None:
        self.studio.viewer = int(form["seat"]) if form["seat"] else None
        self.studio.redraw(self.studio.place)

    def on_close(self, _: object) -> None:
        self._form = Markup()

    def on_edit(self, _: object) -> None:
        spot = self._spot
        game = self.replay.game_at(spot.place)
        if spot.move:
            game.undo()
        self._editing = spot.place, spot.node
        self._form = macros.editor(self.replay, spot, game.legal_moves())

    def on_annotate(self, form: Mapping[str, str]) -> None:
        assert self._editing is not None
        place, node = self._editing
        if locate(self.replay.log, place).node.move != node.move:
            raise KaijulabError("The moves have changed since this note was begun.")
        answers = [move for key, move in form.items() if key.startswith("answer-")]
        if "title" in form:
            self.replay.tags["title"] = " ".join(form["title"].split())
        self.replay.annotate(
            place,
            form["note"],
            form.get("mark"),
            form.get("chapter"),
            form["highlights"].splitlines(),
            form.get("question"),
            [] if answers == [str(node.move)] else answers,
        )
        self._form = Markup()
        self.studio.redraw(place)

    def open_fault(self, number: int) -> None:
        """Show the form that mends a fault, over the position that it starts from."""
        line = mending.faulty_line(self.replay.log, number)
        fault = self.replay.faults()[number]
        self._mending, self._form = (number, fault), macros.mender(fault, line)
        self.studio.redraw(max(0, min(fault.move - 1, len(self.replay))))

    def on_mended(self, form: Mapping[str, str]) -> None:
        assert self._mending is not None
        (number, fault), faults = self._mending, self.replay.faults()
        if faults[number : number + 1] != [fault]:
            raise KaijulabError("The moves have changed since this was opened.")
        text = {"delete": "", "cut": form.get("legal", "")}.get(form.get("way", ""), form["text"])
        self.replay.mend(number, text)
        self._form = Markup()
        if len(self.replay.faults()) >= len(faults):
            self.open_fault(number)

    def on_branch(self, _: object) -> None:
        require_whole(self._spot.node)
        self.studio.switch(Branching(self.studio, self.studio.place))

    def on_promote(self, _: object) -> None:
        spot = self._spot
        if spot.path:
            self.replay.promote_variation(spot.path[:-1], spot.path[-1])
            self.studio.redraw(spot._replace(path=spot.path[:-2]).place)

    def on_delete(self, _: object) -> None:
        if path := self._spot.path:
            self.replay.delete_variation(path[:-1], path[-1])
            self.studio.redraw(locate(self.replay.log, path[:-1]).place)

    def on_share(self, _: object) -> None:
        self._form = macros.share(self.replay.setup, self.studio.viewer)

    def on_audience(self, form: Mapping[str, str]) -> None:
        self._form = macros.share(self.replay.setup, int(form["seat"]) if form["seat"] else None)

    def on_export(self, form: Mapping[str, str]) -> None:
        from kaijulab.display.export import page

        seat = int(form["seat"]) if form.get("seat") else None
        text = page(self.replay, seat, "notes" in form, "variations" in form)
        self.studio.download(f"{self.studio.stem}.html", text)
        self._form = Markup()
