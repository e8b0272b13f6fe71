"""Entering a position by places and cards, with the messages that a page would send."""

from random import Random

import pytest

import kaijulab as kl
from tests.display.page import Page, elements


class Placer(Page):
    def __init__(self, game, **fields):
        super().__init__(kl.record(game))
        self.fields = {"game": game, "players": "2", "begins": "position", **fields}
        self.send("fill", self.fields)

    def buttons(self, action):
        found = elements(self.markup("picker"))
        return [x for x in found if x.get("data-action") == action and "disabled" not in x]

    def put(self, place, *labels):
        self.send("place", place)
        for label in labels:
            (token,) = [
                x["data-value"] for x in self.buttons("put") if x.get("aria-label") == label
            ]
            self.send("put", token)
        return self

    def begun(self):
        self.send("begin", self.fields)
        assert self.text("notice") == ""
        return self.widget.replay


@pytest.fixture
def table():
    table = Placer("rarrr", **{"name-0": "Ana", "name-1": "Ben"})
    table.put("seat0-Monster", "A").put("seat0-Katakana", "He", "Fu")
    return table.put("seat1-Monster", "Ga").put("seat1-Katakana", "Re", "Yu")


def test_a_battle_under_way_is_entered_without_typing(table):
    table.send("place", "table-Cities").send("put", "0 add Lima").send("put", "1 add Lima")
    table.put("seat0-Bid", "electric 1", "electric 3").send("put", "1 add boost 2")
    table.put("seat1-Hand", "fire 3").put("seat1-Boosts", "Take out 1")
    state = table.begun().game_at(0).state
    assert (state.contested, state.lead, state.to_move) == ("Lima", (1 + 3 + 2) * 2, 1)
    ana, ben = state.players
    assert (ana.hand, ana.boosts) == (("unknown",) * 10, (1, 3))
    assert (ben.hand, ben.boosts) == (("fire 3", *["unknown"] * 11), (2, 3))


@pytest.mark.parametrize("game", ["rarrr", "kaijus_from_space", "tokyo_clash", "roar_of_war"])
def test_the_cards_that_only_fill_the_board_are_never_recorded(game):
    table = Placer(game)
    assert "data-piece" in table.markup("preview")
    assert "First choose the" in table.send("begin", table.fields).text("notice")
    assert table.widget.replay.setup.position is None


def test_a_card_that_another_seat_has_is_not_offered(table):
    offered = {x["aria-label"] for x in table.send("place", "seat1-Monster").buttons("put")}
    assert ("A" in offered, "Ra" in offered) == (False, True)


def test_a_full_place_refuses_another_card(table):
    assert "room for 2 cards" in table.put("seat0-Katakana", "Ro").text("notice")


def test_an_impossible_position_is_explained_until_it_is_put_right(table):
    assert "need a contested city" in table.put("seat0-Bid", "electric 1").text("unready")
    assert table.put("seat0-Bid", "Take out electric 1").text("unready") == ""
    assert table.begun().setup.position.seats[0].hand == "unknown x12"


def test_another_number_of_players_has_a_map_of_its_own():
    table = Placer("tokyo_clash").put("table-G8", "Ueno", "3").put("table-F7", "Player 1")
    assert table.send("fill", {**table.fields, "players": "4"}).text("unready") == ""


def test_a_renamed_player_keeps_the_turn(table):
    table.put("table-Round", "Ben").put("table-Cities")
    table.send("put", "0 add Lima").fields["name-1"] = "Ben, Jr"
    assert table.begun().game_at(0).to_move == 1


def test_boxes_that_a_click_has_overtaken_do_not_undo_it(table):
    table.send("place", "table-Cities").send("put", "0 add Lima")
    table.fields |= {"edition": "0", "table-cities": "", "seat0-monster": ""}
    assert table.begun().setup.position.cities == "Lima"


def test_a_half_entered_position_survives_a_re_run(table):
    table.put("seat0-Hand", "fire 2")
    again = Page(kl.record()).send("restore", "yes").send("mode", "prepare")
    assert again.widget.replay.setup.position.seats[0].hand == "fire 2, unknown x11"


def test_typed_boxes_show_in_the_picker():
    table = Placer("tokyo_clash", **{"seat0-kaiju": "godzilla", "seat0-hand": "heat ray X2"})
    table.put("seat0-Hand", "Tail Slide").fields["edition"] = "0"
    position = table.put("seat1-Kaiju", "Mothra").begun().setup.position
    assert position.seats[0].hand == "Heat Ray x2, Tail Slide"


@pytest.mark.parametrize("game", kl.GAMES)
def test_any_click_gives_a_board_or_a_reason(game):
    table, rng, boards = Placer(game), Random(game), set()
    for _ in range(80):
        places = [
            x.get("data-value") or x["value"]
            for x in elements(table.markup("picker"))
            if "data-on" in x or x.get("data-action") == "place"
        ]
        if cards := table.send("place", rng.choice(places)).buttons("put"):
            table.send("put", rng.choice(cards)["data-value"])
        assert "Something went wrong" not in table.text("notice")
        boards.add(table.markup("preview"))
        if table.text("unready"):
            table = Placer(game)
    assert len(boards) > 10
