// Play in 15 minutes: the words, the goals, and the sheet.

import { atClubLead } from "../rulings/at_the_club.js";
import { h } from "../common/dom.js";
import { SCREENS } from "../shell/frame.js";
import { goalScreen } from "./goal/goal.js";
import { basisBadge, link, prose } from "../common/prose.js";
import { symbol } from "../common/symbols.js";
import { largeCard } from "../table/cards.js";
import { leaflet } from "./sheet.js";

SCREENS.start = (app, view) => {
  if (view.opening) return startWords(app, view.opening);
  if (view.ending) return startEnding(app, view.ending, view.leaflet);
  const mark = (part) => link(app, "a", part, h("span", { style: `--done:${part.done}` }));
  const { lesson, farewell } = view;
  return goalScreen(app, {
    head: [
      h("nav.progress", { "aria-label": view.parts_label }, view.parts.map(mark)),
      h("h1.start-heading", {}, view.heading, lesson && [" · ", h("b", {}, lesson.title)]),
    ],
    praise: lesson ? basisBadge(app, lesson.rule) : prose(app, farewell),
    aside: link(app, "a.goal-tool.start-skip", view.skip),
  });
};

function startWords(app, { title, plan, words, assumed, made_up, begin }) {
  const ours = (text) =>
    h("p.start-ours", {}, symbol("assumed"), h("span.unseen", {}, `${assumed}: `), text);
  const word = (each) =>
    h(
      "li",
      {},
      h("div.start-picture", { "aria-hidden": "true" }, startPicture(each)),
      h("div", {}, h("h2", {}, each.name), h("p", {}, each.text), each.theirs ? atClubLead(each.theirs) : each.ours && ours(each.ours)),
    );
  return h(
    "main.start",
    {},
    h(
      "div.column",
      {},
      h("h1", {}, title),
      h("p.start-plan", {}, plan),
      h("ul.start-words", {}, words.map(word)),
      h("p.start-made-up", {}, made_up),
    ),
    h("footer.start-begin", {}, link(app, "a.primary", begin, begin.label, symbol("next"))),
  );
}

function startPicture({ card, faces }) {
  if (card) return largeCard(card);
  const tile = (sign) => h("span.cube", {}, sign && symbol(sign));
  if (faces) return h("div.start-dice", {}, faces.map(tile));
  return h("div.start-track", {}, ["red", null, "spark", "blue", null, "tower"].map(tile));
}

function startEnding(app, { title, text, practice, course }, sheet) {
  const ways = [link(app, "a.primary", practice), link(app, "a.secondary", course)];
  return h(
    "main.start",
    {},
    h(
      "div.column",
      {},
      h("div.start-ending", {}, h("h1", {}, title), h("p", {}, text), ways),
      leaflet(sheet, "h2"),
    ),
  );
}
