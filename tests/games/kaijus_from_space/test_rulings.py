"""What the rulebook says without an example, and the house rulings that fill its gaps."""

from collections import Counter

import pytest

import kaijulab as kl
from kaijulab.bots.simulation import play_out
from kaijulab.games.kaijus_from_space import RULES
from tests.games.kaijus_from_space.positions import (
    CARDS,
    dials,
    holding,
    humans,
    legal,
    refusal,
    run,
    seat,
    table,
)

MISSES = "end turn; > 3; go on; > 3; > 3"
"""A whole human turn from 0 and 0, in which no roll matches the first three sheets."""


def test_the_pack_has_the_rulebooks_components():
    counts = [len(each) for each in (CARDS.sheet, CARDS.stack, CARDS.skill, CARDS.champion)]
    assert [*counts, len(CARDS.plot_deck)] == [6, 12, 36 + 12, 12, 20]
    assert Counter(dial.form for dial in CARDS.dials) == {"base": 6, "charged": 6, "unstable": 6}
    seen = {(dial.form, status) for dial in CARDS.dials for status in dial.sectors}
    assert not seen & {("base", "overdrive"), ("unstable", "available")}


def test_no_two_cards_or_dials_are_alike():
    skills = [(card.text, getattr(card, "overdrive_text", "")) for card in CARDS.skill.values()]
    halves = [half.text for plot in CARDS.plots for half in (plot.device, plot.hole)]
    passives = [each.passive_text for each in (*CARDS.sheets, *CARDS.champions)]
    for faces in skills, halves, passives, [dial.sectors for dial in CARDS.dials]:
        assert len(set(faces)) == len(faces)


def test_a_new_game_deals_base_dials_at_0_and_starts_with_the_kaijus():
    game = kl.new_game("kaijus_from_space", 5, seed=1)
    assert (dials(game), humans(game)) == (["base 0"] * 5, (0, 0))
    assert (len(game.state.skill_deck), len(legal(game))) == (2, 6)


@pytest.mark.parametrize("players", [1, 6])
def test_it_is_for_two_to_five(players):
    with pytest.raises(kl.SetupError, match="2, 3, 4 or 5 players"):
        kl.new_game("kaijus_from_space", players)


def test_the_last_token_wins_at_once_with_no_champion_and_no_recoil():
    game = table(holding("Topple"), city=9, destroyed="Bulwark, Padlock, Jammer")
    before = dials(game)
    run(game, "Ana plays Topple")
    assert (game.winners, game.state.champions, dials(game)) == ((0, 1), (), before)


def test_the_team_loses_at_the_transformation_with_points_still_to_go():
    game = run(table(seat("charged 5"), seat("unstable 0")), "end turn; > 1")
    assert (game.is_over, game.winners, dials(game)) == (True, (), ["unstable 0", "unstable 0"])


def test_one_hit_can_earn_two_tokens():
    game = table(holding("Meteor"), seat("base 0", "Storm, Moods"), city=7)
    run(game, "Ben plays Wild Fury; Ana plays Meteor; > Ironclad; > Craggle; > Frostbite")
    assert (game.state.tokens, humans(game)) == (2, (1, 0))


def test_the_difficulty_options():
    easy = table(holding("Sinkhole"), city=8, options={"no_entry_damage": True})
    before = dials(easy)
    assert dials(run(easy, "Ana plays Sinkhole; > Padlock")) == before
    short = table(holding("Sinkhole"), city=8, options={"tokens": 1})
    assert run(short, "Ana plays Sinkhole").winners == (0, 1)
    with pytest.raises(kl.SetupError, match="<= 12"):
        kl.new_game("kaijus_from_space", tokens=13)


def test_a_stunned_kaiju_melts_down_again_without_a_longer_stun():
    game = table(holding("Aftershock"), seat("unstable 5", kaiju="Voltail", stunned=True))
    assert dials(game)[0] == "base 3"
    assert dials(run(game, "Ana plays Aftershock")) == ["base 5", "unstable 0"]
    assert not run(game, "end turn; > 3; > 3").state.kaijus[1].stunned_until


def test_a_meltdown_is_dealt_by_the_kaiju_so_its_doubling_counts():
    game = table(seat("charged 0", "Moods", kaiju="Voltail"), seat("unstable 5", kaiju="Craggle"))
    assert dials(run(game, "Ana plays Wild Fury; end turn; > 4")) == ["charged 4", "unstable 1"]


def test_an_endless_chain_stops_at_one_blast_each():
    team = [seat("unstable 5"), seat("unstable 4"), seat("unstable 4"), seat("unstable 4")]
    game = table(*team, seat("base 0", "Burrower", dial="base A"))
    run(game, "Eli plays Dig In; > 6; end turn; > 1")
    while legal(game) != ["go on"]:
        run(game, legal(game)[0])
    blasts = Counter(line for line in game.narration() if line.startswith("Meltdown!"))
    assert list(blasts.values()) == [1] * 4
    # Each took three blasts of 2, which is one whole turn of the dial; Ana took the missile too.
    assert dials(game) == ["unstable 1", "unstable 4", "unstable 4", "unstable 4", "base 0"]


