"""The table, by the messages that clicks send."""

from random import Random

import pytest

import kaijulab as kl
from kaijulab.display.show import widget_for
from kaijulab.games.roar_of_war import Dice, Hand, card
from tests.display.page import Page, elements
from tests.games.roar_of_war.positions import piles, table

ORCS = "Orc King, Grunt; Shaman, Direwolf; -; -"
ELVES = "Herald, Ranger (seen); Elf Queen; Archer; Sentinel, Deer"


def sit(game):
    game.recording = False
    return Page(kl.play(game, pace=1))


def new_table():
    return Page(kl.play("roar_of_war", seed=1, races="orcs elves", pace=1))


def test_a_row_is_chosen_card_by_card_and_can_be_changed_before_it_is_laid():
    page = new_table().click("hand Ogre", "hand Grunt", "hand Grunt", "hand Shaman")
    page.click("slot 1", "hand Orc King")
    page.click("place Ogre on 1; place Orc King on 2; place Grunt on 3; place Shaman on 4")
    assert piles(page.widget.game, 0) == [["Ogre"], ["Orc King"], ["Grunt"], ["Shaman"]]


def test_a_last_row_without_the_monarch_is_refused_and_the_choice_is_kept():
    page = new_table().click("hand Ogre", "hand Grunt", "hand Grunt", "hand Shaman")
    row = "place Ogre on 1; place Grunt on 2; place Grunt on 3; place Shaman on 4"
    assert "must have Orc King" in page.click(row).text("notice")
    assert row in page.values("data-move")


def test_one_click_deploys_with_the_monarch_in_a_place_that_cannot_be_predicted():
    games = [new_table().click("sensible").widget.game for _ in range(20)]
    assert all(len(game.state.armies[0].hand) == 16 for game in games)
    assert len({[pile[0] for pile in piles(game, 0)].index("Orc King") for game in games}) > 1


def test_the_memory_aid_shows_seen_cards_and_odds_until_it_is_switched_off():
    page = sit(table(ORCS, ELVES)).click("pile orcs 1")
    # Of the Herald, Archer, Sentinel and Deer, attack 5 beats two.
    for shown in "Ranger", "win 100%", "win 50%", "25%":
        assert shown in page.text("war/1")
    page.send("switch", "no memory aid")
    assert "Ranger: attack" not in page.markup("war/1")
    assert "%" not in page.markup("war/1")


@pytest.mark.parametrize(
    ("token", "reason"),
    [
        ("pile orcs 2", "Direwolf is an animal"),
        ("pile orcs 3", "pile 3 is empty"),
        ("pile elves 1", "First click one of your own"),
    ],
)
def test_a_piece_that_cannot_be_used_says_why(token, reason):
    assert reason in sit(table(ORCS, ELVES)).click(token).text("notice")


def test_a_fight_walks_through_attack_counterattack_and_token():
    page = sit(table("Orc King, Impaler; -; -; -", "Elf Queen, Herald; -; -; -"))
    text = page.click("pile orcs 1", "attack elves 1 with orcs 1").text("bout")
    for step in "Attack4 vs 6falls short", "Counter5 vs 6falls short", "Token4 vs 5one to Ana":
        assert step in text


def test_a_march_is_three_clicks():
    dwarves = {"race": "dwarves", "piles": "Dwarf King; Miner, Goat; -; -", "strategy": "Tunnel"}
    page = sit(table(dwarves, ELVES))
    page.click("strategy Tunnel", "pile dwarves 2", "play Tunnel on dwarves 2 to 1")
    assert piles(page.widget.game, 0)[0] == ["Dwarf King", "Goat"]


def test_a_partners_card_is_borrowed_unless_the_player_aims_at_it():
    game = table(ORCS, ELVES, "Human Queen, Lancer; -; -; -", "Dwarf King; -; -; -", teams=True)
    page = sit(game).click("pile orcs 1")
    assert "attack humans 1 with orcs 1" not in page.values("data-move")
    assert "attack humans 1 with orcs 1" in page.click("partner").values("data-move")
    assert "attack elves 1 with humans 1" in page.click("partner", "pile humans 1").values(
        "data-move"
    )


@pytest.mark.parametrize(("players", "teams"), [(2, False), (3, False), (4, True)])
def test_clicking_at_random_finishes_a_game_without_an_error(players, teams):
    seats = ["you", *["random"] * (players - 1)]
    page, rng = Page(kl.play("roar_of_war", seats, seed=3, pace=0, teams=teams)), Random(0)
    for _ in range(3000):
        clicks = [
            ("pick", found["data-pick"]) if "data-pick" in found else ("move", moves)
            for found in elements(page.markup("table"))
            if (moves := found.get("data-move") or found.get("data-try")) or "data-pick" in found
        ]
        if page.widget.game.is_over:
            break
        page.send(*rng.choice(clicks))
        assert "Something went wrong" not in page.text("notice")
    assert page.widget.game.is_over


@pytest.mark.parametrize(
    ("piece", "shown"),
    [
        (card("Windrunner"), "Windrunner602d4"),
        (Hand("Goat, Charge"), "GoatanimalChargewhen you attack+3 attack."),
        (Dice([3, 4]), "34 = 7"),
    ],
)
def test_a_piece_draws_itself(piece, shown):
    assert Page(widget_for(piece)).text().replace(" ", "") == shown.replace(" ", "")
