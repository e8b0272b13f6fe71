"""What every game's notebooks and activities promise."""

import re
from itertools import pairwise
from random import Random

import nbformat
import pytest

import kaijulab as kl
from kaijulab import teach
from kaijulab.bundled import NOTEBOOKS
from kaijulab.games import rules_of
from kaijulab.teach.guided import suggestion
from kaijulab.teach.lessons import lessons_of
from tests.display.page import Page
from tests.teach.course import PAGES, PATHS, cells_of, each, name_of


def opened(activity):
    lesson = teach.Lesson("test", [activity])
    return lesson, Page(lesson[activity.id])


def links(path):
    return re.findall(r"\]\((.+?)\)", "\n".join(cells_of(path, "markdown")))


def assert_lit_pieces_are_there(page):
    assert set(page.widget.frame["lit"]) <= set(page.values("data-piece"))
    assert "Something went wrong" not in page.text()


@pytest.mark.parametrize("game", kl.GAMES)
def test_every_rule_is_taught_in_some_notebook(game):
    pages = [page for page in PAGES if page.lesson.startswith(f"{game}/")]
    assert sorted(page.lesson for page in pages) == sorted(lessons_of(game))
    taught = {rule.id for page in pages for each in page.activities for rule in each.teaches}
    assert taught == {rule.id for rule in rules_of(game).summaries}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.lesson)
def test_a_lesson_has_aims_four_things_to_do_a_recap_and_a_link_on(page):
    assert page.shown == [activity.id for activity in page.activities]
    assert len(page.shown) >= 4
    prose = cells_of(NOTEBOOKS / page.notebook, "markdown")
    assert "**Aims:**" in prose[0]
    recap = next(at for at, cell in enumerate(prose) if cell.startswith("## Recap"))
    assert "**Next:** [" in prose[recap + 1]
    assert cells_of(NOTEBOOKS / page.notebook, "code")[len(page.shown) + 1] == "lesson.recap()"


def test_each_lesson_links_to_the_one_after_it():
    for page, after in pairwise(PAGES):
        folder, _, name = after.notebook.partition("/")
        if page.notebook.startswith(f"{folder}/"):
            assert name in links(NOTEBOOKS / page.notebook)


def test_the_front_page_links_to_every_notebook():
    assert {*links(NOTEBOOKS / "start.ipynb"), "start.ipynb"} == set(map(name_of, PATHS))


@pytest.mark.parametrize("path", PATHS, ids=name_of)
def test_a_notebook_has_short_cells_working_links_and_no_outputs(path):
    notebook = nbformat.read(path, 4)
    assert "widgets" not in notebook.metadata
    for cell in notebook.cells:
        if cell.cell_type == "code":
            assert (cell.outputs, cell.execution_count) == ([], None)
            is_a_bot = path.parent.name == "coach" and cell.source.startswith("def ")
            assert len(cell.source.splitlines()) <= (10 if is_a_bot else 5)
    assert [link for link in links(path) if not (path.parent / link).exists()] == []


@each(teach.Walkthrough)
def test_a_walkthrough_can_be_stepped_to_its_end(activity):
    lesson, page = opened(activity)
    for _ in activity.slides[1:]:
        assert_lit_pieces_are_there(page)
        assert not lesson.progress.is_done(activity.id)
        page.send("step", "1")
    assert_lit_pieces_are_there(page)
    assert lesson.progress.is_done(activity.id)


@each(teach.Question)
def test_a_question_answers_each_mistake_before_it_reveals_anything(activity):
    lesson, page = opened(activity)
    assert_lit_pieces_are_there(page)
    wrong = [(str(value), why) for value, why in activity.mistakes]
    wrong += [(option.label, option.why) for option in activity.options if not option.is_right]
    assert wrong
    for text, why in wrong:
        assert why
        assert activity.mark(text) == (False, why)
        page.send("answer", text)
        assert "is-right" not in page.markup("answer")
        assert not page.text("lesson")
    page.send("answer", activity.solution if activity.options else str(activity.answer))
    assert lesson.progress.standing(activity.id) == "right"
    assert "Right" in page.text("answer")
    assert all(rule.summary in page.text("lesson") for rule in activity.teaches)


@each(teach.Puzzle)
def test_a_puzzle_is_solved_by_its_solution_and_not_before(activity):
    verdicts = [activity.verdict(game) for game in activity.solved()]
    assert verdicts == [None] * len(activity.solution) + [True]
    assert not activity.session().can_advance
    _, page = opened(activity)
    assert len(activity.hints) >= 2
    for _ in activity.hints:
        assert_lit_pieces_are_there(page.click("hint"))
    page.click("solution")
    for _ in activity.solution:
        assert_lit_pieces_are_there(page.send("step", "1"))


@each(teach.Puzzle)
def test_a_puzzle_can_be_failed_and_then_says_why(activity):
    failures = 0
    for seed in range(30):
        game, rng = activity.game.copy(), Random(seed)
        while activity.verdict(game) is None:
            game.play(rng.choice(game.legal_moves()))
            game = activity.answered(game)
        if not activity.verdict(game):
            failures += 1
            assert activity.missed(game)
    assert failures


@each(teach.Sandbox)
def test_every_aim_of_a_sandbox_can_be_met_by_clicking(activity):
    assert not any(is_met(activity.start) for is_met in activity.aims.values())
    lesson, page = opened(activity)
    rng = Random(0)
    for _ in range(5000):
        tokens = page.values("data-pick")
        page.click(rng.choice(tokens) if tokens and rng.random() > 0.03 else "reset")
        assert "Something went wrong" not in page.text("notice")
        if lesson.progress.is_done(activity.id):
            break
    assert lesson.progress.is_done(activity.id)


@each(teach.GuidedGame)
@pytest.mark.parametrize("player", ["advised", "random"])
def test_a_guided_game_is_short_and_coached_to_its_end(activity, player):
    lesson, page = opened(activity)
    game, rng, choices = page.widget.game, Random(1), 0
    while not game.is_over:
        assert_lit_pieces_are_there(page)
        assert activity.coach(page.widget.scene().view).say
        if page.widget.frame["tick"] is not None:
            page.send("tick")
        elif player == "random":
            page.send("move", str(rng.choice(game.legal_moves())))
        else:
            choices += 1
            page.click("advise", "; ".join(suggestion(game)))
    assert choices <= 30
    assert lesson.progress.is_done(activity.id)


@each(teach.GuidedGame)
def test_a_half_played_guided_game_is_offered_again(activity):
    _, page = opened(activity)
    assert "resume" not in page.values("data-action")
    for _ in range(3):
        while page.widget.frame["tick"] is not None:
            page.send("tick")
        page.click("advise", "; ".join(suggestion(page.widget.game)))
    opened(activity)[1].send("tick")  # Only looking does not bury the game.
    _, again = opened(activity)
    again.click("resume")
    assert again.widget.game.narration(None) == page.widget.game.narration(None)
    assert "resume" not in again.values("data-action")
