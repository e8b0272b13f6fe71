"""The exact odds, against icepool, plain enumeration and figures worked out by hand."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product

import icepool
import numpy as np
import pytest

import kaijulab as kl
from kaijulab import odds
from tests.odds import oracles

THIRD = Fraction(1, 3)


def shares(outcomes):
    counts = Counter(outcomes)
    return {outcome: Fraction(count, counts.total()) for outcome, count in counts.items()}


@pytest.mark.parametrize(
    ("dice", "difficulty", "pieces"), [(5, 3, 3), (0, 1, 1), (2, 7, 2), (4, 0, 1)]
)
@pytest.mark.parametrize("hits", [2, 3])
def test_cheating_one_piece_at_a_time_agrees_with_icepool(dice, difficulty, pieces, hits):
    die = icepool.d6 <= hits

    def cheat(made, spent):
        if made >= difficulty or spent == pieces:
            return made, spent
        return (2 @ die).map(lambda more: (made + more, spent + 1))

    ends = (dice @ die).map(lambda made: (int(made), 0)).map(cheat, star=True, repeat=pieces)
    success = Fraction(hits, 6)
    passes = ends.marginals[0].probability(">=", difficulty)
    assert odds.dice_test(dice, difficulty, pieces, success) == passes
    assert odds.pieces_spent(dice, difficulty, pieces, success) == oracles.exact(ends.marginals[1])


@pytest.mark.parametrize("reward", [0, 2, 3, 5, 12])
def test_no_stopping_rule_earns_more_than_the_best(reward):
    places = list(product(range(1, 4), range(1, 3)))

    def earns(rule, needed, left):
        if needed <= 0 or (needed, left) not in rule:
            return reward * (needed <= 0)
        two = zip((4, 4, 1), range(3), strict=True)
        return (
            sum(Fraction(ways, 9) * earns(rule, needed - hits, left - 1) for ways, hits in two) - 1
        )

    def overall(rule):
        return (2 * earns(rule, 3, 2) + earns(rule, 2, 2)) * THIRD

    rules = [set(rule) for size in range(7) for rule in combinations(places, size)]
    best = odds.best_cheating(1, 3, 2, reward)
    assert best.points == max(map(overall, rules)) == overall(best.worth_it)
    assert best.points == reward * best.passes - best.spent


@pytest.mark.parametrize(("dice", "rival"), [(6, 5), (12, 10), (0, 3), (0, 0)])
def test_a_challenge_agrees_with_icepool(dice, rival):
    margin = dice @ (icepool.d6 <= 2) - rival @ (icepool.d6 <= 2)
    assert odds.challenge(dice, rival) == tuple(
        margin.probability(sign, 0) for sign in (">", "==", "<")
    )


@pytest.mark.parametrize(("dice", "bonus"), [(0, 3), (1, 3), (2, 0), (3, -1)])
def test_a_counterattack_agrees_with_listing_every_roll(dice, bonus):
    totals = [sum(roll) + bonus for roll in product(range(1, 5), repeat=dice)]
    assert odds.counterattack_roll(dice, bonus) == shares(totals)
    for defence in range(13):
        assert odds.counterattack(dice, bonus, defence) == shares(t >= defence for t in totals).get(
            True, 0
        )


@pytest.mark.parametrize("limits", [(3, 6, 2, 1), (3, 3, 3, 3), (0, 9, 1, 2)])
def test_the_best_bid_agrees_with_icepool(limits):
    assert odds.best_bid(limits) == oracles.best_bid(limits)


def test_cards_that_were_seen_cannot_be_in_the_hand():
    deck = {"electric": [1, 2, 2, 5], "toxic": [1, 3, 3], "fire": [2, 9]}
    left = [("e", 1), ("e", 2), ("e", 5), ("t", 1), ("t", 3), ("t", 3), ("f", 2)]

    def best(hand):
        suits = [
            sorted(v for k, v in hand if k == kind)[-most:]
            for kind, most in [("e", 2), ("t", 3), ("f", 1)]
        ]
        return sum(sum(values) * len(values) for values in suits)

    bids = [best(hand) for hand in combinations(left, 4)]
    more = {"hand": 4, "deck": deck, "seen": "electric 2, fire 9"}
    assert odds.best_bid((2, 3, 0, 1), **more) == shares(bids)
    assert odds.bid_holds(14, (2, 3, 0, 1), 2, **more) == shares(b <= 14 for b in bids)[True] ** 2


@pytest.mark.parametrize("hits", [[2], [1, 1, 1], [3, 2], [4, 1], []])
@pytest.mark.parametrize("defence", [0, 1])
def test_trophies_agree_with_listing_every_shuffle(hits, defence):
    deck = [0, 0, 1, 2, 2, 3]

    def taken(order):
        cards = iter(order)
        return sum(max([0, *(next(cards) for _ in range(hit - defence))]) for hit in hits)

    expected = shares(map(taken, permutations(deck)))
    assert odds.trophies(deck, hits, defence) == expected
    if len(hits) == 1:
        assert odds.trophy(deck, hits[0] - defence) == expected


def test_no_damage_takes_nothing_and_too_much_reveals_the_whole_deck():
    assert odds.trophy([1, 3], 0) == {0: 1}
    assert odds.trophy([1, 3], 9) == {3: 1}


@pytest.mark.parametrize(
    "team", [[(1, 2)], [(1, 2), (3, 4), (5, 6)], [(1, 2), (2, 3), (3, 1)], [(4, 4), (4, 5)]]
)
def test_rounds_to_defeat_agree_with_icepool(team):
    assert odds.rounds_to_defeat(team) == oracles.rounds_to_defeat(team)


def test_a_team_that_can_last_for_ever_has_an_exact_remainder():
    rounds = odds.rounds_to_defeat([(1, 2), (2, 3)], rolls=1, damage=6, to_all=0, horizon=5)

    def lost_in(rolls):
        enough = (
            n
            for n in range(1, 6)
            if all(sum(r in k for r in rolls[:n]) >= 2 for k in [(1, 2), (2, 3)])
        )
        return next(enough, None)

    expected = shares(map(lost_in, product(range(1, 7), repeat=5)))
    assert rounds.remainder == expected.pop(None)
    assert rounds == expected
    assert rounds.at_least(6) == rounds.remainder
    for unknown in lambda: rounds.mean, lambda: rounds.at_most(6), lambda: rounds.quantile(0.99):
        with pytest.raises(kl.KaijulabError, match="horizon of 5"):
            unknown()


def test_a_distribution_gives_its_mean_spread_tails_and_quantiles():
    two = odds.counterattack_roll(2)
    assert (two.mean, two.variance) == (5, Fraction(5, 2))
    assert two.std == pytest.approx(2.5**0.5)
    assert (two.at_most(3), two.at_least(8), two.at_least(9)) == (
        Fraction(3, 16),
        Fraction(1, 16),
        0,
    )
    assert [two.quantile(share) for share in (0, 3 / 16, 0.19, 0.5, 1)] == [2, 3, 4, 5, 8]
    assert two.to_frame().iloc[1].tolist() == [3, 2 / 16, 3 / 16, 15 / 16, Fraction(1, 8)]
    assert list(two.chart().data[0].y) == [n / 16 for n in (1, 2, 3, 4, 3, 2, 1)]
    assert "application/vnd.jupyter.widget-view+json" in two._repr_mimebundle_()


def test_numpy_integers_never_overflow_and_a_float_means_its_fraction():
    small = np.int8
    assert odds.dice_test(small(120), small(100), small(40), 1 / 3) == odds.dice_test(200, 100)
    assert odds.dice_test(np.int64(200), 200) == THIRD**200
    assert odds.pieces_spent(small(100), small(90), small(50)) == odds.pieces_spent(100, 90, 50)
    assert odds.best_bid(np.array([3, 6, 2, 1], small), small(12)) == odds.best_bid((3, 6, 2, 1))
    assert odds.trophy(np.array([99] * 100, small), small(50)) == {99: 1}
    assert odds.rounds_to_defeat(np.array([[1, 2]], small)) == odds.rounds_to_defeat([(1, 2)])


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: odds.dice_test(-1, 1), "dice must be from 0"),
        (lambda: odds.dice_test(2.5, 1), "dice must be a whole number"),
        (lambda: odds.dice_test(5, 1, pieces=98), "201 dice in all, and the limit is 200"),
        (lambda: odds.dice_test(10**12, 1), "dice must be from 0"),
        (lambda: odds.dice_test(5, 1, success=1.5), "success must be a probability"),
        (lambda: odds.dice_test(5, 1, success=float("nan")), "success must be a probability"),
        (lambda: odds.challenge(3, -2), "rival_dice must be from 0"),
        (lambda: odds.counterattack(201, 0, 1), "the limit is 200"),
        (lambda: odds.best_bid((3, 6, 2)), "limits must have 4 numbers, not 3"),
        (
            lambda: odds.best_bid((3, 6, 2, 1), deck={"toxic": [1, 2]}),
            "cannot be dealt from 2 cards",
        ),
        (lambda: odds.best_bid((3, 6, 2, 1), deck={"water": [1]}), "no type “water”"),
        (lambda: odds.best_bid((3, 6, 2, 1), seen="fire 3 3 3 3 3 3 3"), "too few fire 3"),
        (lambda: odds.trophy([], 1), "deck must have 1 to 200 numbers, not 0"),
        (lambda: odds.trophy(range(10**12), 1), "deck must have 1 to 200 numbers, not more"),
        (lambda: odds.trophy([1, -1], 1), "Each number in deck must be from 0"),
        (lambda: odds.trophies([1, 2], [2, 2]), "reveal 4 cards, and the most is 2"),
        (lambda: odds.rounds_to_defeat([]), "team must be 1 to 5"),
        (lambda: odds.rounds_to_defeat([(1, 7)]), "from 1 to 6"),
        (lambda: odds.rounds_to_defeat([(1, 2)], to_all=0, horizon=500), "the limit is 90"),
    ],
)
def test_bad_input_is_refused_by_name(ask, cause):
    with pytest.raises(kl.KaijulabError, match=cause):
        ask()
