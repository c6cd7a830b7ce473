// The assumptions and the readings.

import { h } from "../common/dom.js";
import { SCREENS } from "../shell/frame.js";
import { noteBody } from "../rulings/sheet.js";
import { symbol } from "../common/symbols.js";

SCREENS.assumed = (app, { heading, intro, groups }) => {
  const entry = (note) =>
    h(
      "article.entry",
      {},
      h(`p.basis.${note.symbol}`, {}, symbol(note.symbol), note.kicker),
      h("h3", {}, note.title),
      noteBody(app, note),
    );
  const group = ({ title, blurb, notes }) => [
    h("h2", {}, title),
    blurb && h("p.blurb", {}, blurb),
    notes.map(entry),
  ];
  return h(
    "main.assumptions",
    {},
    h("div.column", {}, h("h1", {}, heading), h("p.blurb", {}, intro), groups.map(group)),
  );
};
