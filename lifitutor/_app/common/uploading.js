// Sends a file a part at a time, so that a slow link shows its progress and is not taken for a dead one.

import { h } from "./dom.js";

/** @import { App } from "./app.js" */

// At 6 kB a second, one still arrives before the page gives the connection up.
const PART = 32_000;

/** @type {WeakMap<App, number>} The share that has arrived of the file being sent. */
const sending = new WeakMap();

/**
 * @param {App} app
 * @param {string} name
 * @param {Blob} file
 */
export async function upload(app, name, file) {
  if (sending.has(app)) return;
  const { place } = app.view;
  let offset = 0;
  try {
    do {
      sending.set(app, offset / (file.size || 1));
      await app.send({ do: "part", offset, content: await base64(file.slice(offset, offset + PART)) });
      if (app.view.place !== place) return;
      offset += PART;
    } while (offset < file.size);
  } finally {
    sending.delete(app);
  }
  await app.send({ do: "upload", name, content: "" });
}

/**
 * For a file on its way, or a tap that is taking long.
 * @param {App} app
 */
export function progressBar(app) {
  const { words, working } = app.view;
  const share = sending.get(app);
  if (!share && !working) return null;
  const label = share ? words.sending : words.working;
  return h("label.working", { role: "status" }, label, h("progress", { value: share }));
}

/**
 * @param {Blob} part
 * @returns {Promise<string>}
 */
function base64(part) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(part);
  });
}
