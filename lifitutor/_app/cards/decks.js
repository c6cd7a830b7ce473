// The deck check.

import { cardPicks, cardTyping } from "./card_entries.js";
import { h } from "../common/dom.js";
import { SCREENS } from "../shell/frame.js";
import { eventList, verdictStamp } from "../common/prose.js";
import { typedForm } from "../common/typing.js";

SCREENS.decks = (app, { heading, intro, origin, sides, own, clear, lists, results }) => {
  const button = (label, tap) => label && h("button.chip", { onTap: () => app.send(tap) }, label);
  const result = ({ title, verdict, events, waiting }) =>
    h(
      "section.entry",
      {},
      h("h2", {}, title, verdict && verdictStamp(verdict)),
      waiting ? h("p", {}, waiting) : eventList(app, events),
    );
  return h(
    "main.gallery",
    {},
    h(
      "div.column",
      {},
      h("h1", {}, heading),
      h("p.blurb", {}, intro, " ", origin),
      h("div.links", {}, cardPicks(app, sides), button(own, { do: "own" }), button(clear, { do: "clear" })),
      h("div.decks-lists", {}, lists.map((list) => deckList(app, list))),
      results.map(result),
    ),
  );
};

function deckList(app, list) {
  const { key, choose, add, names, unknown } = list;
  const edit = (change) => app.send({ do: "edit", key, lang: app.view.lang, ...change });
  const doubt = ({ text, wrong, right, label }) =>
    h("p.gallery-fault", {}, text, label && h("button.pick", { onTap: () => edit({ wrong, right }) }, label));
  return h(
    "div.gallery-notes",
    { "data-key": key },
    cardTyping(app, "textarea", key, list, (text) => edit({ text })),
    typedForm(
      "decks-adding",
      key,
      ({ name }) => edit({ add: name }),
      h(
        "select.typed",
        { name: "name", required: true, "aria-label": choose },
        h("option", { value: "" }, choose),
        names.map((name) => h("option", {}, name)),
      ),
      h("button.pick", { type: "submit", "aria-label": add, title: add }, "+"),
    ),
    unknown.map(doubt),
  );
}
