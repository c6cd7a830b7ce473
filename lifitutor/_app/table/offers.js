// A question's choices on the table: the cards and squares that answer it when tapped.

import { h } from "../common/dom.js";

/** @import { App } from "../common/app.js" */
/** @import { Offer, TableView } from "../common/views.js" */

/**
 * @param {App} app
 * @param {Offer} offer
 */
function offerProps(app, { choice, mark }) {
  if (mark === "right" || mark === "wrong") return { "data-offer": mark };
  const onTap = () => app.send({ do: "answer", choice });
  return { "data-offer": mark, "aria-pressed": mark === "picked" && "true", onTap };
}

/**
 * More props for whatever stands for this card, if it is a choice.
 * @param {App} app
 * @param {TableView} table
 * @param {string} key
 */
export function offeredCard(app, table, key) {
  const offer = table.offers?.find((each) => each.card === key);
  return offer && { ...offerProps(app, offer), "aria-description": offer.label };
}

/**
 * It covers the whole cell and whatever stands there, so that a thumb cannot miss it.
 * @param {App} app
 * @param {TableView} table
 * @param {number} number
 */
export function offeredSquare(app, table, number) {
  const offer = table.offers?.find((each) => each.square === number);
  if (!offer) return null;
  const props = { ...offerProps(app, offer), "aria-label": offer.label };
  return "onTap" in props ? h("button.offer", props) : h("span.offer", { ...props, role: "img" });
}
