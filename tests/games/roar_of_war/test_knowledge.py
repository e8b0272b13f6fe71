"""What a seat remembers, and the odds that follow from it."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import kaijulab as kl
from kaijulab.bots.simulation import play_out
from kaijulab.games.roar_of_war import card, forecast
from kaijulab.games.roar_of_war.combat import Spot
from kaijulab.games.roar_of_war.knowledge import monarch_chance
from tests.games.roar_of_war.positions import RACES, fight, piles, play, table, tokens

ORCS = "Orc King, Impaler; Grunt; -; -"
ELVES = "Herald, Ranger; Elf Queen; Archer; Sentinel, Deer"


def test_a_rivals_card_is_known_only_once_it_has_fought():
    game = table(ORCS, ELVES, "Human Queen; -; -; -")
    assert piles(game.seen_by(0), 1)[0] == ["unknown", "unknown"]
    play(game, "attack elves 1 with orcs 1; > 1, 1")
    bystander = game.seen_by(2)
    assert piles(bystander, 0)[:2] == [["unknown", "Impaler"], ["unknown"]]
    assert piles(bystander, 1)[0] == ["unknown", "Ranger"]


def test_deployment_and_draws_are_narrated_only_to_their_owner():
    game = kl.new_game("roar_of_war", 2, seed=1, races="orcs elves")
    while not game.state.round:
        game.play(game.legal_moves()[0])
    secrets = "Orc King", *game.state.armies[0].strategy
    assert all(name in " ".join(game.narration(0)) for name in secrets)
    assert not any(name in " ".join(game.narration(1)) for name in secrets)


def test_each_unseen_last_row_card_is_as_likely_to_be_the_monarch():
    game = table(ORCS, ELVES)

    def chances():
        return [monarch_chance(game.seen_by(0).state, Spot("Elves", at)) for at in range(4)]

    assert chances() == [Fraction(1, 4)] * 4
    play(game, "attack elves 3 with orcs 2; > Snarl")
    assert chances() == [Fraction(1, 3), Fraction(1, 3), 0, Fraction(1, 3)]


def test_samples_hide_the_monarch_evenly_and_only_in_the_last_row():
    view = table(ORCS, ELVES).seen_by(0)
    found = Counter(
        (at, pile.index("Elf Queen"))
        for seed in range(400)
        for at, pile in enumerate(piles(view.sample(seed), 1))
        if "Elf Queen" in pile
    )
    assert set(found) == {(at, 0) for at in range(4)}
    assert all(70 < count < 130 for count in found.values())


def test_the_odds_against_a_pile_average_over_the_unseen_cards():
    state, grunt = table(ORCS, ELVES).seen_by(0).state, card("Grunt").fighter
    # Attack 5 beats the Ranger, the Archer and the Deer. The Herald's 5 always fells the
    # Grunt, and the Sentinel's 2 + d4 does half the time. A covering card is no monarch.
    covered = forecast.against_pile(state, grunt, Spot("Elves", 0))
    assert (covered.wins, covered.falls) == (Fraction(3, 5), Fraction(3, 10))
    # One time in four a Last Row card is the Queen, whose 2d4 reach 5 in 10 rolls of 16.
    bare = forecast.against_pile(state, grunt, Spot("Elves", 1))
    assert (bare.wins, bare.falls) == (Fraction(9, 20), Fraction(9, 40) + Fraction(5, 32))


@pytest.mark.parametrize("attacker", ["Impaler", "Grunt", "Berserker", "Ironhide", "Bulwark"])
@pytest.mark.parametrize("defender", ["Ranger", "Sentinel", "Herald", "Deer", "Guard", "Paladin"])
def test_a_forecast_matches_the_fight_played_with_every_roll(attacker, defender):
    start, counts = fight(attacker, defender), [0, 0, 0, 0]
    dice = start.state.chance.count(start.state) if start.state.chance else 0
    for roll in product("1234", repeat=dice):
        game = play(start.copy(), f"> {','.join(roll)}" if roll else "")
        ended = len(piles(game, 1)[0]) == 1, len(piles(game, 0)[0]) == 1, *tokens(game)
        counts = [count + more for count, more in zip(counts, ended, strict=True)]
    expected = tuple(Fraction(count, 4**dice) for count in counts)
    assert forecast.duel(card(attacker).fighter, card(defender).fighter) == expected


def test_an_unrecorded_card_becomes_what_is_turned_up():
    game = table(ORCS, "unknown, unknown; unknown; -; -")
    play(game, "attack elves 1 with orcs 2")
    with pytest.raises(kl.KaijulabError, match="cannot be “Elf Queen”"):
        game.enter("Elf Queen")
    assert play(game, "> Archer").state.armies[1].discards == ("Archer",)


def test_the_timelines_follow_what_is_left():
    game = play(table(ORCS, ELVES), "attack elves 4 with orcs 2")
    frame = game.replay().to_frame(seat=0)
    values = frame.groupby(["measure", "seat"]).value.agg(list).to_dict()
    assert values == {
        ("attack", 0): [6 + 4 + 5] * 2,
        ("attack", 1): [4 + 5 + 7 + 6 + 4] * 2,
        ("defence", 0): [7 + 6 + 5] * 2,
        ("defence", 1): [6 + 5 + 6 + 4 + 7] * 2,
        ("cards", 0): [3, 3],
        ("cards", 1): [6, 5],
        ("tokens", 0): [0, 1],
        ("tokens", 1): [0, 0],
    }


@pytest.mark.parametrize("seed", range(12))
def test_a_game_of_unrecorded_cards_ends_and_its_log_loads(seed):
    unknown = {"piles": "; ".join(["unknown, unknown"] * 4), "strategy": "unknown x2"}
    seat = {"hand": "unknown x24"} if seed % 2 else {**unknown, "hand": "rest"}
    seats = [{"race": race, **seat} for race in RACES[: 2 + seed % 3]]
    game = kl.new_game("roar_of_war", seed=seed, position={"seats": seats})
    play_out(game, ["greedy", *["random"] * (len(seats) - 1)])
    assert game.is_over
    replay = kl.Replay.from_text(game.replay().to_text())
    assert replay.game_at(len(replay)).state.armies == game.state.armies
