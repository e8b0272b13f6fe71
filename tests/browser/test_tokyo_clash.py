"""The Tokyo Clash table, in real JupyterLab."""

import pytest
from playwright.sync_api import expect

import kaijulab as kl
from kaijulab.display.session import Session
from kaijulab.games.tokyo_clash import greedy
from kaijulab.games.tokyo_clash.attacks import Aim
from kaijulab.games.tokyo_clash.movement import Travel
from kaijulab.games.tokyo_clash.moves import DiscardTo, Play, Throw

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


def act(notebook, board, game):
    """Click what the greedy bot would play, and play it on `game`, which shadows the table."""

    def next_move():
        move = greedy.choose(game.seen_by(0), game.legal_moves())
        game.play(move)
        return move

    moves = [next_move()]
    if isinstance(first := moves[0], Play | DiscardTo):
        name = first.name if isinstance(first, Play) else first.card
        notebook.click(board, f".tc-card[data-piece='{name}']")
        if isinstance(first, DiscardTo):
            notebook.click(board, f"[data-pick='action {first.action}']")
        if isinstance(game.state.decision, Travel | Aim):
            moves.append(next_move())
    if isinstance(moves[-1], Throw):
        other = board.locator(f"[data-pick='thing {moves[-1].thing}'][aria-pressed=false]")
        if other.count():
            notebook.click(board, other)
    notebook.click(board, f"[data-move='{'; '.join(map(str, moves))}']")


def test_a_whole_game_is_played_by_clicks_and_its_log_agrees(lab, tmp_path):
    game = kl.new_game("tokyo_clash", ["Player", "Greedy"], seed=46, kaiju="Godzilla Megalon")
    shadow, prompts = Session(game, ["you", "greedy"]), set()
    cell = (
        'import kaijulab as kl\nkl.play("tokyo_clash", seed=46, kaiju="Godzilla Megalon", pace=0)'
    )
    with lab.open(lab.write(cell)) as notebook:
        page, board = notebook.page, notebook.page.locator(".kl-board")
        while not game.is_over:
            if shadow.can_advance:
                shadow.advance()
                continue
            prompt = game.state.decision.prompt(game.state)
            expect(board.locator(".kl-prompt")).to_contain_text(prompt)
            if (kind := prompt.split()[0]) not in prompts:
                prompts.add(kind)
                notebook.screenshot(f"tokyo_clash-table-{kind}", board)
            assert board.locator("[data-panel=table]").bounding_box()["height"] <= 490
            act(notebook, board, game)
        assert {"play", "choose", "answer", "discard", "steer"} <= prompts
        shown = list(map(int, board.locator(".tc-total").all_inner_texts()))
        assert shown == sorted(game.scores, reverse=True)
        notebook.screenshot("tokyo_clash-table-over", board)
        with page.expect_download() as download:
            board.get_by_text("Save log").click()
        download.value.save_as(tmp_path / "game.kaiju")
    replay = kl.load_replay(tmp_path / "game.kaiju")
    assert replay.game_at(len(replay)).narration(None) == game.narration(None)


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
