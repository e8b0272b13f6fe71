"""Attack, counterattack, animals and damage tokens."""

from itertools import product

import pytest

import kaijulab as kl
from kaijulab.games.roar_of_war import card
from tests.games.roar_of_war.positions import fight, legal, piles, play, refused, table, tokens

RESERVES = {"hand": "Grunt x3, Direwolf"}, {"hand": "Ranger x3, Deer"}


@pytest.mark.parametrize(
    ("attacker", "defender", "roll", "survive", "taken"),
    [
        pytest.param("Ogre", "Ranger", "", (1, 0), (0, 0), id="attack 7 beats defence 5"),
        pytest.param("Grunt", "Ranger", "", (1, 0), (0, 0), id="attack 5 equals defence 5"),
        pytest.param("Grunt", "Herald", "", (0, 1), (0, 0), id="counter 5 equals defence 5"),
        pytest.param("Raider", "Sentinel", "> 3", (0, 1), (0, 0), id="2 + 3 beats defence 3"),
        pytest.param("Impaler", "Herald", "", (1, 1), (1, 0), id="attack 4 is under counter 5"),
        pytest.param("Impaler", "Ranger", "> 1, 2", (1, 1), (0, 1), id="counter 3 is under 4"),
        pytest.param("Impaler", "Ranger", "> 3, 1", (1, 1), (1, 1), id="both are 4"),
        pytest.param("Impaler", "Ranger", "> 2, 4", (0, 1), (0, 0), id="2d4 equals defence 6"),
        pytest.param("Shaman", "Deer", "", (1, 0), (1, 0), id="an animal"),
    ],
)
def test_a_fight(attacker, defender, roll, survive, taken):
    game = fight(attacker, defender, roll)
    assert tuple(len(piles(game, seat)[0]) - 1 for seat in (0, 1)) == survive
    assert tokens(game) == taken
    assert game.state.status() == "Ben to attack"


def test_the_rulebooks_sample_card_falls_to_any_attack():
    sample = card("Windrunner").fighter
    assert (sample.attack, sample.defence, sample.counter, sample.dice) == (6, 0, 0, 2)
    assert piles(fight("Bulwark", "Windrunner"), 1)[0] == ["Elf Queen"]


def test_the_sample_card_counters_with_2_to_8_once_it_is_helped():
    def counterattack(dice):
        game = table(
            "Orc King, Shaman; -; -; -",
            {"piles": "Elf Queen, Windrunner; -; -; -"},
            "Human Queen; -; -; -",
            {"piles": "Dwarf King; -; -; -", "strategy": "Shield Wall, Pit Trap"},
            teams=True,
        )
        play(game, "attack elves 1 with orcs 1; play Shield Wall; play Pit Trap")
        # Defence 0 + 3 + 1 now stops attack 3. Pit Trap also adds 3 to the dice.
        return play(game, f"> {dice}").state.fight.counterattack - 3

    rolls = product("1234", repeat=2)
    assert {counterattack(",".join(dice)) for dice in rolls} == {2, 3, 4, 5, 6, 7, 8}


def test_a_die_shows_1_to_4():
    with pytest.raises(kl.KaijulabError, match="1, 2, 3 or 4"):
        fight("Impaler", "Ranger", "> 5, 1")


def test_survivors_carry_no_wounds():
    game = fight("Impaler", "Ranger", "> 1, 2; attack orcs 1 with elves 1")
    assert (game.state.fight.attack, game.state.fight.defence) == (5, 6)


def test_the_narration_gives_the_working():
    assert fight("Impaler", "Sentinel", "> 3").narration() == [
        "Ana attacks Ben's pile 1: Impaler against Sentinel.",
        "Attack 4 falls short of defence 7.",
        "Ben rolls 3.",
        "Counterattack 3 + 2 = 5 falls short of defence 6. "
        "Both survive: attack 4 against counterattack 5.",
        "Ana takes 1 damage token: 1 of 3.",
    ]


def test_an_animal_cannot_attack():
    game = table("Orc King, Direwolf; Grunt; -; -", "Elf Queen; -; -; -")
    assert legal(game) == {"attack elves 1 with orcs 2"}
    assert refused(game, "attack elves 1 with orcs 1") == "animals"
    assert refused(game, "discard orcs 1") == "no-attacker"


def test_with_only_animals_on_top_one_is_discarded_and_earns_nobody_a_card():
    game = table("Orc King, Direwolf; Direwolf; -; -", "Elf Queen; -; -; -")
    assert legal(game) == {"discard orcs 1", "discard orcs 2"}
    assert refused(game, "pass") == "no-attacker"
    play(game, "discard orcs 2")
    assert (piles(game, 0)[1], tokens(game), game.to_move) == ([], (0, 0), 1)


