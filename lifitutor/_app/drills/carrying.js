// The link and the code that carry a member's progress between club night and the pocket app.

import { h } from "../common/dom.js";
import { qrCode } from "../common/qr.js";
import { symbol } from "../common/symbols.js";

/** @import { Carrying } from "../common/views.js" */

/** @param {Carrying} carrying */
export function carryingBox({ title, text, label, link, says_whence, qr, qr_text }) {
  const whence = says_whence ? `&back=${encodeURIComponent(location.origin + location.pathname)}` : "";
  return h(
    "section.carrying",
    {},
    h("h2", {}, title),
    h("p", {}, text),
    h("a.pick", { href: link + whence, rel: "noreferrer" }, symbol("next"), label),
    qr && [h("p.hint", {}, qr_text), qrCode(qr, title)],
  );
}
