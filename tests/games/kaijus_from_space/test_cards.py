"""Every stand-in card, against a hand calculation from its text."""

import pytest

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


def changes(before, after):
    """What differs between two states, as in "city+2 Ana-1 Ben:immune"."""
    found = []
    for dial in "city", "defenders":
        if step := after.humans[dial] - before.humans[dial] + 10 * after.laps.count(dial):
            found.append(f"{dial}{step:+}")
    for number, (old, new) in enumerate(zip(before.kaijus, after.kaijus, strict=True)):
        name = after.setup.names[number]
        if new.damage != old.damage:
            found.append(f"{name}{new.damage - old.damage:+}")
        marks = ["unleashed"] * len(new.unleashed) + ["stunned"] * bool(new.stunned_until)
        marks += ["extra"] * (
            new.skills_left - old.skills_left + (number == 0 and not after.is_human_turn)
        )
        marks += [new.sheet] * (new.sheet != old.sheet)
        every = [each for kind in after.auras.values() for each in kind]
        marks += [each.aura.badge() for each in every if each.seat == number and each.until >= 0]
        found += [f"{name}:{mark}" for mark in marks]
    found += [f"-{name}" for name in after.destroyed] + ["turn"] * after.extra_turns
    return ", ".join(found)


# Each skill: the choices and luck that follow it and what changes, normally and in overdrive.
# Ana is Craggle, at base or (in overdrive) charged, with Ben and Cy at base 4 and two champions.
SKILLS = {
    "Snack Break": ("yes; yes", "Ana-2", "yes; no; unleash Burrower", "Ana-1, Ana:unleashed"),
    "Fog Breath": ("> 1", "defenders+2", "> 5", "defenders+3"),
    "Big Hiccup": ("yes", "city+1, defenders+1", "yes", "city+2, defenders+2"),
    "Flying Kick": ("> 3", "", "> 2; choose destroy; destroy Spotter", "-Spotter"),
    "Heavy Foot": ("", "defenders+1", "", "defenders+3"),
    "Horn Charge": ("", "city+2", "choose destroy; destroy Spotter", "-Spotter"),
    "Makeover": (
        *("target Zephyr; > Gloop; unleash Storm", "Ben:unleashed, Ben:Gloop"),
        "target Zephyr; > Gloop; unleash Storm; unleash Wrecker",
        "Ben:unleashed, Ben:unleashed, Ben:Gloop",
    ),
    "Wild Fury": ("target Zephyr", "Ben:deals ×2, Ben:takes ×2", "target Zephyr", "Ben:deals ×2"),
    "Payback": ("", "", "destroy Spotter", "-Spotter"),
    "Lifeline": ("target Zephyr", "Ana+1, Ben-3", "target Zephyr", "Ana+1, Ben-4"),
    "Pep Talk": ("", "Ben:inspired, Cy:inspired", "", "Ben:inspired, Cy:inspired"),
    "Tail Whip": ("target city", "city+2", "target defenders", "defenders+4"),
    "Topple": ("", "city+3, Ana+1", "", "city+5, Ana+1"),
    "Rubble Toss": ("", "city+1, defenders+1", "", "city+2, defenders+2"),
    "Siege Plan": ("", "city+1, Ben:city +1, Cy:city +1", "", "city+1, Ben:city +2, Cy:city +2"),
    "Static Zap": ("", "defenders+2", "", "defenders+4"),
    "Overcharge": ("target Zephyr", "Ben:all overdrive", "", "Ben:all overdrive, Cy:all overdrive"),
    "Lucky Bolt": ("> 3; target city", "city+3", "> 3; target city", "city+6"),
    "Group Hug": ("", "Ana-1, Ben-1, Cy-1", "", "Ana-2, Ben-2, Cy-2"),
    "Wing Cover": ("target Zephyr", "Ben:immune", "target Zephyr", "city+3, Ben:immune"),
    "Shell Bash": ("", "defenders+2", "", "defenders+3, Ana-2"),
    "Rewrite": (
        "> Night Shift",
        "defenders+3",
        "> Night Shift; > Fresh Troops",
        "city+3, defenders+3",
    ),
    "Sneak Raid": ("", "city+2", "", "city+2, Ana:extra"),
    "Tag Team": ("target Zephyr", "Ben:extra", "target Zephyr; target city", "city+2, Ben:extra"),
    "Can Opener": (
        *("destroy Spotter", "-Spotter"),
        *("destroy Spotter; destroy Mechanic", "-Spotter, -Mechanic"),
    ),
    "Scrap Throw": ("", "city+3", "", "city+5"),
    "Tank Flip": ("", "city-1, defenders+3", "", "city-1, defenders+5"),
    "Heat Ray": ("", "city+1", "", "city+4"),
    "Vent Steam": ("", "defenders+1, Ana-1", "", "defenders+1, Ana-3"),
    "Power Surge": ("target city", "city+4, Ana+2", "target city", "city+6, Ana+2"),
    "Mighty Roar": ("yes", "city+1, defenders+1", "yes", "city+3, defenders+1"),
    "Big Pose": (
        "unleash Burrower",
        "Ana:unleashed",
        "unleash Burrower; skip",
        "defenders+1, Ana:unleashed",
    ),
    "Alarm Call": (
        *("", "defenders+2, Ana:no stun, Ben:no stun, Cy:no stun"),
        *("", "defenders+3, Ana:no stun, Ben:no stun, Cy:no stun"),
    ),
    "Sinkhole": ("", "city+2", "", "city+4"),
    "Dig In": ("> 3", "defenders+1", "", "defenders+2, Ana:immune"),
    "Aftershock": ("", "city+2, defenders+2, Ben+1, Cy+1", "", "city+3, defenders+3, Ben+1, Cy+1"),
}
BACKS = {
    "Feast": ("", "city+4, Ana-4"),
    "Chain Quake": ("target Zephyr; > 5; target city; target Nibbles; > 2", "city+5"),
    "Team Frenzy": ("", "Ana:extra, Ben:extra, Cy:extra"),
    "Echo Blast": ("target city", "city+3, Ben:deals ×2, Cy:deals ×2"),
    "Meteor": ("", "city+7"),
    "Tidal Wave": ("", "city+4, defenders+4"),
    "Sanctuary": ("", "Ana-5, Ben-2, Cy-2"),
    "Time Warp": ("", "turn"),
    "Scrapyard": ("destroy Spotter; destroy Mechanic", "defenders+4, -Spotter, -Mechanic"),
    "Supernova": ("target defenders", "defenders+9, Ana+2"),
    "Encore": ("> Night Shift; > Fresh Troops", "city+3, defenders+3, Ana:extra"),
    "Deep Cave": ("", "defenders+3, Ana:immune, Ben:immune, Cy:immune"),
}
# Each plot card: the same, for its device and then its hole. Ben is at charged 2 and Cy at base 4.
PLOTS = {
    "Freeze Ray": ("", "Ben:grounded", "", "Ana-1, Ben-1, Cy-1"),
    "Fresh Troops": ("", "defenders-2", "", "city+3"),
    "Power Drain": (
        *("", "Ana:no overdrive, Ben:no overdrive, Cy:no overdrive"),
        *("target Zephyr", "Ben:all overdrive"),
    ),
    "Night Shift": ("", "city-2", "", "defenders+3"),
    "Air Raid": ("", "Ana+1, Ben+1, Cy+1", "destroy Spotter", "defenders+1, -Spotter"),
    "Giant Net": (
        *("> Zephyr", "Ben:stunned"),
        *("target Zephyr; unleash Storm; unleash Wrecker", "Ben:unleashed, Ben:unleashed"),
    ),
    "Weak Spot": ("", "Ana+2", "", "Ben-3"),
    "Big Magnet": ("", "Ben+2", "target Zephyr", "Ben:extra"),
    "Charity Gala": ("", "city-1, defenders-1", "", "city+2, defenders+2"),
    "Itching Powder": (
        "",
        "Ana:no healing, Ben:no healing, Cy:no healing",
        "target Zephyr",
        "Ben:immune",
    ),
    "Lab Report": (
        *("> Nibbles", "Ana:no unleashing, Ben:no unleashing, Cy+1, Cy:no unleashing"),
        *("target Zephyr; unleash Storm", "Ben:unleashed"),
    ),
    "Paint Marker": ("> Zephyr", "Ben:takes ×2", "target Zephyr", "Ben:deals ×2"),
    "Lucky Shot": ("> 4", "Ana+2, Ben+2, Cy+2", "> 3; target city", "city+5"),
    "Decoy Town": ("target Zephyr", "Ben+2", "target defenders", "defenders+3"),
    "Sleepy Song": (
        "",
        "Ben:stunned",
        "target Zephyr",
        "Ana:no stun, Ben-2, Ben:no stun, Cy:no stun",
    ),
    "Heat Seekers": ("", "Ben+1", "destroy Spotter; destroy Mechanic", "-Spotter, -Mechanic"),
    "Hero Speech": ("> Zephyr", "defenders-1, Ben+2", "", "turn"),
}
ENTRIES = {
    "Bulwark": ("> Zephyr", "Ben+2"),
    "Sentinel": ("", "Ana+1"),
    "Padlock": ("", "Ana+1, Ben+1, Cy+1"),
    "Jammer": ("", "Ben+2"),
    "Sandbag": ("target Voltail", "Cy+2"),
    "Ironclad": ("> Voltail", "Cy+1"),
    "Bricklayer": ("", "Ben+1"),
    "Mechanic": ("", "Ana+1, Ben+1, Cy+1"),
    "Frostbite": ("", "Ben+1"),
    "Spotter": ("", "Ana+2"),
    "Backlash": ("", "Ben+2"),
    "Avenger": ("target Zephyr", "Ben+1"),
}


