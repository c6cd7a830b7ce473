// What the browser keeps between loads: the learner's progress, and whatever a screen asks it to.

const PROGRESS_STORAGE = "lifitutor.progress";
const SET_ASIDE_STORAGE = `${PROGRESS_STORAGE}.unreadable.`;

/** Storage may be full or forbidden. Gives `undefined` then. */
export function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * For a view with `kept`. While that is null, hands back what was stored, once, as the tap
 * `{do: "recall", kept, origin}`; from then on stores it. Returns the function to call with each view.
 */
export function keepScreens(app) {
  let recalling = null;
  return ({ kept, screen, place }) => {
    const name = `lifitutor.${screen}`;
    if (kept === null && recalling !== place) {
      const stored = withStorage((storage) => storage.getItem(name)) ?? null;
      const origin = location.origin + location.pathname;
      setTimeout(() => app.send({ do: "recall", kept: stored, origin }));
    }
    recalling = kept === null ? place : null;
    if (kept != null) withStorage((storage) => storage.setItem(name, kept));
  };
}

/**
 * Python merges; the page never writes over a text that Python has not seen, such as another tab's.
 * Returns the function to call with each view, which says whether the stored progress has been read.
 */
export function keepProgress(app, signal) {
  let known = null;
  let handedOver = 0;
  let hasRead = false;
  let setAside = 0;
  function keep({ learner }) {
    const stored = withStorage((storage) => storage.getItem(PROGRESS_STORAGE)) ?? null;
    if (stored !== known && stored !== null) {
      const tap = { do: "merge", kept: stored.toWellFormed?.() ?? stored, number: ++handedOver };
      setTimeout(() => app.send(tap));
    }
    known = stored;
    if (learner.merged < handedOver) return hasRead;
    if (learner.text !== null && learner.text !== stored) {
      app.cannotKeep = !withStorage((storage) => {
        if (learner.unreadable && stored && setAside < handedOver) {
          storage.setItem(SET_ASIDE_STORAGE + Date.now(), stored);
          setAside = handedOver;
        }
        storage.setItem(PROGRESS_STORAGE, learner.text);
        known = learner.text;
        return true;
      });
    }
    return (hasRead = true);
  }
  window.addEventListener("storage", () => keep(app.view), { signal });
  return keep;
}

/** The stored texts that could not be read. */
export function textsSetAside() {
  const names = withStorage((storage) => Object.keys(storage)) ?? [];
  return names
    .filter((name) => name.startsWith(SET_ASIDE_STORAGE))
    .sort()
    .map((name) => localStorage.getItem(name));
}
