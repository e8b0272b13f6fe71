"""The exact odds, against what the real engines do over many seeds."""

import re
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

import kaijulab as kl
from kaijulab import odds
from kaijulab.games.kaijus_from_space.human_turn import HumansAct
from kaijulab.games.rarrr import set_power
from kaijulab.odds import Distribution, simulated
from kaijulab.odds.fit import goodness_of_fit
from tests.games.arrr import positions as arrr
from tests.games.kaijus_from_space import positions as kaijus
from tests.games.roar_of_war import positions as war
from tests.games.tokyo_clash import positions as tokyo

GAMES = 1200


def seeded(position, moves, prefer=()):
    """The position on each seed, after these moves and then any preferred one that is legal."""
    for seed in range(GAMES):
        game, waiting = kl.Game(position.start, seed), moves.split("; ")
        while True:
            legal = list(map(str, game.legal_moves()))
            if waiting and waiting[0] in legal:
                game.play(waiting.pop(0))
            elif move := next((m for start in prefer for m in legal if m.startswith(start)), None):
                game.play(move)
            else:
                break
        assert not waiting
        yield game


def assert_fits(outcomes, exact):
    assert goodness_of_fit(Counter(outcomes), exact).p > 0.001


def coin(chance):
    return Distribution({1: chance.numerator, 0: chance.denominator - chance.numerator})


def test_arrr_passes_and_spends_as_calculated():
    position = arrr.table({"crew": "Cannon, Cutlass", "pieces": 3})  # Five dice, needing three.
    games = list(seeded(position, "sail Giant Crab", ["pass", "cheat"]))
    assert_fits([len(game.state.players[0].won) for game in games], coin(odds.dice_test(5, 3, 3)))
    spent = [sum(str(turn.move) == "cheat" for turn in game.history) for game in games]
    assert_fits(spent, odds.pieces_spent(5, 3, 3))


def test_arrr_challenges_end_as_calculated():
    position = arrr.table({"crew": "Cannon", "pieces": 1}, {"crew": "Cutlass", "pieces": 1})
    script = "challenge left; name attack; claim 1 piece; accept; claim 1 piece"
    ends = [game.state.players[0].pieces for game in seeded(position, script, ["pass", "stop"])]
    win, draw, loss = (int(chance * 3**5) for chance in odds.challenge(3, 2))
    assert_fits(ends, Distribution({2: win, 1: draw, 0: loss}))


def test_roar_of_war_counterattacks_kill_as_calculated():
    position, attack = war.duel("Grunt", "Sentinel")  # A defence of 5, against 2 + d4.
    fell = [len(game.state.armies[0].piles[0]) == 1 for game in seeded(position, attack, ["hold"])]
    assert_fits(map(int, fell), coin(odds.counterattack(dice=1, bonus=2, defence=5)))


def test_tokyo_clash_trophies_are_as_calculated():
    position = tokyo.table(tokyo.seat("Godzilla", "F4", "Tail Slide"), tokyo.seat("Megalon", "F4"))
    games = seeded(position, "play Tail Slide; hit Megalon", ["take"])
    crown = position.scores[0]
    assert_fits([g.scores[0] - crown for g in games], odds.trophy(odds.kaiju_deck("megalon"), 3))


def test_rarrr_deals_hands_that_bid_as_calculated():
    limits, bids = {"electric": 3, "toxic": 6, "radioactive": 2, "fire": 1}, []
    for seed in range(GAMES // 4):
        game, rng = kl.new_game("rarrr", 2, seed), Random(seed)
        while not (
            deals := [
                o.values for t in game.history[-1:] for o in t.outcomes if len(o.values) == 12
            ]
        ):
            game.play(rng.choice(game.legal_moves()))
        for hand in deals:
            suits = {
                kind: sorted(int(c[-1]) for c in hand if c.startswith(kind)) for kind in limits
            }
            bids.append(sum(set_power(suits[kind][-most:]) for kind, most in limits.items()))
    assert_fits(bids, odds.best_bid(tuple(limits.values())))


def test_kaijus_fall_to_shared_dice_as_calculated(tmp_path):
    text = kl.new_game("kaijus_from_space").setup.pack.text
    dials = f"city = {[['shot', 'shot']] * 10}\ndefenders = {[['barrage']] * 10}\n"
    (tmp_path / "siege.toml").write_text(
        re.sub(r"(?s)\ncity = .*?\n\n", f"\n{dials}\n", text, count=1), "utf-8"
    )
    team = kaijus.seat(kaiju="Nibbles"), kaijus.seat(kaiju="Voltail")
    start, lasted = kaijus.table(*team, options={"pack": tmp_path / "siege.toml"}).state, []
    for seed in range(GAMES):
        state, rng, rounds = start.copy(), Random(seed), 0
        while min(kaiju.damage for kaiju in state.kaijus) < 12:  # Only the humans take turns.
            state.steps[:] = [HumansAct("defenders"), HumansAct("city")]
            state.settle()
            state.roll_on(rng)
            while state.steps:
                state.apply(state.legal_moves()[0])
                state.roll_on(rng)
            rounds += 1
        lasted.append(rounds)
    assert_fits(lasted, odds.rounds_to_defeat([(2, 5), (5, 6)]))


def edited(game, old, new, folder):
    text = kl.new_game(game).setup.pack.text
    assert old in text
    (folder / "mine.toml").write_text(text.replace(old, new), "utf-8")
    return folder / "mine.toml"


def test_a_second_jolly_makes_five_dice_an_even_bet(tmp_path):
    pack = edited("arrr", '"jolly", "blank"', '"jolly", "jolly"', tmp_path)
    assert odds.dice_test(5, 3, pack=pack) == Fraction(1, 2)
    assert simulated.dice_test(5, 3, pack=pack, seed=1).value == pytest.approx(0.5, abs=0.02)


def test_an_uneven_die_asks_for_the_stat(tmp_path):
    pack = edited("arrr", '"jolly", "blank"', '"jolly", "wits"', tmp_path)
    with pytest.raises(kl.KaijulabError, match="uneven"):
        odds.challenge(2, 2, pack=pack)
    assert odds.die_success(pack, "Wits") == Fraction(1, 2)


def test_a_pack_of_only_threes_has_one_best_bid_for_one_card(tmp_path):
    pack = edited("rarrr", "1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2,", "3, " * 12, tmp_path)
    assert dict(odds.best_bid((1, 1, 1, 1), hand=1, pack=pack)) == {3: 1}
