"""Questions, puzzles and lessons, through the messages that a page would send."""

from dataclasses import replace
from fractions import Fraction

import pytest

import kaijulab as kl
from kaijulab import teach
from kaijulab.games.rarrr.lessons import battle, first_game, sets
from kaijulab.teach.lessons import lessons_of
from tests.display.page import Page

THIRD = teach.Question(
    id="third",
    title="A third",
    ask="What is the chance?",
    answer=Fraction(1, 3),
    mistakes=[(Fraction(1, 6), "Two faces succeed.")],
    because="Two faces of six.",
)


def pages(*activities):
    lesson = teach.Lesson("test/lesson", activities)
    return lesson, *(Page(lesson[activity.id]) for activity in activities)


def results(lesson):
    return lesson.answers()[["result", "answer"]].to_numpy().tolist()


@pytest.mark.parametrize(
    "typed",
    ["1/3", "0.33", "0,33", "33%", " 33,3 % ", ".333", "2 / 6", "1 in 3", "⅓", "３３％", "=1/3"],
)
def test_a_probability_is_understood_however_it_is_typed(typed):
    assert THIRD.mark(typed) == (True, "")


@pytest.mark.parametrize(
    ("typed", "feedback"),
    [("17%", "Two faces"), ("1/6", "Two faces"), ("0.3", "two decimals"), ("35%", "another look")],
)
def test_a_wrong_probability_gets_its_own_feedback(typed, feedback):
    is_right, text = THIRD.mark(typed)
    assert not is_right
    assert feedback in text


def test_a_small_probability_is_not_matched_by_zero():
    rare = replace(THIRD, answer=Fraction(1, 216), mistakes=[])
    assert [rare.mark(typed)[0] for typed in ("0", "1%", "0.5%", "0.0046")] == [
        False,
        False,
        True,
        True,
    ]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "The box is empty"),
        ("a third", "is not a number"),
        ("33", "add the % sign"),
        ("-1/3", "from 0 to 1"),
        ("1/0", "divides by zero"),
        ("1e999999999", "is not a number"),
        ("9" * 10_000, "is not a number"),
        ("<b>1</b>", "“<b>1</b>” is not a number"),
    ],
)
def test_an_unreadable_answer_is_explained_and_costs_no_attempt(typed, cause):
    lesson, page = pages(THIRD)
    assert cause in page.send("answer", {"answer": typed}).text("notice")
    assert results(lesson) == []


def test_the_answer_reaches_the_page_only_after_an_attempt():
    lesson, page = pages(sets.BOOST)
    page.send("reveal").send("answer", {"answer": "34"}).send("answer", {"answer": "34"})
    assert "You added the Boost after multiplying" in page.text("answer")
    assert "40" not in page.text() + repr(sets.BOOST)
    assert "(1 + 2 + 2 + 3 + Boost 2) × 4 cards = 40" in page.click("reveal").text("answer")
    assert results(lesson) == [["wrong", "34"], ["shown", ""]]


def test_a_board_plays_the_predicted_move_at_the_reveal():
    _, page = pages(sets.LEVEL)
    assert "Power Level 18" not in page.markup()
    assert "Power Level 18" in page.send("answer", {"answer": "18"}).markup()


def test_the_lessons_answers_are_those_worked_out_by_hand():
    activities = [a for n in lessons_of("rarrr") for a in teach.open_lesson(n).activities.values()]
    assert {each.id: each.solution for each in activities if each.kind == "question"} == {
        "power": "15",
        "limit": "24",
        "return": "8",
        "rarity": "1/12, or 8.3%",
        "fit": "Toxic 1",
        "growth": "32",
        "boost": "40",
        "level": "18",
        "allowed": "Lay all five Toxic cards",
        "only-bidder": "Ben",
        "tie": "Ben",
        "all-pass": "It leaves the game",
        "round-end": "They leave the game",
        "bonus": "17",
        "face-down": "20",
        "resistance": "55",
    }


