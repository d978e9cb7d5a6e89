// What covers the page while it loads, and when it cannot go on.

/** @param {string} selector */
export const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export const hasStopped = () => document.querySelector("#cover p:not([hidden])") !== null;

/** @param {number} bytes that have just arrived */
export function addProgress(bytes) {
  /** @type {HTMLProgressElement} */ (element("progress")).value += bytes;
}

/**
 * @param {"too-old" | "no-graphics" | "not-loaded" | "stopped"} reason
 * @param {unknown} cause
 */
export function stop(reason, cause) {
  if (hasStopped()) return;
  element("#cause").textContent = String(cause).split("\n")[0];
  element("#cover").hidden = element(`#${reason}`).hidden = false;
  element("progress").hidden = true;
}
