// The whole table: the phases, Blue's side, the board, Red's side.

import { h } from "../common/dom.js";
import { board } from "./board.js";
import { mat } from "./mat.js";
import { plannedBoard } from "./plan.js";

/** A screen may put a control of its own at each end of the phase strip. */
export function drawTable(app, { beforePhases, afterPhases } = {}) {
  const { table } = app.view;
  const phase = (each) =>
    h(
      "li",
      { "aria-current": each.current && "step", is: { past: each.past, refused: each.refused } },
      h("span.ordinal", {}, each.number),
      h("span.name", {}, each.name),
    );
  return h(
    "section.table",
    { "aria-label": table.words.table },
    h(
      `div.phases.${table.turn}`,
      {},
      beforePhases,
      h("ol", { "aria-label": table.words.phases }, table.phases.map(phase)),
      afterPhases,
    ),
    h("div.felt", {}, mat(app, table.blue), drawBoard(app), mat(app, table.red)),
  );
}

export function drawBoard(app) {
  const { table } = app.view;
  return table.plan ? plannedBoard(app, table, table.plan) : board(app, table);
}
