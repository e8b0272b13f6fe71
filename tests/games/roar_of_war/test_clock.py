"""Deployment, the first turn, and reinforcements on the Turn Token's clock."""

from random import Random

import pytest

import kaijulab as kl
from kaijulab.games.roar_of_war import reinforcement_turns
from kaijulab.games.roar_of_war.moves import Attack, Discard, Pass
from kaijulab.games.roar_of_war.placing import LayCard
from kaijulab.games.roar_of_war.turns import TakeTurn, turns_to_reinforcement
from tests.games.roar_of_war.positions import NAMES, legal, piles, play, refused, table

ORCS = "Orc King", "Ironhide", "Ironhide", "Shaman", "Raider", "Grunt", "Direwolf", "Brute"
ELVES = "Herald", "Elf Queen", "Sentinel", "Herald", "Archer", "Deer", "Ranger", "Archer"


def lay(game, cards):
    game.play_all(f"place {card} on {at % 4 + 1}" for at, card in enumerate(cards))
    return game


def new(players=2, **options):
    races = " ".join(["orcs", "elves", "humans", "dwarves"][:players])
    return kl.new_game("roar_of_war", NAMES[:players], races=races, **options)


def deployed():
    return play(lay(new(recording=True), ORCS + ELVES), "> Snarl, Spite; > Mist, Thorns")


def test_deployment_leaves_8_cards_in_play_16_in_hand_and_2_strategy_cards():
    game = deployed()
    assert piles(game, 0) == [
        ["Orc King", "Raider"],
        ["Ironhide", "Grunt"],
        ["Ironhide", "Direwolf"],
        ["Shaman", "Brute"],
    ]
    sizes = [(len(a.hand), len(a.strategy), len(a.deck)) for a in game.state.armies]
    assert sizes == [(16, 2, 10)] * 2


def test_the_monarch_must_be_in_the_last_row():
    game = lay(new(), ORCS[1:4])
    assert legal(game) == {"place Orc King on 4"}
    assert refused(game, "place Grunt on 4") == "deploy"


def test_a_race_has_one_leader():
    game = play(kl.new_game("roar_of_war", 2), "lead dwarves")
    assert legal(game) == {"lead orcs", "lead elves", "lead humans"}
    assert refused(game, "lead dwarves") == "army"


def test_the_highest_roll_takes_the_turn_token_and_starts():
    game = play(deployed(), "> 4, 1; > 3, 3")
    assert (game.to_move, game.state.holder) == (1, 1)


def test_only_those_tied_for_highest_roll_again():
    game = new(3, recording=True)
    while game.state.decision:
        game.play(game.legal_moves()[0])
    play(game, "> Snarl, Spite; > Mist, Thorns; > Charge, Feint; > 4, 3; > 1, 1; > 3, 4")
    assert game.state.status() == "waiting for Starting roll of Ana"
    play(game, "> 1, 2")
    assert game.state.status() == "waiting for Starting roll of Cy"
    assert play(game, "> 2, 2").to_move == 2


def schedule(players, seed):
    """Turns as letters from the starter on; a reinforcement as the token's next holder."""
    game, rng, told, first = new(players, seed=seed), Random(seed), "", None
    while game.state.is_protected:
        decision, before = game.state.decision, game.state.round
        moves = game.legal_moves()
        if isinstance(decision, TakeTurn):
            first = decision.seat if first is None else first
            told += "ABCD"[(decision.seat - first) % players]
            moves = [move for move in moves if isinstance(move, Attack | Discard | Pass)]
        game.play(moves[-1] if not isinstance(decision, LayCard) else rng.choice(moves))
        assert len(game.state.survivors) == players
        if before and game.state.round > before:
            holder = game.state.holder
            told += " | " if holder is None else f" ({'abcd'[(holder - first) % players]}) "
    assert [army.hand for army in game.state.armies] == [()] * players
    return told.strip()


@pytest.mark.parametrize("seed", range(3))
def test_the_rulebooks_two_player_clock(seed):
    assert schedule(2, seed) == "AB (b) ABA (a) BAB (b) ABA |"


def test_the_token_never_changes_the_order_of_turns():
    assert schedule(3, 0) == "ABC (b) ABCA (c) BCAB (a) CABC |"
    assert schedule(4, 0) == "ABCD (b) ABCDA (c) BCDAB (d) CDABC |"


@pytest.mark.parametrize(
    ("players", "turns"), [(2, (2, 5, 8, 11)), (3, (3, 7, 11, 15)), (4, (4, 9, 14, 19))]
)
def test_reinforcement_turns(players, turns):
    assert reinforcement_turns(players) == turns


def test_reinforcement_turns_refuses_other_player_counts():
    with pytest.raises(kl.KaijulabError, match="2, 3 or 4 players"):
        reinforcement_turns(5)


def late(**position):
    """Round 4, with four cards in each hand."""
    return table(
        {"piles": "Orc King; Shaman, Ogre; -; -", "hand": "Grunt x3, Direwolf", "played": True},
        {"piles": "Elf Queen; Herald, Archer; Windrunner; -", "hand": "Ranger x3, Deer"},
        **position,
    )


def test_the_clock_counts_down_to_the_holders_second_turn():
    game = late(token="Ben")
    assert turns_to_reinforcement(game.state) == 3
    play(game, "attack elves 2 with orcs 2")
    assert turns_to_reinforcement(game.state) == 2


def test_reinforcing_puts_one_card_on_every_pile_and_opens_the_last_row():
    game = late(token="Ana")
    assert refused(game, "place Grunt on 2") == "reinforce"
    assert refused(game, "place Ogre on 1") == "reinforce"
    lay(game, ["Grunt", "Direwolf", "Grunt", "Grunt", "Ranger", "Ranger", "Ranger", "Deer"])
    assert piles(game, 1)[2:] == [["Windrunner", "Ranger"], ["Deer"]]
    assert (game.to_move, game.state.holder) == (0, None)
    play(game, "attack elves 3 with orcs 1; attack orcs 2 with elves 1")
    assert "attack elves 3 with orcs 1" in legal(game)


def test_a_last_row_card_may_attack_but_not_be_attacked():
    game = late(token="Ben")
    assert legal(game) == {"attack elves 2 with orcs 1", "attack elves 2 with orcs 2"}
    assert refused(game, "attack elves 3 with orcs 2") == "last-row"
    assert refused(game, "pass") == "no-target"


def test_a_protected_monarch_can_die_to_a_counterattack():
    game = table(
        {"piles": "Orc King, Ironhide; -; -; -", "hand": "Grunt x3, Direwolf", "strategy": "Spite"},
        {"piles": "Elf Queen; -; -; -", "hand": "Ranger x3, Deer"},
        turn="Ben",
    )
    # Attack 7 against defence 8, and 5 + 1 reaches the Queen's 6.
    assert play(game, "attack orcs 1 with elves 1; hold; play Spite; > 1").winners == (0,)


def test_with_an_attacker_and_no_target_the_turn_passes_freely():
    game = table(
        {"piles": "Orc King, Ogre; -; -; -", "hand": "Grunt x3, Direwolf"},
        {"piles": "Elf Queen; Herald; -; -", "hand": "Ranger x3, Deer"},
    )
    assert legal(game) == {"pass"}
    assert (play(game, "pass").to_move, game.scores) == (1, (6, 6))
