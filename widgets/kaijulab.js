// The one module that anywidget loads. A widget's `kind` says what it shows.

import { drawChart } from "./chart.js";
import { offerProjector } from "./demo.js";
import { Link, showPanels } from "./live.js";
import { create } from "./panels.js";
import { showReplay } from "./replay.js";

/** @returns {import("@anywidget/types").AnyWidget} */
export default function widget() {
  /** @type {Link | undefined} */
  let link;
  return {
    initialize({ model }) {
      if (model.get("kind") === "panels") link = new Link(model);
    },
    render({ model, el }) {
      const views = new AbortController();
      const host = create("div", "kl", el);
      // Otherwise JupyterLab takes the keys that are pressed on a board.
      host.dataset.lmSuppressShortcuts = "true";
      create("style", "", host).textContent = model.get("game_style");
      offerProjector(host);
      if (link) showPanels(host, link, views.signal);
      if (model.get("kind") === "chart") {
        drawChart(create("div", "kl-chart", host), model.get("figure"), model, views.signal);
      }

      let replay = new AbortController();
      const openReplay = () => {
        replay.abort();
        replay = new AbortController();
        const data = model.get("replay_data");
        if (!data?.steps) return undefined;
        return showReplay(host, data, model, AbortSignal.any([views.signal, replay.signal]));
      };
      const openAndFocus = () => openReplay()?.focus();
      openReplay();
      model.on("change:replay_data", openAndFocus);
      return () => {
        views.abort();
        model.off("change:replay_data", openAndFocus);
      };
    },
  };
}
