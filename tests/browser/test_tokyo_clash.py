"""The Tokyo Clash table, in real JupyterLab."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

import kaijulab as kl

pytestmark = pytest.mark.browser

THROW = """
import kaijulab as kl
seats = [
    {"kaiju": "Godzilla", "space": "F5", "hand": "Tail Slide"},
    {"kaiju": "Mothra", "space": "F8", "hand": "Gust"},
]
position = {"buildings": "tower F7", "vehicles": "tank F5", "seats": seats}
kl.play("tokyo_clash", position=position, pace=60)
"""


def act(notebook, board, rng):
    """Play a card that can be played, or pass. Any other question gets any answer."""
    ready = board.locator(".tc-card.is-ready")
    if ready.count():
        notebook.click(board, ready.nth(rng.randrange(ready.count())))
    for choice in (
        ".is-hit[data-move], .is-charge",
        ".tc-spot",
        ".is-main[data-move]",
        "[data-move]",
    ):
        if count := (found := board.locator(choice)).count():
            notebook.click(board, found.nth(rng.randrange(count)))
            return


def test_a_whole_game_is_played_by_clicks_and_its_log_agrees(lab, tmp_path):
    cell = 'import kaijulab as kl\nkl.play("tokyo_clash", seed=4, pace=0)'
    with lab.open(lab.write(cell)) as notebook:
        page, rng, prompts = notebook.page, Random(0), set()
        board = page.locator(".kl-board")
        notebook.click(board, "[data-move='choose Megalon']")
        while not board.locator("[data-action=replay]").count():
            kind = re.search(r"turn: (\w+)", board.locator(".kl-prompt").inner_text())[1]
            if kind not in prompts:
                prompts.add(kind)
                notebook.screenshot(f"tokyo_clash-table-{kind}", board)
            assert board.locator("[data-panel=table]").bounding_box()["height"] <= 500
            act(notebook, board, rng)
        assert {"play", "answer", "discard", "steer"} <= prompts
        notebook.screenshot("tokyo_clash-table-over", board)
        shown = list(map(int, board.locator(".tc-total").all_inner_texts()))
        with page.expect_download() as download:
            board.get_by_text("Save log").click()
        download.value.save_as(tmp_path / "game.kaiju")
    replay = kl.load_replay(tmp_path / "game.kaiju")
    game = replay.game_at(len(replay))
    assert (game.is_over, sorted(game.scores, reverse=True)) == (True, shown)
    assert game.state.players[0].dealt > 0


@pytest.mark.slow
def test_a_throw_is_previewed_refused_and_made_by_keyboard_on_a_narrow_screen(lab):
    with lab.open(lab.write(THROW), width=760, height=1100) as notebook:
        page, board = notebook.page, notebook.page.locator(".kl-board")
        board.locator("[data-piece=key]").hover()
        expect(board.get_by_text("4 Energy.", exact=False).last).to_be_visible()
        notebook.screenshot("tokyo_clash-narrow-key")
        board.locator(".tc-card").press("Enter")
        notebook.click(board, "[data-try$='to G7']")
        expect(board.locator(".kl-notice")).to_contain_text("not a straight throw from F5")
        notebook.click(board, ".kl-notice button")
        page.mouse.move(0, 0)
        board.locator(".tc-card").focus()
        for _ in range(30):
            page.keyboard.press("Tab")
            if board.locator("[data-preview=F7]:focus").count():
                break
        expect(board.locator(".tc-outcome:visible")).to_have_text(
            "Tank to F7: destroys Tower; +5 Energy"
        )
        notebook.screenshot("tokyo_clash-narrow-preview", board)
        assert board.bounding_box()["width"] < 440
        assert board.evaluate("board => board.scrollWidth <= board.clientWidth")
        page.keyboard.press("Enter")
        expect(board.locator("[data-piece='energy 0']")).to_have_text("5")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "step", "words"),
    [("rulebook", 18, "Scaled Hide blocks 2"), ("last-salvo", 91, "both Radiant Dives")],
)
def test_a_replay_steps_to_a_note_and_fits_a_laptop(lab, name, step, words):
    cell = (
        "import kaijulab as kl\nfrom kaijulab.bundled import REPLAYS\n"
        f'kl.load_replay(REPLAYS / "tokyo_clash" / "{name}.kaiju")'
    )
    with lab.open(lab.write(cell)) as notebook:
        viewer = notebook.page.locator(".kl-replay")
        viewer.locator("input[type=range]").fill(str(step))
        expect(viewer.locator(".kl-note")).to_contain_text(words)
        expect(viewer.locator(".js-plotly-plot")).to_be_visible()
        notebook.screenshot(f"tokyo_clash-replay-{name}", viewer)
        room = notebook.page.locator(".jp-Notebook").bounding_box()["height"]
        assert viewer.bounding_box()["height"] <= room
