"""What a pack holds, and the checks that keep any pack playable.

In a State a card or a kaiju is its name.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from kaijulab.engine import Deck, Drawable
from kaijulab.engine.packs import WORDED_NAME, check_names
from kaijulab.engine.words import cite, fold, listing
from kaijulab.games.tokyo_clash.effects import Absorb, Aimed, AnyEffect, Extra, Fetch
from kaijulab.games.tokyo_clash.hexes import AXIAL, CENTRE, Grid, grid_of, ring, tile_spaces
from kaijulab.games.tokyo_clash.kinds import (
    BUILDINGS,
    EVENTS,
    LARGE,
    VEHICLE_OF,
    VEHICLES,
    Building,
    EventName,
)
from kaijulab.games.tokyo_clash.moves import DiscardTo, Play
from kaijulab.games.tokyo_clash.perks import Perk
from kaijulab.games.tokyo_clash.resolution import Effect

PLAYERS = range(2, 5)
ENERGY_PER_CARD = 4
"""No action may give back as much as it took, at this rate. So every round ends."""

Title = Annotated[str, Meta(pattern=WORDED_NAME, max_length=24)]
Effects = Annotated[tuple[AnyEffect, ...], Meta(max_length=4)]
Perks = Annotated[tuple[Perk, ...], Meta(max_length=3)]
Count = Annotated[int, Meta(ge=1, le=12)]
Square = Annotated[int, Meta(ge=1, le=36)]


def _check_action(name: str, cost: int, effects: Sequence[Effect], is_defence: bool) -> None:
    refunds = [effect.refund() for effect in effects]
    worth = sum(cards * ENERGY_PER_CARD + energy for cards, energy in refunds)
    if worth >= ENERGY_PER_CARD + cost:
        raise ValueError(
            f"{name} gives back as much as it costs, counting a card as {ENERGY_PER_CARD} "
            "Energy, so a round might never end"
        )
    has_rival = is_defence
    for effect in effects:
        if effect.needs_rival and not has_rival:
            raise ValueError(f"{name} has “{effect.text()}” with no attack or defence before it")
        if isinstance(effect, Absorb) and not is_defence:
            raise ValueError(f"{name} absorbs damage, but is not a defence card")
        has_rival = has_rival or isinstance(effect, Aimed)


class Card(Struct, Drawable, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    """A card with `defence` is played only in answer to a hit. One with `perks` stays in play."""

    name: Title
    copies: Count
    cost: Extra
    dominance: Extra
    effects: Effects = ()
    momentum: bool = False
    defence: Extra = 0
    defence_per_head: Extra = 0
    perks: Perks = ()

    def __post_init__(self) -> None:
        if not (self.effects or self.defence or self.perks):
            raise ValueError(f"{self.name} does nothing")
        if self.defence and (self.perks or self.momentum):
            raise ValueError(f"{self.name} is a defence card, so it has no perks or Momentum")
        if self.defence_per_head and not self.defence:
            raise ValueError(f"{self.name} has defence_per_head, but no defence")
        _check_action(self.name, self.cost, self.effects, bool(self.defence))

    def __repr__(self) -> str:
        return f"<Card {self.name}: {self.text()}>"

    def text(self) -> str:
        per_head = f", +{self.defence_per_head} per head" if self.defence_per_head else ""
        words = [f"Defend {self.defence}{per_head}."] if self.defence else []
        words += [effect.text() for effect in self.effects]
        words += ["Enhancement:", *(perk.text() for perk in self.perks)] if self.perks else []
        return " ".join(words + ["Momentum."] * self.momentum)


class Action(Struct, frozen=True, forbid_unknown_fields=True):
    """A discard action."""

    name: Annotated[str, Meta(pattern=r"^[a-z]+\Z", max_length=10)]
    effects: Annotated[tuple[AnyEffect, ...], Meta(min_length=1, max_length=2)]
    momentum: bool = False

    def __post_init__(self) -> None:
        _check_action(f"The discard action {self.name}", 0, self.effects, False)

    def text(self) -> str:
        return " ".join([effect.text() for effect in self.effects] + ["Momentum."] * self.momentum)


class Kaiju(Struct, Drawable, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    """A kaiju and its deck."""

    name: Title
    figure: Literal["peak", "trident", "spindle", "sails"]
    perks: Perks
    actions: tuple[Action, Action]
    cards: Annotated[tuple[Card, ...], Meta(max_length=40)]

    def __post_init__(self) -> None:
        if not 10 <= sum(card.copies for card in self.cards) <= 60:
            raise ValueError(f"{self.name}'s deck must have from 10 to 60 cards")
        if self.actions[0].name == self.actions[1].name:
            raise ValueError(f"{self.name}'s two discard actions need different names")
        if any(perk.perk == "power-up" for perk in self.perks):
            raise ValueError(f"{self.name} has the perk power-up, which only a card can have")
        names = ["", *(card.name for card in self.cards)]
        for card in self.cards:
            for effect in card.effects:
                if isinstance(effect, Fetch) and effect.card not in names:
                    raise ValueError(f"{card.name} recalls {cite(effect.card)}, not in its deck")

    def __repr__(self) -> str:
        return f"<Kaiju {self.name}>"


class Reward(Struct, frozen=True, forbid_unknown_fields=True):
    energy: Extra
    effects: Effects = ()

    def __post_init__(self) -> None:
        if any(effect.needs_target or effect.needs_rival for effect in self.effects):
            raise ValueError("A building's reward cannot attack or afflict a kaiju")


class EventCard(Struct, frozen=True, forbid_unknown_fields=True):
    pieces: tuple[Count, Count, Count]
    """For two, three and four players."""
    ring: Annotated[int, Meta(ge=1, le=3)]
    """They start evenly spaced at this distance from the centre."""
    returns: Count
    offset: Extra = 0
    energy: Extra = 0
    speed: Extra = 0
    reach: Extra = 0

    def __post_init__(self) -> None:
        if max(self.pieces) > 6 * self.ring:
            raise ValueError(f"Ring {self.ring} has room for only {6 * self.ring} pieces")


class Tile(Struct, frozen=True, forbid_unknown_fields=True):
    name: Title
    spaces: Annotated[tuple[Building | Literal["water", ""], ...], Meta(min_length=7, max_length=7)]
    """The middle, then clockwise from the east."""

    def __post_init__(self) -> None:
        if sum(space in LARGE for space in self.spaces) > 1:
            raise ValueError(f"The tile {self.name} has more than one Large Building")

    def turned(self, turns: int) -> tuple[str, ...]:
        middle, *around = self.spaces
        return middle, *around[-turns:], *around[:-turns]


class Layout(Struct, frozen=True, forbid_unknown_fields=True):
    tiles: Annotated[tuple[str, ...], Meta(max_length=12)]
    """The middle spaces of the tiles round the centre tile."""
    starts: tuple[str, ...]
    first_square: Square
    """Where the first destroyed Small Building goes on the Damage Track."""

    def __post_init__(self) -> None:
        middles = CENTRE, *self.tiles
        spaces = {space for at in middles if at in AXIAL for space in tile_spaces(at)}
        if len(spaces) != 7 * len(middles):
            raise ValueError("The tiles overlap, or do not fit between A1 and K13")
        if not spaces.issuperset(ring(2) + ring(3)):
            raise ValueError("Six tiles must surround the centre tile")
        if len(grid_of(middles).distance[CENTRE]) < len(spaces):
            raise ValueError("The tiles must all be joined")
        edges = [set(tile_spaces(at)[1:]) for at in self.tiles]
        if sum(bool(edge.intersection(self.starts)) for edge in edges) != len(self.starts):
            raise ValueError("Each start must be on a different outer tile, and not its middle")


class Track(Struct, frozen=True, forbid_unknown_fields=True):
    steps: Count
    """The circles after the start."""
    squares_per_step: Annotated[int, Meta(ge=1, le=3)]


class Cards(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    """A whole pack. Its first tile is the centre."""

    most_energy: Annotated[int, Meta(ge=2, le=20)]
    track: Track
    buildings: dict[Building, Reward]
    events: dict[EventName, EventCard]
    layouts: tuple[Layout, Layout, Layout]
    tiles: Annotated[tuple[Tile, ...], Meta(max_length=40)]
    kaiju: Annotated[tuple[Kaiju, ...], Meta(min_length=PLAYERS[-1], max_length=8)]

    def __post_init__(self) -> None:
        if missing := sorted({*BUILDINGS, *EVENTS} - {*self.buildings, *self.events}):
            raise ValueError(f"The pack leaves out {listing(missing)}")
        cards = [card.name for kaiju in self.kaiju for card in kaiju.cards]
        check_names([*cards, *self.monster], ["nothing", "none", *BUILDINGS, *VEHICLES])
        check_names([kaiju.name.split()[-1] for kaiju in self.kaiju])
        check_names([tile.name for tile in self.tiles])
        for players, layout in zip(PLAYERS, self.layouts, strict=True):
            if len(layout.starts) != players or len(layout.tiles) >= len(self.tiles):
                raise ValueError(f"The layout for {players} has the wrong starts or too many tiles")
            if layout.first_square > self.track.steps * self.track.squares_per_step:
                raise ValueError(f"Square {layout.first_square} is beyond the end of the track")
        if "water" not in self.tiles[0].spaces:
            raise ValueError("The centre tile needs water, so that every map has some")

    def layout(self, players: int) -> Layout:
        return self.layouts[players - PLAYERS[0]]

    def pieces(self, event: EventName, players: int) -> int:
        return self.events[event].pieces[players - PLAYERS[0]]

    def kaiju_called(self, text: str) -> str | None:
        """The kaiju whose name, or whose last name, this is."""
        return self._spellings.get(fold(text))

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {fold(form): name for name in self.monster for form in (name, name.split()[-1])}

    @cached_property
    def monster(self) -> dict[str, Kaiju]:
        return {kaiju.name: kaiju for kaiju in self.kaiju}

    @cached_property
    def card(self) -> dict[str, Card]:
        return {card.name: card for kaiju in self.kaiju for card in kaiju.cards}

    @cached_property
    def tile(self) -> dict[str, Tile]:
        return {tile.name: tile for tile in self.tiles}

    @cached_property
    def owner(self) -> dict[str, str]:
        """The kaiju whose deck each card belongs to."""
        return {card.name: kaiju.name for kaiju in self.kaiju for card in kaiju.cards}

    @cached_property
    def decks(self) -> dict[str, Deck]:
        return {
            kaiju.name: Deck.shuffled(c.name for c in kaiju.cards for _ in range(c.copies))
            for kaiju in self.kaiju
        }

    @cached_property
    def perks(self) -> dict[str, dict[str, int]]:
        """By the name of a kaiju or a card."""
        holders: list[Kaiju | Card] = [*self.kaiju, *self.card.values()]
        return {each.name: {perk.perk: perk.amount for perk in each.perks} for each in holders}

    @cached_property
    def worth(self) -> dict[str, int]:
        """The Energy for destroying each kind of building and Vehicle."""
        worth: dict[str, int] = {kind: reward.energy for kind, reward in self.buildings.items()}
        return worth | {VEHICLE_OF[name]: event.energy for name, event in self.events.items()}

    @cached_property
    def grids(self) -> dict[int, Grid]:
        return {players: grid_of((CENTRE, *self.layout(players).tiles)) for players in PLAYERS}

    @cached_property
    def actions(self) -> dict[str, dict[str, Action]]:
        """Each kaiju's discard actions, by name."""
        return {kaiju.name: {each.name: each for each in kaiju.actions} for kaiju in self.kaiju}

    @cached_property
    def action_names(self) -> set[str]:
        return {action.name for kaiju in self.kaiju for action in kaiju.actions}

    @cached_property
    def uses(self) -> dict[str, tuple[Card, Play, DiscardTo, DiscardTo]]:
        """Each card with the three moves that could spend it on a turn."""
        return {
            card.name: (card, Play(card.name), *[DiscardTo(card.name, a.name) for a in k.actions])  # type: ignore[misc]
            for k in self.kaiju
            for card in k.cards
        }
