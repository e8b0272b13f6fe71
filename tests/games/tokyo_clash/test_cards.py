"""Every card of the stand-in pack, played once. The numbers are worked out from its text."""

import pytest

from tests.games.tokyo_clash.positions import play, seat, table

CARDS = table(seat("Godzilla", "F4"), seat("Megalon", "F10")).state.cards

# Ana is at F4 with 7 Energy, one head and a discard. Ben has 2 Energy and one card.
# Each row: where Ben is, the moves after the card, and all that then differs from the start.
PLAYED = {
    "Tail Slide": ("F4", "hit", {"energy": 5, "dealt": 3}),
    "Heat Ray": ("F6", "hit", {"energy": 5, "dealt": 2}),
    "Mega Heat Ray": ("F7", "hit", {"energy": 3, "dealt": 4}),
    "Power Up": ("F9", "", {"energy": 6, "in play": 1}),
    "Shoulder Charge": ("F6", "move F6; hit", {"energy": 5, "dealt": 2, "space": "F6"}),
    "Overhead Slam": ("F4", "hit", {"energy": 4, "dealt": 5}),
    "Nuclear Pulse": ("F5", "no defence", {"energy": 5, "dealt": 2}),
    "Stomp": ("F9", "move F6", {"space": "F6", "again": True}),
    "Rise from the Bay": ("F9", "move F7", {"space": "F7", "energy": 8}),
    "Victory Pose": ("F9", "", {"energy": 9, "stacked": 1}),
    "Undermine": ("F7", "move F7; hit", {"energy": 3, "dealt": 4, "space": "F7"}),
    "Piercing Drill": ("F4", "hit", {"energy": 6, "dealt": 2, "again": True}),
    "Cyclone Attack": (
        "F5",
        "move F5; hit",
        {"energy": 6, "dealt": 1, "space": "F5", "again": True},
    ),
    "Drill Finish": ("F4", "hit", {"energy": 5, "dealt": 2}),
    "Napalm Bomb": ("F6", "hit", {"energy": 5, "dealt": 2, "their energy": 1}),
    "Lightning Horn": ("F7", "hit; discard Stomp", {"energy": 5, "dealt": 2, "their hand": 0}),
    "Whetted Drills": ("F9", "", {"energy": 6, "in play": 1}),
    "Burrow": ("F9", "move F7", {"space": "F7", "again": True}),
    "Leap": ("F9", "move F6", {"energy": 6, "space": "F6", "hand": 2, "again": True}),
    "Seatopian Signal": ("F9", "", {"energy": 10}),
    "Go For the Throat": ("F4", "hit", {"energy": 4, "dealt": 4, "heads": 2}),
    "Snapping Jaws": ("F4", "hit", {"energy": 6, "dealt": 2, "heads": 2}),
    "Gravity Beams": ("F7", "hit", {"energy": 4, "dealt": 2}),
    "Triple Strike": ("F4", "hit", {"energy": 5, "dealt": 3}),
    "Hurricane Wings": (
        "F6",
        "hit; push F8",
        {"energy": 6, "dealt": 1, "heads": 2, "theirs": "F8"},
    ),
    "Storm Crown": ("F9", "", {"energy": 5, "in play": 1}),
    "Soar": ("F9", "move F7; take Wing Beat", {"energy": 6, "space": "F7", "hand": 2}),
    "Wing Beat": ("F9", "move F6", {"space": "F6", "again": True}),
    "Three Voices": ("F9", "", {"energy": 8, "heads": 2, "again": True}),
    "Gust": ("F6", "hit; push F8", {"energy": 6, "dealt": 1, "theirs": "F8"}),
    "Antenna Beam": ("F7", "hit", {"energy": 4, "dealt": 2}),
    "Poison Powder": ("F5", "hit", {"energy": 3, "dealt": 3, "their energy": 0}),
    "Radiant Dive": ("F8", "move F6; hit", {"energy": 1, "dealt": 4, "space": "F6"}),
    "Silk Snare": ("F6", "hit; discard Stomp", {"energy": 5, "dealt": 1, "their hand": 0}),
    "Island Blessing": ("F9", "", {"energy": 5, "in play": 1}),
    "Tailwind": ("F9", "", {"energy": 6, "in play": 1}),
    "Rebirth": ("F9", "", {"energy": 6, "hand": 2}),
    "Flutter": ("F9", "move F7", {"space": "F7", "again": True}),
    "Song of the Fairies": ("F9", "", {"energy": 9}),
}
# Each answers a hit of 4.
DEFENDED = {
    "Scaled Hide": ("", {"taken": 2, "energy": 9}),
    "Dorsal Plates": ("", {"taken": 1, "energy": 6, "hand": 2}),
    "Beetle Shell": ("", {"taken": 2}),
    "Dig In": ("move F6", {"taken": 1, "energy": 6, "space": "F6"}),
    "Unstoppable": ("", {"taken": 2}),
    "Golden Scales": ("", {"taken": 2, "energy": 6, "heads": 2}),
    "Cocoon": ("", {"taken": 2, "energy": 8}),
    "Mirror Scales": ("", {"taken": 2, "energy": 5, "dealt": 1}),
}
# A spare card to hold, a discard, and the top of the deck.
PILES = {
    "Godzilla": ("Heat Ray", "Power Up", "Stomp x2"),
    "Megalon": ("Leap", "Undermine", "Burrow x2"),
    "King Ghidorah": ("Soar", "Triple Strike", "Wing Beat, Golden Scales"),
    "Mothra": ("Gust", "Radiant Dive", "Flutter x2"),
}


