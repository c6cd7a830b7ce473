// A quick verdict: the sentence so far, then the next question or the answer.

import { atClubLead } from "../rulings/at_the_club.js";
import { certaintyDetails, certaintyHeadlines } from "../rulings/certainty.js";
import { h } from "../common/dom.js";
import { SCREENS } from "../shell/frame.js";
import { eventList, link, rulingBox } from "../common/prose.js";
import { symbol } from "../common/symbols.js";
import { drawTable } from "../table/table.js";

SCREENS.quick = (app, view) =>
  h(
    "main.quick",
    { is: { answered: view.answer } },
    h(
      "header.quick-head",
      {},
      h("h1", { is: { kicker: view.sentence.length } }, view.text.title),
      view.sentence.length ? quickSentence(app, view) : h("p", {}, view.text.intro),
    ),
    view.answer ? quickVerdict(app, view) : quickQuestion(app, view),
  );

function quickSentence(app, { sentence, text }) {
  const piece = (each) =>
    each.href
      ? link(app, "a", each)
      : h("span", { is: { blank: each.blank, asked: each.asked } }, each.label);
  const pieces = sentence.map((each, index) => [index > 0 && " ", piece(each)]);
  return [h("p.quick-sentence", {}, pieces, "?"), h("p.quick-hint", {}, text.change_hint)];
}

function quickQuestion(app, view) {
  const { part, progress, title, options } = view.question;
  const option = (to) =>
    h(
      "li",
      {},
      link(
        app,
        "a",
        to,
        to.symbol && symbol(to.symbol),
        h("span", {}, to.label, to.detail && h("small", {}, to.detail)),
      ),
    );
  return h(
    "div.column.quick-question",
    {},
    h("div", {}, h("p.kicker", {}, progress), h("h2", {}, title)),
    h(`ul.quick-options.for-${part}`, { "data-key": part }, options.map(option)),
    quickWayOut(app, view),
  );
}

function quickWayOut(app, { text, empty_bench }) {
  return h("p.aside", {}, text.no_fit, " ", link(app, "a", empty_bench));
}

function quickVerdict(app, view) {
  const { text, rulings, certainty, supposed, bench, again } = view;
  const part = (title, ...body) => h("section", {}, h("h2.kicker", {}, title), body);
  const ruling = (event) => rulingBox(app, event);
  const doubtful = certainty.folded || certainty.headlines.some(({ sort }) => sort === "reading" || sort === "assumed");
  const account = [
    view.at_club && atClubLead(view.at_club),
    quickAnswer(view),
    part(text.why, rulings.length ? rulings.map(ruling) : h("p", {}, text.no_rule)),
    supposed.length > 0 &&
      part(
        text.supposed,
        h("ul.quick-supposed", {}, supposed.map(quickWording)),
        h("p.blurb", {}, text.supposed_note),
      ),
    h("p.quick-doors", {}, link(app, "a.primary", bench), link(app, "a.secondary", again)),
    doubtful && part(text.certainty, h("div.certainty", {}, certaintyDetails(app, certainty))),
  ];
  const replay = [
    part(text.table_after, drawTable(app)),
    part(text.whole, eventList(app, view.story)),
    quickWayOut(app, view),
  ];
  return h("div.quick-verdict", {}, h("div", {}, account), h("div", {}, replay));
}

function quickAnswer({ answer, certainty }) {
  const { stamp, result, remarks, fate } = answer;
  return h(
    `div.quick-answer.${stamp.id}`,
    {},
    h("h2", {}, h("strong", {}, symbol(stamp.id), stamp.label), " ", h("span", {}, result)),
    remarks.map((remark) => h("p", {}, remark)),
    fate && h("p.blurb", {}, fate),
    h(
      "div.quick-sureness",
      {},
      certaintyHeadlines(certainty),
      certainty.stakes && h("p", {}, certainty.stakes),
    ),
  );
}

function quickWording({ symbol: sign, name, wording }) {
  return h(
    `li.${sign}`,
    {},
    symbol(sign),
    h("span", {}, h("b", {}, name), " ", h("q", {}, wording)),
  );
}
