// The casebook's search box.

import { cardTyping } from "../cards/card_entries.js";
import { h } from "../common/dom.js";

/** @import { App, ViewOf } from "../common/app.js" */

/** @param {App<ViewOf<"casebook">>} app */
export function caseSearch(app) {
  const { search } = app.view;
  if (!search) return null;
  /** @param {string} text */
  const report = (text) => app.send({ do: "search", text });
  const box = cardTyping(app, "input", "case-search", search, report);
  return [box, search.found && h("p", {}, search.found)];
}
