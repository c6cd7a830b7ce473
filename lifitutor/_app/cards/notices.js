// The notices about the club's folder, folded under their count.

import { h } from "../common/dom.js";

/** @param {import("../common/views.js").Notices | null} notices */
export function folderNotices(notices) {
  if (!notices) return null;
  const lines = notices.lines.map((line) => h("p", {}, line));
  return h("details.folded.entry", { open: lines.length < 4 }, h("summary", {}, notices.title), lines);
}
