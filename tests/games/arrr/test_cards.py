"""Every event, ability and Captain of the stand-in pack, against its printed text."""

import pytest

from kaijulab.games.arrr.lessons.tables import CARDS
from tests.games.arrr.positions import dice_due, hand, legal, passed, pieces, run, table

TESTED = {"A": "Giant Crab", "N": "Star Map", "W": "Ruby Eye", "C": "Black Pearl"}
FIVE_DICE = {
    "A": "Boarders, War Drum",
    "N": "Riggers, Harpoon",
    "W": "Smugglers, Sea Chart",
    "C": "Daredevils, Cutlass",
}


def sailing(card, stat="A", ben=None, **ana):
    """Ana, with this card and five dice besides its own, faces a test of difficulty 3."""
    ana = {"crew": FIVE_DICE[stat], **ana}
    if card in CARDS.captain:
        ana["captain"] = card
    elif card in CARDS.crew_card:
        ana["crew"] += f", {card}"
    elif card:
        ana["hand"] = card
    return table(ana, ben or {}, seas=f"{TESTED[stat]}, Cursed Crown", discards="Sextant")


def using(card):
    return f"{'play' if card in CARDS.event else 'use'} {card}"


def missed(card, stat="A", shown="-"):
    """Ana has thrown, with every die showing one face."""
    game = run(sailing(card, stat), f"sail {TESTED[stat]}")
    return run(game, f">{shown * dice_due(game)}")


FEWER = {
    "Fog Bank": ("A", 3),
    "Wet Powder": ("A", 2),
    "Starless Night": ("N", 2),
    "Sunstroke": ("W", 2),
    "Ghost Story": ("C", 2),
    "Seasick": ("A", 4),
    "Barnacles": ("N", 4),
}


@pytest.mark.parametrize("card", FEWER)
def test_a_rival_takes_dice_away(card):
    stat, dice = FEWER[card]
    game = run(sailing("", stat, {"hand": card}), f"sail {TESTED[stat]}; play {card}")
    assert dice_due(game) == dice


MORE = {
    "Gunner Greta": ("A", 2),
    "Pilot Pia": ("N", 2),
    "Doc Quill": ("W", 2),
    "Bosun Bram": ("C", 2),
    "Spyglass": ("A", 1),
    "Second Wind": ("W", 2),
    "All Hands": ("A", 5),
    "Stowaway": ("A", 1),
    "Broadside": ("A", 4),
    "Fair Wind": ("N", 4),
    "Bright Idea": ("W", 4),
    "Sea Shanty": ("C", 4),
}
REROLLS = {"Old Salt": 2, "Cook Coco": 2, "Lucky Charm": 2, "Rolling Deck": 3}
TURNS = {"Sleight of Hand": ("A", 1), "Wet Paint": ("-", 2), "Powder Keg": ("A", 1)}
TURNS["Lucky Lark"] = "C", 1


@pytest.mark.parametrize("card", MORE)
def test_dice_are_added(card):
    stat, dice = MORE[card]
    assert dice_due(run(missed(card, stat), using(card))) == dice


@pytest.mark.parametrize("card", REROLLS)
def test_misses_are_thrown_again(card):
    game = run(missed(card), f"{using(card)}; >{'J' * REROLLS[card]}")
    throw = game.state.throws[0]
    assert (len(throw.faces), throw.successes) == (5, REROLLS[card])


@pytest.mark.parametrize("card", TURNS)
def test_misses_are_turned_to_the_jolly(card):
    shown, turned = TURNS[card]
    assert run(missed(card, "N", shown), using(card)).state.throws[0].successes == turned


@pytest.mark.parametrize("card", ["Broadside", "Gunner Greta", "Wet Paint", "Lucky Charm"])
def test_a_card_for_one_stat_or_face_is_no_use_for_another(card):
    assert using(card) not in legal(missed(card, "N", "W"))


def test_second_effects_follow_the_first():
    assert hand(run(missed("Stowaway"), "play Stowaway; >-")) == (1, 0)
    assert legal(run(missed("All Hands"), "play All Hands; >-----"))[0] == "dismiss Boarders"
    game = run(sailing("Flotsam", ben={"hand": "Seasick"}), "sail Giant Crab; play Seasick")
    assert legal(passed(game)) == ["discard Flotsam"]


# What follows the card, and then Ana's Pieces and her crew cards and events in hand.
BEFORE_ACTING = {
    "Flotsam": ("", 3, 0, 0),
    "Busy Port": ("", 2, 2, 0),
    "Dock Gossip": ("draw crew; draw event", 2, 1, 1),
    "Sly Suleika": ("draw event", 2, 0, 1),
    "Bottled Note": ("", 2, 0, 1),
    "Ship's Bell": ("", 2, 1, 0),
    "Diver Dede": ("", 2, 1, 0),
    "Rip Current": ("swap Giant Crab", 2, 0, 1),
    "Lookout Lou": ("swap Giant Crab", 2, 0, 0),
    "Rich Pickings": ("pillage", 6, 0, 0),
    "Grapnel": ("pillage", 5, 0, 0),
    "Calm Seas": ("sail Giant Crab; >AA---", 5, 0, 0),
    "Purser Penny": ("sail Giant Crab; >AAA--", 6, 0, 0),
    "Loaded Die": ("sail Giant Crab; >-----; cheat; >AAA", 4, 0, 0),
    "Gun Drill": ("sail Giant Crab; >AAA---", 5, 0, 0),
    "Night School": ("sail Cursed Crown; >A----; >W; cheat; >WW; >C--", 6, 0, 0),
}


