// Unseen elements over the canvas, one for each control, which a screen reader can read and press.

import { element } from "./cover.js";
import { pressControl } from "./qiyuan.js";

/**
 * @typedef {{id: string, role: string, name: string, value: string | null, isChosen: boolean | null,
 *   isDisabled: boolean, box: number[]}} Control
 */

/** @type {Map<string, HTMLElement>} Elements last as long as their controls, so that a reader keeps its place. */
let elements = new Map();

/** @param {string} json */
export function showControls(json) {
  /** @type {Control[]} */
  const controls = JSON.parse(json);
  const [list, before] = [element("#controls"), elements];
  elements = new Map(controls.map((control) => [control.id, update(before.get(control.id) ?? create(control.id), control)]));
  for (const [id, gone] of before) if (!elements.has(id)) gone.remove();
  [...elements.values()].forEach((each, index) => {
    if (list.children[index] !== each) list.insertBefore(each, list.children[index] ?? null);
  });
}

/** @param {string} id */
function create(id) {
  return Object.assign(document.createElement("div"), { onclick: () => pressControl(BigInt(id)) });
}

/**
 * @param {HTMLElement} shown
 * @param {Control} control
 */
function update(shown, { role, name, value, isChosen, isDisabled, box: [left, top, width, height] }) {
  const isText = role === "note" || role === "alert";
  const attributes = {
    role,
    "aria-label": name,
    "aria-description": value,
    "aria-disabled": isDisabled || null,
    [role === "tab" ? "aria-selected" : role === "button" ? "aria-pressed" : "aria-checked"]: isChosen,
    style: `left:${left}px;top:${top}px;width:${width}px;height:${height}px`,
  };
  for (const [key, wanted] of Object.entries(attributes)) {
    if (wanted === null) shown.removeAttribute(key);
    else if (shown.getAttribute(key) !== String(wanted)) shown.setAttribute(key, String(wanted));
  }
  const text = isText ? name : (value ?? "");
  if (shown.textContent !== text) shown.textContent = text;
  return shown;
}
