// The verdict on a dispute: its sentence, the answer and why, and the table that was played.

import { h } from "../common/dom.js";
import { eventList, link, rulingBox } from "../common/prose.js";
import { symbol } from "../common/symbols.js";
import { atClubLead } from "../rulings/at_the_club.js";
import { certaintyDetails, certaintyHeadlines } from "../rulings/certainty.js";
import { drawTable } from "../table/table.js";

/** @typedef {import("../common/app.ts").App} App */
/** @typedef {import("../common/views.d.ts").VerdictView} VerdictView */
/** @typedef {import("../common/views.d.ts").Answer} Answer */
/** @typedef {import("../common/views.d.ts").Cases} Cases */

/**
 * @param {App} app
 * @param {import("../common/views.d.ts").SentencePart[]} sentence
 */
export function disputeSentence(app, sentence) {
  const pieces = sentence.map((part) => [
    part.lead,
    part.href
      ? link(app, part.filled_in ? "a.filled-in" : "a", part)
      : h("span", { is: { blank: part.blank } }, part.label),
  ]);
  return h("p.quick-sentence", {}, pieces);
}

/**
 * @param {App} app
 * @param {string} title
 * @param {VerdictView} verdict
 */
export function verdictHead(app, title, verdict) {
  return h(
    "header.quick-head",
    {},
    h("h1.kicker", {}, title),
    disputeSentence(app, verdict.sentence),
    h("p.quick-hint", {}, verdict.text.sides),
  );
}

/**
 * `doors` stand beside the link to the bench, and `below` ends the page.
 * @param {App} app
 * @param {VerdictView} verdict
 * @param {{doors?: unknown, below?: unknown}} around
 */
export function verdictBody(app, verdict, { doors, below }) {
  const { text, answer, depends, details, bench } = verdict;
  const additions = details.map((each) => link(app, "a.chip", each));
  const account = [
    answer?.at_club && atClubLead(answer.at_club),
    answer && answerBox(answer),
    answer && part(text.why, answer.reasons.map((event) => rulingBox(app, event))),
    depends && h("section.quick-depends", {}, h("h2", {}, depends.title), caseList(app, depends)),
    answer?.what_ifs && part(answer.what_ifs.title, caseList(app, answer.what_ifs)),
    h("p.quick-doors", {}, link(app, "a.primary", bench), doors),
  ];
  const played = [
    part(text.table, drawTable(app)),
    additions.length > 0 && part(text.add, h("p.links", {}, additions)),
    answer && grounds(app, text, answer),
  ];
  return h("div.quick-verdict", {}, [account, played, below].map((each) => each && h("div", {}, each)));
}

/**
 * @param {App} app
 * @param {VerdictView["text"]} text
 * @param {Answer} answer
 */
function grounds(app, text, { supposed, certainty, story }) {
  const wordings = supposed.map(({ symbol: sign, name, wording }) =>
    h(`li.${sign}`, {}, symbol(sign), h("span", {}, h("b", {}, name), " ", h("q", {}, wording))),
  );
  const isDoubtful =
    certainty.folded || certainty.headlines.some(({ sort }) => ["reading", "assumed"].includes(sort));
  return [
    wordings.length > 0 &&
      part(text.supposed, h("ul.quick-supposed", {}, wordings), h("p.blurb", {}, text.supposed_note)),
    isDoubtful && part(text.certainty, h("div.certainty", {}, certaintyDetails(app, { folded: null, ...certainty }))),
    h("details.quick-story", {}, h("summary", {}, text.whole), eventList(app, story)),
  ];
}

/**
 * @param {string | undefined} title
 * @param {...unknown} body
 */
function part(title, ...body) {
  return h("section", {}, h("h2.kicker", {}, title), body);
}

/** @param {Answer} answer */
function answerBox({ stamp, result, remarks, certainty }) {
  return h(
    `div.quick-answer.${stamp.id}`,
    {},
    h("h2", {}, h("strong", {}, symbol(stamp.id), stamp.label), " ", h("span", {}, result)),
    remarks.map((remark) => h("p", {}, remark)),
    h(
      "div.quick-sureness",
      {},
      certaintyHeadlines(certainty),
      certainty.stakes && h("p", {}, certainty.stakes),
    ),
  );
}

/**
 * @param {App} app
 * @param {Cases} cases
 */
function caseList(app, { cases }) {
  const items = cases.map(({ link: to, stamp }) =>
    h("li", {}, link(app, "a", to, h("span", {}, to.label), " ", h(`b.${stamp.id}`, {}, stamp.label))),
  );
  return h("ul.quick-options.quick-cases", {}, items);
}
