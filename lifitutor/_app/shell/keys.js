// A view names the keys it wants. A whole page takes them anywhere; a widget, only when focused.

import { searchInput } from "./search.js";

export function listenForKeys(app, target, signal) {
  const onKey = (event) => {
    const typing = event.composedPath()[0].matches?.("input, textarea, select, [contenteditable]");
    if (typing || event.altKey || event.ctrlKey || event.metaKey || app.sheet.isOpen()) return;
    const tap = app.view.keys?.[(event.shiftKey ? "Shift+" : "") + event.key];
    const box = event.key === "/" && searchInput(app);
    if (!tap && !box) return;
    event.preventDefault();
    event.stopPropagation();
    if (tap) return app.send(tap);
    box.focus();
    box.select();
  };
  target.addEventListener("keydown", onKey, { signal });
}
