"""Lesson tools, the same for every game. Each draws itself when left last in a cell."""

from kaijulab.display.board import Sketch
from kaijulab.teach.activity import Activity, Tip, played
from kaijulab.teach.aid import player_aid
from kaijulab.teach.demo import Case, Demo, Slider
from kaijulab.teach.experiment import Experiment
from kaijulab.teach.gradebook import Gradebook
from kaijulab.teach.guided import GuidedGame
from kaijulab.teach.lessons import Lesson, open_lesson
from kaijulab.teach.puzzle import Puzzle
from kaijulab.teach.question import Option, Question
from kaijulab.teach.sandbox import Sandbox
from kaijulab.teach.sheets import collect
from kaijulab.teach.walkthrough import Slide, Walkthrough

__all__ = [
    "Activity",
    "Case",
    "Demo",
    "Experiment",
    "Gradebook",
    "GuidedGame",
    "Lesson",
    "Option",
    "Puzzle",
    "Question",
    "Sandbox",
    "Sketch",
    "Slide",
    "Slider",
    "Tip",
    "Walkthrough",
    "collect",
    "open_lesson",
    "played",
    "player_aid",
]
