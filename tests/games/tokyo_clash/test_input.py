"""Positions, packs and moves as people type them."""

from importlib import resources

import pytest

import kaijulab as kl
from tests.games.tokyo_clash.positions import each, legal, play, seat, table

PACK = (resources.files("kaijulab.games.tokyo_clash") / "packs/stand-in-1.toml").read_text("utf-8")
RIVAL = seat("Megalon", "F10")


@pytest.mark.parametrize(
    ("ana", "position", "cause"),
    [
        (seat("Gamera", "F4"), {}, "no kaiju “Gamera”"),
        (seat("Megalon", "F4"), {}, "Only one player can be Megalon"),
        (seat("Godzilla", "A1"), {}, "“A1” is not a space on the map for 2"),
        (seat("Godzilla", "F4", "Burrow"), {}, "no card “Burrow”"),
        (seat("Godzilla", "F4", "Power Up x3"), {}, "No “Power Up” is left"),
        (seat("Godzilla", "F4", energy=11), {}, "ends at 10"),
        (seat("Godzilla", "F4", enhancements="Stomp"), {}, "Stomp is not an Enhancement"),
        (seat("Godzilla", "F4", trophies="Burrow"), {}, "no card “Burrow”"),
        (seat("Godzilla", "F4"), {"buildings": "tower F4"}, "cannot stand on the Large Building"),
        (seat("Godzilla", "F4"), {"buildings": "houses E6"}, "E6 is water"),
        (seat("Godzilla", "F4"), {"vehicles": "jet F5"}, "needs the event air strikes"),
        (seat("Godzilla", "F4"), {"vehicles": "train F7"}, "must be on the loop"),
        (seat("Godzilla", "F4"), {"vehicles": "tank"}, "not a piece and its space"),
        (seat("Godzilla", "F4"), {"round": 9}, "at most 8 rounds"),
        (seat("Godzilla", "F4"), {"king": "Zed"}, "no player “Zed”"),
    ],
)
def test_a_bad_position_names_its_cause(ana, position, cause):
    with pytest.raises(kl.SetupError, match=cause):
        table(ana, RIVAL, **position)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"energy", amount = 3', '"energy", amount = 4', "a round might never end"),
        ('name = "Gust"', 'name = "stomp"', "used twice"),
        ('card = "Power Up"', 'card = "Power Down"', "not in its deck"),
        ('"G9", "I7"', '"G8", "I7"', "overlap"),
        ('{ do = "draw" }', '{ do = "dance" }', "dance"),
    ],
)
def test_a_bad_pack_names_its_cause(tmp_path, old, new, cause):
    (path := tmp_path / "pack.toml").write_text(PACK.replace(old, new), "utf-8")
    with pytest.raises(kl.PackError, match=cause):
        kl.new_game("tokyo_clash", pack=path)


def test_a_thrower_whom_a_reward_moves_is_not_in_the_collision(tmp_path):
    moving = 'tower = { energy = 4, effects = [{ do = "move", spaces = 1 }] }'
    (path := tmp_path / "pack.toml").write_text(
        PACK.replace("tower = { energy = 4 }", moving), "utf-8"
    )
    seats = [seat("Godzilla", "F6", "Stomp"), seat("Megalon", "F6")]
    position = {"buildings": "tower F7", "vehicles": "none", "seats": seats}
    game = kl.new_game("tokyo_clash", pack=path, position=position, seed=1)
    play(game, "discard Stomp to throw; throw Megalon to F7; move F7")
    assert each(game, "taken") == [0, 0]


def test_moves_are_read_however_they_are_spelled():
    game = table(seat("godzilla", "f4", "stomp, TAIL SLIDE"), seat("ghidorah", "F5", "Soar"))
    play(game, "Play  STOMP; move to f5; play tail slide; hit ghidorah; No Defense")
    assert each(game, "taken") == [0, 3]


def test_an_unrecorded_card_becomes_what_is_played_from_it():
    game = table(seat("Godzilla", "F4", "unknown x2", discards="Victory Pose x2"), RIVAL)
    assert "play Victory Pose" not in legal(game)
    assert each(play(game, "play Stomp; stay"), "hand")[0] == ("unknown",)
