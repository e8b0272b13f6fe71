"""The six events."""

from kaijulab.games.tokyo_clash.hexes import DIRECTIONS
from kaijulab.games.tokyo_clash.humans import event_text
from tests.games.tokyo_clash.positions import each, legal, play, refusal, seat, table, vehicles

FAR = seat("Megalon", "F10")


def resolve(event, pieces, *seats, **position):
    """One event that does something, and then one that does not."""
    events = event, "lightning generators"
    return table(*seats, vehicles=pieces, events=events, **{"phase": "events", **position})


def facing(game):
    return DIRECTIONS[game.state.vehicles[0].facing]


def test_each_tank_advances_and_then_drains_but_not_below_zero():
    game = resolve(
        "armored assault", "tank F6, tank F5, tank F4, tank F7", seat("Godzilla", "F4"), FAR
    )
    # F7 is three spaces from both, so that Tank heads for Ana, the King.
    assert (vehicles(game, "tank"), each(game, "energy")) == (["F5", "F4", "F4", "F6"], [0, 2])


def test_a_tie_sends_a_vehicle_to_a_king_who_is_not_in_it():
    seats = seat("Godzilla", "J8"), seat("Megalon", "F6"), seat("Ghidorah", "F8")
    game = resolve("armored assault", "tank F7", *seats)
    assert (game.to_move, legal(game)) == (2, ["steer G7", "steer G6"])
    assert refusal(game, "steer F6") == ("steering", "Its best way towards Godzilla is G7 or G6.")


def test_tanks_ignore_mothra_and_ufos_do_not():
    seats = seat("Mothra", "F6", "Gust, Cocoon"), FAR
    game = resolve("armored assault", "tank F6", *seats)
    assert (vehicles(game, "tank")[0], each(game, "energy")) == ("F7", [2, 2])
    game = resolve("xilien invasion", "ufo F7", *seats)
    assert (vehicles(game, "ufo"), legal(game)) == (["F6"], ["discard Cocoon", "discard Gust"])


def test_a_tie_leads_a_tank_harmlessly_to_mothra_when_she_is_king():
    seats = seat("Mothra", "G7"), seat("Godzilla", "F4"), FAR
    game = resolve("armored assault", "tank F7", *seats)
    assert (vehicles(game, "tank")[0], each(game, "energy")) == ("G7", [2, 2, 2])


def test_a_ufo_takes_its_card_from_the_refilled_hand():
    seats = seat("Godzilla", "F4"), seat("Ghidorah", "F10")
    game = resolve("xilien invasion", "ufo F5", *seats, phase="refresh")
    game.play(game.legal_moves()[0])
    assert [len(hand) for hand in each(game, "hand")] == [6 - 1, 5]


def test_trains_run_two_spaces_clockwise():
    game = resolve("rush hour", "train F9, train E8", seat("Godzilla", "F4"), FAR)
    assert vehicles(game, "train") == ["H8", "G8"]


def test_a_jet_flies_the_way_it_faces_strips_an_enhancement_and_turns():
    under = seat("Godzilla", "F6", enhancements="Power Up")
    beside = seat("Megalon", "C5", enhancements="Whetted Drills")
    game = resolve("air strikes", "jet F5 east", under, beside)
    assert each(game, "enhancements") == [(), ("Whetted Drills",)]
    assert (vehicles(game, "jet")[0], facing(game)) == ("F8", "west")
    assert each(game, "discards")[0] == ("Power Up",)


def test_the_kings_right_chooses_between_two_facings():
    game = resolve("air strikes", "jet F4 east", seat("Godzilla", "H7"), FAR)
    assert (game.to_move, legal(game)) == (1, ["face south-east", "face south-west"])
    assert facing(play(game, "face south west")) == "south-west"


def test_a_battleship_returns_the_newest_trophy_to_its_owner_and_keeps_to_the_water():
    target = seat("Godzilla", "G7", trophies="Undermine, Leap")
    game = resolve("naval bombardment", "battleship E6 south-east", target, FAR)
    assert (each(game, "trophies")[0], each(game, "discards")[1]) == (("Undermine",), ("Leap",))
    assert vehicles(game, "battleship")[0] == "E6"


def test_a_battleship_hits_its_own_space_as_its_card_says():
    target = seat("Godzilla", "E6", trophies="Leap")
    game = resolve("naval bombardment", "battleship E6 west", target, FAR)
    assert each(game, "trophies")[0] == ()
    card = game.state.cards.events["naval bombardment"]
    assert "fires on its space and 3 ahead" in event_text("naval bombardment", card)


def test_a_battleship_fires_before_it_sails_and_turns():
    target = seat("Godzilla", "D6", trophies="Leap")
    game = resolve("naval bombardment", "battleship D9 east", target, seat("Megalon", "J7"))
    assert each(game, "trophies")[0] == ("Leap",)
    assert (vehicles(game, "battleship")[0], facing(game)) == ("D8", "west")


def test_jets_and_battleships_spare_mothra():
    mothra = seat("Mothra", "E7", trophies="Leap", enhancements="Tailwind")
    events = "air strikes", "naval bombardment"
    game = table(
        mothra, FAR, vehicles="jet E5 east, battleship E6 east", events=events, phase="events"
    )
    while game.state.round == 1:
        game.play(game.legal_moves()[0])
    assert (each(game, "trophies")[0], each(game, "enhancements")[0]) == (("Leap",), ("Tailwind",))


def wired(*seats):
    return resolve("rush hour", "generator F6", *seats, phase="actions")


def test_a_generator_deals_one_unblockable_damage_for_the_thrower_and_is_used_up():
    game = wired(seat("Godzilla", "F5", "Stomp"), seat("Megalon", "F5", "Beetle Shell", top="Leap"))
    play(game, "discard Stomp to throw; throw Megalon to F7")
    assert (each(game, "trophies")[0], game.state.vehicles) == (("Leap",), ())


def test_mothra_can_push_a_rival_into_a_generator():
    game = wired(seat("Mothra", "F4", "Gust"), seat("Megalon", "F5", top="Burrow, Undermine"))
    assert each(play(game, "play Gust; hit Megalon; push F6"), "trophies")[0] == ("Undermine",)


def test_walking_into_a_generator_is_safe_and_it_cannot_be_thrown():
    game = play(wired(seat("Godzilla", "F5", "Stomp, Tail Slide"), FAR), "play Stomp; move F6")
    assert (each(game, "taken"), vehicles(game, "generator")) == ([0, 0], ["F6"])
    assert legal(game, "play") == []


def test_destroyed_vehicles_re_enter_a_few_at_a_time_and_events_keep_their_order():
    game = table(seat("Godzilla", "F4"), FAR, phase="events")
    kinds = [vehicle.kind for vehicle in game.state.vehicles]
    assert kinds == ["tank", "tank", "train", "train"]
    game = table(
        seat("Godzilla", "F4"), FAR, phase="events", events=("rush hour", "armored assault")
    )
    assert [vehicle.kind for vehicle in game.state.vehicles] == kinds[::-1]
