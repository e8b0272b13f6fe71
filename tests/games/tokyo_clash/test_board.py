"""The board, through the messages that clicks send."""

from itertools import product
from random import Random

import pytest

import kaijulab as kl
from kaijulab.display.board import sketch
from kaijulab.display.table import Table
from tests.display.page import Page, elements, text_of
from tests.games.tokyo_clash.positions import each, legal, seat, table
from tests.games.tokyo_clash.subject import EVENTS


def sit(game):
    return Page(Table(game, ["you", *["greedy"] * (len(game.names) - 1)], pace=1))


def lit(page):
    return set(page.values("data-preview"))


def label(page, space):
    found = elements(page.markup("tc-spots"))
    return next(each["aria-label"] for each in found if each.get("data-preview") == space)


def clickable(page):
    """Each move that a click plays first, once any card and any other choice has been picked."""
    found = {*page.values("data-move")}
    picks = page.values("data-pick")
    for thing in [pick for pick in picks if pick.startswith("thing")]:
        found.update(page.send("pick", thing).values("data-move"))
    cards = [pick for pick in picks if pick.startswith("card")]
    actions = [pick for pick in picks if pick.startswith("action")]
    for card, action in product(cards, ["", *actions] if actions else []):
        trial = sit(page.widget.game.copy()).send("pick", card)
        found.update((trial.send("pick", action) if action else trial).values("data-move"))
        played = trial.widget.game.history[len(page.widget.game.history) :]
        found.update(str(turn.move) for turn in played[:1])
        trial.widget.close()
    return {moves.split(";")[0] for moves in found}


@pytest.mark.parametrize(
    ("players", "kaiju", "first"), [(2, "megalon", 0), (3, "mothra", 2), (4, "ghidorah", 4)]
)
def test_the_moves_that_can_be_clicked_are_exactly_the_legal_ones(players, kaiju, first):
    events = {"first_event": EVENTS[first], "second_event": EVENTS[first + 1]}
    asked = {}
    for seed in range(6):
        game, rng = kl.new_game("tokyo_clash", players, seed, kaiju=kaiju, **events), Random(seed)
        while not game.is_over:
            kind = type(game.state.decision)
            if game.to_move == 0 and len(game.legal_moves()) > 1 and asked.get(kind, 0) < 4:
                asked[kind] = asked.get(kind, 0) + 1
                assert clickable(sit(game.copy())) == set(legal(game))
            game.play(rng.choice(game.legal_moves()))
    assert len(asked) >= 7


def test_choosing_a_card_lights_its_spaces_and_spends_nothing_until_one_is_clicked():
    game = table(seat("Megalon", "F4", "Cyclone Attack"), seat("Godzilla", "F5"))
    page = sit(game).click("card 0")
    assert (lit(page), game.history) == ({"E3", "E4", "F4", "F5", "G4"}, [])
    assert (label(page, "F5"), label(page, "G4")) == ("move F5, then attack", "move G4")
    page.click("play Cyclone Attack; move F5")
    assert (each(game, "space")[0], each(game, "energy")[0]) == ("F5", 1)


def test_a_throw_previews_all_that_it_would_destroy_and_hit():
    game = table(
        seat("Ghidorah", "F5", "Go For the Throat", energy=3),
        seat("Megalon", "F5"),
        seat("Godzilla", "F9"),
        buildings="offices F8",
        vehicles="tank F6",
    )
    page = sit(game).click("card 0")
    assert label(page, "F9") == (
        "Megalon to F9: destroys Tank and Offices; hits Megalon and Godzilla for 1; +3 Energy"
    )
    assert label(page, "F4") == "Megalon to F4: hits nothing"
    assert "F9" in page.values("data-layer")


@pytest.mark.parametrize(
    ("clicks", "reason"),
    [
        ([("pick", "action move")], "First click the card to discard"),
        ([("pick", "card 1"), ("pick", "action throw")], "No rival or Vehicle shares your space"),
        ([("pick", "card 1"), ("move", "play Stomp; move F5")], "Tower at F5 is a Large Building"),
        ([("pick", "card 0")], "Overhead Slam costs 3 Energy, and you have 2"),
    ],
)
def test_what_cannot_be_done_says_why(clicks, reason):
    game = table(
        seat("Godzilla", "F4", "Overhead Slam, Stomp"), seat("Megalon", "F9"), buildings="tower F5"
    )
    page = sit(game)
    for action, value in clicks:
        assert action == "pick" or value in page.values("data-try")
        page.send(action, value)
    assert (reason in page.text(), game.history) == (True, [])


def test_the_card_played_and_the_reveal_are_shown_with_the_trophy_marked():
    megalon = seat("Megalon", "F5", top="Leap, Undermine")
    page = sit(table(seat("Godzilla", "F4", "Heat Ray"), megalon))
    page.click("card 0", "play Heat Ray; hit Megalon")
    chips = [each for each in elements(page.markup("tc-hit")) if "tc-chip" in each.get("class", "")]
    shown = [(chip["title"].split(".")[0], "is-taken" in chip["class"]) for chip in chips]
    assert shown == [("Heat Ray", False), ("Leap", False), ("Undermine", True)]


def test_each_piece_draws_itself_alone():
    view = table(seat("Godzilla", "F4", "Heat Ray"), seat("Megalon", "F9"), fallen=5).seen_by(0)
    for piece, words in [
        (view.hand, "Heat Ray"),
        (view.hand.cards[0], "Heat Ray"),
        (view.kaiju, "Your throws go 1 farther"),
        (view.map, "F9: Megalon (Ben)"),
        (view.track, f"{17 - 5} squares apart"),
    ]:
        assert words in text_of(sketch(piece).markup)
