"""The page that `to_html` and `kaijulab export` write."""

import gzip
import json
import re
from base64 import b64decode

import pytest

import kaijulab as kl
from kaijulab.cli import main
from kaijulab.display import export
from tests.display.page import elements, text_of
from tests.games.test_conformance import twins
from tests.replay.test_editing import BATTLE


@pytest.fixture(autouse=True)
def small(monkeypatch):
    """These tests read the page, and the browser tests run it."""
    monkeypatch.setattr(export, "_plotly", lambda: "")


def page_of(replay, folder, **choices):
    """The page, with its packed data opened in place so that it can be searched."""
    page = replay.to_html(folder / "page.html", **choices).read_text("utf-8")
    (packed,) = re.findall(r'id="replay">(.*?)</script>', page)
    return page.replace(packed, gzip.decompress(b64decode(packed)).decode().replace("</", r"<\/"))


def without_scripts(page):
    return text_of(re.sub(r"<(script|style).*?</\1>", "", page, flags=re.DOTALL))


def test_with_scripts_off_it_has_the_moves_notes_and_variations(tmp_path):
    text = without_scripts(page_of(kl.Replay.from_text(BATTLE), tmp_path))
    assert "Question: What beats 8? Ben set fire 2 3 ! Ten. or instead Ben pass Too meek." in text


def test_a_seats_page_leaves_out_notes_and_variations_unless_asked(tmp_path):
    replay = kl.Replay.from_text(BATTLE)
    replay.tags["title"] = "Ana keeps a 2"
    replay.annotate(5, question="What has Ana got?")
    bare = page_of(replay, tmp_path, seat="Ben")
    for secret in "Eleven.", "Too meek", "The answer", "keeps a 2", "What beats", "Electric 2":
        assert secret in page_of(replay, tmp_path)
        assert secret not in bare
    noted = page_of(replay, tmp_path, seat=1, notes=True)
    found = [each in noted for each in ("Eleven.", "What beats", "Too meek", "Ana got")]
    assert found == [True, True, False, False]
    assert "or instead" in page_of(replay, tmp_path, seat=1, variations=True)


@pytest.mark.parametrize("name", [name for name in kl.GAMES if name != "kaijus_from_space"])
def test_changing_a_hidden_card_changes_no_byte_of_a_seats_page(name, tmp_path):
    compared = 0
    for seed in range(10):
        game = kl.new_game(name, 3, seed)
        for seat, twin in twins(game, every=20):
            pair = game.replay(), twin.replay()
            assert len({page_of(each, tmp_path, seat=seat) for each in pair}) == 1
            compared += len({page_of(each, tmp_path) for each in pair}) == 2
            if compared == 2:
                return
    pytest.fail("No pair of games differed in a hidden card")


def test_markup_in_names_notes_and_questions_stays_text(tmp_path):
    evil = "</script><img src=x>"
    replay = kl.Replay.from_text(BATTLE.replace("Ana", f'"{evil}"'))
    replay.tags["title"] = f"</title>{evil}"
    replay.annotate(1, evil, chapter=evil, highlights=[evil], question=evil)
    page = page_of(replay, tmp_path)
    data = json.loads(re.search(r'id="replay">(.*?)</script>', page)[1])
    drawn = " ".join([page, *data["markup"], data["moves"], data["choices"]])
    tags = [each["tag"] for each in elements(drawn)]
    assert (tags.count("img"), tags.count("script")) == (0, 3)
    assert "<img" not in json.dumps(data["figure"])
    assert without_scripts(page).count(evil) >= 5


def test_the_command_exports_a_log_and_names_a_mistake(tmp_path, capsys):
    log, page = tmp_path / "battle.kaiju", tmp_path / "battle.html"
    log.write_text(BATTLE, "utf-8")
    assert main(["export", str(log), "-o", str(page), "--seat", "ben", "--notes"]) == 0
    assert re.search("only what Ben knew.*Eleven", without_scripts(page.read_text("utf-8")))
    assert main(["export", str(log), "--seat", "Cy"]) == 1
    assert main(["export", str(tmp_path / "gone.kaiju")]) == 1
    assert re.search("Choose Ana or Ben.\n.*gone.kaiju: It cannot be read", capsys.readouterr().err)
