// The one module that anywidget loads. A widget's `kind` says what it shows.

import { drawChart, loadPlotly } from "./chart.js";
import { Link, showPanels } from "./live.js";
import { create } from "./panels.js";
import { offerProjector } from "./projector.js";
import { showStudio } from "./studio.js";

/** @returns {import("@anywidget/types").AnyWidget} */
export default function widget() {
  /** @type {Link | undefined} */
  let link;
  return {
    initialize({ model }) {
      if (model.get("kind") === "panels") link = new Link(model);
    },
    async render({ model, el, host: widgets }) {
      const views = new AbortController();
      const host = create("div", "kl", el);
      // Otherwise JupyterLab takes the keys that are pressed on a board.
      host.dataset.lmSuppressShortcuts = "true";
      // It also cancels Enter in any box within a cell, unless it never hears of it.
      host.addEventListener("beforeinput", (event) => event.stopPropagation(), { capture: true });
      const style = create("style", "", host);
      const restyle = () => {
        style.textContent = model.get("game_style");
      };
      restyle();
      model.on("change:game_style", restyle);
      views.signal.addEventListener("abort", () => model.off("change:game_style", restyle));
      offerProjector(host);
      if (link?.frame.edition !== undefined) {
        await showStudio(host, link, loadPlotly(model), views.signal);
        return () => views.abort();
      }
      if (link) showPanels(host, link, views.signal);
      if (model.get("kind") === "chart") {
        const chart = create("div", "kl-chart", host);
        drawChart(chart, model.get("figure"), loadPlotly(model), views.signal);
      }

      const under = create("div", "kl-under", el);
      let studio = new AbortController();
      const openStudio = async () => {
        studio.abort();
        studio = new AbortController();
        under.replaceChildren();
        if (!model.get("studio")) return;
        const signal = AbortSignal.any([views.signal, studio.signal]);
        await (await widgets.getWidget(model.get("studio"))).render({ el: under, signal });
      };
      const openAndFocus = async () => {
        await openStudio();
        /** @type {HTMLElement | null} */ (under.querySelector(".kl-replay"))?.focus();
      };
      openStudio();
      model.on("change:studio", openAndFocus);
      return () => {
        views.abort();
        model.off("change:studio", openAndFocus);
      };
    },
  };
}
