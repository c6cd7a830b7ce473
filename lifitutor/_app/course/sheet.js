// The game on one page. It is called a leaflet here, since a "sheet" is what opens over a page.

import { h } from "../common/dom.js";
import { SCREENS } from "../shell/frame.js";
import { symbol } from "../common/symbols.js";

SCREENS.sheet = (app, view) => h("main", {}, h("div.column", {}, leaflet(view.leaflet, "h1")));

export function leaflet({ words, phases, faces, questions, answers }, titleTag) {
  const headingTag = titleTag === "h1" ? "h2.leaflet-heading" : "h3.leaflet-heading";
  const heading = (text, note) => [h(headingTag, {}, text), note && h("p.leaflet-note", {}, note)];
  const written = (each) => each.written && [each.written, " ", each.rule && h("sup", {}, each.rule), " "];
  const ours = (text) =>
    text && h("i", {}, symbol("assumed"), h("span.unseen", {}, words.assumed), text);
  const phase = (each, index) =>
    h(
      "li",
      {},
      h("span.leaflet-sign", {}, index + 1),
      h("p", {}, h("b", {}, each.name), written(each)),
    );
  const face = (each) =>
    h(
      "li",
      {},
      h("span.leaflet-sign", {}, symbol(each.symbol)),
      h(
        "p",
        {},
        h("b", {}, h("span", { lang: "it" }, each.name), each.translated && ` · ${each.translated}`),
        written(each),
        ours(each.ours),
      ),
    );
  const question = (text) => h("li", {}, ours(text));
  const answer = ({ title, text }) => h("li", {}, h("b", {}, title), " ", text);
  return h(
    "article.leaflet",
    { is: { "has-answers": answers.length > 0 } },
    h(
      "header",
      {},
      h(titleTag, {}, words.title),
      h("button.secondary", { onTap: () => window.print() }, words.print),
    ),
    h("p.leaflet-note", {}, words.legend),
    heading(words.phases),
    h("ol.leaflet-list", {}, phases.map(phase)),
    heading(words.faces, words["faces-note"]),
    h("ul.leaflet-list", {}, faces.map(face)),
    answers.length > 0 && [
      heading(words.answered),
      h("ul.leaflet-questions", {}, answers.map(answer)),
    ],
    questions.length > 0 && [
      heading(words.ask, words["ask-note"]),
      h("ul.leaflet-questions", {}, questions.map(question)),
    ],
  );
}
