// Pause-and-predict questions. Python has already marked each choice as right or wrong.

import { hit } from "./panels.js";

/**
 * @typedef {import("./replay.js").ReplayData} ReplayData
 * @typedef {import("./replay.js").Step} Step
 */

export class Questions {
  /**
   * The step whose question is open.
   * @type {number | null}
   */
  asking = null;
  /**
   * The questions whose move has been seen, by their place in the markup, which edits keep.
   * @type {Set<number | undefined>}
   */
  #settled = new Set();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.addEventListener("click", (event) => {
      const guess = hit(event, "[data-guess]");
      const [verdict, reveal] = root.querySelectorAll("[role=status], [data-go=reveal]");
      if (!(guess && reveal instanceof HTMLElement)) return;
      guess.ariaPressed = "true";
      verdict.textContent = guess.dataset.verdict ?? "";
      verdict.className = `is-${guess.dataset.guess}`;
      if (guess.dataset.guess === "right") {
        reveal.textContent = "Go on";
        reveal.classList.add("is-main");
        reveal.focus({ preventScroll: true });
      }
    });
  }

  /**
   * @param {Step} step
   */
  isPending(step) {
    return step.ask !== undefined && !this.#settled.has(step.ask);
  }

  /**
   * @param {ReplayData} data
   * @param {Step} step
   */
  open(data, step) {
    this.asking = step.id;
    this.root.innerHTML = data.markup[step.ask ?? 0];
  }

  close() {
    if (this.asking !== null) this.root.replaceChildren();
    this.asking = null;
  }

  /**
   * A move that has been shown is no longer a question, or hidden in the list.
   * @param {ReplayData} data
   * @param {Step} step
   * @param {HTMLElement} list
   */
  settle(data, step, list) {
    if (!this.isPending(step)) return;
    this.#settled.add(step.ask);
    this.unmask(data, list);
  }

  /**
   * @param {ReplayData} data
   * @param {HTMLElement} list
   */
  unmask(data, list) {
    for (const move of list.querySelectorAll(".is-asked")) {
      const step = data.steps[Number(move.getAttribute("data-goto"))];
      move.classList.toggle("is-asked", this.isPending(step));
    }
  }
}
