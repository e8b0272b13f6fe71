// A widget whose panels come from Python, and whose clicks go back to it. No rules live here.

import { Demo } from "./demo.js";
import { download, print } from "./files.js";
import { create, hit, light, Panels } from "./panels.js";
import { followBars } from "./plots.js";

/**
 * @typedef {import("@anywidget/types").AnyModel} Model
 * @typedef {object} Frame
 * @property {number} serial Counts repaints, so that a missed one is noticed.
 * @property {number} revision Sent back with each click, so that a stale one is dropped.
 * @property {Record<string, string>} panels
 * @property {string} root The root's class.
 * @property {boolean} live Whether it needs the kernel at all.
 * @property {number | null} tick Seconds until Python wants to be asked to move on.
 * @property {string[]} lit The `data-piece` names to light up.
 * @property {number} [edition] In a studio, counts the changes to the replay's steps.
 */

const PATIENCE_MS = 3000;
const SILENT =
  "Python is not answering. If a cell is running, wait for it. Otherwise run this cell again: " +
  "your work was saved.";

/** One widget's connection to the kernel, shared by all of its views. */
export class Link extends EventTarget {
  silent = false;
  /** @type {number | undefined} */
  #patience;
  /** @type {Map<number, (reply: {value?: unknown, error?: string}) => void>} */
  #asked = new Map();

  /** @param {Model} model */
  constructor(model) {
    super();
    this.model = model;
    /** @type {Frame} */
    this.frame = model.get("frame");
    model.on("msg:custom", (message) => this.#receive(message));
    model.on("comm_live_update", () => this.greet());
  }

  greet() {
    if (this.frame.live) this.send({ type: "hello", serial: this.frame.serial });
  }

  /**
   * @param {object} message
   * @param {ArrayBuffer[]} buffers
   */
  send(message, buffers = []) {
    this.#patience ??= setTimeout(() => this.#setSilent(true), PATIENCE_MS);
    try {
      this.model.send(message, undefined, buffers);
    } catch {
      this.#setSilent(true);
    }
  }

  /**
   * Ask the kernel for something, without a repaint.
   * @param {object} question
   * @returns {Promise<any>}
   */
  ask(question) {
    const id = Math.random();
    return new Promise((resolve, reject) => {
      this.#asked.set(id, ({ value, error }) =>
        error ? reject(new Error(error)) : resolve(value),
      );
      this.send({ type: "ask", id, ...question });
    });
  }

  /** @param {boolean} silent */
  #setSilent(silent) {
    this.silent = silent;
    this.dispatchEvent(new Event("silence"));
  }

  /** @param {any} message */
  #receive(message) {
    clearTimeout(this.#patience);
    this.#patience = undefined;
    if (this.silent) this.#setSilent(false);
    if (message.type === "download") {
      download(message.name, message.text);
    } else if (message.type === "reply") {
      this.#asked.get(message.id)?.(message);
      this.#asked.delete(message.id);
    } else if (message.type === "print") {
      print(message.html);
    } else if (message.type === "patch" && message.serial !== this.frame.serial + 1) {
      this.greet();
    } else if (message.type === "patch" || message.type === "frame") {
      const known = { ...this.frame.panels, ...message.panels };
      /** @type {string[]} */
      const names = message.names ?? Object.keys(message.panels);
      const panels = Object.fromEntries(names.map((name) => [name, known[name]]));
      this.frame = { ...message, panels };
      this.dispatchEvent(new Event("frame"));
    }
  }
}

/**
 * @param {HTMLElement} host
 * @param {Link} link
 * @param {AbortSignal} signal
 * @param {() => object} [context] More to send with each click.
 */
