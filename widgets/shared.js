// An exported replay: the notebook's viewer, fed from the page itself.

import { Viewer } from "./replay.js";

const data = JSON.parse(document.getElementById("replay")?.textContent ?? "");
const host = /** @type {HTMLElement} */ (document.querySelector("main"));
// plotly.js comes last in the file, so that the board does not wait for it.
const plotly = new Promise((resolve) => {
  addEventListener("DOMContentLoaded", () => resolve(Reflect.get(window, "Plotly")));
});
new Viewer(host, data, plotly, new AbortController().signal).focus();
document.getElementById("plain")?.remove();
