import itertools
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest

import kaijulab as kl
from kaijulab.bots.batches import run_jobs
from kaijulab.bots.results import Results
from kaijulab.bots.simulation import Record, Series, play_out
from kaijulab.cli import main
from kaijulab.games import rarrr


def test_simulate_gives_a_row_per_game_and_seat_and_repeats_with_its_seed():
    results = kl.simulate("rarrr", ["greedy", "random", "random"], games=4, seed=1)
    assert results[["game", "seat"]].to_numpy().tolist() == [
        [g, s] for g in range(4) for s in range(3)
    ]
    assert results.bot.tolist() == ["greedy", "random", "random"] * 4
    assert results.seed.nunique() == 4
    with ThreadPoolExecutor(2) as executor:
        again = kl.simulate("rarrr", ["greedy", "random", "random"], 4, 1, executor)
    assert again.equals(results)


def test_a_rows_seed_gives_that_game_again():
    rows = kl.simulate("rarrr", ["random", "greedy"], games=3, seed=9).query("game == 2")
    game = kl.new_game("rarrr", 2, rows.seed.iloc[0])
    play_out(game, ["random", "greedy"])
    assert list(game.scores) == rows.score.tolist()
    assert list(game.winners) == rows.query("won").seat.tolist()


def test_a_game_stopped_at_the_cap_is_unfinished_and_has_no_winner(monkeypatch):
    monkeypatch.setattr(type(rarrr.RULES), "move_cap", 50)
    results = kl.simulate("rarrr", ["random", "random"], games=2, seed=1)
    assert results.moves.tolist() == [50] * 4
    assert not (results.finished | results.won).any()
    summary = results.summary()
    assert summary[["games", "unfinished"]].to_numpy().tolist() == [[0, 2], [0, 2]]
    assert summary.win_rate.isna().all()


def test_a_function_can_take_a_seat_and_sees_only_its_view():
    rivals_cards = set()

    def first(view, moves):
        rival = view.state.players[0]
        rivals_cards.update(rival.hand + rival.offer + rival.picks)
        return str(moves[0])

    assert kl.simulate("rarrr", ["random", first], games=1).bot.tolist() == ["random", "first"]
    assert rivals_cards == {"unknown"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"seats": ["greedy", "clever"]}, "Choose greedy, search or random"),
        ({"seats": "greedy"}, "must be a list"),
        ({"seats": ["greedy"]}, "not 1"),
        ({"seats": ["greedy", "search:lots"]}, "budget must be a whole number"),
        ({"seats": ["greedy", "search:0"]}, "from 1 to 200,000"),
        ({"workers": 0}, "workers must be"),
        ({"executor": "dask"}, "get_executor"),
        ({"executor": ThreadPoolExecutor(1), "workers": 2}, "not both"),
        ({"players": 2}, "players from seats"),
        ({"games": 0}, "from 1 to 1,000,000"),
        ({"games": 10**9}, "from 1 to 1,000,000"),
    ],
)
def test_a_bad_simulation_is_refused(arguments, cause):
    with pytest.raises(kl.SetupError, match=cause):
        kl.simulate("rarrr", **{"seats": ["random", "random"], **arguments})


def mixed_run(**how):
    def coin(view, moves, rng):
        return rng.choice(moves)

    return kl.simulate("roar_of_war", [coin, "greedy"], games=30, seed=4, rotate=True, **how)


def test_worker_processes_change_nothing_even_for_a_bot_that_pickle_cannot_send():
    assert mixed_run(workers=2).equals(mixed_run())


@pytest.mark.slow
def test_a_dask_cluster_changes_nothing():
    distributed = pytest.importorskip("distributed")
    local = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with distributed.LocalCluster(n_workers=2, **local) as cluster, cluster.get_client() as client:
        assert mixed_run(executor=client.get_executor()).equals(mixed_run())


def test_rotating_gives_each_bot_each_seat():
    results = kl.simulate("rarrr", ["greedy", "random", "random"], games=3, rotate=True)
    assert results.query("bot == 'greedy'").seat.tolist() == [0, 1, 2]


def test_going_first_is_whoever_the_dice_chose():
    results = kl.simulate("arrr", ["random", "random"], games=8, seed=1)
    starters = [kl.new_game("arrr", 2, seed).state.active for seed in results.seed[::2]]
    assert results.query("went_first").seat.tolist() == starters
    assert set(starters) == {0, 1}
    assert list(results.chart("went_first").data[0].y) == ["went later", "went first"]


def made_up(bots, winners, rotate=False):
    series = Series(kl.new_game("rarrr", len(bots)).start, bots, 0, rotate)
    records = [
        Record(game, 0, won is not None, 9, won or (), (game,) * len(bots))
        for game, won in enumerate(winners)
    ]
    return Results.of(series, records)


