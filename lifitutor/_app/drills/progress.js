// The learner's mastery by topic, and exporting, importing and resetting their progress.

import { carryingBox } from "./carrying.js";
import { h, holdOffTaps } from "../common/dom.js";
import { downloadText, uploadButton } from "../common/files.js";
import { SCREENS } from "../shell/frame.js";
import { textsSetAside } from "../shell/keeping.js";
import { learningPage, learningRule } from "./learning.js";
import { barPlot } from "../common/plot.js";
import { link } from "../common/prose.js";
import { symbol } from "../common/symbols.js";

SCREENS.progress = (app, view) => {
  const { text } = view;
  return learningPage(
    app,
    "main.mastery",
    view.brought && h("p.learning-good", {}, view.brought),
    h("p.blurb", {}, view.summary),
    view.carrying && carryingBox(view.carrying),
    h("h2", {}, text.chart),
    barPlot(view),
    h("p.hint", {}, view.method),
    h("h2", {}, text.topics),
    h(
      "div.mastery-topics",
      {},
      view.topics.map((topic) => masteryTopic(app, topic)),
    ),
    h("h2", {}, text.keeping),
    masteryKeeping(app, view),
  );
};

function masteryTopic(app, { id, label, text, detail, rules }) {
  const unfolded = rules.length > 0;
  return h(
    "section.mastery-topic",
    { "data-key": id },
    h(
      "button",
      { "aria-expanded": String(unfolded), onTap: () => app.send({ do: "unfold", topic: id }) },
      h("span.learning-name", {}, label, " ", h("small", {}, detail)),
      " ",
      h("b", {}, text),
      symbol("down"),
    ),
    rules.map((rule) => [learningRule(app, rule), masteryLevels(app, rule.levels)]),
    rules.some((rule) => rule.levels.some((level) => level.done)) &&
      h("p.hint", {}, app.view.text.reset_help),
  );
}

function masteryLevels(app, levels) {
  const reset = ({ id, reset: label }) =>
    h(
      "button",
      { "aria-label": label, title: label, onTap: () => app.send({ do: "reset_level", level: id }) },
      symbol("undo"),
    );
  const level = (to) =>
    h(
      "span.mastery-level",
      { is: { done: to.done } },
      link(app, "a", to, to.done && symbol("allowed"), to.label),
      to.done && reset(to),
    );
  return h("p.links", {}, levels.map(level));
}

function masteryKeeping(app, { text, owns_page, upload, clearing, news, refusal, export: file }) {
  const button = (sign, label, onTap, more) => h("button.pick", { onTap, ...more }, symbol(sign), label);
  const download = (content, name) => () => downloadText(content, name, "application/json");
  const sending = (what) => () => app.send({ do: what });
  const keeper = owns_page ? "browser" : app.view.has_progress_file ? "file" : "none";
  const unreadable = (content) =>
    button("draw", text.set_aside, download(content, `unreadable.${file.name}`));
  return h(
    "section.mastery-keeping",
    {},
    h("p.blurb", {}, text[`keeping_${keeper}`]),
    owns_page && h("p.blurb", {}, text.at_risk),
    news && h("p.learning-good", {}, news),
    refusal && h("p.problem", { role: "alert" }, refusal),
    h(
      "div.picks",
      {},
      button("draw", text.export, download(file.text, file.name)),
      uploadButton(app, upload),
      button("undo", text.clear, sending("ask_to_clear"), { "aria-expanded": String(clearing) }),
      owns_page && textsSetAside().map(unreadable),
    ),
    clearing &&
      masteryWarning(
        text.clear_warning,
        button("refused", text.clear_no, sending("keep")),
        button("undo", text.clear_yes, sending("clear")),
      ),
  );
}

/** It opens below the fold with the safe answer in focus, and a double tap cannot confirm it. */
function masteryWarning(warning, ...buttons) {
  const box = h("div.learning-bad", { role: "alert" }, h("p", {}, warning), h("div.picks", {}, buttons));
  holdOffTaps(box, 600);
  requestAnimationFrame(() => box.isConnected && buttons[0].focus());
  return box;
}
