import plotly.graph_objects as go
import pytest

import kaijulab as kl
from kaijulab.bots.simulation import play_out
from kaijulab.bundled import REPLAYS

SAO_PAULO = REPLAYS / "rarrr" / "sao-paulo.kaiju"


@pytest.fixture
def game():
    game = kl.new_game("rarrr", ["Ana", "<b>Ben"], seed=3)
    play_out(game, ["greedy", "random"])
    return game


def test_game_at_gives_independent_games_that_follow_the_logs_luck(game):
    replay = game.replay()
    assert len(replay) == len(game.history)
    early = replay.game_at(2)
    early.play_all(turn.move for turn in game.history[2:])
    assert early.state == game.state
    assert len(replay.game_at(2).history) == 2


@pytest.mark.parametrize("move", [-1, 10_000, 1.5, "2"])
def test_a_move_number_must_be_in_the_game(game, move):
    with pytest.raises(kl.KaijulabError, match=f"from 0 to {len(game.history)}"):
        game.replay().game_at(move)


def test_a_log_that_stops_before_a_deal_can_be_played_on(game):
    text = game.replay().to_text()
    replay = kl.Replay.from_text(text[: text.index("> Power cards for")])
    assert len(replay.game_at(len(replay)).state.players[0].offer) == 12


def test_an_illegal_variation_changes_nothing(game):
    replay = game.replay()
    with pytest.raises(kl.IllegalMove):
        replay.add_variation(1, ["pass"])
    assert replay.to_text() == game.replay().to_text()


def test_saving_over_other_content_keeps_it(game, tmp_path):
    replay, path = game.replay(), tmp_path / "new folder" / "game.kaiju"
    texts = []
    for note in ["first", "first", "second", "third"]:
        replay.annotate(1, note)
        replay.save(path)
        texts.append(replay.to_text())
    assert {file.name: file.read_text("utf-8") for file in path.parent.iterdir()} == {
        "game.kaiju": texts[3],
        "game.kaiju.1.bak": texts[0],
        "game.kaiju.2.bak": texts[2],
    }


def test_what_would_not_load_is_not_saved(game, tmp_path):
    replay = game.replay()
    path = replay.save(tmp_path / "game.kaiju")
    replay.annotate(1, "x" * 5_000_000)
    with pytest.raises(kl.ReplayError, match="limit of 5 MB"):
        replay.save(path)
    assert kl.load_replay(path).line[1].note == ""


def test_a_path_that_cannot_be_used_is_named(game, tmp_path):
    with pytest.raises(kl.ReplayError, match=r"nowhere\.kaiju: It cannot be read"):
        kl.load_replay(tmp_path / "nowhere.kaiju")
    with pytest.raises(kl.ReplayError, match="cannot be saved"):
        game.replay().save(tmp_path)


def test_the_sao_paulo_replay_goes_8_then_54_then_71():
    frame = kl.load_replay(SAO_PAULO).to_frame()
    assert list(frame.columns) == ["move", "seat", "measure", "value"]
    values = frame.pivot(index="move", columns=["measure", "seat"], values="value")
    assert list(values["power bid", 0].unique()) == [0, 8, 53, 63, 71]
    assert values["power bid"].drop(columns=0).max().max() == 54
    assert values["points"].iloc[-1].tolist() == [4, 0, 0]
    assert values["power in hand", 0].iloc[0] - values["power in hand", 0].iloc[-1] == 4 + 9 + 4


def test_a_seats_timeline_has_gaps_for_the_other_hands():
    frame = kl.load_replay(SAO_PAULO).to_frame(seat=0).query("measure == 'power in hand'")
    assert frame.groupby("seat").value.count().gt(0).tolist() == [True, False, False]


def test_the_timeline_plots_the_frame_and_keeps_names_as_text(game):
    replay = game.replay()
    figure, frame = replay.timeline(), replay.to_frame()
    assert isinstance(figure, go.Figure)
    assert [trace.name for trace in figure.data] == ["Ana", "&lt;b&gt;Ben"] * 3
    assert list(figure.data[5].y) == frame.query("seat == 1 and measure == 'points'").value.tolist()
    assert figure.data[4].y[-1] == game.scores[0]


@pytest.mark.parametrize("path", sorted(REPLAYS.glob("*/*.kaiju")), ids=lambda path: path.name)
def test_shipped_replays_are_annotated_and_saved_as_we_would_save_them(path):
    replay = kl.load_replay(path)
    assert replay.to_text() == path.read_text("utf-8")
    assert "model-written" in replay.line[0].note
    assert sum(bool(node.note) for node in replay.line) >= 6
    assert any(node.variations for node in replay.line)
