// The practice game: the table, what just happened, the coach, and the moves on offer.

import { h, lazily } from "../common/dom.js";
import { SCREENS } from "../shell/frame.js";
import { basisBadge, link, prose, toldEvent, verdictStamp } from "../common/prose.js";
import { withBriefCaveats } from "../rulings/caveats.js";
import { placeList } from "../rulings/sheet.js";
import { symbol } from "../common/symbols.js";
import { choose, pickButton } from "../table/picker.js";
import { drawTable } from "../table/table.js";
import { enlargeCard } from "../table/cards.js";

// A button that has only just taken another's place was not what the finger was aiming at.
const PRACTICE_SETTLING_MS = 300;

SCREENS.practice = (app, view) => {
  practiceClock(app, view);
  if (view.intro) return practiceIntro(app, view);
  const { text, ending, caution, note, picked, prompt } = view;
  const [main, ...others] = view.offers;
  const endTurn = others.find((offer) => offer.key === view.end_turn);
  const sliding = others.filter((offer) => offer !== endTurn);
  const tool = (name, sign, enabled, tap) =>
    h(
      "button.tool",
      { "data-key": sign, "aria-disabled": !enabled && "true", onTap: () => practiceSend(app, tap) },
      symbol(sign),
      h("b", {}, text[name]),
    );
  return h(
    "main.practice",
    { "data-moment": view.moment, is: { running: view.delay } },
    h("h1.unseen", {}, view.turn),
    drawTable(app),
    h(
      "section.dock",
      {},
      h(
        "div.story",
        { tabindex: "0" },
        view.notice && h("p.problem", { role: "alert" }, view.notice),
        app.cannotKeepScreen && h("p.problem", {}, text.unsaved),
        ending && practiceEnding(app, ending),
        caution && practiceCaution(app, caution),
        note && [h("p.kicker.practice-coach", {}, note.kicker), practiceEvent(app, note)],
        picked && practiceCard(app, picked),
        !caution && practiceBeats(app, view),
      ),
      (prompt || others.length > 0) &&
        h(
          "div.practice-offers",
          { "data-key": prompt, role: "group", "aria-label": text.moves },
          prompt && h("p.practice-prompt", {}, prompt),
          h("div.picks", {}, sliding.map((offer) => practiceOffer(app, "button.pick", offer))),
          endTurn && practiceOffer(app, "button.pick.practice-end-turn", endTurn),
        ),
      h(
        "div.tools",
        {},
        tool("undo", "undo", view.can_undo, { do: "undo" }),
        tool("redo", "redo", view.can_redo, { do: "redo" }),
        tool(view.paused ? "resume" : "pause", view.paused ? "next" : "pause", !ending, {
          do: "pause",
          on: !view.paused,
        }),
        !ending && tool("new", "die", true, { do: "leave" }),
        ending
          ? h("button.primary", { onTap: () => practiceChoose(app, { do: "leave" }) }, text.again)
          : practiceOffer(app, "button.primary", main, view.delay),
      ),
    ),
  );
};

function practiceSend(app, tap) {
  app.send({ ...tap, moment: app.view.moment });
}

function practiceChoose(app, tap) {
  if (performance.now() >= app.practice.readyAt) practiceSend(app, tap);
}

/** A moment with nothing to decide passes by itself, unless a note is open or nobody is looking. */
function practiceClock(app, { moment, delay }) {
  if (app.practice?.moment === moment && app.practice.delay === delay) return;
  clearTimeout(app.practice?.timer);
  const readyAt = delay ? 0 : performance.now() + PRACTICE_SETTLING_MS;
  const clock = (app.practice = { moment, delay, readyAt });
  const tick = () => {
    if (app.view.screen !== "practice") app.practice = null;
    else if (app.sheet.isOpen() || document.hidden) clock.timer = setTimeout(tick, delay);
    else app.send({ do: "tick", moment });
  };
  if (delay) clock.timer = setTimeout(tick, delay);
}

function practiceOffer(app, selector, offer, delay) {
  const onTap = () => performance.now() >= app.practice.readyAt && choose(app, offer);
  const fuse =
    delay &&
    h("span.practice-fuse", { "data-key": app.view.moment, style: `animation-duration:${delay}ms` });
  return pickButton(app, selector, offer, { onTap }, fuse);
}

