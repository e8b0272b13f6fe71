"""Kaijus from Space!: a team of monsters, whose damage dials decide which skills they have."""

from kaijulab.games.kaijus_from_space.definition import KaijusFromSpace
from kaijulab.games.kaijus_from_space.dials import turn_dial
from kaijulab.games.kaijus_from_space.pieces import DamageDial, Die, HumanDial, KaijuMat

RULES = KaijusFromSpace()

__all__ = ["RULES", "DamageDial", "Die", "HumanDial", "KaijuMat", "turn_dial"]
