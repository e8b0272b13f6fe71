"""Every position of a replay, rendered once, so that stepping needs no kernel."""

import base64
import gzip
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from kaijulab.display.board import Line, Scene, board_of, narrate, status, table_top
from kaijulab.display.markup import Macros
from kaijulab.display.studio.guessing import Guessing
from kaijulab.display.timeline import overlay, rows_of, timeline
from kaijulab.engine import Event, Move, Outcome, State, Viewer, sees
from kaijulab.replay import Node, Replay
from kaijulab.replay.header import write_header
from kaijulab.replay.mending import stranded
from kaijulab.replay.tree import Place, Spot

macros = Macros("kaijulab.display", "replay.html")
Step = dict[str, Any]
MAX_ASKED = 100
"""Questions after this many are answered from the list alone."""


def packed(content: bytes) -> str:
    """What `unpack` reads in the page. Boards repeat themselves, and shrink to a few percent."""
    return base64.b64encode(gzip.compress(content, 6, mtime=0)).decode()


def packed_json(data: object) -> str:
    return packed(msgspec.json.encode(data, enc_hook=str))


class Row(NamedTuple):
    """A line of the move list: a heading, one seat's action, or a variation's rows."""

    kind: str
    title: str = ""
    seat: int = 0
    items: Any = ()


class Item(NamedTuple):
    """A move in the list, as the viewer may know it."""

    step: int
    text: str
    node: Node
    is_asked: bool


class _Picture(NamedTuple):
    """What follows from a move, whatever is written about it."""

    state: State
    names: list[str]
    panels: list[int]
    lines: list[Line]
    notes: dict[object, int]
    """The panel that tells of the move, for each thing that has been written about it."""


class _Branch(NamedTuple):
    state: State
    first: Spot
    before: Step
    rows: list[Row]


