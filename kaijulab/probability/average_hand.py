"""The bid of the average hand is not the average bid."""

from dataclasses import replace
from functools import partial
from random import Random

from kaijulab import odds
from kaijulab.games.rarrr import Hand, PowerSet, set_power
from kaijulab.games.rarrr.cards import KINDS
from kaijulab.odds import simulated
from kaijulab.odds.dice import D6
from kaijulab.probability import pictures
from kaijulab.teach import Case, Demo, Experiment, Option, Question, Slider

EVEN = (3, 3, 3, 3)
MONSTERS = {"/".join(map(str, each)): each for each in [(2, 2, 2, 2), EVEN, (3, 6, 2, 1), (6,) * 4]}
DEALT = (
    "A random hand from 72 cards: six each of 1, 2 and 3 in each of four types. "
    "No Boosts or face-down cards."
)
_RUN = PowerSet("fire", (1, 2, 3))
_AVERAGE_HAND = _RUN.power * len(KINDS)


def _deal(limits: tuple[int, ...], ask: str, working: str, at_least: int | None = None) -> Case:
    return Case(
        f"Your monster's limits are **{'/'.join(map(str, limits))}**, "
        f"and you are dealt 12 cards. {ask}",
        odds.best_bid(limits),
        None if at_least is None else lambda bid: bid >= at_least,
        working,
        partial(simulated.best_bid, limits),
        partial(pictures.bids, limits),
    )


def mean_bid(limits: tuple[int, ...]) -> Case:
    working = (
        "Find the best bid of every possible hand, add them, and divide by the number of hands."
    )
    return _deal(limits, "What is your best bid, on average?", working)


def reaches(limits: tuple[int, ...], bid: int) -> Case:
    working = f"Count the hands whose best bid is {bid} or more, and divide by the number of hands."
    return _deal(limits, f"What is the chance that you can bid **{bid}** or more?", working, bid)


def _twos(cards: int, limit: int) -> int:
    return set_power([2] * min(cards, limit))


def two_hands(few: int, many: int, limit: int) -> Question:
    low, high = _twos(few, limit), _twos(many, limit)
    return Question(
        id="two-hands",
        title="Two hands",
        ask=f"Your limit for Fire is {limit}. Half of the time you hold {few} Fire 2s, and half "
        f"of the time {many}. What is the mean power of your best Fire set?",
        answer=(low + high) / 2,
        because=f"The two sets have the powers {low} and {high}, whose mean is "
        f"{(low + high) / 2:g}. The average hand, with {(few + many) // 2} cards, would give "
        f"{_twos((few + many) // 2, limit)}.",
    )


ACTIVITIES = [
    Question(
        id="one-of-each",
        title="The average hand",
        ask="The average hand has one of each card: a 1, a 2 and a 3 of all four types. With "
        "limits of 3/3/3/3, what is its best bid?",
        show=Hand(", ".join(f"{kind} 1 2 3" for kind in KINDS)),
        answer=_AVERAGE_HAND,
        mistakes=[
            (_RUN.power, "That is one set. You can lay one of each type."),
            (sum(_RUN.values) * len(KINDS), "Multiply each set's sum by its number of cards."),
            (set_power(_RUN.values * len(KINDS)), "Each type is a set of its own."),
        ],
        because=f"Each type gives {_RUN.working()}, and there are four.",
    ),
    Demo(
        id="mean-bid",
        title="The average bid",
        sliders=[Slider("limits", "Limits", MONSTERS, "3/3/3/3")],
        case=mean_bid,
        assumes=DEALT,
        verb="Deal",
        package="kaijulab.games.rarrr",
    ),
    replace(
        two_hands(1, 5, 3),
        mistakes=[
            (float(_twos(3, 3)), "That is the power of the average hand, which you never hold."),
            ((_twos(1, 5) + _twos(5, 5)) / 2, "Of the five cards, the limit lets you lay three."),
        ],
    ),
    Experiment(
        id="class-dice",
        title="A die deals the hand",
        how="Roll one ordinary die: you hold that many 2s of one type, and your limit is 3. "
        "Work out the power of your best set: its sum times its number of cards.",
        exact=D6.map(lambda face: _twos(face, 3), "Power"),
        event=lambda power: power < _twos(3, 3),
        event_name="a set short of the limit",
    ),
    Demo(
        id="how-often",
        title="How often is it that good?",
        sliders=[
            Slider("limits", "Limits", MONSTERS, "3/3/3/3"),
            Slider("bid", "Bid", range(24, 109, 6), _AVERAGE_HAND),
        ],
        case=reaches,
        assumes=DEALT,
        verb="Deal",
        package="kaijulab.games.rarrr",
    ),
    Question(
        id="high-limits",
        title="Lift the limits",
        ask=f"With limits of 6/6/6/6, the average hand still bids {_AVERAGE_HAND}. Is the mean "
        "of the best bids lower than that, the same, or higher?",
        options=[
            Option(
                label,
                is_right,
                "Now a long set is not cut short. Compare sets of 1 and 5 cards with two of 3.",
            )
            for mean in [odds.best_bid((6,) * 4).mean]
            for label, is_right in [
                ("Lower", mean < _AVERAGE_HAND),
                ("The same", mean == _AVERAGE_HAND),
                ("Higher", mean > _AVERAGE_HAND),
            ]
        ],
        because=f"It is {float(odds.best_bid((6,) * 4).mean):.1f}. Long sets now gain more than "
        "short ones lose, so an uneven hand is a good one.",
    ),
]


def exercises(rng: Random) -> list[Question]:
    values, limit = sorted(rng.choices([1, 2, 3], k=5)), rng.randint(3, 4)
    best, middle = PowerSet("toxic", tuple(values[-limit:])), rng.randint(3, 4)
    return [
        Question(
            id="best-set",
            title="One set",
            ask=f"You hold the Toxic cards {', '.join(map(str, values))}, and your limit is "
            f"{limit}. A set's power is its sum times its number of cards. What is your best?",
            answer=best.power,
            because=f"{best.working()}.",
        ),
        Question(
            id="middle",
            title="The average hand",
            ask=f"You hold {middle} Fire 2s, and your limit is {middle}. What is their power?",
            answer=_twos(middle, middle),
            because=f"{PowerSet('fire', (2,) * middle).working()}.",
        ),
        two_hands(middle - 1, middle + 1, middle),
        two_hands(middle - 1, middle + 1, 6),
    ]
