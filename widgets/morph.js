// Updating an element to match new markup while keeping its nodes, so that focus stays
// where it is and CSS transitions (a turning dial) run.

/** @param {Node | null} node */
function keyOf(node) {
  return node instanceof Element ? node.getAttribute("data-key") : null;
}

/**
 * @param {Element} element
 * @param {string} markup
 */
export function morph(element, markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  morphChildren(element, template.content);
}

/**
 * Children with a `data-key` are matched by it, and the others by their order.
 * @param {Element} parent
 * @param {ParentNode} wanted
 */
function morphChildren(parent, wanted) {
  const keys = new Set([...wanted.children].map(keyOf));
  /** @type {Map<string | null, Element>} */
  const keyed = new Map();
  for (const child of [...parent.children]) {
    const key = keyOf(child);
    if (key !== null && keys.has(key)) keyed.set(key, child);
    else if (key !== null) child.remove();
  }
  let cursor = parent.firstChild;
  for (const next of [...wanted.childNodes]) {
    const key = keyOf(next);
    const inOrder = key === null && keyOf(cursor) === null ? cursor : null;
    const old = keyed.get(key) ?? inOrder;
    keyed.delete(key);
    if (old?.nodeName !== next.nodeName) {
      parent.insertBefore(next, cursor);
      continue;
    }
    // Moving a node would take its focus away, so clear what stands before it instead.
    while (cursor && cursor !== old) {
      const gone = cursor;
      cursor = cursor.nextSibling;
      keyed.delete(keyOf(gone));
      gone.remove();
    }
    cursor = old.nextSibling;
    morphNode(old, next);
  }
  while (cursor) {
    const gone = cursor;
    cursor = cursor.nextSibling;
    gone.remove();
  }
}

/**
 * @param {Node} old
 * @param {Node} next
 */
function morphNode(old, next) {
  // What is inside `data-own` is drawn by a script, and stays until the element's key changes.
  if (old.isEqualNode(next) || (old instanceof Element && old.hasAttribute("data-own"))) return;
  if (!(old instanceof Element && next instanceof Element)) {
    old.nodeValue = next.nodeValue;
    return;
  }
  for (const { name } of [...old.attributes]) {
    // The reader opens and closes a <details>, and a repaint leaves that alone.
    if (!next.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morphChildren(old, next);
}
