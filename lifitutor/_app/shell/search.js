// The search box in the bar. It is the same element on every page, so typing is never interrupted.

import { h } from "../common/dom.js";
import { symbol } from "../common/symbols.js";

const SEARCH_PAUSE_MS = 180;

export function searchBox(app, { label, placeholder, longest }) {
  const input = h("input", {
    type: "search",
    "aria-label": label,
    "aria-keyshortcuts": "/",
    title: `${label} ( / )`,
    placeholder,
    maxlength: longest,
    enterkeyhint: "search",
    autocomplete: "off",
  });
  searchAsTyped(app, input);
  showQuestion(app, searchInput(app) ?? input);
  return h("div.search-box", { role: "search" }, symbol("search"), input);
}

export function searchInput(app) {
  return app.root.querySelector(".search-box input");
}

function searchAsTyped(app, input) {
  let pause;
  const ask = () => {
    clearTimeout(pause);
    if (app.typedQuestion == null) return;
    app.go(`?${new URLSearchParams({ page: "ask", q: app.typedQuestion })}`);
  };
  input.addEventListener("input", () => {
    app.typedQuestion = input.value;
    clearTimeout(pause);
    pause = setTimeout(ask, SEARCH_PAUSE_MS);
  });
  input.addEventListener("blur", () => {
    ask();
    app.typedQuestion = null;
  });
  input.addEventListener("keydown", (event) => {
    const leaves = event.key === "Enter" || (event.key === "Escape" && !input.value);
    // Leaving the box puts a phone's keyboard away, and lets Tab go on to the answer.
    if (leaves) (app.root.querySelector(".ask") ?? input.closest(".page")).focus();
  });
}

/** The box shows the view's question, unless the view has yet to catch up with the typing. */
function showQuestion(app, input) {
  const { screen, owns_page } = app.view;
  const question = screen === "ask" ? app.view.question : "";
  if (app.typedQuestion === question) app.typedQuestion = null;
  if (app.typedQuestion == null && input.value !== question) input.value = question;
  const hasOpened = screen === "ask" && app.searchedFrom !== "ask";
  if (hasOpened && !question && owns_page) requestAnimationFrame(() => input.focus());
  app.searchedFrom = screen;
}
