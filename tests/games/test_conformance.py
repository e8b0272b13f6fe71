"""What every game promises, at every player count and with every mix of options."""

import importlib
import json
import pickle
from random import Random

import pytest

import kaijulab as kl
from kaijulab.display.table import Table
from kaijulab.engine import PUBLIC
from kaijulab.games import rules_of
from kaijulab.replay.tree import Log
from tests.engine.subject import SUBJECT as PANTRY

SUBJECTS = {
    name: importlib.import_module(f"tests.games.{name}.subject").SUBJECT for name in kl.GAMES
}
SUBJECTS["pantry"] = PANTRY
QUICK_SETUPS = 12


def label(setup):
    name, players, options = setup
    chosen = [key if value is True else f"{key}={value}" for key, value in options.items() if value]
    return "-".join([name, str(players), *chosen])


def cases():
    """An even spread of each game's setups, and then, as slow tests, all of them twice more."""
    for name, subject in SUBJECTS.items():
        setups = [(name, players, options) for players, options in subject.setups]
        count = min(QUICK_SETUPS, len(setups))
        for seed in range(count):
            setup = setups[seed * (len(setups) - 1) // (count - 1)]
            yield pytest.param((setup, seed), id=label(setup))
        for seed, setup in enumerate(setups * 2, 1000):
            yield pytest.param((setup, seed), id=f"{label(setup)}-{seed}", marks=pytest.mark.slow)


@pytest.fixture(params=list(cases()))
def game(request, pantry):
    (name, players, options), seed = request.param
    return kl.new_game(name, players, seed, **options)


def random_play(game, every=1):
    """Play to the end at random, pausing before about one move in `every`."""
    rng, stride = Random(game.seed), SUBJECTS[game.setup.rules.name].stride
    while not game.is_over:
        assert len(game.history) < game.setup.rules.move_cap
        if every == 1 or rng.random() * every * stride < 1:
            yield rng
        game.play(rng.choice(game.legal_moves()))


def snapshot(game):
    return game.seen_by(None).to_dict(), len(game.history), game.narration(None)


def test_the_suite_covers_every_game_player_count_and_option():
    for name in kl.GAMES:
        rules, setups = rules_of(name), SUBJECTS[name].setups
        assert {players for players, _ in setups} == set(rules.players)
        assert {key for _, options in setups for key in options} == set(
            rules.options_type.__struct_fields__
        )


def test_games_end_without_dead_ends_and_conserve_their_components(game):
    census = SUBJECTS[game.setup.rules.name].census
    components = census(game.state)
    for _ in random_play(game):
        moves = game.legal_moves()
        assert len(set(map(str, moves))) == len(moves) > 0
        assert all(game.state.decision.allows(game.state, move) for move in moves)
        assert census(game.state) == components
    assert census(game.state) == components
    assert game.to_move is None
    assert SUBJECTS[game.setup.rules.name].ended_well(game)


def test_notation_and_logs_round_trip(game):
    rules, pack = game.setup.rules, game.setup.pack
    for _ in random_play(game):
        moves = game.legal_moves()
        assert tuple(map(rules.reader(pack), map(str, moves))) == moves
    text = game.replay().to_text()
    loaded = kl.Replay.from_text(text)
    assert loaded.to_text() == text
    assert snapshot(loaded.game_at(len(loaded))) == snapshot(game)


def test_copies_and_pickles_are_independent_and_equal(game):
    for rng in random_play(game, every=60):
        before, move = snapshot(game), rng.choice(game.legal_moves())
        twins = [game.copy(), pickle.loads(pickle.dumps(game))]
        for twin in twins:
            assert twin.state == game.state
            twin.play(move)
        assert snapshot(twins[0]) == snapshot(twins[1])
        bare = game.state.copy()
        while not bare.is_over:
            bare.apply(rng.choice(bare.legal_moves()))
            bare.roll_on(rng)
        assert snapshot(game) == before


def test_undo_restores_the_game_and_repeats_its_luck(game):
    for rng in random_play(game, every=60):
        before, ahead = snapshot(game), game.copy()
        moves = []
        while not ahead.is_over and len(moves) < 80:
            moves.append(rng.choice(ahead.legal_moves()))
            ahead.play(moves[-1])
        after = snapshot(ahead)
        ahead.undo(len(moves))
        assert snapshot(ahead) == before
        ahead.play_all(moves)
        assert snapshot(ahead) == after


def test_a_refused_move_changes_nothing_and_names_a_rule(game):
    rules = game.setup.rules
    known = {rule.id for rule in rules.summaries} | {"turn"}
    for _ in random_play(game, every=8):
        legal, before = set(map(str, game.legal_moves())), game.state.copy()
        for probe in set(SUBJECTS[rules.name].probes) - legal:
            with pytest.raises(kl.IllegalMove) as caught:
                game.play(probe)
            assert caught.value.rule.id in known
            assert not game.state.decision.allows(game.state, rules.reader(game.setup.pack)(probe))
        assert game.state == before


def test_a_sample_agrees_with_its_view_and_can_be_played(game):
    census = SUBJECTS[game.setup.rules.name].census
    for rng in random_play(game, every=10):
        viewer = rng.choice([*range(len(game.names)), PUBLIC])
        view = game.seen_by(viewer)
        sample = view.sample(rng.randrange(100))
        assert sample.seen_by(viewer).to_dict() == view.to_dict()
        assert "unknown" not in json.dumps(sample.seen_by(None).to_dict())
        assert census(sample.state) == census(game.state)
        assert view.legal_moves() == (game.legal_moves() if view.is_asked else ())
        sample.play(rng.choice(sample.legal_moves()))


def all_that_is_sent(game, seat):
    """The view, narration, timelines and, for a game with a board, the table's markup."""
    view = game.seen_by(seat)
    sent = [view.to_dict(), game.narration(seat), view.sample(1).seen_by(None).to_dict()]
    sent.append([game.setup.rules.measure(state) for state in game.replay().states(seat)][-20:])
    sent.append([str(t.move if t.decision.seat == seat else t.move.masked()) for t in game.history])
    if view.is_asked:
        seats = ["you" if other == seat else "random" for other in range(len(game.names))]
        table = Table(game.copy(), seats, pace=1)
        sent.append(table.get_state(["frame", "studio"]))
        table.close()
    return sent


def twins(game, every):
    """Pairs of a seat and a game that differs from this one only in a card hidden from it."""
    for _ in random_play(game, every):
        line = SUBJECTS[game.setup.rules.name].twin(game, game.to_move)
        if line:
            try:
                replay = kl.Replay.from_text(kl.Replay(Log(game.start, line)).to_text())
            except kl.ReplayError:  # The card has since been played face up.
                continue
            yield game.to_move, replay.game_at(len(replay), game.seed)


def test_changing_a_hidden_card_changes_nothing_that_a_seat_is_sent(game):
    if not game.setup.rules.has_secrets:
        assert all(game.public_view().state == game.state for _ in random_play(game, every=25))
        return
    for seat, twin in twins(game, every=25):
        assert twin.state != game.state
        assert all_that_is_sent(twin, seat) == all_that_is_sent(game, seat)


@pytest.mark.usefixtures("pantry")
@pytest.mark.parametrize("name", [name for name in SUBJECTS if SUBJECTS[name].twin])
def test_the_hidden_card_check_finds_cards_to_change(name):
    assert sum(1 for seed in range(5) for _ in twins(kl.new_game(name, 4, seed), every=25)) >= 5
