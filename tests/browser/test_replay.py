"""The replay viewer, charts and objects that draw themselves, in real JupyterLab."""

import pytest
from playwright.sync_api import expect

import kaijulab as kl
from kaijulab.bundled import REPLAYS
from kaijulab.games import rules_of
from tests.browser.lab import Notebook

pytestmark = pytest.mark.browser

LOAD = """
import kaijulab as kl
from kaijulab.bundled import REPLAYS
replay = kl.load_replay(REPLAYS / "rarrr" / "{}.kaiju")
"""


def test_every_control_moves_the_board_and_cursor_without_the_kernel(lab):
    with lab.open(lab.write(LOAD.format("sao-paulo") + "replay")) as notebook:
        page = notebook.page
        viewer = page.locator(".kl-replay")
        expect(viewer.locator(".scatterlayer .trace").first).to_be_attached()
        page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.shutdown()")

        def is_at(move):
            expect(viewer).to_have_attribute("data-step", str(move))

        viewer.get_by_label("Next move").click()
        is_at(1)
        expect(viewer.locator(".kl-note")).to_contain_text("holds the Angriest Monster card")
        viewer.get_by_label("Last move").click()
        is_at(17)
        for key, move in ("ArrowLeft", 16), ("Home", 0), ("ArrowRight", 1), ("ArrowDown", 2):
            page.keyboard.press(key)
            is_at(move)
        viewer.get_by_role("slider").fill("12")
        expect(viewer.get_by_label("Power Level 71")).to_be_visible()
        notebook.screenshot("replay-sao-paulo", viewer)

        tick = viewer.locator(".xtick text", has_text="10").bounding_box()
        plot = viewer.locator(".kl-track").bounding_box()
        x = tick["x"] + tick["width"] / 2
        page.mouse.click(x, plot["y"] + 30)
        is_at(10)
        assert viewer.locator(".kl-cursor").bounding_box()["x"] == pytest.approx(x, abs=3)

        viewer.get_by_role("button", name="set electric 1 2 3").click()
        expect(viewer.get_by_label("Power Level 18")).to_be_visible()
        expect(viewer).to_have_attribute("data-variation", "")
        page.keyboard.press("ArrowLeft")
        is_at(1)

        viewer.get_by_role("slider").fill("5")
        viewer.get_by_role("button", name="Play").click()
        is_at(8)
        viewer.get_by_role("button", name="Pause").click()
        page.wait_for_timeout(1000)
        is_at(8)


def test_a_full_game_fits_a_laptop_and_its_buttons_stay_put(lab):
    with lab.open(lab.write(LOAD.format("tie-break") + "replay")) as notebook:
        viewer = notebook.page.locator(".kl-replay")
        expect(viewer.locator(".scatterlayer .trace")).to_have_count(9)
        places = set()
        for move in "66", "25", "0", "105":
            viewer.get_by_role("slider").fill(move)
            notebook.screenshot(f"replay-{move}", viewer)
            places.add(viewer.locator(".kl-controls").evaluate("controls => controls.offsetTop"))
        assert len(places) == 1
        room = notebook.page.locator(".jp-Notebook").bounding_box()["height"]
        assert viewer.bounding_box()["height"] <= room


TALLEST = """viewer => {
    const slider = viewer.querySelector("[type=range]");
    return Math.max(...Array.from({ length: slider.max / 5 }, (_, at) => {
        slider.value = 5 * at;
        slider.dispatchEvent(new Event("input"));
        return viewer.offsetHeight;
    }));
}"""
PLAYED = """
import kaijulab as kl
from kaijulab.bots.simulation import play_out
game = kl.new_game({!r}, {}, seed=5)
play_out(game, ["greedy"] * len(game.names))
game.replay()
"""


