"""Roar of War's table and replays, in real JupyterLab."""

import pytest
from playwright.sync_api import expect

import kaijulab as kl

pytestmark = pytest.mark.browser

MIDGAME = """
import kaijulab as kl
from kaijulab.bots import seat_bot
game = kl.new_game("roar_of_war", 4, seed=2, teams=True)
bot = seat_bot(game.setup.rules, "greedy", "")
while game.state.is_protected or game.state.status() != "Player 1 to attack":
    game.play(bot(game))
kl.play(game, pace=60)
"""


def take_turn(notebook, board, prompt):
    """Lay rows by hand until the first reinforcement, and attack with the first card that can."""
    if "Last Row" in prompt:
        for _ in range(4):
            notebook.click(board, ".w-hand .is-inviting")
        notebook.click(board, board.get_by_text("Lay these"))
    elif "reinforce" in prompt:
        notebook.click(board, board.get_by_text("Reinforce for me"))
    else:
        if not board.locator(".w-pile [data-move], .kl-button[data-move], .w-race").count():
            notebook.click(board, ".w-pile .is-inviting")
        notebook.click(board, "[data-move]")


def test_a_whole_game_is_played_by_clicks_and_saved(lab, tmp_path):
    cell = "import kaijulab as kl\nkl.play('roar_of_war', seed=4, pace=0)"
    with lab.open(lab.write(cell)) as notebook:
        board, prompts = notebook.page.locator(".kl-board"), set()
        expect(board).to_be_visible()
        while not board.locator("[data-action=replay]").count():
            prompt = board.locator(".kl-prompt").inner_text().split("turn: ")[1]
            if prompt not in prompts:
                prompts.add(prompt)
                notebook.screenshot(f"roar_of_war-table-{'-'.join(prompt.split()[:3])}", board)
            take_turn(notebook, board, prompt)
        assert {"choose a race", "lay the Last Row", "reinforce", "attack"} <= prompts
        notebook.screenshot("roar_of_war-table-over", board)
        with notebook.page.expect_download() as download:
            board.get_by_text("Save log").click()
        download.value.save_as(tmp_path / "game.kaiju")
        replay = kl.load_replay(tmp_path / "game.kaiju")
        (winner,) = replay.game_at(len(replay)).winners
        expect(board.locator(".kl-prompt")).to_have_text(f"{replay.setup.names[winner]} wins!")


@pytest.mark.slow
def test_a_team_table_fits_a_laptop_and_a_phone_and_is_played_by_keyboard(lab):
    with lab.open(lab.write(MIDGAME)) as notebook:
        page = notebook.page
        board = page.locator(".kl-board")
        attacker = board.locator(".is-own [aria-pressed]").first
        attacker.focus()
        page.keyboard.press("Enter")
        expect(attacker).to_have_attribute("aria-pressed", "true")
        expect(board.locator(".w-odds").first).to_be_visible()
        notebook.screenshot("roar_of_war-table-teams", board)
        room = page.locator(".jp-Notebook").bounding_box()["height"]
        assert board.bounding_box()["height"] <= room
        notebook.click(board, board.get_by_text("Memory aid"))
        expect(board.locator(".w-odds")).to_have_count(0)
        board.locator(".w-pile [data-move]").first.focus()
        page.keyboard.press("Enter")
        expect(board.locator(".kl-story .is-fresh").first).to_contain_text("Player 1 attacks")
        page.set_viewport_size({"width": 1366, "height": 1700})
        board.evaluate("board => { board.parentElement.style.width = '400px' }")
        notebook.screenshot("roar_of_war-table-narrow", board)
        assert board.evaluate("board => board.scrollWidth") <= 400


@pytest.mark.slow
def test_a_replay_shows_its_notes_fights_and_timelines(lab):
    cell = """
import kaijulab as kl
from kaijulab.bundled import REPLAYS
kl.load_replay(REPLAYS / "roar_of_war" / "king-against-queen.kaiju")
"""
    with lab.open(lab.write(cell)) as notebook:
        viewer = notebook.page.locator(".kl-replay")
        expect(viewer.locator(".scatterlayer .trace")).to_have_count(6)
        viewer.get_by_role("slider").fill("140")
        expect(viewer.locator(".kl-note")).to_contain_text("Of Ana's 16 rolls")
        expect(viewer.locator(".w-steps")).to_contain_text("one to Ana")
        notebook.screenshot("roar_of_war-replay", viewer)
        room = notebook.page.locator(".jp-Notebook").bounding_box()["height"]
        assert viewer.bounding_box()["height"] <= room
