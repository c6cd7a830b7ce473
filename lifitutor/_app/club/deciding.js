// Deciding an open point: the answers, then what would change, then the confirmation.

import { sideBySide } from "../rulings/certainty.js";
import { h } from "../common/dom.js";
import { judgeSignIn } from "../common/judge_pass.js";
import { labelledBox, typedForm } from "../common/typing.js";

/** Takes the keyboard, and so the eye, to whatever has just appeared with a new `data-attend`. */
export function attendToNews(app) {
  requestAnimationFrame(() => {
    const news = app.root.querySelector("[data-attend]");
    if (news && news.dataset.attend !== app.attended) {
      news.focus({ preventScroll: true });
      const pane = news.closest("main");
      const box = (news.closest(".entry") ?? news).getBoundingClientRect();
      const { top, bottom } = pane.getBoundingClientRect();
      const hidden = box.top < top || box.bottom > bottom;
      // Not scrollIntoView, which would move a notebook too.
      const goal = box.height > bottom - top ? news.getBoundingClientRect() : box;
      if (hidden) pane.scrollTop += goal.top - top - 8;
    }
    app.attended = news?.dataset.attend;
  });
}

export function decidingPanel(app, key, { form, preview, refusal }) {
  const { signed_in } = app.view.judge;
  const { labels } = form;
  const cancel = h("button.pick", { onTap: () => app.send({ do: "decide" }) }, labels.cancel);
  return h(
    "div.deciding",
    { tabindex: "-1", "data-attend": [key, signed_in, preview?.revision, refusal].join() },
    refusal && h("p.problem", { role: "alert" }, refusal),
    signed_in
      ? [decidingForm(app, key, form, cancel, preview), preview && decidingPreview(app, key, preview, labels)]
      : [h("p.blurb", {}, labels.sign_in), judgeSignIn(app), h("p.picks", {}, cancel)],
  );
}

/** It stays on the page, hidden, during the preview, so that Back finds it as it was left. */
function decidingForm(app, key, { assumed, answers, switches, words, longest, labels }, cancel, hidden) {
  const radio = (name, { value, label }, checked) =>
    h("label.deciding-choice", {}, h("input", { type: "radio", name, value, checked, required: true }), label);
  const custom = ({ name, title, options, chosen }) =>
    h(
      "fieldset",
      {},
      h("legend.kicker", {}, title),
      options.map((each) => radio(name, each, each.value === chosen)),
    );
  const box = h("textarea.typed", { name: "words", rows: 3, maxlength: longest }, words);
  const more = {
    options: switches.map(custom),
    own_words: labelledBox(labels.words, box),
  };
  const answer = (each) =>
    h("div", {}, radio("answer", each), more[each.value] && h("div.deciding-more", {}, more[each.value]));
  const form = typedForm(
    "deciding-form",
    key,
    (fields) => app.send({ do: "propose", key, fields }),
    assumed && h("p.aside", {}, assumed),
    h("fieldset", {}, h("legend.kicker", {}, labels.legend), answers.map(answer)),
    h("p.picks", {}, h("button.primary", { type: "submit" }, labels.next), cancel),
  );
  form.hidden = Boolean(hidden);
  return form;
}

function decidingPreview(app, key, preview, labels) {
  const { revision, title, answer, aside, summary, changes, resting, resting_title } = preview;
  const change = (each) => h("section.deciding-change", {}, h("h4", {}, each.title), sideBySide(app, each));
  return h(
    "div.deciding-preview",
    {},
    h("p.kicker", {}, title),
    answer.map((text) => h("p.club-words", {}, text)),
    aside && h("p.aside", {}, aside),
    summary && h("p", {}, h("b", {}, summary)),
    changes.map(change),
    resting_title && h("p", {}, h("b", {}, resting_title)),
    resting.map((each) => h("h4", {}, each)),
    h(
      "p.picks.deliberate",
      { "data-key": revision },
      h("button.primary", { onTap: () => app.send({ do: "confirm", key, revision }) }, labels.confirm),
      h("button.pick", { onTap: () => app.send({ do: "decide", key }) }, labels.back),
    ),
  );
}
