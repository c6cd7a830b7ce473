// How certain a ruling is, and two outcomes side by side.

import { atClubLead } from "./at_the_club.js";
import { h } from "../common/dom.js";
import { basisBadge, prose, verdictStamp } from "../common/prose.js";
import { symbol } from "../common/symbols.js";

/** The short answer: settled, or a reading, or an assumption. `naming` adds which ones. */
export function certaintyHeadlines(certainty, { naming = false } = {}) {
  const names = { assumed: certainty.assumptions.map((each) => each.label) };
  const headline = ({ sort, label }) =>
    h(
      `span.headline.${sort}`,
      {},
      symbol(sort),
      h("span", {}, h("b", {}, label), naming && names[sort] && `: ${names[sort].join("; ")}`),
    );
  return [
    certainty.open && h("p.open-points", {}, certainty.open),
    certainty.headlines.length > 0 && h("p.headlines", {}, certainty.headlines.map(headline)),
  ];
}

/** What the headlines stand for, then whatever is folded away. */
export function certaintyDetails(app, { readings, assumptions, earlier, folded }) {
  const reading = (each) =>
    h(
      "section.doubt",
      {},
      basisBadge(app, each.badge),
      h("p", {}, prose(app, each.question)),
      sideBySide(app, each),
    );
  return [
    readings.map(reading),
    assumptions.length > 0 &&
      h(
        "p.links",
        {},
        assumptions.map((each) => basisBadge(app, each)),
      ),
    earlier.map(({ text, badge }) =>
      h("section.doubt", {}, h("p", {}, text), basisBadge(app, badge)),
    ),
    folded &&
      h(
        "details.folded",
        {},
        h("summary", {}, folded.label),
        h("div.certainty", {}, certaintyDetails(app, folded)),
      ),
  ];
}

export function sideBySide(app, { columns, rows, same }) {
  const heading = ({ title, tag }) =>
    h("th", { scope: "col" }, title, tag && h("span.tag", {}, symbol("allowed"), tag));
  const move = ({ text, verdict, told }) =>
    h(
      "div.outcome-move",
      {},
      text && h("b", {}, text),
      verdict && verdictStamp(verdict),
      told.map((sentence) => h("p", {}, prose(app, sentence))),
    );
  const outcome = ({ at_club, moves, remarks }) =>
    h(
      "td",
      {},
      at_club && atClubLead(at_club),
      moves.map(move),
      remarks.map((remark) => h("p", {}, remark)),
    );
  const across = (text) => h("tr.subject", {}, h("th", { colspan: 2, scope: "colgroup" }, text));
  const row = ({ subject, cells }) => [
    across(subject),
    h(
      "tr",
      {},
      cells.map((cell) => h("td", {}, cell)),
    ),
  ];
  return h(
    "table.outcomes",
    {},
    h("thead", {}, h("tr", {}, columns.map(heading))),
    h("tbody", {}, h("tr", {}, columns.map(outcome)), rows.map(row), same && across(same)),
  );
}
