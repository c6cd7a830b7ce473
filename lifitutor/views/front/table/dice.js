// The lifi and the numbered dice.

import { h } from "../dom.js";
import { symbol } from "../symbols.js";
import { refusalCross } from "./cards.js";

// Where the pips of each number sit on a three by three grid.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function lifo(app, die) {
  const note = {
    symbol: die.face,
    kicker: die.kicker,
    title: die.name,
    texts: [[die.help]],
    aside: [die.caveat],
  };
  return h(
    "button.lifo",
    {
      is: { lit: die.lit, refused: die.refused, absent: die.count === 0 },
      "data-key": die.face,
      "aria-label": die.label,
      title: die.label,
      tabindex: die.count === 0 && "-1",
      onTap: () => app.sheet.open(note),
    },
    h("span.cube", {}, symbol(die.face)),
    die.count !== 1 && h("span.count", {}, die.count),
    h("span.caption", {}, die.name),
    die.refused && refusalCross(),
  );
}

export function numberedDie(value) {
  const pip = (at) => h("i", { style: `grid-area:${Math.floor(at / 3) + 1}/${(at % 3) + 1}` });
  const pips = PIPS[value];
  return h("span.die", { is: { pipped: pips } }, pips ? pips.map(pip) : value);
}
