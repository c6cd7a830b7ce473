// The first page: what this is, and the lessons by chapter.

import { h } from "../dom.js";
import { SCREENS } from "../frame.js";
import { link } from "../prose.js";
import { placeList } from "../sheet.js";
import { symbol } from "../symbols.js";

SCREENS.home = (app, { text, doors, chapters, legend, assumed }) =>
  h(
    "main.home",
    {},
    h(
      "section.hero",
      {},
      h(
        "div.pitch",
        {},
        h("h1", {}, text.headline),
        h("p", {}, text.tagline),
        h(
          "p.doors",
          {},
          link(app, "a.primary", doors[0], doors[0].label, symbol("next")),
          doors.slice(1).map((door) => link(app, "a.secondary", door)),
        ),
      ),
      stillLife(),
    ),
    h(
      "div.column.wide",
      {},
      h("p.aside", {}, text.made_up_note, " ", link(app, "a", assumed)),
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

function chapter(app, { kicker, title, blurb, lessons }) {
  return h(
    "section.entry",
    {},
    h("p.kicker", {}, kicker),
    h("h3", {}, title),
    h("p.blurb", {}, blurb),
    placeList(app, lessons),
  );
}

function legendEntry({ sort, label, text }) {
  return h("li", {}, h(`span.basis.${sort}`, {}, symbol(sort), label), h("p", {}, text));
}
