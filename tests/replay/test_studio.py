"""The studio's widgets, driven by the messages that a page would send."""

import gzip
import json
from base64 import b64decode
from random import Random

import pytest

import kaijulab as kl
from kaijulab.bots.simulation import play_out
from kaijulab.bundled import REPLAYS
from kaijulab.display.viewer import ReplayViewer
from kaijulab.replay import corrections
from tests.display.page import Page, elements
from tests.replay.test_editing import BATTLE


def unpacked(text):
    return json.loads(gzip.decompress(b64decode(text)))


def steps(page, have=0):
    page.widget.receive({"type": "ask", "id": 1, "have": have})
    return unpacked(page.sent[-1]["value"])


def at_step(page, step, action, edition=None):
    edition = steps(page)["edition"] if edition is None else edition
    where = {"step": step, "edition": edition, "revision": page.widget.revision}
    page.widget.receive({"type": "act", "action": action, "value": "", **where})


def chips(page):
    found = elements(page.markup("entry"))
    return [(each["data-action"], each["data-value"]) for each in found if "data-value" in each]


@pytest.fixture
def page():
    return Page(ReplayViewer(kl.Replay.from_text(BATTLE)))


def test_an_edit_from_python_reaches_the_page_as_one_new_panel(page):
    have = len(unpacked(page.widget.replay_data)["markup"])
    assert "Unsaved" not in page.text()
    page.widget.replay.annotate(2, "A *new* note")
    (news,) = steps(page, have)["markup"]
    assert "<em>new</em>" in news
    assert "Unsaved changes" in page.text()
    assert "Unsaved" not in page.click("download").text()


def test_a_correction_draws_only_the_positions_after_it(page):
    first = steps(page)
    page.widget.replay.correct(4, "set fire 2")
    again = steps(page, len(first["markup"]))
    assert [x["panels"] for x in again["steps"][:5]] == [x["panels"] for x in first["steps"][:5]]
    assert again["steps"][5]["panels"] != first["steps"][5]["panels"]
    page.widget.replay.correct(4, "set toxic 3")
    assert steps(page)["steps"] == first["steps"]


def test_a_whole_game_travels_in_under_150_kb():
    viewer = ReplayViewer(kl.load_replay(REPLAYS / "rarrr" / "tie-break.kaiju"))
    assert len(viewer.replay_data) < 150_000 < len(json.dumps(unpacked(viewer.replay_data))) / 10


def test_a_finished_table_opens_one_studio_and_keeps_its_notes():
    game = kl.new_game("kaijus_from_space", 2, seed=1)
    play_out(game, ["random"] * 2)
    table = Page(kl.play(game, seats=["you", "you"])).click("replay")
    table.widget.studio.replay.annotate(1, "Mine")
    assert table.click("replay").widget.studio.replay.line[1].note == "Mine"
    assert {"edit", "branch", "download"} <= set(Page(table.widget.studio).values("data-action"))


def test_a_click_made_before_an_edit_is_dropped(page):
    page.widget.replay.add_variation(1, "pass")
    at_step(page, 7, "delete", edition=0)
    assert sum(len(node.variations) for node in page.widget.replay.line) == 2


def test_a_discarded_line_leaves_no_trace(page):
    at_step(page, 2, "branch")
    page.send("whole", "set fire 3 3").send("mode", "watch")
    assert (page.widget.replay.unsaved, len(steps(page)["steps"])) == (False, 8)


def test_edits_are_offered_after_a_re_run_and_in_the_gallery(page):
    page.widget.replay.annotate(2, "Kept")
    again = Page(ReplayViewer(kl.Replay.from_text(BATTLE))).send("restore", "yes")
    assert again.widget.replay.line[2].note == "Kept"
    gallery = kl.gallery()
    Page(gallery.form).send("draft", "0")
    assert gallery.opened.replay.line[2].note == "Kept"


