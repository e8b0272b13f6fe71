"""Roar of War: hide an army in four piles, then find and defeat your rivals' monarchs."""

from kaijulab.games.roar_of_war.definition import RoarOfWar
from kaijulab.games.roar_of_war.pieces import Dice, Hand, card
from kaijulab.games.roar_of_war.turns import reinforcement_turns

RULES = RoarOfWar()

__all__ = ["RULES", "Dice", "Hand", "card", "reinforcement_turns"]
