"""The rulebook's worked examples, with its numbers."""

import pytest

import kaijulab as kl
from kaijulab.games.kaijus_from_space import turn_dial
from tests.games.kaijus_from_space.positions import (
    dials,
    holding,
    humans,
    legal,
    refusal,
    run,
    seat,
    table,
)

LOCKED, AVAILABLE, OVERDRIVE = "locked", "available", "overdrive"


@pytest.mark.parametrize(("players", "tokens"), [(2, 4), (3, 6), (4, 8), (5, 10)])
def test_a_team_needs_two_tokens_a_player(players, tokens):
    assert kl.new_game("kaijus_from_space", players).state.target == tokens


@pytest.mark.parametrize(
    ("start", "damage", "end"),
    [
        (("base", 2), 1, ("base", 3, 0)),
        (("charged", 5), 3, ("unstable", 2, 0)),
        (("unstable", 1), -3, ("charged", 4, 0)),
        (("unstable", 4), -4, ("unstable", 0, 0)),
        (("base", 3), -5, ("base", 0, 0)),
        (("unstable", 5), 2, ("unstable", 1, 1)),
        (("unstable", 1), -2, ("charged", 5, 0)),
        (("base", 0), 25, ("unstable", 1, 2)),
    ],
)
def test_turn_dial(start, damage, end):
    assert turn_dial(*start, damage=damage) == end


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(("huge", 0, 1), "no form"), (("base", 6, 1), "0 to 5"), (("base", 0, 1.5), "whole number")],
)
def test_turn_dial_names_what_is_wrong(arguments, cause):
    with pytest.raises(kl.KaijulabError, match=cause):
        turn_dial(*arguments)


@pytest.mark.parametrize(
    ("start", "stack", "script", "end"),
    [
        ("base 2", "", "end turn; > 6; go on", "base 3"),
        ("charged 5", "", "end turn; > 1; go on", "unstable 2"),
        ("unstable 4", "Appetite", "Ana plays Feast", "unstable 0"),
        ("base 3", "Guardian", "Ana plays Sanctuary", "base 0"),
    ],
)
def test_the_dial_examples_at_the_table(start, stack, script, end):
    game = run(table(seat(start, stack, unleashed=stack), defenders=2), script)
    assert dials(game)[0] == end
    assert game.state.kaijus[0].meltdowns == 0


def test_unstable_1_healing_3_takes_a_charged_dial_at_4():
    game = table(holding("Lifeline"), seat("unstable 1"))
    run(game, "Ana plays Lifeline; > charged D")
    assert (dials(game)[1], game.state.kaijus[1].dial) == ("charged 4", "charged D")


def test_a_meltdown_stuns_and_blasts_before_the_dial_turns_on():
    game = run(table(seat("unstable 5"), seat(), seat("base 3")), "end turn; > 1")
    assert dials(game) == ["unstable 1", "base 2", "base 5"]
    assert [bool(kaiju.stunned_until) for kaiju in game.state.kaijus] == [True, False, False]
    assert game.narration()[-1] == "Ana's dial turns 1 more: unstable 0 → unstable 1."


def test_one_damage_moves_every_sector_to_the_next_skill():
    game = table(seat("charged 0"), city=4)
    assert game.state.statuses(0) == (LOCKED, OVERDRIVE, LOCKED, AVAILABLE, OVERDRIVE, AVAILABLE)
    run(game, "end turn")
    assert game.state.statuses(0) == (OVERDRIVE, LOCKED, AVAILABLE, LOCKED, AVAILABLE, OVERDRIVE)


def test_an_available_skill_keeps_its_stack_and_one_in_overdrive_loses_it():
    start = table(seat("charged 1", "Wrecker, Appetite"))
    breath = run(start.copy(), "Ana plays Fog Breath; > 5")
    assert (humans(breath), breath.state.kaijus[0].stacks) == ((0, 2), ("Wrecker", "Appetite"))
    belch = run(start, "Ana plays Big Hiccup; > Storm; no")
    assert (humans(belch), belch.state.kaijus[0].stacks) == ((2, 0), ("Wrecker", "Storm"))


def test_an_unstable_kaiju_uses_only_overdrive_wording():
    start = table(seat("unstable 1", "Brawler, Moods"), champions="Padlock")
    kick = run(start.copy(), "Ana plays Flying Kick; > 2; choose damage")
    assert humans(kick) == (0, 3)
    headbutt = run(start.copy(), "Ana plays Horn Charge")
    assert legal(headbutt) == ["choose damage", "choose destroy", "skip"]
    tantrum = run(start, "Ana plays Wild Fury; end turn; > 4")
    assert dials(tantrum)[1] == "base 2"
    assert tantrum.state.in_force("deal double", 1)


def test_unleash_1_flips_up_to_one_stack_and_unleash_2_up_to_two():
    one = run(table(holding("Big Pose")), "Ana plays Big Pose")
    assert legal(one) == ["unleash Showoff", "unleash Burrower", "skip"]
    assert legal(run(one, "unleash Showoff")) == ["next Craggle", "end turn"]
    two = run(table(holding("Big Pose", OVERDRIVE)), "Ana plays Big Pose; > Storm")
    assert run(two.copy(), "skip").state.kaijus[0].unleashed == ()
    assert run(two.copy(), "unleash Storm; skip").state.kaijus[0].unleashed == ("Storm",)
    assert len(run(two, "unleash Storm; unleash Burrower").state.kaijus[0].unleashed) == 2


def test_an_unleashed_stack_is_replaced_face_up_before_its_move_resolves():
    game = run(table(holding("Chain Quake")), "Ana plays Chain Quake; > Storm")
    ana = game.state.kaijus[0]
    assert (ana.stacks[0], ana.unleashed) == ("Storm", ())
    assert game.state.status() == "waiting for roll for Ben"
    assert game.state.skill_deck.under[-1].card == "Brawler"


