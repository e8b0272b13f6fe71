"""The form that adds cards to a pack."""

import tomllib
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from kaijulab.display.fields import Field, fields_of
from kaijulab.display.markup import Macros
from kaijulab.engine import Pack, PackError, Rules
from kaijulab.engine.words import cite, fold
from kaijulab.replay.new_cards import Kind, kinds_of, with_card

ROWS = 6
_macros = Macros("kaijulab.display", "defining.html", ROWS=ROWS)


@lru_cache(maxsize=8)
def kinds_in(rules: Rules[Any], pack: Pack[Any]) -> dict[str, Kind]:
    return kinds_of(rules, tomllib.loads(pack.text))


class CardForm:
    kind = ""
    """The list that cards are being added to, while the form is open."""

    def choose(self, rules: Rules[Any], pack: Pack[Any], how: Mapping[str, str] | str) -> None:
        """Open the form, close it with "", or turn to the kind that its fields name."""
        self.kind = (
            how["kind"] if isinstance(how, Mapping) else how and next(iter(kinds_in(rules, pack)))
        )

    def markup(self, rules: Rules[Any], pack: Pack[Any]) -> Markup:
        kinds = kinds_in(rules, pack)
        kind = kinds[self.kind]
        return _macros.cards(kinds, self.kind, fields_of(kind.card_type), kind.names)

    def defined(self, rules: Rules[Any], pack: Pack[Any], form: Mapping[str, str]) -> Pack[Any]:
        """The pack with a card for each row that has a name. Raises PackError."""
        fields, old = fields_of(kinds_in(rules, pack)[self.kind].card_type), pack
        for row in range(ROWS):
            texts = [(each, form.get(f"{row}-{each.name}", "").strip()) for each in fields]
            card = {each.name: _value(each, text) for each, text in texts if text}
            how, _, like = form.get(f"{row}-model", "").partition(" ")
            if card:
                pack = with_card(rules, pack, self.kind, card, like, how == "instead")
        if pack is old:
            raise PackError("Fill in a row for each card.")
        return pack


def _value(field: Field, text: str) -> object:
    if field.choices:
        return next(choice for choice in field.choices if str(choice) == text)
    if field.kind is bool:
        return fold(text) == "yes"
    if field.kind is str:
        return text
    try:
        return int(text) if field.kind is int else tomllib.loads(f"it = {text}")["it"]
    except (ValueError, RecursionError):
        wanted = "a whole number" if field.kind is int else "written as in a pack's file"
        raise PackError(f"{field.title} must be {wanted}, not {cite(text)}.") from None
