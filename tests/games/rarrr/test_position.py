"""Positions set up directly, with and without unrecorded cards."""

import pytest

import kaijulab as kl
from kaijulab.bots.simulation import play_out
from tests.games.rarrr.positions import battle, legal, play, refusal, table


def test_a_battle_can_start_in_the_middle():
    game = battle(
        {"hand": "toxic 3 3", "sets": "electric 1 3"},
        {"passed": True},
        {"sets": "fire 2 3 boost 1 face-down toxic 1; radioactive 1"},
        options=["face_down"],
    )
    assert (game.to_move, game.state.leader, game.state.lead) == (0, 2, 19)
    assert game.state.players[2].boosts == (2, 3)
    play(game, "pass; take back electric 3; take back electric 1")
    assert (game.scores, game.state.angriest) == ((0, 0, 4), 0)


def test_a_draft_can_start_in_the_middle():
    game = table(
        {"hand": "toxic 1 1 1 2 2 2 3 3 3, fire 1", "offer": "fire 2 3"},
        {"hand": "unknown x10", "offer": "electric 1, radioactive 2"},
        phase="draft",
        cities="",
    )
    play(game, "draft fire 3; draft electric 1")
    assert {"fire 3", "radioactive 2"} < set(game.seen_by(0).hand)
    assert len(game.state.cities) == 6


def test_a_round_can_start_before_its_deal():
    game = table("", {"won": "Tokyo"}, phase="draft", round=3, cities="")
    assert (game.state.round, len(game.state.players[0].offer)) == (3, 12)


def test_the_katakana_draft_can_be_set_up():
    seats = [{"monster": "A", "offer": "He Fu De"}, {"monster": "Go", "offer": "unknown " * 3}]
    game = kl.new_game("rarrr", position={"phase": "katakana", "seats": seats}, seed=1)
    play(game, "draft He; draft unknown; draft Ro; draft De; keep He Ro; name Ahero; keep De Zu")
    assert game.seen_by(1).monster.name == "Godezu"


def test_an_unrecorded_card_becomes_what_is_played_from_it():
    game = play(battle("fire 1", "unknown x3"), "pass")
    assert refusal(game, "set electric 1 1 1 1")[0] == "set-power"
    play(game, "set electric 2 3")
    assert game.seen_by(None).state.players[1].hand == ("unknown",)
    assert game.state.deck.bag.count("electric 3") == 5
    frame = game.replay().to_frame().query("seat == 1 and measure == 'power in hand'")
    assert frame.value.isna().all()


def test_an_unrecorded_card_cannot_be_a_seventh_copy():
    game = play(battle("electric 3 3 3 3 3 3", "unknown x3"), "pass")
    assert "set electric 3" not in legal(game)
    assert "set electric 2" in legal(game)


@pytest.mark.parametrize("seed", range(6))
def test_games_with_unrecorded_hands_play_out_save_and_sample(seed):
    game = table("unknown x12", "unknown x5, fire 1", round=3, options=["face_down"] * (seed % 2))
    game.seed = seed
    play_out(game, ["random", "random" if seed > 1 else "greedy"])
    loaded = kl.Replay.from_text(game.replay().to_text())
    assert loaded.game_at(len(loaded)).state == game.state
    middle = loaded.game_at(len(loaded) // 2)
    assert "unknown" not in str(middle.seen_by(None).sample(1).seen_by(None).to_dict())


@pytest.mark.parametrize(
    ("seats", "position", "cause"),
    [
        (["toxic 3 3 3 3", "toxic 3 3 3"], {}, "Ben: No “toxic 3” is left"),
        (["toxic 7", ""], {}, "No “toxic 7” is left"),
        (["poison 1", ""], {}, "“poison 1” is not Power cards"),
        (["unknown x13", ""], {}, "at most 12 cards, not 13"),
        ([{"monster": "He Fu De"}, ""], {}, "one Monster card and 2 Katakana"),
        ([{"monster": "A Mi Re"}, ""], {}, "Re is used twice"),
        ([{"won": "Paris"}, ""], {}, "Paris is used twice"),
        ([{"boosts": "1 1"}, ""], {}, "Boost “1”"),
        ([{"hands": ""}, ""], {}, "no seat field “hands”"),
        ([{"sets": "fire 1"}, ""], {}, "need a contested city"),
        (["", ""], {"round": 4}, "<= 3"),
        (["", ""], {"cities": "Atlantis"}, "no city “Atlantis”"),
        (["", ""], {"angriest": "Zed"}, "Choose Ana or Ben"),
        (["", ""], {"contested": "Rome"}, "no face-up city “Rome”"),
        ([{"sets": "fire 1 1"}, ""], {"contested": "Paris"}, "1 Fire icon"),
        ([{"sets": "fire 1, toxic 1"}, ""], {"contested": "Paris"}, "not one type"),
        ([{"sets": "fire 1"}, {"sets": "toxic 1"}], {"contested": "Paris"}, "same Power Level"),
        ([{"sets": "fire 1"}, {"passed": True}], {"contested": "Paris"}, "already over"),
        (
            [{"sets": "fire 1"}, "", {"sets": "fire 2"}, ""],
            {"contested": "Paris"},
            "has had a turn",
        ),
        ([{"offer": "fire 1"}, ""], {"phase": "draft"}, "add up to 12"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(seats, position, cause):
    with pytest.raises(kl.SetupError, match=cause):
        table(*seats, **position)
