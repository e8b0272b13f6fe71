"""What makes each kaiju different."""

import pytest

from tests.games.tokyo_clash.positions import each, ends, legal, play, refusal, seat, table

RICH = seat("Megalon", "F6", top="Leap, Undermine, Burrow, Napalm Bomb, Burrow")


def test_power_up_is_spent_on_a_ranged_hit_for_more_damage_and_two_trophies():
    game = table(seat("Godzilla", "F4", "Heat Ray", enhancements="Power Up"), RICH)
    play(game, "play Heat Ray; hit Megalon")
    assert (each(game, "taken")[1], each(game, "trophies")[0]) == (4, ("Undermine", "Napalm Bomb"))
    assert each(game, "enhancements")[0] == ()
    assert "Ana hits Ben for 2 + 2 (Power Up) = 4." in game.narration()


def test_a_ranged_hit_spends_one_of_two_power_ups_as_the_card_says():
    game = table(seat("Godzilla", "F4", "Heat Ray", enhancements="Power Up x2"), RICH)
    play(game, "play Heat Ray; hit Megalon")
    assert (each(game, "taken")[1], each(game, "enhancements")[0]) == (2 + 2, ("Power Up",))
    assert "Each ranged hit spends one" in game.state.cards.card["Power Up"].text()


def test_power_up_does_nothing_for_melee():
    game = table(seat("Godzilla", "F6", "Tail Slide", enhancements="Power Up"), RICH)
    play(game, "play Tail Slide; hit Megalon")
    assert (each(game, "taken")[1], each(game, "enhancements")[0]) == (3, ("Power Up",))


def test_victory_pose_and_dorsal_plates_retrieve_power_up():
    godzilla = seat("Godzilla", "F4", "Victory Pose, Dorsal Plates", discards="Power Up x2, Stomp")
    game = table(godzilla, seat("Megalon", "F4", "Piercing Drill"))
    play(game, "play Victory Pose; play Piercing Drill; hit Godzilla; defend Dorsal Plates")
    player = game.state.players[0]
    assert (player.hand, player.deck.top[0].card) == (("Power Up",), "Power Up")


@pytest.mark.parametrize(("heads", "damage", "trophies", "after"), [(2, 2, 1, 2), (3, 5, 3, 0)])
def test_a_barrage_needs_three_heads_and_empties_the_meter(heads, damage, trophies, after):
    game = table(seat("Ghidorah", "F4", "Gravity Beams", energy=3, heads=heads), RICH)
    player = play(game, "play Gravity Beams; hit Megalon").state.players[0]
    assert (player.dealt, len(player.trophies), player.heads) == (damage, trophies, after)


def test_the_head_meter_stops_at_three():
    game = table(seat("Ghidorah", "F4", "Three Voices x2", heads=2), RICH)
    assert each(play(game, "play Three Voices; play Three Voices"), "heads")[0] == 3


@pytest.mark.parametrize(("heads", "damage"), [(0, 4), (3, 1)])
def test_unstoppable_blocks_more_with_more_heads(heads, damage):
    ghidorah = seat("Ghidorah", "F4", "Unstoppable", heads=heads)
    game = table(seat("Godzilla", "F4", "Overhead Slam", energy=3), ghidorah)
    play(game, "play Overhead Slam; hit Ghidorah; defend Unstoppable")
    assert each(game, "taken")[1] == damage


def test_soar_sifts_a_card_more_for_each_head():
    top = "Wing Beat, Triple Strike, Unstoppable, Storm Crown"
    game = play(table(seat("Ghidorah", "F4", "Soar", heads=2, top=top), RICH), "play Soar; stay")
    assert legal(game) == ["take Wing Beat", "take Triple Strike", "take Unstoppable"]
    player = play(game, "take Triple Strike").state.players[0]
    assert (player.hand, player.discards) == (
        ("Triple Strike",),
        ("Wing Beat", "Unstoppable", "Soar"),
    )


def test_megalon_links_small_attacks_into_one_turn():
    hand = "Cyclone Attack, Piercing Drill, Drill Finish"
    top = "Stomp x4, Victory Pose x2, Scaled Hide"
    game = table(seat("Megalon", "F4", hand, energy=4), seat("Godzilla", "F5", top=top))
    play(game, "play Cyclone Attack; move F5; hit Godzilla; play Piercing Drill; hit Godzilla")
    assert each(play(game, "play Drill Finish; hit Godzilla"), "dealt")[0] == 1 + 2 + (2 + 2)


def test_megalon_recalls_after_discarding_and_before_drawing():
    megalon = seat("Megalon", "F4", "Leap, Burrow x4", discards="Undermine")
    game = table(seat("Godzilla", "F10"), megalon, phase="refresh")
    play(game, "discard Leap; keep")
    assert legal(game) == ["recall Leap", "recall Undermine", "recall nothing"]
    assert each(play(game, "recall Undermine"), "hand")[1] == ("Burrow",) * 4 + ("Undermine",)


def test_mothra_discards_to_fly_two_in_a_line_or_to_gain_one_energy():
    game = table(seat("Mothra", "F4", "Gust"), RICH)
    assert each(play(game.copy(), "discard Gust to rest"), "energy")[0] == 3
    assert refusal(game, "discard Gust to throw")[0] == "discard-action"
    play(game, "discard Gust to move")
    assert ends(game, "move") == {"F5", "F6", "E4", "D5", "E3", "G4", "H5"}


def test_mothra_collects_from_one_adjacent_building_and_leaves_it_standing():
    buildings = "tower F5, houses G4, offices F6"
    game = table(
        seat("Mothra", "F4"), seat("Godzilla", "F10"), buildings=buildings, phase="refresh"
    )
    assert legal(game) == ["visit F5", "visit G4"]
    play(game, "visit F5")
    assert (each(game, "energy")[0], len(game.state.buildings), game.state.fallen) == (6, 3, 0)


def test_all_of_mothras_attacks_are_ranged():
    cards = table(seat("Mothra", "F4"), RICH).seen_by(0).kaiju.cards
    attacks = [card.text() for card in cards if "Attack" in card.text()]
    assert len(attacks) == 5
    assert all("at Range" in text for text in attacks)


@pytest.mark.parametrize(
    ("kaiju", "enhancement", "hand", "moves", "expected"),
    [
        ("Megalon", "Whetted Drills", "Piercing Drill", "hit Godzilla", "2 + 1 (Enhancement) = 3"),
        ("Mothra", "Tailwind", "Gust", "hit Godzilla", "Ana hits Ben for 1"),
        ("Ghidorah", "Storm Crown", "Wing Beat", "move F7", "Ana moves to F7"),
    ],
)
def test_enhancements_lend_strength_range_or_speed(kaiju, enhancement, hand, moves, expected):
    start = "F7" if kaiju == "Megalon" else "F4"
    game = table(seat(kaiju, start, hand, enhancements=enhancement), seat("Godzilla", "F7"))
    assert expected in " ".join(play(game, f"play {hand}; {moves}").narration())
