// The export's first page: what it holds, and every lesson.

import { h } from "../../_app/common/dom.js";
import { link } from "../../_app/common/prose.js";
import { symbol } from "../../_app/common/symbols.js";
import { placeList } from "../../_app/rulings/sheet.js";
import { SCREENS } from "../../_app/shell/frame.js";

SCREENS.contents = (app, view) => {
  const chapter = ({ title, links }) =>
    h("section.entry", {}, h("h3", {}, title), placeList(app, links));
  const basis = ({ sort, label, text }) => [
    h(`p.basis.${sort}`, {}, symbol(sort), label),
    h("p", {}, text),
  ];
  const doors = view.doors.map((to) => link(app, "a.chip", to));
  return h(
    "main.contents",
    {},
    h(
      "div.column",
      {},
      view.club && h("p.kicker", {}, view.club),
      h("h1", {}, view.heading),
      h("p.blurb", {}, view.tagline),
      link(app, "a.primary", view.ask, symbol("search"), view.ask.label),
      h("p.links", {}, doors),
      h("h2", {}, view.lessons),
      view.chapters.map(chapter),
      h("section.entry", {}, h("h2", {}, view.legend.title), view.legend.bases.map(basis)),
      view.remarks.map((text) => h("p.aside", {}, text)),
    ),
  );
};