export function showPanels(host, link, signal, context = () => ({})) {
  const warning = create("p", "kl-silent", host);
  warning.role = "alert";
  const root = create("div", "", host);
  root.tabIndex = -1;
  const panels = new Panels(root);
  /** @type {number | undefined} */
  let ticker;
  let byKeyboard = false;

  /**
   * @param {string} action
   * @param {unknown} [value]
   * @param {ArrayBuffer[]} [buffers]
   */
  const act = (action, value = "", buffers = []) =>
    link.send({ type: "act", action, value, revision: link.frame.revision, ...context() }, buffers);

  const paint = () => {
    const { frame } = link;
    const hadFocus = root.contains(document.activeElement);
    const wasTyping = hadFocus && document.activeElement?.matches("[data-refocus]");
    root.className = frame.root;
    root.dataset.revision = String(frame.revision);
    root.dataset.serial = String(frame.serial);
    panels.paint(Object.entries(frame.panels));
    light(root, frame.lit);
    preview(root, root.querySelector("[data-preview]:hover")?.getAttribute("data-preview"));
    startOwnParts(root, link, act);
    const box = wasTyping && root.querySelector("[data-refocus]");
    if (box instanceof HTMLElement) box.focus({ preventScroll: true });
    else if (hadFocus) keepFocus(root, byKeyboard);
    clearTimeout(ticker);
    if (frame.tick !== null) ticker = setTimeout(() => act("tick"), frame.tick * 1000);
  };
  const warn = () => {
    warning.textContent = link.silent ? SILENT : "";
  };

  link.addEventListener("frame", paint, { signal });
  link.addEventListener("silence", warn, { signal });
  signal.addEventListener("abort", () => clearTimeout(ticker));
  root.addEventListener("keydown", (event) => {
    byKeyboard = true;
    if (event.key === "Escape") act("dismiss");
  });
  root.addEventListener("pointerdown", () => {
    byKeyboard = false;
  });
  for (const type of ["pointerover", "focusin", "pointerleave", "focusout"]) {
    const arrives = type === "pointerover" || type === "focusin";
    root.addEventListener(type, (event) => {
      preview(root, arrives ? hit(event, "[data-preview]")?.dataset.preview : undefined);
    });
  }
  listenForActions(root, act);
  paint();
  link.greet();
  // Run All leaves a notebook at its last cell, and a lesson starts at its first.
  if (root.querySelector("[data-first]")) setTimeout(() => host.scrollIntoView({ block: "end" }));
  return root;
}

/** @type {WeakSet<Element>} */
const started = new WeakSet();

/**
 * Start the scripts for any new demo or histogram.
 * @param {HTMLElement} root
 * @param {Link} link
 * @param {(action: string, value?: unknown) => void} act
 */
function startOwnParts(root, link, act) {
  for (const part of root.querySelectorAll("[data-own]")) {
    if (started.has(part) || !(part instanceof HTMLElement)) continue;
    started.add(part);
    if (part.dataset.bars) {
      followBars(part);
    } else {
      new Demo(part, structuredClone(link.model.get("demo_data")), {
        case: (places) => link.ask({ places }),
        roll: (places, trials, seed) => link.ask({ places, trials, seed }),
        guessed: (guess) => act("guess", guess),
      });
    }
  }
}

/**
 * Show the hidden layers that Python drew for the piece being pointed at, and no others.
 * @param {HTMLElement} root
 * @param {string | null} [key]
 */
function preview(root, key) {
  for (const layer of root.querySelectorAll("[data-layer]")) {
    layer.toggleAttribute("data-shown", layer.getAttribute("data-layer") === key);
  }
}

/**
 * After a repaint, put the keyboard on the next thing to do if its place has gone.
 * @param {HTMLElement} root
 * @param {boolean} byKeyboard
 */
function keepFocus(root, byKeyboard) {
  const active = document.activeElement;
  const kept = active !== root && root.contains(active) && !active?.matches(":disabled");
  let target = root.querySelector("[data-focus]");
  const home = target?.closest("form") ?? target?.parentElement;
  if (home?.contains(active) || (kept && (!target || active?.matches("input, select")))) return;
  if (byKeyboard) {
    target ??= root.querySelector("[data-move], .is-asked [data-pick], [data-action=uncover]");
  }
  (target instanceof HTMLElement || target instanceof SVGElement ? target : root).focus({
    preventScroll: true,
  });
}

/**
 * @param {HTMLElement} root
 * @param {(action: string, value?: unknown, buffers?: ArrayBuffer[]) => void} act
 */
function listenForActions(root, act) {
  /** @type {(form: HTMLFormElement, button?: HTMLElement | null) => object} */
  const fields = (form, button) => Object.fromEntries(new FormData(form, button));

  root.addEventListener("click", (event) => {
    const data = hit(event, "[data-move], [data-try], [data-pick], button[data-action]")?.dataset;
    const move = data?.move ?? data?.try;
    // The second half of a double click may land on a new frame, so revisions cannot catch it.
    if (move !== undefined && event.detail < 2) act("move", move);
    else if (data?.pick !== undefined) act("pick", data.pick);
    else if (data?.action !== undefined) act(data.action, data.value);
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = event.target;
    if (form instanceof HTMLFormElement)
      act(form.dataset.action ?? "", fields(form, event.submitter));
  });
  root.addEventListener("change", async (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const action = input.dataset.change ?? input.form?.dataset.fill;
    if (action && input.files) {
      for (const file of [...input.files]) {
        // One byte past the limit is enough for Python to refuse the file.
        const content = await file.slice(0, Number(input.dataset.most) + 1).arrayBuffer();
        act(action, file.name, [content]);
      }
      input.value = "";
    } else if (action && input.form) {
      act(action, fields(input.form));
    }
  });
}
