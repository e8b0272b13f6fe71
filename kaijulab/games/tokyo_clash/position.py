"""Setting up any position directly, for a lesson, a test or the start of a log."""

import re
from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from kaijulab.engine import UNKNOWN, Deck, ImpossibleOutcome, KaijulabError, Setup, SetupError
from kaijulab.engine.state import ignore
from kaijulab.engine.words import cite, find, fold, listing, no_such, plural, split_list, unquote
from kaijulab.games.tokyo_clash.cards import Cards
from kaijulab.games.tokyo_clash.city import LayTiles
from kaijulab.games.tokyo_clash.hexes import DIRECTIONS
from kaijulab.games.tokyo_clash.humans import card_of, loop
from kaijulab.games.tokyo_clash.kinds import (
    BATTLESHIP,
    BUILDINGS,
    EVENT_OF,
    FACING,
    FULL_HEADS,
    HAND_SIZE,
    LARGE,
    STARTING_ENERGY,
    TRAIN,
    VEHICLES,
    titled,
)
from kaijulab.games.tokyo_clash.piles import Pull
from kaijulab.games.tokyo_clash.rounds import become, empty_table, rest_of_round
from kaijulab.games.tokyo_clash.state import ClashState, Options, Player, Vehicle

Natural = Annotated[int, Meta(ge=0, le=99)]


class SeatPosition(Struct, frozen=True):
    kaiju: Annotated[str, Meta(title="Kaiju", description="Godzilla")]
    space: Annotated[str, Meta(title="Space", description="F5")] = ""
    energy: Annotated[Natural, Meta(title="Energy")] = STARTING_ENERGY
    heads: Annotated[int, Meta(ge=0, le=FULL_HEADS)] = 0
    hand: Annotated[
        str | None,
        Meta(title="Hand", description="Stomp x2, unknown", extra={"first": "unknown x5"}),
    ] = None
    """Five cards are drawn unless it is given."""
    top: Annotated[str, Meta(description="The first cards of the deck")] = ""
    """The first cards of the deck, in order, which nobody has seen."""
    deck: str | None = None
    """The whole deck below `top`. If it is given, every card not listed anywhere is a discard."""
    discards: str = ""
    enhancements: str = ""
    trophies: str = ""


class Position(Struct, frozen=True):
    seats: tuple[SeatPosition, ...]
    round: Annotated[int, Meta(ge=1)] = 1
    phase: Literal["actions", "refresh", "events"] = "actions"
    king: Annotated[str, Meta(title="King", description="The player with the crown")] = ""
    turn: Annotated[str, Meta(title="Turn", description="The player to move")] = ""
    passes: Natural = 0
    fallen: Natural = 0
    tiles: Annotated[str, Meta(description="Each outer tile and its turns: Ginza 0, Ueno 4")] = ""
    buildings: Annotated[str | None, Meta(description="tower F7, or none")] = None
    """In place of those that the tiles show."""
    vehicles: Annotated[str | None, Meta(description="tank F5, jet C6 east, or none")] = None
    """In place of the events' starting pieces."""


def set_up(setup: Setup[Cards, Options]) -> ClashState:
    """The state that `setup.position` describes. Raises SetupError."""
    position: Position = setup.position
    state, names = empty_table(setup), setup.names
    if len(position.seats) != len(names):
        given = plural(len(position.seats), "seat")
        raise SetupError(f"The position has {given}, but there are {len(names)} players.")
    if setup.options.kaiju:
        raise SetupError("A position names each seat's kaiju, so leave out the kaiju option.")
    if position.round > (last := state.cards.track.steps + 1):
        raise SetupError(f"A game has at most {last} rounds, not {position.round}.")
    if position.passes >= len(names):
        raise SetupError(f"After {len(names)} passes in a row the phase is refresh.")
    state.round, state.phase = position.round, position.phase
    state.fallen, state.passes = position.fallen, position.passes
    state.king = _seat(state, position.king) if position.king else 0
    _lay_out(state, position)
    for place in _stand, _deal, _stack:
        for seat, described in enumerate(position.seats):
            try:
                place(state, seat, described)
            except KaijulabError as error:
                raise SetupError(f"Position of {names[seat]}: {error}") from None
    rest_of_round(state, _seat(state, position.turn) if position.turn else state.king)
    for _ in range(("actions", "refresh", "events").index(position.phase)):
        state.steps.pop()
    state.then(*[Pull(at, HAND_SIZE) for at, s in enumerate(position.seats) if s.hand is None])
    return state


def _seat(state: ClashState, text: str) -> int:
    names = state.setup.names
    if name := find(text, names) or find(unquote(text), names):
        return names.index(name)
    if text in map(str, range(len(names))):
        return int(text)
    raise SetupError(no_such("player", text, names))


def _spelled(text: str, names: Iterable[str], what: str) -> str:
    names = list(names)
    if name := find(text, names):
        return name
    raise SetupError(no_such(what, text, names))


def _space(state: ClashState, text: str) -> str:
    if text.upper() not in state.grid.distance:
        raise SetupError(f"{cite(text)} is not a space on the map for {len(state.players)}.")
    return text.upper()


def _items(text: str) -> list[str]:
    items = [] if fold(text) == "none" else split_list(text)
    if len(items) > 100:
        raise SetupError(f"A list of {len(items)} things is more than a position can hold.")
    return items


_PIECE = re.compile(r"(.+?) ([a-z]\d+)(?: (.+))?")


