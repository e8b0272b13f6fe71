// A button with `data-projector` fills the screen with its widget, in type to match.

import { hit } from "./panels.js";

const SMALLEST_PX = 14;
const REPLAY_PX = { width: 1100, height: 650 };

/** @param {HTMLElement} host */
export function offerProjector(host) {
  // Widgets differ in height and grow in use, so the type shrinks until all of one fits.
  const fitter = new ResizeObserver(() =>
    requestAnimationFrame(() => {
      const size = Number.parseFloat(getComputedStyle(host).fontSize);
      const fitting = Math.max(SMALLEST_PX, (0.99 * size * host.clientHeight) / host.scrollHeight);
      if (document.fullscreenElement === host && host.scrollHeight > host.clientHeight + 1) {
        host.style.setProperty("--kl-size", `${fitting}px`);
      }
    }),
  );
  host.addEventListener("click", (event) => {
    if (!hit(event, "[data-projector]")) return;
    if (document.fullscreenElement) document.exitFullscreen();
    else host.requestFullscreen?.();
  });
  // A replay's chart is drawn in pixels, so the whole viewer is scaled up instead.
  const scale = () => {
    const times = Math.min(innerWidth / REPLAY_PX.width, innerHeight / REPLAY_PX.height);
    host.style.setProperty("--kl-scale", String(Math.max(1, times)));
  };
  host.addEventListener("fullscreenchange", () => {
    // Unlike :fullscreen, a class lets the browser skip the projector's styles on other widgets.
    const isOn = host.classList.toggle("is-projected", document.fullscreenElement === host);
    host.style.removeProperty("--kl-size");
    fitter.disconnect();
    scale();
    if (isOn) addEventListener("resize", scale);
    else removeEventListener("resize", scale);
    if (isOn) for (const part of host.children) fitter.observe(part);
  });
}
