"""The table, clicked without a browser."""

from random import Random

import pytest

import kaijulab as kl
from kaijulab.bots import seat_bot
from kaijulab.display.board import sketch
from kaijulab.games import arrr
from kaijulab.games.arrr.lessons.tables import CARDS, table
from tests.display.page import Page, text_of

BEN = {"crew": "Castaways"}


def sit(game):
    return Page(kl.play(game, ["you"] + ["greedy"] * (len(game.names) - 1), pace=0))


def test_a_card_shows_the_exact_chance_without_and_with_cheating():
    page = sit(table({"crew": "Smugglers, Sea Chart"}, BEN, seas="Ruby Eye"))
    assert "21% 62%" in page.text("seas")  # 3 of 5 is 51/243, and 3 of 9 is 12259/19683.


def test_the_cheat_button_says_what_a_piece_buys():
    page = sit(table({"crew": "Cannon"}, BEN, [(0, "AJ-")], seas="Giant Crab"))
    assert "56% to pass; 80% with 2 Pieces" in page.click("sail Giant Crab").text("bar")


def test_a_planned_crew_changes_the_odds_before_anything_is_played():
    game = table({"crew": "Riggers", "hand": "Boarders"}, BEN, seas="Giant Crab", phase="equip")
    page = sit(game)
    assert "Riggers is already your Pack" in page.click("Boarders").text("notice")
    assert "11%" in page.click("Riggers", "Boarders").text("seas")  # 3 of 4 is 9/81.
    assert game.history == []
    page.click("dismiss Riggers; equip Boarders; ready")
    assert game.state.players[0].crew == ("Boarders",)


def test_marked_discards_show_what_will_be_drawn():
    held = "Cannon, Sextant, Parrot, Riggers, Fog Bank, Flotsam"
    page = sit(table({"hand": held}, BEN, seas="Giant Crab", phase="recruit"))
    assert "and draw nothing" in page.text("bar")
    assert "and draw 1 event" in page.click("Parrot").text("bar")


def test_a_closed_card_says_why_when_it_is_tried():
    page = sit(table({"crew": "Cannon"}, BEN, seas="Kraken"))
    assert "sail Kraken" in page.values("data-try")
    assert "needs Courage 2, and you have 0" in page.send("move", "sail Kraken").text("notice")


def offered(page):
    """The first move behind each click, after marking at most one card."""
    found = set(page.values("data-move"))
    for token in page.values("data-pick"):
        if not page.click(token).text("notice"):
            found.update(page.values("data-move"))
            page.click(token)
    return {moves.split(";")[0] for moves in found}


@pytest.mark.parametrize(
    ("players", "options"),
    [(2, {"mode": "swabber"}), (3, {"choose_captains": True}), (4, {"teams": True})],
)
@pytest.mark.parametrize("seeds", [[0], pytest.param(range(1, 9), marks=pytest.mark.slow)])
def test_the_clicks_on_offer_are_exactly_the_legal_moves(players, options, seeds):
    for seed in seeds:
        game, rng = kl.new_game("arrr", players, seed, **options), Random(seed)
        page = sit(game)
        while not game.is_over:
            moves = sorted(map(str, game.legal_moves()))
            assert sorted(offered(page)) == moves
            page.send("move", rng.choice(moves))
        assert "winner" in page.text("seas")


def test_a_person_is_seldom_asked_to_react():
    asked = 0
    for seed in range(4):
        game = kl.new_game("arrr", 4, seed)
        page, bot = sit(game), seat_bot(arrr.RULES, "greedy", "")
        while not game.is_over:
            asked += str(move := bot(game)) == "pass"
            page.send("move", str(move))
    assert asked <= 2 * 4


def test_every_card_draws_itself_with_its_name_and_effect():
    for card in CARDS.all:
        text = text_of(sketch(card).markup)
        assert card.name in text
        assert getattr(card, "effect_text", "") in text


def test_a_row_a_crew_and_a_throw_draw_themselves():
    view = table({"crew": "Boarders, Cannon"}, BEN, seas="Navy Fort, Giant Crab").seen_by(0)
    assert "3→4" in text_of(sketch(view.seas).markup)
    assert "Attack: 7 dice" in sketch(view.crew).markup
    assert sketch(arrr.Throw("wits", ("wits", "jolly", "blank"))).markup.count("is-hit") == 2


def test_the_timelines_follow_damage_and_successes_against_their_expectation():
    game = table({"crew": "Cannon"}, BEN, [(0, "AJ-"), (0, "--")], seas="Giant Crab")
    game.play_all(["sail Giant Crab", "cheat", "stop"])
    rows = game.replay().to_frame().query("move == 3 and seat == 0")
    found = dict(zip(rows.measure, rows.value, strict=True))
    assert (found["successes rolled"], found["successes expected"]) == (2, 1.67)
    assert (found["damage"], found["attack dice"], found["pieces"]) == (1, 0, 1)
