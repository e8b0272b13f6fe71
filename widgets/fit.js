// Fitting the viewer to the window: the table's type shrinks a little, and the chart has the rest.

import { create } from "./panels.js";

const NARROW_PX = 820;
const LEAST_SCALE = 0.8;
const MARGIN_PX = 8;

export class Fit {
  #width = 0;
  #height = 0;

  /**
   * @param {import("./replay.js").Viewer} viewer
   * @param {AbortSignal} signal
   */
  constructor(viewer, signal) {
    this.viewer = viewer;
    // The viewer's own height changes as it is fitted, so something with none is watched.
    const ruler = create("div", "", viewer.root);
    const resizing = new ResizeObserver(() => {
      if (ruler.clientWidth && ruler.clientWidth !== this.#width) this.afresh();
    });
    resizing.observe(ruler);
    window.addEventListener("resize", () => this.afresh(), { signal });
    signal.addEventListener("abort", () => resizing.disconnect());
  }

  get #table() {
    return this.viewer.panels.element("table");
  }

  /** Size the table for the tallest of a few positions, so that stepping seldom changes it. */
  afresh() {
    const { viewer } = this;
    const { steps, length, markup } = viewer.data;
    if (viewer.questions.asking !== null) return;
    this.#width = viewer.root.clientWidth;
    if (!this.#width) return;
    this.#table.removeAttribute("style");
    /** @param {import("./replay.js").Step} step */
    const bulk = ({ panels }) =>
      panels.slice(0, -1).reduce((sum, at) => sum + markup[at].length, 0);
    const fullest = steps.reduce((most, step) => (bulk(step) > bulk(most) ? step : most));
    const samples = [fullest, ...[0, 0.3, 0.6].map((part) => steps[Math.round(part * length)])];
    const heights = samples.map(({ panels }) => {
      viewer.paint(panels);
      return this.#table.offsetHeight;
    });
    viewer.paint(samples[heights.indexOf(Math.max(...heights))].panels);
    this.#height = 0;
    this.follow();
    viewer.paint();
    viewer.mark();
  }

  /** The table only ever grows, or the buttons would move from under the pointer. */
  follow() {
    const { viewer } = this;
    const { timeline, data, step } = viewer;
    const table = this.#table;
    if (!this.#width || table.offsetHeight <= this.#height) return;
    const isWide = this.#width >= NARROW_PX;
    const excess = isWide ? timeline.wanted(data) - this.#spare() : 0;
    if (excess > 0) {
      const scale = (fontOf(table) / fontOf(viewer.root)) * (1 - excess / table.offsetHeight);
      table.style.fontSize = `${Math.max(LEAST_SCALE, scale)}em`;
      table.style.minHeight = `${Math.min(this.#height, table.offsetHeight)}px`;
    }
    this.#height = table.offsetHeight;
    table.style.minHeight = `${this.#height}px`;
    timeline.room = isWide ? this.#spare() : Infinity;
    timeline.draw(data, step.line);
  }

  /** The height that is left under the controls when the status line is at the window's top. */
  #spare() {
    const { root, panels, controls } = this.viewer;
    const isProjected = Boolean(root.closest(".is-projected"));
    const pane = isProjected ? undefined : root.closest(".jp-Notebook")?.clientHeight;
    const scale = root.getBoundingClientRect().width / root.offsetWidth;
    const top = panels.element("status").getBoundingClientRect().top;
    const heading = root.parentElement?.querySelector(":scope > header")?.clientHeight ?? 0;
    const room = pane ?? window.innerHeight - heading - 3 * MARGIN_PX;
    return Math.floor((room - (controls.getBoundingClientRect().bottom - top)) / scale - MARGIN_PX);
  }
}

/** @param {Element} element */
function fontOf(element) {
  return Number.parseFloat(getComputedStyle(element).fontSize);
}
