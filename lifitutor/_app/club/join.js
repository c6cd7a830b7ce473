// The poster that invites the room in.

import { h } from "../common/dom.js";
import { SCREENS } from "../shell/frame.js";
import { qrCode } from "../common/qr.js";

SCREENS.join = (app, { heading, text, link: address, qr, wifi, others = [], remark, kept, owns_page }) => {
  const other = ({ label, number }) =>
    h("button.pick", { onTap: () => app.send({ do: "network", number }) }, label);
  const isWaiting = owns_page && kept === null;
  return h(
    "main.join",
    {},
    h("header", {}, h("h1", {}, heading), h("p", {}, text.invitation)),
    qr && qrCode(qr, text.qr),
    address &&
      h(
        "div.join-how",
        {},
        h("p", {}, wifi, " ", text.scan),
        h("p.join-address", {}, address),
        h("button.secondary", { onTap: () => window.print() }, text.print),
        others.length > 0 &&
          h("div.join-others", {}, h("p.aside", {}, text.others), h("div.picks", {}, others.map(other))),
      ),
    remark && !isWaiting && h("p.problem", {}, remark),
  );
};
