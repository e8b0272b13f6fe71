// A demo's results so far: how often each outcome came up, and the estimate as it went.

const Z = 1.959964;

export class Tally {
  trials = 0;
  /** @type {Record<number, number>} */
  counts = {};
  /** @type {import("./plots.js").Point[]} */
  #points = [];
  #sum = 0;
  #squares = 0;

  /** @param {number[] | null} marked The outcomes whose chance is estimated; null for the mean. */
  constructor(marked) {
    this.marked = marked && new Set(marked);
  }

  /** @param {number} outcome */
  add(outcome) {
    const value = this.marked ? Number(this.marked.has(outcome)) : outcome;
    this.counts[outcome] = (this.counts[outcome] ?? 0) + 1;
    this.trials += 1;
    this.#sum += value;
    this.#squares += value * value;
    // The chart's scale is logarithmic, so later points can be further apart.
    if (this.trials >= 1.02 * (this.#points.at(-1)?.trials ?? 0)) this.#points.push(this.now);
  }

  get points() {
    return this.trials ? [...this.#points, this.now] : [];
  }

  /** The estimate with its 95% interval: Wilson's for a chance, and the normal one for a mean. */
  get now() {
    const [trials, value] = [this.trials, this.#sum / this.trials];
    const spread = Math.max(0, this.#squares - this.#sum * value);
    if (!this.marked) {
      const reach = trials < 10 ? Infinity : Z * Math.sqrt(spread / (trials - 1) / trials);
      return { trials, value, low: value - reach, high: value + reach };
    }
    const middle = (this.#sum + Z ** 2 / 2) / (trials + Z ** 2);
    const reach = (Z * Math.sqrt(spread + Z ** 2 / 4)) / (trials + Z ** 2);
    return { trials, value, low: Math.max(0, middle - reach), high: middle + reach };
  }
}
