"""The pack, positions, notation and the greedy bot."""

from importlib import resources

import pytest

import kaijulab as kl
from kaijulab.bots import seat_bot
from kaijulab.games.roar_of_war import RULES
from tests.games.roar_of_war import balance
from tests.games.roar_of_war.positions import play, table

CARDS = kl.new_game("roar_of_war").state.cards
PACK = (resources.files(RULES.package) / "packs" / "stand-in-1.toml").read_text("utf-8")
ELVES = "Elf Queen; -; -; -"


@pytest.mark.parametrize(
    ("race", "animal"),
    [("Orcs", "Direwolf"), ("Elves", "Deer"), ("Humans", "Horse"), ("Dwarves", "Goat")],
)
def test_a_race_has_the_rulebooks_counts(race, animal):
    army, deck = CARDS.race[race].army, CARDS.race[race].deck
    assert (len(army), army.count(animal), len(deck)) == (24, 4, 12)
    assert sum(name.endswith(("King", "Queen")) for name in army) == 1


def test_the_races_have_the_rulebooks_characters():
    power = {name: CARDS.power(race.army) for name, race in CARDS.race.items()}
    lean = {name: attack / defence for name, (attack, defence) in power.items()}
    assert lean["Elves"] > 1.2
    assert lean["Dwarves"] < 0.8
    assert all(0.95 < lean[race] < 1.05 for race in ("Orcs", "Humans"))


def test_greedy_fights_often_reach_the_counterattack_and_the_tokens():
    count = balance.duels(15)
    assert count["counterattacks"] > count["fights"] / 5
    assert count["standoff"] > count["fights"] / 10


@pytest.mark.slow
def test_every_race_wins_35_to_65_percent_of_greedy_duels():
    count = balance.duels(100)
    assert all(0.35 <= balance.share_won(count, race) <= 0.65 for race in balance.RACES)


@pytest.mark.parametrize("seat", [0, 1])
def test_greedy_beats_random(seat):
    seats = ["random", "random"]
    seats[seat] = "greedy"
    results = kl.simulate("roar_of_war", seats, games=25, seed=seat)
    assert results.query("bot == 'greedy'").won.mean() >= 0.8


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("counter = 4, count = 3", "counter = 4, count = 4", "have 20 fighters, and need 19"),
        ('name = "Brute"', 'name = "ogre"', "is used twice"),
        ("attack = 7, defence = 5", "attack = 7, defense = 5", "unknown field `defense`"),
        ('"Spite"\nwhen = "countering"', '"Spite"\nwhen = "turn"', "cannot be done on your turn"),
        ('effect = "bash"', 'effect = "smash"', "Invalid value 'smash'"),
    ],
)
def test_a_bad_pack_is_refused_with_its_cause(tmp_path, old, new, cause):
    (path := tmp_path / "mine.toml").write_text(PACK.replace(old, new, 1), "utf-8")
    with pytest.raises(kl.PackError, match=cause):
        kl.new_game("roar_of_war", pack=path)


@pytest.mark.parametrize(
    ("orcs", "cause"),
    [
        ("Orc King; -; -", "Give 4 piles"),
        ("Grunt, Orc King; -; -; -", "must be the bottom card"),
        ("Orc King, Ogre; Ogre; -; -", "listed 2 times; the pack has 1"),
        ("Orc King, Grnt; -; -; -", "The nearest is Grunt"),
        ({"piles": "Orc King; -; -; -", "hand": "Grunt"}, "the same number of cards"),
        ({"piles": "Orc King; -; -; -", "tokens": 3}, "tokens"),
        ({"race": "elves", "piles": ELVES}, "Only one player can lead the Elves"),
        ({"out": True}, "at least two rivals"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(orcs, cause):
    with pytest.raises(kl.SetupError, match=cause):
        table(orcs, ELVES)


def test_a_position_and_a_move_may_be_typed_loosely():
    game = table(" orc  king ,OGRE (Seen);;-; ", ELVES)
    assert game.public_view().state.armies[0].piles[0][1].card == "Ogre"
    assert play(game, "Attack  ELVES 1 with Orcs 1").winners == (0,)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("attack elves 5 with orcs 1", "numbered 1 to 4"),
        ("attack elfs 1 with orcs 1", "The nearest is Elves"),
        ("attack elves 1", "written like “attack elves 3 with orcs 1”"),
    ],
)
def test_an_unreadable_move_says_how_to_write_it(move, cause):
    with pytest.raises(kl.IllegalMove, match=cause):
        table("Orc King; -; -; -", ELVES).play(move)


def greedy(game):
    return str(seat_bot(RULES, "greedy", "")(game))


def test_greedy_forces_a_third_token_when_the_pick_would_win():
    dwarves = "Dwarf King (seen); Axeman, Gunner (seen); -; -"
    game = table(
        "Orc King, Ogre; Grunt, Shaman; -; -", {"race": "dwarves", "piles": dwarves, "tokens": 2}
    )
    # The Ogre could discard the Gunner, or outhit the King's 2 + d4 at the risk of falling.
    assert greedy(game) == "attack dwarves 2 with orcs 2"


def test_greedy_shuns_a_third_token_when_its_monarch_could_be_picked():
    orcs = {"piles": "Orc King; Grunt, Ogre; -; -", "tokens": 2}
    game = table(orcs, "Elf Queen, Deer (seen); Herald (seen), Archer (seen); -; -")
    assert greedy(game).startswith("attack elves 2")
