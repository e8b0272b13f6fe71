"""The lessons' answers and the timelines, against numbers worked out by hand."""

from fractions import Fraction

import pytest

from kaijulab import teach
from kaijulab.bots.simulation import play_out
from tests.games.tokyo_clash.positions import each, play, seat, table


def activity(name):
    lesson, _, id = name.partition(" ")
    return teach.open_lesson(f"tokyo_clash/{lesson}").activities[id]


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("first-game trophy", 3),
        ("round energy", 10 - 3),
        ("round enhancement", 3),
        ("throwing vehicle", 1 + 4),
        ("trophies odds", Fraction(2, 5)),
        ("trophies reshuffle", 3),
        ("kaiju reach", 3 + 1),
    ],
)
def test_a_number_question_has_the_answer_that_the_rules_give(name, answer):
    assert activity(name).answer == answer


@pytest.mark.parametrize(
    ("name", "is_borne_out"),
    [
        ("round passing", lambda game: (game.to_move, game.state.phase) == (0, "actions")),
        ("throwing limits", lambda game: each(game, "energy")[0] == 3),
        ("trophies reshuffle", lambda game: len(game.state.blow.revealed) == 3),
        ("events ufos", lambda game: (game.state.round, len(each(game, "hand")[0])) == (2, 4)),
        ("events tie", lambda game: (game.scores, game.winners) == ((5, 5), (0,))),
        ("kaiju recall", lambda game: "Undermine" in each(game, "hand")[0]),
    ],
)
def test_the_board_bears_out_a_questions_answer(name, is_borne_out):
    question = activity(name)
    assert is_borne_out(teach.played(question.show, question.then))


def test_a_learner_who_follows_the_suggestions_wins_the_first_game():
    game = activity("first-game game").game.copy()
    assert game.scores == (4, 5)
    play_out(game, ["greedy", "greedy"])
    assert game.winners == (0,)


def test_the_timelines_follow_a_throw_and_a_hit():
    ana = seat("Godzilla", "F5", "Stomp, Heat Ray")
    ben = seat("Megalon", "F5", top="Leap, Undermine")
    game = table(ana, ben, buildings="offices F6", round=3, fallen=2, king="Ben", turn="Ana")
    play(game, "discard Stomp to throw; throw Megalon to F6; destroy offices; pass")
    frame = play(game, "play Heat Ray; hit Megalon").replay().to_frame()
    assert frame.query("move == 6").groupby("measure").value.apply(list).to_dict() == {
        "energy": [2 + 2 - 2, 2],
        "dominance": [3 + 2, 0],
        "damage dealt": [2, 0],
        "damage taken": [0, 2],
        "crown": [1, 0],
        "marker": [2 * 3],
        "buildings": [17 - 3],
    }
