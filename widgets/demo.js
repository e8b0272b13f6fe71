// A probability demo. Its `Source` is the kernel in a notebook, and a table in an exported page.

import { hit } from "./panels.js";
import { drawHistogram, drawRunning } from "./plots.js";
import { Tally } from "./tally.js";

/**
 * @typedef {object} Case The question for one setting of the sliders.
 * @property {string} ask
 * @property {string} axis
 * @property {number[]} outcomes
 * @property {number[]} chances
 * @property {number[] | null} marked
 * @property {number} exact
 * @property {string} answer
 *
 * @typedef {{labels: string[][], cases: Record<string, Case>, seed: number | null}} DemoData
 * @typedef {{outcomes: number[], picture: string}} Rolled
 * @typedef {object} Source
 * @property {(places: number[]) => Promise<Case>} case
 * @property {(places: number[], trials: number, seed: number) => Promise<Rolled>} roll
 * @property {(guess: string) => void} guessed
 */

const MOST_ROLLED_AGAIN = 10_000;
const POUR_MS = 1200;

export class Demo {
  /** @type {{places: string, value: number} | undefined} */
  #guess;
  #revealed = false;
  #rolls = 0;
  /** Each job waits for the one before it, so that clicks count in order. */
  #queue = Promise.resolve();

  /**
   * @param {HTMLElement} root
   * @param {DemoData} data
   * @param {Source} source
   */
  constructor(root, data, source) {
    this.root = root;
    this.data = data;
    this.source = source;
    /** @type {HTMLInputElement[]} */
    this.sliders = [...root.querySelectorAll("input")].filter((each) => "slider" in each.dataset);
    this.places = this.#labelSliders();
    this.case = data.cases[String(this.places)];
    this.tally = new Tally(this.case.marked);
    this.#input("seed").value = String(data.seed ?? 1000 + Math.floor(9000 * Math.random()));
    const [low, high] = this.#range();
    const step = this.case.marked ? 0.01 : high - low > 30 ? 1 : 0.1;
    Object.assign(this.#input("guess"), { min: low, max: high, step, value: low });
    root.addEventListener("click", (event) => this.#click(hit(event, "[data-do]")));
    root.addEventListener("input", (event) => this.#change(event.target));
    new ResizeObserver(() => this.#draw()).observe(this.#part("histogram"));
    this.#draw();
  }

  /** @param {string} name */
  #part(name) {
    return /** @type {HTMLElement} */ (this.root.querySelector(`[data-part=${name}]`));
  }

  /** @param {string} name */
  #input(name) {
    return /** @type {HTMLInputElement} */ (this.#part(name));
  }

  #labelSliders() {
    return this.sliders.map((slider, at) => {
      slider.ariaValueText = this.data.labels[at][slider.valueAsNumber];
      slider.nextElementSibling?.replaceChildren(slider.ariaValueText);
      return slider.valueAsNumber;
    });
  }

  /** @returns {[number, number]} */
  #range() {
    const { marked, outcomes, chances } = this.case;
    const usual = outcomes.filter((_, at) => chances[at] > 1e-3);
    return marked ? [0, 1] : [usual[0], Math.max(usual[0] + 1, ...usual)];
  }

  /** @param {number} value */
  #format(value, digits = 1) {
    return this.case.marked ? `${(100 * value).toFixed(digits)}%` : value.toFixed(digits + 1);
  }

