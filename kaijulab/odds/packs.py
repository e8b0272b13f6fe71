"""The dice and decks of a pack, as the odds take them. Each function raises KaijulabError."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast

from kaijulab.engine import KaijulabError, Pack
from kaijulab.engine.files import StrPath
from kaijulab.engine.packs import load_pack
from kaijulab.engine.words import find, no_such
from kaijulab.games import rules_of

P = ParamSpec("P")
R = TypeVar("R")
AnyPack = Pack[Any] | StrPath | None


def die_success(pack: AnyPack = None, stat: str | None = None) -> Fraction:
    """The chance that one Arrr!!! die succeeds. `stat` is needed if the stats' chances differ."""
    cards = load_pack(rules_of("arrr"), pack).cards
    chances: dict[str, Fraction] = {each: cards.success(each) for each in cards.winning_faces}
    if stat is None and len(set(chances.values())) > 1:
        raise KaijulabError('That die is uneven. Pass success=odds.die_success(pack, "wits"), say.')
    if not (name := find(stat or "attack", chances)):
        raise KaijulabError(no_such("stat", stat, chances))
    return chances[name]


def power_deck(pack: AnyPack = None) -> Mapping[str, Sequence[int]]:
    """The values of RARRR!!'s Power cards of each type."""
    return dict(load_pack(rules_of("rarrr"), pack).cards.power)


def kaiju_deck(kaiju: str, pack: AnyPack = None) -> list[int]:
    """The Dominance of each card in a Tokyo Clash kaiju's deck."""
    decks = {each.name: each.cards for each in load_pack(rules_of("tokyo_clash"), pack).cards.kaiju}
    if not (name := find(str(kaiju), decks)):
        raise KaijulabError(no_such("kaiju", kaiju, decks))
    return sorted(card.dominance for card in decks[name] for _ in range(card.copies))


def takes_pack(
    name: str, read: Callable[[AnyPack], object]
) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Let a question take `pack=`, which supplies its argument `name`."""

    def decorate(question: Callable[P, R]) -> Callable[P, R]:
        @wraps(question)
        def ask(*arguments: Any, pack: AnyPack = None, **named: Any) -> R:
            supplied: dict[str, Any] = {} if pack is None else {name: read(pack)}
            return question(*arguments, **named, **supplied)

        return cast(Callable[P, R], ask)

    return decorate


with_die = takes_pack("success", die_success)
with_deck = takes_pack("deck", power_deck)
