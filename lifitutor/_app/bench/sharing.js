// Passing a situation on: its link, its ruling and its file.

import { h } from "../common/dom.js";
import { downloadText } from "../common/files.js";
import { qrCode } from "../common/qr.js";
import { symbol } from "../common/symbols.js";

export function sharePanel(app, { link, qr, text, file, file_name, remarks, words }) {
  const copy = (what) => async () => {
    const copied = await copyText(app, what);
    app.root.querySelector(".copied").textContent = words[copied ? "copied" : "copy-failed"];
  };
  const button = (sign, label, onTap) => h("button.pick", { onTap }, symbol(sign), label);
  return h(
    "section.offer.sharing",
    {},
    h(
      "div.picks",
      {},
      button("share", words["copy-link"], copy(link)),
      button("copy", words["copy-ruling"], copy(text)),
      file && button("draw", words.download, () => downloadText(file, file_name)),
    ),
    h("p.copied.remark", { role: "status" }),
    qr && qrCode(qr, words.qr),
    remarks.map((remark) => h("p.aside", {}, remark)),
    h(
      "label.typing",
      {},
      h("span.kicker", {}, words.link),
      h("input.typed", { "data-key": link, type: "text", readonly: true, value: link }),
    ),
    h("pre.transcript", { tabindex: "0" }, text),
  );
}

/** On a club's plain HTTP there is no `navigator.clipboard`, but the old command still works. */
async function copyText(app, text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const box = h("textarea.unseen", { readonly: true });
    const button = app.root.activeElement;
    box.value = text;
    app.root.querySelector(".sharing").append(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    button?.focus({ preventScroll: true });
    return copied;
  }
}
