"""The greedy teammate, and the balance of the stand-in pack."""

import pytest

import kaijulab as kl
from kaijulab.games.kaijus_from_space.greedy import choose
from tests.games.kaijus_from_space.positions import holding, run, seat, table


def choice(game):
    return str(choose(game.public_view(), game.legal_moves()))


def win_rate(bot, players, games):
    results = kl.simulate("kaijus_from_space", [bot] * players, games=games, seed=2)
    assert results.finished.all()
    return results.won.mean()


def test_it_takes_a_win():
    ana = seat("base 5", "Storm, Burrower", dial="base E")
    game = table(ana, defenders=8, destroyed="Bulwark, Padlock, Jammer")
    assert choice(run(game, "next Zephyr")) == "play Static Zap"


def test_it_does_not_make_the_last_kaiju_unstable():
    game = run(table(seat("charged 5", "Reactor"), seat("unstable 0")), "next Zephyr")
    assert "play Power Surge" in map(str, game.legal_moves())
    assert choice(game) != "play Power Surge"


def test_it_adds_before_it_doubles():
    game = table(holding("Topple", kaiju="Voltail"), seat("base 0", "Storm, Moods"))
    assert choice(run(game, "Ben plays Wild Fury; Ana plays Topple")) == "apply +1"


def test_it_wins_far_more_often_than_random_play():
    assert win_rate("greedy", 3, 40) > win_rate("random", 3, 40) + 0.3


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_greedy_teams_win_40_to_70_percent(players):
    assert 0.4 <= win_rate("greedy", players, 500) <= 0.7
