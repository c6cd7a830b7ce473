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

let hasAskedToPersist = false;

/** Firefox asks the visitor, so this waits for something worth keeping. Plain HTTP cannot ask. */
function askToPersist() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * For a view with `kept`. While that is null, hands back what was stored, as the tap
 * `{do: "recall", kept, origin}`; from then on stores it. A text that the screen has not seen, such
 * as another tab's, is handed over in the same way before anything is written over it.
 * Returns the function to call with each view.
 */
export function keepScreens(app, isWaiting, signal) {
  let here = {};
  function handOver(stored) {
    const visit = Object.assign(here, { seen: stored, unsent: true, unanswered: true });
    const origin = location.origin + location.pathname;
    setTimeout(() => {
      visit.unsent = false;
      if (visit === here) app.send({ do: "recall", kept: stored, origin });
    });
  }
  function keep({ kept, screen, place }) {
    if (here.place !== place) here = { place };
    const name = `lifitutor.${screen}`;
    const stored = withStorage((storage) => storage.getItem(name)) ?? null;
    if (kept === null && !here.recalling) handOver(stored);
    here.recalling = kept === null;
    here.unanswered &&= here.unsent || isWaiting();
    if (kept == null || here.unanswered) return;
    if (stored && stored !== kept && stored !== here.seen) {
      // A tab that nobody is looking at has nothing newer to say.
      if (!document.hidden) handOver(stored);
      return;
    }
    app.cannotKeepScreen = !withStorage((storage) => {
      storage.setItem(name, kept);
      here.seen = kept;
      // The first text comes from merely opening the screen.
      if (kept !== (here.first ??= kept)) askToPersist();
      return true;
    });
  }
  // On coming back to this tab, it catches up before the visitor taps on what is out of date.
  window.addEventListener("focus", () => keep(app.view), { signal });
  document.addEventListener("visibilitychange", () => keep(app.view), { signal });
  return keep;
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
        askToPersist();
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
