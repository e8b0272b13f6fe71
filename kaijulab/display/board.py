"""What a game's board provides, and the frame of panels that every board sits in."""

import importlib.util
from collections.abc import Sequence
from functools import cache
from importlib import resources
from typing import Any, Generic, NamedTuple, TypeVar

from markupsafe import Markup
from msgspec import Struct

from kaijulab.display.markup import Macros
from kaijulab.engine import Event, Game, IllegalMove, State, View, Viewer
from kaijulab.engine.rule import TURN_ORDER

S = TypeVar("S", bound=State)
Panels = dict[str, str]
"""Markup by panel name. A name like "table/seats/0" nests the panel in the page."""

STORY_LENGTH = 30
shell = Macros("kaijulab.display", "shell.html")
_plain = Macros("kaijulab.display", "plain.html")


class Scene(Struct, Generic[S], frozen=True):
    """What a board draws from."""

    view: View[S]
    playable: bool = False
    """A person is at the screen, so pieces answer to clicks."""
    selection: Any = None
    """A half-made move, in whatever form the board's `pick` keeps it."""
    switches: frozenset[str] = frozenset()
    """Each name that a click on `data-action="switch" data-value="name"` has turned on."""

    @property
    def is_asked(self) -> bool:
        return self.playable and self.view.is_asked


class Moves(NamedTuple):
    """What `Board.pick` gives in place of a selection, to have moves played at once."""

    text: str
    """With ";" between them."""


class Board(Generic[S]):
    """A game's markup. The game's package has one, as `board.BOARD`, and CSS in `styles/`.

    In its markup, `data-move` plays moves (separated by ";"), `data-try` tries moves that
    the rules should refuse, `data-pick` calls `pick`, and `data-piece` names a piece that a
    lesson may light up. Pointing at `data-preview="key"` shows each `data-layer="key"`.
    The template filter `pressable` makes a piece with such attributes work as a button.
    """

    def panels(self, scene: Scene[S]) -> Panels:
        """The table top. The panel names must be the same throughout a game.

        This plain one lists the state's fields, so that a new game can be played at once.
        """
        data, state = scene.view.to_dict(), scene.view.state
        own = [name for name in state.__struct_fields__ if name not in State.__struct_fields__]
        moves = data["legal_moves"] if scene.playable else ()
        return {
            "fields": _plain.fields({name: data[name] for name in own}),
            "moves": _plain.moves(moves),
        }

    def pick(self, scene: Scene[S], token: str) -> Any:
        """The selection after a click on a piece. Raises IllegalMove to say why not."""
        raise IllegalMove("That piece cannot be used now.", TURN_ORDER)

    def pause(self, state: S) -> float:
        """The wait before a move that needs no click, in paces. It may use only what is public."""
        return 1

    def episode(self, state: S) -> str:
        """The battle or the like that is under way, which a replay can jump to. It is public."""
        return ""

    def piece(self, piece: object) -> Markup:
        """One of the game's pieces, drawn alone."""
        raise NotImplementedError


@cache
def board_of(package: str) -> Board[Any]:
    name = f"{package}.board"
    return importlib.import_module(name).BOARD if importlib.util.find_spec(name) else Board()


@cache
def style_of(package: str) -> str:
    folder = resources.files(package) / "styles"
    sheets = sorted(folder.iterdir(), key=str) if folder.is_dir() else []
    return "".join(sheet.read_text("utf-8") for sheet in sheets if sheet.name.endswith(".css"))


class Sketch(NamedTuple):
    """Markup, and the game package whose styles it needs."""

    package: str
    markup: Markup


def sketch(piece: object) -> Sketch:
    """One of a game's pieces, drawn alone."""
    package = type(piece).__module__.rpartition(".")[0]
    return Sketch(package, board_of(package).piece(piece))


def table_top(scene: Scene[Any]) -> Panels:
    panels = board_of(scene.view.state.setup.rules.package).panels(scene)
    return {f"table/{name}": markup for name, markup in panels.items()}


def status(scene: Scene[Any], aside: str = "") -> Markup:
    """Whose turn it is and what they are asked."""
    state = scene.view.state
    setup, decision = state.setup, state.decision
    winners = [setup.names[seat] for seat in setup.rules.winners(state)] if state.is_over else []
    seat = decision.seat if decision else None
    if scene.is_asked and isinstance(scene.view.seat, int):
        seat = scene.view.seat  # A team's question may have gone to any of its seats.
    return shell.status(
        setup,
        stage=setup.rules.stage(state),
        seat=seat,
        prompt=decision.prompt(state) if decision else state.status(),
        is_asked=scene.is_asked,
        winners=winners,
        aside=aside,
    )


class Line(NamedTuple):
    """A line of narration."""

    key: str
    text: str
    tone: str
    seat: int | None
    fresh: bool


def narrate(
    events: Sequence[Event], names: Sequence[str], viewer: Viewer, key: int = 0, fresh: bool = False
) -> list[Line]:
    seen = enumerate(event.seen_by(viewer) for event in events)
    return [
        Line(f"{key}.{at}", event.text(names), event.tone, getattr(event, "seat", None), fresh)
        for at, event in seen
        if event
    ]


def story(game: Game[Any], viewer: Viewer, fresh_from: int) -> Markup:
    """The latest narration, with the lines from move `fresh_from` on marked as new."""
    lines: list[Line] = []
    for number in range(len(game.history), -1, -1):
        events = game.history[number - 1].events if number else game.opening.events
        lines[:0] = narrate(events, game.names, viewer, number, number >= fresh_from)
        if len(lines) >= STORY_LENGTH:
            break
    return shell.story(lines)
