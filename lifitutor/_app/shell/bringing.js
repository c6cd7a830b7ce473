// Hands over the progress that a link has brought in its fragment.

/** @import { App } from "../common/app.js" */

/**
 * Call it before the address is first rewritten, which drops the fragment.
 * @param {App} app
 * @param {AbortSignal} signal
 */
export function takeWhatLinksBring(app, signal) {
  /** @param {string} address */
  const take = (address) => {
    const parts = new URLSearchParams(new URL(address).hash.slice(1));
    const [code, back] = [parts.get("progress"), parts.get("back") ?? ""];
    // Twice deferred, so that the stored progress is merged first and only what is new is counted.
    if (code !== null) setTimeout(() => setTimeout(() => app.send({ do: "bring", code, back })));
  };
  take(location.href);
  window.addEventListener("hashchange", ({ newURL }) => take(newURL), { signal });
}
