"""Tests, cheating, influence, conditions, rewards and penalties."""

import pytest

from kaijulab.games.arrr import seas
from kaijulab.games.arrr.state import Perks
from tests.games.arrr.positions import dice_due, hand, legal, pieces, refused, run, table


@pytest.mark.parametrize(
    ("card", "dice"), [("Giant Crab", 3), ("Star Map", 1), ("Ruby Eye", 5), ("Black Pearl", 4)]
)
def test_the_rulebooks_pools_of_3_1_5_and_4(card, dice):
    game = table("Smugglers, Cannon, Cook Coco, Lucky Charm", seas=card)
    assert dice_due(run(game, f"sail {card}")) == dice


@pytest.mark.parametrize(
    ("crew", "card", "enough", "short"),
    [
        ("Smugglers", "Ruby Eye", "WJW-", "WJA-"),
        ("Riggers, Sextant", "Maelstrom", "NNJJN-W", "NNJJC-W"),
    ],
)
def test_wits_3_and_navigation_5_need_that_many_of_the_stat_or_the_jolly(crew, card, enough, short):
    for letters, result in (enough, "conquered"), (short, "failed"):
        game = run(table({"crew": crew, "pieces": 0}, seas=card), f"sail {card}; >{letters}")
        assert game.state.action.result == result


def test_each_piece_adds_two_dice_and_earlier_successes_are_kept():
    game = run(table({"crew": "Cannon", "pieces": 3}), "sail Giant Crab; >A--; cheat")
    assert dice_due(game) == 2
    run(game, ">J-; cheat; >-A")
    assert (game.state.players[0].won, pieces(game)) == (("Giant Crab",), [3 - 2 + 3, 2])


def test_a_pool_of_no_dice_may_cheat():
    game = run(table("Cannon", seas="Quiet Lagoon"), "sail Quiet Lagoon; cheat; >N-")
    assert game.scores[0] == 1 + 3


def test_a_second_test_has_fresh_dice_and_a_failure_forgets_the_first():
    game = table("Corsairs, Sextant", seas="Gold Galleon", mode="swabber")
    run(game, "sail Gold Galleon; >JJJJJ; >AA-")
    assert game.state.shortfall(0) == 1
    run(game, "stop; dismiss Corsairs; recruit; ready; pillage; recruit; ready; sail Gold Galleon")
    assert game.state.throws[-1].stat == "navigation"


def test_a_failed_first_test_ends_the_voyage():
    game = run(table("Corsairs", seas="Gold Galleon"), "sail Gold Galleon; >N-; stop")
    assert (game.state.active, game.state.players[0].crew) == (1, ())


@pytest.mark.parametrize(
    ("row", "card", "difficulty", "treasure"),
    [
        # The rulebook's picture: two tests raised to 3, one untouched, and one held at 1.
        ("Torn Map, Coral Maze", "Torn Map", 3, 2),
        ("Haunted Wreck, Coral Crown", "Coral Crown", 3, 2),
        ("Coral Maze, Giant Crab", "Giant Crab", 3, 3),
        ("Riddle Rock, Fishing Village", "Fishing Village", 1, 2),
        ("Navy Fort, Giant Crab, Ruby Eye", "Giant Crab", 5, 3),
        ("Navy Fort, Giant Crab, Riddle Rock", "Giant Crab", 3, 3),
        ("Giant Crab, Star Map, Navy Fort", "Giant Crab", 3, 3),
        ("Navy Fort", "Navy Fort", 4, 3),
        ("Spice Trader, Quiet Lagoon, Volcano Isle", "Quiet Lagoon", 1, 3),
        ("Coral Crown, Quiet Lagoon", "Quiet Lagoon", 1, 0),
    ],
)
def test_influence_comes_from_both_neighbours_and_no_other_card(row, card, difficulty, treasure):
    state = table({}, seas=row).state
    assert seas.tests(state, card, Perks())[0][1] == difficulty
    assert seas.treasure(state, card, Perks()) == treasure


def test_a_conquest_is_paid_as_influenced_and_the_row_closes_up():
    game = table("Cannon", seas="Volcano Isle, Giant Crab, Riddle Rock", deck="Star Map")
    run(game, "sail Giant Crab; >AA-")
    assert pieces(game)[0] == 2 + 3 + 2
    assert game.state.seas == ("Volcano Isle", "Riddle Rock", "Star Map")


