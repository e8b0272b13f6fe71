"""A replay as one page that opens offline, with the notebook's own viewer."""

from functools import cache

from markupsafe import Markup
from msgspec.structs import replace
from plotly.offline import get_plotlyjs

from kaijulab.bundled import WIDGETS
from kaijulab.display.board import style_of
from kaijulab.display.frames import Frames, packed, packed_json
from kaijulab.display.markup import Macros
from kaijulab.engine import Viewer
from kaijulab.replay import Node, Replay
from kaijulab.replay.tree import Log

_macros = Macros("kaijulab.display", "export.html")


def page(replay: Replay, viewer: Viewer, notes: bool | None, variations: bool | None) -> str:
    """The page as `viewer` saw the game. What is None is included only for one who sees all."""
    notes, variations = (viewer is None if kept is None else kept for kept in (notes, variations))
    tags = replay.tags if notes else {}
    shared = Replay(Log(replay.log.start, _pruned(replay.line, notes, variations), tags))
    frames = Frames(shared)
    data = packed_json(frames.data(viewer))
    style, script = (_built(name) for name in ("kaijulab.css", "shared.js"))
    style += Markup(style_of(replay.setup.rules.package))
    return str(_macros.page(shared, viewer, frames.rows, data, style, script, _plotly()))


@cache
def _plotly() -> str:
    return packed(get_plotlyjs().encode())


def _built(name: str) -> Markup:
    return Markup((WIDGETS / "dist" / name).read_text("utf-8"))


def _pruned(line: list[Node], notes: bool, variations: bool) -> list[Node]:
    return [
        replace(
            node if notes else Node(node.decision, node.move, node.outcomes),
            variations=[_pruned(each, notes, True) for each in node.variations if variations],
            stranded=node.stranded if notes and variations else (),
        )
        for node in line
    ]
