// The lifi and the numbered dice.

import { h } from "../common/dom.js";
import { symbol } from "../common/symbols.js";
import { refusalCross } from "./cards.js";

// Where the pips of each number sit on a three by three grid.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function lifoFace(die) {
  return [
    h("span.cube", {}, symbol(die.face)),
    die.count !== 1 && h("span.count", {}, die.count),
    h("span.caption", {}, die.name),
    die.refused && refusalCross(),
  ];
}

function lifoProps(die) {
  const is = { lit: die.lit, refused: die.refused, absent: die.count === 0 };
  return { is, "data-key": die.face, title: die.label };
}

export function thrownLifo(app, die) {
  const { face, kicker, name, help, caveat } = die;
  const note = { symbol: face, kicker, title: name, texts: [[help]], aside: [caveat] };
  const onTap = () => app.sheet.open(note);
  return h("button.lifo", { ...lifoProps(die), "aria-label": die.label, onTap }, lifoFace(die));
}

/** On a phone each is far smaller than a finger, so the whole row is one button. */
export function keptLifi(app, { name, lifi }) {
  const title = app.view.table.words.lifi;
  const held = lifi.filter((die) => die.count > 0).map((die) => die.label);
  const onTap = () => app.sheet.open({ kicker: name, title, lifi, aside: [lifi[0].caveat] });
  return h(
    "button.lifi",
    { "aria-label": [title, ...held].join(", "), "aria-haspopup": "dialog", onTap },
    lifi.map((die) => h("span.lifo", lifoProps(die), lifoFace(die))),
  );
}

export function lifiLegend(lifi) {
  const entry = ({ face, name, count, help }) =>
    h(
      "li",
      { is: { held: count > 0 } },
      h("span.cube", {}, symbol(face)),
      h("p", {}, h("b", {}, `${name}: ${count}`), help),
    );
  return h("ul.lifi-legend", {}, lifi.map(entry));
}

export function numberedDie(value) {
  const pip = (at) => h("i", { style: `grid-area:${Math.floor(at / 3) + 1}/${(at % 3) + 1}` });
  const pips = PIPS[value];
  return h("span.die", { is: { pipped: pips } }, pips ? pips.map(pip) : value);
}
