// What the front end takes for its toolkit: two values, `view` and `taps`.

/** @import { Page } from "../../_app/common/app.js" */

/** @typedef {{seq: number, do: string, address?: string, lang?: string}} SentTap */

const SECOND = 1000;

/**
 * @param {Page} view
 * @param {(taps: SentTap[]) => void} tapped
 */
function model(view, tapped) {
  /** @type {Record<string, any>} */
  const values = { view, taps: [] };
  let changed = () => {};
  return {
    /** @param {string} name */
    get: (name) => values[name],
    /** @type {(name: string, value: unknown) => void} */
    set: (name, value) => void (values[name] = value),
    /** @type {(change: string, listener: () => void) => void} */
    on: (_, listener) => void (changed = listener),
    off: () => void (changed = () => {}),
    save_changes: () => tapped(values.taps),
    /** @param {Page} next */
    show(next) {
      values.view = next;
      changed();
    },
  };
}

/**
 * The first page as it was drawn at export. It notes in `wish` where the visitor wants to go.
 * @param {Record<string, Page>} homes
 * @param {{lang: string, address: string}} wish
 */
export function waitingModel(homes, wish) {
  const waiting = model(homes[wish.lang], (taps) => {
    const { seq, address, lang } = taps[taps.length - 1];
    const query = new URLSearchParams(address ?? wish.address);
    if (lang) query.delete("lang");
    Object.assign(wish, { address: `?${query}`, lang: lang ?? wish.lang });
    // A link stays unanswered, which the page shows, until the engine can open it.
    if (lang) setTimeout(() => waiting.show({ ...homes[lang], acknowledged: seq }));
  });
  return waiting;
}

/**
 * Its `take` is given each later view that the worker sends.
 * @param {Worker} worker
 * @param {string} first
 */
export function engineModel(worker, first) {
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let counting;
  const engine = model(JSON.parse(first), (taps) => {
    worker.postMessage({ taps: JSON.stringify(taps) });
    counting ??= setInterval(() => {
      const view = engine.get("view");
      engine.show({ ...view, working: (view.working ?? 0) + 1 });
    }, SECOND);
  });
  /** @param {string} text */
  function take(text) {
    clearInterval(counting);
    counting = undefined;
    const view = JSON.parse(text);
    engine.show({ ...view, glossary: view.glossary ?? engine.get("view").glossary });
  }
  return { ...engine, take };
}
