// A lesson: the table, what is said about it, and the controls.

import { atClubLead, atClubScript } from "../rulings/at_the_club.js";
import { certaintyInBrief, provenanceLine } from "../rulings/caveats.js";
import { h } from "../common/dom.js";
import { SCREENS } from "../shell/frame.js";
import { levelSwitch, onwardButton } from "../course/levels.js";
import { basisBadge, eventList, link, linkRow, prose, rulingBox, verdictStamp } from "../common/prose.js";
import { symbol } from "../common/symbols.js";
import { pieceProps } from "../table/cards.js";
import { drawTable } from "../table/table.js";

SCREENS.lesson = (app, view) => {
  const move = (name, sign) =>
    h(
      "button.move",
      {
        "data-key": name,
        "aria-label": view.moves[name].label,
        "aria-disabled": !view.moves[name].possible && "true",
        title: view.moves[name].label,
        onTap: () => app.send({ do: name }),
      },
      symbol(sign),
    );
  const ends = {
    beforePhases: move("previous_phase", "previous"),
    afterPhases: move("next_phase", "next"),
  };
  return h(
    "main.lesson",
    {},
    drawTable(app, ends),
    h(
      "section.dock",
      {},
      view.levels && levelSwitch(app, view.levels),
      h(
        "div.progress",
        {},
        view.progress.map((step) => progressMark(app, step)),
      ),
      h(
        "div.story",
        { tabindex: "0" },
        view.opening ? opening(app, view.opening) : stepStory(app, view.step),
      ),
      h(
        "div.controls",
        {},
        move("previous_step", "first"),
        move("previous", "previous"),
        view.again ? again(app, view.again) : onward(app, view.onward),
        move("next_step", "last"),
      ),
      h("p.key-help", {}, view.key_help),
    ),
  );
};

function progressMark(app, step) {
  const bar = h("span", { style: `--done:${step.done}` });
  if (step.href) return link(app, "a", step, bar);
  const onTap = () => app.send({ do: "to_step", step: Number(step.label) });
  const props = { "aria-current": step.current && "true", "aria-label": step.hint, title: step.hint };
  return h("button", { ...props, onTap }, bar);
}

function again(app, label) {
  const face = [h("span.lines", {}, h("b", {}, label)), symbol("undo")];
  const onTap = () => app.send({ do: "to_step", step: 0 });
  return h("button.onward.primary", { "data-meaning": "again", onTap }, face);
}

function onward(app, to) {
  if (to.href) return onwardButton(app, to);
  const face = [h("span.lines", {}, h("b", {}, to.label)), symbol("next")];
  const onTap = () => app.send({ do: "next" });
  return h("button.onward.primary", { "data-meaning": "next", onTap }, face);
}

function opening(app, { title, story, rule, rule_text, hint, at_club, provenance }) {
  return [
    h("h2", {}, title),
    at_club && atClubLead(at_club),
    h("p.tale", {}, prose(app, story)),
    provenanceLine(app, provenance),
    h(
      "div.more",
      {},
      h("p.hint", {}, hint),
      rule && h("div.the-rule", {}, basisBadge(app, rule), h("p", {}, prose(app, rule_text))),
    ),
  ];
}

function stepStory(app, step) {
  const [settled, caveat] = step.certainty ? certaintyInBrief(app, step.certainty) : [];
  // A doubt that is not about this rule must not take room from the table.
  const isAside = caveat && caveat.matches(".plain");
  const { attempt } = step;
  const quote = cardQuote(app, attempt.card);
  const scene = step.scene.length > 0 && h("p.scene", {}, prose(app, step.scene));
  const deed = h("span", {}, symbol(attempt.side), attempt.text);
  return [
    h("p.kicker", {}, step.kicker),
    step.at_club && atClubLead(step.at_club),
    !step.begun && scene,
    !attempt.echoed &&
      h(
        `div.attempt.${attempt.side}`,
        { is: { pending: !step.begun } },
        h("p", {}, step.verdict && verdictStamp(step.verdict), deed),
        quote,
      ),
    sharingBasis(step.lead).map((events) => rulingCard(app, events, attempt.echoed && quote)),
    settled,
    !isAside && caveat,
    step.script && atClubScript(app, step.script),
    step.remarks?.map((remark) => h("p.problem", {}, remark)),
    h(
      "div.more",
      {},
      isAside && caveat,
      step.begun && scene,
      step.history.length > 0 &&
        h("div.history", {}, h("h2.kicker", {}, step.history_title), eventList(app, step.history)),
      step.bench && linkRow(app, [step.bench]),
    ),
  ];
}

/** Neighbouring rulings that rest on the same thing read as one paragraph, with one badge. */
function sharingBasis(events) {
  const runs = [];
  const basisOf = (event) => `${event.basis?.label} ${event.basis?.note.title}`;
  for (const event of events) {
    const run = runs.at(-1);
    if (run && basisOf(run[0]) === basisOf(event)) run.push(event);
    else runs.push([event]);
  }
  return runs;
}

function rulingCard(app, events, quote) {
  const text = events.flatMap((event) => [...event.text, " "]);
  return rulingBox(app, { text, basis: events[0].basis }, quote);
}

/** The rules turn on a card's words, and on a phone the card itself is too small to read. */
function cardQuote(app, key) {
  const card = app.view.table.cards[key];
  if (!card?.text) return null;
  const { onTap } = pieceProps(app, key, "card");
  return h(
    "button.quote",
    { onTap },
    symbol(card.art),
    h("span", {}, h("b", {}, card.name), " ", h("q", {}, card.text)),
  );
}
