"""Setup, turns, Energy, movement, the refresh and the end of the game."""

import pytest

import kaijulab as kl
from tests.games.tokyo_clash.positions import each, ends, legal, play, refusal, seat, table

LARGE = {"tower", "power plant", "bunker", "radar dish"}
MEGALON = seat("Megalon", "F10")


@pytest.mark.parametrize(("players", "tiles"), [(2, 7), (3, 10), (4, 13)])
def test_a_game_starts_with_two_energy_five_cards_and_no_kaiju_on_a_large_building(players, tiles):
    kings = set()
    for seed in range(40):
        game = kl.new_game("tokyo_clash", players, seed)
        game.play_all(
            f"choose {k}" for k in ["Mothra", "Megalon", "Ghidorah", "Godzilla"][:players]
        )
        state = game.state
        assert (len(state.tiles), len(state.grid.spaces)) == (tiles, 7 * tiles)
        assert {(p.energy, len(p.hand), len(p.deck)) for p in state.players} == {(2, 5, 25)}
        assert LARGE.isdisjoint(map(state.buildings.get, each(game, "space")))
        assert (game.to_move, game.seen_by(0).track.marker) == (state.king, 0)
        kings.add(state.king)
    assert kings == set(range(players))


def test_a_kaiju_can_be_chosen_only_once():
    game = kl.new_game("tokyo_clash", 2, 1, kaiju="King Ghidorah")
    assert refusal(game, "choose ghidorah") == ("setup", "King Ghidorah is taken.")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"kaiju": "Godzilla Rodan"}, "no kaiju “rodan”"),
        ({"kaiju": "Mothra, Mothra"}, "Only one player can be Mothra"),
        ({"kaiju": "Mothra Megalon Godzilla"}, "3 kaiju are named, for 2"),
        ({"first_event": "rush hour"}, "must differ"),
    ],
)
def test_bad_options_are_named(options, cause):
    with pytest.raises(kl.SetupError, match=cause):
        kl.new_game("tokyo_clash", 2, **options)


def test_a_card_needs_its_energy_and_a_target():
    game = table(
        seat("Godzilla", "F4", "Mega Heat Ray, Heat Ray, Tail Slide, Scaled Hide"), MEGALON
    )
    assert legal(game, "play") == []
    assert refusal(game, "play Mega Heat Ray") == (
        "energy",
        "Mega Heat Ray costs 4 Energy, and you have 2.",
    )
    rules = [refusal(game, f"play {card}")[0] for card in ("Heat Ray", "Tail Slide", "Scaled Hide")]
    assert rules == ["ranged", "melee", "defence"]


def test_energy_stops_at_the_end_of_the_track():
    game = play(
        table(seat("Godzilla", "F4", "Victory Pose", energy=9), MEGALON), "play Victory Pose"
    )
    assert each(game, "energy")[0] == 10


def test_a_move_crosses_a_large_building_may_turn_and_destroys_nothing():
    buildings = "tower F5, offices E4"
    game = play(table(seat("Godzilla", "F4", "Stomp"), MEGALON, buildings=buildings), "play Stomp")
    assert ends(game, "move") == {"D4", "D5", "E3", "E4", "E5", "F6", "G4", "G5", "H4", "H5"}
    assert refusal(game, "move F5") == ("move", "The Tower at F5 is a Large Building.")
    assert refusal(game, "move F7") == ("move", "F7 is 3 spaces away, and this goes 2.")
    assert len(play(game, "move E4").state.buildings) == 2


def test_momentum_allows_another_action_and_stopping_is_not_a_pass():
    game = table(seat("Godzilla", "F4", "Stomp, Heat Ray, Tail Slide"), MEGALON)
    play(game, "play Stomp; move F6; discard Heat Ray to move; move F7")
    assert (game.to_move, refusal(game, "pass")[0]) == (0, "momentum")
    play(game, "stop; pass")
    assert (game.state.phase, game.to_move) == ("actions", 0)
    assert play(game, "pass").state.phase == "refresh"


def test_a_pass_is_not_final():
    game = table(seat("Godzilla", "F4", "Victory Pose"), seat("Megalon", "F10", "Seatopian Signal"))
    play(game, "pass; play Seatopian Signal; play Victory Pose; pass")
    assert (game.state.phase, each(game, "energy")) == ("actions", [2 + 2, 2 + 3])


def test_the_king_refills_to_six_others_to_five_and_nobody_gains_energy():
    game = table(
        seat("Godzilla", "F4", "Stomp, Heat Ray"), seat("Ghidorah", "F10"), phase="refresh"
    )
    play(game, "discard Stomp; keep")
    assert ([len(hand) for hand in each(game, "hand")], each(game, "energy")) == ([6, 5], [2, 2])
    assert (game.state.round, game.seen_by(0).track.marker) == (2, 3)


def test_nobody_discards_down():
    big = seat("Ghidorah", "F10", "Wing Beat x4, Soar x3")
    game = play(table(seat("Godzilla", "F4"), big, phase="refresh"), "keep")
    assert len(each(game, "hand")[1]) == 7


def test_an_enhancement_stays_in_play_and_pays_each_refresh():
    game = table(seat("Ghidorah", "F4", "Storm Crown"), seat("Godzilla", "F10"))
    play(game, "play Storm Crown; pass; pass")
    assert (each(game, "enhancements")[0], each(game, "energy")[0]) == (("Storm Crown",), 2 - 2 + 1)


@pytest.mark.parametrize(
    ("round_", "fallen", "is_over"),
    [(5, 5, False), (5, 6, True), (7, 0, False), (7, 1, True), (8, 0, True), (1, 17, False)],
)
def test_the_game_ends_once_marker_and_buildings_cross_or_at_the_last_circle(
    round_, fallen, is_over
):
    # At two players the first building is on square 17. In round 5 the marker is past square 12.
    game = table(seat("Godzilla", "F4"), MEGALON, round=round_, fallen=fallen, phase="events")
    assert game.is_over == is_over


def test_crossing_in_the_middle_of_a_round_does_not_cut_it_short_and_surplus_buildings_pay():
    pieces = {"buildings": "offices F5", "vehicles": "tank F4"}
    game = table(seat("Godzilla", "F4", "Stomp"), MEGALON, round=5, fallen=17, **pieces)
    play(game, "discard Stomp to throw; throw tank to F5")
    assert (game.to_move, game.state.fallen, each(game, "energy")[0]) == (1, 18, 2 + 1 + 2)


@pytest.mark.parametrize(
    ("trophies", "energies", "king", "scores", "winner"),
    [
        (("Undermine", "Heat Ray", "Power Up"), (0, 0, 0), "Cy", (3, 1, 4), 2),
        (("Undermine", "Heat Ray", "Leap"), (1, 2, 0), "Ben", (3, 3, 1), 1),
        (("Undermine", "Heat Ray", "Leap"), (3, 2, 9), "Ben", (3, 3, 1), 0),
        (("Undermine", "Heat Ray", "Leap"), (2, 2, 0), "Ben", (3, 3, 1), 1),
        (("Undermine", "", "Mega Heat Ray"), (2, 2, 2), "Ben", (3, 2, 3), 2),
    ],
)
def test_dominance_wins_then_energy_then_the_order_from_the_king(
    trophies, energies, king, scores, winner
):
    kaiju = zip(["Godzilla", "Megalon", "Mothra"], trophies, energies, strict=True)
    seats = [seat(name, "F4", trophies=won, energy=energy) for name, won, energy in kaiju]
    game = table(*seats, king=king, round=8, phase="events")
    assert (game.scores, game.winners) == (scores, (winner,))
