// The rules that the club's members miss most: a chart, and the same figures as links to lessons.

import { h } from "../common/dom.js";
import { SCREENS } from "../shell/frame.js";
import { learningPage, learningRule } from "../drills/learning.js";
import { barPlot } from "../common/plot.js";

SCREENS.misses = (app, view) => {
  const { text, rules = [] } = view;
  const toLesson = (rule) => learningRule(app, { ...rule, latest: { marks: [] } });
  return learningPage(
    app,
    "main.misses",
    barPlot(view),
    text && [
      h("p.hint", {}, text.privacy),
      h("div.picks", {}, h("button.pick", { onTap: () => app.send({ do: "refresh" }) }, text.refresh)),
    ],
    rules.length > 0 && [h("h2", {}, text.figures), h("div.learning-rules", {}, rules.map(toLesson))],
  );
};
