"""The table, in real JupyterLab."""

import re

import pytest
from playwright.sync_api import expect

import kaijulab as kl

pytestmark = pytest.mark.browser

DUEL = """
import kaijulab as kl
seats = [
    {"monster": "A He Fu", "hand": "electric 1 3, toxic 2 2"},
    {"monster": "Ga Re Yu", "hand": "radioactive 1 3 3, fire 2"},
]
position = {"cities": "Paris, Rome", "contested": "Paris", "seats": seats}
"""


def take_turn(notebook, board):
    """Lay cards until the bid leads, or pass if it never does. Otherwise take any choice."""
    if not board.locator("[data-move=pass]").count():
        notebook.click(board, "[data-move]")
        return
    bid = board.locator("[data-move$=bid]")
    for card in board.locator(".r-suit:not(.is-closed) [data-pick^=card]").all()[:3]:
        if not bid.count():
            notebook.click(board, card)
            if board.locator(".kl-notice").count():
                notebook.click(board, ".kl-notice button")
    notebook.click(board, bid if bid.count() else "[data-move=pass]")


def test_a_whole_game_is_played_by_clicks_saved_loaded_and_stepped_through(lab, tmp_path):
    with lab.open("start.ipynb") as notebook:
        page = notebook.page
        form = page.locator(".kl-start")
        form.get_by_label("Name for seat 1").fill("Zoë: <b>")
        form.get_by_label("Bonus scoring").check()
        form.get_by_label("Seed").fill("11")
        notebook.screenshot("start", form)
        form.get_by_text("Start the game").click()

        board = page.locator(".kl-board")
        for _ in range(2):
            notebook.click(board, "[data-action=pace]")
        prompts = set()
        while not board.locator("[data-action=replay]").count():
            prompt = board.locator(".kl-prompt").inner_text()
            assert prompt.startswith("Zoë: <b>, your turn")
            kind = re.sub(r"[^a-z]+", "-", prompt.split("turn: ")[1].lower())
            if kind not in prompts:
                prompts.add(kind)
                notebook.screenshot(f"table-{kind}", board)
            take_turn(notebook, board)
        assert {"name-the-monster", "choose-a-city-to-attack", "take-back-a-card"} <= prompts
        notebook.screenshot("table-over", board)
        shown = sorted(map(int, board.locator(".r-total").all_inner_texts()))

        with page.expect_download() as download:
            board.get_by_text("Save log").click()
        saved = tmp_path / download.value.suggested_filename
        download.value.save_as(saved)
        replay = kl.load_replay(saved)
        game = replay.game_at(len(replay))
        assert (game.is_over, sorted(game.scores)) == (True, shown)
        assert any(str(turn.move) == "bid" and turn.decision.seat == 0 for turn in game.history)

        board.get_by_text("Watch the replay").click()
        expect(page.locator(".kl-replay")).to_be_focused()
        form.get_by_text("Another game or replay").click()
        expect(page.locator(".kl-replay")).to_have_count(0)
        form.locator("[data-change=upload]").set_input_files(saved)
        viewer = page.locator(".kl-replay")
        expect(viewer.locator(".scatterlayer .trace")).to_have_count(9)
        viewer.focus()
        points = "v => [...v.querySelectorAll('.r-score b')].map(b => +b.textContent)"
        for move, state in enumerate(replay.states()):
            assert viewer.get_attribute("data-step") == str(move)
            assert tuple(viewer.evaluate(points)) == game.setup.rules.scores(state)
            page.keyboard.press("ArrowRight")
        expect(viewer.locator(".kl-prompt")).to_contain_text("win")


def test_a_hidden_hand_never_reaches_the_browser(lab):
    # The rival's cards are computed, as the page is sent the notebook's own source.
    hidden = "seats[1]['hand'] = 'RADIOACTIVE 1 3 3'.lower()"
    setup = DUEL.replace("radioactive 1 3 3, fire 2", "")
    cell = f"{setup}{hidden}\nkl.play('rarrr', ['you', 'you'], position=position)"
    with lab.open(lab.write(cell)) as notebook:
        board = notebook.page.locator(".kl-board")
        notebook.screenshot("table-cover", board)
        for target in "[data-action=uncover]", "[data-pick='card 1']", "[data-move$=bid]":
            notebook.click(board, target)
        expect(board.locator(".kl-cover")).to_contain_text("Player 2")

        def was_sent(card):
            return any(card in str(frame) for frame in notebook.received)

        assert was_sent("Toxic 2")
        assert not was_sent("Radioactive 3")
        assert not was_sent("radioactive 3")
        notebook.click(board, "[data-action=uncover]")
        assert was_sent("Radioactive 3")


