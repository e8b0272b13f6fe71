"""Arrr!!!: equip a pirate crew, and throw its dice for fame and Pieces of Eight."""

from kaijulab.games.arrr.definition import Arrr
from kaijulab.games.arrr.pieces import Crew, Die, Hand, Seas
from kaijulab.games.arrr.scoring import score
from kaijulab.games.arrr.state import Throw
from kaijulab.games.arrr.turn import cards_to_draw

RULES = Arrr()

__all__ = ["RULES", "Crew", "Die", "Hand", "Seas", "Throw", "cards_to_draw", "score"]
