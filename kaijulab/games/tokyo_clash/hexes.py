"""The geometry of a map: its spaces, straight lines and distances.

A space is its name, a row letter and a column number. The centre is always F7.
"""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Final

Axial = tuple[int, int]

DIRECTIONS: Final = ("east", "south-east", "south-west", "west", "north-west", "north-east")
_STEPS: Final = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
"""Clockwise, in axial coordinates."""
CENTRE: Final = "F7"

AXIAL: Final = {
    f"{letter}{column}": (column - 7 - row // 2, row)
    for row, letter in enumerate("ABCDEFGHIJK", -5)
    for column in range(1, 14)
}
"""Every space that a map may have, in reading order."""
_NAMES = {place: name for name, place in AXIAL.items()}


def tile_spaces(middle: str) -> tuple[str, ...]:
    """The seven spaces of a tile: its middle, then clockwise from the east.

    >>> tile_spaces("F7")
    ('F7', 'F8', 'G7', 'G6', 'F6', 'E6', 'E7')
    """
    q, r = AXIAL[middle]
    around = [_NAMES.get((q + dq, r + dr)) for dq, dr in _STEPS]
    return (middle, *filter(None, around))


def ring(radius: int) -> tuple[str, ...]:
    """The spaces that far from the centre, clockwise from the east."""
    return tuple(
        _NAMES[
            q * radius + _STEPS[(side + 2) % 6][0] * n, r * radius + _STEPS[(side + 2) % 6][1] * n
        ]
        for side, (q, r) in enumerate(_STEPS)
        for n in range(radius)
    )


def spread(start: str, steps: int, allowed: Collection[str]) -> dict[str, int]:
    """How many steps it takes to each space within `steps`, keeping to the allowed ones."""
    found, queue = {start: 0}, [start]
    for space in queue:
        for beside in tile_spaces(space):
            if found[space] < steps and beside in allowed and beside not in found:
                found[beside] = found[space] + 1
                queue.append(beside)
    return found


class Grid:
    """The spaces that some tiles cover, with everything about them worked out once."""

    def __init__(self, middles: Iterable[str]) -> None:
        self.tiles = tuple(map(tile_spaces, middles))
        covered = {space for tile in self.tiles for space in tile}
        self.spaces = tuple(space for space in AXIAL if space in covered)
        self.distance = {space: spread(space, len(covered), covered) for space in self.spaces}
        self.rays = {space: tuple(self._ray(space, step) for step in _STEPS) for space in covered}
        """From each space, the straight line to the edge in each direction."""
        self.in_line = {
            space: {space: 0} | {far: n for ray in rays for n, far in enumerate(ray, 1)}
            for space, rays in self.rays.items()
        }
        """From each space, the distance to every space in a straight line."""

    def _ray(self, space: str, step: Axial) -> tuple[str, ...]:
        (q, r), ray = AXIAL[space], []
        while (name := _NAMES.get((q := q + step[0], r := r + step[1]))) in self.distance:
            ray.append(str(name))
        return tuple(ray)

    def path(self, start: str, end: str) -> tuple[str, ...]:
        """The spaces entered on a straight line from `start` to `end`; none if there is no line."""
        for ray in self.rays[start]:
            if end in ray:
                return ray[: ray.index(end) + 1]
        return ()

    def bearings(self, start: str, goal: str) -> list[int]:
        """The direction that points most nearly at `goal`, or the two that tie."""
        q, r = AXIAL[goal][0] - AXIAL[start][0], AXIAL[goal][1] - AXIAL[start][1]
        closeness = {
            direction: dq * (2 * q + r) + dr * (2 * r + q)
            for direction, (dq, dr) in enumerate(_STEPS)
            if self.rays[start][direction]
        }
        best = max(closeness.values())
        return [direction for direction, value in closeness.items() if value == best]


@lru_cache(maxsize=16)
def grid_of(middles: tuple[str, ...]) -> Grid:
    return Grid(middles)