class Frames:
    """Walks a replay's tree, collecting its distinct panels, its steps and its move list.

    `markup` only grows, and boards are kept between walks by the moves and luck that led to
    them, so an edit or a correction draws and sends little.
    """

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.markup: dict[str, int] = {}
        self._pictures: dict[tuple[int, Viewer], _Picture] = {}
        self._guessing: dict[int, Guessing] = {}
        self._ways: dict[object, int] = {}
        """A number for each start, and for each move and its luck after an earlier number."""

    def data(self, viewer: Viewer = None) -> dict[str, Any]:
        """All that the page needs to step through the replay as `viewer` saw it."""
        replay = self.replay
        first = Spot(replay.line, 0, [], ())
        self._viewer, self._asked = viewer, 0
        self._start = self._way(*write_header(replay.setup, {}))
        parts = [part for _, part in stranded(first) if not part.is_rest]
        self._faults = {id(part): number for number, part in enumerate(parts)}
        self.spots: list[Spot] = []
        """For each step, where its move is."""
        self.rows: list[Row] = []
        self._steps: list[Step] = []
        self._states: list[State] = []
        self._ways_to: list[int] = []
        self._waiting: list[_Branch] = []
        # The main line goes first, so that its steps are numbered as its moves are.
        self._line(replay.log.start.copy(), first, None, self.rows)
        while self._waiting:
            self._line(*self._waiting.pop())
        measures = replay.setup.rules.measures
        figure = timeline(self._states[: len(replay) + 1], measures)
        figure["layout"]["dragmode"] = False
        figure["layout"]["margin"]["t"] = 5
        figure["layout"]["legend"].update(itemclick=False, itemdoubleclick=False)
        rows = rows_of(measures)
        return {
            "names": [*self._names, "side/note"],
            "markup": list(self.markup),
            "steps": self._steps,
            "length": len(replay),
            "viewer": viewer,
            "moves": macros.moves(self.rows),
            "controls": macros.controls(len(replay)),
            "choices": macros.choices(
                dict(self._landmarks()), self._steps, rows, replay.setup.names
            ),
            "figure": figure,
            "overlays": self._overlays(figure),
        }

    def step_of(self, place: Place) -> int:
        return next((at for at, spot in enumerate(self.spots) if spot.place == place), 0)

    def _way(self, *steps: str | int | Move | tuple[Outcome, ...] | None) -> int:
        return self._ways.setdefault(steps, len(self._ways))

    def _index(self, markup: str) -> int:
        return self.markup.setdefault(markup, len(self.markup))

    def _line(self, state: State, first: Spot, before: Step | None, rows: list[Row]) -> None:
        rules = state.setup.rules
        stage = rules.stage(state) if first.path else ""
        for at, node in enumerate(first.line):
            spot = first._replace(at=at)
            if node.chapter or (node.move and rules.stage(state) != stage):
                stage = rules.stage(state)
                rows.append(Row("heading", node.chapter or stage))
            branches = [Row("variation", items=[]) for _ in node.variations]
            for number, row in enumerate(branches):
                assert before is not None
                self._waiting.append(_Branch(state.copy(), spot.enter(number), before, row.items))
            step = self._step(state, spot, before)
            if before and at:
                before["next"] = step["id"]
            if (decision := node.decision) and (branches or not step["quiet"]):
                if not (decision.continues and rows and rows[-1].kind == "action"):
                    rows.append(Row("action", state.setup.names[decision.seat], decision.seat, []))
                rows[-1].items.append(Item(step["id"], self._text(node), node, "ask" in step))
            rows += branches
            if self._viewer is None:
                rows += [Row("stranded", items=(x, self._faults.get(id(x)))) for x in node.stranded]
            before = step

    def _text(self, node: Node) -> str:
        if not (node.move and node.decision):
            return ""
        return str(node.move if sees(self._viewer, node.decision.seat) else node.move.masked())

    def _step(self, state: State, spot: Spot, before: Step | None) -> Step:
        node = spot.node
        step: Step = {"id": len(self._steps), "move": spot.move, "next": None}
        way = self._ways_to[before["id"]] if before else self._start
        # The choices would show a hand, so a seat is asked only about its own moves.
        if node.question and node.decision and sees(self._viewer, node.decision.seat):
            step.update(self._question(state, node, way))
        self._ways_to.append(self._way(way, node.move, node.outcomes))
        picture = self._picture(state, node, self._ways_to[-1])
        note = self._note(spot, picture)
        is_noted = bool(node.note or node.chapter or node.mark or node.highlights or "ask" in step)
        # A reaction that went by and left the table as it was is not worth a key press.
        is_decline = node.decision and node.move == node.decision.decline and not picture.lines
        is_same = before and before["panels"][1:-1] == picture.panels[1:]
        step.update(
            main=before["main"] if before and spot.path else spot.move,
            back=before["id"] if before else None,
            noted=is_noted,
            quiet=bool(is_decline and is_same and not is_noted),
            panels=[*picture.panels, note],
        )
        if node.highlights:
            step["lit"] = node.highlights
        if spot.path:
            step["line"] = step["id"] - spot.at
        self._steps.append(step)
        self._states.append(picture.state)
        self.spots.append(spot)
        return step

    def _note(self, spot: Spot, picture: _Picture) -> int:
        node = spot.node
        written = node.note, node.mark, bool(spot.path), "" if node.move else self.replay.title
        if written not in picture.notes:
            markup = macros.note(self.replay, spot, self._text(node), picture.lines)
            picture.notes[written] = self._index(markup)
        return picture.notes[written]

    def _question(self, state: State, node: Node, way: int) -> Step:
        assert node.question is not None
        self._asked += 1
        if way not in self._guessing and self._asked <= MAX_ASKED:
            self._guessing[way] = Guessing(state.copy(), self._index)
        guessing, right = self._guessing.get(way), node.question.answers or (node.move,)
        markup = macros.question(state, node, state.legal_moves(), right, guessing)
        return {"ask": self._index(markup), "boards": guessing.boards if guessing else []}

    def _picture(self, state: State, node: Node, way: int) -> _Picture:
        events: list[Event] = []
        state.redo(node.move, node.outcomes, events.append)
        picture = self._pictures.get((way, self._viewer))
        if picture is None:
            view = state.setup.rules.view_type.of(state, self._viewer)
            panels = {"status": status(Scene(view)), **table_top(Scene(view))}
            lines = narrate(events, view.names, self._viewer)
            indices = [*map(self._index, panels.values())]
            picture = _Picture(view.state, list(panels), indices, lines, {})
            self._pictures[way, self._viewer] = picture
        self._names = picture.names
        return picture

    def _landmarks(self) -> Iterator[tuple[str, list[tuple[int, str]]]]:
        """The steps that can be jumped to, in groups."""
        rules, line = self.replay.setup.rules, self.replay.line
        states = self._states[: len(line)]
        yield "Chapters", [(at, node.chapter) for at, node in enumerate(line) if node.chapter]
        for title, name_of in ("Rounds", rules.stage), ("Battles", board_of(rules.package).episode):
            names = ["", *map(name_of, states)]
            yield title, [(at, x) for at, x in enumerate(names[1:]) if x and x != names[at]]
        asked = [step["id"] for step in self._steps[: len(line)] if "ask" in step]
        yield (
            "Questions",
            [(at, question.prompt) for at in asked if (question := line[at].question)],
        )
        yield (
            "Notes",
            [(at, node.note) for at, node in enumerate(line) if node.note and not node.question],
        )
        firsts = [step["id"] for step in self._steps if step.get("line") == step["id"]]
        yield "Variations", [(at, self._text(self.spots[at].node)) for at in firsts]

    def _overlays(self, figure: dict[str, Any]) -> dict[str, list[dict[str, Any]]]:
        """For each variation, by its first step, its lines from where it leaves the main line."""
        rules, overlays = self.replay.setup.rules, {}
        for step in self._steps:
            if "line" in step and step["next"] is None:
                way = [step]
                while "line" in way[-1]:
                    way.append(self._steps[way[-1]["back"]])
                measured = [rules.measure(self._states[each["id"]]) for each in reversed(way)]
                overlays[str(step["line"])] = overlay(figure, measured, way[-1]["move"])
        return overlays
