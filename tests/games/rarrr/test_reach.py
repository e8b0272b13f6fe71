"""Legal bids against a brute-force search that shares no code with the rules."""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from tests.games.rarrr.positions import battle, legal

KINDS = ["electric", "toxic", "radioactive", "fire"]
LIMITS = dict(zip(KINDS, (3, 6, 2, 1), strict=True))


def less(cards, gone):
    return tuple(sorted((Counter(cards) - Counter(gone)).elements()))


def steps(position, face_down):
    """Each next move of a bid, and the hand, Boosts and sets after it."""
    hand, boosts, sets = position
    for kind in set(KINDS) - {laid[0] for laid in sets}:
        own = [card for card in hand if card[0] == kind]
        for size in range(1, LIMITS[kind] + 1):
            for cards in set(combinations(own, size)):
                values = [value for _, value in cards]
                laid = kind, sum(values), size, False
                yield (
                    f"set {kind} {' '.join(map(str, values))}",
                    (less(hand, cards), boosts, (*sets, laid)),
                )
    if sets:
        kind, total, size, boosted = sets[-1]
        for boost in () if boosted else boosts:
            laid = kind, total + boost, size, True
            yield f"boost {boost}", (hand, less(boosts, [boost]), (*sets[:-1], laid))
        for card in set(hand) if face_down and size < LIMITS[kind] else ():
            if card[0] != kind:
                laid = kind, total, size + 1, boosted
                yield (
                    f"face-down {card[0]} {card[1]}",
                    (less(hand, [card]), boosts, (*sets[:-1], laid)),
                )


def level(position):
    return sum(total * size for _, total, size, _ in position[2])


@cache
def best(position, face_down):
    return max(
        [level(position), *(best(after, face_down) for _, after in steps(position, face_down))]
    )


def facing(lead, hand, boosts, face_down):
    seat = {"hand": hand, "boosts": list(boosts)}
    game = battle(seat, {"sets": "fire 1"}, angriest="Ben", options=["face_down"] * face_down)
    game.state.players[1].level = lead
    return game


@pytest.mark.parametrize("face_down", [False, True])
@pytest.mark.parametrize("seed", range(40))
def test_a_move_is_legal_exactly_when_the_bid_can_still_lead(seed, face_down):
    rng = Random(seed)
    hand = tuple(sorted((rng.choice(KINDS), rng.randint(1, 3)) for _ in range(rng.randint(3, 7))))
    boosts = tuple(sorted(rng.sample([1, 2, 3], rng.randint(0, 2 if face_down else 3))))
    start = hand, boosts, ()
    most = best(start, face_down)
    for lead in {most, most - 1, *(rng.randint(1, most) for _ in range(6))} - {0}:
        position, game = start, facing(lead, [f"{k} {v}" for k, v in hand], boosts, face_down)
        while True:
            open_ = {m: p for m, p in steps(position, face_down) if best(p, face_down) > lead}
            ending = {"pass"} if not position[2] else {"bid"} if level(position) > lead else set()
            assert set(legal(game)) == set(open_) | ending
            if not open_:
                break
            move = rng.choice(sorted(open_))
            position = open_[move]
            game.play(move)


@pytest.mark.parametrize("face_down", [False, True])
@pytest.mark.parametrize("lead", [5, 20, 29, 30, 35, 36])
def test_unrecorded_cards_allow_what_any_real_cards_would(lead, face_down):
    every = [(kind, value) for kind in KINDS for value in (1, 2, 3)]
    expected = {"pass"}
    for extra in [(first, second) for first in every for second in every if first <= second]:
        start = tuple(sorted([("toxic", 1), ("electric", 3), *extra])), (1,), ()
        expected |= {m for m, after in steps(start, face_down) if best(after, face_down) > lead}
    game = facing(lead, "toxic 1, electric 3, unknown x2", [1], face_down)
    assert set(legal(game)) == expected
