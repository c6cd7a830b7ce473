// The button of an option in a menu of picker.py.

import { h } from "../common/dom.js";
import { symbol } from "../common/symbols.js";

/** @import { App } from "../common/app.js" */
/** @import { OptionView } from "../common/views.js" */

/**
 * @param {App} app
 * @param {OptionView} option
 */
export function choose(app, { key, label }) {
  if (key) app.send({ do: "choose", key, label, lang: app.view.lang });
}

/**
 * @param {App} app
 * @param {string} selector
 * @param {OptionView} option
 * @param {object} [props] More of the button's, which may replace `onTap`.
 * @param {Node | null} [ornament]
 */
export function pickButton(app, selector, option, props, ornament) {
  const { key, label, detail, side, chosen, pointed } = option;
  const own = {
    is: { red: side === "red", blue: side === "blue", pointed },
    "aria-pressed": chosen == null ? null : String(chosen),
    "aria-disabled": !key && "true",
    onTap: () => choose(app, option),
  };
  const sign = option.symbol ?? side;
  const text = h("span.pick-text", {}, h("b", {}, label), detail && h("small", {}, detail));
  return h(selector, { ...own, ...props }, sign && symbol(sign), text, ornament);
}
