"""The higher mean does not win against every target."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from random import Random

from kaijulab import odds
from kaijulab.odds import simulated
from kaijulab.probability import pictures
from kaijulab.teach import Case, Demo, Experiment, Option, Question, Slider
from kaijulab.teach.numbers import write_probability

SIDES = 4
STEADY, WILD = (1, 3), (2, 0)
"""Each is a number of dice and a bonus."""
_ASSUMES = "Fair four-sided dice. The defender has survived the attack, and nobody plays a card."


def _name(dice: int, bonus: int) -> str:
    return f"{bonus} + {dice}d4" if bonus else f"{dice}d4"


def _working(dice: int, bonus: int, defence: int) -> str:
    ways = odds.counterattack(dice, bonus, defence) * SIDES**dice
    return (
        f"{_name(dice, bonus)} reaches {defence} in {ways} of {SIDES**dice} equally likely rolls."
    )


def kills(counter: tuple[int, int], defence: int) -> Case:
    dice, bonus = counter
    return Case(
        f"Your counterattack is **{_name(*counter)}**, against a defence of **{defence}**. "
        "What is the chance that it kills?",
        odds.counterattack_roll(dice, bonus),
        lambda total: total >= defence,
        _working(dice, bonus, defence),
        partial(simulated.counterattack_roll, dice, bonus),
        partial(pictures.counterattack, bonus),
    )


def reach(dice: int, bonus: int, defence: int) -> Question:
    return Question(
        id="reach",
        title="By hand",
        ask=f"What is the chance that {_name(dice, bonus)} comes to {defence} or more?",
        answer=odds.counterattack(dice, bonus, defence),
        because=_working(dice, bonus, defence),
    )


def mean(dice: int, bonus: int) -> Question:
    each = float(odds.counterattack_roll(1).mean)
    return Question(
        id="mean",
        title="On average",
        ask=f"What is the mean of {_name(dice, bonus)}?",
        answer=float(odds.counterattack_roll(dice, bonus).mean),
        because=f"One die has the mean (1 + 2 + 3 + 4) ÷ 4 = {each}, and means add: "
        f"{bonus} + {dice} × {each}.",
    )


def better(steady: tuple[int, int], wild: tuple[int, int], defence: int) -> Question:
    first, second = odds.counterattack(*steady, defence), odds.counterattack(*wild, defence)
    look = f"The mean does not decide it. Count the rolls of each that reach {defence}."
    return Question(
        id="better",
        title="A tough attacker",
        ask=f"The attacker's defence is {defence}. Which counterattack is likelier to kill?",
        options=[
            Option(_name(*steady), first > second, look),
            Option(_name(*wild), second > first, look),
            Option("They are the same", first == second, look),
        ],
        because=f"{_name(*steady)}: {write_probability(first)}. {_name(*wild)}: "
        f"{write_probability(second)}.",
    )


_COUNTERS = {_name(*each): each for each in [(1, 0), (1, 1), (1, 2), WILD, STEADY]}

ACTIVITIES = [
    replace(
        mean(*STEADY),
        mistakes=[(5.0, "A die's mean is halfway between its lowest and highest faces, 1 and 4.")],
    ),
    Demo(
        id="counterattack",
        title="Will it kill?",
        sliders=[
            Slider("counter", "Counterattack", _COUNTERS, _name(*WILD)),
            Slider("defence", "Defence", range(2, 10), 5),
        ],
        case=kills,
        assumes=_ASSUMES,
    ),
    Experiment(
        id="class-dice",
        title="Our own 2d4",
        how="Roll two ordinary dice, and roll any 5 or 6 again until it is neither. That makes "
        "them four-sided. Add them.",
        exact=odds.counterattack_roll(*WILD),
        event=lambda total: total >= 7,
        event_name="7 or more",
    ),
    replace(
        reach(*WILD, 6),
        mistakes=[
            (Fraction(3, 7), "The seven totals are not equally likely. Count pairs of faces."),
            (odds.counterattack(*WILD, 7), "A total of exactly 6 is enough too."),
        ],
    ),
    replace(better(STEADY, WILD, 7), id="seven", title="A strong attacker"),
    replace(better(STEADY, WILD, 8), id="eight", title="A stronger one"),
]


def exercises(rng: Random) -> list[Question]:
    bonus = rng.randint(1, 4)
    return [
        mean(rng.randint(1, 2), rng.randint(1, 5)),
        reach(1, bonus, bonus + rng.randint(2, 4)),
        reach(*WILD, rng.randint(4, 7)),
        better((1, rng.randint(2, 3)), WILD, rng.randint(5, 8)),
    ]