def synergy():
    return table(
        seat("base 0", "Moods"),
        seat("base 0", "Guardian, Partners"),
        seat("unstable 3", "Wrecker, Brawler", dial="unstable D"),
    )


def test_doubling_then_healing_then_the_stomp_deals_6():
    game = run(synergy(), "Ana plays Wild Fury; target Voltail")
    assert refusal(game, "Cy plays Heavy Foot") == "sectors"
    run(game, "Ben plays Lifeline; target Voltail; Cy plays Heavy Foot")
    assert humans(game) == (0, 6)
    assert dials(game) == ["base 0", "base 2", "unstable 0"]


def test_the_doubling_lasts_through_the_human_turn_and_no_longer():
    game = run(synergy(), "Ana plays Wild Fury; target Craggle; end turn; > 4; go on; > 3; > 3")
    assert dials(game)[1] == "base 4"
    assert not game.state.in_force("deal double") + game.state.in_force("take double")


def test_the_pep_talk_alternative_needs_a_skill_that_deals_2():
    game = run(synergy(), "Ben plays Pep Talk")
    assert "skip" not in legal(run(game.copy(), "Ana plays Wild Fury; target Voltail"))
    run(game, "Cy plays Rubble Toss; > Storm")
    assert legal(game) == ["unleash Storm", "unleash Brawler", "skip"]


def test_city_8_taking_3_is_a_token_and_city_1():
    game = run(table(holding("Topple"), city=8), "Ana plays Topple; > Padlock")
    assert (game.state.tokens, humans(game)) == (1, (1, 0))


def test_defenders_4_healing_2_and_then_3_stop_at_0():
    game = table(city=8, defenders=4, champions="Mechanic")
    assert humans(run(game, "end turn; > 3; > Fresh Troops"))[1] == 2
    run(game, "go on; end turn; > 3; > Charity Gala; go on; > 3; > 3")
    assert (humans(game)[1], game.state.tokens) == (0, 1)


def test_two_city_rolls_then_a_barrage_and_a_device():
    game = table(
        seat(kaiju="Nibbles"), seat(kaiju="Craggle"), seat(kaiju="Voltail"), city=1, defenders=5
    )
    assert dials(run(game, "end turn; > 5; > 1")) == ["base 1", "base 0", "base 1"]
    assert dials(run(game, "go on")) == ["base 2", "base 1", "base 2"]
    assert game.state.status() == "waiting for plot device"


def test_defenders_healed_by_the_citys_device_use_their_new_sector():
    game = run(table(city=8, defenders=4), "end turn; > 3; > Fresh Troops; go on")
    assert (dials(game), game.state.round) == (["base 1", "base 1"], 2)


def test_the_shielding_champion_deals_2_to_one_kaiju_and_stops_the_rest_of_the_hit():
    game = table(holding("Meteor"), seat("base 0", "Storm, Burrower", dial="base C"), city=8)
    run(game, "Ana plays Meteor; > Bulwark; > Zephyr; Ben plays Sinkhole")
    assert (dials(game), humans(game), game.state.tokens) == (["base 4", "base 0"], (0, 0), 1)


def test_destroying_two_champions_allows_unleashing_and_keeps_their_tokens():
    game = table(
        holding("Can Opener", OVERDRIVE),
        seat("base 0", "Storm, Showoff"),
        champions="Padlock, Spotter",
    )
    assert "skip" not in legal(run(game.copy(), "Ben plays Big Pose"))
    run(game, "Ana plays Can Opener; destroy Padlock; destroy Spotter; Ben plays Big Pose")
    assert ("unleash Storm" in legal(game), game.state.tokens) == (True, 2)


@pytest.mark.parametrize(
    ("twists", "by_humans", "by_skill"),
    [(0, (3, 2), (6, 4)), (1, (6, 4), (3, 2)), (2, (3, 2), (6, 4))],
)
def test_one_half_of_a_plot_card_applies_and_each_twist_swaps_it(twists, by_humans, by_skill):
    draws = "> Plot Twist; " * twists + "> Fresh Troops"
    game = table(holding("Rewrite"), city=3, defenders=4)
    assert humans(run(game.copy(), f"end turn; > 3; {draws}")) == by_humans
    assert humans(run(game, f"Ana plays Rewrite; {draws}")) == by_skill
    under = [placed.card for placed in game.state.plot_deck.under]
    assert under == ["Plot Twist"] * twists + ["Fresh Troops"]


def test_overdrive_lost_by_all_and_then_granted_to_one():
    game = table(seat("charged 0", "Storm"), seat("charged 0"), city=3, defenders=3)
    run(game, "end turn; > 3; > Power Drain; go on; > 3; > Night Shift; Ana plays Overcharge")
    assert game.state.statuses(0) == (LOCKED, AVAILABLE, LOCKED, AVAILABLE, AVAILABLE, AVAILABLE)
    assert game.state.statuses(1) == (OVERDRIVE,) * 6


def test_a_stunned_kaiju_cannot_use_an_extra_skill():
    game = run(
        table(holding("Tag Team"), seat(kaiju="Voltail", stunned=True)), "Ana plays Tag Team"
    )
    assert refusal(game, "next Voltail") == "stun"


@pytest.mark.parametrize(("first", "total"), [("+1", 8), ("x2", 7), ("×2", 7)])
def test_three_damage_with_plus_1_and_double_is_8_or_7(first, total):
    game = table(holding("Topple", kaiju="Voltail"), seat("base 0", "Storm, Moods"))
    run(game, f"Ben plays Wild Fury; Ana plays Topple; apply {first}")
    assert humans(game) == (total, 0)
