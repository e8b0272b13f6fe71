"""Throws, and the rewards for what they destroy."""

import pytest

import kaijulab as kl
from tests.games.tokyo_clash.positions import (
    each,
    ends,
    legal,
    play,
    refusal,
    seat,
    table,
    vehicles,
)


def grab(*others, godzilla=None, **position):
    """Godzilla, at F5, has played Tail Slide and has no Energy left."""
    game = table(seat("Godzilla", "F5", "Tail Slide", **(godzilla or {})), *others, **position)
    return play(game, "play Tail Slide")


def along_row_f(game, thing):
    return {space for space in ends(game, f"throw {thing}") if space[0] == "F"}


def test_a_kaiju_stops_at_a_large_building_a_kaiju_or_the_edge_but_a_vehicle_flies_on():
    game = grab(seat("Megalon", "F5"), buildings="tower F7", vehicles="tank F5")
    assert along_row_f(game, "Megalon") == {"F4", "F6", "F7"}
    assert along_row_f(game, "tank") == {"F4", "F6", "F7", "F8", "F9"}
    assert refusal(game, "throw Megalon to F8")[1] == "The Tower at F7 would stop it first."
    assert refusal(game, "throw Megalon to F3") == ("throw-limits", "F3 is off the map.")
    assert refusal(game, "throw Megalon to E6")[1] == "E6 is not a straight throw from F5."
    crowded = grab(seat("Megalon", "F5"), seat("Mothra", "F6"))
    assert refusal(crowded, "throw Megalon to F7")[1] == "The kaiju at F6 would stop it first."


def test_each_space_on_the_path_loses_at_most_one_thing_and_the_origin_none():
    game = grab(
        seat("Megalon", "F5"),
        buildings="offices F5, offices F6, houses F7, offices F8",
        vehicles="tank F6",
    )
    play(game, "throw Megalon to F8")
    assert legal(game) == ["destroy offices", "destroy tank", "spare"]
    play(game, "destroy tank; spare; destroy offices")
    assert (set(game.state.buildings), game.state.fallen) == ({"F5", "F6", "F7"}, 1)
    assert each(game, "energy") == [1 + 2, 2]


def test_a_large_building_must_fall_and_the_vehicle_beside_it_stays():
    game = grab(seat("Megalon", "F5"), buildings="tower F6", vehicles="tank F6")
    play(game, "throw Megalon to F6")
    assert (game.state.buildings, vehicles(game, "tank"), game.to_move) == ({}, ["F6"], 1)


def test_a_throw_cannot_be_defended_and_does_not_take_the_crown():
    game = grab(seat("Megalon", "F5", "Beetle Shell"), king="Ben", turn="Ana")
    play(game, "throw Megalon to F8")
    assert (legal(game, "defend"), game.state.king, each(game, "taken")) == ([], 1, [0, 0])


def test_the_thrower_picks_the_other_half_of_a_collision_and_the_thrown_defends_first():
    others = seat("Mothra", "F7", "Cocoon", top="Gust"), seat("Ghidorah", "F7")
    game = grab(seat("Megalon", "F5", "Beetle Shell"), *others)
    assert legal(play(game, "throw Megalon to F7")) == ["hit Mothra", "hit King Ghidorah"]
    play(game, "hit Mothra; defend Beetle Shell; no defence")
    assert (each(game, "taken"), each(game, "trophies")[0]) == ([0, 0, 1, 0], ("Gust",))


def test_a_vehicle_hits_one_thing_or_one_kaiju_and_can_be_defended():
    game = grab(seat("Megalon", "F7", "Beetle Shell"), buildings="offices F7", vehicles="tank F5")
    assert legal(play(game, "throw tank to F7")) == ["destroy offices", "hit Megalon"]
    play(game, "hit Megalon; defend Beetle Shell")
    assert (game.state.buildings, each(game, "taken")) == ({"F7": "offices"}, [0, 0])


@pytest.mark.parametrize(
    ("event", "kind", "space", "energy"),
    [
        ("armored assault", "tank", "F5", 1),
        ("rush hour", "train", "F5", 3),
        ("air strikes", "jet", "F5", 1),
        ("xilien invasion", "ufo", "F5", 3),
        ("naval bombardment", "battleship", "E6", 1),
    ],
)
def test_a_vehicle_thrown_at_nothing_still_pays(event, kind, space, energy):
    events, seats = (event, "lightning generators"), [seat("Godzilla", space, "Stomp", energy=0)]
    game = table(*seats, seat("Megalon", "F10"), vehicles=f"{kind} {space}", events=events)
    play(game, f"discard Stomp to throw; throw {kind} to F6")
    assert (each(game, "energy")[0], game.state.vehicles, game.state.fallen) == (energy, (), 0)


def topple(building, *others, **godzilla):
    others = others or [seat("Megalon", "F10", top="Leap")]
    game = grab(*others, godzilla=godzilla, buildings=f"{building} F6", vehicles="tank F5")
    return play(game, "throw tank to F6")


@pytest.mark.parametrize(
    ("building", "energy", "fallen"),
    [
        *[("tower", 4, 0), ("power plant", 2, 0), ("bunker", 2, 0), ("radar dish", 2, 0)],
        *[("offices", 2, 1), ("houses", 1, 1)],
    ],
)
def test_every_building_pays_and_only_small_ones_go_on_the_track(building, energy, fallen):
    game = topple(building)
    assert (each(game, "energy")[0], game.state.fallen) == (1 + energy, fallen)


def test_a_power_plant_draws_a_card():
    assert each(topple("power plant", top="Stomp"), "hand")[0] == ("Stomp",)


def test_a_bunker_puts_a_discard_on_the_deck_but_not_the_card_being_played():
    game = topple("bunker", discards="Heat Ray, Stomp")
    assert legal(game) == ["recall Heat Ray", "recall Stomp"]
    assert each(play(game, "recall Heat Ray"), "deck")[0].top[0].card == "Heat Ray"


def test_a_radar_dish_shows_a_chosen_rivals_top_card_to_the_thrower_alone():
    game = topple("radar dish", seat("Megalon", "F10", top="Leap"), seat("Mothra", "F9"))
    assert legal(game) == ["peek Megalon", "peek Mothra"]
    play(game, "peek Megalon")
    seen = [game.seen_by(at).state.players[1].deck.top[0].card for at in range(3)]
    assert seen == ["Leap", "unknown", "unknown"]
    assert ["Leap" in game.narration(at)[-1] for at in range(3)] == [True, False, False]


def test_play_goes_on_from_a_log_that_left_a_peeked_card_unrecorded():
    godzilla = seat("Godzilla", "F5", "Stomp, Heat Ray", energy=9)
    game = table(godzilla, seat("Megalon", "F7"), buildings="radar dish F6", vehicles="tank F5")
    text = play(game, "discard Stomp to throw; throw tank to F6").replay().to_text()
    seen = game.state.players[1].deck.top[0].card
    replay = kl.Replay.from_text(text.replace(f"sees: {seen}", "sees: unknown"))
    game = replay.game_at(len(replay), seed=2)
    assert game.state.players[1].deck.top[0].card == "unknown"
    play(game, "pass; play Heat Ray; hit Megalon")
    assert set(game.state.blow.revealed) <= set(game.state.cards.decks["Megalon"].bag)
    assert game.state.blow.revealed
