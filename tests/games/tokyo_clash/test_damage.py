"""Attacks, defences, trophies and the crown."""

from tests.games.tokyo_clash.positions import each, legal, play, refusal, seat, table


def slam(**megalon):
    """Godzilla hits Megalon, the King, for 3."""
    game = table(
        seat("Godzilla", "F4", "Tail Slide"),
        seat("Megalon", "F4", **megalon),
        king="Ben",
        turn="Ana",
    )
    return play(game, "play Tail Slide; hit Megalon")


def test_a_hit_takes_the_one_highest_card_and_the_rest_are_discarded():
    game = slam(top="Leap, Undermine, Napalm Bomb")
    assert (each(game, "trophies")[0], game.scores) == (("Undermine",), (3 + 2, 0))
    assert each(game, "discards")[1] == ("Leap", "Napalm Bomb")


def test_the_attacker_chooses_among_equal_cards():
    game = slam(top="Drill Finish, Leap, Napalm Bomb")
    assert (game.to_move, legal(game)) == (0, ["take Drill Finish", "take Napalm Bomb"])
    assert refusal(game, "take Leap")[0] == "trophy"
    assert each(play(game, "take Napalm Bomb"), "trophies")[0] == ("Napalm Bomb",)


def test_zeros_give_no_trophy_but_the_crown_still_moves_and_the_turns_go_on():
    game = slam(top="Burrow x3")
    assert (each(game, "trophies")[0], game.state.king, game.to_move) == ((), 0, 1)


def test_a_full_block_reveals_nothing_keeps_the_crown_and_costs_no_turn():
    game = play(slam(hand="Dig In, Beetle Shell"), "defend Dig In; move F6")
    assert (len(each(game, "deck")[1]), game.state.king, game.to_move) == (28, 1, 1)
    assert (each(game, "energy")[1], each(game, "taken")) == (1, [0, 0])


def test_only_one_defence_answers_a_hit_and_it_must_be_paid_for():
    game = slam(hand="Dig In, Beetle Shell x2", energy=0, top="Leap")
    assert legal(game) == ["defend Beetle Shell", "no defence"]
    assert refusal(game, "defend Dig In") == ("defence", "Dig In costs 1 Energy, and you have 0.")
    assert each(play(game, "defend Beetle Shell"), "trophies")[0] == ("Leap",)


def test_a_player_without_a_defence_card_is_asked_all_the_same():
    assert legal(slam(hand="Burrow")) == ["no defence"]


def test_after_a_block_the_attacks_effects_come_and_then_the_defences():
    game = table(seat("Megalon", "F4", "Napalm Bomb"), seat("Mothra", "F6", "Cocoon", energy=0))
    play(game, "play Napalm Bomb; hit Mothra; defend Cocoon")
    # The drain finds nothing, and then Cocoon gives 1. The other order would leave 0.
    assert each(game, "energy")[1] == 1


def test_a_counterblow_is_a_hit_of_its_own_and_can_be_defended():
    game = table(
        seat("Godzilla", "F4", "Heat Ray, Scaled Hide", top="Power Up"),
        seat("Mothra", "F6", "Mirror Scales"),
    )
    play(game, "play Heat Ray; hit Mothra; defend Mirror Scales")
    assert play(game.copy(), "defend Scaled Hide").scores == (2, 0)
    assert play(game, "no defence").scores == (0, 2 + 2)


def test_a_deck_is_reshuffled_in_the_middle_of_a_reveal_without_the_revealed_cards():
    game = slam(top="Undermine", deck="none")
    revealed, megalon = game.state.blow.revealed, game.state.players[1]
    assert (revealed[0], len(revealed), len(megalon.deck)) == ("Undermine", 3, 30 - 3)


def test_with_no_deck_and_no_discards_fewer_cards_are_revealed():
    game = table(
        seat("Godzilla", "F4", "Tail Slide"), seat("Megalon", "F4", top="Leap", deck="none")
    )
    game.state.players[1].discards = ()
    assert play(game, "play Tail Slide; hit Megalon").state.blow.revealed == ("Leap",)


def test_range_includes_your_own_space_and_never_throws():
    game = table(seat("Godzilla", "F4", "Heat Ray"), seat("Megalon", "F4"), vehicles="tank F4")
    assert legal(play(game, "play Heat Ray")) == ["hit Megalon"]
    assert refusal(game, "throw tank to F5") == ("ranged", "A ranged attack cannot throw.")


def test_a_target_beyond_the_range_is_refused_with_the_numbers():
    game = table(seat("Godzilla", "F4", "Heat Ray"), seat("Megalon", "F6"), seat("Mothra", "F7"))
    assert refusal(play(game, "play Heat Ray"), "hit Mothra") == (
        "ranged",
        "Mothra is 3 spaces away, and the Range is 2.",
    )


def test_a_blast_hits_each_rival_near_enough():
    seats = seat("Megalon", "F5"), seat("Mothra", "F4"), seat("Ghidorah", "F6")
    game = table(seat("Godzilla", "F4", "Nuclear Pulse"), *seats)
    play(game, "play Nuclear Pulse")
    while legal(game, "take"):
        game.play(game.legal_moves()[0])
    assert each(game, "taken") == [0, 2, 2, 0]
