"""Adding a card that was on a real table to a pack that lacks it."""

import tomllib
from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import Any, NamedTuple

import msgspec.inspect

from kaijulab.engine import Pack, PackError, Rules
from kaijulab.engine.packs import parse_pack
from kaijulab.engine.words import cite, find, fold, no_such

_ADDED = "# Some cards were defined while a game was recorded."
Table = dict[str, Any]


class Kind(NamedTuple):
    """One of a pack's lists of cards."""

    cards: list[Table]
    card_type: Any
    """The Struct of a card, whose first field is its name."""

    @property
    def key(self) -> str:
        return str(msgspec.structs.fields(self.card_type)[0].encode_name)

    @property
    def names(self) -> list[str]:
        return [card[self.key] for card in self.cards]


def kinds_of(rules: Rules[Any], data: Table) -> dict[str, Kind]:
    """The lists of named cards in a pack's data, as "cities" or, nested, "Orcs fighters"."""
    return dict(_kinds(msgspec.inspect.type_info(rules.cards_type), data, ""))


def _kinds(struct: Any, data: Table, owner: str) -> Iterator[tuple[str, Kind]]:
    for field in struct.fields:
        item = getattr(getattr(field.type, "type", field.type), "item_type", None)
        if not isinstance(item, msgspec.inspect.StructType) or not data.get(field.encode_name):
            continue
        kind = Kind(data[field.encode_name], item.cls)
        if all(isinstance(card.get(kind.key), str) for card in kind.cards) and not item.tag:
            yield f"{owner} {field.encode_name}".strip(), kind
            for card in kind.cards:
                yield from _kinds(item, card, card[kind.key])


def with_card(
    rules: Rules[Any],
    pack: Pack[Any],
    kind: str,
    fields: Mapping[str, Any],
    like: str = "",
    instead: bool = False,
) -> Pack[Any]:
    """A pack that also has this card, in place of any of the same name. Raises PackError."""
    import tomli_w

    data = tomllib.loads(pack.text)
    kinds = kinds_of(rules, data)
    if (found := find(kind, kinds)) is None:
        raise PackError(no_such("kind of card", kind, kinds))
    home = kinds[found]
    name = " ".join(str(fields.get(home.key, "")).split())
    if not name:
        raise PackError(f"A card needs its {home.key}.")
    model = find(like, home.names)
    if model is None and (like or instead):
        raise PackError(no_such("card to copy", like, home.names))
    card = {**(home.cards[home.names.index(model)] if model else {}), **fields, home.key: name}
    replaced = model if instead else find(name, home.names)
    if replaced:
        home.cards[home.names.index(replaced)] = card
    else:
        # Lists of one type share their names, as a real card may be in the other list here.
        for other in kinds.values():
            if other.card_type is home.card_type and " " not in found:
                other.cards[:] = [
                    each for each in other.cards if fold(each[home.key]) != fold(name)
                ]
        home.cards.append(card)
    heading = takewhile(lambda line: line.startswith("#"), pack.text.splitlines())
    comments = dict.fromkeys([*list(heading)[:1], _ADDED])
    try:
        text = "\n".join([*comments, tomli_w.dumps(data)])
    except TypeError as error:
        raise PackError(f"The card {cite(name)}: {error}") from None
    return parse_pack(rules, text, f"The card {cite(name)}")
