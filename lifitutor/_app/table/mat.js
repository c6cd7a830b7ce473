// One player's side of the table: lifi, two hands, lasting cards, decks and graves.

import { h, lazily } from "../common/dom.js";
import { symbol } from "../common/symbols.js";
import { lookOf, refusalCross, smallCard } from "./cards.js";
import { keptLifi } from "./dice.js";

const ROOM_BESIDE_PILES = 4;

export function mat(app, army) {
  const keys = [...army.hands.flatMap((hand) => hand.cards), ...army.lasting.map((each) => each.card)];
  return lazily("section.mat", army.side, [army, lookOf(app, keys)], () => drawMat(app, army));
}

function drawMat(app, army) {
  const { words } = app.view.table;
  const held = army.hands.flatMap((hand) => hand.cards).length + army.lasting.length;
  const faceDown = army.hands.some((hand) => hand.backs);
  const lasting = army.lasting.map((each) =>
    smallCard(app, each.card, each.chips !== null && h("span.chips", {}, each.chips)),
  );
  return h(
    `section.mat.${army.side}`,
    {
      "data-key": army.side,
      is: { active: army.turn, crowded: faceDown || held > ROOM_BESIDE_PILES },
      "aria-label": army.name,
    },
    h(
      "div.heading",
      {},
      h("b.player", {}, symbol(army.side), army.name, army.turn && h("span.turn", {}, army.turn)),
      army.skips &&
        h(
          "span.skips",
          { title: army.skips, "aria-label": army.skips, role: "img" },
          symbol("skip_turn"),
        ),
      army.effects && effectsButton(app, army.effects),
      army.scores?.length > 0 && scoresButton(app, army),
      lazily("button.lifi", null, army.lifi, () => keptLifi(app, army)),
    ),
    h(
      "div.zones",
      {},
      army.hands.map((hand) =>
        fan(hand, [...hand.cards.map((key) => smallCard(app, key)), ...cardBacks(hand)]),
      ),
      lasting.length > 0 &&
        fan({ id: "lasting", name: words.lasting, label: words.lasting }, lasting),
    ),
    h(
      "div.piles",
      {},
      army.piles.map((each) => pile(app, each)),
    ),
  );
}

function effectsButton(app, { title, lines }) {
  const open = () => app.sheet.open({ title, texts: lines.map((line) => [line]) });
  const label = `${title}: ${lines.join(" ")}`;
  return h(
    "button.effects",
    { "aria-label": label, title: label, onTap: open },
    symbol("spark"),
    lines.length,
  );
}

function scoresButton(app, { name, scores }) {
  const labels = scores.map((each) => each.label);
  const open = () => app.sheet.open({ title: name, texts: labels.map((line) => [line]) });
  return h(
    "button.scores",
    { "aria-label": labels.join(". "), title: labels.join("\n"), onTap: open },
    scores.map((each) => h("span", {}, symbol(each.symbol), `${each.count}/${each.goal}`)),
  );
}

function cardBacks({ id, backs }) {
  const back = (_, index) => h("span.card-back", { "data-key": index }, symbol(id));
  return Array.from({ length: backs }, back);
}

function fan(zone, cards) {
  const slot = (card) => h("span.slot", { "data-key": card.dataset.key }, card);
  return h(
    `div.fan.${zone.id}`,
    {
      "data-key": zone.id,
      style: `--cards:${Math.max(1, cards.length)}`,
      role: "group",
      "aria-label": zone.label,
    },
    h("div.slots", {}, cards.length ? cards.map(slot) : h("span.vacant", {}, symbol(zone.id))),
    h("span.zone-name", {}, zone.name),
  );
}

function pile(app, { sort, suit, name, label, short, cards, backs, text, lit, refused }) {
  const count = cards.length + backs;
  const open = () => app.sheet.open({ title: name, texts: [[text]], cards });
  return h(
    `button.pile.${sort}.${suit}`,
    {
      is: { empty: !count, lit, refused },
      "data-key": `${sort} ${suit}`,
      "data-holds": JSON.stringify(cards),
      "aria-label": label,
      title: label,
      onTap: open,
    },
    h(
      "span.heap",
      {},
      symbol(sort === "removed" ? "burned" : suit),
      h("span.count", {}, count),
    ),
    h("span.zone-name", {}, short),
    refused && refusalCross(),
  );
}
