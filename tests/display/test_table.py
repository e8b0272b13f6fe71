import os
from random import Random

import pytest

import kaijulab as kl
from kaijulab.display import autosave
from tests.display.page import Page, elements
from tests.games.rarrr.positions import battle, play

# Sorted, so that card 0 is electric 1 and card 6 is toxic 3.
HAND = "electric 1 3, fire 1 2, toxic 1 2 3"


def duel(seats=("you", "greedy"), pace=1, **more):
    return Page(kl.play(battle(HAND, "electric 2 3, radioactive 3", **more), seats, pace=pace))


def first_move(page):
    return page.click(page.values("data-move")[0])


def test_a_set_shows_its_arithmetic_while_it_is_built_and_the_game_waits():
    page = duel().click("card 0", "card 1")
    assert "(1 + 3) × 2 cards = 8" in page.text("tray")
    page.click("card 6", "boost 1")
    assert "(3 + Boost 2) × 1 card = 5" in page.text("tray")
    assert page.widget.game.history == []
    page.click("set electric 1 3; set toxic 3; boost 2; bid")
    assert page.widget.game.state.lead == 13


def test_a_boost_moves_with_the_chosen_set_and_leaves_with_its_last_card():
    page = duel().click("card 0", "card 6", "set electric", "boost 0", "boost 2")
    assert "set electric 1; boost 3; set toxic 3; bid" in page.values("data-move")
    assert "set toxic 3; bid" in page.click("card 0").values("data-move")


def test_a_card_can_be_put_face_down():
    page = duel(options=["face_down"]).click("card 6", "hide toxic", "card 2", "card 3")
    assert "(3 + 0) × 2 cards = 6" in page.text("tray")
    page.click("set toxic 3; face-down fire 1; set fire 2; bid")
    assert page.widget.game.state.lead == 8


@pytest.mark.parametrize(
    ("clicks", "said"),
    [
        (
            ["card 2", "card 3"],
            "1 Fire icon, so the set can hold 1 card, not 2. Icons limit a set.",
        ),
        (["boost 0"], "Choose the cards of a set first"),
        (["bid"], "A bid needs at least one set"),
    ],
)
def test_a_refused_click_gives_the_numbers_and_the_rule(clicks, said):
    assert said in duel().click(*clicks).text("notice")


def test_a_bid_that_is_short_says_by_how_much():
    game = play(battle(HAND, "electric 2 3", angriest="Ben"), "set electric 2 3; bid")
    page = Page(kl.play(game, ["you", "greedy"])).click("card 6", "bid")
    assert "3 does not beat Ben's 10: the bid needs at least 8 more." in page.text("notice")


def test_a_stale_click_is_dropped():
    page = Page(kl.play("rarrr", ["you", "you"], seed=1)).click("uncover")
    revision, move = page.widget.frame["revision"], page.values("data-move")[0]
    page.send("move", move, revision).send("move", move, revision)
    assert (len(page.widget.game.history), page.text("notice")) == (1, "")


def test_bots_wait_for_a_tick_and_cannot_be_played_for():
    page = duel().click("pass")
    assert (page.widget.game.to_move, page.widget.frame["tick"]) == (1, 1)
    assert "Wait" in page.send("move", "pass").text("notice")
    assert page.send("tick").widget.game.scores == (0, 4)


def test_a_persons_only_option_is_played_for_them():
    game = play(battle("", "electric 2 3", angriest="Ben"), "set electric 2; bid")
    page = Page(kl.play(game, ["you", "greedy"]))
    assert "Only one option: pass" in page.text("status")
    assert page.send("tick").widget.game.scores == (0, 4)


def test_only_changed_panels_are_sent():
    assert set(duel().click("card 0").sent[-1]["panels"]) == {"table/tray", "table/seats/0"}


def test_undo_goes_back_over_the_bots_to_before_the_whole_bid():
    page = duel(pace=0)
    before = page.widget.game.state.copy()
    assert any("disabled" in found for found in elements(page.markup("tools")))
    page.click("card 0", "card 2", "set electric 1; set fire 1; bid")
    assert len(page.widget.game.history) > 3
    assert page.click("undo").widget.game.state == before


def test_a_move_from_python_repaints_every_view_and_the_bots_answer():
    from kaijulab.display.show import widget_for

    page = duel()
    onlooker = Page(widget_for(page.widget.game))
    page.widget.game.play("pass")
    assert "Ben destroys Sao Paulo" in page.text("story")
    assert "Ben destroys Sao Paulo" in onlooker.text("story")


