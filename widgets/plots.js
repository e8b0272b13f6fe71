// The demos' two charts. They are plain SVG, light enough to redraw in every frame.

import { morph } from "./morph.js";

/**
 * @typedef {object} Bars
 * @property {number[]} outcomes Every possible one, lowest first.
 * @property {number[]} chances The exact probability of each.
 * @property {number[] | null} marked The outcomes that the question is about.
 * @property {Record<number, number>} counts
 * @property {boolean} showExact
 *
 * @typedef {{trials: number, value: number, low: number, high: number}} Point
 * @typedef {{label: string, value: number, kind: string}} Level
 */

/**
 * A plot's frame: its scales, and markup for its axes.
 * @param {HTMLElement} box
 * @param {[number, number]} xRange
 * @param {[number, number]} yRange
 */
function frame(box, xRange, yRange) {
  const em = Number.parseFloat(getComputedStyle(box).fontSize);
  const [width, height] = [box.clientWidth, box.clientHeight];
  const [left, right, top, bottom] = [3.4 * em, width - 2 * em, 0.8 * em, height - 1.6 * em];
  /** @type {(range: number[], from: number, to: number) => (value: number) => number} */
  const scale =
    ([low, high], from, to) =>
    (value) =>
      Math.round(10 * (from + ((to - from) * (value - low)) / (high - low))) / 10;
  const [x, y] = [scale(xRange, left, right), scale(yRange, bottom, top)];
  return {
    x,
    y,
    em,
    /** @type {(at: number, text: string) => string} */
    xLabel: (at, text) => `<text class="is-x" x="${x(at)}" y="${bottom + 1.2 * em}">${text}</text>`,
    /** @type {(at: number, text: string) => string} */
    yLabel: (at, text) =>
      `<path class="is-grid" d="M${left} ${y(at)}H${right}"/>
       <text class="is-y" x="${left - 0.4 * em}" y="${y(at)}">${text}</text>`,
    /** @type {(label: string, ...layers: string[][]) => void} */
    paint: (label, ...layers) => {
      const groups = layers.map((layer) => `<g>${layer.join("")}</g>`).join("");
      const size = `width="${width}" height="${height}"`;
      morph(box, `<svg ${size} role="img" aria-label="${label}">${groups}</svg>`);
    },
  };
}

/**
 * Round numbers from `low` to `high`, no closer than `least`.
 * @param {number} low
 * @param {number} high
 * @param {number} most
 */
function ticks(low, high, most, least = 0) {
  const rough = Math.max((high - low) / most, least);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.ceil(low / step);
  const length = Math.floor(high / step + 1e-9) - first + 1;
  return Array.from({ length }, (_, at) => Number(((first + at) * step).toPrecision(8)));
}

/** @param {number} share */
const asPercent = (share) => `${Number((100 * share).toPrecision(6))}%`;

/**
 * @param {HTMLElement} box
 * @param {Bars} bars
 */
export function drawHistogram(box, { outcomes, chances, marked, counts, showExact }) {
  if (!box.clientWidth) return;
  const trials = Object.values(counts).reduce((sum, count) => sum + count, 0);
  const shares = outcomes.map((outcome) => (counts[outcome] ?? 0) / (trials || 1));
  // Long tails that nobody will see are left off, unless a trial has landed there.
  const isLong = outcomes.length > 16;
  const shown = outcomes.filter((_, at) => !isLong || chances[at] > 1e-4 || shares[at]);
  const [low, high] = [Math.min(...shown), Math.max(...shown)];
  const tallest = Math.min(1, Math.max(1.15 * Math.max(...chances), ...shares));
  const plot = frame(box, [low - 0.6, high + 0.6], [0, tallest]);
  const { x, y } = plot;
  const width = Math.max(1, 0.8 * (x(low + 1) - x(low)));
  const visible = [...outcomes.entries()].filter(([, each]) => low <= each && each <= high);
  plot.paint(
    `Histogram of ${trials} trials`,
    visible.flatMap(([, each]) => {
      const place = `x="${x(each - 0.5)}" width="${x(each + 0.5) - x(each - 0.5)}"`;
      const band = `<rect class="is-band" ${place} y="${y(tallest)}" height="${y(0) - y(tallest)}"/>`;
      return marked?.includes(each) ? [band] : [];
    }),
    ticks(0, tallest, 4).map((at) => plot.yLabel(at, asPercent(at))),
    ticks(low, high, box.clientWidth / plot.em / 3, 1).map((at) => plot.xLabel(at, String(at))),
    visible.map(([at, each]) => {
      const kind = !marked || marked.includes(each) ? "is-marked" : "is-other";
      const size = `width="${width}" y="${y(shares[at])}" height="${y(0) - y(shares[at])}"`;
      return `<rect class="${kind}" data-key="${each}" x="${x(each) - width / 2}" ${size}/>`;
    }),
    visible.flatMap(([at, each]) => {
      const line = `M${x(each) - width / 2} ${y(chances[at])}h${width}`;
      return showExact ? [`<path class="is-exact" d="${line}"/>`] : [];
    }),
  );
}

/**
 * Draw the histogram in an element's `data-bars`, and again whenever its size changes.
 * @param {HTMLElement} box
 */
export function followBars(box) {
  const bars = JSON.parse(box.dataset.bars ?? "");
  new ResizeObserver(() => drawHistogram(box, bars)).observe(box);
}

/**
 * The estimate and its interval against the number of trials, which is on a log scale.
 * @param {HTMLElement} box
 * @param {Point[]} points
 * @param {[number, number]} range
 * @param {boolean} isChance
 * @param {Level[]} levels
 */
export function drawRunning(box, points, [low, high], isChance, levels) {
  if (!box.clientWidth) return;
  const last = Math.max(1, Math.log10(points.at(-1)?.trials ?? 1));
  const plot = frame(box, [0, last], [low, high]);
  /** @param {number} value */
  const y = (value) => plot.y(Math.min(high, Math.max(low, value)));
  /** @param {"value" | "low" | "high"} field */
  const line = (field) =>
    points
      .filter((at) => Number.isFinite(at[field]))
      .map((at) => `${plot.x(Math.log10(at.trials))},${y(at[field])}`);
  const [endX, endY] = line("value").at(-1)?.split(",") ?? [];
  plot.paint(
    "The running estimate",
    ticks(low, high, 4).map((at) => plot.yLabel(at, isChance ? asPercent(at) : String(at))),
    ticks(0, last, 6, 1).map((at) => plot.xLabel(at, (10 ** at).toLocaleString("en"))),
    [
      `<polygon class="is-interval" points="${[...line("low"), ...line("high").reverse()].join(" ")}"/>`,
      `<polyline class="is-estimate" points="${line("value").join(" ")}"/>`,
      endX ? `<circle class="is-marked" cx="${endX}" cy="${endY}" r="${plot.em / 3}"/>` : "",
    ],
    levels.map(({ label, value, kind }, at) => {
      const shift = (value > (low + 7 * high) / 8 ? 1.1 : -0.4) * plot.em;
      const place = `x="${plot.x(last) - at * 4.5 * plot.em}" y="${y(value) + shift}"`;
      return `<path class="${kind}" d="M${plot.x(0)} ${y(value)}H${plot.x(last)}"/>
        <text class="is-level" ${place}>${label}</text>`;
    }),
  );
}
