"""Writing a pack to edit, and checking it."""

import re

import pytest

import kaijulab as kl
from kaijulab.cli import main
from kaijulab.games import rules_of


@pytest.mark.parametrize("game", kl.GAMES)
def test_a_written_pack_plays_and_lists_every_field_that_it_uses(game, tmp_path, capsys):
    file = tmp_path / "mine.toml"
    assert main(["pack", game, "-o", str(file)]) == main(["check", str(file)]) == 0
    assert "trial games were played to the end" in capsys.readouterr().out
    assert kl.new_game(game, pack=file).setup.pack.cards == kl.new_game(game).setup.pack.cards
    cards, _, reference = file.read_text("utf-8").partition("# WHAT A PACK MAY HOLD")
    used = set(re.findall(r"(?:[{,] |^)([a-z_]+) = ", cards, re.MULTILINE)) - {"game"}
    if game != "tokyo_clash":  # Its buildings are keys of the pack's own choosing.
        assert {field for field in used if not re.search(rf"\b{field}\b", reference)} == set()


def test_check_names_the_card_and_field_of_a_fault(tmp_path, capsys):
    file = tmp_path / "mine.toml"
    main(["pack", "roar_of_war", "-o", str(file)])
    text = re.sub(r'("Grunt", attack = )\d', r"\g<1>21", file.read_text("utf-8"))
    file.write_text(text, "utf-8")
    assert main(["check", str(file)]) == 1
    assert "races “Orcs”, fighters “Grunt”, attack: Expected `int` <= 20" in capsys.readouterr().err


def test_check_refuses_a_pack_whose_games_do_not_end(tmp_path, capsys, monkeypatch):
    main(["pack", "rarrr", "-o", str(tmp_path / "mine.toml")])
    monkeypatch.setattr(type(rules_of("rarrr")), "move_cap", 20)
    assert main(["check", str(tmp_path / "mine.toml")]) == 1
    assert "A trial game for 2 players had not ended after 20 moves" in capsys.readouterr().err