def ana(card):
    kaiju = CARDS.owner[card]
    spare, discards, top = PILES[kaiju]
    return seat(kaiju, "F4", f"{card}, {spare}", energy=7, heads=1, discards=discards, top=top)


def standing(game):
    me, rival = game.state.players
    return {
        **{field: getattr(me, field) for field in ("energy", "space", "heads", "dealt", "taken")},
        "hand": len(me.hand),
        "in play": len(me.enhancements),
        "stacked": sum(bool(placed.known_to) for placed in me.deck.top),
        "again": "Momentum" in game.state.status(),
        "theirs": rival.space,
        "their energy": rival.energy,
        "their hand": len(rival.hand),
    }


def test_the_tables_cover_the_whole_pack():
    assert sorted([*PLAYED, *DEFENDED]) == sorted(CARDS.card)


@pytest.mark.parametrize("card", PLAYED)
def test_a_card_does_what_it_says_and_no_more(card):
    space, moves, changes = PLAYED[card]
    rival, held, top = "Godzilla", "Stomp", "Scaled Hide x3, Victory Pose x2"
    if CARDS.owner[card] == rival:
        rival, held, top = "Megalon", "Burrow", "Beetle Shell x3, Seatopian Signal x2"
    game = table(ana(card), seat(rival, space, held, top=top))
    before = standing(game)
    play(game, f"play {card}; {moves}".replace("hit", f"hit {rival}; no defence").strip("; "))
    assert standing(game) == {**before, "hand": 1, **changes}


@pytest.mark.parametrize("card", DEFENDED)
def test_a_defence_card_does_what_it_says_and_no_more(card):
    moves, changes = DEFENDED[card]
    is_godzilla = CARDS.owner[card] == "Godzilla"
    rival, attack = (
        ("Ghidorah", "Go For the Throat") if is_godzilla else ("Godzilla", "Mega Heat Ray")
    )
    game = table(ana(card), seat(rival, "F4", attack, energy=4), turn="Ben")
    before = standing(play(game, f"play {attack}; hit {CARDS.owner[card]}"))
    play(game, f"defend {card}; {moves}".strip("; "))
    assert standing(game) == {**before, "hand": 1, **changes}


def test_the_pack_has_the_rulebooks_counts_and_no_two_cards_of_a_deck_alike():
    assert [sum(card.copies for card in kaiju.cards) for kaiju in CARDS.kaiju] == [30] * 4
    assert (len(CARDS.tiles), len(CARDS.events)) == (13, 6)
    large = {"tower", "power plant", "bunker", "radar dish"}
    assert sum(space in large for tile in CARDS.tiles for space in tile.spaces) == 13
    for kaiju in CARDS.kaiju:
        assert len({card.text() for card in kaiju.cards}) == len(kaiju.cards)