@pytest.mark.parametrize(
    ("card", "lacking", "meeting"),
    [
        ("Navy Fort", "Cannon", "Riggers"),
        ("Ice Diamond", "Riggers", "Pilot Pia"),
        ("Secret Map", "Riggers, Cannon", "Parrot, Cannon"),
        ("Kraken", "Boarders", "Boarders, Cutlass"),
        ("Masked Ball", "Cannon", {"crew": "Cannon", "pieces": 3}),
    ],
)
def test_a_condition_closes_a_card(card, lacking, meeting):
    assert refused(table(lacking, seas=card), f"sail {card}") == "condition"
    assert f"sail {card}" in legal(table(meeting, seas=card))


def test_a_condition_matters_only_at_the_declaration():
    game = table("Pilot Pia, Riggers", {"hand": "Rogue Wave"}, seas="Ice Diamond")
    run(game, "sail Ice Diamond; play Rogue Wave; dismiss Pilot Pia; >NNJJ")
    assert game.state.players[0].won == ("Ice Diamond",)


def test_the_victim_chooses_what_damage_takes_and_loses_all_if_short():
    game = run(table("Riggers, Cannon, Parrot", seas="Maelstrom"), "sail Maelstrom; >----; stop")
    run(game, "dismiss Parrot; dismiss Riggers")
    assert game.state.players[0].crew == ("Cannon",)
    game = run(table("Riggers", seas="Maelstrom"), "sail Maelstrom; >----; stop")
    assert (game.state.players[0].crew, game.state.players[0].damage) == ((), 1)


# For each card: points and cards drawn on a pass; then crew, Pieces and cards lost on a failure.
EXPLORATIONS = {
    "Fishing Village": (3, 0, 0, 0, 0),
    "Quiet Lagoon": (3, 1, 0, 0, 0),
    "Coral Maze": (5, 0, 1, 0, 0),
    "Spice Trader": (5, 0, 0, 0, 0),
    "Haunted Wreck": (5, 1, 0, 0, 1),
    "Riddle Rock": (6, 1, 0, 0, 0),
    "Navy Fort": (7, 0, 2, 0, 0),
    "Masked Ball": (6, 0, 0, 1, 0),
    "Volcano Isle": (7, 0, 1, 0, 0),
    "Gold Galleon": (8, 0, 1, 0, 0),
    "Maelstrom": (9, 0, 2, 0, 0),
    "Torn Map": (3, 0, 0, 0, 0),
    "Star Map": (4, 1, 0, 0, 0),
    "Secret Map": (5, 0, 0, 0, 0),
    "Giant Crab": (4, 0, 1, 0, 0),
    "Sea Serpent": (5, 0, 0, 0, 1),
    "Kraken": (7, 0, 2, 0, 0),
    "Black Pearl": (4, 0, 0, 0, 0),
    "Ruby Eye": (4, 0, 0, 1, 0),
    "Ice Diamond": (5, 0, 0, 0, 0),
    "Coral Crown": (3, 0, 0, 0, 0),
    "Sunken Crown": (5, 2, 0, 0, 0),
    "Cursed Crown": (6, 0, 0, 1, 1),
}


def voyage(card, face):
    """Sail with every die showing one face, never cheating, and with dice enough for any card."""
    crew = "Corsairs, Diver Dede, Cutlass, Parrot"
    ana = {"crew": crew, "hand": "Sextant", "pieces": 5, "permanents": "Night School"}
    ana["captain"] = "Sly Suleika" if card == "Riddle Rock" else "Admiral Albatross"
    game = run(table(ana, seas=card, discards="Cannon", deck=0), f"sail {card}")
    while not game.is_over:
        chance = game.state.chance
        run(game, f">{face * chance.dice}" if chance else legal(game)[-1])
    return game


@pytest.mark.parametrize("card", EXPLORATIONS)
def test_each_exploration_pays_its_reward_or_takes_its_penalty(card):
    won, lost = voyage(card, "J"), voyage(card, "-")
    crew = len(lost.state.players[0].crew)
    found = (
        won.scores[0] - 5,
        sum(hand(won)) - 1,
        4 - crew,
        5 - pieces(lost)[0],
        1 - sum(hand(lost)),
    )
    assert found == EXPLORATIONS[card]