def test_the_team_orders_simultaneous_hits_only_when_one_sets_something_off():
    assert legal(run(table(seat("unstable 4"), city=4), "end turn")) == ["go on"]
    game = run(table(seat("unstable 5"), city=4), "end turn")
    assert legal(game) == ["first Zephyr", "first Craggle"]


def test_a_stun_from_the_human_turn_covers_one_kaiju_turn():
    game = run(table(seat("unstable 5")), "end turn; > 1; go on; > 3; > 3")
    assert refusal(game, "next Zephyr") == "stun"
    assert "next Zephyr" in legal(run(game, MISSES))


def test_a_stun_in_the_kaiju_turn_covers_the_rest_of_it_and_the_next():
    game = table(holding("Aftershock"), seat("unstable 5", kaiju="Voltail"), city=7, defenders=7)
    run(game, "Ana plays Aftershock")
    misses = "end turn; > 3; go on; > 3"
    assert [legal(game), legal(run(game, misses))] == [["end turn"], ["next Zephyr", "end turn"]]
    assert "next Voltail" in legal(run(game, misses))


def test_a_stun_turns_a_passive_off():
    game = table(holding("Aftershock"), seat("base 5", kaiju="Cinder", stunned=True))
    assert humans(run(game, "Ana plays Aftershock")) == (2, 2)


def test_gaining_immunity_lifts_a_stun():
    game = table(holding("Alarm Call"), seat(kaiju="Voltail", stunned=True))
    assert "next Voltail" in legal(run(game, "Ana plays Alarm Call"))


def test_a_new_dial_is_any_of_that_form_that_nobody_holds():
    game = table(seat("base 5"), seat("charged 0"))
    game.play("end turn")
    game.enter("1")
    with pytest.raises(kl.KaijulabError, match="Choose charged A, charged C, charged D"):
        game.enter("charged B")


def test_with_five_players_spent_stacks_come_round_in_order():
    flipped = [seat("base 0", name, unleashed=name) for name in ("Wrecker", "Guardian", "Moods")]
    game = table(*flipped, seat(), seat())
    run(game, "Ana plays Meteor; Ben plays Sanctuary; Cy plays Team Frenzy")
    assert game.state.kaijus[2].stacks[0] == "Wrecker"
    assert [placed.card for placed in game.state.skill_deck.under] == ["Guardian", "Moods"]


def test_an_unleashed_stack_has_one_move_at_any_position_and_takes_the_turn():
    for at in range(6):
        game = run(table(seat(f"base {at}", "Wrecker", unleashed="Wrecker")), "next Zephyr")
        wrecker = {"play Meteor", "play Topple", "play Rubble Toss", "play Siege Plan"}
        assert wrecker & set(legal(game)) == {"play Meteor"}
    assert refusal(game, "play Topple") == "unleashed"
    assert refusal(game, "play Deep Cave") == "unleash"
    assert refusal(game, "play Meteor; next Zephyr") == "one-skill"


def test_extra_skills_may_be_spread_through_the_turn():
    game = table(seat("base 0", "Storm, Burrower", skills_left=2), seat("base 0", "Brawler"))
    run(game, "Ana plays Sinkhole; Ben plays Horn Charge; Ana plays Sinkhole")
    assert (humans(game), legal(game)) == ((6, 0), ["end turn"])


def test_an_extra_turn_comes_before_the_humans_and_uses_up_a_stun():
    game = table(holding("Time Warp"), seat(kaiju="Voltail", stunned=True))
    run(game, "Ana plays Time Warp; end turn")
    assert legal(game) == ["next Zephyr", "next Voltail", "end turn"]
    assert run(game, "end turn").state.status() == "waiting for city missile"


def test_a_roll_that_matches_class_and_threat_hits_once():
    assert dials(run(table(), "end turn; > 4")) == ["base 0", "base 2"]


def test_a_dial_that_moves_while_acting_finishes_the_symbols_that_were_read():
    # The first shot transforms Cinder, whose passive turns the defenders from 4 to 7.
    game = table(seat("base 5", kaiju="Cinder"), seat(kaiju="Craggle"), defenders=4)
    run(game, "end turn; > 6; go on; > 3")
    assert (humans(game), game.state.status()) == ((0, 7), "waiting for defenders shot")


def test_a_real_world_question_is_for_people_and_bots_give_the_cards_answer():
    game = run(table(holding("Snack Break")), "Ana plays Snack Break")
    assert refusal(game, "pass") == "prompts"
    answers = []
    for _ in range(2):
        answers.append(str(game.state.decision.default(game.state)))
        game.play(answers[-1])
    assert answers == ["yes", "no"]
    quiet = table(holding("Snack Break"), options={"no_prompts": True})
    assert dials(run(quiet, "Ana plays Snack Break")) == dials(game)


