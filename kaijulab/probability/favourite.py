"""The favourite may win less than half of the time, because there are draws."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import count
from random import Random

from kaijulab import odds
from kaijulab.engine.words import plural
from kaijulab.odds import simulated
from kaijulab.odds.dice import SUCCESS
from kaijulab.probability import pictures
from kaijulab.probability.three_dice import FAIR_DICE, MISS
from kaijulab.teach import Case, Demo, Experiment, Question, Slider
from kaijulab.teach.numbers import percent

HALF = Fraction(1, 2)
_SIGNS = {"win": 1, "draw": 0, "lose": -1}


def _sides(dice: int, rival: int) -> str:
    return f"You roll **{plural(dice, 'die', 'dice')}** and your rival rolls **{rival}**."


def challenge(dice: int, rival: int, end: str) -> Case:
    win, draw, loss = map(percent, odds.challenge(dice, rival))
    return Case(
        f"{_sides(dice, rival)} More successes wins. What is the chance that you **{end}**?",
        odds.challenge_margin(dice, rival),
        lambda lead: (lead > 0) - (lead < 0) == _SIGNS[end],
        "For each pair of scores, multiply your chance by the rival's. Added up, the pairs give "
        f"{win} wins, {draw} draws and {loss} losses.",
        partial(simulated.challenge_margin, dice, rival),
        partial(pictures.duel, dice),
    )


def against_one(dice: int, end: str) -> Question:
    mine = odds.successes(dice)
    if end == "win":
        when_hit, when_missed = mine.at_least(2), mine.at_least(1)
    else:
        when_hit, when_missed = (mine[1], mine[0]) if end == "draw" else (mine[0], Fraction())
    return Question(
        id="against-one",
        title="By hand",
        ask=f"{_sides(dice, 1)} What is the chance that you {end}?",
        answer=odds.challenge(dice, 1)[list(_SIGNS).index(end)],
        because=f"Split by the rival's die. It succeeds: {SUCCESS} × {when_hit}. "
        f"It misses: {MISS} × {when_missed}. Add the two.",
    )


def even_match(dice: int) -> Question:
    draw = round(odds.challenge(dice, dice).draw, 2)
    return Question(
        id="even-match",
        title="An even match",
        ask=f"{_sides(dice, dice)} It is a draw {percent(draw)} of the time. What is the chance "
        "that you win?",
        answer=(1 - draw) / 2,
        mistakes=[
            (HALF, "You win half of the challenges that are decided, but not all are."),
            (1 - draw, "That is the chance that somebody wins."),
        ],
        because=f"The two sides are alike, so they share what is left: (1 − {float(draw)}) ÷ 2.",
    )


_enough = next(dice for dice in count(5) if odds.challenge(dice, 5).win > HALF)

ACTIVITIES = [
    Demo(
        id="challenge",
        title="One die ahead",
        sliders=[
            Slider("dice", "Your dice", range(1, 13), 6),
            Slider("rival", "Rival's dice", range(1, 13), 5),
            Slider("end", "You", list(_SIGNS), "win"),
        ],
        case=challenge,
        assumes=f"{FAIR_DICE} Nobody cheats.",
    ),
    Experiment(
        id="class-dice",
        title="Our own challenges",
        how="In pairs, one rolls six ordinary dice and the other five; a 5 or a 6 succeeds. "
        "Take the second score from the first.",
        exact=odds.challenge_margin(6, 5),
        event=lambda lead: lead > 0,
        event_name="a win for six dice",
    ),
    replace(
        against_one(1, "win"),
        mistakes=[
            (HALF, "The two of you are equally likely to win, but often neither does."),
            (SUCCESS, "Succeeding is not enough. Your rival must also miss."),
            (odds.challenge(1, 1).draw, "That is the chance of a draw."),
        ],
    ),
    even_match(5),
    Question(
        id="enough",
        title="A real favourite",
        ask="Against 5 dice, what is the fewest that win more than half of the time? "
        "Use the sliders in the first demo.",
        answer=_enough,
        mistakes=[(_enough - 1, "Those win more often than they lose, but draws take a share.")],
        because=f"{_enough} dice win {percent(odds.challenge(_enough, 5).win)} of the time, and "
        f"{_enough - 1} win only {percent(odds.challenge(_enough - 1, 5).win)}.",
    ),
]


def exercises(rng: Random) -> list[Question]:
    dice = rng.randint(4, 9)
    win, _, loss = (round(each, 2) for each in odds.challenge(dice + 1, dice))
    return [
        against_one(rng.randint(1, 3), "draw"),
        against_one(rng.randint(2, 3), "win"),
        even_match(rng.randint(3, 9)),
        Question(
            id="decided",
            title="Without draws",
            ask=f"{_sides(dice + 1, dice)} You win {percent(win)} of the time and lose "
            f"{percent(loss)}. If draws were rolled again, what would your chance of winning be?",
            answer=win / (win + loss),
            because=f"Only decided rolls count: {float(win)} ÷ ({float(win)} + {float(loss)}).",
        ),
    ]
