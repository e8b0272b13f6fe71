"""A whole game of each title, without a mouse."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

import kaijulab as kl
from tests.browser.wandering import OFFERED, next_piece, wait_for_turn

pytestmark = [pytest.mark.browser, pytest.mark.slow]

OUT_OF_REACH = """found => found
    .filter(each => each.tabIndex < 0 || !each.checkVisibility())
    .map(each => each.outerHTML.slice(0, 120))"""
KEY_TOWARDS = """piece => {
    const active = document.activeElement;
    if (!piece.closest(".kl-board").contains(active)) throw Error("The focus left the board");
    const isAhead = active.compareDocumentPosition(piece) & Node.DOCUMENT_POSITION_FOLLOWING;
    return piece === active ? "" : isAhead ? "Tab" : "Shift+Tab";
}"""


def press(page, board, piece, key):
    """Tab to a piece and press it. Gives the number of keys that it took."""
    piece = piece.element_handle()
    for keys in range(1, 150):
        if not (step := piece.evaluate(KEY_TOWARDS)):
            serial = board.get_attribute("data-serial")
            page.keyboard.press(key)
            expect(board).not_to_have_attribute("data-serial", serial)
            return keys
        page.keyboard.press(step)
    raise AssertionError(f"Tab never reached {piece.evaluate('piece => piece.outerHTML')}")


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
            keys.append(press(page, board, next_piece(board, rng), rng.choice(["Enter", "Space"])))
        expect(board.locator(".kl-prompt")).to_contain_text(re.compile("wins?|over"))
        assert sum(keys) / len(keys) < 12
