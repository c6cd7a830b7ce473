// Questions for the club: the ranking, then each reading and assumption with its example.

import { sideBySide } from "../rulings/certainty.js";
import { deedList } from "../rulings/deeds.js";
import { attendToNews, decidingPanel } from "./deciding.js";
import { h } from "../common/dom.js";
import { SCREENS } from "../shell/frame.js";
import { judgeSignIn } from "../common/judge_pass.js";
import { barPlot } from "../common/plot.js";
import { eventList, link, prose, verdictStamp } from "../common/prose.js";
import { symbol } from "../common/symbols.js";

SCREENS.questions = (app, view) => {
  const { text, sections } = view;
  attendToNews(app);
  const group = ({ title, questions }) => [
    title && h("h3", {}, title),
    questions.map((each) => questionsEntry(app, each)),
  ];
  const section = ({ name, title, intro, groups }) =>
    h(
      "section.questions-list",
      { "data-key": name },
      h("h2", {}, title),
      h("p.blurb", {}, intro),
      groups.map(group),
    );
  return h(
    "main.questions",
    {},
    h(
      "div.column.wide",
      {},
      h("h1", {}, text.title),
      h("p.blurb", {}, text.intro),
      view.copy_note && h("p.blurb", {}, view.copy_note),
      h("p.links", {}, sections.map(questionsShortcut)),
      view.judge?.signed_in && judgeSignIn(app),
      h("div.questions-body", {}, questionsRanking(view), h("div", {}, sections.map(section))),
    ),
  );
};

function questionsShortcut({ name, title }) {
  const button = h("button.chip", {}, title, symbol("down"));
  // The page keeps the first button that it was given, so that is the one to start from.
  button.addEventListener("click", ({ currentTarget }) => {
    const pane = currentTarget.closest("main");
    const list = pane.querySelector(`.questions-list[data-key=${name}]`);
    pane.scrollTop += list.getBoundingClientRect().top - pane.getBoundingClientRect().top;
  });
  button.dataset.key = name;
  return button;
}

function questionsRanking({ text, method, bars, plot }) {
  return h(
    "section.questions-ranking",
    {},
    h("h2", {}, text.ranking),
    h("p.blurb", {}, text.ranking_intro),
    barPlot({ plot, bars }),
    h("p.aside", {}, text.caveat),
    h("details.folded", {}, h("summary", {}, text.method_title), h("p", {}, method)),
  );
}

function questionsEntry(app, entry) {
  const { key, sort, title, question, figure, rules, show, examples, anchor } = entry;
  const { status, answer, aside, decide, deciding, done, onward } = entry;
  const startDeciding = () => app.send({ do: "decide", key });
  const toggle = h(
    "button.chip",
    { "aria-expanded": String(Boolean(examples)), onTap: () => app.send({ do: "toggle", key }) },
    examples ? app.view.text.hide : show,
    symbol("down"),
  );
  return h(
    `article.entry.${sort}`,
    { "data-key": key, "data-anchor": anchor },
    h("p.kicker", {}, symbol(sort), " ", title),
    question !== "" && h("p.questions-asked", {}, question),
    done && h("p.remark", { role: "status", tabindex: "-1", "data-attend": key, "data-saved": true }, done),
    answer?.map((text) => h("p.club-words", {}, prose(app, text))),
    aside && h("p.aside", {}, prose(app, aside)),
    status && h("p.blurb", {}, status),
    figure && h("p.blurb", {}, figure),
    h(
      "p.links",
      {},
      show && toggle,
      rules.map((to) => link(app, "a.chip", to)),
      decide && !deciding && h("button.chip", { "data-key": "decide", onTap: startDeciding }, decide),
    ),
    examples?.map((each) => questionsExample(app, each)),
    onward?.key &&
      h("button.pick.deliberate", { onTap: () => app.send({ do: "decide", key: onward.key }) }, onward.label),
    deciding && decidingPanel(app, key, deciding),
  );
}

function questionsExample(app, { assumed, title, deeds, compared, verdict, events, bench }) {
  return h(
    "div.questions-example",
    {},
    assumed && h("p.aside", {}, prose(app, assumed)),
    h("p.questions-scene", {}, title),
    deedList(deeds),
    compared ? sideBySide(app, compared) : [verdictStamp(verdict), eventList(app, events)],
    h("p.links", {}, link(app, "a.chip.strong", bench)),
  );
}
