"""The replay viewer. Every position is rendered once, so stepping needs no kernel."""

from typing import Any, NamedTuple

import traitlets
from markupsafe import Markup

from kaijulab.display.board import Scene, narrate, shell, status, style_of, table_top
from kaijulab.display.markup import Macros
from kaijulab.display.timeline import timeline
from kaijulab.display.widget import Widget, nest
from kaijulab.engine import Event, State
from kaijulab.replay import Node, Replay

_macros = Macros("kaijulab.display", "replay.html")


class Row(NamedTuple):
    """A line of the move list: a heading, one seat's action, or a variation's rows."""

    kind: str
    title: str = ""
    seat: int = 0
    items: Any = ()


class _Frames:
    """Walks a replay's tree, collecting its distinct panels, its steps and its move list."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.markup: dict[str, int] = {}
        self.names: list[str] = []
        self.steps: list[dict[str, Any]] = []
        self.states: list[State] = []
        self._waiting: list[tuple[State, list[Node], dict[str, Any], list[Row]]] = []
        self.rows: list[Row] = []
        # The main line goes first, so that its steps are numbered as its moves are.
        self._line(replay.log.start.copy(), replay.line, None, self.rows)
        while self._waiting:
            self._line(*self._waiting.pop())

    def _line(
        self, state: State, line: list[Node], before: dict[str, Any] | None, rows: list[Row]
    ) -> None:
        rules, is_main = state.setup.rules, before is None
        stage = "" if is_main else rules.stage(state)
        for node in line:
            if node.chapter or (node.move and rules.stage(state) != stage):
                stage = rules.stage(state)
                rows.append(Row("heading", node.chapter or stage))
            branches = []
            for variation in node.variations:
                assert before is not None
                branches.append(Row("variation", items=[]))
                self._waiting.append((state.copy(), variation, before, branches[-1].items))
            step = self._step(state, node, before, is_main)
            if before and node is not line[0]:
                before["next"] = step["id"]
            if (decision := node.decision) and (branches or not step["quiet"]):
                if not (decision.continues and rows and rows[-1].kind == "action"):
                    rows.append(Row("action", state.setup.names[decision.seat], decision.seat, []))
                rows[-1].items.append((step["id"], node))
            rows += branches
            before = step

    def _step(
        self, state: State, node: Node, before: dict[str, Any] | None, is_main: bool
    ) -> dict[str, Any]:
        events: list[Event] = []
        state.redo(node.move, node.outcomes, events.append)
        view = state.setup.rules.view_type.of(state, None)
        scene, number = Scene(view), before["move"] + 1 if before else 0
        lines = narrate(events, view.names, None)
        note = _macros.note(self.replay, node, number, lines, is_main)
        panels = {"status": status(scene), **table_top(scene), "side/note": note}
        self.names = list(panels)
        step: dict[str, Any] = {
            "id": len(self.steps),
            "move": number,
            "main": before["main"] if before and not is_main else number,
            "back": before["id"] if before else None,
            "next": None,
            "noted": bool(node.note or node.chapter or node.mark),
            "panels": [self.markup.setdefault(text, len(self.markup)) for text in panels.values()],
        }
        # A reaction that went by and left the table as it was is not worth a key press.
        is_decline = node.decision and node.move == node.decision.decline and not events
        is_same = before and before["panels"][1:-1] == step["panels"][1:-1]
        step["quiet"] = bool(is_decline and not step["noted"] and is_same)
        self.steps.append(step)
        if is_main:
            self.states.append(view.state)
        return step


def viewer_data(replay: Replay) -> dict[str, Any]:
    """All that the page needs to step through a replay."""
    frames = _Frames(replay)
    main = [measure for measure in replay.setup.rules.measures if not measure.minor]
    figure = timeline(frames.states, main, row_height=max(50, 200 // len(main)))
    figure["layout"]["dragmode"] = False
    return {
        "names": frames.names,
        "markup": list(frames.markup),
        "steps": frames.steps,
        "length": len(replay),
        "moves": _macros.moves(frames.rows),
        "controls": _macros.controls(len(replay), any(step["noted"] for step in frames.steps[1:])),
        "figure": figure,
    }


class ReplayViewer(Widget):
    """Board, move list, notes and timelines. It shows every hand."""

    replay_data = traitlets.Dict().tag(sync=True)

    def __init__(self, replay: Replay) -> None:
        style = style_of(replay.setup.rules.package)
        super().__init__(kind="replay", game_style=style, replay_data=viewer_data(replay))

    def fallback(self) -> Markup:
        data = self.replay_data
        last = [data["markup"][number] for number in data["steps"][data["length"]]["panels"]]
        panels = {**dict(zip(data["names"], last, strict=True)), "side/moves": data["moves"]}
        return shell.frame("kl-board", nest(panels))
