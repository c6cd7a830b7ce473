// What the page says about itself, below the app: that the engine is arriving, or an update.

import { h } from "../../_app/common/dom.js";

/** @type {Map<string, Element>} */
const shown = new Map();

/** @param {string} name */
export function withdraw(name) {
  shown.get(name)?.remove();
  shown.delete(name);
}

/**
 * @param {string} name
 * @param {Element} element
 */
function show(name, element) {
  withdraw(name);
  shown.set(name, element);
  document.querySelector(".notices")?.append(element);
}

/**
 * @param {string} name
 * @param {string} text
 * @param {Record<string, () => void>} buttons What each does besides closing it, by its label.
 */
export function notify(name, text, buttons) {
  const drawn = Object.entries(buttons).map(([label, act]) => {
    const button = h("button", {}, label);
    button.addEventListener("click", () => {
      withdraw(name);
      act();
    });
    return button;
  });
  show(name, h("p", { role: "alert" }, h("span", {}, text), drawn));
}

/**
 * @param {string} text
 * @param {number} share
 */
export function showProgress(text, share) {
  if (shown.get("progress")?.textContent !== text) {
    show("progress", h("label", { role: "status" }, h("span", {}, text), h("progress", {})));
  }
  shown.get("progress")?.querySelector("progress")?.setAttribute("value", String(share));
}
