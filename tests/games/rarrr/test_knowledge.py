"""What a seat remembers, and what samples make of it."""

from collections import Counter
from random import Random

import pytest

import kaijulab as kl
from tests.games.rarrr.positions import battle, play


def after_first_power_draft(players, seed):
    """A game, and the cards that seat 0 was offered at each of its picks."""
    game, rng, offers = kl.new_game("rarrr", players, seed), Random(seed), []
    while game.state.phase != "battle":
        if game.state.phase == "draft" and game.to_move == 0:
            offers.append(Counter(game.state.players[0].offer))
        game.play(rng.choice(game.legal_moves()))
    return game, offers


@pytest.mark.parametrize("seed", range(5))
def test_in_a_duel_only_the_rivals_first_pick_is_unknown(seed):
    game, _ = after_first_power_draft(2, seed)
    picks = game.state.players[1].picks
    samples = [game.seen_by(0).sample(n).state.players[1].picks for n in range(40)]
    assert {sample[1:] for sample in samples} == {picks[1:]}
    assert len({sample[0] for sample in samples}) > 5


def test_cards_that_left_a_pile_went_to_the_others_in_either_order():
    game, offers = after_first_power_draft(3, seed=4)
    taken = offers[0] - offers[3] - Counter(game.state.players[0].picks[:1])
    assert len(taken) == 2
    samples = [game.seen_by(0).sample(n).state.players for n in range(200)]
    counts = Counter((players[1].picks[1], players[2].picks[2]) for players in samples)
    first, second = taken
    assert counts == pytest.approx({(first, second): 100, (second, first): 100}, abs=30)


def test_a_card_seen_taken_back_is_in_every_sampled_hand():
    game = battle("toxic 3, fire 1 1", "electric 2 2, fire 1")
    play(game, "set toxic 3; bid; set electric 2 2; bid; pass; take back toxic 3")
    hands = [game.seen_by(1).sample(n).state.players[0].hand for n in range(50)]
    assert all("toxic 3" in hand for hand in hands)
    assert len(set(hands)) > 10


def test_a_card_seen_taken_back_may_since_have_gone_face_down():
    game = battle("toxic 3, electric 1, fire 1", "electric 2 2, fire 1", options=["face_down"])
    play(game, "set toxic 3; bid; set electric 2 2; bid; pass; take back toxic 3")
    play(game, "contest Paris; set electric 1; face-down fire 1; bid")
    places = set()
    for n in range(50):
        ana = game.seen_by(1).sample(n).state.players[0]
        (held,), (hidden,) = ana.hand, ana.sets[0].face_down
        assert "toxic 3" in (held, hidden)
        assert not hidden.startswith("electric")
        places.add(held == "toxic 3")
    assert places == {True, False}


def test_a_view_does_not_carry_the_starting_position():
    view = battle("toxic 3", "fire 2").seen_by(0)
    assert view.state.setup.position is None
    assert view.state.players[1].hand == ("unknown",)


def test_no_event_tells_a_rival_which_card_was_laid_face_down():
    game = battle("toxic 3, fire 1", "electric 1", options=["face_down"])
    play(game, "set toxic 3; face-down fire 1; bid")
    seen = [event.seen_by(1) for turn in game.history for event in turn.events]
    assert "fire 1" not in repr(seen)
    assert game.narration(1)[-1] == "Ana bids 6."