  /** @param {() => Promise<void> | void} job */
  #later(job) {
    this.#queue = this.#queue.then(job).catch((error) => {
      this.#part("trial").textContent = `Something went wrong: ${error.message}`;
    });
  }

  /** @param {HTMLElement | SVGElement | null} button */
  #click(button) {
    const job = button?.dataset.do;
    if (job === "roll") this.#later(() => this.#roll(Number(button?.dataset.value)));
    if (job === "clear") this.#later(() => this.#clear());
    if (job === "reveal") this.#revealed = !this.#revealed;
    if (job === "commit" && !this.#guess) {
      this.#guess = { places: String(this.places), value: this.#input("guess").valueAsNumber };
      this.source.guessed(this.#format(this.#guess.value, 0));
      this.#part("guessing").hidden = true;
      this.#input("controls").disabled = false;
      this.root.querySelector("fieldset")?.querySelector("button")?.focus({ preventScroll: true });
    }
    this.#draw();
  }

  /** @param {EventTarget | null} input */
  #change(input) {
    if (input === this.#part("guess")) {
      this.#draw();
    } else if (input === this.#part("seed")) {
      this.#input("seed").value = this.#input("seed").value.replace(/\D/g, "");
      this.#later(() => this.#clear());
    } else {
      this.#labelSliders();
      this.#later(() => this.#followSliders());
    }
  }

  /** Move to where the sliders are by now, and roll as many trials again. */
  async #followSliders() {
    const places = this.#labelSliders();
    if (String(places) === String(this.places)) return;
    const trials = Math.min(this.tally.trials, MOST_ROLLED_AGAIN);
    const { cases } = this.data;
    this.#rolls = 0;
    const [next, rolled] = await Promise.all([
      cases[String(places)] ?? this.source.case(places),
      trials ? this.source.roll(places, trials, this.#nextSeed()) : undefined,
    ]);
    [this.places, this.case, cases[String(places)]] = [places, next, next];
    this.tally = new Tally(next.marked);
    for (const outcome of rolled?.outcomes ?? []) this.tally.add(outcome);
    this.#show(rolled);
    this.#draw();
  }

  #nextSeed() {
    return Number(this.#input("seed").value) + this.#rolls++ * 1e6;
  }

  #clear() {
    this.#rolls = 0;
    this.tally = new Tally(this.case.marked);
    this.#show(undefined);
    this.#draw();
  }

  /**
   * Pour the trials in over a second or so, slowly at first, so that they are seen to settle.
   * @param {number} trials
   */
  async #roll(trials) {
    const rolled = await this.source.roll(this.places, trials, this.#nextSeed());
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const [start, duration] = [performance.now(), (POUR_MS * Math.log10(trials)) / 4];
    this.#show(rolled);
    for (let added = 0; added < trials; await new Promise((done) => setTimeout(done, 16))) {
      const share = isStill || !duration ? 1 : (performance.now() - start) / duration;
      while (added < Math.min(trials, trials ** share)) this.tally.add(rolled.outcomes[added++]);
      this.#draw();
    }
  }

  /** @param {Rolled | undefined} rolled */
  #show(rolled) {
    const trial = this.#part("trial");
    trial.innerHTML = rolled ? `<div>${rolled.picture}</div>` : "";
    const outcome = rolled?.outcomes.at(-1);
    if (outcome === undefined) return;
    const verdict = this.case.marked
      ? this.case.marked.includes(outcome)
        ? "\u00a0✓"
        : "\u00a0✗"
      : "";
    trial
      .appendChild(document.createElement("b"))
      .append(`${this.case.axis}:\u00a0${outcome}${verdict}`);
  }

  #draw() {
    const { ask, axis, marked, exact, answer } = this.case;
    const { trials, counts, points, now } = this.tally;
    this.root.dataset.trials = String(trials);
    this.root.dataset.places = String(this.places);
    const guess = this.#input("guess");
    guess.ariaValueText = this.#format(guess.valueAsNumber, 0);
    // Rounded outwards, so that no interval seems to have closed.
    const unit = marked ? 1000 : 100;
    const [low, high] = [Math.floor(now.low * unit + 1e-9), Math.ceil(now.high * unit - 1e-9)];
    const interval = Number.isFinite(now.high)
      ? ` <small>95% interval ${this.#format(low / unit)} to ${this.#format(high / unit)}</small>`
      : "";
    const key = [marked ? "✓ where shaded" : "", this.#revealed ? "━ exact" : ""].filter(Boolean);
    this.#fill("ask", ask);
    this.#fill("answer", this.#revealed ? answer : "");
    this.#fill("guessed", guess.ariaValueText);
    this.#fill("axis", `<b></b> <small>${key.join(", ")}</small>`);
    this.#part("axis").firstElementChild?.replaceChildren(axis);
    this.#fill(
      "estimate",
      trials
        ? `<b>${this.#format(now.value)}</b> in ${trials.toLocaleString("en")} random ` +
            `${trials > 1 ? "trials" : "trial"}${interval}`
        : "No trials yet",
    );
    this.#part("answer").hidden = !this.#revealed;
    this.root.querySelector("[data-do=reveal]")?.setAttribute("aria-pressed", `${this.#revealed}`);
    const levels = this.#revealed ? [{ label: "exact", value: exact, kind: "is-exact" }] : [];
    if ((this.#guess?.places ?? String(this.places)) === String(this.places)) {
      levels.push({ label: "my guess", value: guess.valueAsNumber, kind: "is-guess" });
    }
    drawHistogram(this.#part("histogram"), { ...this.case, counts, showExact: this.#revealed });
    drawRunning(this.#part("running"), points, this.#range(), Boolean(marked), levels);
  }

  /** @type {Map<string, string>} */
  #filled = new Map();

  /**
   * @param {string} name
   * @param {string} markup
   */
  #fill(name, markup) {
    if (this.#filled.get(name) !== markup) this.#part(name).innerHTML = markup;
    this.#filled.set(name, markup);
  }
}