function practiceIntro(app, { intro, shortage, themes, notice, under_way, text }) {
  const button = (selector, label, what, more) =>
    h(selector, { onTap: () => practiceSend(app, { do: what, ...more }) }, label);
  return h(
    "main.practice-intro",
    {},
    h("h1", {}, intro.title),
    notice && h("p.problem", { role: "alert" }, notice),
    h("p", {}, intro.lead),
    shortage &&
      h(
        "section.entry",
        {},
        h("h2", {}, shortage.title),
        h("p", {}, shortage.reasons.join(" "), " ", link(app, "a", shortage.cards)),
        h("p", {}, shortage.offer),
      ),
    h(
      `section.ruling.${intro.sort}`,
      {},
      h("h2", {}, symbol(intro.sort), intro.made_up_title),
      h("p", {}, intro.made_up),
      h("p", {}, prose(app, intro.goal)),
      h(
        "details.folded",
        {},
        h("summary", {}, app.view.words.premises),
        h("p.links", {}, intro.assumptions.map((each) => basisBadge(app, each))),
      ),
    ),
    h("ul", {}, intro.how.map((line) => h("li", {}, prose(app, line)))),
    h(
      "section.practice-themes",
      {},
      h("h2", {}, themes.title),
      h("p", {}, themes.lead),
      themes.decks.map(({ id, ...look }) =>
        pickButton(app, "button.pick", { ...look, key: id }, {
          onTap: () => practiceSend(app, { do: "start", theme: id }),
        }),
      ),
    ),
    h(
      "footer",
      {},
      under_way && button("button.secondary", text.back, "return"),
      shortage?.anyway && button("button.secondary", shortage.anyway, "start"),
      button("button.primary", shortage?.starter ?? text.start, "start", { starter: Boolean(shortage) }),
    ),
  );
}

function practiceEvent(app, event) {
  const { rule, basis } = event;
  if (!rule) return h("div.practice-line", {}, toldEvent(app, event));
  return h(
    `div.ruling.${basis.sort}`,
    {},
    toldEvent(app, event),
    h("p.practice-rule", {}, h("b", {}, rule.heading), " ", prose(app, rule.text)),
  );
}

function practiceBeats(app, { beats, shown, text, turn }) {
  const beat = ({ number, side, events }) =>
    h(
      `div.practice-beat.${side}`,
      { "data-key": number },
      events.map((event) => practiceEvent(app, event)),
    );
  const past = (each) => lazily("div.practice-beat", each.number, each, () => withBriefCaveats(beat(each)));
  const [latest, ...earlier] = beats;
  return [
    h("p.kicker.practice-turn", {}, turn),
    latest && beat(latest),
    shown.map((key) => practiceCard(app, key)),
    earlier.length > 0 &&
      h("section.practice-earlier", {}, h("h2.kicker", {}, text.earlier), earlier.map(past)),
  ];
}

function practiceCaution(app, { verdict, tried, lead, events }) {
  return [
    h("div.attempt.red", {}, h("p", {}, verdictStamp(verdict), h("span", {}, tried))),
    lead && h("p.practice-prompt", {}, lead),
    events.map((event) => practiceEvent(app, event)),
  ];
}

/** On a phone a card in the hand is too small to show its wording. */
function practiceCard(app, key) {
  const card = app.view.table.cards[key];
  const stat = ({ symbol: sign, label, value, spent }) =>
    h("span.stat", { is: { struck: spent } }, symbol(sign), ` ${label} ${value}`);
  return h(
    `button.practice-card.${card.side}`,
    { "aria-haspopup": "dialog", onTap: () => enlargeCard(app, key) },
    h("span", {}, h("b", {}, symbol(card.side), " ", card.name), " · ", card.kind_label),
    card.stats.length > 0 && h("span.practice-stats", {}, card.stats.map(stat)),
    card.text && h("em", {}, card.text),
    card.marks.map((mark) => h("small", {}, mark.label)),
  );
}

function practiceEnding(app, { title, why, summary, rules }) {
  return h(
    "section.practice-end",
    {},
    h("h2", {}, symbol("crown"), " ", title),
    practiceEvent(app, why),
    h("p", {}, summary),
    placeList(app, rules),
  );
}
