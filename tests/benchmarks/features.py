"""The time that each feature takes through each interface, at the fewest and the most players.

uv run python -m tests.benchmarks.features [python commands browser length] [GAME...]
"""

import secrets
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import chdir
from pathlib import Path
from time import perf_counter

import kaijulab as kl
from kaijulab.bots import seat_bot
from kaijulab.bots.simulation import play_out
from kaijulab.games import rules_of
from kaijulab.teach.lessons import lessons_of
from tests.browser.lab import jupyterlab

POSITIONS = 8
FIRST_PAINT = """window.firstPaint = new Promise(done => {
    const look = () => document.querySelector(".kl-replay[data-step]")
        ? setTimeout(() => done(performance.now() / 1000)) : requestAnimationFrame(look);
    look();
})"""
STEPS = """async (viewer, length) => {
    const slider = viewer.querySelector("[type=range]"), times = [];
    for (let step = 0; step < Math.min(40, length); step++) {
        await new Promise(r => setTimeout(r, 40 + Math.random() * 17));
        const start = performance.now();
        slider.value = Math.max(1, (length >> 1) - 20) + step;
        slider.dispatchEvent(new Event("input"));
        await new Promise(r => requestAnimationFrame(() => setTimeout(r)));
        times.push(performance.now() - start);
    }
    return times.sort((a, b) => a - b)[times.length >> 1] / 1000;
}"""


def seconds(job, *arguments, **named):
    start = perf_counter()
    job(*arguments, **named)
    return perf_counter() - start


def fresh_game(name, players):
    """A finished game that nothing was tuned on."""
    game = kl.new_game(name, players, secrets.randbits(32))
    play_out(game, ["greedy"] * players)
    return game


def lengthened(replay, times):
    """The replay with other games as variations, until it has `times` as many moves."""
    wanted = (times - 1) * len(replay)
    while wanted > 0:
        start = secrets.randbelow(len(replay) // 2)
        game = replay.game_at(start, seed=wanted)
        game.play(secrets.choice(game.legal_moves()))
        play_out(game, ["greedy"] * len(game.names))
        moves = [turn.move for turn in game.history[start:]][:wanted]
        before = replay.to_text().count("\n")
        replay.play_on(start, moves, seed=wanted)
        wanted -= min(len(moves), replay.to_text().count("\n") - before)
    return replay


def choices(replay):
    """Positions with a real choice, spread over a game."""
    games = map(replay.game_at, range(len(replay)))
    open_ones = [game for game in games if len(game.legal_moves()) > 1]
    return open_ones[:: -(-len(open_ones) // POSITIONS)]


def python(name, players):
    replay = fresh_game(name, players).replay()
    replay.timeline()  # Loads pandas and Plotly, which the commands' rows include.
    yield "Python: save and load a log", seconds(lambda: kl.load_replay(replay.save("log.kaiju")))
    yield "Python: `to_frame`", seconds(replay.to_frame)
    yield "Python: `timeline`", seconds(replay.timeline)
    yield "Python: `to_html`", seconds(replay.to_html, "log.html")
    games, search = choices(replay), seat_bot(rules_of(name), "search", "")
    yield "Python: slowest search move", max(seconds(search, game) for game in games)
    views = [game.seen_by(game.to_move) for game in games]
    yield "Python: slowest hint", max(seconds(kl.bots.hints, view) for view in views)
    yield "Python: review", seconds(replay.review, progress=False)
    seats = ["greedy"] * players
    yield "Python: simulate 100 games", seconds(kl.simulate, name, seats, 100, progress=False)


def commands(name, players):
    def run(*arguments):
        command = [Path(sys.executable).with_name("kaijulab"), *arguments]
        return seconds(subprocess.run, command, check=True, capture_output=True)

    fresh_game(name, players).replay().save("log.kaiju")
    yield "Command: `check` a log", run("check", "log.kaiju")
    yield "Command: `export`", run("export", "log.kaiju", "-o", "log.html")
    seats = ["--seats", *["greedy"] * players]
    yield "Command: `simulate` 100 games", run("simulate", name, *seats, "--games", "100")
    if players == rules_of(name).players[0]:
        yield "Command: `pack`", run("pack", name, "-o", "pack.toml")
        yield "Command: `check` a pack", run("check", "pack.toml")


def painted(page, selector):
    """A locator's own wait looks too seldom for timing."""
    page.wait_for_function("it => document.querySelector(it)?.offsetHeight", arg=selector)


def shown(lab, cell, ready):
    """From running a notebook's first cell, so its imports count."""
    with lab.open(lab.write(f"import kaijulab as kl\n{cell}"), run=False) as notebook:
        notebook.run_cell(0)
        return seconds(painted, notebook.page, ready)


def watched(lab, replay):
    replay.save(lab.root / "log.kaiju")
    yield "Widget: open a replay", shown(lab, "kl.load_replay('log.kaiju')", ".kl-replay")
    page = lab.browser.new_page()
    address, viewer = replay.to_html("log.html").resolve().as_uri(), page.locator(".kl-replay")
    page.add_init_script(FIRST_PAINT)
    page.goto(address)
    yield "Exported page: open", page.evaluate("firstPaint")
    page.locator(".scatterlayer .trace").first.wait_for(state="attached")
    yield "Exported page: step", viewer.evaluate(STEPS, len(replay))
    page.close()


def browser(lab, name, players):
    seats = ["you", *["greedy"] * (players - 1)]
    yield "Widget: open a table", shown(lab, f"kl.play({name!r}, {seats})", ".kl-board")
    if players == rules_of(name).players[0]:
        lesson = f"lesson = teach.open_lesson({lessons_of(name)[0]!r})"
        each = "for each in lesson.activities: display(lesson[each])"
        cell = f"from kaijulab import teach\n{lesson}\n{each}\nlesson.recap()"
        yield "Widget: open a lesson", shown(lab, cell, ".kl-lesson")
    yield from watched(lab, fresh_game(name, players).replay())


def length(lab, name, players):
    """One game of the most players, and then the same at ten times its length."""
    if players == rules_of(name).players[-1]:
        replay = fresh_game(name, players).replay()
        for times in 1, 10:
            text = lengthened(replay, times).to_text()
            yield "Python: load", seconds(kl.Replay.from_text, text)
            yield from watched(lab, replay)


def report(part, games, *before):
    rows = defaultdict(lambda: defaultdict(list))
    for name in games:
        for players in rules_of(name).players[0], rules_of(name).players[-1]:
            for work, cost in part(*before, name, players):
                rows[work][name].append(f"{cost:.2g}" if cost < 10 else f"{cost:.0f}")
    for work, cells in rows.items():
        print(f"| {work} |", " | ".join(map(" / ".join, cells.values())), "|", flush=True)


if __name__ == "__main__":
    games = [name for name in kl.GAMES if name in sys.argv] or kl.GAMES
    parts = [part for part in (python, commands, browser, length) if part.__name__ in sys.argv]
    print("| Seconds |", " | ".join(rules_of(name).title for name in games), "|")
    print("|---|" + "--:|" * len(games))
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for part in parts or (python, commands, browser, length):
            if part in (browser, length):
                with jupyterlab(Path(folder, part.__name__)) as lab:
                    report(part, games, lab)
            else:
                report(part, games)
