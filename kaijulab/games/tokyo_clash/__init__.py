"""Godzilla: Tokyo Clash: wreck a hex-map city for Energy, and spend it on rival kaiju."""

from kaijulab.games.tokyo_clash.cards import Card, Kaiju
from kaijulab.games.tokyo_clash.definition import TokyoClash
from kaijulab.games.tokyo_clash.pieces import CityMap, Hand
from kaijulab.games.tokyo_clash.scoring import DamageTrack

RULES = TokyoClash()

__all__ = ["RULES", "Card", "CityMap", "DamageTrack", "Hand", "Kaiju"]
