"""The eight probability lessons, their demos and their handouts."""

from collections import Counter
from fractions import Fraction

import pytest

import kaijulab as kl
from kaijulab import teach
from kaijulab.bundled import NOTEBOOKS
from kaijulab.odds.fit import goodness_of_fit
from kaijulab.teach.handouts import MAX_VARIANTS
from kaijulab.teach.lessons import lessons_of
from tests.display.page import Page, text_of
from tests.teach.course import PAGES, cells_of, each

OURS = [page for page in PAGES if page.lesson.startswith("probability/")]
every_lesson = pytest.mark.parametrize("page", OURS, ids=lambda page: page.lesson)


def shown(lesson, id, **labels):
    demo = teach.open_lesson(lesson).activities[id]
    places = [s.labels.index(str(labels.pop(s.name, s.start))) for s in demo.sliders]
    assert not labels
    return text_of(demo.case_at(places).for_page()["answer"])


@pytest.mark.parametrize(
    ("lesson", "id", "sliders", "figures"),
    [
        ("three-dice", "one-test", {}, ["70.4% 19/27 about 1 in 1.42"]),
        ("three-dice", "same-ratio", {}, ["56.8%"]),
        ("three-dice", "one-test", {"difficulty": 4}, ["never"]),
        ("when-to-cheat", "cheat", {}, ["76.6% 1675/2187", "1.74 Pieces"]),
        ("favourite", "challenge", {}, ["Exactly: 45.6%"]),
        ("one-die-or-two", "counterattack", {"defence": 8}, ["6.3% 1/16 1 in 16"]),
        ("one-die-or-two", "counterattack", {"defence": 8, "counter": "3 + 1d4"}, ["never"]),
        ("one-die-or-two", "counterattack", {"defence": 4, "counter": "3 + 1d4"}, ["always"]),
        ("average-hand", "mean-bid", {}, ["Exactly: 58.37"]),
        ("beat-the-table", "one-rival", {}, ["Exactly: 81.2%"]),
        ("beat-the-table", "one-rival", {"rivals": 3}, ["Exactly: 53.5%"]),
        ("one-shared-die", "team", {}, ["Exactly: 52.4%", "would predict 14.4%"]),
        ("one-shared-die", "team", {"team": "three unlike"}, ["never"]),
    ],
)
def test_a_demo_lands_on_its_figures(lesson, id, sliders, figures):
    assert [figure for figure in figures if figure not in shown(lesson, id, **sliders)] == []


@pytest.mark.parametrize(
    ("lesson", "id", "solution"),
    [
        ("three-dice", "at-least-one", "5/9, or 55.6%"),
        ("three-dice", "easier", "10 from 40"),
        ("when-to-cheat", "last-piece", "Stop"),
        ("when-to-cheat", "best-plan", "Cheat only when it pays"),
        ("favourite", "against-one", "2/9, or 22.2%"),
        ("one-die-or-two", "mean", "5.5"),
        ("one-die-or-two", "seven", "3 + 1d4"),
        ("one-die-or-two", "eight", "2d4"),
        ("average-hand", "one-of-each", "72"),
        ("average-hand", "two-hands", "10"),
        ("beat-the-table", "seen", "It is safer"),
        ("one-big-hit", "undefended", "Four hits of 1"),
        ("one-big-hit", "defended", "One hit of 4"),
        ("one-shared-die", "own-dice", "14.4%"),
        ("one-shared-die", "safest", "1–2, 3–4, 5–6"),
    ],
)
def test_a_question_has_the_answer_worked_by_hand(lesson, id, solution):
    assert teach.open_lesson(lesson).activities[id].solution == solution


@each(teach.Demo)
def test_a_demo_simulates_what_it_calculates_at_every_extreme(activity):
    settings = activity.every_setting()
    ends = [
        at for at in settings if all(p in (0, q) for p, q in zip(at, settings[-1], strict=True))
    ]
    page = Page(teach.Lesson("test", [activity])[activity.id])
    for places in [activity.start, *ends]:
        page.widget.receive({"type": "ask", "id": 1, "places": places, "trials": 3000, "seed": 2})
        rolled, exact = page.sent[-1]["value"], activity.case_at(places).exact
        counts = Counter(rolled["outcomes"])
        assert rolled["picture"].strip()
        assert set(counts) <= set(exact)
        assert max(exact.values()) > 0.99 or goodness_of_fit(counts, exact).p > 0.0005


def test_a_demos_picture_is_of_the_last_trial():
    demo = teach.open_lesson("three-dice").activities["one-test"]
    page = Page(teach.Lesson("test", [demo])[demo.id])
    for seed in range(20):
        page.widget.receive({"type": "ask", "id": 1, "places": [6, 0], "trials": 4, "seed": seed})
        rolled = page.sent[-1]["value"]
        high = sum(rolled["picture"].count(f'aria-label="Rolled {face}"') for face in (5, 6))
        assert rolled["picture"].count("is-hit") == high == rolled["outcomes"][-1]


def test_there_are_eight_and_each_has_a_notebook():
    assert sorted(page.lesson for page in OURS) == sorted(lessons_of("probability"))
    assert len(OURS) == 8


@every_lesson
def test_the_teachers_plan_fills_fifty_minutes(page):
    notes = cells_of(NOTEBOOKS / page.notebook, "markdown")[-1]
    steps = [line.split("|")[1:-1] for line in notes.splitlines() if line.startswith("|")][2:]
    assert sum(int(minutes) for minutes, _, _ in steps) == 50
    assert all("?" in ask for _, _, ask in steps)
    assert "**Prerequisites:**" in notes


@every_lesson
def test_numbered_variants_differ_and_match_their_key(page):
    lesson = teach.open_lesson(page.lesson)
    sheets = lesson.worksheet(MAX_VARIANTS).split("Variant ")[1:]
    keys = lesson.worksheet(MAX_VARIANTS, key=True).split("Variant ")[1:]
    assert len({sheet.partition("<")[2] for sheet in sheets}) == len(keys) == MAX_VARIANTS
    assert lesson.worksheet(3).split("Variant ")[2] == sheets[1]
    for questions, sheet, key in zip(lesson._handouts().variants(3), sheets, keys, strict=False):
        for question in questions:
            assert question.ask.replace("**", "") in text_of(sheet)
            assert question.because not in text_of(sheet)
            assert f"{question.solution}{question.because}" in text_of(key)


@pytest.mark.parametrize("name", ["Three Dice", "notebooks/probability/1-three-dice.ipynb"])
def test_a_lesson_is_found_by_its_short_name_or_its_notebook(name):
    assert teach.open_lesson(name) is teach.open_lesson("probability/three-dice")


def test_a_lesson_without_handouts_names_those_that_have_them():
    with pytest.raises(kl.KaijulabError, match="probability/favourite"):
        teach.open_lesson("rarrr/sets").worksheet()


def test_a_mean_may_be_a_fraction_or_have_two_decimals():
    question = teach.Question(id="mean", title="", ask="", answer=float(Fraction(11, 9)))
    marks = [question.mark(text) for text in ("11/9", "1,22", "1.2", "1.24")]
    assert [is_right for is_right, _ in marks] == [True, True, False, False]
    assert "Near" in marks[2][1]
