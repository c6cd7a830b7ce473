// The pocket app's page: the first screen at once, and the whole app when its engine has started.

import frontEnd from "../../_app/shell/entry.js";
import { engineModel, waitingModel } from "./models.js";
import { notify, showProgress, withdraw } from "./notices.js";

/** @import { FromWorker, Settings } from "./export.js" */

const DOWNLOADS_SHARE = 0.5; // of the progress bar
const NEWS_MS = 6000;

/** @type {Settings} */
const settings = JSON.parse(document.getElementById("export")?.textContent ?? "");
const el = /** @type {Element} */ (document.querySelector(".tutor"));
const base = new URL(".", location.href).href;
const wish = { lang: firstLanguage(), address: location.search };
const unmount = frontEnd.render({ model: waitingModel(settings.homes, wish), el, fillsWindow: true });
/** @type {ReturnType<typeof engineModel> | undefined} */
let engine;
let isInUse = false;

function firstLanguage() {
  const spoken = navigator.languages.map((tag) => tag.slice(0, 2));
  const wanted = [new URLSearchParams(location.search).get("lang"), settings.first, ...spoken];
  return wanted.find((tag) => tag && Object.hasOwn(settings.homes, tag)) ?? Object.keys(settings.homes)[0];
}

/** @returns {string} */
const language = () => engine?.get("view").lang ?? wish.lang;
/** @param {string} key */
const say = (key) => settings.words[language()][key];
/** @param {string} stage */
function doing(stage) {
  const isKept = stage === "arriving" && navigator.serviceWorker?.controller;
  const hasGoal = [...new URLSearchParams(wish.address).keys()].some((key) => key !== "lang");
  return say(hasGoal && (isKept || stage === "starting") ? "opening" : isKept ? "starting" : stage);
}
const close = () => ({ [settings.homes[language()].words.close]: () => {} });

function reload() {
  if (!engine) history.replaceState(history.state, "", wish.address + location.hash);
  location.reload();
}

/** @param {unknown} cause */
function fail(cause) {
  console.error(cause);
  withdraw("progress");
  notify("failed", say("not-loaded"), { [say("retry")]: reload });
}

/** Only once the large files are here, or the service worker would download them beside us. */
function keepForOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return notify("offline", say(isSecureContext ? "not-kept" : "online-only"), close());
  const hadOne = Boolean(workers.controller);
  if (!hadOne) workers.register("offline.js").then(watchInstalling, () => notify("offline", say("not-kept"), close()));
}

/** @param {ServiceWorkerRegistration} registration */
function watchInstalling({ installing, active }) {
  installing?.addEventListener("statechange", () => {
    if (installing.state === "activated") {
      notify("offline", say("kept"), {});
      setTimeout(() => withdraw("offline"), NEWS_MS);
    }
    if (installing.state === "redundant" && !active) notify("offline", say("not-kept"), close());
  });
}

/** A newer export takes over only when all of it is here. It waits for whoever is in mid-game. */
function followUpdates() {
  const workers = navigator.serviceWorker;
  if (!workers?.controller) return;
  workers.addEventListener("controllerchange", () => {
    if (isInUse) notify("update", say("updated"), { [say("update")]: reload, ...close() });
    else reload();
  });
  // An app on a home screen may stay open for weeks.
  const look = () => void (document.hidden || workers.ready.then((each) => each.update()).catch(() => {}));
  document.addEventListener("visibilitychange", look);
  look();
}

/** @param {Worker} worker */
function listenTo(worker) {
  worker.addEventListener("error", fail);
  worker.addEventListener("message", (/** @type {MessageEvent<FromWorker>} */ { data }) => {
    const { arrived, started, ready, view, failed } = data;
    if (arrived !== undefined) showProgress(doing("arriving"), DOWNLOADS_SHARE * arrived);
    if (arrived === 1) keepForOffline();
    if (started) showProgress(doing("starting"), DOWNLOADS_SHARE + (1 - DOWNLOADS_SHARE) * started);
    if (ready) worker.postMessage({ open: wish.address, lang: wish.lang });
    if (view) (engine?.take ?? handOver)(view);
    if (failed) fail(failed);
  });

  /** @param {string} view */
  function handOver(view) {
    unmount();
    el.replaceChildren();
    withdraw("progress");
    engine = engineModel(worker, view);
    frontEnd.render({ model: engine, el });
    for (const use of ["pointerdown", "keydown"]) el.addEventListener(use, () => (isInUse = true));
    document.documentElement.dataset.ready = "";
  }
}

if (location.protocol === "file:") notify("offline", say("no-host"), {});
else {
  showProgress(doing("arriving"), 0);
  followUpdates();
  const worker = new Worker(settings.worker, { type: "module" });
  listenTo(worker);
  worker.postMessage({ load: settings.engine, base });
}