def test_the_passed_die_needs_more_each_time_and_stops_after_five():
    game = run(table(holding("Chain Quake"), options={"tokens": 12}), "Ana plays Chain Quake")
    assert humans(run(game.copy(), "> 2; target city; > 2")) == (2, 0)
    rollers = []
    for roll in 2, 3, 4, 5, 6:
        rollers.append(game.state.status().split()[-1])
        run(game, f"> {roll}; {'target city' if roll < 5 else 'skip'}")
    assert rollers == ["Ben", "Ana", "Ben", "Ana", "Ben"]
    assert (humans(game), legal(game)) == ((9, 0), ["next Craggle", "end turn"])


def test_a_6_on_the_breath_is_a_champion_or_the_damage():
    game = run(table(holding("Fog Breath"), champions="Padlock"), "Ana plays Fog Breath; > 6")
    assert humans(run(game.copy(), "choose damage")) == (0, 2)
    run(game, "choose destroy; destroy Padlock")
    assert (humans(game), game.state.champions) == ((0, 0), ())


def test_a_new_sheet_is_a_different_one_and_keeps_the_dial_and_stacks():
    game = run(table(holding("Makeover"), seat("charged 3", "Storm, Hunter")), "Ana plays Makeover")
    assert "Craggle" not in game.state.chance.faces(game.state)
    ben = run(game, "> Voltail; skip").state.kaijus[1]
    assert (ben.sheet, ben.damage, ben.stacks) == ("Voltail", 9, ("Storm", "Hunter"))
    assert not game.state.in_force("no stun", 1)


def test_an_ally_is_never_yourself():
    game = run(table(holding("Lifeline"), seat(), seat()), "Ana plays Lifeline")
    assert refusal(game, "target Zephyr") == "targets"


def test_passives_that_go_off_together_are_ordered_by_the_team():
    game = table(holding("Sinkhole", "overdrive"), champions="Backlash")
    assert legal(run(game, "Ana plays Sinkhole")) == ["first Zephyr", "first Backlash"]


def test_a_game_that_never_ends_is_stopped_at_the_cap(monkeypatch):
    monkeypatch.setattr(type(RULES), "move_cap", 5)
    game = kl.new_game("kaijus_from_space", 2, seed=1)
    play_out(game, ["greedy"] * 2)
    assert (len(game.history), game.is_over) == (5, False)


@pytest.mark.parametrize(
    ("seats", "position", "cause"),
    [
        ([seat("unstable 0")] * 2, {}, "already won"),
        ([seat(), seat()], {"destroyed": "Bulwark, Padlock, Jammer, Spotter"}, "already won"),
        ([seat("base 0", "Storm"), seat("base 0", "Storm")], {}, "only one Storm"),
        ([seat(), seat(stunned=True)], {}, "Craggle cannot be stunned"),
        ([seat(unleashed="Storm"), seat()], {}, "no stack to unleash"),
        ([seat(), seat()], {"city": 10}, "city"),
        ([seat(), seat()], {"champions": "Goliath"}, "no champion “Goliath”"),
    ],
)
def test_an_impossible_position_is_refused_by_name(seats, position, cause):
    with pytest.raises(kl.SetupError, match=cause):
        table(*seats, **position)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('name = "Gloop"', 'name = "Nibbles"', "used twice"),
        ('who = "healthiest", amount = 1', 'who = "you", amount = 1', "only on a kaiju's own card"),
        ('[{ effect = "stun", who = "random" }]', '[{ effect = "plot hole" }]', "only on a skill"),
        ('effect = "escalate"', 'effect = "explode"', "explode"),
        ('form = "base"', 'form = "charged"', "needs 5 base dials"),
    ],
)
def test_a_pack_that_could_not_be_played_is_refused(tmp_path, old, new, cause):
    path = tmp_path / "pack.toml"
    path.write_text(table().setup.pack.text.replace(old, new), "utf-8")
    with pytest.raises(kl.PackError, match=cause):
        kl.new_game("kaijus_from_space", pack=path)


def test_a_kaiju_that_cannot_act_neither_rolls_the_passed_die_nor_unleashes():
    frozen = "end turn; > 3; > Freeze Ray; go on; > 3; > 3"
    team = seat("base 0", "Brawler, Moods", unleashed="Brawler"), seat("charged 0")
    game = run(table(*team, seat(), city=3, defenders=4), f"{frozen}; Ana plays Chain Quake")
    assert game.state.status() == "waiting for roll for Cy"
    game = run(table(holding("Rewrite"), seat("charged 0"), city=3, defenders=4), frozen)
    run(game, "Ana plays Rewrite; > Lab Report; target Craggle")
    assert game.narration()[-1] == "Because of Freeze Ray, Ben cannot unleash."
