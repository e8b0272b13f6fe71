"""Setting up, recruitment, equipment, new horizons, modes and the final score."""

from collections import Counter

import pytest

import kaijulab as kl
from kaijulab.games import arrr
from kaijulab.games.arrr.dice import Dice
from kaijulab.games.arrr.lessons.tables import CARDS, faces
from tests.games.arrr.positions import hand, legal, passed, pieces, refused, run, table

FOUR_CREW = "Cannon, Sextant, Parrot, Riggers"


def test_the_pack_has_the_rulebooks_counts():
    counts = [
        len(cards) for cards in (CARDS.crew, CARDS.events, CARDS.explorations, CARDS.captains)
    ]
    assert counts == [39, 39, 23, 9]
    assert [len(cards) for cards in CARDS.collections.values()] == [3, 3, 3, 3]
    assert {1, 3, 5} <= {needed for card in CARDS.explorations for _, needed in card.tests}


def test_no_two_cards_of_the_pack_do_the_same():
    crew = [(card.kind, card.stats, card.text) for card in CARDS.crew]
    others = [card.text for card in CARDS.events + CARDS.captains]
    assert len({*crew, *others}) == 39 + 39 + 9


@pytest.mark.parametrize(("players", "cards", "left"), [(2, 11, 9), (3, 17, 14), (4, 23, 19)])
def test_the_deck_gives_five_turns_each_and_pillaging_scores_12(players, cards, left):
    game = kl.new_game("arrr", players, seed=players, mode="avast")
    assert (len(game.state.seas), game.state.horizons) == (players, left)
    while not game.is_over:
        game.play("pillage" if "pillage" in legal(game) else game.legal_moves()[-1])
    assert game.scores == (12,) * players  # With four, that is 48 Pieces from a box of 42.
    assert game.winners == tuple(range(players))
    state = game.state
    assert (len(state.seas), len(state.seas + state.sunk)) == (players + 2, cards)
    sets = Counter(CARDS.exploration[card].collection for card in state.seas + state.sunk)
    assert sets.pop(None) == cards - 3 * players
    assert list(sets.values()) == [3] * players


@pytest.mark.parametrize(
    ("mode", "held", "captains"),
    [("full", (6, 2), 3), ("avast", (6, 2), 0), ("swabber", (6, 0), 0)],
)
def test_each_mode_deals_its_own_opening(mode, held, captains):
    game = kl.new_game("arrr", 3, seed=1, mode=mode)
    assert [hand(game, seat) for seat in range(3)] == [held] * 3
    assert pieces(game) == [2, 2, 2]
    assert len({player.captain for player in game.state.players} - {""}) == captains


def test_the_most_jollies_starts_and_only_those_tied_throw_again():
    game = run(kl.new_game("arrr", 3, recording=True))
    throwers = []
    for letters in "JJ----", "J-----", "AAAAJJ", "------", "J-----":
        assert isinstance(game.state.chance, Dice)
        throwers.append(game.state.chance.seat)
        game.enter(faces(letters))
    assert (throwers, game.to_move) == ([0, 1, 2, 0, 2], 2)


def test_a_chosen_captain_is_not_offered_again():
    game = run(kl.new_game("arrr", choose_captains=True, recording=True), "captain Old Salt")
    assert len(legal(game)) == 8
    assert refused(game, "captain Old Salt") == "captain"


def test_gozer_keeps_his_eight_cards():
    game = table({"hand": f"{FOUR_CREW}, Fog Bank, Flotsam, Siesta, Parley"}, phase="recruit")
    assert hand(run(game, "recruit")) == (4, 4)


def test_inigo_must_draw_an_event():
    game = table({"hand": f"{FOUR_CREW}, Fog Bank, Flotsam"}, phase="recruit")
    assert hand(run(game, "discard Parrot; recruit")) == (3, 3)


@pytest.mark.parametrize(
    ("held", "drawn"),
    [((0, 0), (3, 3)), ((5, 0), (0, 1)), ((1, 4), (1, 0)), ((2, 3), (1, 0)), ((7, 0), (0, 0))],
)
def test_the_cap_of_three_binds_only_a_deck_that_is_drawn_from(held, drawn):
    assert arrr.cards_to_draw(*held) == drawn


def test_a_swabber_draws_up_to_four_crew_and_cannot_challenge():
    game = table({"hand": "Cannon", "crew": "Parrot"}, "Riggers", mode="swabber", phase="recruit")
    assert hand(run(game, "recruit; ready")) == (4, 0)
    assert refused(game, "challenge left") == "modes"


