// A quick verdict: the sentence so far, then the next question or the answer.

import { h } from "../common/dom.js";
import { SCREENS } from "../shell/frame.js";
import { link } from "../common/prose.js";
import { labelledBox, typedForm } from "../common/typing.js";
import { disputeSentence, verdictBody, verdictHead } from "./verdict.js";

SCREENS.quick = (app, view) =>
  h(
    "main.quick",
    { is: { answered: view.verdict } },
    view.verdict ? quickVerdict(app, view) : quickQuestion(app, view),
  );

function quickQuestion(app, view) {
  const { sentence, text, question } = view;
  const group = ({ title, links }) => [
    title && h("h3.kicker", {}, title),
    h(
      `ul.quick-options.for-${question.part}`,
      { "data-key": question.part },
      links.map((to) => h("li", {}, link(app, "a", to))),
    ),
  ];
  return [
    h(
      "header.quick-head",
      {},
      h("h1", { is: { kicker: sentence.length } }, text.title),
      sentence.length ? disputeSentence(app, sentence) : h("p", {}, text.intro),
    ),
    h(
      "div.column.quick-question",
      {},
      h("h2", {}, question.title),
      question.groups.map(group),
      question.quote && quoteBox(app, question.quote),
      quickWayOut(app, view),
    ),
  ];
}

function quoteBox(app, { label, submit, href, longest }) {
  const box = h("input.typed", { name: "text", maxlength: longest, required: true, autocomplete: "off" });
  const send = ({ text }) => app.go(href + encodeURIComponent(text.toWellFormed?.() ?? text));
  return typedForm("quick-quote", href, send, labelledBox(label, box), h("button.pick", { type: "submit" }, submit));
}

function quickWayOut(app, { text, empty_bench }) {
  return h("p.aside", {}, text.no_fit, " ", link(app, "a", empty_bench));
}

function quickVerdict(app, view) {
  const around = { doors: link(app, "a.secondary", view.again), below: quickWayOut(app, view) };
  return [verdictHead(app, view.text.title, view.verdict), verdictBody(app, view.verdict, around)];
}
