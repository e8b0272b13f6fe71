import pytest

import kaijulab as kl
from kaijulab.bots import seat_bot
from tests.games.rarrr.positions import battle, play

ADVANCED = {"face_down": True, "resistance": True, "bonus_scoring": True}


@pytest.mark.parametrize("options", [{}, ADVANCED], ids=["basic", "advanced"])
@pytest.mark.parametrize("seats", [["greedy", "random"], ["random"] * 5 + ["greedy"]], ids=len)
def test_greedy_clearly_beats_random_play(seats, options):
    results = kl.simulate("rarrr", seats, games=30, seed=1, **options)
    assert results.query("bot == 'greedy'").won.mean() >= 0.8


def greedy_turn(game):
    bot, seat = seat_bot(game.setup.rules, "greedy", "0"), game.to_move
    while game.to_move == seat and game.state.contested:
        game.play(bot(game))
    return game


def test_greedy_does_not_waste_its_only_type_on_a_bid_that_is_easily_beaten():
    game = greedy_turn(battle("toxic 1 2 2 3 3", "electric 2 3 3", cities="Sao Paulo", round=3))
    assert game.state.lead > 24


def test_greedy_pays_the_least_when_nobody_can_answer():
    assert greedy_turn(battle("toxic 1 2 2 3 3", "")).state.lead == 1


def test_greedy_gives_up_a_cheap_city_rather_than_its_hand():
    game = battle(
        "electric 3 3 3, toxic 1",
        "radioactive 3 3 3 3",
        cities="Suva, Tokyo, London",
        contested="Suva",
    )
    assert greedy_turn(play(game, "set electric 3 3 3; bid")).scores == (2, 0)
