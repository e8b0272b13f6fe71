"""The rulebook's worked examples."""

from kaijulab.games.tokyo_clash import DamageTrack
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


def tail_slide():
    godzilla, mothra = seat("Godzilla", "F5", "Tail Slide"), seat("Mothra", "F8", top="Gust")
    return play(
        table(godzilla, mothra, buildings="tower F7", vehicles="tank F5"), "play Tail Slide"
    )


def test_a_tank_thrown_at_a_tower_destroys_both_for_five_energy():
    game = play(tail_slide(), "throw tank to F7")
    assert (game.state.buildings, game.state.vehicles, game.state.fallen) == ({}, (), 0)
    assert each(game, "energy")[0] == 2 - 2 + 1 + 4


def test_a_tank_thrown_over_the_tower_at_mothra_deals_one_damage():
    game = play(tail_slide(), "throw tank to F8")
    assert (each(game, "taken"), each(game, "energy")[0]) == ([0, 1], 2 - 2 + 1)
    assert (game.state.buildings, game.state.vehicles) == ({"F7": "tower"}, ())


def test_godzillas_tail_slide_of_three_throws_four():
    game = tail_slide()
    assert "throw tank to F9" in legal(game)
    assert refusal(game, "throw tank to F10") == (
        "melee",
        "F10 is 5 spaces away, and this throw goes 4.",
    )


def test_ghidorah_throws_megalon_four_spaces_into_godzilla():
    game = table(
        seat("Ghidorah", "F5", "Go For the Throat", energy=3),
        seat("Megalon", "F5", top="Undermine"),
        seat("Godzilla", "F9", top="Heat Ray"),
        buildings="offices F8",
        vehicles="tank F6",
    )
    play(game, "play Go For the Throat; throw Megalon to F9; destroy tank; destroy offices")
    assert (game.state.buildings, game.state.vehicles, game.state.fallen) == ({}, (), 1)
    assert (each(game, "taken"), each(game, "dealt")) == ([0, 1, 1], [2, 0, 0])
    assert each(game, "trophies")[0] == ("Undermine", "Heat Ray")
    assert (each(game, "energy")[0], each(game, "space")) == (1 + 2, ["F5", "F9", "F9"])


def test_undermine_against_scaled_hide_reveals_two_cards_for_one_trophy():
    game = table(
        seat("Megalon", "F5", "Undermine", energy=4),
        seat("Godzilla", "F8", "Scaled Hide", top="Heat Ray, Power Up, Mega Heat Ray"),
    )
    play(game, "play Undermine; move F8; hit Godzilla; defend Scaled Hide")
    assert game.state.blow.revealed == ("Heat Ray", "Power Up")
    assert each(game, "trophies") == [("Power Up",), ()]
    assert each(game, "discards")[1] == ("Heat Ray", "Scaled Hide")
    assert each(game, "energy") == [0, 2 + 2]


def test_mega_heat_ray_reaches_the_two_in_line_and_not_mothra():
    game = table(
        seat("Godzilla", "F6", "Mega Heat Ray", energy=4),
        seat("Ghidorah", "F9"),
        seat("Megalon", "H7"),
        seat("Mothra", "E7"),
        buildings="tower F7",
    )
    assert legal(play(game, "play Mega Heat Ray")) == ["hit King Ghidorah", "hit Megalon"]
    assert refusal(game, "hit Mothra") == ("ranged", "Mothra is not in a straight line from F6.")


def test_a_tank_between_two_kaiju_heads_for_the_king_and_the_kings_right_steers():
    game = table(
        seat("Godzilla", "F5"),
        seat("Megalon", "H7"),
        seat("Ghidorah", "F9"),
        king="Ben",
        phase="events",
        vehicles="tank F7",
    )
    assert (game.to_move, legal(game)) == (0, ["steer G7", "steer G6"])
    play(game, "steer G6")
    assert (vehicles(game, "tank")[0], each(game, "energy")) == ("G6", [2, 1, 2])


def test_a_marker_beside_the_buildings_plays_on_and_then_passes_three():
    seats = seat("Godzilla", "F5"), seat("Megalon", "H7"), seat("Mothra", "F9")
    game = table(*seats, round=5, fallen=7, phase="events")
    assert DamageTrack(7, 3, 19, round=5, fallen=7).gap == 0
    assert (game.is_over, game.state.round, game.seen_by(0).track.passed) == (False, 6, 3)
    assert not play(game, "pass; pass").is_over
    play(game, "pass")
    while not game.is_over:
        game.play(game.legal_moves()[0])
    assert game.state.round == 6


def test_godzillas_discard_throw_reaches_two_spaces_and_megalons_one():
    game = table(seat("Godzilla", "F4", "Stomp"), seat("Megalon", "F4", "Burrow"))
    thrown = play(game.copy(), "discard Stomp to throw")
    assert {space for space in ends(thrown, "throw") if space[0] == "F"} == {"F5", "F6"}
    assert refusal(thrown, "hit Megalon")[0] == "discard-action"
    play(game, "pass; discard Burrow to throw")
    assert {space for space in ends(game, "throw") if space[0] == "F"} == {"F5"}
