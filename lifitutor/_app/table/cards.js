// A card in its three forms: in a hand, enlarged, and as a token on the board.

import { h } from "../common/dom.js";
import { symbol } from "../common/symbols.js";
import { offeredCard } from "./offers.js";

const MOST_MARKS = 3; // on a token, which more would hide

export function enlargeCard(app, key) {
  const card = app.view.table.cards[key];
  app.sheet.open({ title: card.name, kicker: card.owner, cards: [key] });
}

/** The props of anything that stands for a card. A tap enlarges it, unless the view wants it. */
export function pieceProps(app, key, sort) {
  const { cards, reports } = app.view.table;
  const card = cards[key];
  const enlarge = () => enlargeCard(app, key);
  return {
    is: { [card.side]: true, [card.kind]: true, lit: card.lit, refused: card.refused },
    "data-key": key,
    "data-piece": key,
    "aria-label": card.label,
    onTap: reports.includes(sort) ? () => app.send({ do: "pick", sort, card: key }) : enlarge,
    ...offeredCard(app, app.view.table, key),
  };
}

/** All that the drawing of these cards depends on. */
export function lookOf(app, keys) {
  const { cards, reports, offers } = app.view.table;
  return [keys.map((key) => cards[key]), reports, offers];
}

export function refusalCross() {
  return h("span.cross", {}, symbol("refused"));
}

/** It covers the emblem, which shows if the picture does not arrive. */
function picture(card) {
  return card.picture && h("img.picture", { src: card.picture, alt: "", loading: "lazy" });
}

function cardFace(card) {
  const stat = (each) =>
    h(
      "span.stat",
      { is: { struck: each.spent }, title: each.label },
      symbol(each.symbol),
      each.value,
    );
  return [
    h("span.title", {}, card.name),
    h(
      "span.art",
      {},
      symbol(card.art),
      picture(card),
      card.kind === "special" && h("span.rank", {}, symbol("crown")),
    ),
    h("span.kind", {}, symbol(card.side), card.kind_label),
    card.text && h("span.wording", {}, card.text),
    card.flavour && h("span.flavour", {}, card.flavour),
    card.stats.length > 0 && h("span.stats", {}, card.stats.map(stat)),
  ];
}

export function smallCard(app, key, ...extras) {
  const card = app.view.table.cards[key];
  const cross = card.refused && refusalCross();
  return h("button.card.small", pieceProps(app, key, "card"), cardFace(card), extras, cross);
}

export function largeCard(card) {
  const mark = (each) => h("li", {}, symbol(each.symbol), each.label);
  return h(
    "figure",
    {},
    h(`div.card.large.${card.side}.${card.kind}`, {}, cardFace(card)),
    h("ul.mark-list", {}, card.marks.map(mark)),
  );
}

export function token(app, key) {
  const card = app.view.table.cards[key];
  const mark = (each) => h(`span.mark.${each.id}`, {}, symbol(each.symbol));
  const marks = [...new Map(card.marks.map((each) => [each.id, each])).values()];
  const more = marks.length > MOST_MARKS ? marks.splice(MOST_MARKS - 1).length : 0;
  return h(
    "button.token",
    pieceProps(app, key, "token"),
    h("span.counter", {}, symbol(card.art), picture(card)),
    card.kind === "special" && h("span.rank", {}, symbol("crown")),
    h("span.marks", {}, marks.map(mark), more > 0 && h("span.mark", {}, `+${more}`)),
    h("span.nametag", {}, card.name),
    card.refused && refusalCross(),
  );
}
