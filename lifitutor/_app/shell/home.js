// The first page: three doors, the ways to go further, and the lessons by topic.

import { h } from "../common/dom.js";
import { SCREENS } from "./frame.js";
import { link } from "../common/prose.js";
import { placeList } from "../rulings/sheet.js";
import { symbol } from "../common/symbols.js";

SCREENS.home = (app, { text, club, made_up_note, doors, further, chapters, legend, assumed }) =>
  h(
    "main.home",
    {},
    h(
      "section.hero",
      {},
      h(
        "div.pitch",
        {},
        club && h("p.club-name", {}, club),
        h("h1", {}, text.headline),
        h("p", {}, text.tagline),
        h(
          "p.doors",
          {},
          doors.map((door, index) => homeTile(app, index ? "a.secondary" : "a.primary", door)),
        ),
      ),
      stillLife(),
    ),
    h(
      "div.column.wide",
      {},
      h("p.aside", {}, made_up_note, " ", link(app, "a", assumed)),
      h("h2", {}, text.go_further),
      h(
        "p.further",
        {},
        further.map((to) => homeTile(app, "a.entry", to)),
      ),
      h("h2", {}, text.chapters),
      h(
        "div.chapters",
        {},
        chapters.map((each) => chapter(app, each)),
      ),
      h("h2", {}, text.legend),
      h("ul.legend", {}, legend.map(legendEntry)),
    ),
  );

function homeTile(app, selector, to) {
  const lines = h("span.tile-lines", {}, h("b", {}, to.label), " ", h("small", {}, to.detail));
  return link(app, selector, to, lines, symbol("next"));
}

function stillLife() {
  const card = (look, art) => h(`span.prop.${look}`, {}, h("span.art", {}, symbol(art)));
  const die = (face) => h("span.cube", {}, symbol(face));
  return h(
    "div.still-life",
    { "aria-hidden": "true" },
    card("red.normal", "wolf"),
    card("special", "crown"),
    card("blue.prophecy", "moon"),
    die("attack"),
    die("reroll"),
  );
}

function chapter(app, { title, blurb, lessons }) {
  return h(
    "section.entry",
    {},
    h("h3", {}, title),
    h("p.blurb", {}, blurb),
    placeList(app, lessons),
  );
}

function legendEntry({ sort, label, text }) {
  return h("li", {}, h(`span.basis.${sort}`, {}, symbol(sort), label), h("p", {}, text));
}
