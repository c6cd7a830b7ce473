// A learner's screen spells out one caveat. The others keep their symbol, and open on a tap.

import { certaintyDetails, certaintyHeadlines } from "./certainty.js";
import { h } from "../common/dom.js";
import { basisBadge } from "../common/prose.js";
import { symbol } from "../common/symbols.js";

/** @import { App } from "../common/app.js" */
/** @import { Badge, CertaintyView } from "../common/views.js" */

const CAVEATS = "button.basis:is(.assumed, .reading), .caveat";

/**
 * Marks all but one caveat as `brief`: the first reading or assumption, or else the first.
 * Those in a fold are there for whoever asks.
 * @param {Element} screen
 */
export function withOneCaveat(screen) {
  const inSight = [...screen.querySelectorAll(CAVEATS)].filter((each) => !each.closest("details"));
  const spelledOut = inSight.find((each) => !each.matches(".plain")) ?? inSight[0];
  for (const caveat of inSight) if (caveat !== spelledOut) caveat.classList.add("brief");
  return screen;
}

/**
 * For a part that is drawn `lazily`, which `withOneCaveat` does not see.
 * @param {Element} part
 */
export function withBriefCaveats(part) {
  for (const caveat of part.querySelectorAll(CAVEATS)) caveat.classList.add("brief");
  return part;
}

/**
 * @param {App} app
 * @param {object} caveat
 * @param {string} caveat.name What the button says when it is brief, and the title of its sheet.
 * @param {string} caveat.words What it says otherwise.
 * @param {string[]} caveat.sorts The bases whose symbols it bears.
 * @param {() => unknown} caveat.draw Its sheet.
 */
function caveatButton(app, { name, words, sorts, draw }) {
  const note = { title: name, draw };
  return h(
    `button.caveat.${sorts[0] ?? "plain"}`,
    { "aria-haspopup": "dialog", onTap: () => app.sheet.open(note) },
    [...new Set(sorts)].map((sort) => h(`span.${sort}`, {}, symbol(sort))),
    h("span.caveat-words", {}, words),
    h("span.caveat-name", {}, name),
  );
}

/**
 * What is settled is said outright, and every doubt is behind one button.
 * @param {App} app
 * @param {CertaintyView} certainty
 */
export function certaintyInBrief(app, certainty) {
  const name = app.view.words.how_sure;
  const doubts = certainty.headlines.filter(({ sort }) => sort === "reading" || sort === "assumed");
  const settled = certainty.headlines.filter((each) => !doubts.includes(each));
  const { folded } = certainty;
  /** @param {CertaintyView} part */
  const details = (part) => h("div.certainty", {}, certaintyDetails(app, { ...part, folded: null }));
  const draw = () => [
    certaintyHeadlines(certainty),
    details(certainty),
    folded && [h("p.blurb", {}, folded.label), details(folded)],
  ];
  const sorts = doubts.map(({ sort }) => sort);
  return [
    certaintyHeadlines({ headlines: settled, assumptions: [] }),
    (doubts.length > 0 || folded) &&
      caveatButton(app, { name, words: doubts[0]?.label ?? name, sorts, draw }),
  ];
}

/**
 * What on the table is the club's, and what is ours.
 * @param {App} app
 * @param {string[]} sentences
 */
export function provenanceLine(app, sentences) {
  const [name, words] = [app.view.words.whose_table, sentences.join(" ")];
  return words && caveatButton(app, { name, words, sorts: [], draw: () => h("p", {}, words) });
}

/**
 * What a level takes for granted. The first is named, and the rest are counted.
 * @param {App} app
 * @param {string} lead
 * @param {Badge[]} premises
 * @param {string | null} others
 */
export function premisesLine(app, lead, premises, others) {
  const [first] = premises;
  return caveatButton(app, {
    name: app.view.words.premises,
    words: `${lead} ${first.label}${others ? ` · ${others}` : ""}`,
    sorts: [first.sort],
    draw: () => premises.map((premise) => basisBadge(app, premise)),
  });
}
