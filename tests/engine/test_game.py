import json
import os
import subprocess
import sys

import numpy as np
import pytest

import kaijulab as kl
from kaijulab.bots.simulation import play_out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "chess"}, "no game “chess”. Choose rarrr"),
        ({"players": 7}, "for 2, 3, 4, 5 or 6 players, not 7"),
        ({"players": 10**12}, "for 2, 3, 4, 5 or 6 players"),
        ({"players": "Ana, Ben"}, "a number or a list of names"),
        ({"players": 2.5}, "a number or a list of names"),
        ({"players": ["Zoë", "zoe"]}, "too alike"),
        ({"players": ["Ana", " "]}, "1 to 30 characters"),
        ({"players": ["Ana", "x" * 31]}, "1 to 30 characters"),
        ({"players": ["Ana", 3]}, "must be text"),
        ({"players": ["Ana", "B\0"]}, "cannot be printed"),
        ({"bonus": True}, "Choose bonus_scoring, face_down, resistance or early_cities"),
        ({"resistance": "maybe"}, "Expected `bool`.*resistance"),
        ({"seed": "seven"}, "seed must be a whole number"),
        ({"seed": -1}, "seed must be a whole number"),
        ({"position": "battle"}, "must be a dict"),
        ({"position": {"turns": 1}}, "no position field “turns”. Choose seats, phase"),
    ],
)
def test_a_bad_setup_names_the_cause_and_what_is_valid(arguments, message):
    with pytest.raises(kl.SetupError, match=message):
        kl.new_game(**{"game": "rarrr", **arguments})


def test_numpy_values_work_as_counts_seeds_seats_and_switches():
    game = kl.new_game("rarrr", np.int64(3), np.int64(7), resistance=np.True_)
    same = kl.new_game("rarrr", 3, 7, resistance=True)
    assert game.seen_by(np.int64(1)).to_dict() == same.seen_by(1).to_dict()


@pytest.mark.parametrize("seat", [2, -1, "Ana"])
def test_a_view_needs_a_real_seat(seat):
    with pytest.raises(kl.KaijulabError, match="Choose 0 or 1"):
        kl.new_game("rarrr", 2).seen_by(seat)


def run_python(code, hash_seed="0"):
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    command = [sys.executable, "-X", "utf8", "-c", code]
    return subprocess.run(command, env=environment, check=True, capture_output=True).stdout


def test_one_seed_gives_one_game_in_any_process():
    code = (
        "import kaijulab as kl; from kaijulab.bots.simulation import play_out\n"
        "game = kl.new_game('rarrr', 3, seed=7, face_down=True)\n"
        "play_out(game, ['greedy', 'random', 'greedy']); print(game.replay().to_text())\n"
        "print(game.replay().game_at(100).seen_by(0).sample(1).seen_by(None).to_dict())"
    )
    first = run_python(code, "1")
    assert b"contest" in first
    assert first == run_python(code, "2")


def test_different_seeds_give_different_deals():
    deals = {kl.new_game("rarrr", 3, seed).replay().to_text() for seed in range(20)}
    assert len(deals) == 20


def test_playing_loads_no_plotting_or_widget_library():
    code = (
        "import sys, json, kaijulab as kl; from kaijulab.bots.simulation import play_out\n"
        "game = kl.new_game('rarrr'); play_out(game, ['greedy'] * 2); game.replay().to_text()\n"
        "print(json.dumps(list(sys.modules)))"
    )
    heavy = {"pandas", "numpy", "plotly", "anywidget", "ipywidgets", "jinja2", "IPython"}
    assert heavy.isdisjoint(json.loads(run_python(code)))


def test_play_all_plays_everything_or_nothing():
    game = kl.new_game("rarrr", 2, seed=1)
    before = game.seen_by(None).to_dict()
    with pytest.raises(kl.IllegalMove):
        game.play_all([game.legal_moves()[0], "pass"])
    assert (game.seen_by(None).to_dict(), game.history, game.revision) == (before, [], 0)


@pytest.mark.parametrize("move", [None, 3, ["pass"], "", "dance", "x" * 10_000])
def test_what_is_no_move_is_unreadable(move):
    with pytest.raises(kl.UnreadableMove) as caught:
        kl.new_game("rarrr").play(move)
    assert len(str(caught.value)) < 200


def test_nothing_follows_the_end_and_nothing_precedes_the_start():
    game = kl.new_game("rarrr", seed=1)
    with pytest.raises(kl.KaijulabError, match="Cannot undo"):
        game.undo()
    assert game.winners == ()
    play_out(game, ["random", "random"])
    assert (game.to_move, game.legal_moves()) == (None, ())
    with pytest.raises(kl.IllegalMove, match="game is over"):
        game.play("pass")


def test_a_recording_waits_for_real_cards_and_checks_them():
    game = kl.new_game("rarrr", ["Ana", "Ben"], recording=True)
    assert game.to_move == kl.CHANCE
    with pytest.raises(kl.IllegalMove, match="waiting for Angriest Monster"):
        game.play("pass")
    with pytest.raises(kl.ImpossibleOutcome, match="Choose Ana or Ben"):
        game.enter("Cy")
    game.enter("ben")
    for wrong, cause in [("A", "needs 2 cards"), ("A, A", "No “A”"), ("A, unknown", "face up")]:
        with pytest.raises(kl.ImpossibleOutcome, match=cause):
            game.enter(wrong)
    for outcome in ["a, go", "He Fu De", ["unknown"] * 3]:
        game.enter(outcome)
    assert (game.state.angriest, game.to_move) == (1, 0)
    with pytest.raises(kl.ImpossibleOutcome, match="Nothing is being rolled"):
        game.enter("He")


def test_a_sampled_game_says_that_it_has_no_log():
    with pytest.raises(kl.ReplayError, match="sampled"):
        kl.new_game("rarrr").seen_by(0).sample(1).replay()
