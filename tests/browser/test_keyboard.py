"""A whole game of each title, without a mouse."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

import kaijulab as kl
from tests.browser.keys import press
from tests.browser.wandering import OFFERED, next_piece, wait_for_turn

pytestmark = [pytest.mark.browser, pytest.mark.slow]

OUT_OF_REACH = """found => found
    .filter(each => each.tabIndex < 0 || !each.checkVisibility())
    .map(each => each.outerHTML.slice(0, 120))"""


@pytest.mark.parametrize("game", kl.GAMES)
def test_a_whole_game_is_played_by_keyboard(lab, game):
    cell = f"import kaijulab as kl\nkl.play({game!r}, seed=3, pace=0)"
    with lab.open(lab.write(cell)) as notebook:
        page, rng, keys = notebook.page, Random(3), []
        board = page.locator(".kl-board").first
        expect(board).to_be_visible(timeout=90_000)
        page.locator(".jp-CodeCell").first.focus()
        while not board.locator(":focus").count():
            page.keyboard.press("Tab")
        while wait_for_turn(board):
            assert board.locator(OFFERED).evaluate_all(OUT_OF_REACH) == []
            serial = board.get_attribute("data-serial")
            keys.append(press(page, next_piece(board, rng), rng.choice(["Enter", "Space"])))
            expect(board).not_to_have_attribute("data-serial", serial)
        expect(board.locator(".kl-prompt")).to_contain_text(re.compile("wins?|over"))
        assert sum(keys) / len(keys) < 12
