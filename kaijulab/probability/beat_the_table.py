"""Beating a typical rival is not beating all of them."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import count
from random import Random

from kaijulab import odds
from kaijulab.engine.words import plural
from kaijulab.games.rarrr.cards import HAND_SIZE
from kaijulab.odds import simulated
from kaijulab.odds.dice import D6
from kaijulab.probability import pictures
from kaijulab.probability.average_hand import DEALT
from kaijulab.teach import Case, Demo, Experiment, Option, Question, Slider
from kaijulab.teach.numbers import percent, raised

LIMITS, BID = (3, 6, 2, 1), 60
_ASSUMES = f"{DEALT} Each rival has the limits 3/6/2/1, and is dealt from a full deck."
_BIDS = Slider("bid", "Your bid", range(40, 111, 10), BID)


def holds(bid: int, rivals: int, cards: int = HAND_SIZE) -> Case:
    one = odds.best_bid(LIMITS, cards)
    hand = "a random hand" if cards == HAND_SIZE else f"the best 12 of **{cards} cards**"
    safe = percent(one.at_most(bid))
    return Case(
        f"You bid **{bid}** against **{plural(rivals, 'rival')}**, {'each ' * (rivals > 1)}with "
        f"{hand}. What is the chance that nobody can go higher?",
        one.highest(rivals, "Best rival bid"),
        lambda best: best <= bid,
        f"One rival's best bid is {bid} or less in {safe} of all hands."
        + (
            f" All of them must fall short, so multiply: ({safe}){raised(rivals)}."
            if rivals > 1
            else ""
        ),
        partial(simulated.highest_bid, LIMITS, rivals, cards),
        partial(pictures.bids, LIMITS),
    )


def _safe(bid: int) -> Fraction:
    return round(odds.bid_holds(bid, LIMITS), 2)


def table(bid: int, rivals: int) -> Question:
    safe = _safe(bid)
    return Question(
        id="table",
        title="More rivals",
        ask=f"A bid of {bid} is safe from one rival {percent(safe)} of the time. What is the "
        f"chance that it is safe from all of {rivals} independent rivals?",
        answer=safe**rivals,
        because=f"Each must fall short, so the chances multiply: {float(safe)}{raised(rivals)}.",
    )


def crowd(bid: int) -> Question:
    safe = _safe(bid)
    rivals = next(rivals for rivals in count(1) if safe**rivals < Fraction(1, 2))
    return Question(
        id="crowd",
        title="A crowd",
        ask=f"A bid of {bid} is safe from one rival {percent(safe)} of the time. What is the "
        "fewest rivals against whom it fails more often than it holds?",
        answer=rivals,
        because=f"{float(safe)}{raised(rivals)} is {percent(safe**rivals)}, "
        "the first power under a half.",
    )


def highest_die(dice: int, face: int) -> Question:
    return Question(
        id="highest-die",
        title="With dice",
        ask=f"{dice} rivals each roll an ordinary die. "
        f"What is the chance that none rolls above {face}?",
        answer=D6.highest(dice).at_most(face),
        because=f"({face}/6){raised(dice)}.",
    )


_SEEN = "toxic 3 3 3 3"
_before, _after = odds.bid_holds(BID, LIMITS), odds.bid_holds(BID, LIMITS, seen=_SEEN)
_gone = "A card that you can see cannot be in the rival's hand."

ACTIVITIES = [
    Demo(
        id="one-rival",
        title="Is 60 enough?",
        sliders=[_BIDS, Slider("rivals", "Rivals", range(1, 6), 1)],
        case=holds,
        assumes=_ASSUMES,
        verb="Deal",
        package="kaijulab.games.rarrr",
    ),
    Experiment(
        id="class-dice",
        title="Three rivals, with dice",
        how="You bid 4, which is more than an average die. Roll three ordinary dice, one for "
        "each rival, and note the highest.",
        exact=D6.highest(3, "Highest die"),
        event=lambda face: face <= 4,
        event_name="the 4 holding",
        has_pips=True,
    ),
    replace(
        table(BID, 3),
        mistakes=[
            (_safe(BID), "That is against one rival. Any of the three could beat you."),
            (
                1 - 3 * (1 - _safe(BID)),
                "Adding the risks counts twice the deals where two beat you.",
            ),
            (_safe(BID) / 3, "The chances multiply, and are not shared out."),
        ],
    ),
    Question(
        id="seen",
        title="What you have seen",
        ask=f"You hold four of the six Toxic 3s, and your rival's Toxic limit is 6. What does "
        f"knowing that do to your bid of {BID}?",
        options=[
            Option("It is safer", _after > _before, _gone),
            Option("Nothing", _after == _before, _gone),
            Option("It is less safe", _after < _before, _gone),
        ],
        because=f"{_gone} Against one rival, the chance that it holds goes from {percent(_before)} "
        f"to {percent(_after)}.",
    ),
    Demo(
        id="drafting",
        title="When rivals choose their cards",
        sliders=[
            _BIDS,
            Slider("rivals", "Rivals", [1, 2, 3, 5], 1),
            Slider("cards", "Cards to choose from", range(HAND_SIZE, 25, 3), 18),
        ],
        case=holds,
        assumes=f"{_ASSUMES} A draft is modelled as a free choice from a larger random hand.",
        verb="Deal",
        package="kaijulab.games.rarrr",
    ),
]


def exercises(rng: Random) -> list[Question]:
    first, second = rng.sample(range(48, 70, 2), 2)
    return [
        highest_die(2, rng.randint(2, 5)),
        highest_die(3, rng.randint(3, 5)),
        table(first, rng.randint(2, 4)),
        crowd(second),
    ]
