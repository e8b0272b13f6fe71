"""The generator for one chance step."""

from hashlib import blake2b
from random import Random

_MULTIPLIER = 0xDA942042E4DD58B5
_MASK = 2**128 - 1


class Luck(Random):
    """A 128-bit Lehmer generator, started from a hash of a game's seed and a step's number.

    Seeding Python's own generator takes longer than most moves do.
    """

    def __init__(self, seed: int, step: int) -> None:
        self._state = int.from_bytes(blake2b(b"%x %x" % (seed, step), digest_size=16).digest()) | 1

    def random(self) -> float:
        self._state = state = self._state * _MULTIPLIER & _MASK
        return (state >> 75) / 2**53
