// What the drill, review, exam and progress screens have in common.

import { h } from "../common/dom.js";
import { link } from "../common/prose.js";
import { symbol } from "../common/symbols.js";

/** A page of text under the tabs that join the ways to learn. */
export function learningPage(app, selector, ...children) {
  const { tabs, heading, intro } = app.view;
  const toTab = (to) => link(app, "a", to);
  return h(
    `${selector}.learning`,
    {},
    h(
      "div.column",
      {},
      tabs && h("nav.learning-tabs", { "aria-label": tabs.label }, tabs.links.map(toTab)),
      h("h1", {}, heading),
      intro && h("p.blurb", {}, intro),
      children,
    ),
  );
}

export function answerMark(right) {
  return h(`span.learning-mark`, { is: { right } }, symbol(right ? "allowed" : "refused"));
}

export function latestAnswers({ marks, label }) {
  const props = { role: "img", "aria-label": label, title: label };
  return marks.length > 0 && h("span.learning-latest", props, marks.map(answerMark));
}

export function learningRule(app, rule) {
  return link(
    app,
    "a.learning-rule",
    rule,
    h("span.number", {}, rule.number),
    h("span.learning-name", {}, rule.label, rule.detail && h("small", {}, rule.detail)),
    latestAnswers(rule.latest),
  );
}
