"""The same ratio of dice to successes does not give the same chance."""

from dataclasses import replace
from functools import partial
from math import comb
from random import Random

from kaijulab import odds
from kaijulab.engine.words import plural
from kaijulab.odds import simulated
from kaijulab.odds.dice import D6, SUCCESS
from kaijulab.probability import pictures
from kaijulab.teach import Case, Demo, Experiment, Option, Question, Slider
from kaijulab.teach.numbers import percent, raised

FAIR_DICE = (
    "Fair, independent dice. A 5 or a 6 succeeds, as two faces of the stand-in Arrr!!! die do."
)
MISS = 1 - SUCCESS
WELDON = dict(enumerate([185, 1149, 3265, 5475, 6114, 5194, 3067, 1331, 403, 105, 14, 4, 0]))
"""W. F. R. Weldon's throws of 12 dice in 1894, by how many showed a 5 or a 6."""


def need(dice: int, difficulty: int) -> str:
    return (
        f"You roll **{plural(dice, 'die', 'dice')}** and need "
        f"**{plural(difficulty, 'success', 'successes')}** or more."
    )


def dice_test(dice: int, difficulty: int) -> Case:
    fails = percent(1 - odds.dice_test(dice, difficulty))
    if difficulty > dice:
        working = "There are fewer dice than successes needed."
    elif difficulty == 1:
        working = f"You fail only if every die misses: ({MISS}){raised(dice)}, or {fails}."
    else:
        working = (
            f"Exactly k successes has the chance C({dice}, k) × ({SUCCESS})ᵏ × "
            f"({MISS}){raised(dice)}⁻ᵏ. Add these for k from {difficulty} to {dice}."
        )
    return Case(
        f"{need(dice, difficulty)} What is the chance of passing?",
        odds.successes(dice),
        lambda hits: hits >= difficulty,
        working,
        partial(simulated.successes, dice),
        pictures.pool,
    )


def at_least_one(dice: int) -> Question:
    return Question(
        id="at-least-one",
        title="By hand",
        ask=f"{need(dice, 1)} What is the chance of passing?",
        answer=odds.dice_test(dice, 1),
        because=f"All miss with the chance ({MISS}){raised(dice)} = {MISS**dice}. Take it from 1.",
    )


def exactly(dice: int, hits: int) -> Question:
    return Question(
        id="exactly",
        title="Exactly so many",
        ask=f"You roll {dice} dice. What is the chance that exactly {hits} of them succeed?",
        answer=odds.successes(dice)[hits],
        because=f"There are {comb(dice, hits)} ways to choose which succeed, and each has the "
        f"chance ({SUCCESS}){raised(hits)} × ({MISS}){raised(dice - hits)}.",
    )


def easier(per_success: int, times: int) -> Question:
    small, large = odds.dice_test(per_success, 1), odds.dice_test(per_success * times, times)
    average = "Both have as many dice for each success."
    return Question(
        id="easier",
        title="Which test would you take?",
        ask=f"One test needs 1 success from {per_success} dice, and another needs {times} from "
        f"{per_success * times}. Which is easier to pass?",
        options=[
            Option(
                f"1 from {per_success}",
                small > large,
                f"{average} A large pool seldom strays far from its average. Is that enough?",
            ),
            Option(
                f"{times} from {per_success * times}",
                large > small,
                "More dice land nearer their average share, which here leaves nothing to spare.",
            ),
            Option("They are the same", small == large, f"{average} But a ratio is not a chance."),
        ],
        because=f"The small test passes {percent(small)} of the time, and the large one "
        f"{percent(large)}. A large pool stays close to a third of its dice, so everything "
        "depends on whether a third is enough.",
    )


ACTIVITIES = [
    Demo(
        id="one-test",
        title="One test",
        sliders=[
            Slider("dice", "Dice", range(1, 19), 3),
            Slider("difficulty", "Successes needed", range(1, 7), 1),
        ],
        case=dice_test,
        assumes=FAIR_DICE,
    ),
    Experiment(
        id="class-dice",
        title="Our own dice",
        how="Roll three ordinary dice, and count those that show a 5 or a 6.",
        exact=odds.successes(3),
        event=lambda hits: hits >= 1,
        event_name="at least one success",
    ),
    replace(
        at_least_one(2),
        mistakes=[
            (2 * SUCCESS, "Adding the two chances counts a double success twice."),
            (MISS**2, "That is the chance that both miss, or that exactly one succeeds."),
            (SUCCESS**2, "That is the chance that both succeed. One is enough."),
        ],
    ),
    Demo(
        id="same-ratio",
        title="The same ratio, with more dice",
        sliders=[
            Slider("needed", "Successes needed", [1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 50], 10),
            Slider("each", "Dice per success", [2, 3, 4], 3),
        ],
        case=lambda needed, each: dice_test(needed * each, needed),
        assumes=FAIR_DICE,
    ),
    easier(4, 10),
    Experiment(
        id="weldon",
        title="Weldon's dice",
        how=f"In 1894 the zoologist W. F. R. Weldon recorded {sum(WELDON.values()):,} throws of "
        "12 dice, counting a 5 or a 6 as a success. Were his dice fair?",
        exact=odds.successes(12),
        event=lambda hits: hits >= 4,
        event_name="four or more",
        recorded=WELDON,
    ),
    Experiment(
        id="fair-die",
        title="Is our die fair?",
        how="Roll one ordinary die again and again, and note each face.",
        exact=D6,
        event=lambda face: face >= 5,
        event_name="a 5 or a 6",
        has_pips=True,
    ),
]


def exercises(rng: Random) -> list[Question]:
    dice, throws = rng.randint(2, 5), 27 * rng.randint(2, 9)
    passes = throws * odds.dice_test(3, 1)
    return [
        at_least_one(dice),
        exactly(rng.randint(3, 6), 2),
        Question(
            id="expected",
            title="In a class",
            ask=f"A class rolls 3 dice {throws} times. How many of those rolls should it expect "
            "to have at least one success?",
            answer=int(passes),
            because=f"{throws} × {odds.dice_test(3, 1)}.",
        ),
        easier(rng.randint(2, 4), rng.choice([10, 20])),
    ]
