"""Random play beside OpenSpiel, and loading logs beside python-chess."""

import io
from itertools import count
from random import Random
from time import perf_counter

import kaijulab as kl
from kaijulab.bots.simulation import play_out
from kaijulab.games import rules_of
from tests.benchmarks.result import Result

ROUNDS = 15
SEEDS = count()
"""No game is played twice, so no cache is warmed with the very positions being timed."""


def compare(work, ours, peer, target):
    """Alternate two jobs, each of which returns its units of work, and keep the median round."""
    costs = [], []
    for _ in range(ROUNDS):
        for job, cost in zip((ours, peer), costs, strict=True):
            run = job()
            start = perf_counter()
            units = run()
            cost.append((perf_counter() - start) / units * 1e6)
    rounds = sorted(zip(*costs, strict=True), key=lambda pair: pair[1] / pair[0])
    return Result(work, *rounds[ROUNDS // 2], "µs", target)


def random_play(name, players, **options):
    def run():
        decisions = 0
        while decisions < 10_000:
            seed = next(SEEDS)
            game, choose = kl.new_game(name, players, seed, **options), Random(seed).choice
            while not game.is_over:
                moves = game.legal_moves()
                decisions += len(moves) > 1
                game.play(choose(moves))
        return decisions

    return lambda: run


def tic_tac_toe():
    import open_spiel.python.games  # noqa: F401 - registers the Python games
    import pyspiel

    game, choose = pyspiel.load_game("python_tic_tac_toe"), Random(next(SEEDS)).choice

    def run():
        decisions = 0
        for _ in range(1000):
            state = game.new_initial_state()
            while not state.is_terminal():
                state.apply_action(choose(state.legal_actions()))
                decisions += 1
        return decisions

    return run


def logs(name, players):
    def prepare():
        games = [kl.new_game(name, players, next(SEEDS)) for _ in range(20)]
        for game in games:
            play_out(game, ["random"] * players)
        texts = [game.replay().to_text() for game in games]
        # Playing them left their hands in the caches, which a log from disk would not find.
        random_play(name, players)()()
        return lambda: sum(len(kl.Replay.from_text(text)) for text in texts)

    return prepare


def chess_logs():
    import chess.pgn

    texts, moves, choose = [], 0, Random(next(SEEDS)).choice
    for _ in range(30):
        board = chess.Board()
        while not board.is_game_over() and board.ply() < 150:
            board.push(choose(list(board.legal_moves)))
        texts.append(str(chess.pgn.Game.from_board(board)))
        moves += board.ply()

    def run():
        for text in texts:
            assert not chess.pgn.read_game(io.StringIO(text)).errors
        return moves

    return run


def measure(games=kl.GAMES):
    for name in games:
        rules = rules_of(name)
        title, counts = rules.title, (rules.players[0], rules.players[-1])
        for players in counts:
            work = f"{title}: random play, {players} players, per decision"
            yield compare(
                work, random_play(name, players), tic_tac_toe, 2 if name == "rarrr" else 1
            )
        if name == "rarrr":
            face_down = random_play(name, 4, face_down=True)
            yield compare(f"{title}: random play, face-down rule", face_down, tic_tac_toe, None)
        for players in counts:
            work = f"{title}: load and check a log, {players} players, per move"
            yield compare(work, logs(name, players), chess_logs, 2)
