"""Exact odds for the games' dice and cards, as Fractions.

`kaijulab.odds.simulated` has a simulation of each, under the same name. A question that takes
`success=`, or RARRR!!'s `deck=`, also takes `pack=` instead.
"""

from kaijulab.odds.bids import best_bid, bid_holds
from kaijulab.odds.defeat import rounds_to_defeat
from kaijulab.odds.dice import (
    best_cheating,
    challenge,
    challenge_margin,
    cheating_points,
    counterattack,
    counterattack_roll,
    dice_test,
    pieces_spent,
    successes,
)
from kaijulab.odds.distribution import Distribution
from kaijulab.odds.dominance import trophies, trophy
from kaijulab.odds.packs import die_success, kaiju_deck

__all__ = [
    "Distribution",
    "best_bid",
    "best_cheating",
    "bid_holds",
    "challenge",
    "challenge_margin",
    "cheating_points",
    "counterattack",
    "counterattack_roll",
    "dice_test",
    "die_success",
    "kaiju_deck",
    "pieces_spent",
    "rounds_to_defeat",
    "successes",
    "trophies",
    "trophy",
]
