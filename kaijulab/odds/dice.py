"""Dice: Arrr!!!'s tests, cheating and challenges, and Roar of War's counterattacks.

Each function raises KaijulabError for a negative count or a pool of over 200 dice.
"""

from collections import defaultdict
from collections.abc import Container
from fractions import Fraction
from functools import cache
from math import comb
from typing import NamedTuple

from kaijulab.odds.distribution import Distribution
from kaijulab.odds.limits import MAX_NUMBER, Chance, pool, probability, whole
from kaijulab.odds.packs import die_success, with_die

SUCCESS = die_success()
"""The stand-in Arrr!!! die: of six faces, the tested stat's and the jolly succeed."""
DICE_PER_PIECE = 2
D6 = Distribution(dict.fromkeys(range(1, 7), 1), "Face")


@with_die
def successes(dice: int, success: Chance = SUCCESS) -> Distribution:
    """How many of the dice succeed.

    >>> print(successes(2)[1])
    4/9
    """
    dice, chance = pool(whole(dice, "dice")), probability(success, "success")
    hit, miss = chance.numerator, chance.denominator - chance.numerator
    ways = {k: comb(dice, k) * hit**k * miss ** (dice - k) for k in range(dice + 1)}
    return Distribution(ways, "Successes")


def all_dice(dice: int, pieces: int) -> int:
    """The pool, with every die that the Pieces could buy."""
    return pool(whole(dice, "dice") + DICE_PER_PIECE * whole(pieces, "pieces"))


@with_die
def dice_test(dice: int, difficulty: int, pieces: int = 0, success: Chance = SUCCESS) -> Fraction:
    """The chance of passing a test, cheating with up to `pieces` for as long as it is needed.

    Dice that need not be bought could not have undone the pass, so all may as well be rolled.

    >>> print(dice_test(dice=5, difficulty=3, pieces=3))
    1675/2187
    """
    return successes(all_dice(dice, pieces), success).at_least(whole(difficulty, "difficulty"))


@with_die
def pieces_spent(
    dice: int, difficulty: int, pieces: int, success: Chance = SUCCESS
) -> Distribution:
    """The Pieces paid by someone who cheats until the test is passed or they have none.

    >>> round(float(pieces_spent(5, 3, 3).mean), 2)
    1.74
    """
    points = cheating_points(dice, difficulty, pieces, 0, success)
    return points.map(lambda lost: -lost, "Pieces spent")


class Cheating(NamedTuple):
    """The way to cheat that earns the most points on average, and what comes of it."""

    points: Fraction
    """The expected reward, less the expected Pieces spent."""
    passes: Fraction
    spent: Fraction
    worth_it: frozenset[tuple[int, int]]
    """Where to buy two more dice, each as (successes still needed, Pieces left)."""


@with_die
def best_cheating(
    dice: int, difficulty: int, pieces: int, reward: int, success: Chance = SUCCESS
) -> Cheating:
    """The best stopping rule when passing earns `reward` points and each Piece is a point.

    >>> sorted(best_cheating(5, 3, pieces=1, reward=4).worth_it)
    [(1, 1)]
    """
    most = all_dice(dice, pieces)
    difficulty, pieces = min(whole(difficulty, "difficulty"), most + 1), int(pieces)
    reward, bought = whole(reward, "reward"), successes(DICE_PER_PIECE, success)

    def after(roll: Distribution, needed: int, left: int) -> tuple[Fraction, Fraction]:
        """The chance of passing and the Pieces spent, averaged over a roll."""
        ends = [(chance, *best(needed - hits, left)) for hits, chance in roll.items()]
        return sum((c * p for c, p, _ in ends), Fraction()), sum(
            (c * s for c, _, s in ends), Fraction()
        )

    @cache
    def best(needed: int, left: int) -> tuple[Fraction, Fraction]:
        if 0 < needed <= DICE_PER_PIECE * left:
            passes, spent = after(bought, needed, left - 1)
            if reward * passes > spent + 1:
                return passes, spent + 1
        return Fraction(needed <= 0), Fraction()

    places = [(needed, left) for left in range(pieces + 1) for needed in range(difficulty + 1)]
    worth_it = frozenset(place for place in places if best(*place)[1])
    passes, spent = after(successes(dice, success), difficulty, pieces)
    return Cheating(reward * passes - spent, passes, spent, worth_it)


@with_die
def cheating_points(
    dice: int,
    difficulty: int,
    pieces: int,
    reward: int,
    success: Chance = SUCCESS,
    worth_it: Container[tuple[int, int]] | None = None,
) -> Distribution:
    """The reward, if the test is passed, less the Pieces spent.

    The player cheats while short: always, or only where `worth_it` says (see `best_cheating`).

    >>> print(cheating_points(0, 1, pieces=1, reward=3).mean)
    2/3
    """
    total = probability(success, "success").denominator ** all_dice(dice, pieces)
    difficulty, pieces, reward = (
        whole(difficulty, "difficulty"),
        int(pieces),
        whole(reward, "reward"),
    )
    bought = successes(DICE_PER_PIECE, success)
    needs = {difficulty - hits: chance for hits, chance in successes(dice, success).items()}
    points: defaultdict[int, Fraction] = defaultdict(Fraction)
    for spent in range(pieces + 1):
        before, needs = needs, defaultdict(Fraction)
        for needed, chance in before.items():
            wanted = worth_it is None or (needed, pieces - spent) in worth_it
            if needed > 0 and spent < pieces and wanted:
                for hits, more in bought.items():
                    needs[needed - hits] += chance * more
            else:
                points[reward * (needed <= 0) - spent] += chance
    return Distribution({each: int(chance * total) for each, chance in points.items()}, "Points")


@with_die
def challenge_margin(dice: int, rival_dice: int, success: Chance = SUCCESS) -> Distribution:
    """One side's successes less the rival's, before any cheating."""
    against = successes(whole(rival_dice, "rival_dice"), success).map(lambda hits: -hits)
    return successes(dice, success).plus(against, "Successes more than the rival")


class Challenge(NamedTuple):
    win: Fraction
    draw: Fraction
    loss: Fraction


@with_die
def challenge(dice: int, rival_dice: int, success: Chance = SUCCESS) -> Challenge:
    """The chances of more, as many and fewer successes than a rival.

    >>> print(*challenge(1, 1))
    2/9 5/9 2/9
    """
    margin = challenge_margin(dice, rival_dice, success)
    return Challenge(margin.at_least(1), margin.get(0, Fraction()), margin.at_most(-1))


def counterattack_roll(dice: int, bonus: int = 0, sides: int = 4) -> Distribution:
    """The total of some dice and a bonus."""
    sides = whole(sides, "sides", 1, 20)
    ways = [1]
    for _ in range(pool(whole(dice, "dice"))):
        ways = [sum(ways[max(0, at - sides + 1) : at + 1]) for at in range(len(ways) + sides - 1)]
    lowest = int(dice) + whole(bonus, "bonus", -MAX_NUMBER)
    return Distribution(dict(enumerate(ways, lowest)), "Counterattack")


def counterattack(dice: int, bonus: int, defence: int, sides: int = 4) -> Fraction:
    """The chance that a counterattack reaches the attacker's defence, and so kills.

    >>> print(counterattack(dice=2, bonus=0, defence=5))
    5/8
    """
    return counterattack_roll(dice, bonus, sides).at_least(whole(defence, "defence", -MAX_NUMBER))
