// The course: every level's tick, with the way on always in reach.

import { downloadText } from "../common/files.js";
import { h } from "../common/dom.js";
import { SCREENS } from "../shell/frame.js";
import { levelTick, onwardButton } from "./levels.js";
import { link } from "../common/prose.js";
import { symbol } from "../common/symbols.js";

SCREENS.course = (app, view) => {
  const { label, done, total } = view.count;
  const elsewhere = (to) => link(app, "a.chip", to, symbol(to.symbol), to.label);
  return h(
    "main.course",
    {},
    h(
      "div.column.wide",
      {},
      h("h1", {}, view.heading),
      h("p", {}, view.intro),
      h("p.course-count", { style: `--done:${done / total}` }, label),
      h("div.course-onward", {}, onwardButton(app, view.onward)),
      h("nav.links", { "aria-label": view.more }, view.elsewhere.map(elsewhere)),
      view.learner?.text && courseCopy(view.copy, view.learner.text),
      h(
        "div.course-chapters",
        {},
        view.chapters.map((chapter) => courseChapter(app, chapter)),
      ),
    ),
  );
};

function courseCopy({ text, label, name }, progress) {
  const onTap = () => downloadText(progress, name, "application/json");
  return h("p.aside.course-copy", {}, text, h("button.pick", { onTap }, symbol("draw"), label));
}

function courseChapter(app, { kicker, title, blurb, count, complete, anchor, rules }) {
  const row = (rule) =>
    h(
      "li",
      {},
      h("span.number", {}, rule.number),
      h("h3", {}, rule.title),
      rule.levels.map((level) => levelTick(app, level)),
    );
  return h(
    "section.entry",
    { is: { complete }, "data-anchor": anchor },
    h("p.kicker", {}, kicker, h("span", {}, complete && symbol("crown"), " ", count)),
    h("h2", {}, title),
    h("p.course-blurb", {}, blurb),
    h("ol", {}, rules.map(row)),
  );
}
