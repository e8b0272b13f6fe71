"""The odds on the board, the greedy bot and the balance of the pack."""

from fractions import Fraction
from itertools import product

import pytest

import kaijulab as kl
from kaijulab.bots import seat_bot
from kaijulab.bots.simulation import play_out
from kaijulab.games.arrr import RULES, forecast
from tests.games.arrr.positions import legal, own_pack, run, table


def by_playing(game):
    """The chance of conquest for one who always cheats, found by playing every hit and miss."""
    state = game.state
    if state.action and state.action.result:
        return Fraction(state.action.result == "conquered")
    if state.decision:
        return by_playing(run(game.copy(), "cheat"))
    return sum(
        Fraction(2 ** dice.count("-"), 3 ** len(dice)) * by_playing(run(game.copy(), f">{dice}"))
        for dice in map("".join, product("J-", repeat=state.chance.dice))
    )


@pytest.mark.parametrize(("pieces", "captain"), [(0, ""), (2, ""), (1, "Madame Mirage")])
def test_the_chance_of_a_voyage_is_what_playing_out_every_throw_gives(pieces, captain):
    ana = {"crew": "Corsairs", "pieces": pieces, "captain": captain}
    game = table(ana, seas="Riddle Rock, Gold Galleon")
    shown = forecast.voyage(game.state, 0, "Gold Galleon", pieces)
    assert 0 < shown == by_playing(run(game, "sail Gold Galleon"))


def test_the_chances_of_a_challenge_count_who_wins_draws():
    plain = table("War Drum", "Disguise").state
    fierce = table({"crew": "War Drum", "permanents": "Fierce Name"}, "Disguise").state
    assert forecast.duel(plain, 0, 1, "attack") == (Fraction(2, 9), Fraction(2, 9))
    assert forecast.duel(fierce, 0, 1, "attack") == (Fraction(7, 9), Fraction(2, 9))


def greedy(game):
    return str(seat_bot(RULES, "greedy", "")(game))


@pytest.mark.parametrize(("dice", "move"), [("NNNN---", "cheat"), ("N------", "stop")])
def test_greedy_cheats_only_when_it_pays(dice, move):
    game = table({"crew": "Riggers, Sextant", "pieces": 3}, seas="Maelstrom", deck=0)
    assert greedy(run(game, f"sail Maelstrom; >{dice}")) == move


def test_greedy_pillages_rather_than_sail_without_hope():
    assert greedy(table("Parrot", seas="Maelstrom")) == "pillage"


def test_greedy_changes_its_crew_to_suit_the_row():
    game = table({"crew": "Boarders", "hand": "Riggers, Sextant"}, seas="Star Map", phase="equip")
    while "ready" in legal(game):
        game.play(greedy(game))
    assert sorted(game.state.players[0].crew) == ["Riggers", "Sextant"]


def wins(seats, games, **options):
    results = kl.simulate("arrr", seats, games, seed=1, **options)
    return results[results.seat == 0].won.mean()


def pillager(view, moves):
    return next((move for move in moves if str(move) == "pillage"), moves[-1])


@pytest.mark.parametrize("mode", ["swabber", "avast", "full"])
@pytest.mark.parametrize("rival", ["random", pillager])
def test_greedy_beats_random_play_and_pillaging_every_turn(rival, mode):
    assert wins(["greedy", rival], 25, mode=mode) >= 0.8


@pytest.mark.slow
def test_no_captain_wins_or_loses_two_duels_in_three():
    shares = {}
    for seed in range(900):
        game = kl.new_game("arrr", 2, seed)
        play_out(game, ["greedy"] * 2)
        for seat, player in enumerate(game.state.players):
            shares.setdefault(player.captain, []).append(seat in game.winners)
    rates = {name: sum(won) / len(won) for name, won in shares.items()}
    assert len(rates) == 9
    assert all(1 / 3 < rate < 2 / 3 for rate in rates.values()), rates


def test_a_pack_with_a_second_jolly_changes_the_odds(tmp_path):
    pack = own_pack(tmp_path, '"jolly", "blank"]', '"jolly", "jolly"]')
    position = {"seas": "Ruby Eye", "seats": [{"crew": "Smugglers, Sea Chart"}, {}]}
    state = kl.new_game("arrr", pack=pack, position=position).state
    assert forecast.voyage(state, 0, "Ruby Eye") == Fraction(1, 2)  # 3 or more of 5 fair coins.


def test_greedy_does_not_aim_a_harmful_event_at_itself(tmp_path):
    pack = own_pack(tmp_path, 'Rogue Wave", when = "flash", on = "rival"', 'Rogue Wave"')
    position = {"seas": "Maelstrom", "seats": [{"crew": "Cannon", "hand": "Rogue Wave"}, {}]}
    game = kl.new_game("arrr", pack=pack, position=position)
    assert "play Rogue Wave" in legal(game)
    assert greedy(game) == "pillage"
