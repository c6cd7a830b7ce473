// A goal on the table: what to reach, what the engine said of the last move, and the moves.

import { setAsideScreen } from "../../rulings/at_the_club.js";
import { premisesLine, provenanceLine } from "../../rulings/caveats.js";
import { h } from "../../common/dom.js";
import { onwardButton } from "../levels.js";
import { basisBadge, eventList, prose, rulingBox, verdictStamp } from "../../common/prose.js";
import { symbol } from "../../common/symbols.js";
import { pickButton } from "../../table/picker.js";
import { drawTable } from "../../table/table.js";
import { enlargeCard } from "../../table/cards.js";

/** A whole screen for `goal_view`. `head` tops the dock, `praise` follows a win. */
export function goalScreen(app, { head, praise, aside }) {
  if (app.view.set_aside) return setAsideScreen(app, head);
  const { goal } = app.view;
  const body = h(
    "div.goal-body",
    { "data-key": goal.moment },
    h("div.story", { tabindex: "0" }, goalStory(app, goal, praise)),
    goal.held && goalHeld(app, goal),
    goal.prompt && !goal.held && h("p.goal-prompt", {}, goal.prompt),
    goal.buttons.length > 0 && goalMoves(app, goal),
    goalControls(app, goal, aside),
  );
  goalKeepFocus(app);
  requestAnimationFrame(() => goalShowHand(app.root.querySelector(".goal .felt")));
  return h("main.lesson.goal", {}, drawTable(app), h("section.dock", {}, head, body));
}

/** Where the table does not fit and nothing glows, the learner's own end of it comes first. */
function goalShowHand(felt) {
  if (felt && !felt.querySelector(".lit, .refused")) felt.scrollTop = felt.scrollHeight;
}

/** The button that was pressed is about to go: the keyboard carries on from the new story. */
function goalKeepFocus(app) {
  const pressed = app.root.activeElement;
  if (!pressed?.closest(".goal-body")) return;
  requestAnimationFrame(() => {
    if (pressed.isConnected) return;
    const heir = app.root.querySelector(".goal-body .primary") ?? app.root.querySelector(".story");
    heir?.focus({ preventScroll: true });
  });
}

function goalStory(app, goal, praise) {
  const { words, outcome, attempt } = goal;
  const won = outcome?.sort === "won";
  const premises =
    goal.premises.length > 0 && premisesLine(app, words.suppose, goal.premises, words.others);
  const upFront = !goal.begun && !goal.phase;
  const aim = h(
    "p.goal-aim",
    {},
    h("b.kicker", {}, goal.phase ?? words.goal),
    " ",
    prose(app, goal.aim),
  );
  const rulings = goal.lead.map((event) => rulingBox(app, event));
  return [
    outcome &&
      h(
        `p.goal-outcome.is-${outcome.sort}`,
        {},
        h("strong", {}, symbol(won ? "star" : "refused"), outcome.label),
        " ",
        goal.remark && prose(app, goal.remark),
        won && praise,
      ),
    goal.slip && h("p.goal-slip", {}, prose(app, goal.slip)),
    !outcome && !goal.phase && aim,
    goal.hint && h("p.goal-hint", {}, h("b", {}, words.tip), " ", prose(app, goal.hint)),
    goal.switch && h("p.goal-given", {}, goal.switch.text, " ", basisBadge(app, goal.switch.basis)),
    attempt && h("div.attempt", {}, h("p", {}, verdictStamp(attempt.verdict), attempt.text)),
    won && rulings.length > 0 && h("p.kicker", {}, words.why),
    rulings,
    goal.answered && goalQuote(app.view.table.cards[goal.answered]),
    !outcome && goal.phase && aim,
    upFront && premises,
    !goal.begun && provenanceLine(app, goal.provenance),
    h(
      "div.more",
      {},
      !upFront && !won && !goal.phase && premises,
      goal.history.length > 0 &&
        h("details.folded", {}, h("summary", {}, words.history), eventList(app, goal.history)),
    ),
  ];
}

function goalQuote(card) {
  return h("p.goal-quote", {}, h("b", {}, card.name), " ", h("q", {}, card.text));
}

function goalHeld(app, { held, prompt, words }) {
  const card = app.view.table.cards[held];
  const stat = (each) => [" ", h("span", { title: each.label }, symbol(each.symbol), each.value)];
  return h(
    "div.goal-held",
    {},
    h(
      "button",
      { onTap: () => enlargeCard(app, held), "aria-haspopup": "dialog" },
      h("b", {}, card.name),
      ` (${card.kind_label})`,
      card.stats.map(stat),
      card.text && [" ", h("q", {}, card.text)],
      prompt && h("strong", {}, prompt),
    ),
    h(
      "button.round",
      { "aria-label": words.drop, onTap: () => app.send({ do: "drop" }) },
      symbol("refused"),
    ),
  );
}

function goalMoves(app, { buttons, words, phase }) {
  const button = (option) => pickButton(app, phase ? "button.pick.pointed" : "button.pick", option);
  return h("div.goal-moves", { role: "group", "aria-label": words.moves }, buttons.map(button));
}

function goalControls(app, { outcome, ask_hint, begun, words }, aside) {
  const button = (selector, action, sign, label) =>
    h(selector, { onTap: () => app.send({ do: action }) }, symbol(sign), label);
  if (outcome) {
    return h(
      "div.controls",
      {},
      button("button.goal-tool", "restart", "first", words.restart),
      outcome.sort === "won"
        ? onwardButton(app, app.view.onward)
        : button("button.onward.primary", "retry", "undo", words.retry),
    );
  }
  return h(
    "div.controls",
    {},
    ask_hint && button("button.goal-tool", "hint", "key", ask_hint),
    begun && button("button.goal-tool", "restart", "first", words.restart),
    aside,
  );
}
