"""Every game's table and replay, in each size and theme."""

import pytest
from playwright.sync_api import expect

import kaijulab as kl
from kaijulab.bundled import REPLAYS
from kaijulab.games import rules_of

pytestmark = [pytest.mark.browser, pytest.mark.slow]

HALF_WAY = """
import kaijulab as kl
from kaijulab.bots.simulation import play_out
game = kl.new_game({game!r}, {players}, seed=5)
play_out(game, ["greedy"] * {players})
game.undo(len(game.history) // 2)
while game.to_move != 0 or len(game.legal_moves()) < 2 or game.state.decision.continues:
    game.undo()
kl.play(game, pace=60)
"""
OVERFLOW = "host => [host.scrollWidth - host.clientWidth, host.scrollHeight - host.clientHeight]"


PROJECTED = (
    "document.fullscreenElement?.matches('.is-projected')"
    f" && Math.max(...({OVERFLOW})(document.fullscreenElement)) <= 1"
)


@pytest.mark.parametrize("most", [False, True], ids=["fewest", "most"])
@pytest.mark.parametrize("game", kl.GAMES)
def test_a_table_fits_a_laptop_a_projector_and_a_phone(lab, game, most):
    players = rules_of(game).players[-most]
    with lab.open(lab.write(HALF_WAY.format(game=game, players=players))) as notebook:
        page, name = notebook.page, f"looks-{game}-{players}"
        board, host = page.locator(".kl-board"), page.locator(".kl")
        expect(board).to_be_visible(timeout=90_000)
        notebook.screenshot(f"{name}-laptop", board)
        room = page.locator(".jp-Notebook").bounding_box()["height"]
        assert board.bounding_box()["height"] <= room

        page.set_viewport_size({"width": 1920, "height": 1080})
        board.get_by_role("button", name="Projector").click()
        page.wait_for_function(PROJECTED)
        notebook.screenshot(f"{name}-projector")
        assert host.evaluate("host => parseFloat(getComputedStyle(host).fontSize)") >= 21
        board.get_by_role("button", name="Projector").click()
        expect(page.locator(".is-projected")).to_have_count(0)

        page.set_viewport_size({"width": 1366, "height": 2200})
        notebook.set_theme("Dark")
        notebook.screenshot(f"{name}-dark", board)
        notebook.set_theme("Light")
        host.evaluate("host => host.style.width = '400px'")
        notebook.screenshot(f"{name}-phone", board)
        assert board.evaluate(OVERFLOW)[0] <= 0


@pytest.mark.parametrize("game", kl.GAMES)
def test_a_replay_fills_a_projector_and_its_chart_still_takes_clicks(lab, game):
    log = max((REPLAYS / game).glob("*.kaiju"), key=lambda path: path.stat().st_size)
    cell, middle = (
        f"import kaijulab as kl\nkl.load_replay({str(log)!r})",
        len(kl.load_replay(log)) / 2,
    )
    with lab.open(lab.write(cell), width=1920, height=1080) as notebook:
        page, viewer = notebook.page, notebook.page.locator(".kl-replay")
        expect(viewer.locator(".scatterlayer .trace").first).to_be_attached(timeout=90_000)
        viewer.get_by_role("button", name="Projector").click()
        page.wait_for_function(PROJECTED)
        assert viewer.bounding_box()["width"] / viewer.evaluate("it => it.offsetWidth") > 1.5
        track = viewer.locator(".kl-track").bounding_box()
        page.mouse.click(track["x"] + track["width"] / 2, track["y"] + 10)
        assert abs(int(viewer.get_attribute("data-step")) - middle) <= 1
        page.mouse.move(track["x"] + track["width"] / 2 + 1, track["y"] + 20)
        pointed = viewer.locator(".hoverlayer .legendtitletext").text_content()
        assert abs(int(pointed.removeprefix("Move ")) - middle) <= 2
        page.wait_for_function(PROJECTED)
        notebook.screenshot(f"looks-{game}-replay-projector")
