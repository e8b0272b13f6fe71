import pytest

import kaijulab as kl
from kaijulab.bots.simulation import play_out

STAND_IN = kl.new_game("rarrr").setup.pack.text


def pack_file(tmp_path, old, new):
    assert old in STAND_IN
    path = tmp_path / "mine.toml"
    path.write_text(STAND_IN.replace(old, new), "utf-8")
    return path


def test_a_log_carries_its_own_pack(tmp_path):
    path = pack_file(tmp_path, 'points = 5, group = "asia"', 'points = 50, group = "日本"')
    game = kl.new_game("rarrr", 2, seed=3, pack=path)
    play_out(game, ["greedy", "greedy"])
    saved = game.replay().save(tmp_path / "game.kaiju")
    path.unlink()
    loaded = kl.load_replay(saved)
    assert loaded.setup.pack == game.setup.pack
    assert loaded.setup.pack.cards.city["Tokyo"].points == 50


def test_a_pack_saved_on_windows_is_the_same_pack(tmp_path):
    path = tmp_path / "windows.toml"
    path.write_bytes(STAND_IN.replace("\n", "\r\n").encode("utf-8-sig"))
    assert kl.new_game("rarrr", pack=path).setup.pack.text == STAND_IN


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('game = "rarrr"', 'game = "arrr"', 'game = "rarrr"'),
        ("points = 5", 'points = "five"', r"cities “Tokyo”, points: Expected `int`, got `str`"),
        ('"Paris"', '"PARIS, TX"', r"cities “PARIS, TX”, name: A name must be plain"),
        ('"Paris"', '"london"', "used twice"),
        ('"Ryu"', '"Unknown"', r"length <= 6"),
        ("resists", "resits", "unknown field `resits`"),
        ("fire = [1, 1, 1, 1,", "fire = [", "68 Power cards, and six players need 72"),
        ("fire = [1, 1, 1, 1,", "fire = [4, 5, 6, 7,", "at most 5 different values"),
        ("boosts = [1, 2, 3]", "boosts = [1, 2", "line"),
        ("boosts = [1, 2, 3]", "boosts = " + "[" * 5000, "nested"),
        ("# The Boosts", "#" * 5_000_001, "limit of 5 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_pack_names_file_and_cause(tmp_path, old, new, cause):
    with pytest.raises(kl.PackError, match=f"mine.toml.*{cause}"):
        kl.new_game("rarrr", pack=pack_file(tmp_path, old, new))


def test_an_unknown_pack_lists_the_shipped_ones():
    with pytest.raises(kl.PackError, match="It has stand-in 1"):
        kl.new_game("rarrr", pack="stand-in 2")
