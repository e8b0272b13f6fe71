// Painting named panels of markup. A name like "table/seats/0" nests the panel.

import { morph } from "./morph.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Element} parent
 */
export function create(tag, className, parent) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  return parent.appendChild(element);
}

/**
 * The nearest element at or above an event's target that matches.
 * @param {Event} event
 * @param {string} selector
 */
export function hit(event, selector) {
  const found = event.target instanceof Element ? event.target.closest(selector) : null;
  return found instanceof HTMLElement || found instanceof SVGElement ? found : null;
}

/**
 * Light up the pieces with these names, and no others.
 * @param {Element} root
 * @param {string[]} names
 */
export function light(root, names) {
  for (const piece of root.querySelectorAll("[data-piece]")) {
    piece.toggleAttribute("data-lit", names.includes(piece.getAttribute("data-piece") ?? ""));
  }
}

/**
 * Enter and Space press a piece, as they would a real button.
 * @param {KeyboardEvent} event
 */
function pressByKey(event) {
  const piece = hit(event, "[role=button]");
  if (!["Enter", " "].includes(event.key) || piece !== event.target) return;
  event.preventDefault();
  piece?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}

export class Panels {
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  /** @type {Map<string, string>} */
  #painted = new Map();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.addEventListener("keydown", pressByKey);
  }

  /**
   * A panel's element, made on first use.
   * @param {string} name
   * @returns {HTMLElement}
   */
  element(name) {
    let element = this.#elements.get(name);
    if (!element) {
      const cut = name.lastIndexOf("/");
      element = create("div", "", cut < 0 ? this.root : this.element(name.slice(0, cut)));
      element.dataset.panel = name.slice(cut + 1);
      this.#elements.set(name, element);
    }
    return element;
  }

  /**
   * Repaint the panels whose markup has changed. A different set of names starts afresh.
   * @param {[string, string][]} panels
   */
  paint(panels) {
    const names = panels.map(([name]) => name);
    if (this.#painted.size && String(names) !== String([...this.#painted.keys()])) {
      this.root.replaceChildren();
      this.#elements.clear();
      this.#painted.clear();
    }
    for (const [name, markup] of panels) {
      if (this.#painted.get(name) === markup) continue;
      morph(this.element(name), markup);
      this.#painted.set(name, markup);
    }
  }
}
