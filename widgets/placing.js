// Entering a position. Each of the picker's tabs says which pieces of the board stand for it.

import { hit } from "./panels.js";

/**
 * @param {HTMLElement} root
 * @param {import("./live.js").Link} link
 * @param {(place: string) => void} open
 * @param {AbortSignal} signal
 */
export function offerPlaces(root, link, open, signal) {
  const mark = () => {
    const board = root.querySelector("[data-panel=preview]");
    for (const tab of root.querySelectorAll("[data-on]")) {
      const { on = "", value, lacks } = /** @type {HTMLElement} */ (tab).dataset;
      for (const piece of board?.querySelectorAll(on) ?? []) {
        piece.setAttribute("data-place", value ?? tab.getAttribute("value") ?? "");
        piece.setAttribute("data-title", tab.textContent ?? "");
        if (lacks) piece.setAttribute("data-lacking", lacks);
        else piece.removeAttribute("data-lacking");
        piece.toggleAttribute("data-open", tab.hasAttribute("aria-current"));
      }
    }
    for (const list of root.querySelectorAll("select")) {
      if (list.dataset.shows !== undefined) list.value = list.dataset.shows;
    }
  };
  root.addEventListener("click", (event) => {
    if (!hit(event, "[data-panel=preview]")) return;
    // A piece may lie in a layer over its place, as a kaiju lies over its hex.
    const under = document.elementsFromPoint(event.clientX, event.clientY);
    const place = under.map((each) => each.closest("[data-place]")).find(Boolean);
    event.preventDefault();
    if (place) open(place.getAttribute("data-place") ?? "");
  });
  link.addEventListener("frame", mark, { signal });
  mark();
}