def outcome(card, script, status="available", form=None, ben="base 4", **position):
    ana = holding(card, status, form, kaiju="Craggle")
    own = ana["holds"]
    stacks = [name for name in ("Storm", "Wrecker", "Guardian") if name != own]
    game = table(
        ana,
        seat(ben, ", ".join(stacks[:2])),
        seat("base 4", kaiju="Nibbles"),
        **{"city": 1, "champions": "Spotter, Mechanic", **position},
    )
    before = game.state.copy()
    run(game, f"Ana plays {card}; {script}")
    assert legal(game)[-1] == "end turn"
    return changes(before, game.state)


def test_every_card_is_listed():
    assert [{*SKILLS, *BACKS}, {*PLOTS}, {*ENTRIES}] == [
        {*CARDS.skill},
        {*CARDS.plot},
        {*CARDS.champion},
    ]


@pytest.mark.parametrize("name", SKILLS)
def test_a_skill_normally_and_in_overdrive(name):
    script, normal, harder_script, harder = SKILLS[name]
    assert outcome(name, script) == normal
    assert outcome(name, harder_script, "overdrive") == harder


@pytest.mark.parametrize("name", BACKS)
def test_an_unleashed_move(name):
    assert outcome(name, BACKS[name][0], form="charged") == BACKS[name][1]


