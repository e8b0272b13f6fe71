"""Stepping, charts and clicks in real JupyterLab, beside the usual ipywidgets ways."""

import tempfile
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from kaijulab.games import rules_of
from tests.benchmarks.result import Result
from tests.browser.lab import jupyterlab
from tests.browser.wandering import next_piece, wait_for_turn

REPLAY = """
import kaijulab as kl
from kaijulab.bots.simulation import play_out
game = kl.new_game("rarrr", {players}, seed=1)
play_out(game, ["greedy"] * {players})
replay = game.replay()
"""
SLIDER = """
import ipywidgets as w, plotly.graph_objects as go
from kaijulab.display.frames import Frames
data = Frames(replay).data()
boards = ["".join(data["markup"][at] for at in step["panels"]) for step in data["steps"]]
figure = go.FigureWidget(replay.timeline().to_dict())
figure.add_vline(0)
slider, html = w.IntSlider(60, max=len(replay)), w.HTML()
def show(change):
    html.value = f"<div id='peer' data-step='{change.new}'>{boards[change.new]}</div>"
    figure.layout.shapes[-1].update(x0=change.new, x1=change.new)
slider.observe(show, "value")
w.VBox([slider, html, figure])
"""
COUNTER = """
import anywidget, traitlets
class Counter(anywidget.AnyWidget):
    _esm = '''export default { render({model, el}) {
        el.innerHTML = "<button id='peer' data-serial='0'>Click</button>";
        el.firstChild.onclick = () => model.send({});
        model.on("change:n", () => {
            el.firstChild.dataset.serial = el.firstChild.textContent = model.get("n");
        });
    } }'''
    n = traitlets.Int().tag(sync=True)
counter = Counter()
counter.on_msg(lambda *_: setattr(counter, "n", counter.n + 1))
display(counter)
"""
# Times `act` until `done` holds and the browser has painted, after a short rest.
TIMER = """
const painted = () => new Promise(r => requestAnimationFrame(() => setTimeout(r)));
const time = async (act, done) => {
    await new Promise(r => setTimeout(r, 120 + Math.random() * 17));
    const start = performance.now();
    act();
    while (!done()) await new Promise(r => setTimeout(r));
    await painted();
    return performance.now() - start;
};
const $ = selector => document.querySelector(selector);
const times = [];
"""
STEP_OURS = """
const viewer = $(".kl-replay");
for (let move = 60; move < 140; move++) {
    Object.assign($(".kl-controls input"), {value: move});
    const act = () => $(".kl-controls input").dispatchEvent(new Event("input"));
    times.push(await time(act, () => viewer.dataset.step == move));
}
"""
STEP_PEER = """
const cursor = () => $(".js-plotly-plot").layout.shapes.at(-1).x0;
const key = () => new KeyboardEvent("keydown", {key: "ArrowRight", bubbles: true});
for (let move = 61; move < 141; move++) {
    const act = () => $(".noUi-handle").dispatchEvent(key());
    times.push(await time(act, () => $("#peer")?.dataset.step == move && cursor() == move));
}
"""
# The two widgets share a page and take turns, so that both meet the same noise.
CLICK = """
const board = $(".kl-board"), peer = $("#peer"), count = peer.dataset.serial;
const {serial, revision} = board.dataset, press = new MouseEvent("click", {bubbles: true});
const pair = [
    await time(() => peer.click(), () => peer.dataset.serial != count),
    await time(() => piece.dispatchEvent(press), () => board.dataset.serial != serial),
];
return board.dataset.revision == revision ? null : pair;
"""
CLICKS = 60


def timed(lab, cell, ready, script):
    with lab.open(lab.write(cell)) as notebook:
        notebook.page.locator(ready).first.wait_for(state="attached", timeout=120_000)
        notebook.page.wait_for_timeout(1500)
        return median(notebook.page.evaluate(f"async () => {{ {TIMER} {script} return times }}"))


def clicks(lab, name, players):
    """Only clicks that play a move count. Bots wait, so that their repaint is not timed too."""
    seats, pairs, seed = ["you", *["greedy"] * (players - 1)], [], 0
    while len(pairs) < CLICKS:
        seed += 1
        table = f"import kaijulab as kl\nkl.play({name!r}, {seats}, seed={seed}, pace=0.1)"
        with lab.open(lab.write(f"{COUNTER}\n{table}")) as notebook:
            board, rng = notebook.page.locator(".kl-board"), Random(seed)
            while len(pairs) < CLICKS and wait_for_turn(board):
                pair = next_piece(board, rng).evaluate(f"async piece => {{ {TIMER} {CLICK} }}")
                pairs += [pair] if pair else []
    peer, ours = map(median, zip(*pairs, strict=True))
    work = f"{rules_of(name).title}: click a move and see it, {players} players"
    return Result(work, ours, peer, "ms", 1 / 1.5)


def five_charts(lab, chart):
    """Seconds and megabytes from running the cell until five charts are drawn."""
    setup = REPLAY.format(players=3) + "import plotly.graph_objects as go, anywidget"
    cells = f"{setup}\nfigure = replay.timeline()", f"for _ in range(5): display({chart})"
    with lab.open(lab.write(*cells), run=False, height=2600) as notebook:
        notebook.run_cell(0)
        notebook.page.locator(".jp-InputPrompt", has_text="[1]").wait_for()
        start = perf_counter()
        notebook.run_cell(1)
        drawn = "document.querySelectorAll('.subplot.xy .trace:first-child').length >= 5"
        notebook.page.wait_for_function(drawn, timeout=300_000)
        return perf_counter() - start, sum(map(len, notebook.received)) / 1e6


def measure(games):
    with tempfile.TemporaryDirectory() as folder, jupyterlab(Path(folder)) as lab:
        for players in 2, 6:
            replay = REPLAY.format(players=players)
            ours = timed(lab, replay + "replay", ".scatterlayer", STEP_OURS)
            slider = replay + SLIDER
            peer = timed(lab, slider, ".scatterlayer", STEP_PEER)
            yield Result(f"Step through a replay, {players} players", ours, peer, "ms", 2)

        ours, peer = five_charts(lab, "figure"), five_charts(lab, "go.FigureWidget(figure)")
        yield Result("First paint of five charts", ours[0], peer[0], "s", 5)
        yield Result("Bytes sent for five charts", ours[1], peer[1], "MB", 4)


def measure_clicks(games):
    with tempfile.TemporaryDirectory() as folder, jupyterlab(Path(folder)) as lab:
        for name in games:
            for players in rules_of(name).players[0], rules_of(name).players[-1]:
                yield clicks(lab, name, players)
