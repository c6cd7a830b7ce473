// The card gallery.

import { cardEntries, cardPager, cardPicks, cardTyping } from "./card_entries.js";
import { h } from "../common/dom.js";
import { SCREENS } from "../shell/frame.js";
import { judgeSignIn } from "../common/judge_pass.js";
import { folderNotices } from "./notices.js";
import { link } from "../common/prose.js";

SCREENS.cards = (app, { heading, origin, back, search, filters, count, entries, pager, form }) =>
  h(
    "main.gallery",
    {},
    h(
      "div.column",
      { is: { wide: search } },
      back && h("p", {}, link(app, "a.chip", back)),
      h("h1", {}, heading),
      h("p.blurb", {}, origin),
      folderNotices(app.view.notices),
      search && [
        cardTyping(app, "input", "card-search", search, (text) => app.send({ do: "search", text })),
        cardPicks(app, filters),
        h("p.kicker", {}, count),
      ],
      cardEntries(app, entries),
      cardPager(app, pager),
      form && galleryForm(app, form),
    ),
  );

function galleryForm(app, { edition, title, intro, groups, wording, refusal, submit, done, bench, withdraw, withdrawn }) {
  const group = (each) => [h("p.kicker", {}, each.title), cardPicks(app, each.picks, each.title)];
  const confirm = h("button.primary", { onTap: () => app.send({ do: "confirm", edition }) }, submit);
  return h(
    "section.entry",
    {},
    h("h2", {}, title),
    h("p", {}, intro),
    judgeSignIn(app),
    app.view.judge?.signed_in && [
      groups.map(group),
      h("p.gallery-draft", {}, wording),
      refusal && h("p.problem", { role: "alert" }, refusal),
      done ? h("p.gallery-done", {}, done, " ", link(app, "a", bench)) : confirm,
      withdraw && h("button.secondary", { onTap: () => app.send({ do: "withdraw" }) }, withdraw),
      withdrawn && h("p.gallery-done", {}, withdrawn),
    ],
  );
}
