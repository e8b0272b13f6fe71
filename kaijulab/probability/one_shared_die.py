"""Chances multiply only when the events are independent."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from random import Random

from kaijulab import odds
from kaijulab.engine.words import listing, plural
from kaijulab.odds import simulated
from kaijulab.odds.defeat import FACES, UNSTABLE, Team
from kaijulab.probability import pictures
from kaijulab.teach import Case, Demo, Experiment, Option, Question, Slider
from kaijulab.teach.numbers import percent, raised, write_probability

ROUND = 7
TEAMS: dict[str, Team] = {
    "one kaiju": [(1, 2)],
    "three alike": [(1, 2)] * 3,
    "three that overlap": [(1, 2), (2, 3), (1, 3)],
    "three in a chain": [(1, 2), (2, 3), (3, 4)],
    "three unlike": [(1, 2), (3, 4), (5, 6)],
    "five kaiju": [(1, 2), (2, 3), (3, 4), (4, 5), (5, 6)],
}
_ASSUMES = (
    "Each round, two fair dice each deal 1 to every kaiju with that number, and then all take 1. "
    f"A kaiju is unstable at {UNSTABLE}. Nobody heals, and there are no meltdowns."
)
_ALONE = odds.rounds_to_defeat(TEAMS["one kaiju"]).at_most(ROUND)


def defeat(team: Team, rounds: int) -> Case:
    alone = odds.rounds_to_defeat(team[:1]).at_most(rounds)
    numbers = listing(f"**{first} or {second}**" for first, second in team)
    return Case(
        f"Your kaiju are hit on {numbers}. What is the chance that all are unstable by "
        f"**round {rounds}**?",
        odds.rounds_to_defeat(team),
        lambda lost: lost <= rounds,
        f"Each kaiju needs {plural(UNSTABLE - rounds, 'hit')} from the same {2 * rounds} dice. "
        f"For one, the chance is {percent(alone)}."
        + (f" Multiplying would predict {percent(alone ** len(team))}." if len(team) > 1 else ""),
        partial(simulated.rounds_to_defeat, team),
        partial(pictures.siege, team, rounds),
    )


def both_hit(first: tuple[int, int], second: tuple[int, int], is_shared: bool = True) -> Question:
    common = sorted({*first} & {*second})
    each = Fraction(len(first), FACES)
    return Question(
        id="both-hit",
        title="One roll",
        ask=f"One kaiju is hit on {listing(first, 'or')}, and another on {listing(second, 'or')}. "
        + ("One die is rolled for both. " if is_shared else "Each has a die of its own. ")
        + "What is the chance that both are hit?",
        answer=Fraction(len(common), FACES) if is_shared else each**2,
        because=f"The faces that hit both: {listing(common) or 'none'}."
        if is_shared
        else f"Separate dice are independent: {each} × {each}.",
    )


def own_dice(rounds: int, kaiju: int) -> Question:
    alone = round(odds.rounds_to_defeat(TEAMS["one kaiju"]).at_most(rounds), 3)
    return Question(
        id="own-dice",
        title="If each had its own dice",
        ask=f"One kaiju is unstable by round {rounds} with the chance {percent(alone)}. If {kaiju} "
        "kaiju each had dice of their own, what would be the chance that all are?",
        answer=alone**kaiju,
        because=f"Then they would be independent: {float(alone)}{raised(kaiju)}.",
    )


def hits_needed(rounds: int) -> Question:
    return Question(
        id="hits-needed",
        title="Enough dice?",
        ask=f"A kaiju is unstable at {UNSTABLE} damage, and takes 1 each round whatever is rolled. "
        "Three kaiju have no number in common, and a die deals 1. How many dice must hit for all "
        f"three to be unstable by round {rounds}?",
        answer=3 * (UNSTABLE - rounds),
        because=f"Each needs {UNSTABLE} − {rounds} hits, and no die hits two of them. Only "
        f"{2 * rounds} dice are rolled by then.",
    )


_lost = {
    name: odds.rounds_to_defeat(TEAMS[name]).at_most(ROUND) for name in TEAMS if "three" in name
}

ACTIVITIES = [
    replace(
        both_hit((1, 2), (2, 3)),
        mistakes=[
            (Fraction(1, 9), "Multiplying needs separate dice. Which faces hit both?"),
            (Fraction(1, 2), "That is the chance that at least one is hit."),
        ],
    ),
    Experiment(
        id="class-dice",
        title="Seven rounds for one kaiju",
        how=f"Roll two ordinary dice {ROUND} times, and count the 1s and 2s. With "
        f"{UNSTABLE - ROUND} or more of these hits, a kaiju is unstable by round {ROUND}.",
        exact=odds.successes(2 * ROUND, Fraction(2, FACES)).map(int, "Hits"),
        event=lambda hits: hits >= UNSTABLE - ROUND,
        event_name="an unstable kaiju",
    ),
    replace(
        own_dice(ROUND, 3),
        mistakes=[
            (_ALONE, "That is for one kaiju. All three must be unlucky."),
            (_ALONE / 3, "Independent chances multiply, and are not shared out."),
        ],
    ),
    Demo(
        id="team",
        title="The same dice for everyone",
        sliders=[
            Slider("team", "Team", TEAMS, "three alike"),
            Slider("rounds", "By round", range(5, 12), ROUND),
        ],
        case=defeat,
        assumes=_ASSUMES,
    ),
    Question(
        id="safest",
        title="Pick a team",
        ask=f"Which team of three is least likely to have lost by round {ROUND}?",
        options=[
            Option(
                ", ".join(f"{first}–{second}" for first, second in TEAMS[name]),
                chance == min(_lost.values()),
                "A number that two kaiju share lets one die do two jobs.",
            )
            for name, chance in _lost.items()
        ],
        because="It loses by then: "
        f"{write_probability(min(_lost.values()))}. That would take {hits_needed(ROUND).answer} "
        f"hits from {2 * ROUND} dice.",
    ),
]


def exercises(rng: Random) -> list[Question]:
    low = rng.randint(1, 3)
    first, shift = (low, low + 1), rng.randint(0, 2)
    second = (low + shift, low + shift + 1)
    return [
        both_hit(first, second, is_shared=False),
        both_hit(first, second),
        own_dice(rng.randint(7, 8), rng.randint(2, 4)),
        hits_needed(rng.randint(5, 7)),
    ]
