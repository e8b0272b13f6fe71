"""Knockouts with three or four players, and team battles."""

import pytest

import kaijulab as kl
from tests.games.roar_of_war.positions import legal, piles, play, refused, table, tokens

ORCS, ELVES = "Orc King, Ogre; -; -; -", "Elf Queen; Herald, Archer; -; -"
HUMANS, DWARVES = "Human Queen, Soldier; Lancer; -; -", "Dwarf King, Goat; Miner; Brewer; -"
OUT = {"out": True}


def teams(orcs=ORCS, elves=ELVES, humans=HUMANS, dwarves=DWARVES, **options):
    return table(orcs, elves, humans, dwarves, teams=True, **options)


def test_the_last_monarch_wins():
    assert play(table(ORCS, ELVES), "attack elves 1 with orcs 1").winners == (0,)


def test_a_knocked_out_player_loses_everything_and_is_skipped():
    game = table(ORCS, {"piles": ELVES, "tokens": 2}, HUMANS)
    play(game, "attack elves 1 with orcs 1; > Snarl")
    assert (game.is_over, game.to_move) == (False, 2)
    assert (piles(game, 1), tokens(game), game.scores) == ([[]] * 4, (0, 0, 0), (2, 0, 3))
    assert refused(game, "attack elves 2 with humans 1") == "knocked-out"


def test_a_fallen_holders_token_goes_to_the_next_survivor():
    game = table(
        {"piles": "Orc King, Ironhide; -; -; -", "hand": "Grunt x3, Ogre", "strategy": "Spite"},
        {"piles": "Elf Queen; -; -; -", "hand": "Ranger x3, Deer"},
        {"piles": HUMANS, "hand": "Pikeman x3, Horse"},
        turn="Ben",
    )
    play(game, "attack orcs 1 with elves 1; hold; play Spite; > 4")
    assert (game.state.holder, game.to_move, game.state.is_protected) == (2, 2, True)
    play(game, "attack orcs 1 with humans 2; attack humans 1 with orcs 1; > 1")
    for card in ["Grunt", "Grunt", "Grunt", "Ogre", "Pikeman", "Pikeman", "Pikeman", "Horse"]:
        game.play(f"place {card} on {game.state.decision.pile + 1}")
    assert (game.state.is_protected, game.to_move) == (False, 2)


def test_a_team_battle_needs_four():
    with pytest.raises(kl.SetupError, match="needs 4 players, not 3"):
        kl.new_game("roar_of_war", 3, teams=True)


def test_a_team_wins_together_when_both_rival_monarchs_have_fallen():
    game = teams(humans=OUT, dwarves=OUT)
    assert play(game, "attack elves 1 with orcs 1").winners == (0, 2)


def test_a_borrowed_attacker_is_its_owners_to_lose():
    game = play(teams(), "attack dwarves 3 with humans 1")
    assert (piles(game, 2)[0], game.to_move) == (["Human Queen"], 1)


def test_the_borrower_takes_the_token_and_the_draw():
    assert tokens(play(teams(), "attack dwarves 1 with humans 1")) == (1, 0, 0, 0)
    game = play(teams(), "attack dwarves 2 with humans 2; > Snarl")
    assert game.state.armies[0].strategy == ("Snarl",)


def test_borrowing_is_optional_and_only_from_a_partner():
    game = teams(orcs="Orc King, Direwolf; -; -; -")
    assert {"discard orcs 1", "attack elves 1 with humans 2"} <= legal(game)
    assert refused(game, "attack elves 1 with dwarves 2") == "attack"


def test_a_partner_may_be_attacked_but_clearing_their_pile_earns_nothing():
    game = play(teams(), "attack humans 2 with orcs 1")
    assert (piles(game, 2)[1], game.state.status()) == ([], "Ben to attack")


def test_partners_share_strategy_cards():
    game = teams(humans={"piles": HUMANS, "strategy": "Charge"})
    play(game, "attack elves 2 with orcs 1")
    assert game.seen_by(2).is_asked
    assert play(game, "play Charge").state.fight.attack == 10
    assert game.state.armies[2].used == ("Charge",)


def test_partners_see_each_others_cards_and_rivals_do_not():
    assert piles(teams().seen_by(0), 2)[1] == ["Lancer"]
    assert piles(teams().seen_by(1), 2)[1] == ["unknown"]


def test_a_fallen_partners_cards_cannot_be_used():
    game = teams(elves="Elf Queen; -; -; -", humans=OUT)
    assert refused(game, "attack elves 1 with humans 1") == "partners"
    assert refused(game, "play Spies on elves") == "partners"


@pytest.mark.parametrize(("skip_fallen", "after_ben"), [(False, 0), (True, 3)])
def test_a_lone_survivor_takes_both_turns_unless_the_fallen_are_skipped(skip_fallen, after_ben):
    game = teams(orcs="Orc King, Ogre; Shaman, Direwolf; -; -", humans=OUT, skip_fallen=skip_fallen)
    play(game, "attack dwarves 1 with orcs 1; attack orcs 2 with elves 2")
    assert game.to_move == after_ben
