// Joins a viewer to the tools that Python draws round it, and keeps its steps up to date.

import { showPanels } from "./live.js";
import { hit, light } from "./panels.js";
import { Viewer } from "./replay.js";

/**
 * @param {HTMLElement} host
 * @param {import("./live.js").Link} link
 * @param {Promise<any>} plotly
 * @param {AbortSignal} signal
 */
export function showStudio(host, link, plotly, signal) {
  let edition = 0;
  let isFetching = false;
  const tools = showPanels(host, link, signal, () => ({ step: viewer.step.id, edition }));
  const viewer = new Viewer(host, link.model.get("replay_data"), plotly, signal);
  const isWatching = () => link.frame.root === "kl-studio";
  const highlights = () => tools.querySelector("input[name=highlights]");
  let hadForm = false;
  let hasBegun = false;

  const catchUp = async () => {
    if (isFetching || !isWatching() || link.frame.edition === edition) return;
    isFetching = true;
    const { data, step } = viewer;
    const news = await link.ask({ have: data.markup.length });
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
    if (hasForm || !isWatching()) viewer.setPlaying(false);
    if (hadForm && !hasForm) viewer.jump(viewer.step.id);
    hadForm = hasForm;
    hasBegun = true;
    catchUp();
  };

  viewer.panels.root.addEventListener("click", (event) => {
    const [field, piece] = [highlights(), hit(event, "[data-piece]")?.dataset.piece];
    if (!(field instanceof HTMLInputElement && piece)) return;
    const lit = new Set(field.value.split("\n").filter(Boolean));
    if (!lit.delete(piece)) lit.add(piece);
    field.value = [...lit].join("\n");
    light(viewer.panels.root, [...lit]);
  });
  offerCards(tools);
  link.addEventListener("frame", arrange, { signal });
  arrange();
}

/**
 * A click on a card's name adds it to the box of the position that was last in use.
 * @param {HTMLElement} root
 */
function offerCards(root) {
  /** @type {HTMLInputElement | undefined} */
  let box;
  root.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches(".is-stacked input")) box = target;
  });
  root.addEventListener("click", (event) => {
    const card = hit(event, "[data-insert]")?.dataset.insert;
    if (!(card && box)) return;
    const begun = box.value.trim();
    box.value = `${begun}${/[^,;]$/.test(begun) ? "," : ""} ${card}`.trim();
    box.dispatchEvent(new Event("change", { bubbles: true }));
  });
}
