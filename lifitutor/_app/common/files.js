// Files to and from the visitor's device.

import { h } from "./dom.js";
import { symbol } from "./symbols.js";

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
    const reader = new FileReader();
    reader.onload = () => {
      app.send({ do: "upload", name: file.name, content: reader.result.split(",")[1] ?? "" });
      input.value = "";
    };
    // One byte past the limit is enough for the refusal.
    reader.readAsDataURL(file.slice(0, largest + 1));
  });
  return h("label.pick.upload", {}, symbol("folder"), label, input);
}
