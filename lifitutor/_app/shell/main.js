// The entry point, for Panel and for anywidget alike. The model has two values: `view` and `taps`.

import { followAddress } from "./address.js";
import { takeWhatLinksBring } from "./bringing.js";
import { coverDoubleTaps, h, listenForTaps, patchChildren } from "../common/dom.js";
import { keepDrafts } from "../common/drafts.js";
import { drawFrame } from "./frame.js";
import { keepJudgePass } from "../common/judge_pass.js";
import { keepProgress, keepScreens } from "./keeping.js";
import { listenForKeys } from "./keys.js";
import { scrollPanes } from "./scrolling.js";
import { createSheet } from "../rulings/sheet.js";
import { movePieces, notePieces, scrollToSpotlight } from "../table/motion.js";
import STYLES from "./styles.css";
import { currentView, forgetPassphrase, sendTap, unansweredTaps } from "./taps.js";

const PATIENCE_MS = 8000;

export function render({ model, el, fillsWindow = false }) {
  const lifetime = new AbortController();
  const app = { view: currentView(model) };
  const { page, announcer, host } = mount(app, el);
  const scrolling = scrollPanes(page);
  const coverSecondTap = coverDoubleTaps(app.root);
  const ownsPage = app.view.owns_page;
  const isWaiting = () => unansweredTaps(model, app.view).length > 0;
  const updateAddress = ownsPage ? followAddress(app, isWaiting, lifetime.signal) : () => {};
  const storeProgress = ownsPage ? keepProgress(app, lifetime.signal) : () => true;
  const storeScreen = ownsPage ? keepScreens(app, isWaiting, lifetime.signal) : () => {};
  const storePass = ownsPage ? keepJudgePass(app) : () => {};
  if (ownsPage) takeWhatLinksBring(app, lifetime.signal);
  listenForKeys(app, ownsPage ? document : host, lifetime.signal);

  const answers = new Map();
  const keepTyping = keepDrafts(app);
  app.send = (tap) => {
    page.toggleAttribute("data-waiting", true);
    const seq = sendTap(model, app.view, tap);
    expectAnswer();
    return new Promise((answered) => answers.set(seq, answered));
  };
  function expectAnswer() {
    const { view } = app;
    setTimeout(() => {
      // A socket can die without saying so; whoever hosts the page may want to know.
      if (app.view === view && isWaiting()) {
        host.dispatchEvent(new Event("lifitutor-unanswered", { bubbles: true, composed: true }));
      }
    }, PATIENCE_MS);
  }
  app.go = (address, { returning = false } = {}) => {
    if (!returning) scrolling.expectLink();
    app.sheet.close();
    app.send({ do: "go", address });
  };

  let place = null;
  function draw() {
    const view = (app.view = currentView(model));
    if (isWaiting()) expectAnswer();
    for (const [seq, answered] of answers) {
      if (seq <= view.acknowledged && answers.delete(seq)) answered();
    }
    // Stored before it is drawn: a tick that was seen survives a reload. And no tick comes in late.
    if (!storeProgress(view) && view.needs_progress) return;
    storeScreen(view);
    storePass(view);
    if (view.judge) setTimeout(() => forgetPassphrase(model));
    const arrived = view.place !== place;
    const focused = page.getRootNode().activeElement;
    const pieces = notePieces(page);
    scrolling.leave(place);
    page.className = `page on-${view.screen} ${ownsPage || fillsWindow ? "whole" : "embedded"}`;
    // Setting it, even to what it is, restyles the whole page.
    if (page.lang !== view.lang) page.lang = view.lang;
    page.toggleAttribute("data-waiting", unansweredTaps(model, view).length > 0);
    page.dataset.address = view.address;
    patchChildren(page, drawFrame(app));
    if (arrived) scrolling.arrive(view.place);
    keepTyping();
    announcer.textContent = view.announcement ?? "";
    if (focused && !focused.isConnected) refocus(page, focused);
    coverSecondTap();
    if (!arrived) movePieces(page, pieces);
    requestAnimationFrame(() => {
      scrolling.settle(view.place, arrived);
      scrollToSpotlight(page, arrived);
      coverSecondTap();
    });
    place = view.place;
    updateAddress();
  }

  const changes = ["change:view", "change:glossary"];
  changes.forEach((change) => model.on(change, draw));
  draw();
  return () => {
    lifetime.abort();
    changes.forEach((change) => model.off(change, draw));
  };
}

/** When the focused control goes away, the keyboard stays with the main button or the page. */
function refocus(page, gone) {
  const heir =
    gone.matches(".primary, .question-choice") &&
    (page.querySelector(".question-body:has(.question-choices) .story") ??
      page.querySelector(".primary"));
  (heir || page).focus({ preventScroll: true });
}

/** A shadow root of our own keeps the host's styles out, and ours in. Python supplies STYLES. */
function mount(app, el) {
  const host = h("div.lifitutor", { "data-lm-suppress-shortcuts": "true" });
  const root = host.attachShadow({ mode: "open" });
  const page = h("div", { tabindex: "-1" });
  const announcer = h("p.unseen", { role: "status" });
  app.root = root;
  app.sheet = createSheet(app);
  root.append(h("style", {}, STYLES), h("div.app", {}, page, announcer, app.sheet.dialog));
  listenForTaps(root);
  el.append(host);
  return { page, announcer, host };
}

export default { render };
