// The rules, in groups.

import { h } from "../common/dom.js";
import { SCREENS } from "../shell/frame.js";
import { basisBadge, link, prose } from "../common/prose.js";
import { symbol } from "../common/symbols.js";

SCREENS.rulebook = (app, view) => {
  const group = ({ title, blurb, rules }) => [
    h("h2", {}, title),
    blurb && h("p.blurb", {}, blurb),
    rules.map((number) => ruleEntry(app, view.rules[number], view)),
  ];
  return h(
    "main.rulebook",
    {},
    h(
      "div.column",
      {},
      h("h1", {}, view.heading),
      h("p.blurb", {}, view.text.rulebook_intro),
      h(
        "nav.numbers",
        { "aria-label": view.text.by_number },
        view.index.map((to) => link(app, "a", to)),
      ),
      h(
        "p.switch",
        {},
        view.groupings.map((to) => link(app, "a", to)),
      ),
      view.groups.map(group),
      view.added.rules.length > 0 && addedRules(view.added, view.anchor),
    ),
  );
};

function ruleEntry(app, rule, { text, anchor }) {
  const related = rule.related.map((to) => link(app, "a.chip", to));
  return h(
    "article.entry",
    { "data-anchor": rule.number === anchor },
    h("h3", {}, h("span.number", {}, rule.number), rule.title),
    h("p", {}, prose(app, rule.text)),
    rule.compare && h("p.links", {}, link(app, "a.chip", rule.compare)),
    rule.original && h("p.quoted-rule", {}, rule.original),
    rule.note && h("p.aside", {}, h("b", {}, text.our_note), " ", prose(app, rule.note)),
    rule.readings.length > 0 &&
      h(
        "p.links",
        {},
        rule.readings.map((each) => basisBadge(app, each)),
      ),
    rule.cases.length > 0 &&
      h(
        "div.rule-cases",
        {},
        h("h4.kicker", {}, text.edge_cases),
        rule.cases.map((to) => link(app, "a", to)),
      ),
    h(
      "footer",
      {},
      link(app, "a.chip.strong", rule.lesson, rule.lesson.label, symbol("next")),
      related.length > 0 && h("p.links", {}, h("span.blurb", {}, text.related), related),
    ),
  );
}

function addedRules({ title, blurb, rules }, anchor) {
  const entry = ({ number, text, status }) =>
    h(
      "article.entry",
      { "data-anchor": number === anchor },
      h("h3", {}, h("span.number", {}, number)),
      h("p.quoted-rule", {}, text),
      h("p.aside", {}, status),
    );
  return [h("h2", {}, title), h("p.blurb", {}, blurb), rules.map(entry)];
}
