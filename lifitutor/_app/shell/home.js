// The first page: four doors, and what a ruling may rest on.

import { h } from "../common/dom.js";
import { doorFace } from "./doors.js";
import { SCREENS } from "./frame.js";
import { link } from "../common/prose.js";
import { symbol } from "../common/symbols.js";

SCREENS.home = (app, { text, club, made_up_note, doors, legend, assumed, take_home, copy_note }) =>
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
          doors.map((door, index) => homeTile(app, index ? "a.door.secondary" : "a.door.primary", door)),
        ),
      ),
      stillLife(),
    ),
    h(
      "div.column.wide",
      {},
      take_home && h("p.links", {}, link(app, "a.chip", take_home)),
      copy_note && h("p.blurb", {}, copy_note),
      h("p.blurb", {}, made_up_note),
      h(
        "details.folded",
        {},
        h("summary", {}, text.legend),
        h("ul.legend", {}, legend.map(legendEntry)),
        link(app, "a.chip", assumed),
      ),
    ),
  );

function homeTile(app, selector, to) {
  return link(app, selector, to, doorFace(to), symbol("next"));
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

function legendEntry({ sort, label, text }) {
  return h("li", {}, h(`span.basis.${sort}`, {}, symbol(sort), label), h("p", {}, text));
}
