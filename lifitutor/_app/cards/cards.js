// The card gallery.

import { cardEntries, cardPager, cardPicks, cardTyping } from "./card_entries.js";
import { h } from "../common/dom.js";
import { SCREENS } from "../shell/frame.js";
import { folderNotices } from "./notices.js";
import { link } from "../common/prose.js";
import { cardRulings } from "./rulings.js";
import { settlingForm } from "./settling.js";

SCREENS.cards = (app, { heading, origin, upload, back, search, filters, count, entries, pager, form, rulings }) =>
  h(
    "main.gallery",
    {},
    h(
      "div.column",
      { is: { wide: search } },
      back && h("p", {}, link(app, "a.chip", back)),
      h("h1", {}, heading),
      h("p.blurb", {}, origin),
      upload && h("p", {}, link(app, "a.chip", upload)),
      folderNotices(app.view.notices),
      search && [
        cardTyping(app, "input", "card-search", search, (text) => app.send({ do: "search", text })),
        cardPicks(app, filters),
        h("p.kicker", {}, count),
      ],
      cardEntries(app, entries),
      cardPager(app, pager),
      rulings ? cardRulings(app, rulings) : form && settlingForm(app, form),
    ),
  );
