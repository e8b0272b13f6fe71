"""The same damage earns more in small hits, until each hit is defended."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import partial
from math import comb
from random import Random

from kaijulab import odds
from kaijulab.engine.words import listing, plural
from kaijulab.odds import simulated
from kaijulab.odds.dice import D6
from kaijulab.odds.dominance import unblocked
from kaijulab.probability import pictures
from kaijulab.teach import Case, Demo, Experiment, Option, Question, Slider

DECK = odds.kaiju_deck("Godzilla")
SPLITS = {
    "4": [4],
    "3 + 1": [3, 1],
    "2 + 2": [2, 2],
    "2 + 1 + 1": [2, 1, 1],
    "1 + 1 + 1 + 1": [1] * 4,
}
_WORTH = listing(f"{copies} worth {value}" for value, copies in sorted(Counter(DECK).items()))
_ASSUMES = (
    f"The rival is Godzilla, whose shuffled deck has {len(DECK)} stand-in cards: {_WORTH}. "
    "Every hit meets the same defence, and the deck is not shuffled between hits."
)


def _mean(hits: list[int], defence: int = 0) -> float:
    return float(odds.trophies(DECK, hits, defence).mean)


def dominance(hits: list[int], defence: int) -> Case:
    sizes = unblocked(DECK, hits, defence)
    parts = [f"the best of {plural(size, 'card')} ({_mean([size]):.2f})" for size in sizes]
    return Case(
        f"You hit for **{listing(hits)}**, against a defence of **{defence}**. "
        "How much Dominance do you take on average?",
        odds.trophies(DECK, hits, defence),
        None,
        f"Add a mean for each hit that gets through: {listing(parts)}."
        if parts
        else "No hit gets through.",
        partial(simulated.trophies, DECK, hits, defence),
        partial(pictures.reveals, sizes),
    )


def _deck(deck: list[int]) -> str:
    return f"A deck has {len(deck)} cards, worth {listing(deck)}."


def top_card(deck: list[int], damage: int) -> Question:
    """For a deck whose best card is its last, and has no twin."""
    return Question(
        id="top-card",
        title="By hand",
        ask=f"{_deck(deck)} A hit reveals {damage} of them, and you take the best. What is the "
        f"chance that you take the {deck[-1]}?",
        answer=odds.trophy(deck, damage)[deck[-1]],
        because=f"It must be in one of the top {damage} places, out of {len(deck)}.",
    )


def small_hits(deck: list[int], hits: int) -> Question:
    return Question(
        id="small-hits",
        title="Small hits",
        ask=f"{_deck(deck)} You land {hits} separate hits of 1, and keep each card revealed. "
        "How much do you take on average?",
        answer=float(odds.trophies(deck, [1] * hits).mean),
        because=f"Each card has the mean {sum(deck)}/{len(deck)}, and means add.",
    )


def big_hit(deck: list[int]) -> Question:
    exact, pairs = odds.trophy(deck, 2), comb(len(deck), 2)
    terms = " + ".join(f"{chance * pairs} × {value}" for value, chance in exact.items())
    return Question(
        id="big-hit",
        title="One hit",
        ask=f"{_deck(deck)} One hit of 2 reveals two cards, and you take the better. How much "
        "do you take on average?",
        answer=float(exact.mean),
        because=f"Sort the {pairs} pairs by their better card: ({terms}) ÷ {pairs}.",
    )


def split(id: str, title: str, defence: int, why: str) -> Question:
    big, small = _mean([4], defence), _mean([1] * 4, defence)
    against = f"blocks {defence} damage of every hit" if defence else "has no defence"
    return Question(
        id=id,
        title=title,
        ask=f"Your rival {against}. Which earns more Dominance on average?",
        options=[
            Option("One hit of 4", big > small, why),
            Option("Four hits of 1", small > big, why),
            Option("They are the same", big == small, why),
        ],
        because=f"One hit of 4 earns {big:.2f}, and four hits of 1 earn {small:.2f}.",
    )


ACTIVITIES = [
    Demo(
        id="hits",
        title="Four damage",
        sliders=[Slider("hits", "Hits", SPLITS, "4"), Slider("defence", "Defence", range(4), 0)],
        case=dominance,
        assumes=_ASSUMES,
        verb="Hit",
    ),
    split("undefended", "Split it up?", 0, "However many cards a hit reveals, it takes only one."),
    Experiment(
        id="class-dice",
        title="Dice for cards",
        how="Roll four ordinary dice, as four revealed cards. Four small hits would keep them "
        "all, but one big hit keeps only the highest. Note that one.",
        exact=D6.highest(4, "Highest die"),
        event=lambda face: face == 6,
        event_name="a 6",
        has_pips=True,
    ),
    replace(
        top_card([0, 0, 1, 2, 3], 2),
        mistakes=[
            (Fraction(1, 5), "That is for one card. You see two."),
            (1 - Fraction(4, 5) ** 2, "The first card is not put back before the second."),
        ],
    ),
    split("defended", "Against a defence", 1, "The defence is taken off every hit, however small."),
]


def exercises(rng: Random) -> list[Question]:
    deck = [*sorted(rng.choices([0, 1, 2], k=rng.randint(3, 4))), 3]
    return [
        top_card(deck, rng.randint(2, 3)),
        small_hits(deck, 2),
        big_hit(deck),
        replace(
            split("defended", "Against a defence", rng.randint(1, 2), ""),
            because="Small hits are blocked whole, so they reveal nothing.",
        ),
    ]
