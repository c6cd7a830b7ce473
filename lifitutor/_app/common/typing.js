// Boxes and forms to type in.

import { h } from "./dom.js";

const TYPING_PAUSE_MS = 180;

export function labelledBox(label, box) {
  return h("label.typing", {}, h("span.kicker", {}, label), box);
}

/** Reports the box's text at each pause in the typing, and on leaving it. */
export function reportAsTyped(box, report) {
  let pause = null;
  const flush = () => {
    if (pause === null) return;
    clearTimeout(pause);
    pause = null;
    report(box.value);
  };
  box.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(flush, TYPING_PAUSE_MS);
  });
  box.addEventListener("blur", flush);
}

/** A form that calls `send` with its fields. A redraw keeps the first `send` for each `key`. */
export function typedForm(selector, key, send, ...children) {
  const form = h(`form.${selector}`, { "data-key": key, method: "post" }, ...children);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(Object.fromEntries(new FormData(form)), form);
  });
  return form;
}
