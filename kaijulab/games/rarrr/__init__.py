"""RARRR!!: draft a monster and its Power cards, then bid sets of them for cities."""

from kaijulab.games.rarrr.definition import Rarrr
from kaijulab.games.rarrr.pieces import Dial, Hand, Monster, PowerSet, set_power
from kaijulab.games.rarrr.scoring import bonus_points

RULES = Rarrr()

__all__ = ["RULES", "Dial", "Hand", "Monster", "PowerSet", "bonus_points", "set_power"]
