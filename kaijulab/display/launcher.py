"""The start form: begin a game, resume one or open a replay."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import ipywidgets
import msgspec.inspect

from kaijulab.bots import BOTS
from kaijulab.bundled import REPLAYS
from kaijulab.display import autosave
from kaijulab.display.board import Panels
from kaijulab.display.markup import Macros
from kaijulab.display.session import PERSON, default_names
from kaijulab.display.table import PACES, Table
from kaijulab.display.viewer import ReplayViewer
from kaijulab.display.widget import PanelWidget, Widget
from kaijulab.engine import Rules, SetupError
from kaijulab.engine.files import MAX_BYTES
from kaijulab.engine.words import cite
from kaijulab.games import REGISTRY, new_game, rules_of
from kaijulab.replay import Replay, load_replay

_macros = Macros("kaijulab.display", "launcher.html", MAX_BYTES=MAX_BYTES)
_KINDS = {PERSON: "A person", **{bot: f"{bot.capitalize()} bot" for bot in BOTS}}


class Setting(NamedTuple):
    """One of a game's options, as the form shows it: a switch, a list of choices or a box."""

    name: str
    title: str
    description: str
    default: object
    choices: Sequence[object]


def _settings(rules: Rules[Any]) -> list[Setting]:
    options: Any = msgspec.inspect.type_info(rules.options_type)
    settings = []
    for field in options.fields:
        about = getattr(field.type, "extra_json_schema", None) or {}
        # A Literal's values are sorted by `type_info`, so its own order comes from `examples`.
        kind = getattr(field.type, "type", field.type)
        choices = about.get("examples") or getattr(kind, "values", ())
        title, description = about.get("title", field.name), about.get("description", "")
        settings.append(Setting(field.name, title, description, field.default, choices))
    return settings


@cache
def _replays_of(game: str) -> list[Replay]:
    return [load_replay(path) for path in sorted(REPLAYS.glob(f"{game}/*.kaiju"))]


class StartForm(PanelWidget):
    root_class = "kl-start"

    def __init__(self, show: Callable[[Widget | None], None]) -> None:
        self._show = show
        self._rules = rules_of(next(iter(REGISTRY)))
        self._saves = list(autosave.recent(most=4))
        self._open = True
        super().__init__()

    @property
    def _library(self) -> list[Replay]:
        return _replays_of(self._rules.name)

    def panels(self) -> Panels:
        games = [rules_of(name) for name in REGISTRY]
        return {
            "back": "" if self._open else _macros.back(),
            "notice": self.notice,
            "forms/game": _macros.new_game(games, self._rules, _KINDS, _settings(self._rules)),
            "forms/open": _macros.open(self._library, self._saves, _KINDS),
        }

    def _present(self, widget: Widget | None) -> None:
        self._open = widget is None
        self.revision += 1
        self._show(widget)

    def on_back(self, _: object) -> None:
        self._saves = list(autosave.recent(most=4))
        self._present(None)

    def on_game(self, form: Mapping[str, str]) -> None:
        self._rules = rules_of(form["game"])

    def on_start(self, form: Mapping[str, str]) -> None:
        filled = [at for at in range(self._rules.players[-1]) if form.get(f"seat-{at}")]
        seats = [form[f"seat-{at}"] for at in filled]
        defaults = zip(filled, default_names(seats), strict=True)
        names = [form.get(f"name-{at}", "").strip() or default for at, default in defaults]
        seed = form.get("seed", "").strip()
        if seed and not (seed.isdecimal() and len(seed) <= 18):
            raise SetupError(f"The seed must be a whole number or left empty, not {cite(seed)}.")
        options: dict[str, Any] = {}
        for setting in _settings(self._rules):
            given = form.get(f"option-{setting.name}", "").strip()
            if given or isinstance(setting.default, bool):
                options[setting.name] = given or False
        game = new_game(self._rules.name, names, int(seed) if seed else None, **options)
        self._present(Table(game, seats, PACES["steady"]))

    def on_library(self, number: str) -> None:
        self._present(ReplayViewer(self._library[int(number)]))

    def on_upload(self, file: tuple[str, bytes]) -> None:
        name, content = file
        self._present(ReplayViewer(Replay.from_text(content, name)))

    def on_watch(self, number: str) -> None:
        self._present(ReplayViewer(self._saves[int(number)].replay))

    def on_resume(self, number: str) -> None:
        saved = self._saves[int(number)]
        table = Table(saved.game, saved.seats, PACES["steady"])
        table.resume(saved)
        table.repaint()
        self._present(table)


class Launcher(ipywidgets.VBox):  # type: ignore[misc]
    """The form, and under it the table or replay that it opened, which is `.opened`."""

    def __init__(self) -> None:
        self.form = StartForm(self._show)
        self.opened: Widget | None = None
        super().__init__([self.form])

    def __repr__(self) -> str:
        return "<Start form: open this notebook in JupyterLab and run it>"

    def _show(self, widget: Widget | None) -> None:
        old, self.opened = self.opened, widget
        self.children = [self.form, widget] if widget else [self.form]
        if old:
            old.close()
