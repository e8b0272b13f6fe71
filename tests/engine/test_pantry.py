"""What the engine must carry for the other games, shown on the tiny one."""

from collections import Counter

import pytest

import kaijulab as kl
from kaijulab.display.session import Session
from tests.display.page import Page

pytestmark = pytest.mark.usefixtures("pantry")


def raid(players=4):
    game = kl.new_game("pantry", players, recording=True)
    game.play_all(["send 0", "raid"])
    return game


def test_a_reaction_cancels_what_it_answers():
    game = raid()
    game.play_all(["nope", "let it be", "let it be", "let it be"])
    assert game.narration()[-1] == "Player 2 cancels a Raid"
    assert game.to_move == 1
    assert game.state.loot == ()


def test_reactions_resolve_last_in_first_out():
    game = raid()
    game.play_all(["nope", "nope", "let it be", "let it be"])
    assert game.narration()[-1] == "Player 3 cancels a Cancel"
    assert game.to_move == kl.CHANCE
    game.enter("Cake")
    game.enter("heads")
    assert game.scores == (5, 0, 5, 0)


def test_a_peek_is_private_and_fixes_the_top_card():
    game = kl.new_game("pantry", 4, recording=True)
    game.play_all(["send 2", "peek"])
    game.enter("cake")
    assert game.seen_by(2).state.deck.top[0].card == "cake"
    assert game.seen_by(0).state.deck.top[0].card == "unknown"
    assert "cake" in game.seen_by(0).state.deck.bag
    assert game.narration(2)[-1] == "Player 3 sees cake"
    assert game.narration(0)[-1] == "Player 3 sees"
    game.play_all(["send 1", "raid", "let it be", "let it be", "let it be"])
    with pytest.raises(kl.ImpossibleOutcome, match="next card is cake"):
        game.enter("bun")


def test_samples_keep_a_peek_and_guess_fairly_without_it():
    game = kl.new_game("pantry", 2, recording=True)
    game.play_all(["send 0", "peek"])
    game.enter("cake")

    def tops(seat):
        return Counter(game.seen_by(seat).sample(n).state.deck.top[0].card for n in range(1200))

    assert tops(0) == {"cake": 1200}
    expected = {"crumb": 400, "bun": 400, "pie": 200, "cake": 200}
    assert tops(1) == pytest.approx(expected, abs=60)


def test_a_team_decision_goes_to_the_person_in_the_team():
    game = kl.new_game("pantry", 4, seed=1)
    assert game.to_move == 0
    assert Session(game, ["random", "random", "you", "random"]).asked == 2
    assert Session(game, ["random", "you", "random", "random"]).is_bots_turn
    assert [str(move) for move in game.seen_by(2).legal_moves()] == ["send 0", "send 2"]
    assert game.seen_by(1).legal_moves() == ()


def test_whole_teams_win():
    results = kl.simulate("pantry", ["random"] * 4, games=30, seed=1)
    won = results.pivot(index="game", columns="seat", values="won")
    assert (won[0] == won[2]).all()
    assert (won[1] == won[3]).all()
    assert (won[0] != won[1]).any()


def test_a_log_may_leave_out_declined_reactions():
    replay = kl.Replay.from_text(
        "format: 1\ngame: pantry\nplayers: A, B, C, D\n"
        "C: send 0\nA: raid\nD: nope\nC: nope\n> Card for A: pie\n> Coin: tails\n"
    )
    moves = [(node.decision.seat, str(node.move)) for node in replay.line[3:]]
    declined, nope = "let it be", "nope"
    assert moves == [
        *[(1, declined), (2, declined), (3, nope)],
        *[(0, declined), (1, declined), (2, nope)],
        *[(0, declined), (1, declined)],
    ]
    assert replay.game_at(len(replay)).scores == (2, 0, 2, 0)


def test_a_new_game_gets_a_table_a_replay_and_bots_for_nothing(tmp_path):
    page = Page(kl.play("pantry", seats=["you", "random"], seed=3, pace=0))
    assert "tokens1, 1" in page.text("fields")
    while not page.widget.game.is_over:
        page.click(page.values("data-move")[-1])
    page.widget.game.replay().save(tmp_path / "pantry.kaiju")
    replay = kl.load_replay(tmp_path / "pantry.kaiju")
    assert tuple(trace.y[-1] for trace in replay.timeline().data) == page.widget.game.scores
    assert "kl-fields" in replay._repr_mimebundle_()["text/html"]
    assert kl.simulate("pantry", seats=["random"] * 2, games=5, seed=1).finished.all()


def test_a_variation_can_replace_a_reaction_that_the_log_left_out():
    replay = kl.Replay.from_text(
        "format: 1\ngame: pantry\nplayers: A, B\n"
        "A: send 0\nA: raid\n> Card for A: pie\n> Coin: tails\n(\nB: nope\n)\nB: send 1\n"
    )
    assert [str(node.move) for node in replay.line[3:]] == ["let it be", "send 1"]
    assert replay.variation(3).game_at(3).state.tokens == [1, 0]
