"""Challenges: who may, the stakes, refusal, cheating and draws."""

import pytest

import kaijulab as kl
from tests.games.arrr.positions import NAMES, legal, own_pack, pieces, refused, run, table

ANA = {"crew": "Cannon", "pieces": 5, "won": "Black Pearl"}
BEN = {"crew": "Cutlass, Parrot, Riggers", "pieces": 6, "won": "Torn Map, Maelstrom"}
FOUR_FOR_THREE = "challenge left; name attack; claim 4 pieces; accept; claim 3 pieces"


@pytest.mark.parametrize(
    ("ana", "ben", "rule"),
    [
        ({"crew": "Cannon", "pieces": 0, "won": "Maelstrom"}, "Parrot", "challenge"),
        ({}, "Parrot", "challenge"),
        ("Cannon", {"crew": "Parrot", "pieces": 0}, "duel-order"),
    ],
)
def test_both_sides_need_crew_and_something_to_stake(ana, ben, rule):
    assert refused(table(ana, ben), "challenge left") == rule


def test_a_collection_card_alone_is_enough_to_challenge_with():
    assert "challenge left" in legal(table({**ANA, "pieces": 0}, BEN))


def test_a_stake_is_up_to_four_pieces_or_a_collection_card_and_never_fame():
    game = run(table(ANA, BEN), "challenge left; name wits")
    counts = ["claim 1 piece", "claim 2 pieces", "claim 3 pieces", "claim 4 pieces"]
    assert legal(game) == [*counts, "claim Torn Map"]
    assert refused(game, "claim Maelstrom") == "fame"
    assert refused(game, "claim 5 pieces") == "challenge"


@pytest.mark.parametrize(
    ("dice", "after"),
    [(">AJ-; >A-; stop", [9, 2]), (">---; >A-; stop", [2, 9]), (">A--; >J-; stop; stop", [5, 6])],
)
def test_more_successes_takes_both_stakes_and_a_draw_returns_them(dice, after):
    game = run(table(ANA, BEN), FOUR_FOR_THREE)
    assert pieces(game) == [2, 2]
    assert pieces(run(game, dice)) == after


def test_a_collection_card_changes_hands():
    script = (
        "challenge left; name attack; claim Torn Map; accept; claim Black Pearl; >A--; >--; stop"
    )
    ana, ben = run(table(ANA, BEN), script).state.players
    assert (sorted(ana.won), ben.won) == (["Black Pearl", "Torn Map"], ("Maelstrom",))


def test_both_sides_cheat_in_turn_but_not_with_their_stakes():
    game = run(table(ANA, BEN), f"{FOUR_FOR_THREE}; >A--; >A-")
    order = []
    for dice in "--", "J-", "AJ", "--":
        order.append(game.to_move)
        run(game, f"cheat; >{dice}")
    assert order == [0, 1, 0, 1]
    assert pieces(game) == [7, 0]  # Ben, behind by 3 to 2, had only his stake left.


def test_a_refusal_costs_two_equipped_cards_and_the_reserve_pays_a_piece():
    game = run(table(ANA, BEN), "challenge left; name attack; claim 4 pieces; refuse")
    ana, ben = run(game, "take Riggers; take Parrot").state.players
    assert (ana.crew_held, ana.crew, ben.crew) == (("Parrot", "Riggers"), ("Cannon",), ("Cutlass",))
    assert pieces(game) == [6, 6]
    assert game.public_view().state.players[0].crew_held == ("Parrot", "Riggers")


def test_the_challenger_need_not_take_any_card():
    game = run(table(ANA, BEN), "challenge left; name attack; claim 1 piece; refuse; take nothing")
    assert (game.state.active, len(game.state.players[1].crew)) == (1, 3)


def test_the_defender_is_in_turn_for_abilities_and_as_a_target():
    game = table(ANA, {**BEN, "crew": "Gunner Greta"}, {"hand": "Fog Bank"})
    run(game, f"{FOUR_FOR_THREE}; play Fog Bank on defender; >A--; >-; use Gunner Greta; >AA; stop")
    assert pieces(game) == [2, 9, 2]


def test_a_flash_event_can_fall_on_the_challenger_but_not_the_defender():
    game = table({**ANA, "hand": "Rogue Wave"}, {**BEN, "hand": "Leaky Chest"})
    run(game, "challenge left; name attack; claim 1 piece")
    assert (game.to_move, legal(game)) == (1, ["play Leaky Chest", "pass"])


NARROW_ESCAPE = 'on = "friend", does = [{ do = "cancel", to = "penalty" }, { do = "gain" }]'


def test_a_defender_stakes_no_more_pieces_than_are_left(tmp_path):
    costly = 'does = [{ do = "cancel", to = "event" }, { do = "lose", pieces = 2 }]'
    seats = [
        {"crew": "Cannon"},
        {"crew": "Cutlass", "pieces": 3, "hand": "Narrow Escape"},
        {"hand": "Rogue Wave"},
    ]
    pack = own_pack(tmp_path, NARROW_ESCAPE, costly)
    game = kl.new_game("arrr", NAMES[:3], pack=pack, position={"seats": seats}, recording=True)
    run(game, "challenge left; name attack; claim 3 pieces; play Rogue Wave; play Narrow Escape")
    run(game, "accept; claim 2 pieces; >AAA; >--")
    assert pieces(game) == [2 + 1, 0, 2]  # Ben had 3 - 2 left to lose.


def test_a_pack_may_not_have_a_card_that_steals_from_its_own_player(tmp_path):
    thief = 'on = "rival", does = [{ do = "cancel", to = "event" }, { do = "steal" }]'
    with pytest.raises(kl.PackError, match=r"Narrow Escape.*cannot steal"):
        kl.new_game("arrr", pack=own_pack(tmp_path, NARROW_ESCAPE, thief))
