// What is under way, shown on the river: announcements, the throw, the dice, a battle, the winner.

import { h } from "../common/dom.js";
import { symbol } from "../common/symbols.js";
import { pieceProps, refusalCross } from "./cards.js";
import { numberedDie, thrownLifo } from "./dice.js";

export function stage(app, table) {
  const { thrown, dice, battle, announced, result, words } = table;
  return h(
    "div.stage",
    {},
    result && h("strong.result", {}, symbol("crown"), result),
    thrown.length > 0 &&
      h(
        "div.thrown",
        { role: "group", "aria-label": words.thrown },
        thrown.map((die) => thrownLifo(app, die)),
      ),
    dice &&
      h(
        "div.dice",
        { role: "img", "aria-label": dice.label, is: { refused: dice.refused } },
        dice.values.map(numberedDie),
        dice.refused && refusalCross(),
      ),
    battle && battlePlaque(app, battle),
    announced.length > 0 &&
      h(
        "ol.announced",
        { "aria-label": words.announced },
        announced.map((deed) => deedPlaque(app, deed)),
      ),
  );
}

function deedPlaque(app, deed) {
  const face = [
    h("span.emblem", {}, symbol(deed.symbol)),
    h("span.lines", {}, h("b", {}, deed.name), h("small", {}, symbol(deed.side), deed.detail)),
  ];
  if (!deed.card) return h("li", {}, h(`span.deed.${deed.side}`, {}, face));
  const props = pieceProps(app, deed.card, "card");
  // A mercenary that acts from the board is still there: only a card in flight travels here.
  if (!deed.in_flight) props["data-piece"] = null;
  return h(
    "li",
    { "data-key": deed.card, is: { departed: deed.departed } },
    h("button.deed", props, face),
  );
}

function battlePlaque(app, battle) {
  const fighter = (each) => {
    const card = app.view.table.cards[each.card];
    return h(
      `span.fighter.${card.side}`,
      {},
      h("b", {}, symbol(card.side), card.name),
      h(
        "span.strength",
        {},
        each.parts.map((part) => h("span", {}, symbol(part.symbol), part.value)),
      ),
    );
  };
  return h(
    "div.battle",
    { role: "img", "aria-label": battle.label },
    fighter(battle.attacker),
    h("span.versus", {}, battle.versus),
    fighter(battle.defender),
  );
}
