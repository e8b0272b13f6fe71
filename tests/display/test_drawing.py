"""Objects that draw themselves, the replay viewer's data and the start form."""

import re

import pytest

import kaijulab as kl
from kaijulab.bundled import REPLAYS, WIDGETS
from kaijulab.display.frames import Frames
from kaijulab.display.timeline import SEAT_COLOURS
from kaijulab.games import rarrr
from tests.display.page import Page, elements
from tests.games.rarrr.positions import battle, play
from tests.replay.test_format import TYPED

GAME = play(battle("electric 1 3, toxic 2", "radioactive 3"), "set electric 1 3; bid")


def drawn(thing):
    bundle = thing._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in bundle
    return {found.get("aria-label") for found in elements(bundle["text/html"])}


@pytest.mark.parametrize("thing", [GAME, GAME.state, GAME.public_view()], ids=repr)
def test_a_game_and_its_state_draw_only_what_is_public(thing):
    assert {"Electric 3", "Power Level 8"} <= drawn(thing)
    assert {"Toxic 2", "Radioactive 3"}.isdisjoint(drawn(thing))


def test_a_view_draws_what_its_seat_knows():
    hands = {"Toxic 2", "Radioactive 3"}
    assert [drawn(GAME.seen_by(seat)) & hands for seat in (0, 1, None)] == [
        {"Toxic 2"},
        {"Radioactive 3"},
        hands,
    ]


@pytest.mark.parametrize(
    ("piece", "label"),
    [
        (GAME.seen_by(0).hand, "Toxic 2"),
        (GAME.seen_by(0).monster, "He: 2 electric 2 toxic"),
        (GAME.seen_by(0).dial, "Power Level 8"),
        (rarrr.PowerSet("fire", (2,), boost=3), "Boost 3"),
    ],
    ids=["hand", "monster", "dial", "set"],
)
def test_a_piece_draws_itself(piece, label):
    assert label in drawn(piece)


def test_charts_and_boards_give_a_seat_the_same_colour():
    theme = (WIDGETS / "styles" / "theme.css").read_text("utf-8")
    assert tuple(re.findall(r"--seat: (#\w+)", theme)) == SEAT_COLOURS


def test_the_viewer_links_variations_to_where_they_branch():
    steps = Frames(kl.Replay.from_text(TYPED)).data()["steps"]
    assert [step["next"] for step in steps[:5]] == [1, 2, 3, 4, None]
    paths = set()
    for step in steps[5:]:
        assert step["move"] == steps[step["back"]]["move"] + 1
        paths.add((step["move"], step["main"], step["next"] is None))
    assert (len(steps), paths) == (9, {(2, 1, False), (3, 1, True), (2, 1, True)})


def test_markup_in_a_note_stays_text_and_fetches_nothing():
    replay = kl.Replay.from_text(TYPED)
    replay.annotate(1, "<script>x</script> ![a](http://a.invalid/b.png) [c](javascript:x) *it*")
    replay.annotate(2, chapter="<img src=x>")
    replay.tags["title"] = "<img src=x>"
    data = Frames(replay).data()
    found = elements(" ".join([*data["markup"], data["moves"]]))
    assert {"script", "img"}.isdisjoint(each["tag"] for each in found)
    assert not any(each.get("href", "").startswith("javascript") for each in found)
    assert any(each["tag"] == "em" for each in found)


def test_the_start_form_starts_the_game_that_it_describes():
    launcher = kl.start()
    form = {
        "seat-0": "you",
        "name-0": " Zoë ",
        "seat-1": "random",
        "seat-2": "",
        "seat-4": "greedy",
    }
    Page(launcher.form).send("start", {**form, "option-resistance": "on", "seed": "7"})
    game = launcher.opened.game
    assert (game.names, game.seed) == (("Zoë", "Random", "Greedy"), 7)
    assert (game.setup.options.resistance, game.setup.options.face_down) == (True, False)


def test_the_start_form_gives_a_pack_to_edit_and_plays_the_edited_one():
    launcher, seats = kl.start(), {"seat-0": "you", "seat-1": "greedy"}
    page = Page(launcher.form).send("game", {"game": "roar_of_war"}).click("get_pack")
    (text,) = [sent["text"] for sent in page.sent if sent["type"] == "download"]
    page.send("game", {"game": "arrr"})
    page.send("use_pack", "bad.toml", buffers=[text.replace("attack =", "atack =", 1).encode()])
    assert "bad.toml: races “Orcs”" in page.text("notice")
    page.send("use_pack", "<mine>.toml", buffers=[text.replace("Grunt", "Gnasher").encode()])
    assert "Cards: <mine>.toml" in page.text("game")
    page.send("start", seats)
    assert launcher.opened.game.setup.rules.name == "roar_of_war"
    assert "Gnasher" in launcher.opened.game.setup.pack.text
    page.click("back", "drop_pack").send("start", seats)
    assert launcher.opened.game.setup.pack.shipped_as


def test_the_start_form_resumes_an_autosave():
    table = Page(kl.play("rarrr", ["random", "you"], seed=1))
    table.click(table.values("data-move")[0])
    launcher = kl.start()
    Page(launcher.form).send("resume", "0")
    assert launcher.opened.game.state == table.widget.game.state
    assert launcher.opened.session.people == [1]


def test_the_start_form_shows_mistakes_and_opens_nothing():
    launcher = kl.start()
    page = Page(launcher.form)
    page.send("start", {"seat-0": "you", "name-0": "Al", "seat-1": "you", "name-1": "AL"})
    assert "too alike" in page.text("notice")
    page.send("upload", "mine.kaiju", buffers=[b"format: 2"])
    assert "mine.kaiju, line 1: This log is in format “2”" in page.text("notice")
    assert launcher.opened is None
    assert len(page.values("data-value", "open")) == len(list(REPLAYS.glob("rarrr/*.kaiju")))
