"""When events and abilities may be used, and the order in which they resolve."""

from tests.games.arrr.positions import dice_due, legal, passed, refused, run, table

CREW = "Gunner Greta, Cannon"


def test_events_wait_for_the_action_phase():
    assert refused(table({"hand": "Flotsam"}, phase="recruit"), "play Flotsam") == "events"


def test_dice_are_taken_before_a_throw_and_added_after_it():
    game = table({"crew": "Cannon", "hand": "Second Wind"}, {"hand": "Fog Bank, Parley"})
    assert refused(game, "play Second Wind") == "dice-timing"
    assert "play Fog Bank" in legal(run(game, "sail Giant Crab"))
    run(game, "pass; >A--; play Second Wind")
    assert (game.to_move, refused(game, "play Fog Bank")) == (1, "dice-timing")


def test_a_flash_is_for_the_declaration_and_not_a_later_test():
    game = run(table("Corsairs", {"hand": "Rogue Wave"}, seas="Gold Galleon"), "sail Gold Galleon")
    assert "play Rogue Wave" in legal(game)
    assert refused(run(game, "pass; >NN"), "play Rogue Wave") == "flash"


def test_players_are_asked_clockwise_and_even_when_they_hold_nothing_that_fits():
    game = table({"hand": "Flotsam"}, {"hand": "Parley"}, "Cannon", {"hand": "Siesta"}, turn="Cy")
    asked = []
    run(game, "sail Giant Crab")
    while game.state.decision:
        asked.append(game.to_move)
        game.play("pass")
    assert asked == [3, 0, 1]


def test_the_last_effect_played_resolves_first():
    def pool(answers):
        game = table({"crew": CREW, "hand": "False Alarm"}, {"hand": "Fog Bank, Parley"})
        return dice_due(run(game, f"sail Giant Crab; play Fog Bank; {answers}"))

    assert [pool(""), pool("play False Alarm"), pool("play False Alarm; play Parley")] == [4, 6, 4]


def test_a_penalty_waits_on_the_same_pile():
    game = table({"crew": "Cannon", "hand": "Narrow Escape"}, {"hand": "False Alarm"})
    run(game, "sail Giant Crab; >---; stop; play Narrow Escape")
    assert [pending.source for pending in game.state.pile] == ["penalty", "event"]
    assert passed(run(game, "play False Alarm")).state.players[0].crew == ()


def test_a_depleted_card_keeps_its_stats_and_is_ready_on_its_owners_next_turn():
    game = run(table(CREW, mode="swabber"), "sail Giant Crab; >------; use Gunner Greta; >--")
    assert refused(game, "use Gunner Greta") == "ability"
    ana = run(game, "stop; dismiss Cannon; recruit; ready").state.players[0]
    assert (ana.depleted, ana.dice("attack")) == (("Gunner Greta",), 3)
    assert run(game, "pillage").state.players[0].depleted == ()


def test_a_card_is_depleted_only_as_its_ability_resolves_and_is_declared_once():
    game = table(CREW, {"hand": "Butterfingers"})
    run(game, "sail Giant Crab; >------; use Gunner Greta; play Butterfingers")
    assert game.state.players[0].depleted == ()
    assert refused(game, "use Gunner Greta") == "lock"


def test_an_ability_fails_if_its_card_has_gone():
    game = table(CREW, {"hand": "Overboard"})
    run(game, "sail Giant Crab; >------; use Gunner Greta; play Overboard")
    assert (game.state.players[0].crew, len(game.state.throws[0].faces)) == (("Cannon",), 6)
    assert legal(game) == ["cheat", "stop"]


def test_abilities_are_only_for_a_player_in_turn():
    game = run(table("Cannon", {"crew": "Fencer Faye", "hand": "Parley"}), "sail Giant Crab")
    assert refused(game, "use Fencer Faye") == "ability"


def test_a_captain_cannot_be_answered_or_lost():
    game = table({"crew": "Cannon", "captain": "Old Salt"}, {"hand": "Overboard"})
    run(game, "sail Giant Crab; >---; use Old Salt")
    ana = passed(run(game, ">--; stop")).state.players[0]
    assert (ana.crew, ana.captain) == ((), "Old Salt")
    assert game.state.players[1].events_held == ("Overboard",)


def test_a_permanent_outlasts_the_turn_and_another_effect_does_not():
    game = table({"crew": "Cannon", "hand": "Gun Drill, Rich Pickings"})
    ana = run(game, "play Gun Drill; play Rich Pickings; pillage").state.players[0]
    assert (ana.pieces, ana.perks.pillage, ana.dice("attack")) == (6, 2, 4)
    assert (ana.permanents, game.state.discards["event"]) == (("Gun Drill",), ("Rich Pickings",))
