"""What differs on Windows and macOS, as far as it can be tried here."""

import os
import re
import subprocess
import sys

import pytest

import kaijulab as kl
from kaijulab.bundled import NOTEBOOKS, REPLAYS

LOG = "a folder/怪獣.kaiju"
RUN = "import sys; from kaijulab.cli import main; sys.exit(main())"


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["check", "a folder/*.kaiju"], r"\u602a\u7363.kaiju: ok"),
        (["export", LOG, "-o", "怪.html"], r"Wrote \u602a.html"),
        (["pack", "arrr"], "Wrote my-arrr.toml"),
        (["worksheet", "three-dice"], "Wrote"),
    ],
)
def test_commands_work_under_a_windows_code_page(arguments, said, tmp_path):
    (tmp_path / "a folder").mkdir()
    kl.new_game("rarrr", ["Zoë", "ゴジラ"]).replay().save(tmp_path / LOG)
    # Any file that the package opened in the system's own encoding would be an error.
    strict = (
        "import warnings; warnings.filterwarnings('error', '', EncodingWarning, 'kaijulab');" + RUN
    )
    done = subprocess.run(
        [sys.executable, "-X", "warn_default_encoding", "-c", strict, *arguments],
        cwd=tmp_path,
        env={**os.environ, "PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        encoding="cp1252",
    )
    assert done.returncode == 0, done.stderr
    assert said in done.stdout


@pytest.mark.parametrize("folder", [NOTEBOOKS, REPLAYS], ids=lambda folder: folder.name)
def test_the_courses_file_names_suit_every_system(folder):
    names = [path.relative_to(folder).as_posix() for path in folder.rglob("*")]
    assert [name for name in names if not re.fullmatch(r"[a-z0-9_./-]{1,80}", name)] == []