def face_up_cards(page):
    return {
        label
        for label in page.values("aria-label")
        if label[-1:].isdigit() and label.split()[0] in ("Electric", "Toxic", "Radioactive", "Fire")
    }


def test_hot_seat_covers_each_hand_until_its_owner_asks():
    page = duel(["you", "you"])
    assert ("Pass the screen to Ana" in page.text(), face_up_cards(page)) == (True, set())
    assert "Toxic 3" in face_up_cards(page.click("uncover"))
    page.click("pass")
    assert ("Pass the screen to Ben" in page.text(), face_up_cards(page)) == (True, set())
    assert face_up_cards(page.click("undo")) == set()
    page.click("uncover", "pass", "uncover")
    assert face_up_cards(page) == {"Electric 2", "Electric 3", "Radioactive 3"}


@pytest.mark.parametrize(("hand", "asked"), [("fire 1", True), ("", False)])
def test_hot_seat_does_not_give_away_that_a_hand_is_too_weak(hand, asked):
    game = play(battle(HAND, hand), "set toxic 3; set fire 2; bid")
    assert ("Pass the screen to Ben" in Page(kl.play(game, ["you", "you"])).text()) == asked


def test_saving_in_mid_game_warns_before_the_log_is_sent():
    page = duel().click("save")
    assert "shows everyone's cards" in page.text("sheet")
    assert "radioactive 3" not in str(page.sent)
    download = page.send("save", "anyway").sent[-2]
    assert kl.Replay.from_text(download["text"]).game_at(0).state == page.widget.game.state
    assert "waits for the game to end" in page.send("replay").text("notice")


def test_a_re_run_cell_offers_the_game_back():
    first = first_move(first_move(Page(kl.play("rarrr", seed=1))))
    for _ in range(2):
        again = Page(kl.play("rarrr", seed=2))
        assert "unfinished game" in again.text("offer")
    assert Page(kl.play("rarrr", ["you", "random"])).text("offer") == ""
    assert again.send("resume", "yes").widget.game.state == first.widget.game.state
    first_move(again)
    (saved,) = autosave.recent()
    assert saved.game.state == again.widget.game.state


def test_a_failed_autosave_is_reported_and_play_goes_on(tmp_path, monkeypatch):
    monkeypatch.setenv("KAIJULAB_HOME", os.devnull)
    page = first_move(Page(kl.play("rarrr", seed=1)))
    assert "Autosave failed" in page.text("notice")
    assert len(first_move(page).widget.game.history) == 4


def test_a_failing_bot_is_shown_and_not_asked_for_ever():
    page = duel(["you", lambda view, moves: 1 / 0]).click("pass").send("tick")
    assert "ZeroDivisionError" in page.text("notice")
    assert page.widget.frame["tick"] is None


def test_names_stay_text():
    names = ["<img src=x onerror=alert(1)>", '"><script>']
    page = Page(kl.play("rarrr", ["you", "you"], names=names, seed=1))
    for markup in page.markup(), page.click("uncover").markup(), page.widget.fallback():
        assert {"img", "script"}.isdisjoint(found["tag"] for found in elements(markup))
    assert names[0] in page.text()


@pytest.mark.parametrize("players", range(2, 7))
def test_a_whole_game_can_be_played_with_what_the_board_offers(players):
    seats, rng = ["you", "you", *["random"] * (players - 2)], Random(players)
    options = {"face_down": True, "resistance": True, "early_cities": players % 2 == 0}
    page = Page(kl.play("rarrr", seats, seed=players, pace=0, **options))
    while not page.widget.game.is_over:
        moves, picks = page.values("data-move"), page.values("data-pick")
        token = rng.choice(moves + picks if moves else ["uncover"])
        page.click(token)
        assert "went wrong" not in page.text("notice")
        assert token in picks or page.text("notice") == ""
    assert "winner" in page.text("cities")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"seats": ["you", "me"]}, "Choose you, greedy, search or random"),
        ({"seats": ["you"]}, "not 1"),
        ({"seats": "you"}, "must be a list"),
        ({"seats": ["you", "you"], "names": ["A", "B", "C"]}, "3 players, but 2 seats"),
        ({"pace": -1}, "from 0 to 60"),
    ],
)
def test_a_bad_table_is_refused(arguments, cause):
    with pytest.raises(kl.SetupError, match=cause):
        kl.play("rarrr", **arguments)