@pytest.mark.parametrize("name", PLOTS)
def test_both_halves_of_a_plot_card(name):
    device_script, device, hole_script, hole = PLOTS[name]
    position = {"ben": "charged 2", "city": 2, "defenders": 2}
    assert outcome("Rewrite", f"> Plot Twist; > {name}; {device_script}", **position) == device
    assert outcome("Rewrite", f"> {name}; {hole_script}", **position) == hole


@pytest.mark.parametrize("name", ENTRIES)
def test_a_champions_entry_damage(name):
    game = table(holding("Sinkhole", kaiju="Craggle"), seat("charged 2"), seat("base 4"), city=8)
    before = game.state.copy()
    run(game, f"Ana plays Sinkhole; > {name}; {ENTRIES[name][0]}")
    assert changes(before, game.state) == f"city+2, {ENTRIES[name][1]}"


@pytest.mark.parametrize(
    ("champion", "card", "status", "script", "expected"),
    [
        ("Bulwark", "Rubble Toss", "overdrive", "", "defenders+2"),
        ("Sentinel", "Rubble Toss", "overdrive", "", "city+2"),
        ("Sandbag", "Rubble Toss", "overdrive", "", "city+1, defenders+2"),
        ("Ironclad", "Rubble Toss", "available", "", "city+1"),
        ("Jammer", "Sinkhole", "overdrive", "", "city+2"),
        ("Padlock", "Big Pose", "available", "", ""),
        ("Frostbite", "Group Hug", "available", "", ""),
        ("Backlash", "Sinkhole", "overdrive", "", "city+4, Ana+2"),
        ("Backlash", "Sinkhole", "available", "", "city+2"),
    ],
)
def test_a_champions_passive_against_a_skill(champion, card, status, script, expected):
    assert outcome(card, script, status, champions=champion) == expected


