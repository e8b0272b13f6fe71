"""The machinery that every game stands on. It knows no game."""

from kaijulab.engine.chance import DealEach, Draw, Roll
from kaijulab.engine.deck import Deck
from kaijulab.engine.drawable import Drawable
from kaijulab.engine.errors import (
    IllegalMove,
    ImpossibleOutcome,
    KaijulabError,
    PackError,
    ReplayError,
    SetupError,
    UnreadableMove,
)
from kaijulab.engine.game import Game, Turn
from kaijulab.engine.hidden import PUBLIC, UNKNOWN, Viewer, sees
from kaijulab.engine.packs import Pack
from kaijulab.engine.rule import Rule
from kaijulab.engine.rules import Band, Measure, Rules
from kaijulab.engine.setup import Setup, make_setup
from kaijulab.engine.state import CHANCE, Outcome, State
from kaijulab.engine.steps import Automatic, Chance, Decision, Emit, Event, Move, Step
from kaijulab.engine.view import View

__all__ = [
    "CHANCE",
    "PUBLIC",
    "UNKNOWN",
    "Automatic",
    "Band",
    "Chance",
    "DealEach",
    "Decision",
    "Deck",
    "Draw",
    "Drawable",
    "Emit",
    "Event",
    "Game",
    "IllegalMove",
    "ImpossibleOutcome",
    "KaijulabError",
    "Measure",
    "Move",
    "Outcome",
    "Pack",
    "PackError",
    "ReplayError",
    "Roll",
    "Rule",
    "Rules",
    "Setup",
    "SetupError",
    "State",
    "Step",
    "Turn",
    "UnreadableMove",
    "View",
    "Viewer",
    "make_setup",
    "sees",
]
