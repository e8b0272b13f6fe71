// Joins a viewer to the tools that Python draws round it, and keeps its steps up to date.

import { showPanels } from "./live.js";
import { hit, light } from "./panels.js";
import { offerPlaces } from "./placing.js";
import { Viewer } from "./replay.js";
import { unpack } from "./unpack.js";

/**
 * @param {HTMLElement} host
 * @param {import("./live.js").Link} link
 * @param {Promise<any>} plotly
 * @param {AbortSignal} signal
 */
export async function showStudio(host, link, plotly, signal) {
  const first = await unpack(link.model.get("replay_data")).json();
  if (signal.aborted) return;
  let edition = 0;
  let isFetching = false;
  const tools = showPanels(host, link, signal, () => ({ step: viewer.step.id, edition }));
  const viewer = new Viewer(host, first, plotly, signal);
  /** @type {(action: string, value: string) => void} */
  const act = (action, value) =>
    link.send({ type: "act", action, value, revision: link.frame.revision });
  const isWatching = () => link.frame.root === "kl-studio";
  const highlights = () => tools.querySelector("input[name=highlights]");
  let hadForm = false;
  let hasBegun = false;

  const catchUp = async () => {
    if (isFetching || !isWatching() || link.frame.edition === edition) return;
    isFetching = true;
    const { data, step } = viewer;
    const news = await unpack(await link.ask({ have: data.markup.length })).json();
    isFetching = false;
    edition = news.edition;
    const markup = [...data.markup, ...news.markup];
    const here =
      news.steps.length === data.steps.length ? step.id : Math.min(step.main, news.length);
    viewer.load({ ...news, markup }, news.go ?? here);
    catchUp();
  };

  const arrange = () => {
    const isMoving = viewer.board.contains(tools) !== isWatching();
    const hadFocus = host.contains(document.activeElement);
    const form = tools.querySelector("[data-panel=form] form")?.getAttribute("data-action");
    const hasForm = Boolean(form);
    // Were this a :has() rule, every step would restyle the whole move list.
    if (form) viewer.root.dataset.form = form;
    else delete viewer.root.dataset.form;
    viewer.root.hidden = !isWatching();
    if (isMoving && isWatching()) viewer.board.append(tools);
    else if (isMoving) host.append(tools);
    if (isMoving && hadFocus && !isWatching()) tools.focus({ preventScroll: true });
    const hasReturned = isMoving ? hasBegun : hadForm && !hasForm;
    if (isWatching() && hasReturned && (hadFocus || document.activeElement === document.body)) {
      viewer.focus();
    }
    if (hasForm && !hadForm && hadFocus) {
      /** @type {HTMLElement | null} */ (tools.querySelector("[data-focus]"))?.focus();
    }
    if (hasForm || !isWatching()) viewer.setPlaying(false);
    if (hadForm !== hasForm) viewer.jump(viewer.step.id);
    if (hadForm !== hasForm) reachPieces(viewer.panels.root, form === "annotate");
    hadForm = hasForm;
    hasBegun = true;
    catchUp();
  };

  /** @param {Event} event */
  const highlight = (event) => {
    const [field, piece] = [highlights(), hit(event, "[data-piece]")?.dataset.piece];
    if (!(field instanceof HTMLInputElement && piece)) return;
    const lit = new Set(field.value.split("\n").filter(Boolean));
    if (!lit.delete(piece)) lit.add(piece);
    field.value = [...lit].join("\n");
    light(viewer.panels.root, [...lit]);
  };
  viewer.panels.root.addEventListener("click", highlight);
  viewer.panels.root.addEventListener("keydown", (event) => {
    if (!(["Enter", " "].includes(event.key) && hit(event, "[data-reached]"))) return;
    event.preventDefault();
    highlight(event);
  });
  viewer.board.addEventListener("click", (event) => {
    const fault = hit(event, "[data-fault]")?.dataset.fault;
    if (fault) act("mend", fault);
  });
  offerPlaces(tools, link, (place) => act("place", place), signal);
  link.addEventListener("frame", arrange, { signal });
  arrange();
}

/**
 * Let Tab reach the pieces while they can be highlighted.
 * @param {HTMLElement} root
 * @param {boolean} on
 */
function reachPieces(root, on) {
  for (const piece of root.querySelectorAll(
    on ? "[data-piece]:not([tabindex])" : "[data-reached]",
  )) {
    piece.toggleAttribute("data-reached", on);
    if (on) piece.setAttribute("tabindex", "0");
    else piece.removeAttribute("tabindex");
  }
}
