"""Each simulation agrees with its exact twin, and the fit test with the textbook."""

import inspect
from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pytest

import kaijulab as kl
from kaijulab import odds
from kaijulab.odds import simulated
from kaijulab.odds.estimates import wilson
from kaijulab.odds.fit import goodness_of_fit
from kaijulab.probability.three_dice import WELDON

RUN = {"trials": 40_000, "seed": 5}
QUESTIONS = {
    "successes": (7, Fraction(2, 5)),
    "dice_test": (5, 3, 3),
    "pieces_spent": (4, 3, 2, Fraction(1, 2)),
    "cheating_points": (5, 3, 3, 3, Fraction(1, 3), odds.best_cheating(5, 3, 3, 3).worth_it),
    "challenge_margin": (6, 4),
    "challenge": (6, 5),
    "counterattack_roll": (2, 1),
    "counterattack": (2, 0, 5),
    "best_bid": ((3, 6, 0, 1), 10),
    "bid_holds": (60, (3, 6, 2, 1), 3, 12, odds.bids.DECK, "toxic 3 3"),
    "trophy": ([0, 0, 1, 2, 3], 2),
    "trophies": ([0, 0, 0, 1, 1, 2, 3], [3, 1, 2], 1),
    "rounds_to_defeat": ([(1, 2), (2, 3), (6, 6)],),
}


def assert_near(estimate, exact):
    assert abs(estimate.value - exact) < 4 * (exact * (1 - exact) / estimate.trials) ** 0.5


def test_every_question_has_a_simulation():
    exact = {name for name in odds.__all__ if inspect.isfunction(getattr(odds, name))}
    # The best plan is simulated by cheating_points, and the other two only read a pack.
    assert exact - {"best_cheating", "die_success", "kaiju_deck"} == set(QUESTIONS)


@pytest.mark.parametrize("name", QUESTIONS)
def test_a_simulation_agrees_with_the_exact_answer(name):
    exact = getattr(odds, name)(*QUESTIONS[name])
    found = getattr(simulated, name)(*QUESTIONS[name], **RUN)
    assert "Simulated" in repr(found)
    if isinstance(exact, odds.Distribution):
        assert goodness_of_fit(Counter(found.outcomes.tolist()), exact).p > 0.001
        assert abs(found.mean.value - exact.mean) < 4 * exact.std / RUN["trials"] ** 0.5
    elif isinstance(exact, Fraction):
        assert_near(found, exact)
    else:
        for estimate, chance in zip(found, exact, strict=True):
            assert_near(estimate, chance)


def test_a_seed_repeats_a_simulation_and_none_is_fresh():
    first = simulated.successes(9, trials=50)
    assert (simulated.successes(9, trials=50, seed=first.seed).raw == first.raw).all()
    assert (simulated.successes(9, trials=50).raw != first.raw).any()


@pytest.mark.parametrize("trials", [0, 100_001, 2.5])
def test_a_bad_number_of_trials_is_refused(trials):
    with pytest.raises(kl.KaijulabError, match="trials must be"):
        simulated.successes(3, trials=trials)


def test_the_highest_of_several_is_what_enumeration_gives():
    ways = Counter(map(max, product([0, 0, 1, 5], repeat=3)))
    exact = odds.Distribution({0: 2, 1: 1, 5: 1}).highest(3)
    assert dict(exact) == {outcome: Fraction(count, 64) for outcome, count in ways.items()}


def test_wilsons_interval_is_newcombes_published_one():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=5e-5)


def test_weldons_dice_were_not_fair():
    fit = goodness_of_fit(WELDON, odds.successes(12))
    assert sum(WELDON.values()) == 26_306
    assert (fit.groups[-1].low, fit.groups[-1].high, len(fit.groups)) == (10, 12, 11)
    assert round(fit.chi_squared, 2) == 35.49
    assert fit.p < 0.001


def test_the_p_value_of_thirty_tosses_is_the_binomial_tail():
    coin, heads = odds.successes(1, Fraction(1, 2)), odds.successes(30, Fraction(1, 2))
    assert goodness_of_fit({0: 10, 1: 20}, coin).p == pytest.approx(
        2 * heads.at_least(20), abs=0.007
    )


def test_fair_dice_are_seldom_called_unfair_in_a_class_of_thirty():
    rolls = np.random.default_rng(1).binomial(3, 1 / 3, (300, 30)).tolist()
    alarms = sum(goodness_of_fit(Counter(each), odds.successes(3)).p < 0.05 for each in rolls)
    assert 4 <= alarms <= 25


@pytest.mark.parametrize(("counts", "cause"), [({4: 30}, "4 cannot happen"), ({1: 6}, "too few")])
def test_counts_that_cannot_be_tested_say_why(counts, cause):
    with pytest.raises(kl.KaijulabError, match=cause):
        goodness_of_fit(counts, odds.successes(3))