def test_the_summary_counts_finished_games_and_gives_wilson_intervals():
    results = made_up(("greedy", "random"), [(0,)] * 7 + [(0, 1), (1,), (1,), None])
    first = results.summary().loc[0, "greedy"]
    assert first[["games", "unfinished", "wins", "score"]].tolist() == [10, 1, 8, 4.5]
    # 8 of 10: (8 + 1.921 ± 1.96 × √(1.6 + 0.960)) / 13.841
    assert (first.low, first.high) == pytest.approx((0.490, 0.943), abs=0.001)
    (dots,) = results.chart().data
    assert list(dots.x) == [0.8, 0.3]
    assert dots.error_x.array[0] == pytest.approx(0.143, abs=0.001)


def test_a_bot_with_two_seats_is_counted_once_a_game():
    summary = made_up(("random", "random", "greedy"), [(0,), (1,), (0, 1), (2,)]).summary("bot")
    assert summary.loc["random", ["games", "wins"]].tolist() == [4, 3]


def test_two_functions_of_one_name_are_not_lumped_together():
    results = made_up((lambda view, moves: moves[0], lambda view, moves: moves[-1]), [(0,)], True)
    assert results.summary("bot").wins.to_dict() == {"<lambda> 1": 1, "<lambda> 2": 0}


def test_any_game_can_be_had_again_even_from_filtered_rows():
    results = mixed_run()
    replay = kl.Replay.from_text(results.query("game > 4").replay(7).to_text())
    rows = results.query("game == 7")
    assert replay.setup.names == ("Greedy 1", "Coin 2")
    assert len(replay) == rows.moves.iloc[0]
    assert list(replay.game_at(len(replay)).scores) == rows.score.tolist()
    with pytest.raises(kl.KaijulabError, match="no game “30”"):
        results.replay(30)


def test_a_game_that_cannot_be_repeated_is_not_passed_off_as_the_original():
    calls = itertools.count()
    results = kl.simulate("rarrr", [lambda v, m: m[next(calls) % 97 % len(m)], "random"], 1, 1)
    with pytest.raises(kl.KaijulabError, match="rng parameter"):
        results.replay(0)


def test_a_bot_that_breaks_a_rule_is_named():
    def stubborn(view, moves):
        return "pass"

    with pytest.raises(kl.IllegalMove, match="“stubborn” went wrong at move 2 of the game"):
        kl.simulate("rarrr", ["random", stubborn])


@pytest.mark.parametrize("threads", [0, 1])
def test_interrupting_keeps_the_games_that_were_played(threads, capsys):
    calls = itertools.count()

    def first(view, moves):
        if next(calls) == 1000:
            raise KeyboardInterrupt
        return moves[0]

    with ThreadPoolExecutor(1) as pool:
        results = kl.simulate("rarrr", [first, "random"], 10_000, 1, pool if threads else None)
    kept = results.game.nunique()
    assert 0 < kept < 300
    assert f"kept the {kept} of 10,000 games" in capsys.readouterr().out
    whole = kl.simulate("rarrr", [first, "random"], results.game.max() + 1, 1)
    assert whole[whole.game.isin(results.game)].reset_index(drop=True).equals(results)


def test_a_million_jobs_are_not_queued_at_once():
    tracemalloc.start()
    with ThreadPoolExecutor(1) as pool:
        jobs = run_jobs(abs, 1_000_000, 1, pool)
        next(jobs)
        jobs.close()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 5_000_000


def test_the_command_prints_a_summary_and_writes_rows_and_a_game(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    command = "simulate rarrr --seats greedy random --games 5 --seed 2 --option bonus_scoring"
    assert main([*command.split(), "--workers", "1", "-o", "rows.csv", "--replay", "3"]) == 0
    assert "100.0%" in capsys.readouterr().out
    same = kl.simulate("rarrr", ["greedy", "random"], 5, 2, bonus_scoring=True)
    assert pd.read_csv("rows.csv").score.tolist() == same.score.tolist()
    assert kl.load_replay("rarrr-2-3.kaiju").setup.options.bonus_scoring


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chess", "no game “chess”"),
        ("rarrr --seats greedy you", "no kind of player “you”"),
        ("rarrr --option seed=3", "no RARRR!! option “seed”"),
        ("rarrr --replay 100", "from 0 to 99"),
        ("rarrr -o nowhere/rows.csv", "existing folder"),
    ],
)
def test_the_command_refuses_a_mistake_in_one_line(words, cause, capsys):
    assert main(["simulate", *words.split()]) == 1
    assert cause in capsys.readouterr().err