def test_an_empty_deck_is_refilled_from_its_discards_and_then_draws_short():
    game = table({}, {"hand": "unknown event x37"}, discards="Fog Bank, Parley", phase="recruit")
    run(game, "recruit")
    assert game.state.players[0].events_held == ("Fog Bank", "Parley")


def test_a_crew_is_four_cards_with_one_mate_and_one_pack():
    held = "Boarders, Pilot Pia, Cannon, Sextant, Parrot"
    game = table({"crew": "Riggers, Doc Quill", "hand": held}, phase="equip")
    assert [refused(game, f"equip {card}") for card in ("Boarders", "Pilot Pia")] == ["equip"] * 2
    run(game, "dismiss Riggers; equip Boarders; equip Cannon; equip Sextant")
    assert legal(game) == ["ready"]
    assert game.seen_by(0).crew.stats == (4 + 3, 3, 3, 1)


def test_four_items_are_a_crew_and_stay_from_turn_to_turn():
    game = table({"hand": "Cannon, Sextant, Parrot, Cutlass"}, phase="equip", mode="swabber")
    run(game, "equip Cannon; equip Sextant; equip Parrot; equip Cutlass; ready; pillage")
    run(game, "recruit; ready; pillage; recruit")
    assert (game.to_move, len(game.state.players[0].crew)) == (0, 4)


def test_without_crew_one_can_only_pillage_and_cannot_be_challenged():
    game = table({}, "Cannon")
    assert legal(game) == ["pillage"]
    assert pieces(run(game, "pillage")) == [4, 2]
    assert refused(run(game, "recruit; ready"), "challenge left") == "challenge"


def test_a_new_card_joins_at_the_deck_and_the_oldest_leaves_a_full_row():
    game = table({}, seas="Kraken, Torn Map, Star Map, Ruby Eye", deck="Maelstrom")
    assert run(game, "pillage").state.seas == ("Torn Map", "Star Map", "Ruby Eye", "Maelstrom")
    assert not game.is_over  # The deck is empty, but no draw has failed yet.
    assert passed(run(game, "recruit; ready; pillage")).is_over


@pytest.mark.parametrize(("held", "points"), [([], 7), ([1], 8), ([2, 1], 12), ([3, 3], 23)])
def test_a_score_is_pieces_fame_and_collections(held, points):
    assert arrr.score(pieces=4, fame=3, collections=held) == points


@pytest.mark.parametrize("chest", [{"collections": [4]}, {"pieces": -1}])
def test_an_impossible_chest_is_refused(chest):
    with pytest.raises(kl.KaijulabError):
        arrr.score(**chest)


@pytest.mark.parametrize(
    ("ben", "winners"),
    [
        ({"pieces": 3, "won": "Haunted Wreck"}, (1,)),  # 4 fame beats 3.
        ({"pieces": 0, "won": "Coral Maze, Torn Map, Star Map"}, (0,)),  # Maps are not fame.
        ({"pieces": 4, "won": "Coral Maze"}, (0, 1)),
    ],
)
def test_a_tie_goes_to_fame_then_pieces_and_then_is_shared(ben, winners):
    game = run(table({"won": "Quiet Lagoon"}, ben, deck=0), "pillage")
    assert (game.scores, game.winners) == ((7, 7), winners)


def test_partners_pool_their_collections_and_cannot_challenge_each_other():
    ana = {"crew": "Cannon", "won": "Torn Map, Star Map"}
    cy = {"crew": "Parrot", "won": "Secret Map"}
    game = table(ana, "Riggers", cy, {"pieces": 11}, teams=True, deck=0)
    assert refused(game, "challenge across") == "partners"
    run(game, "pillage")
    assert (game.scores, game.winners) == ((4 + 2 + 8, 13) * 2, (0, 2))


def test_teams_need_four_players():
    with pytest.raises(kl.SetupError, match="Teams need 4 players, not 3"):
        kl.new_game("arrr", 3, teams=True)


@pytest.mark.parametrize(
    ("seat", "position", "message"),
    [
        ({"crew": "Canon"}, {}, "no crew card “Canon”. The nearest is Cannon"),
        ({"crew": "Cannon", "hand": "Cannon"}, {}, "Cannon is used twice"),
        ({"crew": "Boarders, Riggers"}, {}, "Riggers does not fit"),
        ({"permanents": "Fog Bank"}, {}, "not a permanent event"),
        ({"hand": "unknown"}, {}, "Say which back it has"),
        ({}, {"deck": 10}, "at most 9 cards"),
        ({}, {"turn": "Zed"}, "no player “Zed”"),
    ],
)
def test_a_bad_position_names_its_fault(seat, position, message):
    with pytest.raises(kl.SetupError, match=message):
        table(seat, **position)