def test_a_double_click_plays_one_move(lab):
    with lab.open(lab.write("import kaijulab as kl\nkl.play('rarrr', seed=1)")) as notebook:
        board = notebook.page.locator(".kl-board")
        board.locator("[data-move]").first.dblclick(delay=150)
        notebook.click(board, "[data-action=rules]")
        notebook.screenshot("table-rules", board)
        expect(board.locator(".kl-story").get_by_text("Player drafts")).to_have_count(1)


def test_the_keyboard_alone_can_bid_and_bots_answer_in_their_own_time(lab):
    cell = f"{DUEL}kl.play('rarrr', position=position, pace=0.3)"
    with lab.open(lab.write(cell)) as notebook:
        board, keyboard = notebook.page.locator(".kl-board"), notebook.page.keyboard
        card = board.locator("[data-pick='card 0']")
        card.focus()
        keyboard.press("Enter")
        expect(card).to_have_attribute("aria-pressed", "true")
        expect(card).to_be_focused()
        for key in "Tab", "Space":
            keyboard.press(key)
        expect(board.locator(".r-building")).to_contain_text("(1 + 3) × 2 cards = 8")
        for key in "Shift+Tab", "Shift+Tab", "Shift+Tab", "Enter":
            keyboard.press(key)
        expect(board.locator(".kl-story")).to_contain_text("Greedy bids")
        expect(board.locator("[data-move]:focus, [data-pick]:focus")).to_have_count(1)


def test_a_lost_kernel_is_announced_and_the_game_can_be_resumed(lab):
    with lab.open(lab.write("import kaijulab as kl\nkl.play('rarrr', seed=1)")) as notebook:
        page = notebook.page
        board = page.locator(".kl-board")
        notebook.click(board, "[data-move]")
        drafted = board.locator(".kl-story li").last.inner_text()
        page.wait_for_timeout(300)
        page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        expect(page.locator(".kl-silent")).to_contain_text("not answering", timeout=10_000)
        notebook.wait_until_idle()
        notebook.run_cell(0)
        board.get_by_text("Resume it").click()
        expect(board.locator(".kl-story")).to_contain_text(drafted)


def test_the_table_fits_a_laptop_and_reflows_on_a_phone(lab):
    cell = """
import kaijulab as kl
game = kl.new_game("rarrr", 6, seed=2, face_down=True, resistance=True, bonus_scoring=True)
from kaijulab.bots import seat_bot
bot = seat_bot(game.setup.rules, "greedy", "")
while not (game.state.lead > 5 and game.to_move == 0 and not game.state.decision.continues):
    game.play(bot(game))
kl.play(game)
"""
    with lab.open(lab.write(cell)) as notebook:
        page = notebook.page
        board = page.locator(".kl-board")
        notebook.click(board, ".r-suit:not(.is-closed) [data-pick]")
        notebook.screenshot("table-six", board)
        assert (
            board.bounding_box()["height"] <= page.locator(".jp-Notebook").bounding_box()["height"]
        )
        notebook.command("apputils:change-theme", theme="JupyterLab Dark")
        expect(board).to_have_css("color", "rgb(238, 240, 246)")
        expect(page.locator("#jupyterlab-splash")).to_have_count(0)
        notebook.screenshot("table-dark", board)
        notebook.command("apputils:change-theme", theme="JupyterLab Light")
        expect(board).to_have_css("color", "rgb(31, 34, 48)")
        expect(page.locator("#jupyterlab-splash")).to_have_count(0)
        page.set_viewport_size({"width": 1366, "height": 1700})
        board.evaluate("board => { board.parentElement.style.width = '400px' }")
        notebook.screenshot("table-narrow", board)
        assert board.evaluate("board => board.scrollWidth") <= 400


def test_a_pack_is_downloaded_edited_and_played_from_the_start_form(lab, tmp_path):
    with lab.open(lab.write("import kaijulab as kl\nkl.start()")) as notebook:
        form, file = notebook.page.locator(".kl-start"), tmp_path / "ours.toml"
        games = form.locator("select[name=game]")
        games.select_option("roar_of_war")
        expect(form).to_contain_text("Team battle")
        with notebook.page.expect_download() as download:
            form.get_by_text("Download a pack to edit").click()
        text = download.value.path().read_text("utf-8").replace("Even in attack", "Always hungry")
        file.write_text(text, "utf-8-sig", newline="\r\n")  # As Notepad might save it.
        games.select_option("arrr")
        form.locator(".kl-pack input").set_input_files(file)
        expect(form).to_contain_text("Cards: ours.toml")
        expect(games).to_have_value("roar_of_war")
        notebook.screenshot("start-own-pack", form)
        form.get_by_text("Start the game").click()
        expect(notebook.page.locator(".kl-board")).to_contain_text("Always hungry")
