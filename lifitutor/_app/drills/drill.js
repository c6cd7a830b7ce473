// Drills and the review: a list of rules, or one question after another.

import { setAsideScreen } from "../rulings/at_the_club.js";
import { h } from "../common/dom.js";
import { SCREENS } from "../shell/frame.js";
import { latestAnswers, learningPage, learningRule } from "./learning.js";
import { link } from "../common/prose.js";
import { questionScreen } from "../course/question.js";
import { symbol } from "../common/symbols.js";

SCREENS.drill = SCREENS.review = (app, view) => {
  const next = (selector, label) =>
    h(selector, { onTap: () => app.send({ do: "next" }) }, label, symbol("next"));
  if (view.set_aside) return setAsideScreen(app);
  if (view.question) {
    return questionScreen(app, {
      head: h("div.learning-head", {}, h("p.kicker", {}, view.kicker), latestAnswers(view.latest)),
      controls: view.onward && [
        link(app, "a.secondary", view.lesson),
        next("button.onward.primary", view.onward),
      ],
    });
  }
  const group = ({ title, rules }) => [
    h("h2", {}, title),
    h(
      "div.learning-rules",
      {},
      rules.map((rule) => learningRule(app, rule)),
    ),
  ];
  return learningPage(
    app,
    "main.drills",
    view.start && next("button.primary", view.start),
    view.elsewhere && link(app, "a.primary", view.elsewhere),
    view.groups.map(group),
  );
};
