from random import Random

import pytest

import kaijulab as kl
from kaijulab.bots import hints, seat_bot
from kaijulab.bots.outlook import outlook_of
from kaijulab.bots.rollouts import greedily, roll_out
from kaijulab.bots.search import Search
from tests.games.rarrr.positions import battle
from tests.games.test_conformance import SUBJECTS, twins

SECRETIVE = [name for name in kl.GAMES if SUBJECTS[name].twin]
WIDEST = [(name, *SUBJECTS[name].setups[-1]) for name in kl.GAMES]
TEAMS = [("arrr", 4, {"teams": True}), ("roar_of_war", 4, {"teams": True})]


def last_city(ana, ben, **position):
    return battle(ana, ben, **{"cities": "Sao Paulo", "round": 3, **position})


def weighed(game, seat):
    search = Search(game.seen_by(seat), Random(1))
    list(search.race(20))
    return {move: [each.chances for each in endings] for move, endings in search.endings.items()}


@pytest.mark.parametrize("name", SECRETIVE)
def test_changing_a_hidden_card_changes_no_move_and_no_estimate(name):
    checked = 0
    for seed in range(6):
        game = kl.new_game(name, 3, seed)
        for seat, twin in twins(game, every=25):
            if len(game.legal_moves()) > 1 and checked < 5:
                assert twin.state != game.state
                for kind in "greedy", "search:20":
                    bot = seat_bot(game.setup.rules, kind, "1")
                    assert bot(twin) == bot(game)
                assert weighed(twin, seat) == weighed(game, seat)
                checked += 1
    assert checked == 5


def test_a_seed_repeats_a_game_between_search_bots():
    runs = [kl.simulate("roar_of_war", ["search:20"] * 2, 1, 5).replay(0) for _ in range(2)]
    assert runs[0].to_text() == runs[1].to_text()


@pytest.mark.slow
def test_search_clearly_outscores_greedy_in_rarrr():
    results = kl.simulate("rarrr", ["search:1", "greedy"], games=2, seed=3, rotate=True)
    assert results.query("won").bot.tolist() == ["search:1"] * 2


@pytest.mark.parametrize(("name", "players", "options"), WIDEST + TEAMS)
def test_an_outlook_shares_out_one_win_and_every_position_gets_legal_hints(name, players, options):
    game = kl.new_game(name, players, 2, **options)
    outlook, state, rng = outlook_of(game.setup.rules), game.state, Random(2)
    while not (state := roll_out(state, None, rng.getrandbits(60), outlook.stops)[0]).is_over:
        sides, chances = outlook.sides(state), outlook.chances(state)
        assert {len(outlook.standing(state, side)) for side in sides} == {len(outlook.weights)}
        assert all(chances[seat] == chances[side[0]] for side in sides for seat in side)
        total = sum(chances[side[0]] for side in sides if side)
        assert 0 < total < 1 if () in sides else total == pytest.approx(1)
    while not game.is_over:
        if len(game.history) % 150 == 20:
            for hint in hints(game.seen_by(game.to_move), budget=1):
                game.copy().play_all(hint.moves)
        moves = game.legal_moves()
        game.play(greedily(game.state, moves, rng) if len(moves) > 1 else moves[0])


def test_a_hint_finds_the_bid_that_cannot_be_beaten():
    # Ben's two cards reach (3 + 3) × 2 = 12 at most, and Ana's three reach 27.
    game = last_city("electric 3 3 3", "radioactive 3 3")
    best, *others = hints(game.seen_by(0), 2000)
    game.play_all(best.moves)
    assert game.state.lead >= 12
    assert best.chance > 0.9
    assert all(other.chance <= best.chance for other in others)


def test_a_hint_says_what_a_move_earns():
    # Ben has bid 1 with his last card, so Ana takes the city if she bids, and he does if not.
    game = last_city("electric 3", "fire 1", angriest="Ben")
    game.play_all(["set fire 1", "bid"])
    points = game.state.cards.city["Sao Paulo"].points
    best, passing = hints(game.seen_by(0), 300)
    assert list(map(str, best.moves)) == ["set electric 3", "bid"]
    assert (best.chance, passing.chance, best.is_close) == (1, 0, False)
    assert f": Ana +{points}.0 points; Ben −{points}.0 points." in best.reason


def test_a_seat_that_is_not_asked_gets_no_hint():
    with pytest.raises(kl.KaijulabError, match="no move to make"):
        hints(last_city("electric 3", "fire 1").seen_by(1))


def test_unrecorded_cards_get_no_hint_and_the_bot_still_moves():
    game = last_city("unknown x3", "fire 1")
    with pytest.raises(kl.KaijulabError, match="Nobody recorded"):
        hints(game.seen_by(0))
    assert seat_bot(game.setup.rules, "search", "1")(game) in game.legal_moves()


@pytest.mark.slow
def test_search_lifts_a_cooperative_team_above_greedy():
    def won(bot):
        return kl.simulate("kaijus_from_space", [bot] * 2, 80, seed=2).won.mean()

    assert won("search:150") > won("greedy") + 0.1