def test_the_library_is_never_written_over_or_changed_by_an_edit():
    gallery = kl.gallery()
    form = Page(gallery.form)
    assert len(form.values("data-value", "game")) == len(list(REPLAYS.glob("*/*.kaiju")))
    form.send("library", "rarrr/sao-paulo.kaiju")
    gallery.opened.replay.annotate(1, "Mine")
    assert "save" not in Page(gallery.opened).values("data-action")
    form.send("library", "rarrr/sao-paulo.kaiju")
    assert gallery.opened.replay.line[1].note != "Mine"


def test_an_upload_with_a_fault_opens_as_far_as_it_goes():
    gallery = kl.gallery()
    typed = BATTLE.replace("Ben: bid", "Ben: bide").encode()
    form = Page(gallery.form).send("upload", "typed.kaiju", buffers=[typed])
    assert "typed.kaiju, line 28" in form.text("notice")
    assert "After move 3, “Ben: bide” cannot be played" in Page(gallery.opened).text("fault")


@pytest.mark.parametrize("name", kl.GAMES)
def test_the_library_has_three_replays_of_each_game(name):
    assert len(list((REPLAYS / name).glob("*.kaiju"))) >= 3


def recorder(name, **fields):
    page = Page(kl.record(name))
    return page.send("begin", {"game": name, "players": "2", "begins": "start", **fields})


@pytest.mark.parametrize("name", kl.GAMES)
def test_a_game_entered_at_the_recorder_gives_that_games_log(name):
    game = kl.new_game(name, 2, seed=4)
    play_out(game, ["random"] * 2)
    page, line = recorder(name), game.replay().line[:40]
    for node in line:
        if node.move:
            page.send("enter", {"text": str(node.move).upper()})
        for outcome in node.outcomes:
            for value in outcome.values:
                begun = list(outcome.step.read(page.widget.mode.begun))
                text = outcome.step.write([*begun, value])
                page.send(*next(chip for chip in chips(page) if chip[1] == text))
        assert page.text("notice") == ""
    assert page.widget.replay.game_at(39).state == game.replay().game_at(39).state


@pytest.mark.parametrize("name", kl.GAMES)
def test_a_table_can_be_recorded_by_chips_with_whatever_may_be_forgotten(name):
    page, rng = recorder(name), Random(name)
    replay = page.widget.replay
    for _ in range(400):
        if len(replay) == 40 or page.widget.mode.game.is_over:
            break
        forgotten = chips(page)[-1:] if "Nobody remembers" in page.text("entry") else []
        page.send(*rng.choice(forgotten or chips(page)))
        assert "Something went wrong" not in page.text("notice")
        if page.text("notice"):
            page.send("spell", "")
    assert len(replay) == 40 or corrections.recording(replay.log).is_over
    assert steps(page.click("finish"))["go"] == len(replay)


@pytest.mark.parametrize("name", kl.GAMES)
def test_a_card_of_each_game_can_be_defined_after_another(name):
    page = recorder(name).send("cards", "open")
    model = next(value for value in page.values("value", "entry") if value.startswith("instead "))
    first = next(each for each in page.values("name", "entry") if each.startswith("0-"))
    page.send("define", {first: "Zork", "0-model": model})
    assert page.text("notice") == ""
    assert '"Zork"' in page.widget.replay.to_text()


def test_cards_defined_before_recording_survive_a_re_run():
    Page(kl.record()).send("cards", "open").send("define", {"0-syllable": "Vo", "0-fire": "2"})
    page = Page(kl.record()).send("restore", "yes")
    page.send("begin", {"game": "rarrr", "players": "2", "begins": "start"})
    assert page.widget.replay.setup.pack.cards.syllables["Vo"].icons == (0, 0, 0, 2)


def test_correcting_the_position_keeps_the_entries(page):
    page.send("mode", "prepare")
    form = {
        each["name"]: each["value"] for each in elements(page.markup()) if "autocomplete" in each
    }
    form.update(game="rarrr", players="2", begins="position")
    page.send("begin", {**form, "seat0-hand": "electric 1 3, fire 3", "name-1": "Benedict"})
    entries = page.widget.replay.entries()
    assert [entry.text for entry in entries if entry.fault] == ["Ana: set toxic 3"]
    assert entries[3].text == "Benedict: bid"
