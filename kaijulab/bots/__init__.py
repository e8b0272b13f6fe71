"""Bots, and many games between them."""

from kaijulab.bots.seats import BOTS, Bot, bot_name, seat_bot
from kaijulab.bots.simulation import simulate

__all__ = ["BOTS", "Bot", "bot_name", "seat_bot", "simulate"]
