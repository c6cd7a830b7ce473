// What the players do in an example.

import { h } from "../common/dom.js";
import { verdictStamp } from "../common/prose.js";
import { symbol } from "../common/symbols.js";

/** @param {import("../common/views.js").ExampleDeed[]} deeds */
export function deedList(deeds) {
  const lines = deeds.map(({ side, text, wording, verdict }) =>
    h(
      `li.${side}`,
      {},
      symbol(side),
      h("span", {}, text, " ", wording && [h("q", {}, wording), " "], verdict && verdictStamp(verdict)),
    ),
  );
  return h("ol.example-deeds", {}, lines);
}
