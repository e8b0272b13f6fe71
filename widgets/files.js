// Handing a file from Python to the person at the browser.

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/**
 * Print a page of its own, without the notebook round it.
 * @param {string} html
 */
export function print(html) {
  document.querySelector("iframe.kl-print")?.remove();
  const frame = document.createElement("iframe");
  frame.className = "kl-print";
  frame.hidden = true;
  frame.srcdoc = html;
  frame.addEventListener("load", () => frame.contentWindow?.print());
  document.body.append(frame);
}