@pytest.mark.parametrize(
    "faulty",
    [
        {"mistakes": [(Fraction(33, 100), "")]},
        {"answer": "a third"},
        {"answer": None, "options": [teach.Option("a", True), teach.Option("b", True)]},
    ],
)
def test_a_question_that_cannot_be_marked_is_refused(faulty):
    with pytest.raises(kl.KaijulabError, match="third: "):
        replace(THIRD, **faulty)


def test_any_line_that_reaches_a_puzzles_goal_counts():
    lesson, page = pages(first_game.FIRST_BID)
    page.click("card 0", "card 1", "card 3", "set electric 1 3; set fire 3; bid")
    assert "Solved!" in page.text("task")
    assert page.widget.frame["tick"] is None
    assert "attempt is over" in page.send("move", "pass").text("notice")
    assert results(lesson) == [["right", "set electric 1 3; set fire 3; bid"]]


def test_a_failed_puzzle_says_why_and_can_be_tried_again_with_hints():
    lesson, page = pages(sets.KEEP_THREES)
    page.send("move", "set toxic 1 1 2 3; bid")
    assert "You lead, but you spent a 3." in page.text("task")
    page.click("retry", "hint")
    assert "Hint 1." in page.text("task")
    assert "Hint 2." not in page.text("task")
    page.send("move", "set toxic 1 1 2; set electric 1 2; set fire 2; bid")
    assert lesson.answers()[["attempt", "result", "hints"]].to_numpy().tolist() == [
        [1, "wrong", 0],
        [2, "right", 1],
    ]


def test_a_puzzles_rival_answers_in_its_own_time():
    lesson, page = pages(battle.BLUFF)
    page.send("move", "set toxic 1 1 2; bid").send("tick")
    page.send("move", "pass").click("take back toxic 1", "take back toxic 2")
    assert "1 of your cards did not come back" in page.text("task")
    assert lesson.progress.standing("bluff") == "wrong"


def test_progress_shows_in_every_widget_of_the_lesson():
    lesson, third, boost = pages(THIRD, sets.BOOST)
    overview = Page(lesson.overview())
    third.send("answer", {"answer": "1/3"})
    assert "1: solved" in boost.values("aria-label", "head")
    assert "1 of 2 done" in overview.text()
    assert lesson["third"] is third.widget


def test_answers_survive_a_lost_kernel_and_a_new_learner_overwrites_none():
    pages(THIRD, sets.BOOST)[1].send("answer", {"answer": "1/3"})
    lesson, third, boost = pages(THIRD, sets.BOOST)
    overview = Page(lesson.overview())
    assert "Someone did 1 of 2" in overview.text("offer")
    boost.send("answer", {"answer": "34"})
    overview.send("resume", "yes")
    assert "Two faces of six" in third.text()
    assert results(lesson) == [["right", "1/3"], ["wrong", "34"]]
    overview.click("restart")
    assert (results(lesson), "Two faces" in third.text()) == ([], False)
    assert len(results(overview.send("resume", "yes").widget.lesson)) == 2


def test_a_failed_save_is_announced_and_the_answer_kept(tmp_path):
    (tmp_path / "home").write_text("a file where the folder should be")
    lesson, third = pages(THIRD)
    third.send("answer", {"answer": "1/3"})
    assert "not being saved" in Page(lesson.overview()).text()
    assert results(lesson) == [["right", "1/3"]]


def test_unknown_names_list_the_known_ones():
    with pytest.raises(kl.KaijulabError, match="Choose rarrr/advanced, rarrr/battle"):
        teach.open_lesson("rarrr/tables")
    with pytest.raises(kl.KaijulabError, match="no game “chess”"):
        teach.open_lesson("chess/openings")
    with pytest.raises(kl.KaijulabError, match="Choose growth, builder"):
        teach.open_lesson("rarrr/sets")["nothing"]
