"""Installed outside the checkout, with no Node, the kit has all that it needs."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
UV = os.environ.get("UV") or shutil.which("uv")

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not UV, reason="uv is needed to install")]

USE = """
from pathlib import Path
import kaijulab as kl
from kaijulab import bundled, teach
from kaijulab.cli.course import copy_course
from kaijulab.cli.serve import SETTINGS

assert not bundled.IS_CHECKOUT
copy_course(Path("course"))
for game in kl.GAMES:
    kl.play(game)
    kl.load_replay(min(Path("course/replays", game).glob("*.kaiju")))._repr_mimebundle_()
assert "kl-demo" in teach.open_lesson("three-dice").to_html()
assert (SETTINGS / "voila/templates/kaijulab/conf.json").exists()
"""


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_works_from_a_wheel_and_from_a_git_url(source, tmp_path):
    def run(*command, **options):
        subprocess.run(command, cwd=tmp_path, check=True, **options)

    target = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run(UV, "build", "-q", "--out-dir", tmp_path, ROOT)
        (target,) = tmp_path.glob("*.whl")
    run(UV, "venv", "-q", "--python", sys.executable, "venv")
    run(UV, "pip", "install", "-q", "--python", "venv", target)
    scripts = tmp_path / "venv" / Path(sys.executable).parent.name
    bare = {**os.environ, "PATH": str(scripts), "PYTHONPATH": ""}
    run(scripts / "python", "-c", USE, env=bare)
    run(scripts / "kaijulab", "worksheet", "favourite", env=bare)
    assert (tmp_path / "course" / "start.ipynb").exists()
    assert (tmp_path / "favourite-worksheet-key.html").exists()
