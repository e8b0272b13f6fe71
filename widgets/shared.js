// An exported replay: the notebook's viewer, fed from the page itself.

import { create } from "./panels.js";
import { offerProjector } from "./projector.js";
import { Viewer } from "./replay.js";
import { unpack } from "./unpack.js";

/** @param {string} id */
const packedIn = (id) => unpack(document.getElementById(id)?.textContent ?? "");
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/** plotly.js takes longer to start than all the rest, so it waits until the board is painted. */
async function loadPlotly() {
  await parsed;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const source = await packedIn("plotly").text();
  create("script", "", document.head).text = source;
  return Reflect.get(window, "Plotly");
}

// Laying out a long game's plain list would hold the viewer back.
document.getElementById("plain")?.setAttribute("hidden", "");
packedIn("replay")
  .json()
  .then((data) => {
    const host = /** @type {HTMLElement} */ (document.querySelector("main"));
    offerProjector(host);
    new Viewer(host, data, loadPlotly(), new AbortController().signal).focus();
    document.getElementById("plain")?.remove();
  })
  .finally(() => document.getElementById("plain")?.removeAttribute("hidden"));