def test_the_rival_picks_the_discard_for_a_third_token_and_the_tokens_go_back():
    game = table(
        {"piles": "Orc King, Impaler; Shaman, Ogre; -; -", "tokens": 2},
        "Elf Queen, Herald; -; -; -",
    )
    play(game, "attack elves 1 with orcs 1")
    assert (game.to_move, legal(game)) == (1, {"discard orcs 1", "discard orcs 2"})
    assert game.seen_by(1).state.armies[0].piles[1][-1].card == "unknown"
    assert refused(game, "discard elves 1") == "third-token"
    play(game, "discard orcs 2")
    assert (piles(game, 0)[1], tokens(game), game.to_move) == (["Shaman"], (0, 0), 1)


def test_an_animals_owner_picks_when_it_causes_the_third_token():
    game = fight("Ogre", "Deer", ana={"tokens": 2})
    assert game.state.status() == "Ben to pick a card for Ana to discard"


def test_tokens_past_the_third_are_lost():
    game = table(
        {"race": "dwarves", "piles": "Dwarf King; -; -; -", "strategy": "Cave-in"},
        {"piles": "Elf Queen, Herald; -; -; -", "tokens": 2},
    )
    assert tokens(play(game, "play Cave-in on elves; discard elves 1")) == (0, 0)


def test_a_protected_last_row_card_cannot_be_picked():
    game = table(
        {"piles": "Orc King; Shaman, Impaler; -; -", "tokens": 2, **RESERVES[0]},
        {"piles": "Elf Queen, Herald; -; -; -", **RESERVES[1]},
    )
    assert legal(play(game, "attack elves 1 with orcs 2")) == {"discard orcs 2"}
    assert refused(game, "discard orcs 1") == "token-limits"


def test_with_nothing_to_pick_the_tokens_just_go_back():
    game = table(
        {"piles": "Orc King; Impaler; -; -", "tokens": 2, **RESERVES[0]},
        {"piles": "Elf Queen, Herald; -; -; -", **RESERVES[1]},
    )
    play(game, "attack elves 1 with orcs 2")
    assert (tokens(game), game.scores, game.state.status()) == ((0, 0), (6, 6), "Ben to attack")


def both_reach_three():
    game = table(
        {"piles": "Orc King; Shaman, Impaler; -; -", "tokens": 2},
        {"piles": "Elf Queen; Herald, Ranger; -; -", "tokens": 2},
    )
    return play(game, "attack elves 2 with orcs 2; > 2, 2")


def test_when_both_reach_three_the_attacker_picks_first():
    game = both_reach_three()
    assert (tokens(game), game.to_move) == ((3, 3), 0)
    assert play(game, "discard elves 2; discard orcs 1").winners == (1,)


def test_there_is_no_double_knockout():
    assert play(both_reach_three(), "discard elves 1").winners == (0,)


def test_emptying_a_pile_by_attack_draws_a_strategy_card():
    game = table("Orc King, Ogre; -; -; -", "Elf Queen; Archer; -; -")
    play(game, "attack elves 2 with orcs 1; > Snarl")
    assert game.state.armies[0].strategy == ("Snarl",)


def test_emptying_a_pile_by_tokens_draws_for_whoever_picked():
    game = table({"piles": "Orc King; Impaler; -; -", "tokens": 2}, "Elf Queen, Herald; -; -; -")
    play(game, "attack elves 1 with orcs 2; discard orcs 2; > Mist")
    assert [army.strategy for army in game.state.armies] == [(), ("Mist",)]


def test_emptying_a_pile_by_counterattack_draws_nothing():
    game = table("Orc King; Grunt; -; -", "Elf Queen, Herald; -; -; -")
    play(game, "attack elves 1 with orcs 2")
    assert (piles(game, 0)[1], game.state.status()) == ([], "Ben to attack")


@pytest.mark.parametrize(
    ("early_draws", "status"), [(False, "Ben to attack"), (True, "waiting for Strategy for Ana")]
)
def test_uncovering_a_last_row_card_draws_only_with_early_draws(early_draws, status):
    game = table("Orc King, Ogre; -; -; -", "Elf Queen, Archer; -; -; -", early_draws=early_draws)
    assert play(game, "attack elves 1 with orcs 1").state.status() == status


def test_used_cards_are_reshuffled_only_when_a_draw_finds_the_deck_empty():
    game = table(
        {"piles": "Orc King, Ogre; -; -; -", "strategy": "War Cry", "used": "rest"},
        "Elf Queen; Archer; -; -",
    )
    army = play(game, "play War Cry on elves").state.armies[0]
    assert (len(army.strategy), len(army.deck), len(army.used)) == (0, 0, 12)
    army = play(game, "attack elves 2 with orcs 1; > War Cry").state.armies[0]
    assert (len(army.strategy), len(army.deck), len(army.used)) == (1, 11, 0)
