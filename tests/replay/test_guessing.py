"""A question's boards, followed as the page follows them."""

from itertools import islice

import pytest

import kaijulab as kl
from kaijulab.bots.simulation import play_out
from kaijulab.display.frames import Frames
from kaijulab.display.studio.guessing import Guessing
from tests.games.test_conformance import twins
from tests.replay.test_editing import BATTLE


def guesses(boards):
    clicked = {click.get("guess") for board in boards for click in board["clicks"].values()}
    return (clicked | {board["answer"] for board in boards}) - {None}


def test_a_set_is_guessed_card_by_card_and_a_second_set_is_refused():
    replay = kl.Replay.from_text(BATTLE)
    replay.annotate(1, question="How does Ana open?")
    boards = Frames(replay).data()["steps"][1]["boards"]
    board = boards[0]
    for place in 0, 2:
        board = boards[board["clicks"][f"pick card {place}"]["to"]]
    assert board["answer"] == "set electric 1 3"
    assert "one move" in board["clicks"]["pick card 3"]["say"]
    assert board["clicks"]["set electric 1 3; bid"] == {"guess": "set electric 1 3"}


def test_moves_with_unrecorded_cards_are_left_to_an_open_list():
    data = Frames(kl.Replay.from_text(BATTLE)).data()
    assert guesses(data["steps"][3]["boards"]) == {"pass"}
    assert "<details open>" in data["markup"][data["steps"][3]["ask"]]


@pytest.mark.parametrize("name", kl.GAMES)
def test_the_pieces_offer_only_legal_moves_and_nearly_always_the_one_played(name):
    game = kl.new_game(name, 2, seed=3)
    play_out(game, ["greedy"] * 2)
    replay, offered = game.replay(), []
    for state, node in list(zip(replay.states(), replay.line[1:], strict=False))[::5]:
        found = guesses(Guessing(state, len).boards)
        assert found <= set(map(str, state.legal_moves()))
        offered.append(str(node.move) in found)
    assert sum(offered) >= 0.9 * len(offered)


@pytest.mark.parametrize("name", [name for name in kl.GAMES if name != "kaijus_from_space"])
def test_changing_a_hidden_card_changes_none_of_a_questions_boards(name):
    game = kl.new_game(name, 3, seed=0)
    pairs = [
        [Guessing(each.state, str).boards for each in (game, twin)]
        for _, twin in islice(twins(game, every=15), 6)
    ]
    assert pairs
    assert all(ours == theirs for ours, theirs in pairs)
