"""The die, and pieces taken at random from the box."""

from collections.abc import Sequence

from kaijulab.engine import Roll
from kaijulab.games.kaijus_from_space.state import KaijuState

FACES = ("1", "2", "3", "4", "5", "6")


class DieRoll(Roll[KaijuState], frozen=True):
    def faces(self, state: KaijuState) -> Sequence[str]:
        return FACES


class FromBox(Roll[KaijuState], frozen=True):
    """A sheet, dial or token. The box is shuffled whenever it is used, so it needs no deck."""
