// The words of the game.

import { h } from "../common/dom.js";
import { SCREENS } from "../shell/frame.js";
import { noteBody } from "../rulings/sheet.js";

SCREENS.glossary = (app, { heading, intro, terms, glossary }) => {
  const entry = (note) => h("article.entry", {}, h("h2", {}, note.title), noteBody(app, note));
  return h(
    "main.glossary",
    {},
    h(
      "div.column",
      {},
      h("h1", {}, heading),
      h("p.blurb", {}, intro),
      terms.map((id) => entry(glossary[id])),
    ),
  );
};
