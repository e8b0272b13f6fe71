"""What has been spent is gone, and the most wins are not the most points."""

from dataclasses import replace
from functools import partial
from random import Random

from kaijulab import odds
from kaijulab.engine.words import plural
from kaijulab.odds import simulated
from kaijulab.odds.dice import SUCCESS
from kaijulab.probability import pictures
from kaijulab.probability.three_dice import FAIR_DICE, MISS, need
from kaijulab.teach import Case, Demo, Experiment, Option, Question, Slider
from kaijulab.teach.numbers import percent, raised

PRIZE = 4
_PLANS = {
    "never": "never cheat",
    "when it pays": "cheat only when it pays",
    "always": "always cheat",
}


def passing(dice: int, difficulty: int, pieces: int) -> Case:
    spent = odds.pieces_spent(dice, difficulty, pieces).mean
    return Case(
        f"{need(dice, difficulty)} You have **{plural(pieces, 'Piece')}**, and cheat for as long "
        "as you are short. What is the chance of passing?",
        odds.cheating_points(dice, difficulty, pieces, PRIZE),
        lambda points: points > 0,
        f"It is the chance of {difficulty} or more from all {dice + 2 * pieces} dice, since dice "
        "that you did not need could not undo a pass. "
        f"You spend {float(spent):.2f} Pieces on average.",
        partial(simulated.cheating_points, dice, difficulty, pieces, PRIZE),
        partial(pictures.cheats, dice),
    )


def points(plan: str, prize: int) -> Case:
    best = odds.best_cheating(5, 3, 3, prize).worth_it
    worth_it = {"never": frozenset(), "when it pays": best, "always": None}[plan]
    exact = odds.cheating_points(5, 3, 3, prize, worth_it=worth_it)
    # With a prize above every cost, a positive score is a pass.
    passes = odds.cheating_points(5, 3, 3, PRIZE, worth_it=worth_it).at_least(1)
    return Case(
        f"{need(5, 3)} Passing earns **{plural(prize, 'point')}**, and each of your 3 Pieces "
        f"costs a point to spend. If you **{_PLANS[plan]}**, what do you gain on average?",
        exact,
        None,
        f"You pass {percent(passes)} of the time, which earns {float(prize * passes):.2f}, and "
        f"spend {float(prize * passes - exact.mean):.2f} Pieces.",
        partial(simulated.cheating_points, 5, 3, 3, prize, worth_it=worth_it),
        partial(pictures.cheats, 5),
    )


def rescue(short: int, pieces: int) -> Question:
    dice = 2 * pieces
    fails = f"({MISS}){raised(dice)}" + (
        f" − {dice} × {SUCCESS} × ({MISS}){raised(dice - 1)}" if short > 1 else ""
    )
    return Question(
        id="rescue",
        title="One more Piece",
        ask=f"You are {plural(short, 'success', 'successes')} short, and will spend up to "
        f"{plural(pieces, 'Piece')}, each buying two dice. What is the chance of passing?",
        answer=odds.dice_test(0, short, pieces),
        because=f"Take away the ways in which {dice} dice fall short: 1 − {fails}.",
    )


def last_piece(short: int, prize: int, spent: int) -> Question:
    chance = odds.dice_test(0, short, 1)
    pays = prize * chance > 1
    weigh = "Weigh the one point that it costs against the prize times the chance of winning it."
    return Question(
        id="last-piece",
        title="In too deep?",
        ask=f"You have already spent {plural(spent, 'Piece')} on a test worth {prize} points, and "
        f"are {plural(short, 'success', 'successes')} short. Your last Piece would cost a point "
        "and buy two dice. Which earns more on average?",
        options=[
            Option("Spend it", pays, f"The Pieces that you spent are gone either way. {weigh}"),
            Option("Stop", not pays, weigh),
        ],
        because=f"It wins {prize} points with the chance {chance}, which is worth "
        f"{float(prize * chance):.2f}, and it costs 1. What you spent before makes no difference.",
    )


def gain(prize: int) -> Question:
    chance = odds.dice_test(0, 1, 1)
    return Question(
        id="gain",
        title="What a Piece buys",
        ask=f"You are one success short of a prize of {prize} points. You pay one point for two "
        "more dice. What do you gain on average, after paying?",
        answer=float(odds.cheating_points(0, 1, 1, prize).mean),
        because=f"{prize} × {chance} − 1.",
    )


_always, _wise = points("always", PRIZE - 1), points("when it pays", PRIZE - 1)

ACTIVITIES = [
    Demo(
        id="cheat",
        title="Cheat until you pass",
        sliders=[
            Slider("dice", "Dice", range(1, 9), 5),
            Slider("difficulty", "Needed", range(1, 7), 3),
            Slider("pieces", "Pieces", range(PRIZE), 3),
        ],
        case=passing,
        assumes=f"{FAIR_DICE} A pass earns {PRIZE} points, and each Piece spent loses one.",
    ),
    Experiment(
        id="class-dice",
        title="What did it cost us?",
        how="Roll five ordinary dice; a 5 or a 6 succeeds. While you have fewer than 3 successes, "
        "spend one of your 3 Pieces to roll two more dice. Count the Pieces spent.",
        exact=odds.pieces_spent(5, 3, 3),
        event=lambda spent: spent == 3,
        event_name="spending all three",
    ),
    replace(
        rescue(1, 1),
        mistakes=[
            (SUCCESS, "A Piece buys two dice, not one."),
            (2 * SUCCESS, "Adding the two chances counts a double success twice."),
        ],
    ),
    last_piece(2, PRIZE, 2),
    Demo(
        id="points",
        title="Points, not passes",
        sliders=[
            Slider("plan", "Cheat", list(_PLANS), "always"),
            Slider("prize", "Prize", range(1, 9), 3),
        ],
        case=points,
        assumes=f"{FAIR_DICE} A Piece has no other use than as a point.",
    ),
    Question(
        id="best-plan",
        title="The best plan",
        ask=f"For a prize of {PRIZE - 1} points, which plan earns the most on average? The "
        "sliders above can tell you.",
        options=[
            Option(
                words.capitalize(),
                points(plan, PRIZE - 1).answer == _wise.answer,
                "It passes most often, but it also pays for nearly hopeless tries."
                if plan == "always"
                else "It turns down bargains, such as being one success short.",
            )
            for plan, words in _PLANS.items()
        ],
        because=f"It earns {float(_wise.answer):.2f} points a test. Always cheating passes more "
        f"often, and earns only {float(_always.answer):.2f}.",
    ),
]


def exercises(rng: Random) -> list[Question]:
    return [
        rescue(1, rng.randint(1, 2)),
        rescue(2, rng.randint(1, 2)),
        gain(rng.randint(2, 7)),
        last_piece(2, rng.choice([4, 5, 6, 8, 10, 12]), rng.randint(2, 3)),
    ]
