// Plotly charts. The page asks the kernel for plotly.js once, and every chart shares it.

/**
 * @typedef {import("@anywidget/types").AnyModel} Model
 * @typedef {{data: any[], layout: Record<string, any>}} Figure
 * @typedef {{ready: Promise<any>, resolve: (plotly: any) => void, askedAt: number}} Shared
 */

// A kernel that died never answers, so a later chart may ask again through its own.
const ASK_AGAIN_MS = 15_000;
const page = /** @type {{kaijulabPlotly?: Shared, Plotly?: any}} */ (globalThis);

/** @param {Model} model */
export function loadPlotly(model) {
  if (!page.kaijulabPlotly) {
    /** @type {Shared["resolve"]} */
    let resolve = () => {};
    const ready = new Promise((done) => {
      resolve = done;
    });
    page.kaijulabPlotly = { ready, resolve, askedAt: -Infinity };
  }
  const shared = page.kaijulabPlotly;
  if (performance.now() - shared.askedAt > ASK_AGAIN_MS) {
    shared.askedAt = performance.now();
    model.on("msg:custom", async (message, buffers) => {
      if (message.type !== "plotly") return;
      shared.askedAt = Infinity;
      const bytes = /** @type {BlobPart} */ (buffers[0]);
      const url = URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
      await import(url);
      URL.revokeObjectURL(url);
      shared.resolve(page.Plotly);
    });
    model.send({ type: "plotly" });
  }
  return shared.ready;
}

/**
 * @param {HTMLElement} element
 * @param {Figure} figure
 * @param {Promise<any>} loading plotly.js.
 * @param {AbortSignal} signal
 */
export async function drawChart(element, figure, loading, signal) {
  element.style.height = `${figure.layout.height ?? 450}px`;
  const plotly = await loading;
  if (signal.aborted) return;
  let width = 0;
  const resizing = new ResizeObserver(() => {
    if (!element.clientWidth || element.clientWidth === width) return;
    width = element.clientWidth;
    const { data, layout } = structuredClone(figure);
    const modeBar = layout.dragmode === false ? { displayModeBar: false } : {};
    plotly.react(element, data, { width, ...layout }, { displaylogo: false, ...modeBar });
  });
  resizing.observe(element);
  signal.addEventListener("abort", () => {
    resizing.disconnect();
    // A chart that is being drawn again stays up until then, so that it does not flicker.
    setTimeout(() => element.isConnected || plotly.purge(element));
  });
}
