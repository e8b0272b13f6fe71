"""Saying who sat at a real table, and where the record of their game begins."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from markupsafe import Markup
from msgspec.structs import asdict

from kaijulab.display.board import Panels, Scene, shell, style_of, table_top
from kaijulab.display.fields import fields_of, filled
from kaijulab.display.markup import Macros
from kaijulab.display.studio.defining import CardForm, kinds_in
from kaijulab.display.studio.mode import Mode
from kaijulab.display.widget import nest
from kaijulab.engine import Game, KaijulabError, Pack, Setup, SetupError, make_setup
from kaijulab.engine.files import MAX_BYTES, decode
from kaijulab.engine.packs import load_pack, parse_pack
from kaijulab.engine.words import listing
from kaijulab.games import REGISTRY, rules_of
from kaijulab.replay import corrections
from kaijulab.replay.tree import Log, Node

if TYPE_CHECKING:
    from kaijulab.display.viewer import ReplayViewer

_macros = Macros("kaijulab.display", "preparing.html", fields_of=fields_of, MAX_BYTES=MAX_BYTES)


def _form_of(setup: Setup[Any, Any]) -> dict[str, str]:
    """The fields as they would be filled in to give this setup."""
    form = {f"name-{seat}": name for seat, name in enumerate(setup.names)}
    form.update(players=str(len(setup.names)), begins="start")
    parts = {"option": setup.options}
    if position := setup.position:
        form["begins"] = "position"
        parts |= {"table": position, **{f"seat{at}": x for at, x in enumerate(position.seats)}}
    for prefix, part in parts.items():
        for name, value in asdict(part).items():
            if name != "seats":
                form[f"{prefix}-{name}"] = "" if value is None or value is False else str(value)
    return form


class Preparing(Mode):
    root = "kl-preparing"

    def __init__(self, studio: "ReplayViewer") -> None:
        super().__init__(studio)
        setup = self.replay.setup
        self._rules, self._pack, self._form = setup.rules, setup.pack, _form_of(setup)
        self._cards = CardForm()
        self._has_entries = bool(self.replay.entries())

    def panels(self) -> Panels:
        rules, cards = self._rules, self._cards
        kinds = kinds_in(rules, self._pack)
        games = [rules] if self._has_entries else [rules_of(name) for name in REGISTRY]
        return {
            "setup": _macros.setup(games, rules, self._form, self._has_entries, kinds),
            "notice": self.studio.notice,
            "cards": cards.markup(rules, self._pack) if cards.kind else "",
            "preview": self._preview() if self._form["begins"] == "position" else "",
        }

    def _preview(self) -> Markup:
        try:
            game = Game(self._rules.start(self._setup()), recording=True)
        except KaijulabError as error:
            return _macros.unready(str(error))
        return shell.frame("kl-board", nest(table_top(Scene(game.seen_by(None)))))

    def _setup(self) -> Setup[Any, Any]:
        rules, form = self._rules, self._form
        seats = range(int(form["players"]))
        names = [form.get(f"name-{seat}", "").strip() or f"Player {seat + 1}" for seat in seats]
        position = None
        if form["begins"] == "position":
            blocks = [filled(rules.seat_type, form, f"seat{seat}") for seat in seats]
            required = [each for each in fields_of(rules.seat_type) if each.is_required]
            for name, block in zip(names, blocks, strict=True):
                if missing := [each.title.lower() for each in required if each.name not in block]:
                    raise SetupError(f"Fill in the {listing(missing)} of {name}.")
            position = {**filled(rules.position_type, form, "table"), "seats": blocks}
        options = filled(rules.options_type, form, "option")
        return make_setup(rules, names, options, self._pack, position)

    def _take(self, form: Mapping[str, str]) -> None:
        """Keep a form's fields. Those of a seat that has only now appeared start as usual."""
        fields = [each for each in fields_of(self._rules.seat_type) if each.first]
        seats = range(self._rules.players[-1])
        self._form = {f"seat{at}-{x.name}": x.first for at in seats for x in fields} | dict(form)

    def on_fill(self, form: Mapping[str, str]) -> None:
        if (rules := rules_of(form["game"])) == self._rules:
            self._take(form)
            return
        self._rules, self._pack, self._cards.kind = rules, load_pack(rules, None), ""
        self._form = {**_form_of(make_setup(rules, None, {})), "begins": form["begins"]}
        self.studio.game_style = style_of(rules.package)

    def on_pack(self, file: tuple[str, bytes]) -> None:
        self._use(parse_pack(self._rules, decode(file[1]), file[0]))

    def on_cards(self, form: Mapping[str, str] | str) -> None:
        self._cards.choose(self._rules, self._pack, form)

    def on_define(self, form: Mapping[str, str]) -> None:
        self._use(self._cards.defined(self._rules, self._pack, form))
        self._cards.kind = ""

    def _use(self, pack: Pack[Any]) -> None:
        """Take a pack, and put it in a record that has not begun, where it is autosaved."""
        self._pack = pack
        if not (self._has_entries or self.replay.setup.position):
            self._begin(make_setup(self._rules, None, {}, pack))

    def _begin(self, setup: Setup[Any, Any]) -> None:
        if setup.rules == self.replay.setup.rules:
            self.replay.adopt(corrections.restarted(self.replay.log, setup))
        else:
            self.replay.adopt(Log(setup.rules.start(setup), [Node()]))

    def on_begin(self, form: Mapping[str, str]) -> None:
        self._take(form)
        setup = self._setup()
        setup.rules.start(setup)  # A faulty position is refused in its own words, not a log's.
        self._begin(setup)
        self.studio.on_mode("record")
