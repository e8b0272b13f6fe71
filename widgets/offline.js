// An exported lesson. With no kernel, outcomes are drawn from the exact distributions.

import { Demo } from "./demo.js";
import { followBars } from "./plots.js";
import { offerProjector } from "./projector.js";

/**
 * Numbers from 0 to 1 that a seed reproduces: a counter, scrambled by multiplying and shifting.
 * @param {number} seed
 */
function generator(seed) {
  /** @param {number} bits */
  const scramble = (bits) => {
    const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return (twice ^ (twice >>> 16)) >>> 0;
  };
  let counter = scramble(seed);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return scramble(counter) / 2 ** 32;
  };
}

for (const box of document.querySelectorAll("div")) {
  if (box.dataset.bars) followBars(box);
}

for (const host of document.querySelectorAll("section")) {
  const root = host.querySelector("div.kl-demo");
  if (!(root instanceof HTMLElement)) continue;
  /** @type {import("./demo.js").DemoData} */
  const data = JSON.parse(host.querySelector("script")?.textContent ?? "");
  offerProjector(host);
  new Demo(root, data, {
    case: async (places) => data.cases[String(places)],
    guessed: () => {},
    roll: async (places, trials, seed) => {
      const { outcomes, chances } = data.cases[String(places)];
      const random = generator(seed);
      const draw = () => {
        let [left, at] = [random() - chances[0], 0];
        while (left >= 0 && at < outcomes.length - 1) left -= chances[++at];
        return outcomes[at];
      };
      return { outcomes: Array.from({ length: trials }, draw), picture: "" };
    },
  });
}
