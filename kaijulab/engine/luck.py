"""The generator for one chance step."""

from hashlib import blake2b
from random import Random

_HASH = blake2b(digest_size=16)
_MULTIPLIER = 0xDA942042E4DD58B5
_MASK = 2**128 - 1


class Luck(Random):
    """A 128-bit Lehmer generator, started from a hash of a game's seed and a step's number.

    Seeding Python's own generator takes longer than most moves do.
    """

    __slots__ = ("_state",)

    def __init__(self, seed: int, step: int) -> None:
        digest = _HASH.copy()
        digest.update(b"%x %x" % (seed, step))
        self._state = int.from_bytes(digest.digest()) | 1

    def random(self) -> float:
        self._state = state = self._state * _MULTIPLIER & _MASK
        return (state >> 75) * 2.0**-53
