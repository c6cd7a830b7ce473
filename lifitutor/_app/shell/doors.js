// The menu: four doors, of which only one is open at a time.

import { h } from "../common/dom.js";
import { link } from "../common/prose.js";
import { symbol } from "../common/symbols.js";

/** @import { App } from "../common/app.js" */
/** @import { DoorView, Link } from "../common/views.js" */

/** @param {Link} door */
export function doorFace({ symbol: sign, label, detail }) {
  return [
    sign && symbol(sign),
    h("span.door-lines", {}, h("b", {}, label), " ", h("small", {}, detail)),
  ];
}

/**
 * @param {App} app
 * @param {DoorView[]} doors
 */
export function menuDoors(app, doors) {
  /** @param {DoorView} door */
  const folded = ({ entrance, rooms }) =>
    h(
      "details",
      { name: "door", open: entrance.current },
      h("summary.door", {}, doorFace(entrance), symbol("down")),
      h(
        "ul",
        {},
        rooms.map((to) => h("li", {}, link(app, "a", to))),
      ),
    );
  const note = app.view.copy_note;
  return h("div.menu-doors", {}, doors.map(folded), note && h("p.hint", {}, note));
}