@pytest.mark.parametrize("card", BEFORE_ACTING)
def test_a_card_that_is_used_before_the_action(card):
    script, *expected = BEFORE_ACTING[card]
    game = run(sailing(card), f"{using(card)}; {script}")
    assert [pieces(game)[0], *hand(game)] == expected
    assert (game.state.seas[0] == "Giant Crab") == ("Giant Crab" not in script)


# What Ana declares and what follows the card, and then each side's Pieces.
FLASHES = {
    "Leaky Chest": ("pillage", "", [2, 2]),
    "Monkey Thief": ("pillage", "", [3, 3]),
    "Navy Patrol": ("pillage", "", [2, 2]),
    "Watchful Eye": ("sail Giant Crab", ">AA---; cheat; >A", [4, 2]),
    "Rogue Wave": ("sail Giant Crab", "dismiss War Drum; >AAA-", [5, 2]),
}


@pytest.mark.parametrize("card", FLASHES)
def test_a_flash(card):
    action, script, expected = FLASHES[card]
    game = run(sailing("", ben={"hand": card}), f"{action}; play {card}; {script}")
    assert pieces(game) == expected


@pytest.mark.parametrize(
    ("card", "moves"), [("Siesta", ["cheat", "stop"]), ("Pirate's Oath", ["use Spyglass", "stop"])]
)
def test_a_flash_takes_a_way_out_away(card, moves):
    game = run(sailing("Spyglass", ben={"hand": card}), f"sail Giant Crab; play {card}; >-----")
    assert legal(game) == moves


CANCELS = {"False Alarm": 0, "Parley": 1, "Ship's Cat": 0}


@pytest.mark.parametrize("card", CANCELS)
def test_an_event_is_cancelled(card):
    game = sailing(card, ben={"hand": "Fog Bank"})
    run(game, f"sail Giant Crab; play Fog Bank; {using(card)}")
    assert (dice_due(game), hand(game)) == (5, (CANCELS[card], 0))


# Ana's Pieces afterwards.
SHIELDS = {"Narrow Escape": 3, "Carpenter Chip": 2, "Copper Hull": 2, "Iron Ines": 2}


@pytest.mark.parametrize("card", SHIELDS)
def test_the_giant_crabs_damage_is_avoided(card):
    game = run(sailing(card), "play Copper Hull" * (card == "Copper Hull") + "; sail Giant Crab")
    run(game, f">{'-' * dice_due(game)}; stop")
    run(game, using(card) if game.state.pile else "")
    ana = game.state.players[0]
    assert (game.state.active, ana.damage, ana.pieces) == (1, 0, SHIELDS[card])


CAPTAIN_DICE = {
    "Red Meg": ("A", 8),
    "Iron Ines": ("C", 8),
    "Admiral Albatross": ("N", 7),
    "Sly Suleika": ("W", 8),
}


@pytest.mark.parametrize("card", CAPTAIN_DICE)
def test_a_captain_adds_dice(card):
    stat, dice = CAPTAIN_DICE[card]
    assert dice_due(run(sailing(card, stat), f"sail {TESTED[stat]}")) == dice


@pytest.mark.parametrize(
    ("card", "script", "after"),
    [
        ("Madame Mirage", "sail Giant Crab; >-----; cheat; >AAA", 4),
        ("Don Doubloon", "sail Giant Crab; >AAA-", 6),
        ("Barnacle Bo", "pillage", 6),
        ("Barnacle Bo", "sail Giant Crab; >-----; stop", 5),
    ],
)
def test_a_captain_changes_the_pieces(card, script, after):
    assert pieces(run(sailing(card), script))[0] == after


@pytest.mark.parametrize(
    ("ana", "script"), [({"captain": "Admiral Albatross"}, ""), ({}, "use Compass")]
)
def test_raises_are_ignored_and_reductions_are_not(ana, script):
    game = table({"crew": "Cannon, Compass", **ana}, seas="Navy Fort, Giant Crab, Riddle Rock")
    assert run(game, f"{script}; sail Giant Crab").state.throws[0].difficulty == 2


DUEL = "challenge left; name attack; claim 1 piece; accept; claim 1 piece"


@pytest.mark.parametrize(("card", "dice"), [("Red Meg", 9), ("Don Doubloon", 4)])
def test_a_captain_changes_the_dice_in_a_challenge(card, dice):
    assert dice_due(run(sailing(card, ben={"crew": "Cannon"}), DUEL)) == dice


def test_fencer_faye_takes_dice_from_the_rival_in_a_challenge():
    game = run(sailing("Fencer Faye", ben={"crew": "Cannon"}), f"{DUEL}; use Fencer Faye; >-------")
    assert dice_due(game) == 1


def test_a_fierce_name_wins_a_draw():
    game = sailing("Fierce Name", ben={"crew": "Cannon"})
    assert pieces(run(game, f"play Fierce Name; {DUEL}; >A----; >A--; stop; stop")) == [3, 1]


def test_no_card_is_left_out():
    tables = FEWER, MORE, REROLLS, TURNS, BEFORE_ACTING, FLASHES, CANCELS, SHIELDS, CAPTAIN_DICE
    alone = {"Siesta", "Pirate's Oath", "Compass", "Fencer Faye", "Fierce Name"}
    captains, in_test_pile = (
        {"Madame Mirage", "Don Doubloon", "Barnacle Bo"},
        {"Butterfingers", "Overboard"},
    )
    assert alone.union(captains, in_test_pile, *tables) == {*CARDS.usable, *CARDS.captain}
