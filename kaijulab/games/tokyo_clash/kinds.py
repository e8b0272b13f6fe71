"""The kinds of building, Vehicle and event. A pack gives their numbers."""

from typing import Final, Literal, get_args

Building = Literal["tower", "power plant", "bunker", "radar dish", "offices", "houses"]
BUILDINGS: Final[tuple[Building, ...]] = get_args(Building)
LARGE: Final = frozenset(BUILDINGS[:4])

EventName = Literal[
    "armored assault",
    "rush hour",
    "air strikes",
    "xilien invasion",
    "naval bombardment",
    "lightning generators",
]
EVENTS: Final[tuple[EventName, ...]] = get_args(EventName)

TANK, TRAIN, JET, UFO = "tank", "train", "jet", "ufo"
BATTLESHIP, GENERATOR = "battleship", "generator"
VEHICLES: Final = TANK, TRAIN, JET, UFO, BATTLESHIP, GENERATOR
"""A Lightning Generator is kept with the Vehicles, but is never thrown or smashed."""
VEHICLE_OF: Final = dict(zip(EVENTS, VEHICLES, strict=True))
EVENT_OF: Final = dict(zip(VEHICLES, EVENTS, strict=True))
FACING: Final = frozenset({JET, BATTLESHIP})
MILITARY: Final = frozenset({TANK, JET, BATTLESHIP})

HAND_SIZE = 5
STARTING_ENERGY = 2
FULL_HEADS = 3
CROWN_DOMINANCE = 2


def titled(kind: str) -> str:
    """A kind of piece as a sentence names it.

    >>> titled("power plant"), titled("ufo")
    ('Power Plant', 'UFO')
    """
    return "UFO" if kind == UFO else kind.title()
