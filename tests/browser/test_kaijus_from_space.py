"""Kaijus from Space! in real JupyterLab."""

import re

import pytest
from playwright.sync_api import expect

import kaijulab as kl

pytestmark = pytest.mark.browser

TABLE = """
import kaijulab as kl
seats = [
    {"kaiju": "Zephyr", "dial": "base A", "at": 5, "stacks": "Wrecker, Appetite"},
    {"kaiju": "Voltail", "dial": "unstable B", "at": 4, "stacks": "Storm, Hunter"},
    {"kaiju": "Gloop", "dial": "charged C", "stacks": "Moods, Showoff", "unleashed": "Moods"},
    {"kaiju": "Cinder", "dial": "unstable A", "stacks": "Reactor, Brawler", "stunned": True},
    {"kaiju": "Nibbles", "dial": "base D", "stacks": "Partners, Burrower"},
]
seats[0]["skills_left"] = 2
champions = "Avenger, Bricklayer, Ironclad, Spotter, Padlock"
position = {"city": 4, "defenders": 5, "champions": champions, "seats": seats}
kl.play("kaijus_from_space", ["you"] * 5, position=position, seed=1)
"""
ANGLES = """rotor => new Promise(done => {
    rotor.addEventListener("transitionrun", () => {
        const [turn] = rotor.getAnimations()
        const length = turn.effect.getComputedTiming().duration
        done([0, 0.5, 1].map(part => {
            turn.currentTime = part * length
            return parseFloat(getComputedStyle(rotor).rotate)
        }))
    })
    setTimeout(() => done("it never turned"), 20000)
    rotor.closest(".k-mat").querySelector("[data-piece=Topple]").click()
})"""


def test_a_whole_game_is_played_by_clicks_and_replayed(lab, tmp_path):
    cell = 'kl.play("kaijus_from_space", ["you", "greedy", "greedy"], seed=5, pace=0)'
    with lab.open(lab.write(f"import kaijulab as kl\n{cell}")) as notebook:
        page, prompts = notebook.page, set()
        board = page.locator(".kl-board").first
        expect(board.locator(".k-skill[data-move]").first).to_be_visible(timeout=90_000)
        while not board.locator("[data-action=replay]").count():
            prompt = board.locator(".kl-prompt").inner_text().split("turn: ")[1]
            kind = re.sub(r"[^a-z]+", "-", prompt.split(" for ")[0].lower())
            if kind not in prompts:
                prompts.add(kind)
                notebook.screenshot(f"kaijus-{kind}", board)
            notebook.click(board, "[data-move]")
        assert len(prompts) >= 3
        notebook.screenshot("kaijus-over", board)
        shown = board.locator(".k-tokens").inner_text().strip()

        with page.expect_download() as download:
            board.get_by_text("Save log").click()
        download.value.save_as(tmp_path / "game.kaiju")
        replay = kl.load_replay(tmp_path / "game.kaiju")
        game = replay.game_at(len(replay))
        assert (game.is_over, shown) == (True, f"Tokens {game.state.tokens}/6")

        board.get_by_text("Watch the replay").click()
        viewer = page.locator(".kl-replay")
        expect(viewer.locator(".kl-chart svg").first).to_be_visible(timeout=90_000)
        viewer.press("End")
        expect(viewer.locator(".k-result")).to_be_visible()
        page.set_viewport_size({"width": 1366, "height": 1400})
        notebook.screenshot("kaijus-replay", viewer)


@pytest.mark.slow
def test_a_full_table_fits_previews_turns_and_reflows(lab):
    with lab.open(lab.write(TABLE), height=1400) as notebook:
        page = notebook.page
        board = page.locator(".kl-board")
        mat = board.locator(".k-mat.is-focus")
        expect(mat).to_be_visible(timeout=90_000)
        assert board.locator("[data-panel=table]").bounding_box()["height"] <= 480

        mat.locator("[data-piece=Topple]").hover()
        expect(board.locator(".k-forecast:visible")).to_have_text(["→ 7", "→ charged 0"])
        notebook.screenshot("kaijus-preview", board)
        board.locator(".k-teammate.seat-2").hover()
        expect(board.locator(".k-mat.seat-2")).to_be_visible()
        notebook.screenshot("kaijus-teammate", board)
        page.mouse.move(0, 0)

        angles = mat.locator(".k-rotor").evaluate(ANGLES)
        assert angles == pytest.approx([300, 330, 360], abs=0.1)
        expect(mat.locator(".k-face")).to_have_attribute("data-key", re.compile("charged"))

        board.locator(".seat-2 > .k-call").focus()
        page.keyboard.press("Enter")
        expect(board.locator(".k-mat.is-focus.seat-2 .k-passive[data-move]")).to_be_focused()

        board.evaluate("board => { board.parentElement.style.width = '400px' }")
        notebook.screenshot("kaijus-narrow", board)
        assert board.evaluate("board => board.scrollWidth") <= 400
