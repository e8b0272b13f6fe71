"""The rulebook's worked examples, with its numbers."""

from collections import Counter

import pytest

import kaijulab as kl
from kaijulab.games import rarrr
from tests.games.rarrr.positions import battle, legal, play, refusal

AHEFU = "electric 1 2 3, toxic 1 1 2 2 3, radioactive 1 3, fire 1 2"
RIVAL = "electric 3 3 3, radioactive 3 3 3, toxic 1"
RAISE_TO_54 = "set electric 3 3 3; set radioactive 3 3 3; bid"
RAISE_TO_71 = "set toxic 1 1 2 2 3; boost 2; set radioactive 1 3; bid"


@pytest.fixture(params=[(), ("resistance",)], ids=["plain", "resistance"])
def facing_54(request):
    game = battle(AHEFU, RIVAL, options=request.param)
    return play(game, f"set electric 1 3; bid; {RAISE_TO_54}")


def test_ahefu_has_3_6_2_and_1_icons():
    monster = battle(AHEFU, RIVAL).seen_by(0).monster
    assert (monster.name, monster.limits) == ("Ahefu", (3, 6, 2, 1))


def test_electric_1_and_3_open_at_8():
    game = play(battle(AHEFU, RIVAL), "set electric 1 3; bid")
    assert game.seen_by(0).dial.level == 8
    assert game.narration()[0] == "Ana lays Electric: (1 + 3) × 2 cards = 8."


def test_a_third_electric_card_cannot_be_added_later(facing_54):
    assert facing_54.state.lead == 54
    assert refusal(facing_54, "set electric 2")[0] == "one-set"


def test_55_and_8_more_make_71_and_take_4_points(facing_54):
    play(facing_54, RAISE_TO_71)
    assert facing_54.narration()[-1] == "Ana bids 8 + 55 + 8 = 71, over 54."
    play(facing_54, "pass; take nothing")
    assert facing_54.scores == (4, 0)
    assert facing_54.state.players[0].cities == ("Sao Paulo",)


def test_after_71_only_one_fire_card_remains():
    game = battle(AHEFU, "electric 3 3 3, radioactive 3 3 3, fire 2 3, toxic 1")
    play(game, f"set electric 1 3; bid; {RAISE_TO_54}; {RAISE_TO_71}")
    play(game, "set fire 2 3; boost 3; set toxic 1; boost 1; bid")
    assert game.state.lead == 72
    assert legal(game) == ["set fire 1", "set fire 2", "pass"]
    assert refusal(game, "set fire 1 2") == (
        "limit",
        "Ahefu has 1 Fire icon, so the set can hold 1 card, not 2.",
    )


def test_3_and_2_with_two_cards_face_down_make_20():
    game = battle("toxic 2 3, fire 1 3", "", options=["face_down"])
    play(game, "set toxic 2 3; face-down fire 1; face-down fire 3; bid")
    assert game.state.lead == 20 == rarrr.set_power([3, 2], boost=0, face_down=2)


def test_sao_paulo_lowers_a_toxic_limit_of_6_to_5():
    six = "toxic 1 1 2 2 3 3"
    assert f"set {six}" in legal(battle(six, ""))
    resisted = battle(six, "", options=["resistance"])
    assert "set toxic 1 2 2 3 3" in legal(resisted)
    assert refusal(resisted, f"set {six}") == (
        "resistance",
        "Ahefu has 6 Toxic icons and Sao Paulo resists Toxic, so the set can hold 5 cards, not 6.",
    )


def test_go_fu_and_de_spell_six_names_with_the_same_radioactive_lean():
    game = kl.new_game("rarrr", ["Ana", "Ben"], recording=True)
    for outcome in ["Ana", "Go, A", "Fu De Ro", "He Zu Ri"]:
        game.enter(outcome)
    play(game, "draft Fu; draft He; draft Zu; draft Ro; keep De Fu")
    names = {"Gofude", "Godefu", "Fugode", "Fudego", "Degofu", "Defugo"}
    assert set(legal(game)) == {f"name {name}" for name in names}
    for name in names:
        monster = play(game.copy(), f"name {name}").seen_by(0).monster
        assert (monster.name, monster.limits) == (name, (1, 2, 7, 2))


@pytest.mark.parametrize(
    ("level", "wheels"),
    [(0, (0, 0, 0)), (155, (0, 15, 5)), (159, (0, 15, 9)), (160, (100, 6, 0)), (260, (200, 6, 0))],
)
def test_the_dial_shows_up_to_159_and_then_adds_100(level, wheels):
    assert rarrr.Dial(level).wheels == wheels


def test_the_stand_in_pack_has_the_rulebooks_components():
    cards = kl.new_game("rarrr").state.cards
    assert (len(cards.monsters), len(cards.katakana), len(cards.cities)) == (12, 24, 24)
    assert cards.boosts == (1, 2, 3)
    assert list(Counter(cards.power_deck.bag).values()) == [6] * 12
    assert {sum(card.icons) for card in cards.syllables.values()} == {4}
    assert list(Counter(city.group for city in cards.cities).values()) == [4] * 6
    assert (cards.city["Sao Paulo"].points, cards.city["Sao Paulo"].resists) == (4, "toxic")


def test_the_stand_in_pack_favours_no_type():
    cards = kl.new_game("rarrr").state.cards
    for deck, icons in [(cards.monsters, 12), (cards.katakana, 24)]:
        assert [sum(column) for column in zip(*(c.icons for c in deck), strict=True)] == [icons] * 4
    assert list(Counter(city.resists for city in cards.cities).values()) == [6] * 4
