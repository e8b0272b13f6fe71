from concurrent.futures import ThreadPoolExecutor

import pytest

import kaijulab as kl
from kaijulab.bots import seat_bot
from kaijulab.bots.simulation import play_out
from kaijulab.games import rarrr
from tests.games.rarrr.positions import battle, play

ADVANCED = {"face_down": True, "resistance": True, "bonus_scoring": True}


def test_simulate_gives_a_row_per_game_and_seat_and_repeats_with_its_seed():
    results = kl.simulate("rarrr", ["greedy", "random", "random"], games=4, seed=1)
    assert results[["game", "seat"]].to_numpy().tolist() == [
        [g, s] for g in range(4) for s in range(3)
    ]
    assert results.bot.tolist() == ["greedy", "random", "random"] * 4
    assert results.seed.nunique() == 4
    with ThreadPoolExecutor(2) as executor:
        again = kl.simulate("rarrr", ["greedy", "random", "random"], 4, 1, executor)
    assert again.equals(results)


def test_a_rows_seed_gives_that_game_again():
    rows = kl.simulate("rarrr", ["random", "greedy"], games=3, seed=9).query("game == 2")
    game = kl.new_game("rarrr", 2, rows.seed.iloc[0])
    play_out(game, ["random", "greedy"])
    assert list(game.scores) == rows.score.tolist()
    assert list(game.winners) == rows.query("won").seat.tolist()


def test_a_game_stopped_at_the_cap_is_unfinished_and_has_no_winner(monkeypatch):
    monkeypatch.setattr(type(rarrr.RULES), "move_cap", 50)
    results = kl.simulate("rarrr", ["random", "random"], games=2, seed=1)
    assert results.moves.tolist() == [50] * 4
    assert not (results.finished | results.won).any()


def test_a_function_can_take_a_seat_and_sees_only_its_view():
    rivals_cards = set()

    def first(view, moves):
        rival = view.state.players[0]
        rivals_cards.update(rival.hand + rival.offer + rival.picks)
        return str(moves[0])

    assert kl.simulate("rarrr", ["random", first], games=1).bot.tolist() == ["random", "first"]
    assert rivals_cards == {"unknown"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"seats": ["greedy", "clever"]}, "Choose greedy or random"),
        ({"seats": "greedy"}, "must be a list"),
        ({"seats": ["greedy"]}, "not 1"),
        ({"games": 0}, "from 1 to 1,000,000"),
        ({"games": 10**9}, "from 1 to 1,000,000"),
    ],
)
def test_a_bad_simulation_is_refused(arguments, cause):
    with pytest.raises(kl.SetupError, match=cause):
        kl.simulate("rarrr", **{"seats": ["random", "random"], **arguments})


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
