"""Where everything on the map is drawn. A hex is 40 units across."""

from collections.abc import Iterable
from functools import lru_cache
from math import atan2, cos, degrees, hypot, pi, sin
from typing import NamedTuple

from kaijulab.games.tokyo_clash.cards import Cards
from kaijulab.games.tokyo_clash.hexes import AXIAL, DIRECTIONS, Grid
from kaijulab.games.tokyo_clash.humans import line_of_fire, loop
from kaijulab.games.tokyo_clash.kinds import EVENT_OF, FACING, GENERATOR, LARGE, TRAIN, titled
from kaijulab.games.tokyo_clash.state import ClashState

XY = {name: (40 * q + 20 * r, round(34.64 * r, 1)) for name, (q, r) in AXIAL.items()}
_CROWDS = ((0, 1), (9, 0.76), (10, 0.66), (11.5, 0.56))
"""How far from a hex's middle its pieces stand, and their scale, by how many there are."""


class Piece(NamedTuple):
    kind: str
    """A building, a Vehicle or a kaiju's figure."""
    space: str
    title: str
    seat: int | None = None
    is_king: bool = False
    turn: int = 0
    x: float = 0
    y: float = 0
    scale: float = 1


@lru_cache(maxsize=16)
def view_box(grid: Grid) -> str:
    xs, ys = zip(*(XY[space] for space in grid.spaces), strict=True)
    width, height = max(xs) - min(xs) + 44, max(ys) - min(ys) + 50
    return f"{min(xs) - 22} {min(ys) - 25:.0f} {width} {height:.0f}"


def points(spaces: Iterable[str]) -> str:
    return " ".join(f"{XY[space][0]},{XY[space][1]}" for space in spaces)


def arrow(start: str, end: str) -> tuple[int, int]:
    """The angle and the length of a line between two spaces.

    >>> arrow("F7", "H8")
    (60, 80)
    """
    x, y = XY[end][0] - XY[start][0], XY[end][1] - XY[start][1]
    return round(degrees(atan2(y, x))), round(hypot(x, y))


def rails(state: ClashState) -> tuple[str, ...]:
    if EVENT_OF[TRAIN] not in state.setup.options.events:
        return ()
    return loop(state.cards.events[EVENT_OF[TRAIN]].ring)


def reward(cards: Cards, kind: str) -> str:
    """What destroying a building or Vehicle gives."""
    if kind == GENERATOR:
        return "1 damage to a rival forced in."
    effects = [e.text() for name, r in cards.buildings.items() if name == kind for e in r.effects]
    return " ".join([f"{cards.worth[kind]} Energy.", *effects])


def firing_lines(state: ClashState) -> tuple[tuple[str, ...], ...]:
    armed = [each for each in state.vehicles if each.kind in FACING]
    return tuple(line_of_fire(state, vehicle) for vehicle in armed)


def pieces(state: ClashState) -> tuple[Piece, ...]:
    """Every building, Vehicle and kaiju, moved apart where they share a space."""
    cards, found = state.cards, []
    for space, kind in state.buildings.items():
        size = "Large" if kind in LARGE else "Small"
        found.append(Piece(kind, space, f"{titled(kind)} ({size}): {reward(cards, kind)}"))
    for each in state.vehicles:
        facing = f", facing {DIRECTIONS[each.facing]}" if each.kind in FACING else ""
        title = f"{titled(each.kind)}{facing}: {reward(cards, each.kind)}"
        found.append(Piece(each.kind, each.space, title, turn=60 * each.facing))
    for seat, player in enumerate(state.players):
        if player.kaiju:
            title, is_king = f"{player.kaiju} ({state.setup.names[seat]})", is_crowned(state, seat)
            found.append(Piece(state.kaiju(seat).figure, player.space, title, seat, is_king))
    spaces = [piece.space for piece in found]
    return tuple(
        _stand(piece, spaces[:at].count(piece.space), spaces.count(piece.space))
        for at, piece in enumerate(found)
    )


def is_crowned(state: ClashState, seat: int) -> bool:
    return state.king == seat and state.phase != "setup"


@lru_cache(maxsize=2048)
def _stand(piece: Piece, place: int, crowd: int) -> Piece:
    (x, y), (radius, scale) = XY[piece.space], _CROWDS[min(crowd, len(_CROWDS)) - 1]
    angle = pi * (1 + 2 * place / crowd)
    x, y = round(x + radius * cos(angle)), round(y + 2 + radius * sin(angle))
    return piece._replace(x=x, y=y, scale=scale if piece.seat is None else max(scale, 0.7))
