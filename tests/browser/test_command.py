import os
import shutil
import subprocess
import sys
import urllib.request
from contextlib import contextmanager
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Notebook, free_port, wait_for_server

pytestmark = pytest.mark.browser


@contextmanager
def served(lab, tmp_path, *arguments):
    """The page that the command's own address leads to."""
    port, token = free_port(), "a-token-for-this-test"
    homes = {name: str(tmp_path) for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR")}
    script = "from kaijulab.cli import main; main()"
    options = ["--no-browser", f"--port={port}", f"--folder={tmp_path / 'my course'}"]
    command = [sys.executable, "-c", script, *arguments, *options]
    process = subprocess.Popen(command, env={**os.environ, **homes, "JUPYTER_TOKEN": token})
    context = lab.browser.new_context(viewport={"width": 1366, "height": 768})
    try:
        address = f"http://127.0.0.1:{port}"
        wait_for_server(address, process)
        with pytest.raises(OSError, match="403"):
            urllib.request.urlopen(f"{address}/api/contents")
        assert "/login" in urllib.request.urlopen(f"{address}/voila/render/start.ipynb").url
        opened = Notebook(context.new_page())
        opened.page.goto(f"{address}/?token={token}", timeout=90_000)
        yield opened
        assert (opened.outside, opened.errors) == ([], [])
    finally:
        context.close()
        process.terminate()
        process.wait(30)


def test_the_kaijulab_command_opens_the_start_notebook_behind_a_token(lab, tmp_path):
    with served(lab, tmp_path) as opened:
        opened.page.get_by_role("heading", name="kaijulab").wait_for(timeout=60_000)
        assert opened.page.url.split("?")[0].endswith("/tree/start.ipynb")


def test_the_presented_course_leads_to_a_first_move_and_the_next_lesson_by_clicks(lab, tmp_path):
    with served(lab, tmp_path, "present") as opened:
        page = opened.page
        expect(page.get_by_role("button", name="Start the game")).to_be_visible(timeout=90_000)
        opened.screenshot("presented-start")
        page.get_by_role("link", name="First game").first.click(timeout=90_000)
        game = page.locator(".kl-activity").last
        expect(game.locator(".kl-prompt.is-asked")).to_be_visible(timeout=90_000)
        opened.screenshot("presented-lesson")
        assert [word for word in ("import", "Run All") if word in page.inner_text("body")] == []
        story = game.locator(".kl-story").inner_text()
        opened.click(game, "[data-move]")
        expect(game.locator(".kl-story")).not_to_have_text(story, use_inner_text=True)
        page.get_by_role("link", name="Drafting").click(timeout=90_000)
        expect(page.locator("[data-panel=overview]")).to_contain_text("0 of", timeout=90_000)
        assert page.url.endswith("/voila/render/rarrr/2-drafting.ipynb")
        kernels = page.request.get(urljoin(page.url, "/api/kernels")).json()
        assert len(kernels) == 1, "A page that is left must free its kernel"


@pytest.mark.slow
def test_a_presented_table_opens_the_studio_when_its_game_ends(lab, tmp_path):
    cell = "import kaijulab as kl\nkl.play('arrr', ['random', 'random'], seed=1, pace=0)"
    (tmp_path / "my course").mkdir()
    shutil.copy(lab.root / lab.write(cell), tmp_path / "my course" / "mine.ipynb")
    with served(lab, tmp_path, "present", "mine") as opened:
        opened.page.get_by_text("Watch the replay").click(timeout=120_000)
        viewer = opened.page.locator(".kl-replay")
        expect(viewer.locator(".scatterlayer .trace").first).to_be_attached()
        viewer.get_by_role("button", name="Annotate").click()
        viewer.locator("textarea").fill("Seen in Voila")
        viewer.get_by_role("button", name="Done").click()
        expect(viewer.locator(".kl-comment")).to_have_text("Seen in Voila")
