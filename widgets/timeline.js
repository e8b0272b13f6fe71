// A replay's chart: the chosen rows and seats, a variation laid over them, and a cursor.

import { drawChart } from "./chart.js";
import { create } from "./panels.js";

/** @typedef {import("./replay.js").ReplayData} ReplayData */

const TITLE_PX = 18;
const PLOT_PX = 198;
const ROW_PX = 50;
const LETTER_PX = 7;
const KEY_PX = 42;
const TITLE_WIDTH_PX = 230;

export class Timeline {
  #drawing = new AbortController();
  #drawn = "";
  #range = [0, 1];
  /** The height that it may take. Rows that do not fit are left out, until the viewer chooses. */
  room = Infinity;
  isChosen = false;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} choices Holds the boxes that choose rows and seats.
   * @param {Promise<any>} plotly
   * @param {(move: number) => void} onPoint
   * @param {AbortSignal} signal
   */
  constructor(root, choices, plotly, onPoint, signal) {
    this.choices = choices;
    this.plotly = plotly;
    this.chart = create("div", "kl-chart", root);
    // The cursor lies over the plot, so moving it redraws nothing.
    this.track = create("div", "kl-track", root);
    this.notes = create("div", "kl-noted", this.track);
    this.cursor = create("div", "kl-cursor", this.track);
    this.chart.addEventListener("pointerdown", (event) => {
      const box = this.track.getBoundingClientRect();
      const [from, to] = this.#range;
      if (event.clientY < box.top) return;
      onPoint(Math.round(from + ((to - from) * (event.clientX - box.left)) / box.width));
    });
    signal.addEventListener("abort", () => this.#drawing.abort());
  }

  /**
   * @param {ReplayData} data
   * @param {number} [line] The first step of a variation to overlay.
   */
  draw(data, line) {
    const figure = this.#chosen(data.figure, data.overlays[String(line)] ?? []);
    const { l, r, t, b } = figure.layout.margin;
    this.track.style.inset = `${t + TITLE_PX}px ${r}px ${b}px ${l}px`;
    this.#range = figure.layout.xaxis.range;
    this.notes.replaceChildren();
    for (const step of data.steps.slice(1, data.length + 1)) {
      if (step.noted) create("i", "", this.notes).style.left = this.#left(step.move);
    }
    const text = JSON.stringify(figure);
    if (text === this.#drawn) return;
    this.#drawn = text;
    this.#drawing.abort();
    this.#drawing = new AbortController();
    drawChart(this.chart, figure, this.plotly, this.#drawing.signal);
  }

  /**
   * The least height at which all of its usual rows are drawn.
   * @param {ReplayData} data
   */
  wanted({ figure }) {
    const rows = this.choices.querySelectorAll("[data-row][checked]").length;
    return rows * ROW_PX + figure.layout.margin.t + figure.layout.margin.b;
  }

  /** @param {number} move */
  pointAt(move) {
    this.cursor.style.left = this.#left(move);
  }

  /** @param {number} move */
  #left(move) {
    const [from, to] = this.#range;
    return `${(100 * (move - from)) / (to - from)}%`;
  }

  /**
   * The figure with only the ticked rows and seats, the rows sharing out its height.
   * @param {import("./chart.js").Figure} whole
   * @param {any[]} overlay
   */
  #chosen(whole, overlay) {
    const boxes = [...this.choices.querySelectorAll("input")];
    const rows = boxes
      .filter((box) => box.dataset.row)
      .map((box, at) => ({ box, axis: at ? `y${at + 1}` : "y", share: Number(box.dataset.row) }));
    const room = this.room - whole.layout.margin.t - whole.layout.margin.b;
    const usual = rows.filter(({ box }) => box.defaultChecked && !this.isChosen);
    for (const [at, { box }] of usual.entries()) box.checked = (at + 1) * (ROW_PX - 4) <= room;
    if (!rows.some(({ box }) => box.checked)) rows[0].box.checked = true;
    const shown = rows.filter(({ box }) => box.checked);
    const seats = boxes.filter((box) => box.checked).map((box) => box.dataset.seat);
    /** @param {string} axis */
    const isShown = (axis) => axis === "paper" || shown.some((r) => r.axis === axis.split(" ")[0]);

    const layout = structuredClone(whole.layout);
    const plotHeight = Math.max(Math.min(PLOT_PX, room), (ROW_PX - 4) * shown.length);
    const total = shown.reduce((sum, row) => sum + row.share, 0);
    let top = 1;
    for (const { box, axis, share } of rows) {
      const name = axis.replace("y", "yaxis");
      if (!box.checked) {
        delete layout[name];
        continue;
      }
      const bottom = Math.max(0, top - share / total);
      Object.assign(layout[name], { domain: [bottom, top - TITLE_PX / plotHeight], nticks: 3 });
      layout.xaxis.anchor = axis;
      top = bottom;
    }
    layout.height = plotHeight + layout.margin.t + layout.margin.b;
    layout.legend.y = 1 - TITLE_PX / plotHeight;
    for (const part of ["shapes", "annotations"]) {
      layout[part] = layout[part].filter((/** @type {any} */ each) => isShown(each.yref));
    }
    layout.annotations = spaced(
      layout.annotations,
      this.chart.clientWidth / whole.layout.xaxis.range[1],
    );
    const last = overlay.length ? overlay[0].x0 + overlay[0].y.length - 1 : 0;
    layout.xaxis.range[1] = Math.max(layout.xaxis.range[1], last * 1.01);

    const named = new Set();
    const data = [...whole.data, ...overlay]
      .filter((line) => isShown(line.yaxis))
      .filter((line) => !line.legendgroup || seats.includes(line.legendgroup))
      .map((line) => {
        const showlegend = Boolean(line.legendgroup) && !named.has(line.legendgroup);
        named.add(line.legendgroup);
        return { ...line, showlegend };
      });
    // A legend of many players would run into the first title. "Timelines" has the same key.
    const keys = data.filter((line) => line.showlegend);
    const keysPx = keys.reduce((sum, line) => sum + KEY_PX + line.name.length * LETTER_PX, 0);
    layout.showlegend = keysPx + TITLE_WIDTH_PX < this.chart.clientWidth;
    return { data, layout };
  }
}

/**
 * The labels, less the name of each stage that would run into the one before.
 * @param {{name?: string, text: string, x: number}[]} labels
 * @param {number} pxPerMove
 */
function spaced(labels, pxPerMove) {
  let end = -Infinity;
  return labels.filter(({ name, text, x }) => {
    if (name !== "stage" || !pxPerMove) return true;
    const half = (text.length * LETTER_PX) / 2;
    if (x * pxPerMove - half < end) return false;
    end = x * pxPerMove + half;
    return true;
  });
}
