// The answer to a question: the rule, or our assumption where the rules say nothing.

import { h } from "../common/dom.js";
import { SCREENS } from "../shell/frame.js";
import { basisBadge, link, prose } from "../common/prose.js";
import { atClubLead } from "../rulings/at_the_club.js";
import { noteBody } from "../rulings/sheet.js";
import { symbol } from "../common/symbols.js";
import { verdictBody, verdictHead } from "../bench/verdict.js";
import { savedCase } from "../club/casebook.js";

SCREENS.ask = (app, view) => {
  const { term, examples, others = [], cases = [] } = view;
  const added = view.added?.map(askedAddedRule);
  const openTerm = () => app.sheet.open(view.glossary[term.id]);
  const example = (to) => h("li", {}, link(app, "a", to, symbol("search"), to.label));
  if (view.verdict) {
    const below = [
      added,
      cases.length > 0 && h("h2", {}, view.cases_title),
      cases.map((each) => savedCase(app, each)),
      others.length > 0 && h("h2", {}, view.others_title),
      others.map((rule) => askedRule(app, rule, false)),
      view.edge_cases && h("h2", {}, view.edge_cases.title),
      view.edge_cases && h("ul.ask-examples", {}, view.edge_cases.links.map(example)),
    ];
    return h(
      "main.ask.answered",
      { tabindex: "-1" },
      verdictHead(app, view.heading, view.verdict),
      verdictBody(app, view.verdict, { below }),
    );
  }
  return h(
    "main.ask",
    { tabindex: "-1" },
    h(
      "div.column",
      {},
      h("h1", {}, view.heading),
      view.by_taps && h("p.aside", {}, link(app, "a", view.by_taps)),
      view.added_lead && added,
      [view.remark, view.ours].map((text) => text && h("p.blurb", {}, text)),
      view.gaps?.map((note) => askedGap(app, note)),
      view.best && askedRule(app, view.best, true),
      term && h("button.chip", { "aria-haspopup": "dialog", onTap: openTerm }, term.label),
      !view.added_lead && added,
      cases.length > 0 && view.cases_title && h("h2", {}, view.cases_title),
      cases.map((each) => savedCase(app, each)),
      others.length > 0 && h("h2", {}, view.others_title),
      others.map((rule) => askedRule(app, rule, false)),
      examples && h("h2", {}, examples.title),
      examples && h("ul.ask-examples", {}, examples.links.map(example)),
      link(app, "a.chip", view.browse),
    ),
  );
};

function askedRule(app, rule, isBest) {
  const readings = rule.readings.map((each) => basisBadge(app, each));
  return h(
    "article.entry",
    { is: { "ask-best": isBest }, "data-key": rule.number },
    h("p.basis.written", {}, symbol("written"), rule.label),
    h(isBest ? "h2" : "h3", {}, rule.title),
    h("p", {}, prose(app, rule.text)),
    rule.at_club && atClubLead(rule.at_club),
    rule.note && h("p.aside", {}, prose(app, rule.note)),
    readings.length > 0 && h("p.links", {}, readings),
    link(app, isBest ? "a.primary" : "a.chip", rule.lesson, rule.lesson.label, symbol("next")),
  );
}

function askedAddedRule({ label, text, status }) {
  return h(
    "article.entry",
    { "data-key": label },
    h("p.basis.club", {}, symbol("club"), label),
    h("p.club-words", {}, text),
    h("p.aside", {}, status),
  );
}

function askedGap(app, note) {
  return h(
    "article.entry.ask-gap",
    { is: { decided: note.symbol === "club" }, "data-key": note.title },
    h(`p.basis.${note.symbol}`, {}, symbol(note.symbol), note.kicker),
    h("h2", {}, note.title),
    noteBody(app, note),
  );
}
