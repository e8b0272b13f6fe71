"""Every Strategy card of the stand-in pack, and when one may be played."""

import pytest

import kaijulab as kl
from kaijulab.games.roar_of_war import card
from tests.games.roar_of_war.positions import (
    MONARCHS,
    RACES,
    fight,
    legal,
    piles,
    play,
    refused,
    table,
    tokens,
)

# A card, the fight that it is played in, and the moves. Then the attack, the defence, the
# counterattack and the attacker's defence that result, how the fight ends, and the tokens.
IN_FIGHTS = [
    ("Bloodlust", "Grunt", "Sentinel", "play", (7, 7, 2, 5), "defender falls", (0, 0)),
    ("Rampage", "Shaman", "Guard", "play", (8, 8, 2, 6), "defender falls", (1, 0)),
    ("Thick Skin", "Raider", "Squire", "hold; play", (6, 7, 5, 6), "standoff", (0, 1)),
    ("Snarl", "Archer", "Grunt", "play; > 1", (4, 5, 3, 4), "standoff", (0, 1)),
    ("Spite", "Ranger", "Shaman", "hold; > 1; play; > 3", (5, 6, 8, 5), "attacker falls", (0, 0)),
    ("True Shot", "Archer", "Ironhide", "play", (6, 6, 5, 4), "defender falls", (0, 0)),
    ("Ambush", "Archer", "Ironhide", "play", (7, 8, 2, 4), "standoff", (0, 1)),
    ("Fade Away", "Archer", "Ironhide", "hold; play", (6, 8, 5, 4), "truce", (0, 0)),
    ("Mist", "Ogre", "Archer", "play", (7, 4, 0, 5), "truce", (0, 1)),
    (
        *("Second Arrow", "Impaler", "Ranger", "hold; > 1, 1; play; > 2, 3"),
        *((4, 5, 6, 6), "attacker falls", (0, 0)),
    ),
    ("Thorns", "Raider", "Herald", "play", (6, 7, 5, 3), "attacker falls", (1, 0)),
    ("Charge", "Soldier", "Ironhide", "play", (8, 8, 5, 5), "defender falls", (0, 0)),
    ("Discipline", "Soldier", "Ironhide", "play", (6, 8, 5, 7), "standoff", (0, 1)),
    ("Close Ranks", "Grunt", "Knight", "play", (5, 6, 4, 5), "standoff", (0, 1)),
    ("Riposte", "Drummer", "Squire", "hold; play", (4, 7, 7, 7), "attacker falls", (0, 0)),
    (
        *("Feint", "Soldier", "Impaler", "hold; > 4, 4; play; > 2, 3"),
        *((5, 6, 4, 5), "standoff", (0, 1)),
    ),
    ("Shield Bash", "Bulwark", "Ironhide", "play", (8, 8, 5, 8), "defender falls", (0, 0)),
    ("Shield Wall", "Ogre", "Miner", "play", (7, 8, 4, 5), "standoff", (0, 1)),
    ("Pit Trap", "Grunt", "Miner", "play", (5, 6, 7, 5), "attacker falls", (0, 0)),
    ("Grudge", "Drummer", "Miner", "hold; play", (4, 5, 5, 7), "standoff", (2, 0)),
    ("Rune Armour", "Miner", "Ironhide", "hold; play", (5, 8, 1, 5), "standoff", (0, 1)),
]
ON_TURNS = {
    *("War Cry", "Cave-in", "Spies", "Field Medic", "Hearty Stew", "Regroup", "Tunnel"),
    *("Frenzy", "Hurled Rock", "Volley", "Hawk Eye"),
}


def test_this_file_plays_every_card():
    cards = kl.new_game("roar_of_war").state.cards
    assert {case[0] for case in IN_FIGHTS} | ON_TURNS == set(cards.strategy)


@pytest.mark.parametrize(
    ("name", "attacker", "defender", "line", "powers", "result", "taken"),
    IN_FIGHTS,
    ids=[case[0] for case in IN_FIGHTS],
)
def test_a_card_in_a_fight(name, attacker, defender, line, powers, result, taken):
    seat = int(card(name).race == card(defender).race)
    held = {("ana", "ben")[seat]: {"strategy": name}}
    game = fight(attacker, defender, line.replace("play", f"play {name}"), **held)
    ended = game.state.fight
    assert (ended.attack, ended.defence, ended.counterattack, ended.guard) == powers
    assert (ended.result, tokens(game)) == (result, taken)
    assert (game.state.armies[seat].strategy, game.state.armies[seat].used) == ((), (name,))


def holding(name, own=0, cover=""):
    """Ana holds a card and has `own` tokens. Ben leads the Orcs, or else the Elves."""
    race = card(name).race.lower()
    mine = f"{MONARCHS[RACES.index(race)]}{cover}; -; -; -"
    rival = (
        {"piles": "Elf Queen, Archer; Herald, Ranger; Herald, Deer; Sentinel"}
        if race == "orcs"
        else {"race": "orcs", "piles": "Orc King, Grunt; Ogre, Shaman; Brute, Direwolf; Raider"}
    )
    return table({"race": race, "piles": mine, "strategy": name, "tokens": own}, rival)


