"""Hints, reviews and simulations, in real JupyterLab."""

import pytest
from playwright.sync_api import expect

import kaijulab as kl

pytestmark = pytest.mark.browser

LAST_CITY = """
import kaijulab as kl
seats = [
    {"monster": "A He Fu", "hand": "electric 3 3 3"},
    {"monster": "Ga Re Yu", "hand": "fire 1"},
]
position = {"round": 3, "cities": "Paris", "contested": "Paris", "seats": seats}
"""


def test_the_table_answers_clicks_while_a_bot_thinks(lab):
    cell = """
import kaijulab as kl
game = kl.new_game("rarrr", 2, seed=1)
while game.state.phase != "battle" or game.to_move != 1:
    game.play(game.legal_moves()[0])
kl.play(game, ["you", "search:200000"], pace=0.1)
"""
    with lab.open(lab.write(cell)) as notebook:
        board = notebook.page.locator(".kl-board")
        expect(board.locator(".kl-prompt")).to_contain_text("Thinking…")
        notebook.click(board, "[data-action=rules]")
        expect(board.locator(".kl-sheet")).to_be_visible()
        expect(board.locator(".kl-prompt")).to_contain_text("Thinking…")


def test_a_hint_is_ignored_and_the_review_offers_the_move_again(lab, tmp_path):
    cell = LAST_CITY + 'kl.play("rarrr", ["you", "search"], position=position, pace=0)'
    with lab.open(lab.write(cell)) as notebook:
        page = notebook.page
        board = page.locator(".kl-board")
        notebook.click(board, "[data-action=hint]")
        expect(board.locator(".kl-advice").first).to_contain_text("set electric")
        notebook.screenshot("hint", board)
        notebook.click(board, "[data-move=pass]")
        expect(board.locator(".kl-hints")).to_have_count(0)

        board.locator("[data-action=review]").click()
        expect(board.locator(".kl-verdicts")).to_contain_text("Player: pass")
        notebook.screenshot("review", board)
        with page.expect_download() as download:
            board.locator("[data-action=save_review]").click()
        download.value.save_as(tmp_path / "reviewed.kaiju")
        assert kl.load_replay(tmp_path / "reviewed.kaiju").line[1].mark == "??"

        notebook.click(board, "[data-action=retry]")
        notebook.click(board, "[data-action=hint]")
        board.locator(".kl-advice").first.click()
        expect(board.locator(".kl-prompt")).to_contain_text("Player wins!")


def test_a_bot_defined_in_a_notebook_plays_on_two_workers(lab):
    cell = """
import kaijulab as kl
def last(view, moves):
    return moves[-1]
results = kl.simulate("rarrr", [last, "greedy"], games=8, seed=1, workers=2)
results.chart()
"""
    with lab.open(lab.write(cell)) as notebook:
        chart = notebook.page.locator(".js-plotly-plot")
        expect(chart).to_contain_text("seat 0: last")
        expect(chart).to_contain_text("in 8 games")
