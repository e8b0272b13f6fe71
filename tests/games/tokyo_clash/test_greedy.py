"""The greedy bot, and the balance of the stand-in pack under its play."""

from collections import Counter
from itertools import permutations

import pytest

import kaijulab as kl
from kaijulab.bots.simulation import play_out
from kaijulab.games.tokyo_clash import greedy
from tests.games.tokyo_clash.positions import legal, play, seat, table

KAIJU = "Godzilla", "Megalon", "King Ghidorah", "Mothra"


def choice(game):
    return str(greedy.choose(game.seen_by(game.to_move), game.legal_moves()))


def test_greedy_clearly_beats_random_play():
    results = kl.simulate("tokyo_clash", ["greedy", "random"], games=30, seed=1)
    assert results.query("bot == 'greedy'").won.mean() >= 0.8


def test_greedy_throws_at_the_richest_target():
    ana, ben = seat("Godzilla", "F5", "Tail Slide"), seat("Megalon", "J8")
    game = table(ana, ben, buildings="houses F6, tower F8", vehicles="tank F5")
    assert choice(play(game, "play Tail Slide")) == "throw tank to F8"


def test_greedy_pays_to_keep_the_crown():
    ana, ben = (
        seat("Godzilla", "F7", "Scaled Hide, Dorsal Plates"),
        seat("Ghidorah", "F7", "Triple Strike"),
    )
    game = play(table(ana, ben, turn="Ben"), "play Triple Strike; hit Godzilla")
    assert choice(game) == "defend Dorsal Plates"


@pytest.mark.parametrize("hand", ["", "unknown x3"])
def test_greedy_copes_with_an_empty_or_unrecorded_hand(hand):
    game = table(seat("Godzilla", "F5", hand), seat("Megalon", "F6"))
    assert choice(game) in legal(game)


@pytest.mark.slow
def test_each_kaiju_wins_between_35_and_65_percent_of_its_duels():
    wins, games = Counter(), 50
    for number, pair in enumerate(permutations(KAIJU, 2)):
        for seed in range(games):
            game = kl.new_game("tokyo_clash", 2, 50_000 + 100 * number + seed, kaiju=" ".join(pair))
            play_out(game, ["greedy", "greedy"])
            wins[pair[game.winners[0]]] += 1
    shares = {name: wins[name] / (6 * games) for name in KAIJU}
    assert all(0.35 <= share <= 0.65 for share in shares.values()), shares
