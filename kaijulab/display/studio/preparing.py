"""Saying who sat at a real table, and where the record of their game begins."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from msgspec.structs import asdict

from kaijulab.display.board import Panels, style_of
from kaijulab.display.fields import fields_of, filled
from kaijulab.display.markup import Macros
from kaijulab.display.studio.defining import CardForm
from kaijulab.display.studio.mode import Mode
from kaijulab.display.studio.places import Form, key
from kaijulab.display.studio.placing import Placing
from kaijulab.engine import KaijulabError, Pack, Setup, SetupError, make_setup
from kaijulab.engine.files import MAX_BYTES, decode
from kaijulab.engine.packs import parse_pack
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


def _names(form: Form) -> list[str]:
    typed = [" ".join(form.get(f"name-{at}", "").split()) for at in range(int(form["players"]))]
    return [name or f"Player {seat + 1}" for seat, name in enumerate(typed)]


class Preparing(Mode):
    root = "kl-preparing"

    def __init__(self, studio: "ReplayViewer") -> None:
        super().__init__(studio)
        self._cards = CardForm()
        self._has_entries = bool(self.replay.entries())
        self._edition = 0
        """Counts the changes to the position that were not typed in its boxes."""
        self._start_from(self.replay.setup)

    def _start_from(self, setup: Setup[Any, Any]) -> None:
        self._rules, self._pack = setup.rules, setup.pack
        fields, seats = fields_of(setup.rules.seat_type), range(setup.rules.players[-1])
        self._first = {key(at, x.name): x.first for at in seats for x in fields if x.first}
        self._form = self._first | _form_of(setup)
        self._placing = Placing(setup, self._setup)

    def panels(self) -> Panels:
        rules, cards = self._rules, self._cards
        games = [rules] if self._has_entries else [rules_of(name) for name in REGISTRY]
        board = self._board()
        is_typed = not board.get("picker")
        return {
            "setup": _macros.setup(
                games, rules, self._form, self._has_entries, self._edition, is_typed
            ),
            "notice": self.studio.notice,
            "cards": cards.markup(rules, self._pack) if cards.kind else "",
            **{f"placing/{name}": board.get(name, "") for name in ("preview", "unready", "picker")},
        }

    def _board(self) -> Panels:
        if self._form["begins"] != "position":
            return {}
        with suppress(KaijulabError):  # The board says what is wrong with the names or options.
            self._placing.setup = self._setup({**self._form, "begins": "start"})
        return self._placing.panels(self._form)

    def _setup(self, form: Form) -> Setup[Any, Any]:
        rules, names, position = self._rules, _names(form), None
        if form["begins"] == "position":
            blocks = [filled(rules.seat_type, form, f"seat{at}") for at in range(len(names))]
            required = [each for each in fields_of(rules.seat_type) if each.is_required]
            for name, block in zip(names, blocks, strict=True):
                if missing := [each.title.lower() for each in required if each.name not in block]:
                    raise SetupError(f"Fill in the {listing(missing)} of {name}.")
            position = {**filled(rules.position_type, form, "table"), "seats": blocks}
        options = filled(rules.options_type, form, "option")
        return make_setup(rules, names, options, self._pack, position)

    def _take(self, form: Form) -> None:
        """Keep a form's fields, but not boxes that it lacks or that a click has overtaken."""
        is_stale = form.get("edition", str(self._edition)) != str(self._edition)
        is_shown = any(name.startswith("seat0-") for name in form)
        kept = ("table-", "seat") * (is_stale or not is_shown) + ("option-",) * is_stale
        old = {name: text for name, text in self._form.items() if name.startswith(kept)}
        new = {name: text for name, text in form.items() if not name.startswith(kept)}
        self._form = self._first | old | new
        self._change({**self._form, **self._placing.reseated(self._form, _names(form))})

    def _change(self, form: Form) -> None:
        self._edition += form != self._form
        self._form = dict(form)

    def on_fill(self, form: Form) -> None:
        if (rules := rules_of(form["game"])) == self._rules:
            self._take(form)
            return
        self._start_from(make_setup(rules, None, {}))
        self._form["begins"], self._cards.kind = form["begins"], ""
        self.studio.game_style = style_of(rules.package)

    def on_place(self, place: Form | str) -> None:
        self._placing.open(place if isinstance(place, str) else place["key"])

    def on_put(self, token: str) -> None:
        self._change(self._placing.clicked(self._form, token, self._first))
        if not self._has_entries and self._placing.is_whole(self._form):
            with suppress(KaijulabError):  # It is autosaved once it can be played.
                self._begin(self._setup(self._form))

    def on_pack(self, file: tuple[str, bytes]) -> None:
        self._use(parse_pack(self._rules, decode(file[1]), file[0]))

    def on_cards(self, form: Form | str) -> None:
        self._cards.choose(self._rules, self._pack, form)

    def on_define(self, form: Form) -> None:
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

    def on_begin(self, form: Form) -> None:
        self._take(form)
        if self._form["begins"] == "position":
            self._placing.require_whole(self._form)
        setup = self._setup(self._form)
        setup.rules.start(setup)  # A faulty position is refused in its own words, not a log's.
        self._begin(setup)
        self.studio.on_mode("record")
