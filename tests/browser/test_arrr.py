"""The Arrr!!! table, in real JupyterLab."""

import pytest
from playwright.sync_api import expect

import kaijulab as kl

pytestmark = pytest.mark.browser

CROWDED = """
import kaijulab as kl
seats = [
    {"captain": "Old Salt", "crew": "Gunner Greta, Corsairs, Cannon, Spyglass",
     "hand": "Boarders, Lookout Lou, Compass, Second Wind, Parley, Rip Current"},
    {"captain": "Admiral Albatross", "crew": "Old Hands, Carpenter Chip", "won": "Torn Map"},
    {"captain": "Red Meg", "crew": "Card Sharps", "permanents": "Gun Drill"},
    {"captain": "Barnacle Bo", "crew": "Castaways, Ship's Cat"},
]
row = "Haunted Wreck, Cursed Crown, Navy Fort, Giant Crab, Masked Ball, Sunken Crown"
kl.play("arrr", ["you"] + ["greedy"] * 3, seed=1, pace=0, position={"seas": row, "seats": seats})
"""


def take_turn(notebook, board, prompt, challenged):
    """Discard a card and fill the crew. Pillage until a challenge, and then sail and cheat."""
    if prompt == "discard and draw":
        notebook.click(board, ".a-hand [data-pick]")
    elif prompt == "equip crew":
        items = board.locator(".a-hand [data-pick][aria-pressed=false]", has_text="Item")
        while board.locator("[data-piece='crew 0'] .a-slot").count() and items.count():
            notebook.click(board, items.first)
    elif prompt == "sail, pillage or challenge" and not challenged:
        challenge = board.locator(".a-challenge[data-move]")
        notebook.click(board, challenge if challenge.count() else "[data-move=pillage]")
        return
    first = board.locator(".a-place[data-move], .a-choices [data-move]")
    notebook.click(board, first.first if first.count() else "[data-move]")


def test_a_whole_game_is_played_by_clicks_saved_and_replayed(lab, tmp_path):
    cell = 'import kaijulab as kl\nkl.play("arrr", names=["Zoë <b>", "Ben"], seed=2, pace=0)'
    with lab.open(lab.write(cell)) as notebook:
        board, prompts = notebook.page.locator(".kl-board"), set()
        expect(board.locator(".kl-prompt.is-asked")).to_be_visible()
        while not board.locator("[data-action=replay]").count():
            name, _, prompt = board.locator(".kl-prompt").inner_text().partition(", your turn: ")
            assert name == "Zoë <b>"
            if prompt not in prompts:
                notebook.screenshot(f"arrr-table-{prompt.split()[0].strip(',')}", board)
            prompts.add(prompt)
            take_turn(notebook, board, prompt, "name what Ben must stake" in prompts)
        assert {"cheat or stop", "name what Ben must stake"} <= prompts
        notebook.screenshot("arrr-table-over", board)
        shown = sorted(map(int, board.locator(".a-total").all_inner_texts()))

        with notebook.page.expect_download() as download:
            board.get_by_text("Save log").click()
        download.value.save_as(tmp_path / "game.kaiju")
        replay = kl.load_replay(tmp_path / "game.kaiju")
        game = replay.game_at(len(replay))
        assert (game.is_over, sorted(game.scores)) == (True, shown)

        board.get_by_text("Watch the replay").click()
        viewer = notebook.page.locator(".kl-replay")
        viewer.press("End")
        expect(viewer).to_have_attribute("data-step", str(len(replay)))


@pytest.mark.slow
def test_a_crowded_table_fits_a_laptop_and_a_phone_and_takes_the_keyboard(lab):
    with lab.open(lab.write(CROWDED)) as notebook:
        page = notebook.page
        board, top = page.locator(".kl-board"), page.locator("[data-panel=table]")
        expect(board.locator(".a-place")).to_have_count(6)
        notebook.screenshot("arrr-table-crowded", board)
        assert top.bounding_box()["height"] <= 510

        board.locator("[data-piece='Gunner Greta']").hover()
        expect(board.locator(".a-tip", has_text="2 more Attack dice").first).to_be_visible()
        board.locator("[data-piece='Giant Crab']").press("Enter")
        expect(board.locator(".kl-die").first).to_be_visible()

        page.locator(".kl").evaluate("host => host.style.width = '400px'")
        assert top.evaluate("top => top.scrollWidth <= top.clientWidth")
        notebook.screenshot("arrr-table-narrow", board)
