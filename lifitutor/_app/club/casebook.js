// The club's casebook: each saved ruling as the engine gives it today.

import { attendToNews } from "./deciding.js";
import { caseSearch } from "./case_search.js";
import { h } from "../common/dom.js";
import { SCREENS } from "../shell/frame.js";
import { judgeSignIn } from "../common/judge_pass.js";
import { link, linkRow } from "../common/prose.js";
import { symbol } from "../common/symbols.js";
import { benchMoves, benchVerdict } from "../bench/bench.js";

SCREENS.casebook = (app, view) => {
  const { cases, labels, judge, notice } = view;
  attendToNews(app);
  const entry = (each) => savedCase(app, each, judge.signed_in && caseRemoval(app, each.id, view));
  return h(
    "main.casebook",
    {},
    h(
      "div.column",
      {},
      h("h1", {}, view.heading),
      h("p.blurb", {}, view.intro),
      view.copy_note && h("p.blurb", {}, view.copy_note),
      caseSearch(app),
      notice && h("p.case-changed", { tabindex: "-1", "data-attend": notice }, notice),
      view.changed && h("p", {}, h("b", {}, view.changed)),
      cases.map(entry),
      linkRow(app, view.parts),
      judge && linkRow(app, [view.bench]),
      cases.length > 0 && [h("h2", {}, labels.for_judges), judgeSignIn(app)],
    ),
  );
};

export function savedCase(app, { id, title, note, saved, changed, step, remarks, bench }, removal) {
  return h(
    "article.entry.saved-case",
    { "data-key": id },
    h("p.kicker", {}, symbol("club"), " ", saved),
    h("h2", {}, title),
    changed && h("p.case-changed", {}, changed),
    note && h("p.club-words", {}, note),
    step && [benchMoves(step), benchVerdict(app, step)],
    remarks.map((remark) => h("p.aside", {}, remark)),
    h("div.links", {}, link(app, "a.chip.strong", bench), removal),
  );
}

function caseRemoval(app, id, { removing, labels }) {
  const button = (selector, label, deed) => h(selector, { onTap: () => app.send({ do: deed, case: id }) }, label);
  if (removing !== id) return button("button.chip", labels.remove, "remove");
  return h(
    "div.deciding",
    { tabindex: "-1", "data-attend": id },
    h("p", {}, h("b", {}, labels.really)),
    h(
      "p.picks.deliberate",
      {},
      button("button.pick", labels.remove_no, "keep"),
      button("button.pick", labels.remove_yes, "confirm"),
    ),
  );
}
