import pytest

import kaijulab as kl
from kaijulab.bundled import REPLAYS
from kaijulab.cli import main

SAO_PAULO = REPLAYS / "rarrr" / "sao-paulo.kaiju"


def test_check_reports_every_file_and_fails_if_one_is_faulty(tmp_path, capsys):
    faulty = tmp_path / "faulty.kaiju"
    text = SAO_PAULO.read_text("utf-8")
    faulty.write_text(text.replace("Michael: boost 2", "Michael: boost 7"), "utf-8")
    line = text[: text.index("Michael: boost 2")].count("\n") + 1
    assert main(["check", str(faulty), str(tmp_path / "missing.kaiju"), str(SAO_PAULO)]) == 1
    out, err = capsys.readouterr()
    assert f"{faulty}, line {line}: There is no Boost 7." in err
    assert "missing.kaiju: It cannot be read" in err
    assert "unfinished (Michael 4, Rin 0, Sol 0)" in out


def test_check_passes_the_shipped_replays(capsys):
    assert main(["check", *map(str, REPLAYS.glob("*/*.kaiju"))]) == 0
    assert "won by" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("old", "new", "status", "said"),
    [
        ("", "", 0, "A pack for RARRR!!"),
        ("rarrr", "chess", 1, "no game"),
        ("points", "pts", 1, "`pts`"),
    ],
)
def test_check_reads_packs(tmp_path, capsys, old, new, status, said):
    path = tmp_path / "pack.toml"
    path.write_text(kl.new_game("rarrr").setup.pack.text.replace(old, new), "utf-8")
    assert main(["check", str(path)]) == status
    assert said in "".join(capsys.readouterr())


def test_worksheet_writes_the_sheets_and_their_key(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["worksheet", "favourite", "--variants", "3"]) == 0
    for name in "favourite-worksheet.html", "favourite-worksheet-key.html":
        assert (tmp_path / name).read_text("utf-8").count("Variant ") == 3


def test_export_writes_a_lesson_and_keeps_what_was_there(tmp_path):
    (tmp_path / "page.html").write_text("mine")
    assert main(["export", "one-big-hit", "-o", str(tmp_path / "page.html")]) == 0
    assert "<h1>One big hit</h1>" in (tmp_path / "page.html").read_text("utf-8")
    assert (tmp_path / "page.html.1.bak").read_text() == "mine"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["worksheet", "dice"], "probability/three-dice"),
        (["worksheet", "favourite", "-n", "0"], "variants must be from 1 to 40"),
        (["export", "favourite", "-o", "no/such/folder.html"], "cannot be written"),
    ],
)
def test_a_mistaken_command_gets_one_message(arguments, cause, capsys):
    assert main(arguments) == 1
    assert cause in capsys.readouterr().err
