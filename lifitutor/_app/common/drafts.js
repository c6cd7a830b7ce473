// What a judge has typed outlives a redraw, a lost sign-in and a reload, until it is saved.

import { withStorage } from "../shell/keeping.js";

/** @import { App } from "./app.js" */

const FORMS = "form.deciding-form";

/**
 * @param {App} app
 * @returns {() => void} To call after each drawing.
 */
export function keepDrafts(app) {
  /** @type {WeakMap<Element, string>} The name under which each form's draft is stored. */
  const names = new WeakMap();
  /** @type {HTMLFormElement | null} */
  let submitted = null;

  /** @param {Event} event */
  function store({ target, type }) {
    const form = target instanceof Element ? target.closest("form") : null;
    const name = form && names.get(form);
    if (!form || !name) return;
    if (type === "submit") submitted = form;
    const draft = JSON.stringify(Object.fromEntries(new FormData(form)));
    withStorage(() => sessionStorage.setItem(name, draft));
  }
  app.root.addEventListener("input", store);
  app.root.addEventListener("submit", store);

  return () => {
    if (submitted && !submitted.isConnected) {
      const name = names.get(submitted) ?? "";
      if (app.root.querySelector("[data-saved]")) withStorage(() => sessionStorage.removeItem(name));
      submitted = null;
    }
    for (const form of app.root.querySelectorAll(FORMS)) {
      if (names.has(form) || !(form instanceof HTMLFormElement)) continue;
      const situation = new URLSearchParams(app.view.address).get("s") ?? "";
      const name = `lifitutor.draft ${form.dataset.key} ${situation}`;
      names.set(form, name);
      fill(form, withStorage(() => JSON.parse(sessionStorage.getItem(name) ?? "{}")) ?? {});
    }
  };
}

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} draft
 */
function fill(form, draft) {
  for (const [name, value] of Object.entries(draft)) {
    const field = form.elements.namedItem(name);
    if (field && "value" in field) field.value = value;
  }
}
