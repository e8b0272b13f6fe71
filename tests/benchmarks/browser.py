"""Stepping, charts and clicks in real JupyterLab, beside the usual ipywidgets ways."""

import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

from kaijulab.games import rules_of
from tests.benchmarks.result import Result
from tests.browser.lab import jupyterlab

REPLAY = """
import kaijulab as kl
from kaijulab.bots.simulation import play_out
game = kl.new_game("rarrr", {players}, seed=1)
play_out(game, ["greedy"] * {players})
replay = game.replay()
"""
SLIDER = """
import ipywidgets as w, plotly.graph_objects as go
from kaijulab.display.viewer import viewer_data
data = viewer_data(replay)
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
for (let click = 0; click < 80; click++) {
    const board = $(".kl-board");
    // Wait until the bots have finished, so that the next repaint is this click's own.
    let serial;
    while (serial != board.dataset.serial) {
        serial = board.dataset.serial;
        await new Promise(r => setTimeout(r, 200));
    }
    const move = $(".kl-board [data-move]"), press = () => new MouseEvent("click", {bubbles: true});
    if (!move) {
        $(".kl-board [data-pick]")?.dispatchEvent(press());
        continue;
    }
    const peer = $("#peer"), count = peer.dataset.serial;
    times.push([
        await time(() => peer.click(), () => peer.dataset.serial != count),
        await time(() => move.dispatchEvent(press()), () => board.dataset.serial != serial),
    ]);
}
"""


def run_timer(lab, cell, ready, script):
    with lab.open(lab.write(cell)) as notebook:
        notebook.page.locator(ready).first.wait_for(state="attached", timeout=120_000)
        notebook.page.wait_for_timeout(1500)
        return notebook.page.evaluate(f"async () => {{ {TIMER} {script} return times }}")


def timed(lab, cell, ready, script):
    return median(run_timer(lab, cell, ready, script))


def clicks(lab, name, players):
    """Bots wait a tenth of a second, so that their repaint is not timed with the click's."""
    seats = ["you", *["greedy"] * (players - 1)]
    table = f"import kaijulab as kl\nkl.play({name!r}, {seats}, seed=1, pace=0.1)"
    pairs = run_timer(lab, f"{COUNTER}\n{table}", ".kl-board", CLICK)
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

        for name in games:
            yield clicks(lab, name, rules_of(name).players[0])
        yield clicks(lab, "rarrr", 6)
