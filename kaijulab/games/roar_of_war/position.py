"""Setting up a position directly, for a lesson, a test or the start of a log."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from kaijulab.engine import UNKNOWN, KaijulabError, Setup, SetupError
from kaijulab.engine.notation import named
from kaijulab.engine.words import cite, find, fold, no_such, plural, unquote
from kaijulab.games.roar_of_war.cards import ARMY_SIZE, Cards, Race
from kaijulab.games.roar_of_war.combat import MOST_TOKENS
from kaijulab.games.roar_of_war.knowledge import hiding_places
from kaijulab.games.roar_of_war.losses import winners
from kaijulab.games.roar_of_war.opening import Deploy, empty_table, enlist
from kaijulab.games.roar_of_war.state import (
    PILES,
    REINFORCEMENTS,
    Army,
    Laid,
    Options,
    Pile,
    WarState,
)
from kaijulab.games.roar_of_war.turns import BeginTurn

Text = Annotated[str, Meta(max_length=1000)]
_COPIES = re.compile(r"(.*?)(?: [x×] ?([0-9]{1,2}))?")
_SEEN = "(seen)"


class SeatPosition(Struct, frozen=True):
    race: Annotated[Text, Meta(title="Race", description="orcs")]
    piles: Annotated[
        Text,
        Meta(title="Piles", description="Bottom up: Orc King, unknown; Ogre; Grunt; -"),
        Meta(extra={"first": "; ".join(["unknown, unknown"] * PILES)}),
    ] = ""
    """Four piles with ";" between them, each from the bottom up. None means not yet deployed."""
    hand: Annotated[
        Text, Meta(title="Hand", description="Grunt x2, unknown", extra={"first": "unknown x16"})
    ] = ""
    discards: Annotated[Text, Meta(description="Cards that it has lost")] = ""
    strategy: Annotated[Text, Meta(title="Strategy cards", description="Those held")] = ""
    used: Annotated[Text, Meta(description="Strategy cards played")] = ""
    tokens: Annotated[int, Meta(ge=0, lt=MOST_TOKENS)] = 0
    played: bool = False
    out: bool = False


class Position(Struct, frozen=True):
    seats: tuple[SeatPosition, ...]
    turn: Annotated[str, Meta(title="Turn", description="The player to move")] = ""
    token: Annotated[str, Meta(title="Turn Token", description="The player who holds it")] = ""


def set_up(setup: Setup[Cards, Options]) -> WarState:
    """The state that `setup.position` describes. Raises SetupError."""
    position: Position = setup.position
    state = empty_table(setup)
    if len(position.seats) != len(setup.names):
        given = plural(len(position.seats), "seat")
        raise SetupError(f"The position has {given}, but there are {len(setup.names)} players.")
    if setup.options.races:
        raise SetupError("A position names each seat's race, so leave out the option races.")
    is_deployed = any(seat.piles for seat in position.seats)
    for seat, described in enumerate(position.seats):
        try:
            enlist(state, described.race)
            read = _read_army if is_deployed else _read_undeployed
            state.armies[seat] = read(state.race(seat), described)
        except KaijulabError as error:
            raise SetupError(f"Position of {setup.names[seat]}: {error}") from None
    if is_deployed:
        _resume(state, position)
    elif position.turn or position.token:
        raise SetupError("Nobody has piles yet, so the dice have still to say who starts.")
    else:
        state.then(Deploy())
    return state


def _resume(state: WarState, position: Position) -> None:
    if not state.survivors or winners(state):
        raise SetupError("A position needs at least two rivals who are still in.")
    sizes = {len(state.armies[seat].hand) for seat in state.survivors}
    size = sizes.pop()
    if sizes or size not in range(0, PILES * REINFORCEMENTS + 1, PILES):
        raise SetupError("Every hand must hold the same number of cards: 0, 4, 8, 12 or 16.")
    state.round = REINFORCEMENTS + 1 - size // PILES
    turn = _seat(state, position.turn) if position.turn else state.survivors[0]
    holder = _seat(state, position.token) if position.token else turn
    state.holder = holder if state.is_protected else None
    state.then(BeginTurn(turn))


def _seat(state: WarState, text: str) -> int:
    names = state.setup.names
    name = find(text, names) or find(unquote(text), names)
    if name is None and text not in map(str, range(len(names))):
        raise SetupError(no_such("player", text, names))
    seat = int(text) if name is None else names.index(name)
    if state.armies[seat].is_out:
        raise SetupError(f"{names[seat]} is out, and can have neither the turn nor the token.")
    return seat


def _read_undeployed(race: Race, seat: SeatPosition) -> Army:
    if seat != SeatPosition(seat.race, hand=seat.hand):
        raise SetupError("Without piles the game has not begun, so give only a race and a hand.")
    hand = _cards(seat.hand, race.kinds, race) if fold(seat.hand) not in ("", "rest") else race.army
    if len(hand) != ARMY_SIZE:
        raise SetupError(f"Before deployment a hand has {ARMY_SIZE} cards, not {len(hand)}.")
    return Army(hand=tuple(sorted(hand)), pool=_left(race.army, hand), deck=race.deck)


def _read_army(race: Race, seat: SeatPosition) -> Army:
    if seat.out:
        if seat != SeatPosition(seat.race, out=True):
            raise SetupError("A player who is out has only a race.")
        return Army(discards=race.army, deck=race.deck, is_out=True)
    written = seat.piles.split(";")
    if len(written) != PILES:
        raise SetupError(f"Give {PILES} piles with “;” between them, and “-” for an empty one.")
    army = Army(tuple(_pile(text, race) for text in written), tokens=seat.tokens)
    army.has_played = seat.played
    holds_rest = fold(seat.hand) == "rest"
    hand = () if holds_rest else _cards(seat.hand, race.kinds, race)
    army.discards = _cards(seat.discards, race.kinds, race)
    in_play = [*hand, *(laid.card for pile in army.piles for laid in pile)]
    left, unknown = _left(race.army, [*in_play, *army.discards]), in_play.count(UNKNOWN)
    if UNKNOWN in army.discards:
        raise SetupError("Leave unrecorded discards out.")
    if unknown > len(left):
        raise SetupError(f"An army has only {ARMY_SIZE} cards.")
    if unknown:
        army.pool = left
        hand += (UNKNOWN,) * (len(left) - unknown) * holds_rest
    elif holds_rest:
        hand = left
    else:
        army.discards += left
    army.hand = tuple(sorted(hand))
    monarch = race.monarch.name
    is_laid = any(pile[0].card == monarch and pile[0].last_row for pile in army.piles if pile)
    if not (is_laid or (monarch in army.pool and hiding_places(army))):
        raise SetupError(f"{monarch} must be the bottom card of a pile.")
    _deal_strategy(army, race, seat)
    return army


def _deal_strategy(army: Army, race: Race, seat: SeatPosition) -> None:
    names = [card.name for card in race.strategy]
    army.strategy = tuple(sorted(_cards(seat.strategy, names, race)))
    if fold(seat.used) == "rest":
        army.used = _left(race.deck.bag, army.strategy)
    else:
        army.used = _cards(seat.used, names, race)
    if UNKNOWN in army.used:
        raise SetupError("Used Strategy cards are face up, so none can be unknown.")
    army.deck = race.deck.draw(army.used + army.strategy)


def _pile(text: str, race: Race) -> Pile:
    """Cards from the bottom up. The first is the Last Row card, or “-” if that has gone."""
    pile = []
    for at, item in enumerate(map(fold, text.split(","))):
        if at == 0 and item in ("", "-"):
            continue
        is_seen = item.endswith(_SEEN)
        card = named(item.removesuffix(_SEEN), [*race.kinds, UNKNOWN], f"card of the {race.name}")
        if is_seen and card == UNKNOWN:
            raise SetupError("A card that was seen cannot be unknown.")
        pile.append(Laid(card, last_row=at == 0, seen=is_seen))
    return tuple(pile)


def _cards(text: str, names: Iterable[str], race: Race) -> tuple[str, ...]:
    """Cards from a list such as "Grunt x2, Raider, unknown x4"."""
    cards: list[str] = []
    for item in map(fold, text.split(",")):
        if item not in ("", "none") and (found := _COPIES.fullmatch(item)):
            card = named(found[1], [*names, UNKNOWN], f"such card of the {race.name} as")
            cards += [card] * int(found[2] or 1)
    return tuple(cards)


def _left(everything: Iterable[str], listed: Iterable[str]) -> tuple[str, ...]:
    have, want = Counter(everything), Counter(card for card in listed if card != UNKNOWN)
    for card in want - have:
        raise SetupError(f"{cite(card)} is listed {want[card]} times; the pack has {have[card]}.")
    return tuple(sorted((have - want).elements()))
