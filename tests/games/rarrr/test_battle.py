"""Sets, raising, passing and the Angriest Monster."""

import pytest

from tests.games.rarrr.positions import battle, legal, play, refusal, table

HAND = "electric 1 2 3, toxic 1 2, radioactive 3, fire 2"
FACE_DOWN = ["face_down"]


def test_a_boost_joins_the_sum_but_is_not_a_card():
    game = play(battle("radioactive 1 3", ""), "set radioactive 1 3; boost 2; bid")
    assert game.state.lead == (1 + 3 + 2) * 2


def test_each_set_may_carry_one_boost():
    game = play(battle(HAND, ""), "set fire 2; boost 1")
    assert refusal(game, "boost 2") == ("boost", "That set already has Boost 1.")
    play(game, "set toxic 1")
    assert refusal(game, "boost 1") == ("boost", "There is no Boost 1. Left: 2 and 3.")
    assert play(game, "boost 3; bid").state.lead == 3 + 4


def test_a_boost_cannot_stand_alone_or_join_an_earlier_set():
    game = battle(HAND, HAND)
    assert refusal(game, "boost 1")[0] == "boost"
    play(game, "set toxic 1; bid; set fire 2; bid")
    assert refusal(game, "boost 3")[0] == "boost"


def test_boosts_are_lost_even_in_defeat_and_stay_lost_next_round():
    game = battle("toxic 1", "electric 2 2", cities="Sao Paulo")
    play(game, "set toxic 1; boost 2; bid; set electric 2 2; boost 1; bid; pass")
    assert refusal(game, "boost 2") == ("boost", "A Boost never comes back.")
    play(game, "take nothing")
    assert game.state.round == 2
    assert [player.boosts for player in game.state.players] == [(1, 3), (2, 3)]


def test_a_set_needs_cards_from_the_hand():
    assert refusal(battle("toxic 1 2", ""), "set toxic 1 1") == (
        "set-power",
        "The hand lacks toxic 1: it has toxic 1 2.",
    )


def test_a_tie_is_no_raise_and_the_turns_sets_are_judged_together():
    game = play(battle(HAND, HAND), "set radioactive 3; bid; set electric 3")
    assert refusal(game, "bid") == (
        "raise",
        "3 does not beat Ana's 3: the bid needs at least 1 more.",
    )
    assert play(game, "set toxic 1; bid").state.lead == 4


def test_earlier_sets_count_towards_a_raise():
    game = play(battle(HAND, HAND), "set fire 2; bid; set electric 3; bid; set toxic 2; bid")
    assert (game.state.leader, game.state.lead) == (0, 4)


def test_a_set_that_could_never_lead_is_refused_and_so_is_passing_halfway():
    game = play(battle(HAND, {"hand": "electric 1 3", "boosts": ""}), "set radioactive 3; bid")
    assert legal(game) == ["set electric 1 3", "pass"]
    assert refusal(game, "set electric 3") == (
        "raise",
        "After that, the most this bid could reach is 3, which does not beat 3.",
    )
    assert refusal(play(game, "set electric 1 3"), "pass")[0] == "raise"


def test_a_bid_needs_a_set():
    assert refusal(battle(HAND, HAND), "bid") == ("raise", "A bid needs at least one set.")


def test_159_is_no_cap():
    game = battle("toxic 3 3 3 3 3 3, electric 3 3 3, fire 1", "")
    play(game, "set toxic 3 3 3 3 3 3; boost 3; set electric 3 3 3; boost 2; set fire 1; bid")
    assert game.state.lead == 21 * 6 + 11 * 3 + 1 == 160


def test_the_last_player_in_must_still_bid_to_take_the_city():
    game = play(battle(HAND, HAND, "fire 1"), "pass; pass")
    assert (game.to_move, game.scores) == (2, (0, 0, 0))
    assert play(game, "set fire 1; bid").scores == (0, 0, 4)


def test_if_all_pass_the_city_goes_and_the_same_angriest_chooses():
    game = play(battle(HAND, HAND, "fire 1", angriest="Ben"), "pass; pass; pass")
    assert (game.to_move, legal(game)) == (1, ["contest Paris", "contest Lagos"])
    assert game.state.lost_cities == ("Sao Paulo",)


def test_a_lone_bidder_becomes_the_angriest():
    game = play(battle(HAND, HAND, "fire 1"), "pass; set fire 2; bid; pass")
    assert (game.state.angriest, game.to_move, game.scores) == (1, 1, (0, 4, 0))


