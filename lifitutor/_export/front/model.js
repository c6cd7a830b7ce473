// Stands in for Python: answers the front end's taps with views that were worked out beforehand.

import { render } from "../../_app/shell/main.js";
import { askedView } from "./asking.js";
import { partIn } from "./parts.js";

const { first, pages, languages } = JSON.parse(document.documentElement.dataset.export);

function firstLanguage() {
  const spoken = navigator.languages.map((tag) => tag.slice(0, 2));
  return first ?? spoken.find((tag) => languages.includes(tag)) ?? languages[0];
}

/** The view at an address, with the part that holds it. Its `trouble` says why it is another. */
async function openAddress(query, lang) {
  const page = query.get("page") ?? (query.has("rule") ? "lesson" : "home");
  const rule = Number(query.get("rule") ?? 1);
  const { lessons } = await partIn(lang, "shell");
  if (!pages.includes(page) || (page === "lesson" && !lessons.includes(rule))) {
    return { ...(await openAddress(new URLSearchParams(), lang)), trouble: "no_such_page" };
  }
  if (page === "ask") return { view: await askedView(query.get("q") ?? "", lang) };
  const part = await partIn(lang, page === "lesson" ? `lesson-${rule}` : page);
  const { views } = part;
  const view =
    page === "lesson" ? frameAt(views, query) : page === "rulebook" ? ruleAt(views, query) : views[0];
  return { part, view: view ?? views[0], trouble: !view && "no_such_page" };
}

function frameAt(views, query) {
  const counts = (address) => ["step", "event"].map((name) => Number(address.get(name)));
  const [step, event] = counts(query);
  const over = views.findIndex((view) => `${counts(new URLSearchParams(view.address))}` === `${step},0`);
  return over >= 0 && event >= 0 ? views[over + event] : undefined;
}

function ruleAt(views, query) {
  const view = views.find(({ by }) => by === (query.get("by") ?? views[0].by));
  if (!view || !query.has("rule")) return view;
  const anchor = Number(query.get("rule"));
  if (!view.rules[anchor] && !view.added.rules.some(({ number }) => number === anchor)) return null;
  const address = view.address.replace("&lang", `&rule=${anchor}&lang`);
  return { ...view, anchor, address, place: `${view.place}&rule=${anchor}` };
}

/** What is shown after a tap. Taps for things that only a server does change nothing. */
async function afterTap(shown, tap) {
  if (tap.do === "go" && tap.address.endsWith(".html?") && !tap.address.startsWith("?")) {
    location.assign(tap.address.slice(0, -1));
    return shown;
  }
  if (tap.do === "go" || tap.do === "language") {
    const query = new URLSearchParams(tap.address ?? shown.view.address);
    const lang = [tap.lang, query.get("lang"), shown.lang].find((each) => languages.includes(each));
    return { lang, shell: await partIn(lang, "shell"), ...(await openAddress(query, lang)) };
  }
  const frame = tap.place === shown.view.place ? shown.view.leads?.[tap.do] : undefined;
  return frame === undefined ? shown : { ...shown, view: shown.part.views[frame], trouble: null };
}

function wholeView({ shell, view, trouble }, acknowledged) {
  const marked = (to) => ({ ...to, current: view.place.startsWith(to.href) });
  const bar = { ...shell.bar, places: shell.bar.places.map(marked) };
  return { ...shell, bar, ...view, acknowledged, problem: trouble ? shell.troubles[trouble] : null };
}

function staticModel(shown) {
  const values = { view: wholeView(shown, 0), taps: [] };
  let changed = () => {};
  let answering = Promise.resolve();
  async function answerTaps() {
    for (const tap of values.taps.filter(({ seq }) => seq > values.view.acknowledged)) {
      shown = await afterTap(shown, tap).catch(() => ({ ...shown, trouble: "not_loaded" }));
      values.view = wholeView(shown, tap.seq);
      changed();
    }
  }
  // `printed` is our own HTML, in which the templates have escaped every text.
  const layOutForPrint = () => {
    const printed = shown.part?.printed;
    document.body.classList.toggle("on-paper", Boolean(printed));
    document.querySelector(".paper").innerHTML = printed ?? "";
  };
  addEventListener("beforeprint", layOutForPrint);
  return {
    get: (name) => values[name],
    set: (name, value) => (values[name] = value),
    on: (_, listener) => (changed = listener),
    save_changes: () => (answering = answering.then(answerTaps, answerTaps)),
  };
}

afterTap({ lang: firstLanguage() }, { do: "go", address: location.search }).then(
  (shown) => {
    document.querySelector(".paper").replaceChildren();
    render({ model: staticModel(shown), el: document.querySelector(".tutor") });
  },
  // The plain pages may still be there.
  () => document.documentElement.classList.remove("scripted"),
);
