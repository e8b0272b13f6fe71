// Pause-and-predict questions. Python has already marked each choice as right or wrong,
// and worked out what a click on each piece does.

import { hit, light } from "./panels.js";

/**
 * @typedef {import("./replay.js").ReplayData} ReplayData
 * @typedef {import("./replay.js").Step} Step
 *
 * @typedef {object} Board One state of the half-made move, drawn by Python.
 * @property {number[]} panels
 * @property {Record<string, {guess?: string, to?: number, say?: string}>} clicks
 * @property {string | null} answer The move that it stands for, though more could be added.
 */

const STILL = { preventScroll: true };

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

  /** @type {Board[]} */
  #boards = [];
  #at = 0;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} table Holds the pieces.
   * @param {(panels: number[]) => void} paint
   */
  constructor(root, table, paint) {
    this.root = root;
    this.table = table;
    this.paint = paint;
    root.addEventListener("click", (event) => {
      const move = hit(event, "[data-guess], [data-answer]")?.getAttribute("value");
      if (move) this.#guess(move);
    });
    table.addEventListener("click", (event) => {
      const piece = hit(event, "[data-move], [data-try], [data-pick]")?.dataset;
      const click = piece?.move ?? piece?.try ?? `pick ${piece?.pick}`;
      const { guess, to, say } = this.#boards[this.#at]?.clicks[click] ?? {};
      if (guess !== undefined) this.#guess(guess);
      if (to !== undefined) this.#turnTo(to);
      if (!guess && (say || to !== undefined)) this.#say(say ?? "", "refused");
    });
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLButtonElement} */ (this.root.querySelector(selector));
  }

  /** @param {number} at */
  #turnTo(at) {
    const [board, button] = [this.#boards[at], this.#part("[data-answer]")];
    if (!board) return;
    const focused = document.activeElement;
    this.#at = at;
    this.paint(board.panels);
    button.hidden = !board.answer;
    button.value = board.answer ?? "";
    button.textContent = `Answer: ${board.answer}`;
    if (focused === button || !focused?.isConnected) this.#part(".kl-question").focus(STILL);
  }

  /**
   * @param {string} text
   * @param {string} [kind]
   */
  #say(text, kind) {
    Object.assign(this.#part("[role=status]"), { textContent: text }).dataset.kind = kind;
  }

  /** @param {string} move */
  #guess(move) {
    const listed = this.#part(`[data-guess][value="${CSS.escape(move)}"]`);
    listed.ariaPressed = "true";
    this.#say(`${move}: ${listed.dataset.verdict}`, listed.dataset.guess);
    if (listed.dataset.guess !== "right") return this.#turnTo(0);
    const reveal = this.#part("[data-go=reveal]");
    this.#part("[data-answer]").hidden = true;
    reveal.textContent = "Go on";
    reveal.classList.add("is-main");
    reveal.focus(STILL);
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
    this.#boards = step.boards ?? [];
    const viewer = /** @type {HTMLElement} */ (this.root.parentElement);
    viewer.style.minHeight = `${viewer.offsetHeight}px`;
    viewer.dataset.asking = "";
    light(this.table, []);
    this.#turnTo(0);
  }

  close() {
    if (this.asking === null) return;
    this.root.replaceChildren();
    this.root.parentElement?.removeAttribute("data-asking");
    this.root.parentElement?.removeAttribute("style");
    this.#boards = [];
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
