// The replay viewer. It holds every position already drawn, so it never waits on the kernel.

import { drawChart } from "./chart.js";
import { create, hit, Panels } from "./panels.js";

/**
 * @typedef {object} Step
 * @property {number} id Its place in `steps`. The main line comes first.
 * @property {number} move How many moves have been played.
 * @property {number} main The move of the main line that it is at, or branched from.
 * @property {number | null} back
 * @property {number | null} next
 * @property {boolean} noted
 * @property {boolean} quiet Stepping passes over it.
 * @property {number[]} panels For each of `names`, a place in `markup`.
 *
 * @typedef {object} ReplayData
 * @property {string[]} names
 * @property {string[]} markup
 * @property {Step[]} steps
 * @property {number} length
 * @property {string} moves
 * @property {string} controls
 * @property {import("./chart.js").Figure} figure
 */

const AUTOPLAY_MS = 700;
const NOTE_MS = 4000;
/** @type {Record<string, string>} */
const KEYS = {
  ArrowLeft: "back",
  ArrowRight: "next",
  ArrowUp: "last-note",
  ArrowDown: "next-note",
  Home: "first",
  End: "last",
  " ": "play",
};

/**
 * @param {HTMLElement} host
 * @param {ReplayData} data
 * @param {import("@anywidget/types").AnyModel} model
 * @param {AbortSignal} signal
 */
export function showReplay(host, data, model, signal) {
  const root = create("div", "kl-replay", host);
  root.tabIndex = 0;
  root.role = "group";
  root.ariaLabel = "Replay. The arrow keys step through it.";
  const panels = new Panels(create("div", "kl-board", root));
  for (const name of data.names) panels.element(name);
  const list = panels.element("side/moves");
  list.innerHTML = data.moves;
  const controls = create("div", "kl-controls", panels.root);
  controls.innerHTML = data.controls;
  const slider = /** @type {HTMLInputElement} */ (controls.querySelector("input"));
  const counter = /** @type {HTMLElement} */ (controls.querySelector("output"));
  const playButton = /** @type {HTMLElement} */ (controls.querySelector("[data-go=play]"));
  const timeline = create("div", "kl-timeline", panels.root);
  drawChart(create("div", "kl-chart", timeline), data.figure, model, signal);
  // The cursor lies over the plot, so moving it redraws nothing.
  const track = create("div", "kl-track", timeline);
  const { l, r, t, b } = data.figure.layout.margin;
  track.style.inset = `${t + 20}px ${r}px ${b}px ${l}px`;
  const [from, to] = data.figure.layout.xaxis.range;
  const cursor = create("div", "kl-cursor", track);

  const table = panels.element("table");
  window.addEventListener("resize", () => table.style.removeProperty("min-height"), { signal });

  let step = data.steps[0];
  /** @type {number | undefined} */
  let autoplay;

  /** @param {number | null} id */
  const show = (id) => {
    if (id === null) return;
    step = data.steps[id];
    panels.paint(data.names.map((name, at) => [name, data.markup[step.panels[at]]]));
    root.dataset.step = String(step.move);
    root.toggleAttribute("data-variation", step.id > data.length);
    slider.value = String(step.main);
    counter.textContent = `${step.main} / ${data.length}`;
    cursor.style.left = `${(100 * (step.main - from)) / (to - from)}%`;
    markMove(list, step.id);
    // The table only ever grows, or the buttons would move from under the pointer.
    table.style.minHeight = `${table.offsetHeight}px`;
  };

  /** @param {"back" | "next"} way */
  const beside = (way) => {
    let id = step[way];
    while (id !== null && data.steps[id].quiet && data.steps[id][way] !== null) {
      id = data.steps[id][way];
    }
    return id;
  };

  /** @param {boolean} on */
  const setPlaying = (on) => {
    clearTimeout(autoplay);
    autoplay = undefined;
    if (on && step.next !== null) {
      const advance = () => {
        show(beside("next"));
        setPlaying(true);
      };
      const starting = playButton.ariaPressed === "false";
      autoplay = setTimeout(advance, starting ? 0 : step.noted ? NOTE_MS : AUTOPLAY_MS);
    }
    playButton.ariaPressed = String(autoplay !== undefined);
    playButton.textContent = autoplay === undefined ? "Play" : "Pause";
  };

  /** @param {"back" | "next"} way */
  const nearestNote = (way) => {
    let at = step;
    for (let id = at[way]; id !== null; id = at[way]) {
      at = data.steps[id];
      if (at.noted) break;
    }
    return at.id;
  };

  /** @param {number | null} id */
  const jump = (id) => {
    setPlaying(false);
    show(id);
  };

  /** @type {Record<string, () => void>} */
  const commands = {
    first: () => jump(0),
    last: () => jump(data.length),
    back: () => jump(beside("back")),
    next: () => jump(beside("next")),
    "last-note": () => jump(nearestNote("back")),
    "next-note": () => jump(nearestNote("next")),
    play: () => {
      if (step.id === data.length) show(0);
      setPlaying(autoplay === undefined);
    },
  };

  root.addEventListener("click", (event) => {
    const target = hit(event, "[data-go], [data-goto]")?.dataset;
    if (target?.go) commands[target.go]();
    else if (target?.goto) jump(Number(target.goto));
  });
  root.addEventListener("keydown", (event) => {
    const pressesButton = event.key === " " && hit(event, "[data-go]");
    if (!KEYS[event.key] || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    commands[KEYS[event.key]]();
  });
  slider.addEventListener("input", () => jump(slider.valueAsNumber));
  timeline.addEventListener("pointerdown", (event) => {
    const box = track.getBoundingClientRect();
    if (event.clientY < box.top) return;
    const move = Math.round(from + ((to - from) * (event.clientX - box.left)) / box.width);
    jump(Math.min(data.length, Math.max(0, move)));
    setTimeout(() => root.focus({ preventScroll: true }));
  });
  signal.addEventListener("abort", () => {
    setPlaying(false);
    root.remove();
  });
  show(0);
  return root;
}

/**
 * Mark the current move and bring it into view, scrolling only the list and not the page.
 * @param {HTMLElement} list
 * @param {number} id
 */
function markMove(list, id) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const scroller = /** @type {HTMLElement} */ (list.firstElementChild);
  const move = list.querySelector(`[data-goto="${id}"]`);
  if (move instanceof HTMLElement) {
    move.ariaCurrent = "step";
    scroller.scrollTop = move.offsetTop - scroller.clientHeight / 2;
  } else if (id === 0) {
    scroller.scrollTop = 0;
  }
}
