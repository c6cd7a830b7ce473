// The sheet that opens over the page: a card, a square, a term, a rule, a list of places to go.

import { h } from "../common/dom.js";
import { link, linkRow, prose, readingOptions } from "../common/prose.js";
import { symbol } from "../common/symbols.js";
import { largeCard } from "../table/cards.js";
import { lifiLegend } from "../table/dice.js";

export function createSheet(app) {
  const dialog = h("dialog.sheet", {});
  const earlier = [];
  const close = () => dialog.close();
  dialog.addEventListener("click", (event) => event.target === dialog && close());

  function show(note) {
    const back = () => {
      earlier.pop();
      show(earlier.at(-1));
    };
    const { words } = app.view;
    const header = h(
      "header",
      {},
      earlier.length > 1 &&
        h("button.round", { "aria-label": words.back, onTap: back }, symbol("previous")),
      note.symbol && h("span.seal", {}, symbol(note.symbol)),
      h("div", {}, note.kicker && h("p.kicker", {}, note.kicker), h("h2", {}, note.title)),
      h("button.round.close", { "aria-label": words.close, onTap: close }, symbol("refused")),
    );
    dialog.setAttribute("aria-label", note.title);
    dialog.replaceChildren(h("div.paper", {}, header, noteBody(app, note)));
    if (!dialog.open) dialog.showModal();
    dialog.querySelector(".close").focus();
    dialog.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  }

  function open(note) {
    if (!dialog.open) earlier.length = 0;
    earlier.push(note);
    show(note);
  }

  return { dialog, open, close, isOpen: () => dialog.open };
}

export function noteBody(app, note) {
  const cards = (note.cards ?? []).map((key) => largeCard(app.view.table.cards[key]));
  const origins = new Set((note.cards ?? []).map((key) => app.view.table.cards[key].origin));
  return [
    note.draw?.(),
    note.texts?.map((text) => h("p", {}, prose(app, text))),
    note.lifi && lifiLegend(note.lifi),
    note.options && readingOptions(app, note.options),
    note.quote && h("p.quoted-rule", {}, prose(app, note.quote)),
    cards.length > 0 && h("div.spread", {}, cards),
    [...origins].map((origin) => h("p.aside", {}, origin)),
    note.aside && h("p.aside", {}, prose(app, note.aside)),
    note.groups?.map((group) => [
      group.title && h("h3", {}, group.title),
      placeList(app, group.links),
    ]),
    linkRow(app, note.links),
  ];
}

export function placeList(app, links) {
  const item = (to) =>
    link(app, "a.place", to, to.number && h("span.number", {}, to.number), h("span", {}, to.label));
  return h(
    "ul.places",
    {},
    links.map((to) => h("li", {}, item(to))),
  );
}