@pytest.mark.parametrize(
    ("move", "before", "after"),
    [
        ("War Cry on elves", 1, (1, 1)),
        ("Cave-in on orcs", 1, (1, 2)),
        ("Spies on orcs", 1, (1, 1)),
        ("Field Medic", 2, (0, 0)),
        ("Field Medic", 1, (0, 0)),
        ("Hearty Stew", 2, (1, 0)),
    ],
)
def test_a_card_changes_tokens_and_the_turn_goes_on(move, before, after):
    game = play(holding(move.split(" on ")[0], before), f"play {move}")
    assert (tokens(game), game.state.status()) == (after, "Ana to attack")


@pytest.mark.parametrize("name", ["Hawk Eye", "Spies"])
def test_scouts_show_the_top_cards_to_everyone(name):
    seen = play(holding(name), f"play {name} on orcs").public_view()
    assert piles(seen, 1) == [
        ["unknown", "Grunt"],
        ["unknown", "Shaman"],
        ["unknown", "Direwolf"],
        ["Raider"],
    ]


@pytest.mark.parametrize(
    ("move", "left"),
    [
        ("Hurled Rock on elves 1", ["Elf Queen"]),
        ("Hurled Rock on elves 2", ["Herald", "Ranger"]),
        ("Volley on orcs 1", ["Orc King"]),
        ("Volley on orcs 2", ["Ogre", "Shaman"]),
        ("Volley on orcs 3", ["Brute"]),
        ("Volley on orcs 4", []),
    ],
)
def test_a_shot_fells_weak_cards_and_animals_with_no_token_and_no_draw(move, left):
    game = play(holding(move.split(" on ")[0]), f"play {move}")
    assert piles(game, 1)[int(move[-1]) - 1] == left
    assert (tokens(game), game.state.status()) == ((0, 0), "Ana to attack")


@pytest.mark.parametrize(
    ("move", "cover", "left"), [("Regroup on humans", "Guard", 1), ("Tunnel on dwarves", "Goat", 2)]
)
def test_a_march_moves_a_top_card_but_never_the_last_row(move, cover, left):
    name = move.split()[0]
    game = play(holding(name, 2, f", {cover}"), f"play {move} 1 to 3")
    assert (piles(game, 0)[1:], tokens(game)[0]) == ([[], [cover], []], left)
    assert refused(holding(name), f"play {move} 1 to 3") == "strategy"


def test_frenzy_gives_a_second_attack_for_a_token():
    game = play(holding("Frenzy"), "play Frenzy; attack elves 1 with orcs 1")
    assert (tokens(game), game.to_move) == ((1, 0), 0)
    assert play(game, "attack elves 2 with orcs 1").to_move == 1


def test_no_card_gives_its_own_player_a_third_token():
    assert refused(holding("Frenzy", 2), "play Frenzy") == "strategy"


def test_a_reroll_needs_dice():
    game = fight("Impaler", "Herald", "hold", ben={"strategy": "Second Arrow"})
    assert legal(game) == {"hold"}
    assert refused(game, "play Second Arrow") == "strategy"


def test_a_card_waits_for_its_moment_and_must_be_held():
    game = holding("Bloodlust")
    assert refused(game, "play Bloodlust") == "timing"
    assert refused(game, "play War Cry on elves") == "strategy"


def test_sides_alternate_attacker_first_until_both_hold_and_again_after_the_roll():
    game = fight(
        "Grunt",
        "Ranger",
        ana={"strategy": "Bloodlust, Thick Skin, War Cry"},
        ben={"strategy": "Thorns, Hawk Eye"},
    )
    asked = []
    for move in [
        "hold",
        "play Thorns",
        "hold",
        "hold",
        "> 3, 3",
        "play Thick Skin",
        "hold",
        "hold",
    ]:
        asked.append(game.to_move)
        play(game, move)
    assert asked == [0, 1, 0, 1, -1, 0, 1, 0]
    assert (game.state.fight.result, tokens(game)) == ("standoff", (2, 0))


def test_a_seat_is_asked_even_if_no_card_fits_so_that_silence_tells_nothing():
    game = fight("Ogre", "Archer", ben={"strategy": "Hawk Eye"})
    assert (game.to_move, legal(game)) == (1, {"hold"})


def test_a_log_may_leave_out_the_holds():
    hands = {"ana": {"strategy": "Thick Skin"}, "ben": {"strategy": "Hawk Eye"}}
    game = fight("Grunt", "Herald", "hold; hold; play Thick Skin; hold", **hands)
    text = game.replay().to_text()
    short = "".join(line for line in text.splitlines(True) if "hold" not in line)
    replay = kl.Replay.from_text(short + "Ben: play Hawk Eye on orcs\n")
    assert replay.to_text() == text + "Ben: play Hawk Eye on orcs\n"


def test_no_card_is_played_in_an_attack_on_an_animal_or_after_the_attack():
    game = fight("Grunt", "Deer", ana={"strategy": "Bloodlust, War Cry"}, ben={"strategy": "Mist"})
    assert (piles(game, 1)[0], legal(game)) == (["Elf Queen"], {"attack orcs 1 with elves 1"})