@pytest.mark.slow
@pytest.mark.parametrize("game", kl.GAMES)
def test_every_view_of_every_game_fits_a_laptop(lab, game):
    with lab.open(
        lab.write(*(PLAYED.format(game, count) for count in (2, rules_of(game).players[-1])))
    ) as notebook:
        page = notebook.page
        room = page.locator(".jp-Notebook").bounding_box()["height"]
        for at in range(2):
            viewer = page.locator(".kl-replay").nth(at)
            viewer.scroll_into_view_if_needed()
            expect(viewer.locator(".scatterlayer .trace").first).to_be_attached()
            assert viewer.evaluate(TALLEST) <= room
            notebook.screenshot(f"fit-{game}-{at}-all", viewer)
            if game != "kaijus_from_space":
                viewer.get_by_label("Whose view").select_option(index=1)
                expect(viewer).to_have_attribute("data-viewer", "0")
                assert viewer.evaluate(TALLEST) <= room
                notebook.screenshot(f"fit-{game}-{at}-seat", viewer)
        mark = viewer.locator(".kl-noted").evaluate(
            "lane => lane.parentNode.getBoundingClientRect()"
        )
        assert viewer.locator(".xtick text").first.bounding_box()["y"] >= mark["bottom"] + 8


QUESTIONS = {
    "rarrr/what-a-city-costs": (
        ["[aria-label='Electric 2']", "[data-answer]"],
        ["[aria-label='Electric 1']", "[data-answer]"],
    ),
    "kaijus_from_space/teaching-game": (["[data-piece='Tail Whip']"], ["[data-piece=Lifeline]"]),
    "arrr/one-piece-to-spare": (["[data-piece='Sea Serpent']"], ["[data-piece=Kraken]"]),
    "tokyo_clash/first-clash": (["[data-piece=pass]"], ["[data-piece='Heat Ray']", ".tc-spot"]),
    "roar_of_war/king-against-queen": (
        ["[data-piece='dwarves 1'] .w-card", "[data-piece='humans 1'] .w-card"],
        ["[data-piece='dwarves 4'] .w-card", "[data-piece='humans 1'] .w-card"],
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", QUESTIONS)
def test_a_question_is_answered_on_the_pieces_of_an_exported_page(lab, tmp_path, name):
    replay = kl.load_replay(REPLAYS / f"{name}.kaiju")
    move = max(at for at, node in enumerate(replay.line) if node.question)
    with lab.browser.new_context(viewport={"width": 1000, "height": 720}, offline=True) as context:
        shared = Notebook(context.new_page())
        shared.page.goto(replay.to_html(tmp_path / "page.html").as_uri())
        viewer = shared.page.locator(".kl-replay")
        viewer.get_by_label("Jump to").select_option(str(move))
        wrong, right = QUESTIONS[name]
        for clicks, kind in (wrong, "wrong"), (right, "right"):
            for selector in clicks:
                shared.screenshot(f"question-{replay.setup.rules.name}", viewer)
                viewer.locator(selector).first.click()
            expect(viewer.locator(".kl-verdict")).to_have_attribute("data-kind", kind)
        viewer.get_by_role("button", name="Go on").click()
        expect(viewer).to_have_attribute("data-step", str(move))
        expect(viewer.locator("[data-move], [data-pick]")).to_have_count(0)
        expect(viewer.locator(".scatterlayer .trace").first).to_be_attached()
        assert (shared.errors, shared.outside) == ([], [])


def test_objects_draw_themselves_and_charts_share_one_plotly(lab):
    cells = [
        LOAD.format("sao-paulo") + "game = replay.game_at(12)\nview = game.seen_by(0)\ngame",
        *("game.state", "view", "view.hand", "view.monster", "view.dial"),
        *("replay.timeline()", "replay.timeline(seat=0)"),
    ]
    with lab.open(lab.write(*cells, "game.play('pass')"), run=False, height=2600) as notebook:
        page = notebook.page
        for index in range(len(cells)):
            notebook.run_cell(index)
        expect(page.locator(".kl-board")).to_have_count(3)
        expect(page.locator(".kl-piece")).to_have_count(3)
        expect(page.locator(".kl-chart .cartesianlayer")).to_have_count(2)
        assert sum(len(frame) > 1_000_000 for frame in notebook.received) == 1
        notebook.screenshot("objects")
        notebook.run_cell(len(cells))
        prompts = page.locator(".kl-prompt")
        expect(prompts.nth(0)).to_contain_text("Rin to take back a card")
        expect(prompts.nth(1)).to_contain_text("Rin to beat 71")
