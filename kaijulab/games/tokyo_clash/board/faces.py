"""How a card's text is split into symbols and small print."""

from functools import lru_cache
from typing import NamedTuple

from kaijulab.games.tokyo_clash.cards import Card
from kaijulab.games.tokyo_clash.effects import Attack, Go


class Face(NamedTuple):
    look: str
    symbols: list[tuple[str, int | str]]
    small_print: str


@lru_cache(maxsize=512)
def face_of(card: Card) -> Face:
    symbols: list[tuple[str, int | str]] = [("defence", card.defence)] if card.defence else []
    words = [f"+{card.defence_per_head} per head."] if card.defence_per_head else []
    for effect in card.effects:
        if isinstance(effect, Go):
            symbols.append(("move", effect.spaces))
            words += ["Move in a line."] * effect.straight
        elif isinstance(effect, Attack):
            symbols += [("attack", effect.value), *[("range", effect.range)] * bool(effect.range)]
            words.append(effect.extras())
        else:
            words.append(effect.text())
    words += [perk.text() for perk in card.perks]
    attacks = any(effect.needs_target for effect in card.effects)
    look = "defence" if card.defence else "lasting" if card.perks else "attack" * attacks or "move"
    return Face(look, symbols, " ".join(filter(None, words)))
