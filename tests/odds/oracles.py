"""The dearer questions, asked of icepool. The tests and the benchmark both use these."""

from fractions import Fraction

import icepool


def exact(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


class BestBid(icepool.MultisetEvaluator):
    """Cards come as (type, value), so each type's arrive together, the highest first."""

    def __init__(self, limits):
        self.limits = limits

    def initial_state(self, order, outcomes, *sizes):
        if order != icepool.Order.Descending:
            raise icepool.UnsupportedOrder
        return 0, 0, 0

    def next_state(self, state, order, outcome, count):
        (level, total, size), (kind, value) = state, outcome
        laid = min(count, self.limits[kind] - size)
        total, size = total + laid * value, size + laid
        return (level + total * size, 0, 0) if value == 1 else (level, total, size)

    def final_outcome(self, state, *_):
        return state[0]


def best_bid(limits):
    deck = icepool.Deck({(kind, value): 6 for kind in range(4) for value in (1, 2, 3)})
    return exact(BestBid(limits).evaluate(deck.deal(12)))


def rounds_to_defeat(team):
    hit = icepool.d6.map(lambda face: icepool.Vector(int(face in kaiju) for kaiju in team))
    turn = 2 @ hit + 1

    def step(damage, dealt):
        return icepool.Vector(min(12, each) for each in damage + dealt)

    damage, lost, rounds = icepool.Die([icepool.Vector([0] * len(team))]), 0, {}
    for number in range(1, 13):
        damage = icepool.map(step, damage, turn, star=False)
        now = damage.probability(icepool.Vector([12] * len(team)))
        if now > lost:
            rounds[number], lost = now - lost, now
    return rounds