def _pieces(state: ClashState, text: str, kinds: Iterable[str]) -> list[tuple[str, str, str]]:
    """The kind, space and facing of each piece in text like "tank F7, jet C6 east"."""
    pieces = []
    for item in _items(text):
        if not (parts := _PIECE.fullmatch(fold(item)[:60])):
            raise SetupError(f"{cite(item)} is not a piece and its space, like “tank F7”.")
        kind = _spelled(parts[1], kinds, "piece")
        if parts[3] and kind not in FACING:
            raise SetupError(f"Only Jets and Battleships face a direction, unlike {cite(item)}.")
        pieces.append((kind, _space(state, parts[2]), parts[3] or DIRECTIONS[0]))
    return pieces


def _lay_out(state: ClashState, position: Position) -> None:
    plain = [f"{tile.name} 0" for tile in state.cards.tiles[1 : len(state.grid.tiles)]]
    try:
        LayTiles().apply(state, LayTiles().check(state, _items(position.tiles) or plain), ignore)
    except ImpossibleOutcome as error:
        raise SetupError(str(error)) from None
    if position.buildings is not None:
        pieces = _pieces(state, position.buildings, BUILDINGS)
        state.buildings = {space: kind for kind, space, _ in pieces}
        if len(state.buildings) < len(pieces):
            raise SetupError("A space can hold only one building.")
        if wet := [space for space in state.buildings if space in state.water]:
            raise SetupError(f"{wet[0]} is water, so it has no building.")
    if position.vehicles is not None:
        state.vehicles = ()
        for kind, space, facing in _pieces(state, position.vehicles, VEHICLES):
            way = DIRECTIONS.index(_spelled(facing.replace(" ", "-"), DIRECTIONS, "direction"))
            _add_vehicle(state, Vehicle(kind, space, way))


def _add_vehicle(state: ClashState, vehicle: Vehicle) -> None:
    event, name = EVENT_OF[vehicle.kind], titled(vehicle.kind)
    if event not in state.setup.options.events:
        raise SetupError(f"A {name} needs the event {event}, as first_event or second_event.")
    most = state.cards.pieces(event, len(state.players))
    if sum(other.kind == vehicle.kind for other in state.vehicles) == most:
        raise SetupError(f"This game has only {plural(most, name)}.")
    if vehicle.kind == TRAIN and vehicle.space not in (rails := loop(card_of(state, vehicle).ring)):
        raise SetupError(f"A Train must be on the loop: {listing(rails, 'or')}.")
    if vehicle.kind == BATTLESHIP and vehicle.space not in state.water:
        raise SetupError(f"A Battleship must be on water: {listing(state.water, 'or')}.")
    state.vehicles += (vehicle,)


def _stand(state: ClashState, seat: int, described: SeatPosition) -> None:
    cards, player = state.cards, state.players[seat]
    name = cards.kaiju_called(described.kaiju) or _spelled(described.kaiju, cards.monster, "kaiju")
    become(state, seat, name)
    player.space = _space(state, described.space or player.space)
    if state.buildings.get(player.space) in LARGE:
        raise SetupError(f"A kaiju cannot stand on the Large Building at {player.space}.")
    if described.energy > cards.most_energy:
        raise SetupError(f"The Energy track ends at {cards.most_energy}.")
    player.energy, player.heads = described.energy, described.heads


_COPIES = re.compile(r"(.+?)(?: ?[x×] ?([0-9]{1,2}))?", re.IGNORECASE)


def _names(text: str, choices: Iterable[str]) -> list[str]:
    """The cards in text like "Heat Ray x2, Power Up"."""
    cards = []
    for item in _items(text):
        parts = _COPIES.fullmatch(" ".join(item.split())[:60])
        assert parts is not None
        cards += [_spelled(parts[1], choices, "card")] * int(parts[2] or 1)
    return cards


def _take(state: ClashState, player: Player, text: str, *also: str) -> tuple[str, ...]:
    """Take the cards that `text` names out of a seat's deck."""
    cards = _names(text, [*(c.name for c in state.cards.monster[player.kaiju].cards), *also])
    player.deck = player.deck.draw(cards)
    return tuple(cards)


def _deal(state: ClashState, seat: int, described: SeatPosition) -> None:
    player, cards = state.players[seat], state.cards
    player.discards = _take(state, player, described.discards)
    player.enhancements = _take(state, player, described.enhancements)
    if plain := [name for name in player.enhancements if not cards.card[name].perks]:
        raise SetupError(f"{plain[0]} is not an Enhancement.")
    rivals = {other.kaiju: other for other in state.players if other is not player}
    prizes = [c.name for kaiju in rivals for c in cards.monster[kaiju].cards if c.dominance]
    player.trophies = tuple(_names(described.trophies, prizes))
    for name in player.trophies:
        _take(state, rivals[cards.owner[name]], name)


def _stack(state: ClashState, seat: int, described: SeatPosition) -> None:
    player = state.players[seat]
    top = _take(state, player, described.top)
    player.hand = tuple(sorted(_take(state, player, described.hand or "", UNKNOWN)))
    if described.deck is not None:
        if UNKNOWN in player.hand:
            raise SetupError("A deck can be listed only if the hand is known.")
        rest = _take(state, player, described.deck)
        player.discards += player.deck.bag
        player.deck = Deck.shuffled(rest)
    for card in top[::-1]:
        player.deck = player.deck.put_on_top(card, ())