def test_the_champions_that_act_in_the_human_turn():
    game = table(city=1, defenders=3, champions="Bricklayer, Mechanic, Spotter")
    run(game, "end turn; > 4")
    assert (humans(game), dials(game)[1]) == ((0, 3), "base 3")
    run(game, "go on; > 3; > Weak Spot")
    assert (humans(game), dials(game)[0]) == ((0, 2), "base 2")


def test_avenger_and_nibbles_answer_a_token():
    game = table(
        holding("Sinkhole", kaiju="Nibbles"), seat(kaiju="Craggle"), city=8, champions="Avenger"
    )
    run(game, "Ana plays Sinkhole; > Ironclad; > Craggle; first Avenger; unleash Burrower")
    assert (dials(game)[1], game.state.kaijus[0].unleashed) == ("base 2", ("Burrower",))


def test_craggle_melts_down_without_being_stunned():
    game = run(table(seat(), seat("unstable 5")), "end turn; > 4; go on; > 3; > 3")
    assert (dials(game), legal(game)[1]) == (["base 2", "unstable 1"], "next Craggle")


def test_voltail_adds_1_to_the_city_alone():
    assert humans(run(table(holding("Rubble Toss", kaiju="Voltail")), "Ana plays Rubble Toss")) == (
        2,
        1,
    )


def test_cinder_strikes_when_damage_transforms_it_but_not_healing():
    assert humans(run(table(seat("base 5", kaiju="Cinder")), "end turn; > 3")) == (0, 3)
    healed = table(holding("Group Hug"), seat("charged 0", kaiju="Cinder"))
    assert humans(run(healed, "Ana plays Group Hug")) == (0, 0)


def test_gloop_moves_a_point_to_itself_once_a_round_and_keeps_its_skill():
    game = run(table(seat(kaiju="Gloop"), seat("base 3")), "next Gloop; use passive; next Gloop")
    assert (dials(game), len(legal(game))) == (["base 1", "base 2"], 3 + 1)
    assert refusal(game, "use passive") == "passive"
    assert "use passive" in legal(run(game, "pass; end turn; > 5; go on; > 5; > 5; next Gloop"))


def test_zephyr_heals_after_overdrive():
    game = table(holding("Sinkhole", "overdrive"))
    before = game.state.copy()
    assert changes(before, run(game, "Ana plays Sinkhole").state) == "city+4, Ana-1"


def test_payback_needs_damage_from_the_last_human_turn():
    game = table(seat("base 1", "Moods"), champions="Padlock")
    run(game, "end turn; > 1; go on; > 3; > 3")
    assert "destroy Padlock" in legal(run(game.copy(), "Ana plays Payback"))
    run(game, "end turn; > 3; go on; > 3; > 3; Ana plays Payback")
    assert legal(game) == ["next Craggle", "end turn"]


def test_the_freeze_ray_costs_transformed_kaijus_their_next_turn():
    game = table(seat("charged 0"), city=3, defenders=4)
    run(game, "end turn; > 3; > Freeze Ray; go on; > 3; > 3")
    assert (refusal(game, "next Zephyr"), legal(game)) == ("cannot", ["next Craggle", "end turn"])
    assert "next Zephyr" in legal(run(game, "end turn; > 3; > Night Shift; go on; > 3; > 3"))


def test_immunity_stops_the_humans_until_the_round_ends():
    game = run(table(holding("Wing Cover")), "Ana plays Wing Cover; end turn; > 4; go on; > 4; > 4")
    assert dials(game)[1] == "base 0"
    assert dials(run(game, "end turn; > 4"))[1] == "base 2"


def test_a_pep_talk_in_overdrive_unleashes_2():
    game = table(holding("Pep Talk", "overdrive"), seat("base 0", "Storm, Burrower"))
    run(game, "Ana plays Pep Talk; Ben plays Sinkhole; unleash Storm; unleash Burrower")
    assert game.state.kaijus[1].unleashed == ("Storm", "Burrower")


def test_a_pep_talk_counts_the_skills_damage_and_not_a_passives():
    # Heavy Foot deals 1. Its token's champion transforms Cinder, whose passive deals 3 more.
    cinder = seat("base 5", "Storm, Brawler", kaiju="Cinder", dial="base E")
    game = table(holding("Pep Talk"), cinder, defenders=9)
    run(game, "Ana plays Pep Talk; Ben plays Heavy Foot; > Mechanic; first Cinder")
    assert (humans(game), legal(game)) == ((0, 3), ["end turn"])
