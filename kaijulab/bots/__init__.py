"""Bots, their advice, and many games between them."""

from kaijulab.bots.advice import Hint, hints
from kaijulab.bots.seats import BOTS, Bot, bot_name, seat_bot
from kaijulab.bots.simulation import simulate

__all__ = ["BOTS", "Bot", "Hint", "bot_name", "hints", "seat_bot", "simulate"]
