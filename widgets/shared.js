// An exported replay: the notebook's viewer, fed from the page itself.

import { Viewer } from "./replay.js";

// plotly.js comes last in the file, so that the board does not wait for it.
const plotly = new Promise((resolve) => {
  addEventListener("DOMContentLoaded", () => resolve(Reflect.get(window, "Plotly")));
});
const packed = atob(document.getElementById("replay")?.textContent ?? "");
const bytes = new Blob([Uint8Array.from(packed, (byte) => byte.charCodeAt(0))]);

new Response(bytes.stream().pipeThrough(new DecompressionStream("gzip"))).json().then((data) => {
  const host = /** @type {HTMLElement} */ (document.querySelector("main"));
  new Viewer(host, data, plotly, new AbortController().signal).focus();
  document.getElementById("plain")?.remove();
});
