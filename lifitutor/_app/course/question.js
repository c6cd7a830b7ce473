// A question on the table: what is tried, the choices, and then the engine's answer.

import { certaintyInBrief, provenanceLine } from "../rulings/caveats.js";
import { h } from "../common/dom.js";
import { basisBadge, eventList, prose, rulingBox, verdictStamp } from "../common/prose.js";
import { symbol } from "../common/symbols.js";
import { pieceProps } from "../table/cards.js";
import { drawTable } from "../table/table.js";

/** A whole screen for `question_view`. `head` goes above the question, and `controls` below. */
export function questionScreen(app, { head, controls } = {}) {
  const { question, address } = app.view;
  const moment = JSON.stringify([address, question.deeds, question.ask, question.answer?.picked]);
  const story = question.answer ? questionAnswered(app, question) : questionAsked(app, question);
  const body = h(
    "div.question-body",
    { "data-key": moment },
    h("div.story", { tabindex: "0" }, story),
    !question.answer && [questionHeading(app, question), questionChoices(app, question)],
    controls && h("div.controls", {}, controls),
  );
  return h("main.lesson.question", {}, drawTable(app), h("section.dock", {}, head, body));
}

function questionAsked(app, { words, scene, deeds, cards, premises, provenance }) {
  const deed = ({ side, text, past }, index) => [
    past && index === 0 && h("span.past", {}, words.earlier, " "),
    !past && deeds[index - 1]?.past && h("span", {}, words.now, " "),
    h(`span.${side}`, { is: { past } }, symbol(side), text, " "),
  ];
  const premise = ({ text, basis }) =>
    h("p.question-premise", {}, basisBadge(app, basis), " ", prose(app, text));
  return [
    scene.length > 0 && h("p.scene", {}, prose(app, scene)),
    h(
      "div.attempt.pending",
      {},
      h("p", {}, deeds.map(deed)),
      cards.map((key) => questionCard(app, key)),
    ),
    premises.map(premise),
    provenanceLine(app, provenance),
  ];
}

function questionHeading(app, { ask }) {
  return h("h2.question-ask", {}, prose(app, ask));
}

function questionCard(app, key) {
  const card = app.view.table.cards[key];
  const kind = card.kind === "special" && ` (${card.kind_label})`;
  return h(
    "button.quote",
    { onTap: pieceProps(app, key, "card").onTap },
    symbol(card.art),
    h("span", {}, h("b", {}, card.name), kind, " ", card.text && h("q", {}, card.text)),
  );
}

function questionChoices(app, { choices, words, paired }) {
  const button = ({ text, picked, tried }, choice) =>
    h(
      "button.question-choice",
      {
        "aria-pressed": picked && "true",
        "aria-disabled": tried && "true",
        onTap: () => app.send({ do: "answer", choice }),
      },
      h("b", { "aria-hidden": "true" }, tried ? symbol("refused") : choice + 1),
      h("span", {}, text, tried && h("span.unseen", {}, ` (${words.tried})`)),
    );
  return h("div.question-choices", { role: "group", is: { paired } }, choices.map(button));
}

function questionAnswered(app, question) {
  const { answer, words } = question;
  const sign = { right: "allowed", wrong: "refused", arguable: "reading" }[answer.sort];
  const fold = (title, ...inside) => h("details.folded", {}, h("summary", {}, title), inside);
  return [
    h(
      `div.question-outcome.is-${answer.sort}`,
      {},
      h("p", {}, h("strong", {}, symbol(sign), answer.label), " ", h("q", {}, answer.picked)),
      answer.why && h("p", {}, prose(app, answer.why)),
      answer.correct && h("p.question-correct", {}, answer.correct),
      answer.readings.map(({ text, basis }) => h("p", {}, text, " ", basisBadge(app, basis))),
    ),
    h("p.kicker", {}, words.ruling, " ", answer.verdict && verdictStamp(answer.verdict)),
    answer.lead.map((event) => rulingBox(app, event)),
    certaintyInBrief(app, answer.certainty),
    h(
      "div.question-more",
      {},
      answer.history.length > 0 && fold(words.history, eventList(app, answer.history)),
      fold(words.recap, questionAsked(app, question), questionHeading(app, question)),
    ),
  ];
}
