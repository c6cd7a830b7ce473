// The deck check.

import { atClubLead } from "../rulings/at_the_club.js";
import { cardPicks, cardTyping } from "./card_entries.js";
import { h } from "../common/dom.js";
import { SCREENS } from "../shell/frame.js";
import { eventList, verdictStamp } from "../common/prose.js";
import { typedForm } from "../common/typing.js";

SCREENS.decks = (app, { heading, intro, origin, sides, own, clear, lists, results }) => {
  const button = (label, tap) => label && h("button.chip", { onTap: () => app.send(tap) }, label);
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
      results.map((result) => deckResult(app, result)),
    ),
  );
};

function deckResult(app, { title, at_club, verdict, events, waiting, questions, understood }) {
  const question = ({ key, text, answers }) => {
    const answer = ({ label, numbers }) =>
      h("button.pick", { onTap: () => app.send({ do: "edit", key, lang: app.view.lang, numbers }) }, label);
    return h("div.decks-question", { "data-key": key }, h("p", {}, text), h("p.picks", {}, answers.map(answer)));
  };
  const read = ({ label, items }) => [
    h("p.kicker", {}, label),
    h("ul.decks-read", {}, items.map((item) => h("li", {}, item))),
  ];
  const stamp = verdict && verdictStamp(verdict);
  return h(
    "section.entry",
    {},
    h("h2", {}, title, !at_club && stamp),
    at_club && [atClubLead(at_club), stamp],
    waiting ? h("p", {}, waiting) : eventList(app, events),
    questions.map(question),
    understood.map(read),
  );
}

function deckList(app, list) {
  const { key, choose, add, names, unknown, more_unknown } = list;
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
    more_unknown && h("p.gallery-fault", {}, more_unknown),
  );
}
