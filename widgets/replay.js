// The replay viewer. It holds every position already drawn, so it never waits on the kernel.

import { Fit } from "./fit.js";
import { morph } from "./morph.js";
import { create, hit, light, Panels } from "./panels.js";
import { Questions } from "./questions.js";
import { Timeline } from "./timeline.js";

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
 * @property {number} [line] The first step of the variation that it is in.
 * @property {number} [ask] The place in `markup` of a question that comes before it.
 * @property {import("./questions.js").Board[]} [boards] The boards on which it is answered.
 * @property {string[]} [lit] The pieces to highlight.
 *
 * @typedef {object} ReplayData
 * @property {string[]} names
 * @property {string[]} markup
 * @property {Step[]} steps
 * @property {number} length
 * @property {number | string | null} viewer Whose view it is.
 * @property {string} moves
 * @property {string} controls
 * @property {string} choices
 * @property {import("./chart.js").Figure} figure
 * @property {Record<string, object[]>} overlays Each variation's lines, by its first step.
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

export class Viewer {
  /** @type {number | undefined} */
  #autoplay;

  /**
   * @param {HTMLElement} host
   * @param {ReplayData} data
   * @param {Promise<any>} plotly
   * @param {AbortSignal} signal
   */
  constructor(host, data, plotly, signal) {
    this.data = data;
    this.step = data.steps[0];
    this.root = create("div", "kl-replay", host);
    this.root.tabIndex = 0;
    this.root.role = "group";
    this.root.ariaLabel = "Replay. The arrow keys step through it.";
    this.board = create("div", "kl-board", this.root);
    this.panels = new Panels(create("div", "kl-positions", this.board));
    this.controls = create("div", "kl-controls", this.board);
    this.choices = create("div", "kl-choices", this.board);
    const timeline = create("div", "kl-timeline", this.board);
    const onPoint = (/** @type {number} */ move) => {
      this.jump(Math.min(this.data.length, Math.max(0, move)));
      setTimeout(() => this.focus());
    };
    this.timeline = new Timeline(timeline, this.choices, plotly, onPoint, signal);
    const asking = create("div", "kl-asking", this.board);
    this.questions = new Questions(asking, this.panels.root, (panels) => this.paint(panels));
    this.fit = new Fit(this, signal);
    this.#listen(signal);
    this.load(data, 0);
  }

