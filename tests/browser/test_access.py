"""axe-core's findings on every kind of widget, in both themes."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import kaijulab as kl
from kaijulab.bundled import REPLAYS

pytestmark = pytest.mark.browser

MID_GAME = """
import kaijulab as kl
from random import Random
game, rng = kl.new_game({game!r}, 3, seed=2), Random(2)
while len(game.history) < {moves} or game.to_move != 0 or len(game.legal_moves()) < 2:
    game.play(rng.choice(game.legal_moves()))
kl.play(game, seats=["you", "greedy", "greedy"])
"""
LESSON = "from kaijulab import teach\nlesson = teach.open_lesson({!r})\nlesson"


def serious_findings(notebook, cells):
    page = notebook.page
    expect(page.locator(".kl:visible:has(> :is([data-serial], .kl-replay))")).to_have_count(
        cells, timeout=90_000
    )
    found = []
    for theme in "Light", "Dark":
        notebook.set_theme(theme)
        found += [
            f"{theme}, {fault['id']}: {node['html'][:150]} {node['failureSummary'][-200:]}"
            for fault in Axe().run(page, context=".kl").response["violations"]
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"]
        ]
    notebook.set_theme("Light")
    return found


def test_the_start_form_and_the_lesson_tools_have_no_serious_finding(lab):
    shown = ['lesson["one-test"]', 'lesson["class-dice"]', 'lesson["easier"]', "lesson.recap()"]
    cells = ["import kaijulab as kl\nkl.start()", LESSON.format("three-dice"), *shown]
    with lab.open(lab.write(*cells, "lesson.handouts()")) as notebook:
        for name in "Lock it in", "Roll once", "Exact answer", "Compare with the exact odds":
            notebook.page.get_by_role("button", name=name).click(timeout=90_000)
        assert serious_findings(notebook, len(cells) + 1) == []
        notebook.page.locator("[data-do=clear]").evaluate("button => button.replaceChildren()")
        assert "button-name" in serious_findings(notebook, len(cells) + 1)[0]


@pytest.mark.slow
@pytest.mark.parametrize("game", kl.GAMES)
def test_a_games_table_and_replay_have_no_serious_finding(lab, game):
    log = min((REPLAYS / game).glob("*.kaiju"))
    moves = 30 if game == "kaijus_from_space" else 60  # Random play loses it before move 60.
    cells = MID_GAME.format(game=game, moves=moves), f"kl.load_replay({str(log)!r})"
    with lab.open(lab.write(*cells)) as notebook:
        assert serious_findings(notebook, len(cells)) == []
