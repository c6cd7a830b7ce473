// Files to and from the visitor's device.

import { h } from "./dom.js";
import { symbol } from "./symbols.js";
import { upload } from "./uploading.js";

export function downloadText(text, name, type = "application/yaml") {
  const url = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export function uploadButton(app, { label, largest }) {
  const input = h("input.unseen", { type: "file" });
  input.addEventListener("change", () => {
    const [file] = input.files;
    if (!file) return;
    // One byte past the limit is enough for the refusal.
    upload(app, file.name, file.slice(0, largest + 1)).finally(() => (input.value = ""));
  });
  return h("label.pick.upload", {}, symbol("folder"), label, input);
}
