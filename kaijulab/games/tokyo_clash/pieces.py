"""The parts of the table that draw themselves alone. Cards, kaiju and the track do too."""

from msgspec import Struct

from kaijulab.engine import Drawable
from kaijulab.games.tokyo_clash.cards import Card
from kaijulab.games.tokyo_clash.state import ClashState


class Hand(Struct, Drawable, frozen=True):
    """Some cards. One that is hidden or unrecorded is None."""

    cards: tuple[Card | None, ...]


class CityMap(Struct, Drawable, frozen=True):
    """The map of a state, with its buildings, Vehicles and kaiju."""

    state: ClashState
