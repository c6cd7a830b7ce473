// The exam: its entrance, a question, or the result.

import { certaintyInBrief } from "../rulings/caveats.js";
import { h } from "../common/dom.js";
import { SCREENS } from "../shell/frame.js";
import { learningPage } from "./learning.js";
import { basisBadge, link, prose, rulingBox } from "../common/prose.js";
import { questionScreen } from "../course/question.js";
import { symbol } from "../common/symbols.js";

SCREENS.exam = (app, view) => {
  if (view.result) return examResult(app, view.result, view.again);
  if (!view.question) return examEntrance(app, view);
  const { sitting, kicker, back, notice } = view;
  const meter =
    sitting && h("span.learning-meter", { style: `--done:${(sitting.number - 1) / sitting.count}` });
  return questionScreen(app, {
    head: [
      h("div.learning-head", {}, h("p.kicker", {}, kicker), meter),
      notice && h("p.problem", { role: "alert" }, notice),
    ],
    controls: sitting ? examControls(app, sitting) : link(app, "a.onward.primary", back),
  });
};

function examEntrance(app, { resume, grades }) {
  const grade = ({ title, text, start }) =>
    h(
      "section.entry",
      {},
      h("h2", {}, title),
      h("p", {}, text),
      link(app, resume ? "a.secondary" : "a.primary", start),
    );
  return learningPage(app, "main.exam", resume && link(app, "a.primary", resume), grades.map(grade));
}

function examControls(app, { number, confirm, ready, previous }) {
  const doing = (what, possible) => ({
    "aria-disabled": !possible && "true",
    onTap: () => app.send({ do: what, number }),
  });
  const back = { "aria-label": previous, title: previous, ...doing("previous", number > 1) };
  return [
    h("button.move", { ...back, "data-meaning": "previous" }, symbol("previous")),
    h("button.onward.primary.exam-confirm", doing("confirm", ready), confirm, symbol("next")),
  ];
}

function examResult(app, { score, count, summary, chance, marks, misses, review, words }, again) {
  const mark = (to) =>
    link(app, to.right ? "a.right" : "a", to, to.label, symbol(to.right ? "allowed" : "refused"));
  const toReview = ({ title, links }) =>
    h(
      "li",
      {},
      h("b", {}, title),
      h(
        "span.links",
        {},
        links.map((to) => link(app, "a.chip", { ...to, hint: `${to.label}: ${title}` })),
      ),
    );
  return learningPage(
    app,
    "main.exam-result",
    h("p.exam-score", {}, h("b", {}, score), ` / ${count} `, h("span", {}, summary)),
    h("nav.exam-marks", { "aria-label": words.all_questions }, marks.map(mark)),
    h("p.hint", {}, `${words.all_questions}. ${chance}`),
    h(
      "div.exam-onward",
      {},
      review && link(app, "a.primary", review),
      link(app, review ? "a.secondary" : "a.primary", again),
    ),
    misses.length > 0 && [
      h("h2", {}, words.to_review),
      h("ul.exam-topics", {}, misses.map(toReview)),
      h("h2", {}, words.misses),
      misses.map((miss) => examMiss(app, miss, words)),
    ],
  );
}

function examMiss(app, miss, words) {
  const premise = ({ text, basis }) => h("p", {}, basisBadge(app, basis), " ", prose(app, text));
  const answer = (selector, label, text) => h(selector, {}, h("b", {}, label), " ", text);
  return h(
    "article.entry.exam-miss",
    {},
    h("p.kicker", {}, miss.kicker),
    h("h3", {}, miss.title),
    h("p.scene", {}, prose(app, miss.scene)),
    miss.premises.map(premise),
    h("p", {}, h("b", {}, prose(app, miss.ask))),
    answer("p.learning-bad", words.yours, [h("q", {}, miss.picked), " ", prose(app, miss.why ?? [])]),
    answer("p.learning-good", words.correct, h("q", {}, miss.correct)),
    miss.lead.map((event) => rulingBox(app, event)),
    miss.certainty && certaintyInBrief(app, miss.certainty),
    h("p.links", {}, link(app, "a.chip.strong", miss.table)),
  );
}
