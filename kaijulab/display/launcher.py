"""The start form: begin a game, resume one or open a replay."""

from collections.abc import Callable, Mapping
from typing import Any

import ipywidgets

from kaijulab.bots import BOTS
from kaijulab.bots.trials import tried_pack
from kaijulab.display import autosave
from kaijulab.display.board import Panels
from kaijulab.display.fields import fields_of, filled
from kaijulab.display.gallery import Opener, Show, library_of, macros
from kaijulab.display.session import PERSON, default_names
from kaijulab.display.table import PACES, Table
from kaijulab.display.viewer import ReplayViewer
from kaijulab.display.widget import Widget
from kaijulab.engine import Pack, SetupError
from kaijulab.engine.pack_guide import commented_pack
from kaijulab.engine.words import cite
from kaijulab.games import REGISTRY, new_game, rules_of

_KINDS = {PERSON: "A person", **{bot: f"{bot.capitalize()} bot" for bot in BOTS}}


class StartForm(Opener):
    def __init__(self, show: Show) -> None:
        self._rules = rules_of(next(iter(REGISTRY)))
        self._saves = list(autosave.recent(most=4))
        self._packs: dict[str, tuple[str, Pack[Any]]] = {}
        """For each game that has one, the user's own pack and its file's name."""
        self._uploads = 0
        super().__init__(show)

    def panels(self) -> Panels:
        games, rules = [rules_of(name) for name in REGISTRY], self._rules
        own, _ = self._packs.get(rules.name, ("", None))
        options = fields_of(rules.options_type)
        return {
            **super().panels(),
            "forms/game": macros.new_game(games, rules, _KINDS, options, own, self._uploads),
            "forms/open": macros.open(library_of(rules.name), self._saves, _KINDS),
        }

    def on_back(self, _: object) -> None:
        self._saves = list(autosave.recent(most=4))
        super().on_back(_)

    def on_game(self, form: Mapping[str, str]) -> None:
        self._rules = rules_of(form["game"])

    def on_get_pack(self, _: object) -> None:
        self.download(f"my-{self._rules.name}.toml", commented_pack(self._rules))

    def on_use_pack(self, file: tuple[str, bytes]) -> None:
        name, content = file
        self._rules, pack = tried_pack(content, name)
        self._packs[self._rules.name] = name, pack
        self._uploads += 1

    def on_drop_pack(self, _: object) -> None:
        self._packs.pop(self._rules.name, None)

    def on_start(self, form: Mapping[str, str]) -> None:
        taken = [at for at in range(self._rules.players[-1]) if form.get(f"seat-{at}")]
        seats = [form[f"seat-{at}"] for at in taken]
        defaults = zip(taken, default_names(seats), strict=True)
        names = [form.get(f"name-{at}", "").strip() or default for at, default in defaults]
        seed = form.get("seed", "").strip()
        if seed and not (seed.isdecimal() and len(seed) <= 18):
            raise SetupError(f"The seed must be a whole number or left empty, not {cite(seed)}.")
        options = filled(self._rules.options_type, form, "option")
        _, pack = self._packs.get(self._rules.name, ("", None))
        game = new_game(self._rules.name, names, int(seed) if seed else None, pack=pack, **options)
        self._present(Table(game, seats, PACES["steady"]))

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

    def __init__(self, form: Callable[[Show], Opener] = StartForm) -> None:
        self.form = form(self._show)
        self.opened: Widget | None = None
        super().__init__([self.form])

    def __repr__(self) -> str:
        return "<Start form: open this notebook in JupyterLab and run it>"

    def _show(self, widget: Widget | None) -> None:
        old, self.opened = self.opened, widget
        self.children = [self.form, widget] if widget else [self.form]
        if old:
            old.close()