def test_with_several_bidders_the_last_to_pass_becomes_the_angriest():
    game = battle(HAND, HAND, "fire 3", angriest="Ana")
    play(game, "set toxic 1; bid; set fire 2; bid; set fire 3; bid")
    play(game, "pass; take nothing; pass; take nothing")
    assert (game.state.angriest, game.scores) == (1, (0, 0, 4))


def test_passing_is_final_for_the_battle_only():
    game = play(battle(HAND, HAND, HAND), "pass; set toxic 1; bid; set fire 2; bid")
    assert game.to_move == 1
    play(game, "pass; take nothing; contest Paris; pass; pass")
    assert (game.to_move, "set toxic 1" in legal(game)) == (0, True)
    assert [player.level for player in game.state.players] == [0, 0, 0]


def test_a_passer_takes_one_card_the_last_passer_two_and_the_winner_none():
    game = battle("toxic 1 2", "electric 1 1 2", "fire 3 3 3")
    play(game, "set toxic 1 2; bid; set electric 1 1 2; bid; set fire 3 3 3; bid; pass")
    assert legal(game) == ["take back toxic 1", "take back toxic 2", "take nothing"]
    play(game, "take back toxic 2; pass")
    assert refusal(game, "take back fire 3") == (
        "pass",
        "Only electric 1 or electric 2 can be taken back.",
    )
    play(game, "take back electric 2; take back electric 1")
    hands = [player.hand for player in game.state.players]
    assert hands == [("toxic 2",), ("electric 1", "electric 2"), ()]
    assert legal(game) == ["contest Paris", "contest Lagos"]


def test_a_face_down_card_can_be_taken_back_and_stays_secret():
    game = battle("toxic 1, fire 3", "electric 3", options=FACE_DOWN)
    play(game, "set toxic 1; face-down fire 3; bid; set electric 3; bid; pass")
    play(game, "take back fire 3 from toxic; take nothing")
    assert game.state.players[0].hand == ("fire 3",)
    assert "Ana takes back Fire 3." in game.narration(0)
    assert "Ana takes back a face-down card." in game.narration(1)
    assert game.seen_by(1).state.players[0].hand == ("unknown",)


def test_an_angriest_monster_without_cards_still_picks_and_then_must_pass():
    game = table("", HAND)
    assert refusal(game, "contest Rome")[0] == "contest"
    assert (game.to_move, legal(play(game, "contest Lagos"))) == (0, ["pass"])


def test_face_down_cards_need_the_option_and_a_set():
    assert (
        "without face-down" in refusal(play(battle(HAND, ""), "set toxic 1"), "face-down fire 2")[1]
    )
    assert refusal(battle(HAND, "", options=FACE_DOWN), "face-down fire 2")[0] == "face-down"


def test_face_down_cards_differ_in_type_and_count_towards_the_limit():
    game = play(battle(HAND, "", options=FACE_DOWN), "set electric 1 2")
    assert refusal(game, "face-down electric 3")[0] == "face-down"
    assert refusal(play(game, "face-down toxic 1"), "face-down fire 2")[0] == "limit"


def test_a_face_down_card_does_not_use_up_its_own_type():
    game = play(battle(HAND, "", options=FACE_DOWN), "set electric 3; face-down toxic 1")
    assert play(game, "set toxic 2; bid").state.lead == 3 * 2 + 2


def test_resistance_counts_face_down_cards():
    game = battle(HAND, "", options=["face_down", "resistance"], contested="Paris")
    assert game.state.resisted == "radioactive"
    assert refusal(play(game, "set radioactive 3"), "face-down fire 2")[0] == "resistance"


@pytest.mark.parametrize(("options", "allowed"), [([], True), (["resistance"], False)])
def test_resistance_can_ban_a_type(options, allowed):
    game = battle("", "toxic 3", angriest="Ben", options=options)
    assert ("set toxic 3" in legal(game)) == allowed


def test_resistance_never_takes_a_limit_below_0():
    game = battle({"monster": "Go De Wa"}, "fire 1", options=["resistance"])
    assert game.state.players[0].monster.limits[1] == game.state.limits(0)[1] + 1 == 1
    game = battle({"monster": "Go De Ta"}, "fire 1", options=["resistance"])
    assert game.state.players[0].monster.limits[1] == game.state.limits(0)[1] == 0