  get #list() {
    return this.panels.element("side/moves");
  }

  focus() {
    this.root.focus({ preventScroll: true });
  }

  /**
   * Take up a replay's steps, for the first time or after an edit.
   * @param {ReplayData} data
   * @param {number} id
   */
  load(data, id) {
    const isNewView = data.viewer !== this.data.viewer || `${data.names}` !== `${this.data.names}`;
    this.data = data;
    this.step = data.steps[id];
    this.root.dataset.viewer = String(data.viewer ?? "");
    this.paint();
    this.#list.innerHTML = data.moves;
    this.questions.unmask(data, this.#list);
    morph(this.controls, data.controls);
    morph(this.choices, data.choices);
    this.timeline.draw(data, this.step.line);
    this.jump(id);
    if (isNewView) this.fit.afresh();
  }

  /** @param {number[]} [panels] Those to show in place of this step's own. */
  paint(panels = []) {
    const { names, markup } = this.data;
    this.panels.paint(names.map((name, at) => [name, markup[panels[at] ?? this.step.panels[at]]]));
  }

  /** @param {number} id */
  #show(id) {
    const { data, root, step: before } = this;
    const step = data.steps[id];
    this.step = step;
    this.questions.close();
    this.questions.settle(data, step, this.#list);
    this.paint();
    root.dataset.step = String(step.move);
    root.toggleAttribute("data-variation", step.line !== undefined);
    this.#control("input").value = String(step.main);
    this.#control("output").value = `${step.main} / ${data.length}`;
    if (step.line !== before.line) this.timeline.draw(data, step.line);
    this.timeline.pointAt(step.move);
    this.mark();
    this.fit.follow();
  }

  /** Light this step's highlights, and find its move in the list. */
  mark() {
    const { lit, id } = this.step;
    const table = this.panels.element("table");
    if (lit || table.querySelector("[data-lit]")) light(table, lit ?? []);
    markMove(this.#list, id);
  }

  /** @param {string} selector */
  #control(selector) {
    return /** @type {HTMLInputElement} */ (this.controls.querySelector(selector));
  }

  /** @param {number | null} id */
  jump(id) {
    this.setPlaying(false);
    if (id !== null) this.#show(id);
  }

  /**
   * Go to a step, or stop just before it if it has a question to ask.
   * @param {number | null} id
   */
  #approach(id) {
    if (id === null) return false;
    const step = this.data.steps[id];
    const asks = this.questions.isPending(step);
    this.#show(asks ? (step.back ?? 0) : id);
    if (asks) this.questions.open(this.data, step);
    return !asks;
  }

  /**
   * The nearest step one way that is wanted, or else the last one that way.
   * @param {"back" | "next"} way
   * @param {(step: Step) => boolean} isWanted
   */
  #nearest(way, isWanted) {
    let at = this.step;
    for (let id = at[way]; id !== null; id = at[way]) {
      at = this.data.steps[id];
      if (isWanted(at)) break;
    }
    return at.id;
  }

  /** @param {boolean} on */
  setPlaying(on) {
    const button = this.#control("[data-go=play]");
    clearTimeout(this.#autoplay);
    this.#autoplay = undefined;
    if (on && this.step.next !== null) {
      const advance = () => this.setPlaying(this.#approach(this.#nearest("next", isLoud)));
      const wait = this.step.noted ? NOTE_MS : AUTOPLAY_MS;
      this.#autoplay = setTimeout(advance, button.ariaPressed === "false" ? 0 : wait);
    }
    button.ariaPressed = String(this.#autoplay !== undefined);
    button.textContent = this.#autoplay === undefined ? "Play" : "Pause";
  }

  /** @param {number} id */
  #forward(id) {
    this.setPlaying(false);
    this.#approach(id);
  }

  /** @type {Record<string, () => void>} */
  #commands = {
    first: () => this.jump(0),
    last: () => this.jump(this.data.length),
    back: () => this.jump(this.#nearest("back", isLoud)),
    next: () => this.#forward(this.#nearest("next", isLoud)),
    "last-note": () => this.jump(this.#nearest("back", (step) => step.noted)),
    "next-note": () => this.#forward(this.#nearest("next", (step) => step.noted)),
    reveal: () => {
      this.jump(this.questions.asking);
      this.focus();
    },
    play: () => {
      if (this.step.id === this.data.length) this.#show(0);
      this.setPlaying(this.#autoplay === undefined);
    },
  };

  /** @param {AbortSignal} signal */
  #listen(signal) {
    const { root } = this;
    root.addEventListener("click", (event) => {
      const target = hit(event, "[data-go], [data-goto]")?.dataset;
      if (target?.go) this.#commands[target.go]();
      else if (target?.goto) this.#forward(Number(target.goto));
      if (!hit(event, "details")) this.choices.querySelector("details")?.removeAttribute("open");
    });
    root.addEventListener("keydown", (event) => {
      const pressed = "button, [role=button], summary, input, select";
      const isTaken = hit(event, event.key === " " ? pressed : "select");
      const isBusy = root.dataset.form;
      const isPlain = !(event.altKey || event.ctrlKey || event.metaKey);
      if (!KEYS[event.key] || isTaken || isBusy || !isPlain) return;
      event.preventDefault();
      event.stopPropagation();
      this.#commands[KEYS[event.key]]();
      if (!root.contains(document.activeElement)) this.focus();
    });
    const slide = () => this.jump(this.#control("input").valueAsNumber);
    this.controls.addEventListener("input", slide, { capture: true });
    this.choices.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLSelectElement) {
        this.focus();
        this.#forward(Number(target.value));
        target.value = "";
      } else {
        this.timeline.isChosen = true;
        this.timeline.draw(this.data, this.step.line);
      }
    });
    signal.addEventListener("abort", () => {
      this.setPlaying(false);
      root.remove();
    });
  }
}

/** @param {Step} step */
function isLoud(step) {
  return !step.quiet;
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
    const frame = scroller.getBoundingClientRect();
    // As a share of the list's height, since a projector scales the rectangles.
    const down = (move.getBoundingClientRect().top - frame.top) / (frame.height || 1);
    scroller.scrollTop += (down - 0.5) * scroller.clientHeight;
  } else if (id === 0) {
    scroller.scrollTop = 0;
  }
}
