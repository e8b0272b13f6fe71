"""Drafts, rounds and scoring."""

from collections import Counter

import pytest

import kaijulab as kl
from kaijulab.bots.simulation import play_out
from kaijulab.games import rarrr
from tests.games.rarrr.positions import battle, legal, play, refusal, table


def katakana_draft():
    game = kl.new_game("rarrr", ["Ana", "Ben", "Cy"], recording=True)
    for outcome in ["Cy", "A, Go, Ra", "He Fu De", "Ro Zu Ri", "Ya To Mi"]:
        game.enter(outcome)
    return game


def at_first_power_pick(players, **options):
    game = kl.new_game("rarrr", players, seed=5, **options)
    while game.state.phase != "draft":
        game.play(game.legal_moves()[0])
    return game


def test_katakana_pass_left_and_two_of_three_are_kept():
    game = play(katakana_draft(), "draft He; draft Ro; draft Ya")
    assert [player.offer for player in game.state.players] == [
        ("Mi", "To"),
        ("De", "Fu"),
        ("Ri", "Zu"),
    ]
    assert refusal(game, "draft Fu") == ("draft", "There is no Fu to draft, only Mi and To.")
    play(game, "draft To; draft De; draft Ri")
    assert legal(game) == ["keep He To", "keep He Zu", "keep To Zu"]
    assert refusal(game, "keep He To Zu")[0] == "katakana"
    assert refusal(play(game, "keep Zu He"), "name Aheto")[0] == "name"
    assert play(game, "name He-Zu-A").seen_by(0).monster.name == "Hezua"
    assert game.to_move == 1


def test_picks_are_secret():
    one, other = play(katakana_draft(), "draft He"), play(katakana_draft(), "draft Fu")
    assert one.seen_by(1).to_dict() == other.seen_by(1).to_dict()
    assert one.narration(1) == other.narration(1)


def test_any_seat_may_start_as_the_angriest():
    counts = Counter(kl.new_game("rarrr", 3, seed).state.angriest for seed in range(600))
    assert counts == pytest.approx({0: 200, 1: 200, 2: 200}, abs=45)


@pytest.mark.parametrize("players", [2, 6])
def test_a_power_draft_passes_left_and_gives_12_cards_before_the_cities(players):
    game = at_first_power_pick(players)
    dealt = [player.offer for player in game.state.players]
    assert {len(offer) for offer in dealt} == {12}
    for _ in range(players):
        game.play(game.legal_moves()[0])
    assert game.state.players[1].offer == dealt[0][1:]
    while game.state.phase == "draft":
        assert game.state.cities == ()
        game.play(game.legal_moves()[0])
    assert [len(player.hand) for player in game.state.players] == [12] * players
    assert (len(game.state.cities), game.to_move) == (6, game.state.angriest)


def test_the_cities_can_come_before_the_draft():
    assert len(at_first_power_pick(3, early_cities=True).state.cities) == 6


def test_hands_carry_across_battles_but_not_rounds():
    game = play(battle("toxic 1 2", "fire 1", cities="Sao Paulo, Paris"), "set toxic 1; bid; pass")
    assert game.seen_by(0).hand == ("toxic 2",)
    state = play(game, "contest Paris; pass; pass").state
    assert (state.round, game.seen_by(0).hand) == (2, ())
    assert len(state.deck) + sum(len(player.offer) for player in state.players) == 72


def test_the_round_ends_when_nobody_holds_a_card_and_its_cities_are_lost():
    game = battle("toxic 1", "fire 2")
    play(game, "set toxic 1; bid; set fire 2; bid; pass")
    assert play(game.copy(), "take back toxic 1").state.round == 1
    state = play(game, "take nothing").state
    assert (state.round, state.cities, state.lost_cities) == (2, (), ("Paris", "Lagos"))
    assert {"Paris", "Lagos"}.isdisjoint(state.city_deck.bag)


def test_unplayable_cards_cannot_stall_a_round():
    game = table({"monster": "Go De Ta", "hand": "toxic 3"}, "")
    play(
        game, "contest Paris; pass; pass; contest Lagos; pass; pass; contest Sao Paulo; pass; pass"
    )
    assert game.state.round == 2


def test_a_game_is_three_rounds_and_18_cities():
    game = kl.new_game("rarrr", 4, seed=2)
    play_out(game, ["greedy"] * 4)
    won = sum(len(player.cities) for player in game.state.players)
    assert (game.state.round, won + len(game.state.lost_cities)) == (3, 18)


@pytest.mark.parametrize(
    ("groups", "bonus"),
    [
        *[("", 0), ("a", 0), ("aa", 1), ("aaa", 2), ("aaaa", 2)],
        *[("ab", 1), ("abc", 2), ("abcd", 4), ("abcde", 8), ("abcdef", 8)],
        *[("aab", 2), ("aaabbc", 2 + 1 + 2)],
    ],
)
def test_bonuses_pay_for_each_group_and_once_for_variety(groups, bonus):
    assert rarrr.bonus_points(list(groups)) == bonus


def ending(*won, options=()):
    return table(*({"won": cities} for cities in won), round=3, cities="", options=options)


def test_most_points_win():
    game = ending("Tokyo", "Seoul, Berlin")
    assert (game.scores, game.winners) == ((5, 4), (0,))


def test_a_tie_goes_to_more_cities_and_is_otherwise_shared():
    assert ending("Tokyo", "Seoul, Rome", "Suva").winners == (1,)
    assert "with more cities" in ending("Tokyo", "Seoul, Rome").narration()[-1]
    assert ending("Tokyo", "Suva", "London").winners == (0, 2)


def test_bonuses_count_before_ties_are_broken():
    cities = "Tokyo, Shanghai, Mumbai", "London, Rome, Paris, Berlin", "Cairo, Sydney, Toronto"
    assert ending(*cities).scores == (12, 14, 12)
    game = ending(cities[0], "Seoul, Berlin, Suva, Lima, Toronto", options=["bonus_scoring"])
    assert (game.scores, game.winners) == ((12 + 2, 11 + 8), (1,))
    game = ending("Tokyo, London", "Sydney, Auckland, Suva", options=["bonus_scoring"])
    assert (game.scores, game.winners) == ((10 + 1, 10 + 2), (1,))
