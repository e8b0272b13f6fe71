"""Every notebook in real JupyterLab, and the lessons done as a learner would."""

import pytest
from playwright.sync_api import expect

import kaijulab as kl
from kaijulab import teach
from kaijulab.bundled import NOTEBOOKS
from tests.browser.demos import run_demo
from tests.browser.test_looks import PROJECTED
from tests.teach.course import PAGES, PATHS, cells_of, name_of

pytestmark = pytest.mark.browser

FIRST = {f"{game}/first-game" for game in kl.GAMES} | {"probability/three-dice"}
LESSONS = [
    pytest.param(page, id=page.lesson, marks=[] if page.lesson in FIRST else [pytest.mark.slow])
    for page in PAGES
]
OTHERS = [
    pytest.param(path, id=name_of(path), marks=[pytest.mark.slow] * (path.stem != "start"))
    for path in PATHS
    if name_of(path) not in [page.notebook for page in PAGES]
]


def wait_until_painted(notebook, cells):
    expect(notebook.page.locator(".kl > [data-serial]")).to_have_count(cells, timeout=90_000)
    for root in notebook.page.locator(".kl > [data-serial]").all():
        assert root.bounding_box()["height"] > 30


def wait_for_turn(root):
    """Until the learner is asked for a real choice, or there is nothing more to play."""
    asked = root.locator(".kl-prompt.is-asked:not(:has(small))")
    expect(asked.or_(root.locator(".kl-feedback, [data-action=restart]")).first).to_be_visible(
        timeout=90_000
    )


def walk(notebook, root, walkthrough, shoot):
    for number in range(1, len(walkthrough.slides)):
        notebook.click(root, root.get_by_role("button", name="Next", exact=True))
        shoot(number)


def answer(notebook, root, question, shoot):
    def give(text):
        if question.options:
            notebook.click(root, root.locator(".kl-options").get_by_text(text, exact=True))
        else:
            root.get_by_label("Your answer").fill(text)
            notebook.click(root, root.get_by_role("button", name="Check"))

    wrong = [option.label for option in question.options if not option.is_right]
    give(wrong[0] if wrong else str(question.mistakes[0][0]))
    expect(root.locator(".kl-feedback.is-wrong")).to_be_visible()
    shoot("wrong")
    give(question.solution if question.options else str(question.answer))
    expect(root.locator(".kl-feedback.is-right")).to_be_visible()


def see_solution(notebook, root, puzzle, shoot):
    for _ in puzzle.hints:
        notebook.click(root, "[data-action=hint]")
    shoot("hints")
    notebook.click(root, "[data-action=solution]")
    for _ in puzzle.solution:
        notebook.click(root, root.get_by_role("button", name="Next", exact=True))


def fiddle(notebook, root, sandbox, shoot):
    for number in range(4):
        pieces = root.locator("[data-pick]")
        notebook.click(root, pieces.nth(number * 4 % pieces.count()))


def follow_advice(notebook, root, guided, shoot):
    for number in range(100):
        wait_for_turn(root)
        if root.locator("[data-action=restart]").count():
            return
        notebook.click(root, "[data-action=advise]")
        if number % 3 == 0:
            shoot(number)
        notebook.click(root, root.get_by_role("button", name="Play it"))
    raise AssertionError("The guided game did not end")


def roll(notebook, root, demo, shoot):
    run_demo(root, demo, shoot)
    root.get_by_role("button", name="Projector").click()
    screen = notebook.page.locator(".kl:fullscreen")
    expect(screen).to_be_visible()
    shoot("projector")
    notebook.page.wait_for_function(PROJECTED)
    assert screen.evaluate("host => parseFloat(getComputedStyle(host).fontSize)") >= 20
    root.get_by_role("button", name="Projector").click()
    expect(screen).to_have_count(0)


def tally(notebook, root, experiment, shoot):
    if not experiment.recorded:
        for outcome in [experiment.exact.quantile(at / 21) for at in range(1, 21)]:
            notebook.click(root, f"[data-action=tally][data-value='{outcome}']")
        expect(root.locator(".kl-findings")).to_contain_text("of 20")
    notebook.click(root, "[data-action=reveal]")
    expect(root.locator(".kl-plot .is-exact")).to_have_count(len(experiment.exact))


DO = {
    "demo": roll,
    "experiment": tally,
    "walkthrough": walk,
    "question": answer,
    "puzzle": see_solution,
    "sandbox": fiddle,
    "game": follow_advice,
}


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_is_painted_and_can_be_done_by_clicks(lab, lesson, tmp_path):
    with lab.open(lesson.notebook) as notebook:
        page = notebook.page
        wait_until_painted(notebook, len(cells_of(NOTEBOOKS / lesson.notebook, "code")))
        expect(page.locator("[data-panel=overview]")).to_be_in_viewport()
        prefix = lesson.lesson.replace("/", "-")
        notebook.screenshot(prefix)
        room = page.locator(".jp-Notebook").bounding_box()["height"]
        for root, activity in zip(
            page.locator(".kl-activity").all(), lesson.activities, strict=True
        ):

            def shoot(moment, root=root, name=f"{prefix}-{activity.id}"):
                notebook.screenshot(f"{name}-{moment}", root)

            assert root.bounding_box()["height"] <= room, f"{activity.id} is too tall for a laptop"
            shoot("0")
            DO[activity.kind](notebook, root, activity, shoot)
            shoot("end")
        recap = page.locator("[data-panel=recap]")
        recap.get_by_label("Nickname").fill("=Zoë")
        with page.expect_download() as download:
            recap.get_by_text("Download my answers").click()
        notebook.screenshot(f"{prefix}-recap", recap)
        download.value.save_as(tmp_path / "answers.csv")
    answers = teach.collect(tmp_path)
    assert set(answers.nickname) == {"=Zoë"}
    assert set(answers.question) >= {
        each.id for each in lesson.activities if each.kind != "sandbox"
    }


@pytest.mark.parametrize("path", OTHERS)
def test_any_other_notebook_is_painted(lab, path):
    with lab.open(name_of(path)) as notebook:
        page, cells = notebook.page, len(cells_of(path, "code"))
        expect(page.locator(".jp-CodeCell .jp-InputPrompt").last).to_have_text(
            f"[{cells}]:", timeout=180_000
        )
        widgets = page.locator(".jp-OutputArea-output.lm-Panel:visible")
        expect(widgets.first).to_be_visible()
        painted = page.locator("[data-panel]:visible, .main-svg")
        expect(widgets.filter(has_not=painted)).to_have_count(0)
        expect(page.locator("[data-mime-type='application/vnd.jupyter.error']")).to_have_count(0)
        notebook.screenshot(name_of(path).removesuffix(".ipynb").replace("/", "-"))


@pytest.mark.parametrize("game", kl.GAMES)
def test_a_player_aid_prints_on_one_page(lab, game):
    page = lab.browser.new_page()
    page.set_content(teach.player_aid(game).to_html())
    for paper in "A4", "Letter":
        pdf = page.pdf(format=paper)
        assert pdf.count(b"/Type /Page\n") == 1
    page.close()
